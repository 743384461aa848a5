/* Follows the timetable if it has been started, and otherwise only the running order. */
#include "race/scoring/next-step.h"

#include "race/scoring/commentary.h"

/* Whether the present phase has nothing more to be timed in it, and there is another. */
static gboolean
is_phase_done (const KitRace *race)
{
  const KitPhase *phase = kit_race_get_phase (race);

  if (phase == NULL || race->phase_clock.phase + 1 == race->timetable.n_phases)
    return FALSE;

  KitTurn next = kit_running_order_next (race);
  switch (phase->kind) {
  case KIT_PHASE_BRIEFING:
  case KIT_PHASE_DESIGN:
  case KIT_PHASE_BUILD:
    return TRUE;
  case KIT_PHASE_ROUND:
    /* A round or a final that has no phase of its own is driven in this one. */
    for (int i = race->phase_clock.phase + 1; i < race->timetable.n_phases; i++) {
      const KitPhase *later = &race->timetable.phases[i];

      if (next.in_final ? later->kind == KIT_PHASE_FINAL : later->round == next.round)
        return TRUE;
    }
    return FALSE;
  case KIT_PHASE_PRACTICE:
  case KIT_PHASE_FINAL:
  case KIT_PHASE_DEBRIEF:
    break;
  }
  return FALSE;
}

KitStep
kit_race_next_step (const KitRace *race, gboolean wants_a_run)
{
  if (race->teams->len == 0)
    return KIT_STEP_NOTHING;
  if (kit_run_is_open (race->latest))
    return KIT_STEP_CROSS;
  if (kit_race_awaits_division (race))
    return KIT_STEP_REVEAL_SCORE;
  if (wants_a_run)
    return KIT_STEP_GET_READY;
  if (kit_running_order_is_over (race))
    return KIT_STEP_FINISH;
  return is_phase_done (race) ? KIT_STEP_NEXT_PHASE : KIT_STEP_GET_READY;
}

/* How many different ranks there are below RANK. */
static int
count_places_below (const KitRace *race, int rank)
{
  int count = 0;

  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];

    if (team->rank > rank) {
      rank = team->rank;
      count++;
    }
  }
  return count;
}

int
kit_race_count_places (const KitRace *race)
{
  return count_places_below (race, 0);
}

gboolean
kit_team_is_revealed (const KitRace *race, const KitTeam *team, int n_steps)
{
  return team->rank == 0 || count_places_below (race, team->rank) < n_steps;
}
