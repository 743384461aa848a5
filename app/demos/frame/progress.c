/* The progress file: a group for each demo, with the best score of each level won, and its stars as
 * LEVEL.stars. */
#include "demos/frame/progress.h"

#include "demos/frame/rounds.h"

#define VERSION 1
#define STARS_SUFFIX ".stars"

struct KitProgress {
  char *path;
  GKeyFile *wins;
  GKeyFile *forgotten; /* The wins that the last reset removed, kept so that it can be undone. */
  gboolean unsaved;    /* The last save failed, so WINS holds more than the file does. */
};

KitProgress *
kit_progress_open (const char *path)
{
  KitProgress *progress = g_new (KitProgress, 1);

  *progress =
      (KitProgress){ .path = g_strdup (path), .wins = g_key_file_new (), .forgotten = g_key_file_new () };
  g_key_file_load_from_file (progress->wins, path, G_KEY_FILE_NONE, NULL);
  return progress;
}

void
kit_progress_free (KitProgress *progress)
{
  g_key_file_unref (progress->wins);
  g_key_file_unref (progress->forgotten);
  g_free (progress->path);
  g_free (progress);
}

/* Reads the file again before a change, so that wins that another window has saved are not overwritten. */
static void
reload (KitProgress *progress)
{
  g_autoptr (GKeyFile) fresh = g_key_file_new ();

  if (!progress->unsaved && g_key_file_load_from_file (fresh, progress->path, G_KEY_FILE_NONE, NULL)) {
    g_key_file_unref (progress->wins);
    progress->wins = g_steal_pointer (&fresh);
  }
}

static gboolean
save (KitProgress *progress, GError **error)
{
  if (!g_key_file_has_key (progress->wins, "Towerkit", "version", NULL))
    g_key_file_set_integer (progress->wins, "Towerkit", "version", VERSION);
  progress->unsaved = !g_key_file_save_to_file (progress->wins, progress->path, error);
  return !progress->unsaved;
}

gboolean
kit_progress_is_won (KitProgress *progress, const KitDemo *demo, const KitLevel *level, double *best)
{
  if (best != NULL)
    *best = g_key_file_get_double (progress->wins, demo->id, level->id, NULL);
  return g_key_file_has_key (progress->wins, demo->id, level->id, NULL);
}

static int
read_stars (GKeyFile *file, const KitDemo *demo, const KitLevel *level)
{
  g_autofree char *key = g_strconcat (level->id, STARS_SUFFIX, NULL);

  if (!g_key_file_has_key (file, demo->id, level->id, NULL))
    return 0;

  int stars = g_key_file_get_integer (file, demo->id, key, NULL);
  return CLAMP (stars, 1, KIT_MAX_STARS);
}

int
kit_progress_stars (KitProgress *progress, const KitDemo *demo, const KitLevel *level)
{
  return read_stars (progress->wins, demo, level);
}

int
kit_progress_count (KitProgress *progress, const KitDemo *demo, int *total)
{
  int won = 0;

  *total = 0;
  for (int i = 0; i < demo->n_levels; i++) {
    if (!kit_level_can_be_finished (&demo->levels[i]))
      continue;
    won += kit_progress_is_won (progress, demo, &demo->levels[i], NULL);
    ++*total;
  }
  return won;
}

const KitLevel *
kit_progress_next (KitProgress *progress, const KitDemo *demo)
{
  for (int i = 0; i < demo->n_levels; i++)
    if (!kit_level_can_be_finished (&demo->levels[i]) ||
        !kit_progress_is_won (progress, demo, &demo->levels[i], NULL))
      return &demo->levels[i];
  return &demo->levels[demo->n_levels - 1];
}

static void
keep_best (GKeyFile *file, const KitDemo *demo, const KitLevel *level, double score, int stars)
{
  g_autofree char *stars_key = g_strconcat (level->id, STARS_SUFFIX, NULL);
  int stars_before = read_stars (file, demo, level);
  double best = g_key_file_get_double (file, demo->id, level->id, NULL);
  gboolean is_better = level->lower_is_better ? score < best : score > best;

  if (stars_before == 0 || is_better)
    g_key_file_set_double (file, demo->id, level->id, score);
  g_key_file_set_integer (file, demo->id, stars_key, MAX (stars, stars_before));
}

static void
copy_wins (GKeyFile *from, GKeyFile *to, const KitDemo *demo)
{
  for (const KitLevel *level = demo->levels; level < demo->levels + demo->n_levels; level++) {
    int stars = read_stars (from, demo, level);

    if (stars > 0)
      keep_best (to, demo, level, g_key_file_get_double (from, demo->id, level->id, NULL), stars);
  }
}

gboolean
kit_progress_record_win (KitProgress *progress, const KitDemo *demo, const KitLevel *level, double score,
                         int stars, GError **error)
{
  reload (progress);
  keep_best (progress->wins, demo, level, score, stars);
  return save (progress, error);
}

gboolean
kit_progress_reset (KitProgress *progress, const KitDemo *demo, GError **error)
{
  reload (progress);
  g_key_file_remove_group (progress->forgotten, demo->id, NULL);
  copy_wins (progress->wins, progress->forgotten, demo);
  g_key_file_remove_group (progress->wins, demo->id, NULL);
  return save (progress, error);
}

gboolean
kit_progress_undo_reset (KitProgress *progress, const KitDemo *demo, GError **error)
{
  reload (progress);
  copy_wins (progress->forgotten, progress->wins, demo);
  return save (progress, error);
}
