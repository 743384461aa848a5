/* Tables as an Excel workbook. */
#pragma once

#include "export/table.h"

/* A scatter chart of one table's columns, drawn on a sheet of its own. */
typedef struct {
  const char *title;
  const KitTable *table;
  int x_column, y_column;
  int series_column; /* Rows that follow each other with the same text here are one joined series. */
} KitScatter;

/* One sheet a table. SCATTER may be NULL; its table is one of TABLES. PAGE_HEADING is printed on every page.
 */
GBytes *kit_xlsx_make (const KitTable *const *tables, guint count, const KitScatter *scatter,
                       const char *page_heading, GError **error);
