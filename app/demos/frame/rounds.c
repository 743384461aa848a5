/* Par is found by playing the round, so it is never written down. */
#include "demos/frame/rounds.h"

#include <math.h>

int
kit_level_rounds_needed (const KitLevel *level)
{
  return MAX (level->rounds, 1);
}

char *
kit_level_par_moves (const KitDemo *demo, const KitLevel *level, guint32 *seed, int round)
{
  char *moves =
      demo->model->solve != NULL && !level->sandbox ? demo->model->solve (level, *seed, round) : NULL;

  return moves != NULL || round > 0 ? moves : kit_level_solution (demo, level, seed);
}

static double
find_par (const KitDemo *demo, const KitLevel *level, guint32 seed, int round)
{
  g_autofree char *moves = kit_level_par_moves (demo, level, &seed, round);
  g_autoptr (KitSession) session = kit_session_new_round (demo, level, seed, round);
  double score;

  kit_session_stop_snapshots (session);
  kit_session_play (session, moves != NULL ? moves : "", NULL);
  kit_session_outcome (session, &score);
  return score;
}

KitRounds
kit_rounds_add (KitRounds rounds, const KitDemo *demo, const KitLevel *level, guint32 seed,
                KitOutcome outcome, double score)
{
  int round = rounds.played;

  rounds.played = MIN (round + 1, KIT_MAX_ROUND);
  if (outcome != KIT_WON)
    return (KitRounds){ .played = rounds.played, .won = rounds.won, .misses = rounds.misses + (round > 0) };
  rounds.won++;
  rounds.in_a_row++;
  rounds.score_total += score;
  if (level->score_label != NULL && kit_level_can_be_finished (level))
    rounds.par_total += find_par (demo, level, seed, round);
  return rounds;
}

gboolean
kit_rounds_finish_level (KitRounds rounds, const KitLevel *level)
{
  return kit_level_can_be_finished (level) && rounds.in_a_row >= kit_level_rounds_needed (level);
}

int
kit_rounds_lives_left (KitRounds rounds)
{
  return CLAMP (KIT_LIVES - (rounds.played - rounds.won), 0, KIT_LIVES);
}

double
kit_rounds_score (KitRounds rounds, const KitLevel *level)
{
  return level->endless ? rounds.won : rounds.score_total / MAX (rounds.in_a_row, 1);
}

double
kit_rounds_par (KitRounds rounds)
{
  return rounds.par_total / MAX (rounds.in_a_row, 1);
}

/* Scores are compared as they are shown. */
static gboolean
scored_par (KitRounds rounds, const KitLevel *level)
{
  double scale = pow (10, level->score_decimals);
  double lead = round (kit_rounds_score (rounds, level) * scale) - round (kit_rounds_par (rounds) * scale);

  return level->lower_is_better ? lead <= 0 : lead >= 0;
}

int
kit_rounds_stars (KitRounds rounds, const KitLevel *level)
{
  if (level->endless)
    return (rounds.won >= KIT_WINS_FOR_ENDLESS_STAR) + (rounds.won >= 7) + (rounds.won >= 10);
  if (!kit_rounds_finish_level (rounds, level))
    return 0;
  return 1 + (rounds.misses <= 1) +
         (level->score_label != NULL ? scored_par (rounds, level) : rounds.misses == 0);
}
