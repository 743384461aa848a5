/* towerkit-cli new: makes a workshop. */
#include "cli/race-io.h"
#include "race/name.h"
#include "race/units.h"
#include "workshop/presets.h"

static char *title_text, *preset_name, *activity_text, *laps_text, *min_lap_text, *cap_text;
static char *penalty_text, *attempts_text, *finalists_text;

static const GOptionEntry options[] = {
  KIT_TEXT_OPTION ("title", &title_text, N_ ("The class or the occasion"), N_ ("TEXT")),
  KIT_TEXT_OPTION ("preset", &preset_name, N_ ("Start from a preset that was saved in the window"),
                   N_ ("NAME")),
  KIT_TEXT_OPTION ("activity", &activity_text, N_ ("Racing Towers (the default) or a drag race"),
                   "towers|drag"),
  KIT_TEXT_OPTION ("laps", &laps_text, N_ ("Laps in a run (3; 1 in a drag race)"), "N"),
  KIT_TEXT_OPTION ("min-lap", &min_lap_text, N_ ("A sooner crossing is not counted (3 s)"), "S"),
  KIT_TEXT_OPTION ("cap", &cap_text, N_ ("The time limit for a run (120 s)"), "S"),
  KIT_TEXT_OPTION ("drop-penalty", &penalty_text, N_ ("Seconds that are added for each drop (0)"), "S"),
  KIT_TEXT_OPTION ("attempts", &attempts_text, N_ ("How many of a team’s runs count (no limit)"), "N"),
  KIT_TEXT_OPTION ("finalists", &finalists_text, N_ ("How many teams go through to a final (none)"), "N"),
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_activity (KitSettings *settings, GError **error)
{
  if (activity_text == NULL)
    return TRUE;

  if (g_str_equal (activity_text, "towers")) {
    settings->activity = KIT_ACTIVITY_TOWERS;
  } else if (g_str_equal (activity_text, "drag")) {
    settings->activity = KIT_ACTIVITY_DRAG;
  } else {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--activity is “towers” or “drag”, not “%s”."), activity_text);
    return FALSE;
  }
  settings->laps = kit_activity_usual_laps (settings->activity);
  return TRUE;
}

static gboolean
read_title (KitSettings *settings, GError **error)
{
  if (title_text == NULL || *title_text == '\0')
    return TRUE;

  g_autofree char *title = kit_name_tidy (title_text, error);
  if (title == NULL)
    return kit_prefix_option_error ("--title", error);
  kit_settings_apply (settings, &(KitSettingEntry){ .id = KIT_SETTING_TITLE, .text = title });
  return TRUE;
}

/* COUNT is left as it is if the option was not given. */
static gboolean
read_count (const char *option, const char *text, int min, int max, int *count, GError **error)
{
  gint64 number = *count;

  if (!kit_parse_count_option (option, text, min, max, &number, error))
    return FALSE;
  *count = (int) number;
  return TRUE;
}

static gboolean
read_laps (KitSettings *settings, GError **error)
{
  if (!read_count ("--laps", laps_text, 1, KIT_MAX_LAPS, &settings->laps, error))
    return FALSE;
  if (min_lap_text != NULL && !kit_parse_duration (min_lap_text, &settings->min_lap_ms, error))
    return kit_prefix_option_error ("--min-lap", error);
  if (cap_text != NULL && !kit_parse_duration (cap_text, &settings->cap_ms, error))
    return kit_prefix_option_error ("--cap", error);
  if (settings->cap_ms < KIT_MS_PER_SECOND) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("--cap must be at least 1 s."));
    return FALSE;
  }
  return TRUE;
}

static gboolean
read_own_rules (KitSettings *settings, GError **error)
{
  KitSettingEntry penalty = kit_settings_get (settings, KIT_SETTING_DROP_PENALTY_MS);

  if (penalty_text != NULL &&
      !(kit_parse_duration (penalty_text, &penalty.number, error) && kit_setting_check (&penalty, error)))
    return kit_prefix_option_error ("--drop-penalty", error);
  kit_settings_apply (settings, &penalty);
  return read_count ("--attempts", attempts_text, 0, KIT_MAX_ATTEMPTS, &settings->max_attempts, error) &&
         read_count ("--finalists", finalists_text, 0, KIT_MAX_FINALISTS, &settings->finalists, error);
}

static gboolean
make_workshop (char **operands, GError **error)
{
  g_auto (KitSettings) settings = { 0 };

  kit_settings_init (&settings);
  if (preset_name != NULL && !kit_preset_load (preset_name, &settings, error))
    return kit_prefix_option_error ("--preset", error);
  if (!read_activity (&settings, error) || !read_title (&settings, error) || !read_laps (&settings, error) ||
      !read_own_rules (&settings, error))
    return FALSE;
  return kit_workshop_create (operands[0], &settings, kit_now (), error);
}

const KitSubcommand kit_subcommand_new = {
  .name = "new",
  .operands = "FILE",
  .summary = N_ ("Make a workshop"),
  .n_operands = 1,
  .options = options,
  .run = make_workshop,
};
