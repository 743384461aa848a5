/* The class's own race results, as a lesson uses them. */
#pragma once

#include "race/scoring/race.h"

/* Whether RACE, which may be NULL, can stand in a lesson about ACTIVITY. It must be of that activity, and
 * have two teams with scores that are not being kept from the room. */
gboolean kit_results_are_usable (const KitRace *race, KitActivity activity);

/* A made-up race of six teams, for a class that has no results yet. The caller unrefs it. */
KitRace *kit_results_make_example (KitActivity activity);

/* Each team's best run, in the order of the teams. The caller unrefs the array; the runs belong to RACE. */
GPtrArray *kit_results_list_runs (const KitRace *race);
