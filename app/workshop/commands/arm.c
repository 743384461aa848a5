/* Logs an arming with everything that its timing depends on, so that later settings cannot change it. */
#include "workshop/commands/arm.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/name.h"
#include "race/scoring/running-order.h"
#include "race/units.h"
#include "workshop/commands/kind.h"
#include "workshop/commands/rounds.h"
#include "workshop/commands/teams.h"

#define COUNTDOWN_US 3000000

/* Practice runs and real ones never share a workshop. One that has no runs yet can become a practice one. */
static gboolean
match_practice (KitCommandContext *context, gboolean practice, GError **error)
{
  const KitRace *race = context->race;

  if (practice == race->settings.practice)
    return TRUE;
  if (race->settings.practice)
    return kit_refuse (error,
                       _ ("This workshop belongs to the practice track. Start a new one for real runs."));
  if (kit_kind_is_fixed (context->log))
    return kit_refuse (
        error,
        _ ("This workshop holds real runs, which never mix with practice. Start a new one for the practice track."));

  KitSettingEntry setting = { .id = KIT_SETTING_PRACTICE, .number = TRUE };
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_SETTING, .setting = setting });
  return TRUE;
}

/* The settings say that there is a beam B, or it gave the finish of the last run that was timed to its end.
 * An edge alone proves nothing, since an input with no beam on it can pick one up. */
static gboolean
has_beam_b (const KitCommandContext *context)
{
  const GPtrArray *runs = context->race->runs;

  if (context->race->settings.beam_gap_mm > 0)
    return TRUE;
  for (guint i = runs->len; i-- > 0;) {
    const KitRun *run = runs->pdata[i];

    if (run->typed || run->voided || run->state != KIT_RUN_FINISHED)
      continue;

    const KitEntry *finish = kit_log_get (context->log, kit_run_last_crossing (run)->entry_id);
    return finish->kind == KIT_ENTRY_EDGE && finish->edge.input == KIT_INPUT_B;
  }
  return FALSE;
}

gboolean
kit_check_height (gint64 height_mm, GError **error)
{
  if (height_mm < KIT_MIN_HEIGHT_MM || height_mm > KIT_MAX_HEIGHT_MM)
    return kit_refuse (error, _ ("The height must be from 1 to 500 cm."));
  return TRUE;
}

gboolean
kit_handle_measure (KitCommandContext *context, const KitHeightEntry *height, GError **error)
{
  if (!kit_check_team_exists (context->race, height->team, error))
    return FALSE;
  if (height->height_mm != 0 && !kit_check_height (height->height_mm, error))
    return FALSE;

  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_HEIGHT, .height = *height });
  return TRUE;
}

gboolean
kit_handle_keep_heights (KitCommandContext *context, GError **error)
{
  const GPtrArray *teams = context->race->teams;
  int n_kept = 0;

  for (guint i = 0; i < teams->len; i++) {
    const KitTeam *team = teams->pdata[i];
    const KitRun *last = kit_team_get_last_run (team);

    if (last == NULL || last->height_mm == 0 || kit_team_next_height_mm (team) > 0)
      continue;
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_HEIGHT,
                                            .height = { .team = team->id, .height_mm = last->height_mm } });
    n_kept++;
  }
  if (n_kept == 0)
    return kit_refuse (error, _ ("No team has an earlier height to use again."));
  context->message = g_strdup (_ ("Teams that had no height have their last one again"));
  return TRUE;
}

gboolean
kit_set_turn (KitCommandContext *context, const char *team_name, KitRunSetup *setup, GError **error)
{
  const KitTeam *team = kit_race_find_team (context->race, team_name);

  setup->round = context->race->round;
  if (team == NULL) {
    if (context->race->final_round > 0 && !setup->warm_up)
      return kit_refuse (error, _ ("%s is not in the final."), team_name);
    setup->team = kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = team_name });
    return TRUE;
  }

  setup->team = team->id;
  if (setup->warm_up)
    return TRUE;

  /* If everyone has had their turn, this run opens the next round. */
  KitTurn turn = kit_running_order_turn_of (context->race, team);
  if (!kit_turn_check (context->race, &turn, error))
    return FALSE;
  kit_begin_round_of (context, &turn);
  setup->round = turn.round;
  return TRUE;
}

gboolean
kit_handle_arm (KitCommandContext *context, const KitArmCommand *command, GError **error)
{
  const KitSettings *settings = &context->race->settings;
  g_autofree char *team_name = kit_name_tidy (command->team, error);
  g_autofree char *car = NULL;
  KitArmEntry arm = {
    .setup.warm_up = command->warm_up,
    .setup.clean = command->clean,
    .laps = settings->laps,
    .min_lap_ms = settings->min_lap_ms,
    .transponder = command->follows_transponder ? command->transponder : settings->transponder,
    .gate_listening = command->gate_listening,
    .host_us = context->now.monotonic_us,
    .computer_boot = context->now.boot,
  };

  if (team_name == NULL || !match_practice (context, command->practice, error))
    return FALSE;

  if (kit_race_is_drag (context->race)) {
    car = kit_name_tidy (command->car != NULL ? command->car : "", error);
    if (car == NULL)
      return FALSE;

    const KitTeam *owner = kit_race_find_team (context->race, car);
    arm.setup.car = car;
    arm.setup.car_owner = owner != NULL ? owner->id : 0;
    arm.finish_at_beam_b = has_beam_b (context);
  } else {
    if (!kit_check_height (command->height_mm, error))
      return FALSE;
    arm.setup.height_mm = command->height_mm;
  }
  if (!kit_set_turn (context, team_name, &arm.setup, error))
    return FALSE;

  gint64 run = kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ARM, .arm = arm });
  if (settings->countdown) {
    KitMarkEntry start = { .run = run,
                           .kind = KIT_MARK_COUNTDOWN_END,
                           .host_us = arm.host_us + COUNTDOWN_US };

    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_MARK, .mark = start });
  }
  return TRUE;
}
