/* The colouring demo's buttons and the sandbox's file, as its KitView needs them. */
#pragma once

#include "demos/colouring/view/state.h"

#define KIT_GRAPH_N_CONTROLS 7
extern const KitControl kit_graph_controls[KIT_GRAPH_N_CONTROLS];

void kit_graph_view_read_control (gpointer data, KitStage *stage, int control, KitControlState *state);
void kit_graph_view_use_control (gpointer data, KitStage *stage, int control, double value, const char *text);

/* Loading takes the file's first graph, and fails as kit_graph_reader_next does. The caller frees what is
 * saved. */
gboolean kit_graph_view_load (gpointer data, KitStage *stage, const char *contents, gsize length,
                              GError **error);
char *kit_graph_view_save (gpointer data, KitStage *stage);
