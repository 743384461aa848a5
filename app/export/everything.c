/* Makes the folder, and exports each document into it. */
#include "export/everything.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/export.h"
#include "race/error.h"
#include "race/name.h"

/* The exports hold pupils' names. */
#define FOLDER_MODE 0700

static const struct {
  const char *title;
  const char *suffix;
  KitDocumentKind kind;
  gboolean needs_pupils;
} files[] = {
  { N_ ("Results"), ".xlsx", KIT_DOCUMENT_RESULTS },
  { N_ ("Results"), ".pdf", KIT_DOCUMENT_RESULTS },
  { N_ ("Standings"), ".csv", KIT_DOCUMENT_RESULTS },
  { N_ ("Mark book"), ".csv", KIT_DOCUMENT_MARK_BOOK, .needs_pupils = TRUE },
  { N_ ("Certificates for pupils"), ".pdf", KIT_DOCUMENT_PUPIL_CERTIFICATES, .needs_pupils = TRUE },
  { N_ ("Certificates for teams"), ".pdf", KIT_DOCUMENT_TEAM_CERTIFICATES },
};

static char *
make_folder (const KitRace *race, const char *parent, const char *class_name, GError **error)
{
  g_autoptr (GDateTime) created = g_date_time_new_from_unix_local (race->created_ms / KIT_MS_PER_SECOND);
  g_autofree char *date = created != NULL ? g_date_time_format (created, " %Y-%m-%d") : g_strdup ("");

  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 ? g_strdup_printf (" (%d)", copy) : g_strdup ("");
    g_autofree char *name = g_strconcat (class_name, date, number, NULL);
    g_autofree char *path = g_build_filename (parent, name, NULL);

    if (g_mkdir (path, FOLDER_MODE) == 0)
      return g_steal_pointer (&path);

    int cause = errno;
    if (cause != EEXIST) {
      g_autofree char *shown = g_filename_display_name (parent);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                   _ ("No folder can be made in “%1$s”: %2$s"), shown, g_strerror (cause));
      return NULL;
    }
  }
}

char *
kit_export_everything (const KitDocument *document, const char *parent, GError **error)
{
  g_autofree char *title = kit_race_format_title (document->race);
  g_autofree char *class_name = kit_name_for_file (title);
  g_autofree char *folder = make_folder (document->race, parent, class_name, error);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  gboolean has_pupils = !document->team_names_only && kit_race_count_pupils (document->race) > 0;

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (files); i++) {
    g_autofree char *name = g_strconcat (class_name, " - ", _ (files[i].title), files[i].suffix, NULL);
    KitDocument one = *document;

    if (files[i].needs_pupils && !has_pupils)
      continue;
    one.kind = files[i].kind;
    g_ptr_array_add (written, g_build_filename (folder, name, NULL));
    if (kit_document_export (&one, written->pdata[written->len - 1], error))
      continue;

    for (guint j = 0; j < written->len; j++)
      g_unlink (written->pdata[j]);
    g_rmdir (folder);
    return NULL;
  }
  return g_steal_pointer (&folder);
}
