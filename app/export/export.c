/* Matches documents to formats. */
#include "export/export.h"

#include <glib/gi18n.h>

#include "export/certificates.h"
#include "export/race-tables.h"
#include "export/report.h"
#include "export/table-cards.h"
#include "export/table-writer.h"
#include "export/xlsx.h"
#include "platform/write.h"
#include "race/error.h"
#include "race/scoring/hold.h"
#include "race/scoring/running-order.h"

static const KitPaperFunc printers[] = {
  [KIT_DOCUMENT_RESULTS] = kit_print_report,
  [KIT_DOCUMENT_PUPIL_CERTIFICATES] = kit_print_certificates,
  [KIT_DOCUMENT_TEAM_CERTIFICATES] = kit_print_certificates,
  [KIT_DOCUMENT_BLANK_SHEET] = kit_print_blank_sheet,
  [KIT_DOCUMENT_MARK_BOOK] = kit_print_mark_book,
  [KIT_DOCUMENT_TABLE_CARDS] = kit_print_table_cards,
};

gboolean
kit_document_check_places_known (const KitDocument *document, GError **error)
{
  g_autoptr (GPtrArray) held = kit_race_list_held (document->race);
  const KitRun *run = held->len > 0 ? held->pdata[0] : NULL;

  if (run == NULL || printers[document->kind] != kit_print_certificates)
    return TRUE;
  return kit_refuse (
      error,
      _ ("The run by %1$s is still to be checked, so the places are not known. Answer its question on the Race page, or use “accept” or “strike” with entry %2$d."),
      run->team->name, (int) run->id);
}

/* A team that is named after a pupil is left out with the other names. */
static KitDocument
hide_names_if_asked (const KitDocument *document)
{
  KitDocument hidden = *document;

  if (document->team_names_only)
    hidden.race = kit_race_without_names (document->race);
  return hidden;
}

GPtrArray *
kit_document_lay_out (const KitDocument *wanted)
{
  KitDocument document = hide_names_if_asked (wanted);

  return kit_paper_lay_out (printers[document.kind], &document);
}

static KitTable *
main_table (const KitDocument *document)
{
  if (document->kind == KIT_DOCUMENT_BLANK_SHEET)
    return kit_blank_table (document->race);
  if (document->kind == KIT_DOCUMENT_MARK_BOOK)
    return kit_pupils_table (document->race, 0);
  return kit_standings_table (document->race, document->team_names_only ? 0 : KIT_TABLE_NAMES);
}

static GBytes *
make_workbook (const KitDocument *document, GError **error)
{
  const KitRace *race = document->race;
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_table_free);
  g_autofree char *title = kit_race_format_title (race);
  g_autofree char *date = kit_race_format_date (race, NULL);
  g_autofree char *page_heading = g_strconcat (title, " · ", date, NULL);
  KitScatter scatter = {
    .title = _ ("Time against height"), .series_column = 0, .x_column = 1, .y_column = 2
  };

  g_ptr_array_add (tables, main_table (document));
  if (document->kind == KIT_DOCUMENT_RESULTS) {
    g_ptr_array_add (tables, kit_runs_table (race, 0));
    if (!document->team_names_only)
      g_ptr_array_add (tables, kit_pupils_table (race, 0));
    if (!kit_race_is_drag (race)) {
      KitTable *chart_data = kit_chart_data_table (race);

      g_ptr_array_add (tables, chart_data);
      scatter.table = chart_data;
    }
  }
  return kit_xlsx_make ((const KitTable *const *) tables->pdata, tables->len,
                        scatter.table != NULL ? &scatter : NULL, page_heading, error);
}

static gboolean
check_final_is_over (const KitDocument *document, GError **error)
{
  const KitTeam *team = kit_race_find_awaited_finalist (document->race);

  if (team == NULL || printers[document->kind] != kit_print_certificates)
    return TRUE;
  return kit_refuse (
      error,
      _ ("%s has still to run in the final, so the places are not known. If it will not run, skip it twice. To rank the teams without the final, set “Teams in the final” to 0."),
      team->name);
}

gboolean
kit_document_check (const KitDocument *document, GError **error)
{
  gboolean has_teams = document->race->teams->len > 0;

  if (printers[document->kind] == kit_print_certificates && !has_teams)
    return kit_refuse (error, _ ("There are no teams to make certificates for."));
  if (document->kind == KIT_DOCUMENT_TABLE_CARDS && !has_teams)
    return kit_refuse (error, _ ("There are no teams to make cards for."));
  if (document->kind == KIT_DOCUMENT_MARK_BOOK && document->team_names_only)
    return kit_refuse (error, _ ("A mark book is a list of pupils, so it cannot have team names only."));
  return kit_document_check_places_known (document, error) && check_final_is_over (document, error);
}

static gboolean
write_document (const KitDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  gboolean is_certificates = printers[document->kind] == kit_print_certificates;
  KitFormat format;

  if (!kit_format_of_path (path, &format, error))
    return FALSE;
  if (is_certificates && format != KIT_FORMAT_PDF)
    return kit_refuse (error, _ ("Certificates are saved as PDF, so the name must end in .pdf."));
  if (document->kind == KIT_DOCUMENT_TABLE_CARDS && format != KIT_FORMAT_PDF)
    return kit_refuse (error, _ ("Table cards are saved as PDF, so the name must end in .pdf."));
  if (!kit_document_check (document, error))
    return FALSE;

  if (format == KIT_FORMAT_PDF) {
    contents = kit_paper_make_pdf (printers[document->kind], document);
  } else if (format == KIT_FORMAT_XLSX) {
    contents = make_workbook (document, error);
  } else {
    g_autoptr (KitTable) table = main_table (document);

    contents = kit_table_to_csv (table);
  }
  return contents != NULL && kit_file_write (path, contents, error);
}

gboolean
kit_document_export (const KitDocument *wanted, const char *path, GError **error)
{
  KitDocument document = hide_names_if_asked (wanted);

  return write_document (&document, path, error);
}
