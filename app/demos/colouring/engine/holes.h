/* Searches for odd holes, for perfect.c. Each looks only at the subgraph induced by WITHIN. */
#pragma once

#include "demos/colouring/engine/search.h"

#define KIT_SMALL_GRAPH 16

/* Tries the graph and its complement exhaustively. It has at most KIT_SMALL_GRAPH vertices. */
gboolean kit_holes_find_in_small (const KitGraph *graph, KitHole *hole);

/* Tries only the holes that shortest paths close. It takes polynomial time, and may miss one. */
gboolean kit_holes_find_by_shortest_paths (const KitGraph *graph, KitSet within, KitHole *hole,
                                           KitBudget *budget);

/* Tries every hole of up to LONGEST vertices. Clears MAY_BE_LONGER if no longer one is possible. */
gboolean kit_holes_find (const KitGraph *graph, KitSet within, int longest, gboolean *may_be_longer,
                         KitHole *hole, KitBudget *budget);
