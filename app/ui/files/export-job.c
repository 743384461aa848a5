/* Files are written off the main thread, from a race and details that the job holds for itself. */
#include "ui/files/export-job.h"

#include <glib/gi18n.h>

#include "export/everything.h"
#include "export/export.h"
#include "export/logo.h"
#include "platform/folders.h"
#include "ui/questions/question-dialog.h"
#include "ui/shell/preferences.h"
#include "ui/shell/print.h"
#include "workshop/copy-paths.h"

typedef struct {
  KitDocument document;
  char *path;
  gboolean is_everything; /* The path is then a folder. */
} Job;

char *
kit_logo_path (void)
{
  return kit_user_data_path ("logo.png");
}

KitCertificateStyle
kit_certificate_style_load (void)
{
  GSettings *preferences = kit_preferences ();
  g_autofree char *logo_path = kit_logo_path ();

  return (KitCertificateStyle){
    .school = g_settings_get_string (preferences, "school"),
    .leader = g_settings_get_string (preferences, "leader"),
    .wording = g_settings_get_string (preferences, "wording"),
    .welsh_wording = g_settings_get_string (preferences, "welsh-wording"),
    .language = g_settings_get_int (preferences, "certificate-language"),
    .logo = kit_logo_read (logo_path, NULL),
  };
}

void
kit_certificate_style_clear (KitCertificateStyle *style)
{
  g_free ((char *) style->school);
  g_free ((char *) style->leader);
  g_free ((char *) style->wording);
  g_free ((char *) style->welsh_wording);
  g_clear_pointer (&style->logo, cairo_surface_destroy);
}

char *
kit_export_folder (void)
{
  g_autofree char *folder = g_settings_get_string (kit_preferences (), "export-folder");

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&folder);

  char *own_folder = kit_documents_path (NULL);
  g_mkdir_with_parents (own_folder, KIT_WORKSHOP_FOLDER_MODE);
  return own_folder;
}

void
kit_remember_export_folder (const char *folder)
{
  /* The preferences can hold only UTF-8. */
  if (g_utf8_validate (folder, -1, NULL))
    g_settings_set_string (kit_preferences (), "export-folder", folder);
}

static void
job_free (Job *job)
{
  kit_race_unref ((KitRace *) job->document.race);
  kit_certificate_style_clear (&job->document.certificates);
  g_free (job->path);
  g_free (job);
}

/* Returns the path of what was written. */
static void
write_files (GTask *task, gpointer host, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  char *written = NULL;

  if (job->is_everything)
    written = kit_export_everything (&job->document, job->path, &error);
  else if (kit_document_export (&job->document, job->path, &error))
    written = g_strdup (job->path);

  if (written != NULL)
    g_task_return_pointer (task, written, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *host, GAsyncResult *result, gpointer user_data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  KitWindow *window = kit_host_get_window (KIT_HOST (host));
  g_autoptr (GError) error = NULL;
  g_autofree char *written = g_task_propagate_pointer (G_TASK (result), &error);

  if (window != NULL && written != NULL && job->is_everything) {
    g_autofree char *folder = g_filename_display_name (written);
    g_autofree char *text = g_strdup_printf (_ ("Saved everything in “%s”"), folder);

    kit_window_toast (window, text);
  } else if (window != NULL) {
    kit_window_report_saving (window, job->path, error);
  }
  g_application_release (g_application_get_default ());
}

static void
start_job (KitHost *host, const KitDocument *document, const char *path, gboolean is_everything)
{
  g_autoptr (GTask) task = g_task_new (host, NULL, on_written, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ .document = *document, .path = g_strdup (path), .is_everything = is_everything };
  job->document.race = kit_race_ref (document->race);
  job->document.certificates = kit_certificate_style_load ();
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);

  /* The program must not end in the middle of writing, even if its window is closed. */
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, write_files);
}

void
kit_export_to_file (KitHost *host, const KitDocument *document, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  kit_remember_export_folder (folder);
  start_job (host, document, path, FALSE);
}

void
kit_export_everything_of (KitHost *host, const KitDocument *document)
{
  g_autofree char *folder = kit_export_folder ();

  start_job (host, document, folder, TRUE);
}

void
kit_export_to_printer (KitHost *host, const KitDocument *document)
{
  g_auto (KitCertificateStyle) style = kit_certificate_style_load ();
  g_autofree char *title = kit_race_format_title (document->race);
  KitDocument detailed = *document;

  detailed.certificates = style;
  kit_print_pages (kit_host_get_window (host), title, kit_document_lay_out (&detailed));
}

static void
export_open_workshop (KitHost *host)
{
  kit_export_everything_of (host, &(KitDocument){ .race = kit_host_get_race (host) });
}

void
kit_export_everything_now (KitHost *host)
{
  kit_ask_about_held_runs (host, kit_window_get_front (kit_host_get_window (host)), NULL,
                           G_CALLBACK (export_open_workshop), host);
}
