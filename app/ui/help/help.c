/* A dialog is known by its type's name, and a page of the main window by its id. */
#include "ui/help/help.h"

#include "ui/help/manual-window.h"

static const struct {
  const char *place, *address;
} topics[] = {
  { "race", "leaders.md#a-run" },
  { "teams", "leaders.md#teams" },
  { "results", "leaders.md#corrections" },
  { "sensors", "sensors.md" },
  { "lessons", "lessons.md" },
  { "demos", "demos.md" },
  { "flak", "flak.md" },
  { "colouring", "colouring.md" },
  { "towerlab", "tower-lab.md" },
  { "KitProjector", "projector.md" },
  { "KitSettingsDialog", "leaders.md#your-own-rules" },
  { "KitHeightsDialog", "leaders.md#measuring-first" },
  { "KitRunDialog", "leaders.md#corrections" },
  { "KitAddRunDialog", "leaders.md#corrections" },
  { "KitDayWindow", "leaders.md#several-classes" },
  { "KitExportDialog", "teachers.md" },
  { "KitCertificateDialog", "teachers.md#certificates" },
  { "KitImportDialog", "importing.md" },
  { "KitFlashDialog", "sensors.md" },
  { "KitMicrobitDialog", "hardware.md" },
};

static GtkWindow *
find_active_window (KitWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_is_active (item->data) && !KIT_IS_MANUAL_WINDOW (item->data))
      return item->data;
  return GTK_WINDOW (window);
}

void
kit_help_show (KitWindow *window)
{
  GtkWindow *active = find_active_window (window);
  const char *place = KIT_IS_WINDOW (active) ? kit_window_get_page_id (window) : G_OBJECT_TYPE_NAME (active);
  const char *address = "demos.md"; /* For a demo that has no page of its own. */

  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (g_str_equal (topics[i].place, place))
      address = topics[i].address;
  kit_manual_window_show (active, kit_window_is_for_pupils (window) ? "pupils.md" : address);
}
