/* Runs the flasher, and stops it if the dialog is closed. */
#include "ui/sensors/flash-dialog.h"

#include <glib/gi18n.h>

#include "platform/folders.h"
#include "sensor/flash/flash.h"
#include "sensor/protocols/list.h"
#include "ui/sensors/known-ports.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/widgets.h"

struct _KitFlashDialog {
  AdwWindow parent_instance;
  GtkLabel *state;
  GtkProgressBar *bar;
  GtkWidget *button;
  GtkWidget *start;

  KitHost *host;
  GCancellable *cancellable;
  char *port;
};

G_DEFINE_FINAL_TYPE (KitFlashDialog, kit_flash_dialog, ADW_TYPE_WINDOW)

static void
on_progress (KitFlashStage stage, double fraction, gpointer user_data)
{
  KitFlashDialog *self = user_data;

  kit_label_show (self->state, kit_flash_stage_describe (stage));
  gtk_progress_bar_set_fraction (self->bar, fraction);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KitFlashDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean flashed = kit_flash_finish (result, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  kit_label_show (self->state, flashed ? _ ("The board is now a Towerkit sensor.") : error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), flashed);
  gtk_progress_bar_set_fraction (self->bar, 1);
  gtk_button_set_label (GTK_BUTTON (self->button), _ ("_Close"));
  if (flashed)
    kit_known_ports_add (self->host, self->port, &kit_protocol_towerkit, 0);
}

static void
kit_flash_dialog_finalize (GObject *object)
{
  KitFlashDialog *self = KIT_FLASH_DIALOG (object);

  g_object_unref (self->cancellable);
  g_free (self->port);
  G_OBJECT_CLASS (kit_flash_dialog_parent_class)->finalize (object);
}

static void
kit_flash_dialog_class_init (KitFlashDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_flash_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/sensors/flash-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitFlashDialog, state);
  gtk_widget_class_bind_template_child (widget_class, KitFlashDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, KitFlashDialog, button);
  gtk_widget_class_bind_template_child (widget_class, KitFlashDialog, start);
}

static void
kit_flash_dialog_init (KitFlashDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
start_flashing (KitFlashDialog *self)
{
  g_autofree char *image = kit_folder_path (KIT_FOLDER_FIRMWARE, KIT_FIRMWARE_IMAGE);

  gtk_widget_grab_focus (self->button);
  gtk_widget_hide (self->start);
  gtk_widget_show (GTK_WIDGET (self->bar));
  on_progress (KIT_FLASH_CONNECTING, 0, self);
  kit_flash_async (self->port, image, self->cancellable, on_progress, on_done, g_object_ref (self));
}

/* It asks first, since nothing can bring back the program that the board held. */
void
kit_flash_dialog_show (KitHost *host, const char *port)
{
  KitFlashDialog *self = g_object_new (KIT_TYPE_FLASH_DIALOG, NULL);
  g_autofree char *name = g_filename_display_name (port);

  self->host = host;
  self->port = g_strdup (port);
  self->cancellable = g_cancellable_new ();
  g_signal_connect_swapped (self, "unrealize", G_CALLBACK (g_cancellable_cancel), self->cancellable);
  g_signal_connect_swapped (self->start, "clicked", G_CALLBACK (start_flashing), self);
  kit_label_printf (self->state, _ ("This replaces the program on the board at %s, and cannot be undone."),
                    name);
  kit_host_present (host, self);
}
