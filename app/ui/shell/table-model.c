/* Compares each new table with the last, and reports only the rows that differ. */
#include "ui/shell/table-model.h"

struct _KitTableRow {
  GObject parent_instance;
  GStrv cells;
};

G_DEFINE_FINAL_TYPE (KitTableRow, kit_table_row, G_TYPE_OBJECT)

static KitTableRow *
kit_table_row_new (const KitTable *table, guint row)
{
  KitTableRow *self = g_object_new (KIT_TYPE_TABLE_ROW, NULL);

  self->cells = g_new0 (char *, table->columns->len + 1);
  for (guint column = 0; column < table->columns->len; column++)
    self->cells[column] = kit_table_format_cell (table, row, column);
  return self;
}

const char *
kit_table_row_get_cell (KitTableRow *self, guint column)
{
  return self->cells[column];
}

static void
kit_table_row_finalize (GObject *object)
{
  g_strfreev (KIT_TABLE_ROW (object)->cells);
  G_OBJECT_CLASS (kit_table_row_parent_class)->finalize (object);
}

static void
kit_table_row_class_init (KitTableRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_table_row_finalize;
}

static void
kit_table_row_init (KitTableRow *self)
{
}

struct _KitTableModel {
  GObject parent_instance;
  KitTable *table;
  guint n_rows; /* As the model has last reported it. */
};

static guint columns_changed_signal;

static GType
get_item_type (GListModel *model)
{
  return KIT_TYPE_TABLE_ROW;
}

static guint
get_n_items (GListModel *model)
{
  return KIT_TABLE_MODEL (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  KitTableModel *self = KIT_TABLE_MODEL (model);

  return position < self->n_rows ? kit_table_row_new (self->table, position) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (KitTableModel, kit_table_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gboolean
have_same_columns (const KitTable *a, const KitTable *b)
{
  if (a->columns->len != b->columns->len)
    return FALSE;
  for (guint i = 0; i < a->columns->len; i++)
    if (!g_str_equal (kit_table_column (a, i)->title, kit_table_column (b, i)->title) ||
        kit_table_column (a, i)->decimals != kit_table_column (b, i)->decimals)
      return FALSE;
  return TRUE;
}

/* The two tables have the same columns. */
static gboolean
is_same_row (const KitTable *a, guint row_in_a, const KitTable *b, guint row_in_b)
{
  for (guint column = 0; column < a->columns->len; column++) {
    const KitTableCell *left = kit_table_cell (a, row_in_a, column);
    const KitTableCell *right = kit_table_cell (b, row_in_b, column);

    if (left->number != right->number || g_strcmp0 (left->text, right->text) != 0)
      return FALSE;
  }
  return TRUE;
}

/* Reports that N_REMOVED rows from START have been replaced by N_ADDED. */
static void
report_rows (KitTableModel *self, guint start, guint n_removed, guint n_added)
{
  self->n_rows = self->n_rows - n_removed + n_added;
  if (n_removed > 0 || n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), start, n_removed, n_added);
}

void
kit_table_model_take (KitTableModel *self, KitTable *table)
{
  g_autoptr (KitTable) old = self->table;
  guint start = 0;
  guint old_end = self->n_rows;
  guint new_end = kit_table_count_rows (table);

  self->table = table;
  if (!have_same_columns (old, table)) {
    report_rows (self, 0, old_end, 0);
    g_signal_emit (self, columns_changed_signal, 0);
    report_rows (self, 0, 0, new_end);
    return;
  }

  while (start < MIN (old_end, new_end) && is_same_row (old, start, table, start))
    start++;
  while (start < MIN (old_end, new_end) && is_same_row (old, old_end - 1, table, new_end - 1)) {
    old_end--;
    new_end--;
  }
  report_rows (self, start, old_end - start, new_end - start);
}

const KitTable *
kit_table_model_get_table (KitTableModel *self)
{
  return self->table;
}

static void
kit_table_model_finalize (GObject *object)
{
  kit_table_free (KIT_TABLE_MODEL (object)->table);
  G_OBJECT_CLASS (kit_table_model_parent_class)->finalize (object);
}

static void
kit_table_model_class_init (KitTableModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_table_model_finalize;
  columns_changed_signal = g_signal_new ("columns-changed", KIT_TYPE_TABLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_table_model_init (KitTableModel *self)
{
}

KitTableModel *
kit_table_model_new (KitTable *table)
{
  KitTableModel *self = g_object_new (KIT_TYPE_TABLE_MODEL, NULL);

  self->table = table;
  self->n_rows = kit_table_count_rows (table);
  return self;
}
