/* Writes workbooks through libxlsxwriter. */
#include "export/xlsx.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <xlsxwriter.h>

#include "platform/system-error.h"
#include "race/error.h"

enum {
  MAX_SHEET_NAME = 31,
  MAX_SERIES = 40,
  MAX_HEADING_LETTERS = 110, /* Excel allows 255, and each ampersand counts twice. */
  MAX_DECIMALS = 3,

  /* Widths are in characters. */
  MIN_COLUMN_WIDTH = 8,
  MAX_COLUMN_WIDTH = 30, /* Longer text wraps. */
  NARROWED_COLUMN_WIDTH = 20,
  COLUMN_PADDING = 3,
  MAX_FITTED_WIDTH = 160, /* A wider sheet would be too small to read on one page, so it takes more. */

  PAPER_A4 = 9,
  HEADING_FILL = 0xDDE8F3,
  ROW_LINE_COLOUR = 0xC8CED6,
};

#define CHART_SCALE 1.9
#define SIDE_MARGIN_INCHES 0.4
#define USUAL_MARGIN (-1)
#define LINE_POINTS 15
#define MAX_LINES 20

static const char *const number_formats[] = {
  [KIT_COLUMN_TEXT] = "@",          [KIT_COLUMN_WHOLE] = "General", [KIT_COLUMN_SECONDS] = "0.000",
  [KIT_COLUMN_CENTIMETRES] = "0.0", [KIT_COLUMN_SCORE] = "0.0000",
};

static const char *const seconds_formats[MAX_DECIMALS + 1] = { "0", "0.0", "0.00", "0.000" };

typedef struct {
  lxw_workbook *workbook;
  lxw_format *text_heading, *number_heading;
  lxw_format *cells[G_N_ELEMENTS (number_formats)];
  lxw_format *seconds[MAX_DECIMALS + 1];
  const char *page_header; /* In Excel's codes. */
} Workbook;

static char *
sheet_name (const char *title)
{
  return g_strdelimit (g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_SHEET_NAME)),
                       "[]:*?/\\'", ' ');
}

/* Excel would read _x0041_ as a letter, so its underscore is escaped. */
static void
write_text (lxw_worksheet *sheet, guint row, guint column, const char *text, lxw_format *format)
{
  g_autoptr (GRegex) escape =
      strstr (text, "_x") != NULL ? g_regex_new ("_(?=x[0-9A-Fa-f]{4}_)", 0, 0, NULL) : NULL;
  g_autofree char *safe =
      escape != NULL ? g_regex_replace_literal (escape, text, -1, 0, "_x005F_", 0, NULL) : g_strdup (text);

  worksheet_write_string (sheet, row, column, safe, format);
}

static void
write_cell (const Workbook *book, lxw_worksheet *sheet, const KitTable *table, guint row, guint column)
{
  const KitTableColumn *about = kit_table_column (table, column);
  const KitTableCell *cell = kit_table_cell (table, row, column);
  lxw_format *format =
      about->kind == KIT_COLUMN_SECONDS ? book->seconds[about->decimals] : book->cells[about->kind];

  if (cell->text != NULL) {
    if (*cell->text != '\0')
      write_text (sheet, row + 1, column, cell->text, format);
    else
      worksheet_write_blank (sheet, row + 1, column, format);
  } else if (about->dividend != about->divisor) {
    char dividend[LXW_MAX_CELL_NAME_LENGTH], addend[LXW_MAX_CELL_NAME_LENGTH],
        divisor[LXW_MAX_CELL_NAME_LENGTH];

    lxw_rowcol_to_cell (dividend, row + 1, about->dividend);
    lxw_rowcol_to_cell (divisor, row + 1, about->divisor);
    lxw_rowcol_to_cell (addend, row + 1, about->addend);
    g_autofree char *formula = about->addend != 0 ? g_strdup_printf ("=(%s+%s)/%s", dividend, addend, divisor)
                                                  : g_strdup_printf ("=%s/%s", dividend, divisor);
    worksheet_write_formula_num (sheet, row + 1, column, formula, format, cell->number);
  } else {
    worksheet_write_number (sheet, row + 1, column, cell->number, format);
  }
}

static lxw_worksheet *
add_sheet (const Workbook *book, const char *title)
{
  g_autofree char *name = sheet_name (title);
  lxw_worksheet *sheet = workbook_add_worksheet (
      book->workbook, workbook_validate_sheet_name (book->workbook, name) == LXW_NO_ERROR ? name : NULL);

  worksheet_set_paper (sheet, PAPER_A4);
  worksheet_set_landscape (sheet);
  worksheet_set_margins (sheet, SIDE_MARGIN_INCHES, SIDE_MARGIN_INCHES, USUAL_MARGIN, USUAL_MARGIN);
  worksheet_set_header (sheet, book->page_header);
  worksheet_set_footer (sheet, "&R&P / &N");
  return sheet;
}

/* A heading wraps between its words. */
static int
column_width (const KitTable *table, guint column)
{
  g_auto (GStrv) words = g_strsplit (kit_table_column (table, column)->title, " ", -1);
  glong width = 0;

  for (char **word = words; *word != NULL; word++)
    width = MAX (width, g_utf8_strlen (*word, -1));
  for (guint row = 0; row < kit_table_count_rows (table) && width < MAX_COLUMN_WIDTH; row++) {
    g_autofree char *text = kit_table_format_cell (table, row, column);

    width = MAX (width, g_utf8_strlen (text, -1));
  }
  return (int) CLAMP (width + COLUMN_PADDING, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
}

static int
count_wrapped_lines (const char *text, int width)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  glong room = width - COLUMN_PADDING, used = -1;
  int lines = 1;

  for (char **word = words; *word != NULL; word++) {
    glong length = g_utf8_strlen (*word, -1);

    used += 1 + length;
    if (used > room && word != words) {
      lines++;
      used = length;
    }
    /* A word that is wider than the column is broken. */
    for (; used > width; used -= room)
      lines++;
  }
  return lines;
}

/* LibreOffice does not make a row taller for text that wraps. ROW is the sheet's, so the headings are 0. */
static void
fit_row_height (lxw_worksheet *sheet, const KitTable *table, guint row, const int *widths)
{
  int lines = 1;

  for (guint column = 0; column < table->columns->len; column++) {
    const char *text =
        row == 0 ? kit_table_column (table, column)->title : kit_table_cell (table, row - 1, column)->text;

    if (text != NULL && (int) strlen (text) > widths[column] - COLUMN_PADDING)
      lines = MAX (lines, count_wrapped_lines (text, widths[column]));
  }
  if (lines > 1)
    worksheet_set_row (sheet, row, MIN (lines, MAX_LINES) * LINE_POINTS, NULL);
}

static int
total_width (const KitTable *table, const int *widths, int max_width)
{
  int total = 0;

  for (guint column = 0; column < table->columns->len; column++)
    total += MIN (widths[column], max_width);
  return total;
}

/* Narrows the widest columns if that lets the sheet be printed one page wide, and returns whether it can be.
 */
static gboolean
narrow_to_page (const KitTable *table, int *widths)
{
  for (int max_width = MAX_COLUMN_WIDTH; max_width >= NARROWED_COLUMN_WIDTH; max_width--) {
    if (total_width (table, widths, max_width) > MAX_FITTED_WIDTH)
      continue;
    for (guint column = 0; column < table->columns->len; column++)
      widths[column] = MIN (widths[column], max_width);
    return TRUE;
  }
  return FALSE;
}

static void
write_sheet (const Workbook *book, const KitTable *table)
{
  lxw_worksheet *sheet = add_sheet (book, table->title);
  guint rows = kit_table_count_rows (table);
  g_autofree int *widths = g_new0 (int, table->columns->len);

  for (guint column = 0; column < table->columns->len; column++)
    widths[column] = column_width (table, column);
  if (narrow_to_page (table, widths))
    worksheet_fit_to_pages (sheet, 1, 0);
  for (guint column = 0; column < table->columns->len; column++) {
    const KitTableColumn *about = kit_table_column (table, column);

    write_text (sheet, 0, column, about->title,
                about->kind == KIT_COLUMN_TEXT ? book->text_heading : book->number_heading);
    worksheet_set_column (sheet, column, column, widths[column], NULL);
  }
  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < table->columns->len; column++)
      write_cell (book, sheet, table, row, column);
  for (guint row = 0; row <= rows; row++)
    fit_row_height (sheet, table, row, widths);
  worksheet_freeze_panes (sheet, 1, 0);
  worksheet_repeat_rows (sheet, 0, 0);
  worksheet_repeat_columns (sheet, 0, MIN (1, table->columns->len - 1));
}

static guint
series_end (const KitScatter *scatter, guint first)
{
  const char *name = kit_table_cell (scatter->table, first, scatter->series_column)->text;
  guint end = first + 1;

  while (end < kit_table_count_rows (scatter->table) &&
         g_strcmp0 (kit_table_cell (scatter->table, end, scatter->series_column)->text, name) == 0)
    end++;
  return end;
}

static void
write_chart (const Workbook *book, const KitScatter *scatter)
{
  g_autofree char *data = sheet_name (scatter->table->title);

  guint rows = kit_table_count_rows (scatter->table), count = 0;

  for (guint first = 0; first < rows; first = series_end (scatter, first))
    count++;
  /* With too many teams for a legend, all the points go in one series. */
  gboolean joined = count <= MAX_SERIES;
  lxw_chart *chart = workbook_add_chart (book->workbook, joined ? LXW_CHART_SCATTER_STRAIGHT_WITH_MARKERS
                                                                : LXW_CHART_SCATTER);
  for (guint first = 0, end; first < rows; first = end) {
    lxw_chart_series *series = chart_add_series (chart, NULL, NULL);

    end = joined ? series_end (scatter, first) : rows;
    chart_series_set_categories (series, data, first + 1, scatter->x_column, end, scatter->x_column);
    chart_series_set_values (series, data, first + 1, scatter->y_column, end, scatter->y_column);
    chart_series_set_name_range (series, data, joined ? first + 1 : 0, scatter->series_column);
  }
  chart_title_set_name (chart, scatter->title);
  chart_axis_set_name (chart->x_axis, kit_table_column (scatter->table, scatter->x_column)->title);
  chart_axis_set_name (chart->y_axis, kit_table_column (scatter->table, scatter->y_column)->title);
  chart_axis_set_num_format (chart->x_axis, "General");
  chart_axis_set_num_format (chart->y_axis, "General");
  chart_axis_set_min (chart->x_axis, 0);
  chart_axis_set_min (chart->y_axis, 0);

  lxw_worksheet *sheet = add_sheet (book, scatter->title);
  worksheet_fit_to_pages (sheet, 1, 1);
  worksheet_insert_chart_opt (sheet, 0, 0, chart,
                              &(lxw_chart_options){ .x_scale = CHART_SCALE, .y_scale = CHART_SCALE });
}

static lxw_format *
add_heading_format (lxw_workbook *workbook, guint8 alignment)
{
  lxw_format *format = workbook_add_format (workbook);

  format_set_bold (format);
  format_set_text_wrap (format);
  format_set_bg_color (format, HEADING_FILL);
  format_set_bottom (format, LXW_BORDER_THIN);
  format_set_align (format, alignment);
  if (alignment == LXW_ALIGN_LEFT)
    format_set_indent (format, 1);
  return format;
}

static lxw_format *
add_cell_format (lxw_workbook *workbook, const char *number_format, gboolean is_text)
{
  lxw_format *format = workbook_add_format (workbook);

  format_set_num_format (format, number_format);
  format_set_align (format, is_text ? LXW_ALIGN_LEFT : LXW_ALIGN_RIGHT);
  format_set_align (format, LXW_ALIGN_VERTICAL_TOP);
  /* Rows differ in height, so on paper a line is needed to follow one across. */
  format_set_bottom (format, LXW_BORDER_THIN);
  format_set_bottom_color (format, ROW_LINE_COLOUR);
  if (is_text) {
    format_set_indent (format, 1);
    format_set_text_wrap (format);
  }
  return format;
}

static void
make_formats (Workbook *book)
{
  book->text_heading = add_heading_format (book->workbook, LXW_ALIGN_LEFT);
  book->number_heading = add_heading_format (book->workbook, LXW_ALIGN_RIGHT);
  for (gsize i = 0; i < G_N_ELEMENTS (book->cells); i++)
    book->cells[i] = add_cell_format (book->workbook, number_formats[i], i == KIT_COLUMN_TEXT);
  for (gsize i = 0; i < G_N_ELEMENTS (book->seconds); i++)
    book->seconds[i] = add_cell_format (book->workbook, seconds_formats[i], FALSE);
}

/* The heading on the left and the sheet's name on the right. An ampersand would begin a code, so it is
 * doubled. */
static char *
format_page_header (const char *heading)
{
  g_autofree char *shortened =
      g_utf8_substring (heading, 0, MIN (g_utf8_strlen (heading, -1), MAX_HEADING_LETTERS));
  g_autoptr (GString) text = g_string_new (shortened);

  g_string_replace (text, "&", "&&", 0);
  return g_strdup_printf ("&L&14&B%s&R&14&A", text->str);
}

GBytes *
kit_xlsx_make (const KitTable *const *tables, guint count, const KitScatter *scatter,
               const char *page_heading, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("towerkit-XXXXXX", error);

  if (folder == NULL)
    return NULL;
  /* The library writes only to a named file. The folder is private, as the sheet holds pupils' names. */
  g_autofree char *path = g_build_filename (folder, "sheet.xlsx", NULL);
  g_autofree char *page_header = format_page_header (page_heading);
  Workbook book = { .page_header = page_header,
                    .workbook = workbook_new_opt (path, &(lxw_workbook_options){ .tmpdir = folder }) };
  make_formats (&book);
  for (guint i = 0; i < count; i++)
    write_sheet (&book, tables[i]);
  if (scatter != NULL && kit_table_count_rows (scatter->table) > 0)
    write_chart (&book, scatter);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  errno = 0;
  gboolean closed = workbook_close (book.workbook) == LXW_NO_ERROR;
  /* The library does not check its writes to its own temporary files, so a full disk could leave a sound
   * archive of sheets that are cut short. Only errno shows that. */
  gboolean out_of_space = kit_errno_means_no_space (errno);
  GBytes *contents = closed && !out_of_space ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
  g_unlink (path);
  g_rmdir (folder);
  if (contents == NULL)
    kit_refuse (error, _ ("There is no space left in “%s” to make the workbook: the disk is full."),
                g_get_tmp_dir ());
  return contents;
}
