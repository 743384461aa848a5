/* Starts, names and lists workshops, and reads the day's table. */
#include "workshop/files.h"

#include <glib/gi18n.h>

#include <glib/gstdio.h>

#include "platform/folders.h"
#include "race/name.h"
#include "race/scoring/day-table.h"
#include "race/scoring/from-log.h"
#include "race/units.h"

#define DATE_FORMAT "%Y-%m-%d"

/* How the names that Towerkit gives end: a date, perhaps a time, and perhaps a number. */
#define OWN_NAME_PATTERN " \\d{4}-\\d\\d-\\d\\d( \\d\\d\\.\\d\\d)?( \\(\\d+\\))?\\" KIT_WORKSHOP_SUFFIX "$"

static char *
format_moment (gint64 wall_ms, const char *format)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (wall_ms / KIT_MS_PER_SECOND);

  return date != NULL ? g_date_time_format (date, format) : g_strdup ("");
}

/* "KIND STAMP.towerkit", with "(2)" added if that is taken by any file but OWN_PATH, which may be NULL. */
static char *
find_free_path (const char *folder, const char *kind, const char *stamp, const char *own_path)
{

  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 ? g_strdup_printf (" (%d)", copy) : g_strdup ("");
    g_autofree char *name = g_strconcat (kind, " ", stamp, number, KIT_WORKSHOP_SUFFIX, NULL);
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_strcmp0 (path, own_path) == 0 || !g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

char *
kit_workshop_choose_path (const char *path, const KitRace *race)
{
  if (path == NULL || *race->settings.title == '\0')
    return NULL;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *documents = kit_documents_path (NULL);
  g_autofree char *own_folder = g_canonicalize_filename (documents, NULL);
  if (!g_str_equal (folder, own_folder) || !g_regex_match_simple (OWN_NAME_PATTERN, path, G_REGEX_RAW, 0))
    return NULL;

  g_autofree char *name = kit_name_for_file (race->settings.title);
  g_autofree char *date = format_moment (race->created_ms, DATE_FORMAT);
  g_autofree char *chosen = find_free_path (folder, name, date, path);
  return g_str_equal (chosen, path) ? NULL : g_steal_pointer (&chosen);
}

static gint64
changed_ms (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? (gint64) status.st_mtime * KIT_MS_PER_SECOND : 0;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const char *left = *(char *const *) a, *right = *(char *const *) b;
  int by_time = kit_compare_numbers (changed_ms (right), changed_ms (left));

  return by_time != 0 ? by_time : strcmp (left, right);
}

GStrv
kit_workshops_list (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, KIT_WORKSHOP_SUFFIX) && *name != '.')
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_newest_first);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
is_todays (const char *path, KitNow now)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *today = format_moment (now.wall_ms, DATE_FORMAT);
  g_autofree char *changed = format_moment (changed_ms (path), DATE_FORMAT);

  /* Correcting last week's class does not make it one of today's. */
  if (g_regex_match_simple (OWN_NAME_PATTERN, name, G_REGEX_RAW, 0))
    return strstr (name, today) != NULL;
  return g_str_equal (changed, today);
}

GStrv
kit_workshops_list_todays (const char *path, KitNow now)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) neighbours = kit_workshops_list (folder);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_add (paths, path);
  for (char **neighbour = neighbours; *neighbour != NULL; neighbour++)
    if (!g_str_equal (*neighbour, path) && is_todays (*neighbour, now))
      g_strv_builder_add (paths, *neighbour);
  return g_strv_builder_end (paths);
}

static void
init_settings_for_next_class (KitSettings *settings, const KitRace *previous)
{
  kit_settings_init_copy (settings, &previous->settings);
  kit_settings_apply (settings, &(KitSettingEntry){ .id = KIT_SETTING_TITLE, .text = "" });
  settings->hide_scores = FALSE;
}

/* The teams are not carried over, so a node on a team's car bears on no run until it is given a new team. */
static void
copy_assignments (KitLog *log, const KitRace *previous)
{
  for (guint i = 0; i < previous->assignments->len; i++) {
    KitAssignment assignment = g_array_index (previous->assignments, KitAssignment, i);

    assignment.team = 0;
    kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_ASSIGNMENT, .assignment = assignment });
  }
}

KitWorkshop *
kit_workshop_start (const char *folder, const KitRace *previous, gboolean practice, KitNow now,
                    GError **error)
{
  g_autofree char *stamp = format_moment (now.wall_ms, DATE_FORMAT " %H.%M");
  g_autofree char *path = find_free_path (folder, practice ? _ ("Practice") : _ ("Workshop"), stamp, NULL);
  g_auto (KitSettings) settings = { 0 };

  if (previous != NULL)
    init_settings_for_next_class (&settings, previous);
  else
    kit_settings_init (&settings);
  settings.practice = practice;

  g_mkdir_with_parents (folder, KIT_WORKSHOP_FOLDER_MODE);
  if (!kit_workshop_create (path, &settings, now, error))
    return NULL;

  g_autoptr (KitWorkshop) workshop = kit_workshop_open (path, now, error);
  if (workshop == NULL)
    return NULL;
  kit_workshop_set_provisional (workshop);
  if (previous != NULL)
    copy_assignments (kit_workshop_get_log (workshop), previous);
  if (!kit_workshop_commit (workshop, KIT_COMMIT_NOT_UNDOABLE, now, error))
    return NULL;
  return g_steal_pointer (&workshop);
}

char *
kit_workshop_path_format (const char *path)
{
  char *name = g_filename_display_basename (path);

  if (g_str_has_suffix (name, KIT_WORKSHOP_SUFFIX))
    name[strlen (name) - strlen (KIT_WORKSHOP_SUFFIX)] = '\0';
  return name;
}

/* A class is known by its workshop's title, or else by its file's name. */
static char *
name_class (const KitRace *race, const char *path)
{
  return *race->settings.title != '\0' ? g_strdup (race->settings.title) : kit_workshop_path_format (path);
}

static void
day_class_clear (KitDayClass *class)
{
  kit_race_unref ((KitRace *) class->race);
  g_free ((char *) class->label);
}

/* Whether PART is a copy of WHOLE, or of WHOLE as it once was. Names are not compared, since they may have
 * been erased from one. */
static gboolean
is_start_of (const KitLog *part, const KitLog *whole)
{
  if (kit_log_length (part) > kit_log_length (whole))
    return FALSE;
  for (gint64 id = 1; id <= kit_log_length (part); id++) {
    const KitEntry *a = kit_log_get (part, id), *b = kit_log_get (whole, id);

    if (a->kind != b->kind || a->wall_ms != b->wall_ms)
      return FALSE;
  }
  return TRUE;
}

/* Of several copies, the longest counts; and of those that are as long, the first. */
static gboolean
is_repeated (const GPtrArray *logs, guint index)
{
  const KitLog *log = logs->pdata[index];

  for (guint i = 0; i < logs->len; i++) {
    const KitLog *other = logs->pdata[i];
    gboolean is_preferred = i < index || kit_log_length (other) > kit_log_length (log);

    if (is_preferred && is_start_of (log, other))
      return TRUE;
  }
  return FALSE;
}

static GPtrArray *
read_logs (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) logs = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_log_free);

  for (guint i = 0; paths[i] != NULL; i++) {
    KitLog *log = kit_workshop_read_log (paths[i], error);

    if (log == NULL)
      return NULL;
    g_ptr_array_add (logs, log);
  }
  return g_steal_pointer (&logs);
}

KitRace *
kit_workshop_read_day (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) logs = read_logs (paths, error);
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (KitDayClass));
  g_autoptr (GHashTable) used_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (logs == NULL)
    return NULL;
  g_array_set_clear_func (classes, (GDestroyNotify) day_class_clear);
  for (guint i = 0; i < logs->len; i++) {
    if (is_repeated (logs, i))
      continue;

    /* Two classes with one name must be told apart, or each one's "Team 1" would be the same team. */
    KitRace *race = kit_race_from_log (logs->pdata[i]);
    g_autofree char *name = name_class (race, paths[i]);
    gboolean is_new_name = g_hash_table_add (used_names, kit_name_key (name));
    KitDayClass class = {
      .race = race,
      .label = is_new_name ? g_strdup (name) : g_strdup_printf ("%s #%u", name, i + 1),
    };
    g_array_append_val (classes, class);
  }
  return kit_day_table_new ((const KitDayClass *) classes->data, classes->len, error);
}
