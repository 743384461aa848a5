/* Every field is bound to the preferences, so whatever is typed is kept at once. */
#include "ui/files/certificate-dialog.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/export.h"
#include "export/logo.h"
#include "platform/write.h"
#include "race/scoring/standings.h"
#include "ui/files/export-job.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/preferences.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitCertificateDialog {
  AdwWindow parent_instance;
  GtkEditable *school, *leader, *wording, *welsh_wording;
  GtkDropDown *language;
  GtkWidget *remove_logo, *preview;
  GtkLabel *problem;

  KitHost *host;
  KitRace *sample;
};

G_DEFINE_FINAL_TYPE (KitCertificateDialog, kit_certificate_dialog, ADW_TYPE_WINDOW)

static KitRace *
make_sample (const KitRace *race)
{
  KitRace *sample = kit_race_new ();
  g_autofree char *team = g_strdup_printf (_ ("Team %d"), 1);

  kit_settings_clear (&sample->settings);
  kit_settings_init_copy (&sample->settings, &race->settings);
  sample->created_ms = race->created_ms;
  kit_race_add_member (sample, kit_race_add_team (sample, 1, team), 2, _ ("Pupil’s name"));
  kit_race_rank (sample);
  return sample;
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KitCertificateDialog *self = user_data;
  g_auto (KitCertificateStyle) style = kit_certificate_style_load ();
  g_autoptr (GPtrArray) pages = kit_document_lay_out (
      &(KitDocument){ .race = self->sample, .kind = KIT_DOCUMENT_PUPIL_CERTIFICATES, .certificates = style });
  double scale = MIN (width / KIT_A4_WIDTH, height / KIT_A4_HEIGHT);
  const KitPalette *paper = kit_palette (FALSE, FALSE);

  cairo_scale (cr, scale, scale);
  kit_draw_panel (cr, paper, kit_rect_inset ((KitRect){ .width = KIT_A4_WIDTH, .height = KIT_A4_HEIGHT }, 1),
                  0);
  cairo_set_source_surface (cr, pages->pdata[0], 0, 0);
  cairo_paint (cr);
}

static void
refresh (KitCertificateDialog *self)
{
  g_autofree char *logo_path = kit_logo_path ();

  gtk_widget_set_visible (self->remove_logo, g_file_test (logo_path, G_FILE_TEST_EXISTS));
  gtk_widget_queue_draw (self->preview);
}

/* Towerkit keeps a copy, since the picture may be on a memory stick. */
static void
on_logo_chosen (const char *path, gpointer user_data)
{
  KitCertificateDialog *self = user_data;
  g_autofree char *logo_path = kit_logo_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = kit_logo_read_as_png (path, &error);

  if (png != NULL)
    kit_file_write (logo_path, png, &error);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  kit_label_show (self->problem, error != NULL ? error->message : NULL);
  refresh (self);
}

static void
on_choose_logo (KitCertificateDialog *self)
{
  kit_window_choose_file (kit_host_get_window (self->host), _ ("Choose a Logo"), NULL, "*.png;*.jpg;*.jpeg",
                          on_logo_chosen, self);
}

static void
on_remove_logo (KitCertificateDialog *self)
{
  g_autofree char *logo_path = kit_logo_path ();

  g_unlink (logo_path);
  refresh (self);
}

static void
on_language_selected (KitCertificateDialog *self)
{
  g_settings_set_int (kit_preferences (), "certificate-language",
                      (int) gtk_drop_down_get_selected (self->language));
}

static void
kit_certificate_dialog_finalize (GObject *object)
{
  kit_race_unref (KIT_CERTIFICATE_DIALOG (object)->sample);
  G_OBJECT_CLASS (kit_certificate_dialog_parent_class)->finalize (object);
}

static void
kit_certificate_dialog_class_init (KitCertificateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_certificate_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/files/certificate-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, school);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, leader);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, wording);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, welsh_wording);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, language);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, remove_logo);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KitCertificateDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_logo);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_logo);
  gtk_widget_class_bind_template_callback (widget_class, on_language_selected);
}

static void
kit_certificate_dialog_init (KitCertificateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_certificate_dialog_show (KitHost *host, GtkWindow *parent, const KitRace *race)
{
  KitCertificateDialog *self = g_object_new (KIT_TYPE_CERTIFICATE_DIALOG, "transient-for", parent, NULL);
  GSettings *preferences = kit_preferences ();
  const char *languages[] = {
    [KIT_PAPER_AS_RUNNING] = _ ("The same as Towerkit"),
    [KIT_PAPER_ENGLISH] = "English",
    [KIT_PAPER_WELSH] = "Cymraeg",
    [KIT_PAPER_BOTH] = "Cymraeg · English",
    NULL,
  };

  self->host = host;
  self->sample = make_sample (race);
  g_settings_bind (preferences, "school", self->school, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (preferences, "leader", self->leader, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (preferences, "wording", self->wording, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (preferences, "welsh-wording", self->welsh_wording, "text", G_SETTINGS_BIND_DEFAULT);
  kit_drop_down_set_quietly (self->language, self, languages,
                             g_settings_get_int (preferences, "certificate-language"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  kit_watch_while_shown (preferences, "changed", G_CALLBACK (refresh), self);
  kit_host_present (host, self);
}
