/* Chooses a format, and writes CSV. */
#include "export/table-writer.h"

#include <glib/gi18n.h>

#include "export/table-paper.h"
#include "export/xlsx.h"
#include "platform/write.h"
#include "race/error.h"

gboolean
kit_format_of_path (const char *path, KitFormat *format, GError **error)
{
  static const char *const suffixes[] = {
    [KIT_FORMAT_XLSX] = ".xlsx", [KIT_FORMAT_CSV] = ".csv", [KIT_FORMAT_PDF] = ".pdf"
  };
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *name = g_filename_display_basename (path);

  for (*format = 0; *format < G_N_ELEMENTS (suffixes); (*format)++)
    if (g_str_has_suffix (lower, suffixes[*format]))
      return TRUE;
  return kit_refuse (error, _ ("“%s” must end in .xlsx, .csv or .pdf."), name);
}

static void
append_text (GString *csv, const char *text)
{
  /* A spreadsheet would run a name that begins like a formula. An apostrophe before such a name gets
   * another, so that reading can always take one off. */
  const char *first = text + strspn (text, "'");
  gboolean guarded = *first != '\0' && strchr ("=+-@\t\r", *first) != NULL;
  g_autoptr (GString) field = g_string_new (guarded ? "'" : "");

  g_string_append (field, text);
  if (strpbrk (text, ",;\"\t\r\n") != NULL) {
    g_string_replace (field, "\"", "\"\"", 0);
    g_string_append_printf (csv, "\"%s\"", field->str);
  } else {
    g_string_append (csv, field->str);
  }
}

GBytes *
kit_table_to_csv (const KitTable *table)
{
  GString *csv = g_string_new ("\uFEFF"); /* Without a byte order mark, Excel does not read it as UTF-8. */

  for (guint column = 0; column < table->columns->len; column++) {
    append_text (csv, kit_table_column (table, column)->title);
    g_string_append (csv, column + 1 < table->columns->len ? "," : "\r\n");
  }
  for (guint row = 0; row < kit_table_count_rows (table); row++)
    for (guint column = 0; column < table->columns->len; column++) {
      g_autofree char *text = kit_table_format_cell (table, row, column);

      if (kit_table_cell (table, row, column)->text != NULL)
        append_text (csv, text);
      else
        g_string_append (csv, text);
      g_string_append (csv, column + 1 < table->columns->len ? "," : "\r\n");
    }
  return g_string_free_to_bytes (csv);
}

static void
print_table (KitPaper *paper, gconstpointer table)
{
  kit_paper_begin (paper, ((const KitTable *) table)->title, NULL);
  kit_paper_add_table (paper, table, 0);
}

gboolean
kit_table_write (const KitTable *table, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  KitFormat format;

  if (!kit_format_of_path (path, &format, error))
    return FALSE;
  if (format == KIT_FORMAT_XLSX)
    contents = kit_xlsx_make (&table, 1, NULL, table->title, error);
  else if (format == KIT_FORMAT_CSV)
    contents = kit_table_to_csv (table);
  else
    contents = kit_paper_make_pdf (print_table, table);
  return contents != NULL && kit_file_write (path, contents, error);
}
