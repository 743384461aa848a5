/* Graphs as text: graph6, a graph to a line; or one graph in DIMACS. */
#pragma once

#include "demos/colouring/engine/graph.h"

/* It borrows the text, which need not end in a NUL. */
typedef struct {
  const char *next, *end;
  gboolean is_dimacs;
  int line; /* The last one read. */
  int n_graphs;
} KitGraphReader;

KitGraphReader kit_graph_reader_new (const char *text, gsize length);

/* Returns FALSE at the end, or with an ERROR that names the line. Text with no graph in it is an error. */
gboolean kit_graph_reader_next (KitGraphReader *reader, KitGraph *graph, GError **error);

void kit_graph_write_dimacs (const KitGraph *graph, GString *out);
