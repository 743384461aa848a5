/* The manual, in a window of its own. */
#pragma once

#include <adwaita.h>

#define KIT_TYPE_MANUAL_WINDOW (kit_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (KitManualWindow, kit_manual_window, KIT, MANUAL_WINDOW, AdwWindow)

/* ADDRESS is as in a link: "leaders.md#a-run". The window lies over PARENT, in place of any that is open
 * already. */
void kit_manual_window_show (GtkWindow *parent, const char *address);
