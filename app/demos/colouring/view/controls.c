/* Turns buttons and files into moves. */
#include "demos/colouring/view/controls.h"

#include "demos/colouring/engine/formats.h"
#include "demos/colouring/model/edits.h"
#include "demos/colouring/model/layout.h"
enum {
  LETTERS,
  FLIP,
  ADD,
  LINE,
  TIDY,
  CLEAR,
  PUZZLE
};

const KitControl kit_graph_controls[KIT_GRAPH_N_CONTROLS] = {
  [LETTERS] = { .kind = KIT_BUTTON, .label = N_ ("Show Labels") },
  [FLIP] = { .kind = KIT_BUTTON, .label = N_ ("Flip") },
  [ADD] = { .kind = KIT_BUTTON, .label = N_ ("Add Dot") },
  [LINE] = { .kind = KIT_BUTTON, .label = N_ ("Line Graph") },
  [TIDY] = { .kind = KIT_BUTTON, .label = N_ ("Tidy") },
  [CLEAR] = { .kind = KIT_BUTTON, .label = N_ ("Clear") },
  [PUZZLE] = { .kind = KIT_BUTTON, .label = N_ ("Paint It"), .suggested = TRUE },
};

void
kit_graph_view_read_control (gpointer data, KitStage *stage, int control, KitControlState *state)
{
  const KitGraphView *view = data;
  gboolean is_level_flip = control == FLIP && view->game->puzzle->flipped;
  state->shown = control == LETTERS || is_level_flip || kit_graph_view_is_sandbox (view);
  state->disabled = control == FLIP && kit_graph_game_is_won (view->game);
  if (control == PUZZLE && kit_graph_game_is_own_puzzle (view->game)) {
    state->shown = TRUE;
    g_strlcpy (state->readout, _ ("Change the Graph"), sizeof state->readout);
  }
  if (control == LETTERS && view->shows_letters)
    g_strlcpy (state->readout, _ ("Hide Labels"), sizeof state->readout);
}

void
kit_graph_view_use_control (gpointer data, KitStage *stage, int control, double value, const char *text)
{
  static const KitGraphMove moves[KIT_GRAPH_N_CONTROLS] = {
    [FLIP] = KIT_GRAPH_FLIP, [LINE] = KIT_GRAPH_LINE, [TIDY] = KIT_GRAPH_TIDY, [CLEAR] = KIT_GRAPH_CLEAR
  };
  KitGraphView *view = data;

  if (control == LETTERS) {
    view->shows_letters = !view->shows_letters;
  } else if (control == PUZZLE) {
    kit_stage_do (stage, KIT_GRAPH_PUZZLE, kit_graph_view_is_sandbox (view));
  } else if (control == ADD) {
    KitPoint place = kit_layout_free_place (view->game->places, view->graph.n);

    if (kit_stage_do (stage, KIT_GRAPH_ADD, place.x, place.y))
      kit_stage_set_focus (stage, view->graph.n - 1);
  } else {
    kit_stage_do (stage, moves[control], 0);
  }
}

gboolean
kit_graph_view_load (gpointer data, KitStage *stage, const char *contents, gsize length, GError **error)
{
  g_autofree char *text = g_strndup (contents, length);
  KitGraphReader reader = kit_graph_reader_new (text, strlen (text));
  KitGraph graph;

  if (!kit_graph_reader_next (&reader, &graph, error))
    return FALSE;
  /* The move carries only the first graph, so that a long file does not fill the log. */
  text[reader.next - text] = '\0';
  kit_stage_move (stage, &(KitMove){ .kind = KIT_GRAPH_LOAD, .text = text });
  return TRUE;
}

char *
kit_graph_view_save (gpointer data, KitStage *stage)
{
  return kit_graph_game_save (stage->state);
}
