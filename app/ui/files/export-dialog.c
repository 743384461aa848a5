/* Chooses a document, and then a file or a printer for it. */
#include "ui/files/export-dialog.h"

#include <glib/gi18n.h>

#include "export/export.h"
#include "export/table-writer.h"
#include "ui/files/certificate-dialog.h"
#include "ui/files/export-job.h"
#include "ui/questions/question-dialog.h"
#include "ui/shell/host-windows.h"

typedef struct {
  const char *title;
  const char *detail; /* Or NULL. */
  KitDocumentKind kind;
  const char *suffix;
} Choice;

static const Choice choices[] = {
  { .title = N_ ("Excel workbook"),
    .detail = N_ ("Standings, every run, a mark book and a chart"),
    .kind = KIT_DOCUMENT_RESULTS,
    .suffix = ".xlsx" },
  { .title = N_ ("Results on paper"),
    .detail = N_ ("An A4 PDF with the debrief chart"),
    .kind = KIT_DOCUMENT_RESULTS,
    .suffix = ".pdf" },
  { .title = N_ ("Standings as CSV"), .kind = KIT_DOCUMENT_RESULTS, .suffix = ".csv" },
  { .title = N_ ("Mark book as CSV"), .kind = KIT_DOCUMENT_MARK_BOOK, .suffix = ".csv" },
  { .title = N_ ("Certificates for pupils"), .kind = KIT_DOCUMENT_PUPIL_CERTIFICATES, .suffix = ".pdf" },
  { .title = N_ ("Certificates for teams"), .kind = KIT_DOCUMENT_TEAM_CERTIFICATES, .suffix = ".pdf" },
  { .title = N_ ("Table cards with jobs"), .kind = KIT_DOCUMENT_TABLE_CARDS, .suffix = ".pdf" },
  { .title = N_ ("Blank score sheet"), .kind = KIT_DOCUMENT_BLANK_SHEET, .suffix = ".pdf" },
};

struct _KitExportDialog {
  AdwWindow parent_instance;
  AdwActionRow *everything;
  GtkListBox *choices;
  GtkSwitch *anonymous;
  GtkWidget *save;

  KitHost *host;
  KitRace *race;
  gboolean is_open_workshop; /* Or else the race is a table of several. */
  GtkCheckButton *buttons[G_N_ELEMENTS (choices)];

  /* Save and Print set these, which are still needed after the dialog has closed. */
  KitDocument document;
  const Choice *choice;
};

G_DEFINE_FINAL_TYPE (KitExportDialog, kit_export_dialog, ADW_TYPE_WINDOW)

static void
read_choice (KitExportDialog *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (gtk_check_button_get_active (self->buttons[i]))
      self->choice = &choices[i];
  self->document = (KitDocument){
    .race = self->race,
    .kind = self->choice->kind,
    .team_names_only = gtk_switch_get_active (self->anonymous),
  };
}

/* Adds SUFFIX to a CHOSEN path that does not end like a sheet. The file chooser asked only about replacing
 * the name as it was typed, so a name that this makes must not replace anything. */
static char *
complete_path (const char *chosen, const char *suffix)
{
  KitFormat format;

  if (kit_format_of_path (chosen, &format, NULL))
    return g_strdup (chosen);

  char *path = g_strconcat (chosen, suffix, NULL);
  for (int copy = 2; g_file_test (path, G_FILE_TEST_EXISTS); copy++) {
    g_free (path);
    path = g_strdup_printf ("%s (%d)%s", chosen, copy, suffix);
  }
  return path;
}

static void
on_path_chosen (const char *path, gpointer user_data)
{
  KitExportDialog *self = user_data;
  g_autofree char *whole_path = complete_path (path, self->choice->suffix);

  kit_export_to_file (self->host, &self->document, whole_path);
}

static char *
suggest_file_name (const KitRace *race, const Choice *choice)
{
  g_autofree char *title = kit_race_format_title (race);

  if (choice->kind == KIT_DOCUMENT_RESULTS)
    return g_strconcat (title, choice->suffix, NULL);
  return g_strconcat (title, " - ", _ (choice->title), choice->suffix, NULL);
}

/* Reads the choice. If it must wait for held runs, asks about them, calls RETRY (SELF) afterwards and returns
 * FALSE. Everything includes the certificates. */
static gboolean
prepare_document (KitExportDialog *self, gboolean is_everything, GCallback retry)
{
  g_autoptr (GError) error = NULL;

  if (self->is_open_workshop) {
    kit_race_unref (self->race);
    self->race = kit_race_ref (kit_host_get_race (self->host));
  }
  read_choice (self);
  if (is_everything)
    self->document.kind = KIT_DOCUMENT_TEAM_CERTIFICATES;
  if (kit_document_check (&self->document, &error))
    return TRUE;

  if (self->is_open_workshop && !kit_document_check_places_known (&self->document, NULL))
    kit_ask_about_held_runs (self->host, GTK_WINDOW (self), NULL, retry, self);
  else
    kit_window_alert (kit_host_get_window (self->host), _ ("That Cannot Be Exported"), error->message);
  return FALSE;
}

static void
on_save (KitExportDialog *self)
{
  if (!prepare_document (self, FALSE, G_CALLBACK (on_save)))
    return;

  g_autofree char *name = suggest_file_name (self->race, self->choice);
  g_autofree char *folder = kit_export_folder ();
  kit_window_choose_in_folder (kit_host_get_window (self->host), _ ("Export"), folder, name, on_path_chosen,
                               self);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_print (KitExportDialog *self)
{
  if (!prepare_document (self, FALSE, G_CALLBACK (on_print)))
    return;

  kit_export_to_printer (self->host, &self->document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_everything (KitExportDialog *self)
{
  if (!prepare_document (self, TRUE, G_CALLBACK (on_everything)))
    return;

  kit_export_everything_of (self->host, &self->document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
show_folder (KitExportDialog *self)
{
  g_autofree char *folder = kit_export_folder ();
  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *text = g_strdup_printf (_ ("In a new folder in “%s”"), name);

  adw_action_row_set_subtitle (self->everything, text);
}

static void
on_folder_chosen (const char *path, gpointer self)
{
  kit_remember_export_folder (path);
  if (gtk_widget_get_visible (self))
    show_folder (self);
}

static void
on_choose_folder (KitExportDialog *self)
{
  g_autofree char *folder = kit_export_folder ();

  kit_window_choose_in_folder (kit_host_get_window (self->host), _ ("Choose the folder"), folder, NULL,
                               on_folder_chosen, self);
}

static void
on_certificate_details (KitExportDialog *self)
{
  kit_certificate_dialog_show (self->host, GTK_WINDOW (self), self->race);
}

static void
kit_export_dialog_finalize (GObject *object)
{
  KitExportDialog *self = KIT_EXPORT_DIALOG (object);

  kit_race_unref (self->race);
  g_object_unref (self->host);

  G_OBJECT_CLASS (kit_export_dialog_parent_class)->finalize (object);
}

static void
kit_export_dialog_class_init (KitExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_export_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/files/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitExportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, KitExportDialog, anonymous);
  gtk_widget_class_bind_template_child (widget_class, KitExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, KitExportDialog, everything);
  gtk_widget_class_bind_template_callback (widget_class, on_everything);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_certificate_details);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
kit_export_dialog_init (KitExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_choice_row (KitExportDialog *self, gsize index)
{
  const Choice *choice = &choices[index];
  GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (choice->title), "subtitle",
                    choice->detail != NULL ? _ (choice->detail) : "", "activatable-widget", button, NULL);

  if (index > 0)
    gtk_check_button_set_group (button, self->buttons[0]);
  self->buttons[index] = button;
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (button));
  gtk_list_box_append (self->choices, row);
}

static void
show_dialog (KitHost *host, const KitRace *race, KitDocumentKind kind)
{
  KitExportDialog *self = g_object_new (KIT_TYPE_EXPORT_DIALOG, NULL);

  self->host = g_object_ref (host);
  self->race = kit_race_ref (race);
  self->is_open_workshop = race == kit_host_get_race (host);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    add_choice_row (self, i);
  for (gsize i = G_N_ELEMENTS (choices); i-- > 0;)
    if (choices[i].kind == kind)
      gtk_check_button_set_active (self->buttons[i], TRUE);
  show_folder (self);
  kit_host_present (host, self);
  gtk_widget_grab_focus (self->save);
}

void
kit_export_dialog_show_for (KitHost *host, const KitRace *race)
{
  show_dialog (host, race, KIT_DOCUMENT_RESULTS);
}

void
kit_export_dialog_show_for_cards (KitHost *host)
{
  show_dialog (host, kit_host_get_race (host), KIT_DOCUMENT_TABLE_CARDS);
}

void
kit_export_dialog_show (KitHost *host)
{
  kit_export_dialog_show_for (host, kit_host_get_race (host));
}
