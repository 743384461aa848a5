/* towerkit-cli export: writes a score sheet, certificates, table cards, or everything for a class. */
#include "export/export.h"

#include <stdio.h>

#include "cli/race-io.h"
#include "export/everything.h"
#include "export/logo.h"

#define EVERYTHING "everything"

static gboolean team_names_only;
static char *document_name, *language_name, *logo_path;
static KitCertificateStyle certificates;

static const GOptionEntry options[] = {
  KIT_FLAG_OPTION ("team-names-only", &team_names_only, N_ ("Leave out the pupils’ names")),
  KIT_TEXT_OPTION (
      "document", &document_name,
      N_ ("results (the default), mark-book, certificates, team-certificates, table-cards, blank, or everything (OUT is then a folder)"),
      N_ ("NAME")),
  KIT_TEXT_OPTION ("school", &certificates.school, N_ ("The school’s name, for certificates"), N_ ("TEXT")),
  { .long_name = "logo",
    .arg = G_OPTION_ARG_FILENAME,
    .arg_data = &logo_path,
    .description = N_ ("The school’s logo, as a PNG or JPEG file"),
    .arg_description = "FILE" },
  KIT_TEXT_OPTION ("leader", &certificates.leader, N_ ("The leader’s name, for certificates"), N_ ("TEXT")),
  KIT_TEXT_OPTION ("wording", &certificates.wording, N_ ("What a certificate is for, in English"),
                   N_ ("TEXT")),
  KIT_TEXT_OPTION ("welsh-wording", &certificates.welsh_wording, N_ ("What a certificate is for, in Welsh"),
                   N_ ("TEXT")),
  KIT_TEXT_OPTION ("language", &language_name, N_ ("The language of certificates"), "en|cy|both"),
  G_OPTION_ENTRY_NULL,
};

static const char *const documents[] = {
  [KIT_DOCUMENT_RESULTS] = "results",
  [KIT_DOCUMENT_PUPIL_CERTIFICATES] = "certificates",
  [KIT_DOCUMENT_TEAM_CERTIFICATES] = "team-certificates",
  [KIT_DOCUMENT_BLANK_SHEET] = "blank",
  [KIT_DOCUMENT_MARK_BOOK] = "mark-book",
  [KIT_DOCUMENT_TABLE_CARDS] = "table-cards",
};

static const char *const languages[] = {
  [KIT_PAPER_ENGLISH] = "en",
  [KIT_PAPER_WELSH] = "cy",
  [KIT_PAPER_BOTH] = "both",
};

static gboolean
find_document (const char *name, KitDocumentKind *kind, GError **error)
{
  for (*kind = 0; *kind < G_N_ELEMENTS (documents); (*kind)++)
    if (g_str_equal (documents[*kind], name))
      return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("There is no document “%s”. See --help."),
               name);
  return FALSE;
}

static gboolean
find_language (const char *name, KitPaperLanguage *language, GError **error)
{
  for (*language = 0; *language < G_N_ELEMENTS (languages); (*language)++)
    if (g_strcmp0 (languages[*language], name) == 0)
      return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--language is “en”, “cy” or “both”, not “%s”."), name);
  return FALSE;
}

static gboolean
write_everything (const KitDocument *document, const char *parent, GError **error)
{
  g_autofree char *folder = kit_export_everything (document, parent, error);

  if (folder != NULL)
    puts (folder);
  return folder != NULL;
}

static gboolean
write_document (char **operands, GError **error)
{
  const char *out_path = operands[1];
  gboolean is_everything = g_strcmp0 (document_name, EVERYTHING) == 0;
  KitDocument document = { .kind = KIT_DOCUMENT_RESULTS,
                           .team_names_only = team_names_only,
                           .certificates = certificates };

  if (document_name != NULL && !is_everything && !find_document (document_name, &document.kind, error))
    return FALSE;
  if (!find_language (language_name, &document.certificates.language, error))
    return FALSE;

  g_autoptr (KitRace) race = kit_workshop_read (operands[0], error);
  if (race == NULL)
    return FALSE;
  document.race = race;
  if (logo_path != NULL) {
    document.certificates.logo = kit_logo_read (logo_path, error);
    if (document.certificates.logo == NULL)
      return kit_prefix_option_error ("--logo", error);
  }

  gboolean is_written = is_everything ? write_everything (&document, out_path, error)
                                      : kit_document_export (&document, out_path, error);
  g_clear_pointer (&document.certificates.logo, cairo_surface_destroy);
  return is_written;
}

const KitSubcommand kit_subcommand_export = {
  .name = "export",
  .operands = "FILE OUT",
  .summary = N_ ("Write a score sheet as .xlsx, .csv or .pdf"),
  .n_operands = 2,
  .options = options,
  .run = write_document,
};
