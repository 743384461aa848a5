/* Holds cells, and lines them up as text. */
#include "export/table.h"

#include <math.h>

#include "race/units.h"

#define STRING_BLOCK_BYTES 1024
#define HEADING_ROW (-1)
#define COLUMN_GAP 2

static void
column_clear (KitTableColumn *column)
{
  g_free (column->title);
}

KitTable *
kit_table_new (const char *title)
{
  KitTable *table = g_new (KitTable, 1);

  *table = (KitTable){ .title = g_strdup (title),
                       .columns = g_array_new (FALSE, FALSE, sizeof (KitTableColumn)),
                       .cells = g_array_new (FALSE, FALSE, sizeof (KitTableCell)),
                       .strings = g_string_chunk_new (STRING_BLOCK_BYTES) };
  g_array_set_clear_func (table->columns, (GDestroyNotify) column_clear);
  return table;
}

void
kit_table_free (KitTable *table)
{
  g_array_unref (table->columns);
  g_array_unref (table->cells);
  g_string_chunk_free (table->strings);
  g_free (table->title);
  g_free (table);
}

int
kit_table_add_column (KitTable *table, const char *title, KitColumnKind kind)
{
  g_array_append_val (table->columns, ((KitTableColumn){ .title = g_strdup (title), .kind = kind }));
  return (int) table->columns->len - 1;
}

int
kit_table_add_quotient (KitTable *table, const char *title, int dividend, int addend, int divisor)
{
  g_array_append_val (table->columns, ((KitTableColumn){ .title = g_strdup (title),
                                                         .kind = KIT_COLUMN_SCORE,
                                                         .dividend = dividend,
                                                         .addend = addend,
                                                         .divisor = divisor }));
  return (int) table->columns->len - 1;
}

int
kit_table_add_long_column (KitTable *table, const char *title)
{
  int column = kit_table_add_column (table, title, KIT_COLUMN_TEXT);

  g_array_index (table->columns, KitTableColumn, column).is_long = TRUE;
  return column;
}

void
kit_table_add_text (KitTable *table, const char *text)
{
  KitTableCell cell = { .text = "" };

  if (text != NULL && *text != '\0')
    cell.text = g_string_chunk_insert (table->strings, text);
  g_array_append_val (table->cells, cell);
}

void
kit_table_add_number (KitTable *table, double number)
{
  kit_table_add_number_if (table, TRUE, number);
}

static KitTableColumn *
next_column (KitTable *table)
{
  return &g_array_index (table->columns, KitTableColumn, table->cells->len % table->columns->len);
}

void
kit_table_add_seconds (KitTable *table, gint64 time_ms, int decimals)
{
  KitTableColumn *column = next_column (table);

  column->decimals = MAX (column->decimals, MAX (decimals, kit_exact_decimals (time_ms)));
  g_array_append_val (table->cells, ((KitTableCell){ .number = (double) time_ms / KIT_MS_PER_SECOND }));
}

void
kit_table_add_number_if (KitTable *table, gboolean known, double number)
{
  if (known && next_column (table)->kind == KIT_COLUMN_SECONDS)
    kit_table_add_seconds (table, llround (number * KIT_MS_PER_SECOND), 2);
  else
    g_array_append_val (table->cells, ((KitTableCell){ .text = known ? NULL : "", .number = number }));
}

guint
kit_table_count_rows (const KitTable *table)
{
  return table->columns->len > 0 ? table->cells->len / table->columns->len : 0;
}

const KitTableColumn *
kit_table_column (const KitTable *table, guint column)
{
  return &g_array_index (table->columns, KitTableColumn, column);
}

const KitTableCell *
kit_table_cell (const KitTable *table, guint row, guint column)
{
  return &g_array_index (table->cells, KitTableCell, row * table->columns->len + column);
}

char *
kit_table_format_cell (const KitTable *table, guint row, guint column)
{
  const KitTableCell *cell = kit_table_cell (table, row, column);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (cell->text != NULL)
    return g_strdup (cell->text);
  switch (kit_table_column (table, column)->kind) {
  case KIT_COLUMN_SECONDS:
    return g_strdup (
        kit_format_seconds_to (llround (cell->number * 1000), kit_table_column (table, column)->decimals)
            .text);
  case KIT_COLUMN_CENTIMETRES:
    return g_strdup (kit_format_centimetres (llround (cell->number * 10)).text);
  case KIT_COLUMN_SCORE:
    return g_strdup (kit_format_score (cell->number).text);
  default:
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.10g", cell->number));
  }
}

gboolean
kit_table_column_is_empty (const KitTable *table, guint column)
{
  for (guint row = 0; row < kit_table_count_rows (table); row++)
    if (g_strcmp0 (kit_table_cell (table, row, column)->text, "") != 0)
      return FALSE;
  return kit_table_count_rows (table) > 0;
}

static int
terminal_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar character = g_utf8_get_char (text);

    if (!g_unichar_iszerowidth (character))
      width += g_unichar_iswide (character) ? 2 : 1;
  }
  return width;
}

static char *
format_cell_or_heading (const KitTable *table, int row, guint column)
{
  if (row == HEADING_ROW)
    return g_strdup (kit_table_column (table, column)->title);
  return kit_table_format_cell (table, row, column);
}

/* An empty column has no width, and is left out. */
static int
column_width (const KitTable *table, guint column)
{
  int width = 0;

  if (kit_table_column_is_empty (table, column))
    return 0;
  for (int row = HEADING_ROW; row < (int) kit_table_count_rows (table); row++) {
    g_autofree char *cell = format_cell_or_heading (table, row, column);

    width = MAX (width, terminal_width (cell));
  }
  return width;
}

static void
append_line (GString *text, const KitTable *table, int row, const int *widths)
{
  for (guint column = 0; column < table->columns->len; column++) {
    g_autofree char *cell = format_cell_or_heading (table, row, column);
    int padding = widths[column] - terminal_width (cell);

    if (widths[column] == 0)
      continue;
    if (kit_table_column (table, column)->kind == KIT_COLUMN_TEXT)
      g_string_append_printf (text, "%s%*s", cell, padding + COLUMN_GAP, "");
    else
      g_string_append_printf (text, "%*s%s%*s", padding, "", cell, COLUMN_GAP, "");
  }
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

char *
kit_table_format (const KitTable *table)
{
  g_autofree int *widths = g_new0 (int, table->columns->len);
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < table->columns->len; column++)
    widths[column] = column_width (table, column);
  for (int row = HEADING_ROW; row < (int) kit_table_count_rows (table); row++)
    append_line (text, table, row, widths);
  return g_string_free (text, FALSE);
}
