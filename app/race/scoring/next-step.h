/* What the clicker's forward button does next, so that it alone can take a class through a lesson. */
#pragma once

#include "race/scoring/running-order.h"

typedef enum {
  KIT_STEP_NOTHING, /* There are no teams. */
  KIT_STEP_CROSS,
  KIT_STEP_REVEAL_SCORE,
  KIT_STEP_NEXT_PHASE,
  KIT_STEP_GET_READY,
  KIT_STEP_FINISH, /* The last run has been driven, and the podium is next. */
} KitStep;

/* WANTS_A_RUN is whether the leader has typed a height or chosen a team. */
KitStep kit_race_next_step (const KitRace *race, gboolean wants_a_run);

/* The standings are revealed from last place to first, with equal ranks together. This is how many steps that
 * takes. */
int kit_race_count_places (const KitRace *race);

/* Whether TEAM's place is on show after N_STEPS of those. One that has no rank is from the start. */
gboolean kit_team_is_revealed (const KitRace *race, const KitTeam *team, int n_steps);
