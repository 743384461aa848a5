/* A small graph as a lesson writes it: each dot is a capital letter, and "ABCA CD" is a triangle with a
 * tail. */
#pragma once

#include "demos/colouring/engine/study.h"

#define KIT_MAX_LETTERED_DOTS 14

typedef struct {
  KitGraph graph;
  char letters[KIT_MAX_LETTERED_DOTS + 1]; /* Of its vertices, in alphabetical order. */
  KitGraphFacts facts;
} KitLetteredGraph;

/* Returns the graph, studied by the colouring engine, for the caller to free with g_free; or NULL with an
 * error. */
KitLetteredGraph *kit_lettered_graph_parse (const char *text, GError **error);
