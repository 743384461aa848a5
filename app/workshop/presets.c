/* The presets are groups of one key file. A group is named after its preset, escaped as in an address. */
#include "workshop/presets.h"

#include <glib/gi18n.h>

#include "platform/file.h"
#include "platform/folders.h"
#include "platform/write.h"
#include "race/error.h"
#include "race/log/fields.h"
#include "race/name.h"

#define FILE_NAME "presets.ini"
#define MAX_FILE_MB 1

static const KitSettingId saved_settings[] = {
  KIT_SETTING_ACTIVITY,     KIT_SETTING_LAPS,      KIT_SETTING_MIN_LAP_MS,
  KIT_SETTING_CAP_MS,       KIT_SETTING_COUNTDOWN, KIT_SETTING_DROP_PENALTY_MS,
  KIT_SETTING_MAX_ATTEMPTS, KIT_SETTING_FINALISTS, KIT_SETTING_PUPILS_DIVIDE,
  KIT_SETTING_RULES,        KIT_SETTING_TIMETABLE,
};

static void
prefix_with_path (GError **error)
{
  g_autofree char *path = kit_user_data_path (FILE_NAME);
  g_autofree char *shown = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", shown);
}

static GKeyFile *
read_presets (GError **error)
{
  g_autofree char *path = kit_user_data_path (FILE_NAME);
  g_autoptr (GKeyFile) presets = g_key_file_new ();

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&presets);

  g_autofree char *text = kit_file_read_text (path, MAX_FILE_MB, error);
  if (text == NULL)
    return NULL;
  if (!g_key_file_load_from_data (presets, text, strlen (text), G_KEY_FILE_KEEP_COMMENTS, error)) {
    prefix_with_path (error);
    return NULL;
  }
  return g_steal_pointer (&presets);
}

static gboolean
write_presets (GKeyFile *presets, GError **error)
{
  g_autofree char *path = kit_user_data_path (FILE_NAME);
  g_autofree char *text = g_key_file_to_data (presets, NULL, NULL);

  return kit_file_write_text (path, text, error);
}

static char *
name_of_group (const char *group)
{
  g_autofree char *name = g_uri_unescape_string (group, NULL);

  return g_utf8_make_valid (name != NULL ? name : group, -1);
}

/* Returns the group of the preset called NAME, whatever its case; or NULL. The caller frees it. */
static char *
find_group (GKeyFile *presets, const char *name)
{
  g_auto (GStrv) groups = g_key_file_get_groups (presets, NULL);

  for (char **group = groups; *group != NULL; group++) {
    g_autofree char *its_name = name_of_group (*group);

    if (kit_names_match (its_name, name))
      return g_strdup (*group);
  }
  return NULL;
}

static char *
require_group (GKeyFile *presets, const char *name, GError **error)
{
  char *group = find_group (presets, name);

  if (group == NULL)
    kit_refuse (error, _ ("There is no preset called “%s”."), name);
  return group;
}

GStrv
kit_presets_list (GError **error)
{
  g_autoptr (GKeyFile) presets = read_presets (error);

  if (presets == NULL)
    return NULL;

  GStrv names = g_key_file_get_groups (presets, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *group = *name;

    *name = name_of_group (group);
  }
  return names;
}

gboolean
kit_preset_save (const char *name, const KitSettings *settings, GError **error)
{
  g_autofree char *tidy_name = kit_name_tidy (name, error);
  g_autoptr (GKeyFile) presets = tidy_name != NULL ? read_presets (error) : NULL;

  if (presets == NULL)
    return FALSE;

  g_autofree char *group = find_group (presets, tidy_name);
  if (group == NULL)
    group = g_uri_escape_string (tidy_name, " ", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (saved_settings); i++) {
    KitSettingEntry setting = kit_settings_get (settings, saved_settings[i]);

    if (setting.text != NULL)
      g_key_file_set_string (presets, group, kit_setting_name (setting.id), setting.text);
    else
      g_key_file_set_int64 (presets, group, kit_setting_name (setting.id), setting.number);
  }
  return write_presets (presets, error);
}

/* SETTING holds the default, which stands if the preset lacks it. */
static gboolean
load_setting (GKeyFile *presets, const char *group, KitSettingEntry setting, KitSettings *settings,
              GError **error)
{
  const char *key = kit_setting_name (setting.id);
  g_autofree char *text = NULL;

  if (g_key_file_has_key (presets, group, key, NULL)) {
    text = g_key_file_get_string (presets, group, key, NULL);
    if (text == NULL)
      return kit_refuse (error, _ ("“%s” cannot be set to that."), key);
    if (setting.text != NULL)
      setting.text = g_strchomp (text);
    else if (!g_ascii_string_to_signed (g_strchomp (text), 10, 0, G_MAXINT32, &setting.number, NULL))
      return kit_refuse (error, _ ("“%1$s” must be a whole number and nothing else, but it is “%2$s”."), key,
                         text);
  }
  if (!kit_setting_check (&setting, error))
    return FALSE;
  kit_settings_apply (settings, &setting);
  return TRUE;
}

/* A key that is misspelt would otherwise leave its setting at the default, with no word of it. */
static gboolean
check_keys (GKeyFile *presets, const char *group, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (presets, group, NULL, NULL);
  const char *known[G_N_ELEMENTS (saved_settings) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (saved_settings); i++)
    known[i] = kit_setting_name (saved_settings[i]);
  for (char **key = keys; *key != NULL; key++) {
    if (!g_strv_contains (known, *key)) {
      g_autofree char *list = g_strjoinv (", ", (char **) known);

      return kit_refuse (error, _ ("“%1$s” is not one of a preset’s settings. They are: %2$s."), *key, list);
    }
  }
  return TRUE;
}

static gboolean
load_group (GKeyFile *presets, const char *group, KitSettings *settings, GError **error)
{
  g_auto (KitSettings) defaults = { 0 };

  kit_settings_init (&defaults);
  if (!check_keys (presets, group, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (saved_settings); i++)
    if (!load_setting (presets, group, kit_settings_get (&defaults, saved_settings[i]), settings, error))
      return FALSE;
  return TRUE;
}

gboolean
kit_preset_load (const char *name, KitSettings *settings, GError **error)
{
  g_autoptr (GKeyFile) presets = read_presets (error);
  g_autofree char *group = presets != NULL ? require_group (presets, name, error) : NULL;

  if (group == NULL)
    return FALSE;
  if (!load_group (presets, group, settings, error)) {
    g_prefix_error (error, "[%s] ", group);
    prefix_with_path (error);
    return FALSE;
  }
  return TRUE;
}

gboolean
kit_preset_remove (const char *name, GError **error)
{
  g_autoptr (GKeyFile) presets = read_presets (error);
  g_autofree char *group = presets != NULL ? require_group (presets, name, error) : NULL;

  return group != NULL && g_key_file_remove_group (presets, group, error) && write_presets (presets, error);
}
