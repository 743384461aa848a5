/* Grades a graph by how hard it is for a person to colour. */
#pragma once

#include "demos/colouring/model/game.h"

/* N_COLOURS must be enough. */
KitReasoning kit_graph_grade_reasoning (const KitGraph *graph, int n_colours);
