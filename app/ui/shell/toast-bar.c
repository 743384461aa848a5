/* It stands in for AdwToast, which in libadwaita 1.2 uses freed memory if it is dismissed as it slides in,
 * and which cuts a long message short. */
#include "ui/shell/toast-bar.h"

/* A long message stays up until it can have been read. */
#define MIN_SHOWN_S 6
#define LETTERS_READ_PER_SECOND 15

struct _KitToastBar {
  AdwBin parent_instance;
  GtkLabel *label;
  GtkWidget *button;

  GtkEventControllerMotion *pointer;

  guint timer;
  GCallback undo;
  GObject *undo_object; /* What to pass to undo. It is a weak pointer. */
};

G_DEFINE_FINAL_TYPE (KitToastBar, kit_toast_bar, ADW_TYPE_BIN)

static void
dismiss (KitToastBar *self)
{
  gtk_widget_hide (GTK_WIDGET (self));
}

/* It must not vanish from under the pointer, since a click for Undo would then land on what is behind it. */
static gboolean
on_timer (gpointer user_data)
{
  KitToastBar *self = user_data;

  if (gtk_event_controller_motion_contains_pointer (self->pointer))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  dismiss (self);
  return G_SOURCE_REMOVE;
}

static void
stop_timer (KitToastBar *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
kit_toast_bar_show (KitToastBar *self, const char *text)
{
  stop_timer (self);
  self->timer =
      g_timeout_add_seconds (MAX (MIN_SHOWN_S, strlen (text) / LETTERS_READ_PER_SECOND), on_timer, self);
  gtk_label_set_text (self->label, text);
  gtk_widget_hide (self->button);
  gtk_widget_show (GTK_WIDGET (self));
}

void
kit_toast_bar_offer_undo (KitToastBar *self, GCallback undo, gpointer object)
{
  self->undo = undo;
  g_set_weak_pointer (&self->undo_object, object);
  gtk_widget_show (self->button);
}

static void
on_undo (KitToastBar *self)
{
  dismiss (self);
  if (self->undo_object != NULL)
    ((void (*) (gpointer)) self->undo) (self->undo_object);
}

static void
on_destroy (KitToastBar *self)
{
  stop_timer (self);
  g_clear_weak_pointer (&self->undo_object);
}

static void
kit_toast_bar_class_init (KitToastBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/shell/toast-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KitToastBar, label);
  gtk_widget_class_bind_template_child (widget_class, KitToastBar, button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
kit_toast_bar_init (KitToastBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pointer = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->pointer));
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_undo), self);
  g_signal_connect (self, "destroy", G_CALLBACK (on_destroy), NULL);
}
