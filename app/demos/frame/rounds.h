/* A level is finished by winning enough of its rounds in a row. This keeps the count, and gives the stars. */
#pragma once

#include "demos/frame/session.h"

#define KIT_MAX_STARS 3
#define KIT_LIVES 3
#define KIT_WINS_FOR_ENDLESS_STAR 4

/* It starts zeroed. */
typedef struct {
  int played; /* And so the number of the next round. */
  int won;
  int in_a_row;                  /* How many of the latest were won. */
  int misses;                    /* Round 0 is where the idea is met, so losing it does not count. */
  double score_total, par_total; /* Over the rounds that were won in a row. */
} KitRounds;

int kit_level_rounds_needed (const KitLevel *level);

/* The moves that par takes in a round, for the caller to free; or NULL. They are made on the pupil's own case
 * if the model can solve it. Otherwise they are the recorded solution, and SEED is set to its seed. */
char *kit_level_par_moves (const KitDemo *demo, const KitLevel *level, guint32 *seed, int round);

/* Returns ROUNDS after one more, which ended with OUTCOME and SCORE. A round that is left unfinished is lost.
 */
KitRounds kit_rounds_add (KitRounds rounds, const KitDemo *demo, const KitLevel *level, guint32 seed,
                          KitOutcome outcome, double score);

gboolean kit_rounds_finish_level (KitRounds rounds, const KitLevel *level);

/* In endless play, how many more rounds may be lost. */
int kit_rounds_lives_left (KitRounds rounds);

/* The mean score of the rounds that were won in a row, and par's in the same rounds. In endless play the
 * score is the number of rounds won. */
double kit_rounds_score (KitRounds rounds, const KitLevel *level);
double kit_rounds_par (KitRounds rounds);

/* One star is for finishing, one for missing at most one round, and one for scoring par or better. In a level
 * with no score, the last is for missing none. In endless play they are for winning 4, 7 and 10 rounds. */
int kit_rounds_stars (KitRounds rounds, const KitLevel *level);
