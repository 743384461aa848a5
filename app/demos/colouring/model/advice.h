/* The next step towards winning from wherever the pupil has got to, and the reason for it. */
#pragma once

#include "demos/colouring/model/game.h"

typedef struct {
  KitMove move;
  /* Marked with N_(). {dot} and {other} stand for the move's vertices, and {colour} for COLOUR. */
  const char *reason;
  int colour;
} KitAdvice;

/* Returns FALSE if there is no advice, which is once the round has ended or can no longer be won, and in the
 * sandbox. */
gboolean kit_graph_game_advise (const KitGraphGame *game, KitAdvice *advice);

/* The uncoloured vertex with most coloured neighbours; or −1. */
int kit_graph_game_next_in_order (const KitGraphGame *game);

/* Whether adding or removing up to CHANGES edges can make the graph perfect. If it can and a change is
 * needed, PAIR is set to the first one. */
gboolean kit_graph_can_mend (const KitGraph *graph, int changes, int pair[2]);
