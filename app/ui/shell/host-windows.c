/* Gives a window the host's actions and keys. */
#include "ui/shell/host-windows.h"

#include "ui/shell/edits.h"
#include "ui/shell/keys.h"

void
kit_host_attach_window (KitHost *host, GtkWindow *window)
{
  gtk_widget_insert_action_group (GTK_WIDGET (window), "race", kit_host_get_actions (host));
  kit_keys_attach (host, window);
}

static gboolean
on_close_request (GtkWidget *window)
{
  return kit_edits_save_all (window) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

void
kit_host_present (KitHost *host, gpointer window)
{
  /* The projector is not transient, since that would keep it on top of the leader's window. */
  if (window != kit_host_get_projector (host) && gtk_window_get_transient_for (window) == NULL)
    gtk_window_set_transient_for (window, kit_window_get_front (kit_host_get_window (host)));
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_widget_insert_action_group (window, "app", G_ACTION_GROUP (g_application_get_default ()));
  kit_host_attach_window (host, window);
  gtk_window_present (window);
}
