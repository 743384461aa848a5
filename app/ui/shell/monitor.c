/* Finds the projector among the monitors. */
#include "ui/shell/monitor.h"

/* A projector that mirrors the laptop may be listed as a second monitor in the same place. */
static gboolean
are_apart (GdkMonitor *a, GdkMonitor *b)
{
  GdkRectangle area_a, area_b;

  if (a == NULL)
    return TRUE;
  gdk_monitor_get_geometry (a, &area_a);
  gdk_monitor_get_geometry (b, &area_b);
  return !gdk_rectangle_intersect (&area_a, &area_b, NULL);
}

gboolean
kit_fill_other_monitor (GtkWindow *window, GtkWindow *leaders_window)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (leaders_window));
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (leaders_window));
  GdkMonitor *own = gdk_display_get_monitor_at_surface (display, surface);
  GdkMonitor *chosen = own;
  GdkRectangle geometry;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

    if (are_apart (own, monitor))
      chosen = monitor;
  }
  if (chosen == NULL) {
    gtk_window_fullscreen (window);
    return FALSE;
  }
  gdk_monitor_get_geometry (chosen, &geometry);
  gtk_window_set_default_size (window, geometry.width, geometry.height);
  gtk_window_fullscreen_on_monitor (window, chosen);
  return chosen != own;
}
