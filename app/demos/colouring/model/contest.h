/* The colouring game, for a graph of KIT_CONTEST_VERTICES with KIT_CONTEST_COLOURS. The finisher moves first.
 */
#pragma once

#include "demos/colouring/model/game.h"

/* Whether the finisher can be sure of winning, but only by starting on one of a few dots. */
gboolean kit_contest_is_close (const KitGraph *graph);

/* Sets VERTEX and COLOUR to a move that wins for whoever's turn it is, or failing that to any move. The game
 * must not have ended. */
void kit_contest_choose_move (const KitGraphGame *game, int *vertex, int *colour);

static inline gboolean
kit_contest_is_blockers_turn (const KitGraphGame *game)
{
  return kit_set_count (kit_graph_game_coloured (game)) % 2 == 1;
}
