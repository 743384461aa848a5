/* Copies the teams and runs of several races into one. */
#include "race/scoring/day-table.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/scoring/standings.h"

typedef struct {
  KitRace *day;
  gint64 last_id; /* The classes' own ids would clash, so everything is numbered afresh. */
} Builder;

static gboolean
check_comparable (const KitDayClass *first, const KitDayClass *other, GError **error)
{
  const KitSettings *wanted = &first->race->settings;
  const KitSettings *settings = &other->race->settings;

  if (settings->practice != wanted->practice)
    return kit_refuse (error, _ ("“%s” is practice, which never mixes with real runs."),
                       settings->practice ? other->label : first->label);
  if (settings->activity != wanted->activity || settings->laps != wanted->laps)
    return kit_refuse (error, _ ("“%1$s” has a different activity or number of laps from “%2$s”."),
                       other->label, first->label);
  if (settings->drop_penalty_ms != wanted->drop_penalty_ms)
    return kit_refuse (error, _ ("“%1$s” has a different penalty for drops from “%2$s”."), other->label,
                       first->label);
  return TRUE;
}

static char *
with_label (const char *name, const char *label)
{
  return g_strdup_printf ("%s (%s)", name, label);
}

static gboolean
belongs_in_table (const KitRun *run)
{
  gboolean has_ended = run->state == KIT_RUN_FINISHED || run->state == KIT_RUN_DID_NOT_FINISH;

  return has_ended && !run->voided && !run->warm_up && !run->left_out;
}

/* Only the result is copied, not the crossings behind it. */
static void
copy_run (Builder *builder, KitTeam *team, const KitRun *original, const char *label)
{
  KitRun *run = kit_run_new ();

  run->id = ++builder->last_id;
  run->wall_ms = original->wall_ms;
  run->team = team;
  run->round = original->round;
  run->state = original->state;
  run->height_mm = original->height_mm;
  run->time_ms = original->state == KIT_RUN_FINISHED ? original->time_ms : 0;
  g_array_append_vals (run->laps_ms, original->laps_ms->data, original->laps_ms->len);
  run->drops = original->drops;
  run->penalty_ms = original->penalty_ms;
  run->car = original->car != NULL ? with_label (original->car, label) : NULL;
  run->clean = original->clean;
  run->typed = original->typed;
  run->hand_timed = original->hand_timed;
  run->corrected = original->corrected;
  run->settled = TRUE;
  run->flags = original->flags;
  run->held = original->held;
  run->doubt = original->doubt;
  run->rescued = original->rescued;
  run->error_us = original->error_us;
  kit_race_take_run (builder->day, run);
}

static void
copy_team (Builder *builder, const KitTeam *original, const char *label)
{
  g_autofree char *name = with_label (original->name, label);
  KitTeam *team = kit_race_add_team (builder->day, ++builder->last_id, name);

  team->emblem = original->emblem;
  team->class_name = g_strdup (label);
  team->name_in_class = g_strdup (original->name);
  for (guint i = 0; i < original->members->len; i++) {
    const KitMember *member = original->members->pdata[i];

    kit_race_add_member (builder->day, team, ++builder->last_id, member->name)->absent = member->absent;
  }
  for (guint i = 0; i < original->runs->len; i++)
    if (belongs_in_table (original->runs->pdata[i]))
      copy_run (builder, team, original->runs->pdata[i], label);
}

static KitRace *
new_day_like (const KitRace *first)
{
  KitRace *day = kit_race_new ();

  kit_settings_clear (&day->settings);
  kit_settings_init_copy (&day->settings, &first->settings);
  kit_settings_apply (&day->settings,
                      &(KitSettingEntry){ .id = KIT_SETTING_TITLE, .text = _ ("The Day’s Table") });
  /* Each class has had its own limit and its own final. Here every team's best run counts. */
  day->settings.max_attempts = 0;
  day->settings.finalists = 0;
  day->settings.hide_scores = FALSE;
  day->timetable = first->timetable;
  day->created_ms = first->created_ms;
  return day;
}

static KitRace *
join_classes (const KitDayClass *classes, guint n_classes, gboolean with_names)
{
  Builder builder = { .day = new_day_like (classes[0].race) };

  for (guint i = 0; i < n_classes; i++) {
    const GPtrArray *teams = (with_names ? classes[i].race : kit_race_without_names (classes[i].race))->teams;

    for (guint j = 0; j < teams->len; j++)
      copy_team (&builder, teams->pdata[j], classes[i].label);
  }
  kit_race_rank (builder.day);
  return builder.day;
}

KitRace *
kit_day_table_new (const KitDayClass *classes, guint n_classes, GError **error)
{
  for (guint i = 1; i < n_classes; i++)
    if (!check_comparable (&classes[0], &classes[i], error))
      return NULL;

  KitRace *day = join_classes (classes, n_classes, TRUE);
  day->without_names = join_classes (classes, n_classes, FALSE);
  return day;
}
