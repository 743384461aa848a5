/* Checks the options that describe a run, and prints the standings as text or JSON. */
#include "cli/race-io.h"

#include <stdio.h>

#include "export/race-tables.h"
#include "race/name.h"
#include "race/scoring/hold.h"
#include "race/scoring/question.h"
#include "race/units.h"

gboolean
kit_prefix_option_error (const char *option, GError **error)
{
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

gboolean
kit_parse_count_option (const char *option, const char *text, gint64 min, gint64 max, gint64 *count,
                        GError **error)
{
  if (text != NULL && !kit_parse_count (text, min, max, count, error))
    return kit_prefix_option_error (option, error);
  return TRUE;
}

/* Replaces NAME, the value of an OPTION that must be given, with its tidy form. */
static gboolean
tidy_name_option (const char *option, char **name, GError **error)
{
  if (!kit_subcommand_require (option, *name, error))
    return FALSE;

  g_autofree char *typed = *name;
  *name = kit_name_tidy (typed, error);
  if (*name == NULL)
    return kit_prefix_option_error (option, error);
  return TRUE;
}

static gboolean
check_drag_arguments (KitRunArguments *arguments, GError **error)
{
  if (arguments->height != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("A drag race takes --car in place of --height."));
    return FALSE;
  }
  return tidy_name_option ("--team", &arguments->team, error) &&
         tidy_name_option ("--car", &arguments->car, error);
}

static gboolean
check_tower_arguments (KitRunArguments *arguments, gint64 *height_mm, GError **error)
{
  if (arguments->car != NULL || arguments->clean) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Only a drag race takes --car and --clean; this workshop needs --height."));
    return FALSE;
  }
  if (!tidy_name_option ("--team", &arguments->team, error))
    return FALSE;
  if (!kit_subcommand_require ("--height", arguments->height, error))
    return FALSE;
  if (!kit_parse_height (arguments->height, KIT_CENTIMETRES, height_mm, error))
    return kit_prefix_option_error ("--height", error);
  return TRUE;
}

gboolean
kit_run_arguments_check (KitRunArguments *arguments, const KitRace *race, gint64 *height_mm, GError **error)
{
  *height_mm = 0;
  if (kit_race_is_drag (race))
    return check_drag_arguments (arguments, error);
  return check_tower_arguments (arguments, height_mm, error);
}

gboolean
kit_execute_once (const char *path, const KitCommand *command, GError **error)
{
  g_autoptr (KitWorkshop) workshop = kit_workshop_open (path, kit_now (), error);
  g_auto (KitResult) result = { 0 };

  if (workshop == NULL || !kit_workshop_execute (workshop, command, kit_now (), &result, error))
    return FALSE;
  if (result.message != NULL)
    puts (result.message);
  return TRUE;
}

/* Starts the member called NAME of the object that JSON is building, and returns JSON for its value. */
static JsonBuilder *
key (JsonBuilder *json, const char *name)
{
  return json_builder_set_member_name (json, name);
}

static void
add_int_or_null (JsonBuilder *json, gint64 value)
{
  if (value != 0)
    json_builder_add_int_value (json, value);
  else
    json_builder_add_null_value (json);
}

static void
add_string_or_null (JsonBuilder *json, const char *value)
{
  if (value != NULL)
    json_builder_add_string_value (json, value);
  else
    json_builder_add_null_value (json);
}

static void
add_score_or_null (JsonBuilder *json, const KitRun *run)
{
  if (run != NULL)
    json_builder_add_double_value (json, kit_run_score (run));
  else
    json_builder_add_null_value (json);
}

static void
add_members (JsonBuilder *json, const KitTeam *team)
{
  json_builder_begin_array (json);
  for (guint i = 0; i < team->members->len; i++) {
    const KitMember *member = team->members->pdata[i];

    json_builder_add_string_value (json, member->name);
  }
  json_builder_end_array (json);
}

/* LAPS_MS may be NULL. */
static void
add_laps (JsonBuilder *json, const GArray *laps_ms)
{
  json_builder_begin_array (json);
  for (guint i = 0; laps_ms != NULL && i < laps_ms->len; i++)
    json_builder_add_int_value (json, g_array_index (laps_ms, gint64, i));
  json_builder_end_array (json);
}

static void
add_flags (JsonBuilder *json, KitRunFlags flags)
{
  json_builder_begin_array (json);
  for (int i = 0; i < KIT_N_RUN_FLAGS; i++)
    if (flags & kit_run_flags[i].flag)
      json_builder_add_string_value (json, kit_run_flags[i].name);
  json_builder_end_array (json);
}

/* A team with no run to show gets the same members as the others, each null, zero or empty. */
static void
add_team (JsonBuilder *json, const KitRace *race, const KitTeam *team)
{
  static const KitRun no_run;
  const KitRun *shown = kit_team_get_shown_run (team);
  const KitRun *run = shown != NULL ? shown : &no_run;

  json_builder_begin_object (json);
  add_int_or_null (key (json, "rank"), team->rank);
  json_builder_add_string_value (key (json, "team"), team->name);
  add_members (key (json, "members"), team);
  add_int_or_null (key (json, "time_ms"), run->time_ms);
  add_int_or_null (key (json, "height_mm"), run->height_mm);
  add_score_or_null (key (json, "score"), run->height_mm > 0 || run->clean_ms > 0 ? run : NULL);
  if (kit_race_is_drag (race)) {
    add_string_or_null (key (json, "car"), run->car);
    add_int_or_null (key (json, "clean_ms"), run->clean_ms);
  }
  json_builder_add_int_value (key (json, "drops"), run->drops);
  if (race->settings.drop_penalty_ms > 0)
    json_builder_add_int_value (key (json, "penalty_ms"), run->penalty_ms);
  if (race->settings.finalists > 0)
    json_builder_add_boolean_value (key (json, "final"), run->in_final);
  add_laps (key (json, "laps_ms"), run->laps_ms);
  add_flags (key (json, "flags"), run->flags);
  add_int_or_null (key (json, "error_us"), run->error_us);
  json_builder_add_boolean_value (key (json, "hand_timed"), run->hand_timed);
  json_builder_add_boolean_value (key (json, "corrected"), run->corrected);
  json_builder_end_object (json);
}

static void
add_held (JsonBuilder *json, const KitRace *race)
{
  g_autoptr (GPtrArray) held = kit_race_list_held (race);

  json_builder_begin_array (json);
  for (guint i = 0; i < held->len; i++) {
    const KitRun *run = held->pdata[i];
    g_autofree char *question = kit_question_format (run);

    json_builder_begin_object (json);
    json_builder_add_int_value (key (json, "id"), run->id);
    json_builder_add_string_value (key (json, "team"), run->team->name);
    add_flags (key (json, "flags"), run->flags);
    json_builder_add_string_value (key (json, "question"), question);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

void
kit_print_question (const KitRun *run)
{
  g_autofree char *question = kit_question_format (run);

  fprintf (stderr, _ ("The run by %1$s is to be checked, and has no rank yet. %2$s\n"), run->team->name,
           question);
  fprintf (
      stderr,
      _ ("With entry %d, “accept” lets it count and “strike” takes it out. The window can also correct it.\n"),
      (int) run->id);
}

static void
print_standings_as_json (const KitRace *race)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  json_builder_begin_array (key (json, "standings"));
  for (guint i = 0; i < race->standings->len; i++)
    add_team (json, race, race->standings->pdata[i]);
  json_builder_end_array (json);
  add_held (key (json, "held"), race);
  json_builder_add_boolean_value (key (json, "practice"), race->settings.practice);
  json_builder_end_object (json);
  kit_subcommand_print_json (json);
}

static void
print_standings_as_text (const KitRace *race)
{
  g_autoptr (KitTable) table = kit_standings_table (race, KIT_TABLE_NAMES | KIT_TABLE_COMPACT);
  g_autofree char *text = kit_table_format (table);
  g_autoptr (GPtrArray) held = kit_race_list_held (race);

  fputs (text, stdout);
  fflush (stdout);
  for (guint i = 0; i < held->len; i++)
    kit_print_question (held->pdata[i]);
}

void
kit_print_standings (const KitRace *race, gboolean as_json)
{
  if (as_json)
    print_standings_as_json (race);
  else
    print_standings_as_text (race);
}
