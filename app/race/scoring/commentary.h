/* A run in words, the same for the leader's screen and for the room's. */
#pragma once

#include "race/scoring/race.h"

typedef enum {
  KIT_FOR_ROOM, /* Nothing gives away a score or a rank that is hidden, or that the pupils are working out. */
  KIT_FOR_LEADER, /* The room cannot see this screen. */
} KitAudience;

/* Any of these but the headline may be NULL. */
typedef struct {
  char *headline; /* The team, or in a drag race whoever is to drive. */
  char *drivers;  /* The height, or what the drivers have to do. */
  char *details;  /* Drops, speed and the estimated error. */

  /* While the run is open. */
  char *clock;    /* "12.3", a countdown's "2", or "Ready" */
  char *progress; /* "Lap 2 of 3" */
  char *target;   /* "Finish within 44.2 s to take the lead" */

  /* Once it is over. */
  char *result;  /* "41.27 s ÷ 38.5 cm = 1.07" */
  char *verdict; /* "Rank 2" */
} KitCommentary;

/* NOW_US is on the run's clock. The caller clears the result. */
KitCommentary kit_commentary (const KitRace *race, const KitRun *run, gint64 now_us, KitAudience audience);

void kit_commentary_clear (KitCommentary *commentary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitCommentary, kit_commentary_clear)

/* Whether the pupils are working out the latest run's score, which the leader has yet to reveal. */
gboolean kit_race_awaits_division (const KitRace *race);

/* Why a run should be looked at or run again, or NULL if there is no reason. The caller frees it. */
char *kit_run_format_doubts (const KitRun *run);
