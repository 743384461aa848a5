/* The running order: who goes next, and who after them. */
#pragma once

#include "race/scoring/race.h"

/* One run that is still to come. Its teams belong to the race. */
typedef struct {
  const KitTeam *team;  /* In a drag race, the saboteurs. */
  const KitTeam *owner; /* In a drag race, the team whose car it is; otherwise NULL. */
  gboolean clean;       /* In a drag race, the car has not been sabotaged yet. */
  int round;
  gboolean in_final;
  gboolean is_extra; /* Its round is beyond those that were planned, and has not begun. */
} KitTurn;

/* Returns the turns (KitTurn) that are left in the present round or, once none is, all of the next round's.
 * A team that is skipped goes to the back, and one that is skipped twice sits the round out. The final
 * follows the planned rounds: one for each attempt if those are limited, or else the timetable's. The array
 * is empty if there are no teams, or the rules allow no more runs. The caller unrefs it. */
GArray *kit_running_order_turns (const KitRace *race);

/* The first of those turns. Its team is NULL if there is none. */
KitTurn kit_running_order_next (const KitRace *race);

/* Whether every planned run has been driven. */
gboolean kit_running_order_is_over (const KitRace *race);

/* The turn that TEAM would take if it went now, whether or not it is next. */
KitTurn kit_running_order_turn_of (const KitRace *race, const KitTeam *team);

/* Refuses, with KIT_RACE_ERROR, a turn that the leader's rules do not allow. */
gboolean kit_turn_check (const KitRace *race, const KitTurn *turn, GError **error);

/* The round that the final would be if it began now. */
int kit_running_order_final_round (const KitRace *race);

/* Whether another finalist has a score in the final, and TEAM has still to end its own run there. Until no
 * team has, the first places are not known, as any score in the final ranks above the scores before it. */
gboolean kit_team_is_awaited_in_final (const KitRace *race, const KitTeam *team);

/* One such team, or NULL. */
const KitTeam *kit_race_find_awaited_finalist (const KitRace *race);

/* The height for TEAM's next run, if it has been measured since its last turn, or that run is to be driven
 * again; or 0. */
gint64 kit_team_next_height_mm (const KitTeam *team);

/* The team that holds the controls in TURN. */
const KitTeam *kit_turn_get_driver (const KitTurn *turn);

/* "Round 2", or "Final". The caller frees it. */
char *kit_turn_format_round (const KitTurn *turn);

/* How long N_TURNS would take at the present pace, measuring included. */
gint64 kit_running_order_estimate_ms (const KitRace *race, guint n_turns);
