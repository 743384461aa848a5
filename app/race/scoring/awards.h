/* Awards beside the first three places. Only runs that count can win one, and teams that tie share it. */
#pragma once

#include "race/scoring/race.h"

typedef enum {
  KIT_AWARD_TALLEST,
  KIT_AWARD_FASTEST, /* In a drag race, the quickest drive of a car with no paper on it. */
  KIT_AWARD_MOST_IMPROVED,
  KIT_N_AWARDS
} KitAward;

/* The run with which TEAM won AWARD, or NULL if it did not. */
const KitRun *kit_team_find_award (const KitRace *race, const KitTeam *team, KitAward award);

/* TEAM's first and best scored runs. Both are NULL if it has none. */
void kit_team_find_progress (const KitTeam *team, const KitRun **first, const KitRun **best);
