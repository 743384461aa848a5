/* What the results have to teach. */
#pragma once

#include "race/scoring/race.h"

/* The debrief is built up in these steps, each of which keeps the points of the first. */
typedef enum {
  KIT_DEBRIEF_POINTS,
  KIT_DEBRIEF_ONE_LINE,
  KIT_DEBRIEF_WINNERS_LINE,
  KIT_DEBRIEF_UNBEATEN,
  KIT_DEBRIEF_PROGRESS,
  KIT_DEBRIEF_WHAT_IF,
  KIT_N_DEBRIEF_STEPS
} KitDebriefStep;

/* In place of a step, for paper and for the leader's own screen. */
#define KIT_DEBRIEF_ALL_AT_ONCE KIT_N_DEBRIEF_STEPS

/* The team that STEP talks about unless the leader picks another, or NULL. RACE must have a leader. */
const KitTeam *kit_debrief_choose_team (const KitRace *race, KitDebriefStep step);

/* What the room is told at STEP. TEAM is the one that is picked out, and has a scored run; or NULL if
 * kit_debrief_choose_team gives none. The caller frees it. */
char *kit_debrief_format_caption (const KitRace *race, KitDebriefStep step, const KitTeam *team);

/* The scored tower runs that no other beats on both height and time, lowest first. The caller unrefs the
 * array; the runs belong to RACE. */
GPtrArray *kit_debrief_frontier (const KitRace *race);

/* The rank that a tower run of that time and height would take. */
int kit_debrief_rank_of (const KitRace *race, gint64 time_ms, gint64 height_mm);

/* Translated sentences on how close the result was. There may be none. The caller frees them. */
GStrv kit_debrief_remarks (const KitRace *race);
