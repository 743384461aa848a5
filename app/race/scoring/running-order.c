/* Works out whose turn it is from the runs and skips so far. */
#include "race/scoring/running-order.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/scoring/standings.h"
#include "race/units.h"

enum {
  USUAL_TURN_MS = 2 * KIT_MS_PER_MINUTE,
  MAX_TURN_MS = 10 * KIT_MS_PER_MINUTE, /* A longer gap between armings is a break, not the pace. */
  TURNS_FOR_PACE = 5,
  SKIPS_TO_SIT_OUT = 2,
};

static gboolean
has_had_turn (const KitTeam *team, int round, gboolean clean)
{
  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    if (run->round == round && run->clean == clean && kit_run_uses_a_turn (run))
      return TRUE;
  }
  return FALSE;
}

/* The team whose car the team at INDEX sabotages. It is one further along the list in each round, and is
 * never the team itself unless there is no other. */
static const KitTeam *
choose_owner (const KitRace *race, guint index, int round)
{
  const KitTeam *saboteurs = race->teams->pdata[index];
  guint n_teams = race->teams->len;

  /* A team that joins late shifts the list, but a pair that has begun its round stays a pair. */
  for (guint i = saboteurs->runs->len; i-- > 0;) {
    const KitRun *run = saboteurs->runs->pdata[i];
    const KitTeam *owner = kit_race_get_team (race, run->driven_team);

    if (run->round == round && !run->voided && owner != NULL)
      return owner;
  }
  if (n_teams == 1)
    return saboteurs;

  guint places_along = 1 + (round - 1) % (n_teams - 1);
  return race->teams->pdata[(index + places_along) % n_teams];
}

/* The first turn that the team at INDEX has still to take in ROUND. */
static KitTurn
turn_in_round (const KitRace *race, guint index, int round)
{
  KitTurn turn = { .team = race->teams->pdata[index], .round = round };

  if (kit_race_is_drag (race)) {
    turn.owner = choose_owner (race, index, round);
    turn.clean = !has_had_turn (turn.team, round, TRUE);
  }
  return turn;
}

/* Every car is driven clean before any is sabotaged. */
static int
compare_clean_first (gconstpointer a, gconstpointer b)
{
  const KitTurn *left = a;
  const KitTurn *right = b;

  return kit_compare_numbers (right->clean, left->clean);
}

static int
compare_clean_first_and_skipped_last (gconstpointer a, gconstpointer b)
{
  const KitTurn *left = a;
  const KitTurn *right = b;

  if (left->clean != right->clean)
    return compare_clean_first (left, right);
  return kit_compare_numbers (left->team->last_skip, right->team->last_skip);
}

static gboolean
has_attempts_left (const KitRace *race, const KitTeam *team)
{
  return race->settings.max_attempts == 0 || kit_team_count_attempts (team) < race->settings.max_attempts;
}

static int
count_planned_rounds (const KitRace *race)
{
  if (race->settings.max_attempts > 0)
    return race->settings.max_attempts;
  return MAX (1, kit_timetable_count_rounds (&race->timetable));
}

static void
add_turns (GArray *turns, const KitRace *race, const GPtrArray *teams, int round, gboolean in_final)
{
  /* Skips are counted only in the present round. */
  gboolean skips_apply = round == race->round;

  for (guint i = 0; i < teams->len; i++) {
    const KitTeam *team = teams->pdata[i];
    KitTurn turn = turn_in_round (race, team->index, round);

    turn.in_final = in_final;
    turn.is_extra = !in_final && round > MAX (race->round, count_planned_rounds (race));
    if ((skips_apply && team->skips >= SKIPS_TO_SIT_OUT) || (!in_final && !has_attempts_left (race, team)))
      continue;
    if (turn.clean)
      g_array_append_val (turns, turn);
    turn.clean = FALSE;
    if (!has_had_turn (team, round, FALSE))
      g_array_append_val (turns, turn);
  }
  g_array_sort (turns, skips_apply ? compare_clean_first_and_skipped_last : compare_clean_first);
}

/* Imported results may have filled rounds that the log never began. */
static int
find_last_round (const KitRace *race)
{
  int round = race->round;

  for (guint i = 0; i < race->runs->len; i++)
    round = MAX (round, ((const KitRun *) race->runs->pdata[i])->round);
  return round;
}

int
kit_running_order_final_round (const KitRace *race)
{
  return race->final_round > 0 ? race->final_round : find_last_round (race) + 1;
}

static gboolean
has_anyone_attempts_left (const KitRace *race)
{
  for (guint i = 0; i < race->teams->len; i++)
    if (has_attempts_left (race, race->teams->pdata[i]))
      return TRUE;
  return FALSE;
}

GArray *
kit_running_order_turns (const KitRace *race)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (KitTurn));
  g_autoptr (GPtrArray) finalists = kit_race_list_finalists (race);
  gboolean has_heats = race->final_round == 0 && has_anyone_attempts_left (race);

  for (int round = race->round; has_heats && turns->len == 0; round++)
    add_turns (turns, race, race->teams, round, FALSE);

  if (finalists->len > 0 && (turns->len == 0 || g_array_index (turns, KitTurn, 0).is_extra)) {
    g_array_set_size (turns, 0);
    add_turns (turns, race, finalists, kit_running_order_final_round (race), TRUE);
  }
  return turns;
}

KitTurn
kit_running_order_next (const KitRace *race)
{
  g_autoptr (GArray) turns = kit_running_order_turns (race);

  return turns->len > 0 ? g_array_index (turns, KitTurn, 0) : (KitTurn){ .team = NULL };
}

gboolean
kit_running_order_is_over (const KitRace *race)
{
  KitTurn next = kit_running_order_next (race);

  return race->teams->len > 0 && !kit_run_is_open (race->latest) && (next.team == NULL || next.is_extra);
}

KitTurn
kit_running_order_turn_of (const KitRace *race, const KitTeam *team)
{
  KitTurn next = kit_running_order_next (race);
  gboolean in_final = race->final_round > 0 || (next.in_final && team->is_finalist);
  int round = next.team != NULL && !next.in_final ? next.round : find_last_round (race);

  /* Until the final has begun, a team that is not in it may still make up a run in the last round. */
  KitTurn turn = turn_in_round (race, team->index, in_final ? kit_running_order_final_round (race) : round);
  turn.in_final = in_final;
  turn.is_extra = next.is_extra;
  return turn;
}

/* A run that is still open is abandoned when the next is armed, so it is not counted here. */
static int
count_ended_turns (const KitTeam *team, gboolean in_final)
{
  int count = 0;

  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    count += run->in_final == in_final && !run->clean && kit_run_uses_a_turn (run) && !kit_run_is_open (run);
  }
  return count;
}

gboolean
kit_team_is_awaited_in_final (const KitRace *race, const KitTeam *team)
{
  const KitTeam *leader = kit_race_leader (race);
  gboolean final_has_score = race->final_round > 0 && leader != NULL && leader->best->in_final;

  return final_has_score && team->is_finalist && team->skips < SKIPS_TO_SIT_OUT &&
         count_ended_turns (team, TRUE) == 0;
}

const KitTeam *
kit_race_find_awaited_finalist (const KitRace *race)
{
  for (guint i = race->standings->len; i-- > 0;)
    if (kit_team_is_awaited_in_final (race, race->standings->pdata[i]))
      return race->standings->pdata[i];
  return NULL;
}

static const KitRun *
find_held_heat (const KitRace *race)
{
  for (guint i = 0; i < race->runs->len; i++) {
    const KitRun *run = race->runs->pdata[i];

    if (run->held && !run->in_final)
      return run;
  }
  return NULL;
}

gboolean
kit_turn_check (const KitRace *race, const KitTurn *turn, GError **error)
{
  const KitTeam *team = turn->team;
  int max_attempts = race->settings.max_attempts;

  if (!turn->in_final) {
    if (max_attempts > 0 && count_ended_turns (team, FALSE) >= max_attempts)
      return kit_refuse (
          error, _ ("%s has no attempts left. Make this a warm-up, or raise the limit in Workshop Settings."),
          team->name);
    return TRUE;
  }

  const KitRun *held = find_held_heat (race);
  if (held != NULL)
    return kit_refuse (error, _ ("The run by %s is still to be checked, so the finalists are not known."),
                       held->team->name);
  if (!team->is_finalist)
    return kit_refuse (error, _ ("%s is not in the final."), team->name);
  if (count_ended_turns (team, TRUE) > 0)
    return kit_refuse (error, _ ("%s has had its run in the final."), team->name);
  return TRUE;
}

gint64
kit_team_next_height_mm (const KitTeam *team)
{
  const KitRun *last = kit_team_get_last_run (team);

  /* Its tower is still the same. */
  if (last != NULL && last->voided && last->id > team->measured_id)
    return last->height_mm;

  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    if (run->id > team->measured_id && kit_run_uses_a_turn (run))
      return 0;
  }
  return team->measured_mm;
}

const KitTeam *
kit_turn_get_driver (const KitTurn *turn)
{
  return turn->owner != NULL && !turn->clean ? turn->owner : turn->team;
}

char *
kit_turn_format_round (const KitTurn *turn)
{
  return turn->in_final ? g_strdup (_ ("Final")) : g_strdup_printf (_ ("Round %d"), turn->round);
}

/* The mean time from one arming to the next, over the last few. */
static gint64
pace_ms (const KitRace *race)
{
  const KitRun *later = NULL;
  gint64 total_ms = 0;
  int n_gaps = 0;

  for (guint i = race->runs->len; i-- > 0 && n_gaps < TURNS_FOR_PACE;) {
    const KitRun *run = race->runs->pdata[i];

    if (run->typed || run->voided)
      continue;

    gint64 gap_ms = later != NULL ? later->wall_ms - run->wall_ms : 0;
    if (gap_ms > 0 && gap_ms < MAX_TURN_MS) {
      total_ms += gap_ms;
      n_gaps++;
    }
    later = run;
  }
  return n_gaps > 0 ? total_ms / n_gaps : USUAL_TURN_MS;
}

gint64
kit_running_order_estimate_ms (const KitRace *race, guint n_turns)
{
  return n_turns * pace_ms (race);
}
