/* A table of typed cells: what every score sheet is before it becomes XLSX, CSV, paper or text. */
#pragma once

#include <glib.h>

typedef enum {
  KIT_COLUMN_TEXT,
  KIT_COLUMN_WHOLE,
  KIT_COLUMN_SECONDS,     /* As many decimals as the most precise of its cells. */
  KIT_COLUMN_CENTIMETRES, /* One decimal. */
  KIT_COLUMN_SCORE,       /* Four decimals. */
} KitColumnKind;

typedef struct {
  char *title;
  KitColumnKind kind;
  int dividend, divisor; /* If they differ, a spreadsheet works this column out from those two. */
  int addend;            /* A column that is first added to the dividend, or 0 for none. */
  int decimals;          /* For seconds. */
  gboolean is_long;      /* Paper has no room for it as a column, so there it is a line under each row. */
} KitTableColumn;

typedef struct {
  const char *text; /* NULL for a number; "" for an empty cell. */
  double number;
} KitTableCell;

typedef struct {
  char *title;
  GArray *columns; /* Of KitTableColumn. */
  GArray *cells;   /* Of KitTableCell, row by row. */
  GStringChunk *strings;
} KitTable;

KitTable *kit_table_new (const char *title);
void kit_table_free (KitTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitTable, kit_table_free)

/* Add all the columns first. Each returns its index. */
int kit_table_add_column (KitTable *table, const char *title, KitColumnKind kind);
int kit_table_add_quotient (KitTable *table, const char *title, int dividend, int addend, int divisor);
int kit_table_add_long_column (KitTable *table, const char *title);

/* Then add the cells in reading order. Text may stand in any column, and NULL leaves a cell empty. */
void kit_table_add_text (KitTable *table, const char *text);
void kit_table_add_number (KitTable *table, double number);
void kit_table_add_number_if (KitTable *table, gboolean known, double number);

/* DECIMALS suits the way in which it was timed. A time that is added as a plain number has at least two. */
void kit_table_add_seconds (KitTable *table, gint64 time_ms, int decimals);

guint kit_table_count_rows (const KitTable *table);
const KitTableColumn *kit_table_column (const KitTable *table, guint column);
const KitTableCell *kit_table_cell (const KitTable *table, guint row, guint column);

/* A cell as people read it. */
char *kit_table_format_cell (const KitTable *table, guint row, guint column);

/* Whether no row has anything in that column. */
gboolean kit_table_column_is_empty (const KitTable *table, guint column);

/* The whole table in aligned columns, for a terminal. */
char *kit_table_format (const KitTable *table);
