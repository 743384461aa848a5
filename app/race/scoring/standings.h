/* Who is winning. */
#pragma once

#include "race/scoring/race.h"

/* The last step in making a race. Finds each car's clean time, each team's best run, and the standings. */
void kit_race_rank (KitRace *race);

/* The same for a race that differs from its base only in its latest run, which there was BEFORE. Returns
 * FALSE if other runs' scores may have changed too. */
gboolean kit_race_rank_latest (KitRace *race, const KitRun *before);

/* The leading team, or NULL before any run is scored. */
const KitTeam *kit_race_leader (const KitRace *race);

/* How many teams have a rank. They come first in the standings. */
int kit_race_count_ranked (const KitRace *race);

/* The finalists as things stand (const KitTeam *), in the order in which they race: the best goes last. Teams
 * that tie for the last place all go through. The caller unrefs the array. */
GPtrArray *kit_race_list_finalists (const KitRace *race);

/* How many of TEAM's runs count towards the limit on attempts. */
int kit_team_count_attempts (const KitTeam *team);

/* How many decimals the room sees in a score: two, or as many more as it takes to tell unequal ones apart. */
int kit_race_score_decimals (const KitRace *race);

/* The time that would give RUN the lead outright: the longest such time in a tower race, and the shortest in
 * a drag race. It allows for the run's penalty so far. It is 0 if there is no lead to take, or RUN cannot
 * take it. */
gint64 kit_race_time_to_lead_ms (const KitRace *race, const KitRun *run);
