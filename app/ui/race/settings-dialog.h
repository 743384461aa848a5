/* The workshop's rules and timetable, and the leader's sounds. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_SETTINGS_DIALOG (kit_settings_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KitSettingsDialog, kit_settings_dialog, KIT, SETTINGS_DIALOG, AdwPreferencesWindow)

void kit_settings_dialog_show (KitHost *host);

/* A KitSaveEditFunc for a field that holds the workshop's title. */
gboolean kit_save_title (gpointer host, GtkEditable *field, GError **error);
