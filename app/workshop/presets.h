/* Presets: a leader's rules and timetable, saved under a name in the user's data folder. Each call may block.
 * A file that cannot be read gives an error that says where it is, and is never written over. */
#pragma once

#include "race/log/settings.h"

/* The names, in the order in which they were first saved. The caller frees them. */
GStrv kit_presets_list (GError **error);

/* Saves the rules and the timetable of SETTINGS, in place of any preset of that NAME. */
gboolean kit_preset_save (const char *name, const KitSettings *settings, GError **error);

/* Sets them in SETTINGS, and leaves its title and its sensors' settings alone. */
gboolean kit_preset_load (const char *name, KitSettings *settings, GError **error);

gboolean kit_preset_remove (const char *name, GError **error);
