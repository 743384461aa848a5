/* Keeps the preferences in a key file, which needs neither dconf nor a session bus. */
#include "ui/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "install/folders.h"

GSettings *
kit_settings (void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autofree char *folder = kit_folder_path (KIT_FOLDER_SCHEMAS, NULL);
    g_autofree char *path = g_build_filename (g_get_user_config_dir (), "towerkit", "settings.ini", NULL);
    GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
    GSettingsSchemaSource *own = g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
    g_autoptr (GSettingsSchema) schema =
        g_settings_schema_source_lookup (own != NULL ? own : system, KIT_APP_ID, TRUE);
    g_autoptr (GSettingsBackend) backend =
        g_keyfile_settings_backend_new (path, "/org/towerkit/Towerkit/", "Towerkit");

    if (schema == NULL)
      g_error ("Towerkit's settings schema is not in %s; run glib-compile-schemas there.", folder);
    settings = g_settings_new_full (schema, backend, NULL);
    g_clear_pointer (&own, g_settings_schema_source_unref);
  }
  return settings;
}
