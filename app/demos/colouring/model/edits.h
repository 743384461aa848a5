/* The moves that reshape a graph, and the sandbox's file. */
#pragma once

#include "demos/colouring/model/game.h"

/* Makes any move from KIT_GRAPH_FLIP to KIT_GRAPH_LOAD. Returns FALSE to refuse it, with ERROR set if the
 * pupil should be told why. The state may then be half changed, and the frame puts it back. */
gboolean kit_graph_game_edit (KitGraphGame *game, const KitMove *move, GError **error);

/* Returns the graph in DIMACS, with a comment for each dot's place, and one if it is a puzzle. The caller
 * frees it. */
char *kit_graph_game_save (const KitGraphGame *game);
gboolean kit_graph_file_is_puzzle (const char *text);
