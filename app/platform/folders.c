/* Finds the shipped data relative to the running program. */
#include "platform/folders.h"

#include "platform/program.h"

static const struct {
  const char *key;
  const char *under_prefix;
} folders[] = {
  [KIT_FOLDER_SOUNDS] = { "sounds", "share/towerkit/sounds" },
  [KIT_FOLDER_LESSONS] = { "lessons", "share/towerkit/lessons" },
  [KIT_FOLDER_MANUAL] = { "manual", "share/towerkit/manual" },
  [KIT_FOLDER_FIRMWARE] = { "firmware", "share/towerkit/firmware" },
  [KIT_FOLDER_MICROBIT] = { "microbit", "share/towerkit/firmware/microbit" },
  [KIT_FOLDER_LOCALE] = { "locale", "share/locale" },
  [KIT_FOLDER_SCHEMAS] = { "schemas", "share/glib-2.0/schemas" },
  [KIT_FOLDER_SPARE_SCHEMAS] = { "schemas", "share/towerkit/schemas" },
  [KIT_FOLDER_MODULES] = { "modules", KIT_LIBDIR "/towerkit" },
};

char *
kit_folder_path (KitFolder folder, const char *file)
{
  g_autofree char *here = kit_program_folder ();
  g_autofree char *beside = g_build_filename (here, "towerkit-uninstalled.ini", NULL);
  /* The tests run from other folders of the build, and name the file instead. */
  const char *named = g_getenv ("TOWERKIT_FOLDERS");
  g_autoptr (GKeyFile) uninstalled = g_key_file_new ();
  g_autofree char *path = NULL;

  if (g_key_file_load_from_file (uninstalled, named != NULL ? named : beside, G_KEY_FILE_NONE, NULL))
    path = g_key_file_get_value (uninstalled, "Folders", folders[folder].key, NULL);
  if (path == NULL) {
    g_autofree char *prefix = g_canonicalize_filename ("..", here);
    path = g_canonicalize_filename (folders[folder].under_prefix, prefix);
  }
  return g_build_filename (path, file, NULL);
}

char *
kit_user_data_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "towerkit", NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, name, NULL);
}

char *
kit_documents_path (const char *name)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);

  return g_build_filename (documents != NULL ? documents : g_get_home_dir (), "Towerkit", name, NULL);
}
