/* Turns taps, drags and keys into moves. */
#include "demos/colouring/view/input.h"
#include <math.h>

#include "demos/colouring/view/board.h"
#include "demos/colouring/view/descriptions.h"
#include "demos/colouring/view/gauge.h"
#include "demos/colouring/view/globe.h"
#include "demos/colouring/view/story.h"
#include "demos/colouring/view/toolbar.h"

/* A press on the globe that moves further than this is a drag, and not a tap. */
#define MAX_TAP_DISTANCE 8
#define DOT_REACH_RADII 1.25
/* About how often the pointer reports during a drag. It turns one movement into a speed of spin. */
#define DRAGS_PER_S 40
/* Places are rounded to thousandths, which keeps logs short. */
#define PLACE_STEPS 1000

static gboolean
is_dot (const KitGraphView *view, int target)
{
  return target >= 0 && target < view->graph.n;
}

static int
dot_at (const KitGraphView *view, const KitInput *input)
{
  return is_dot (view, input->target) ? input->target : kit_story_vertex_at (view, input->at);
}

static KitPoint
place_at (const KitGraphView *view, KitPoint at)
{
  return (KitPoint){ round ((at.x - view->origin.x) / view->scale * PLACE_STEPS) / PLACE_STEPS,
                     round ((at.y - view->origin.y) / view->scale * PLACE_STEPS) / PLACE_STEPS };
}

void
kit_graph_view_list_targets (gpointer data, KitStage *stage)
{
  const KitGraphView *view = data;
  int tools[KIT_N_TOOLS];
  int n_tools = kit_toolbar_list (view->game, tools);

  for (int v = 0; v < view->graph.n; v++)
    if (kit_globe_shows (view, v)) {
      g_autofree char *label = kit_graph_describe_dot (view, v);

      kit_stage_add_target (stage, v, kit_rect_around (view->at[v], view->radius * DOT_REACH_RADII), label);
    }
  for (int i = 0; i < n_tools; i++) {
    g_autofree char *label = kit_toolbar_name (tools[i]);

    kit_stage_add_target (stage, KIT_TARGET_TOOLS + tools[i], kit_toolbar_box (view, tools[i]), label);
  }
  for (KitGraphFact fact = 0; kit_graph_view_is_sandbox (view) && fact < KIT_N_FACTS; fact++) {
    g_autofree char *label = kit_graph_describe_fact (view, fact);

    kit_stage_add_target (stage, KIT_TARGET_FACTS + (int) fact, kit_gauge_fact_box (view, fact), label);
  }
  if (view->game->puzzle->shows_rule)
    kit_stage_add_target (stage, KIT_TARGET_RULE, view->story,
                          _ ("Each dot takes the lowest colour that is not beside it."));
}

static void
use_on_pair (KitGraphView *view, int a, int b)
{
  view->chosen = KIT_NO_DOT;
  if (view->tool == KIT_TOOL_TRIANGLE || view->tool == KIT_TOOL_SQUARE)
    kit_stage_do (view->stage, KIT_GRAPH_GLUE, a, b, view->tool == KIT_TOOL_SQUARE ? 4 : 3);
  else
    kit_stage_do (view->stage, KIT_GRAPH_LINK, a, b);
}

/* Whether the present tool acts on two dots. */
static gboolean
wants_pair (const KitGraphView *view)
{
  gboolean is_gluing = view->tool == KIT_TOOL_TRIANGLE || view->tool == KIT_TOOL_SQUARE;
  return is_gluing || view->tool == KIT_TOOL_DRAW || view->game->puzzle->task == KIT_TASK_MEND;
}

static gboolean
acts_on_edges (const KitGraphView *view)
{
  return wants_pair (view) || view->tool == KIT_TOOL_ERASE;
}

static gboolean
is_painting (const KitGraphView *view)
{
  return view->tool < view->game->n_pots;
}

/* Takes the colour off a dot, or in the sandbox removes the dot. */
static void
wipe (KitGraphView *view, int dot)
{
  kit_stage_do (view->stage, kit_graph_view_is_sandbox (view) ? KIT_GRAPH_REMOVE : KIT_GRAPH_PAINT, dot, 0);
}

static void
press_dot (KitGraphView *view, int dot)
{
  KitStage *stage = view->stage;

  if (wants_pair (view) && view->chosen != KIT_NO_DOT && view->chosen != dot)
    use_on_pair (view, view->chosen, dot);
  else if (wants_pair (view))
    view->chosen = view->chosen == dot ? KIT_NO_DOT : dot;
  else if (is_painting (view))
    kit_stage_do (stage, KIT_GRAPH_PAINT, dot, view->game->colours[dot] == view->tool ? 0 : view->tool + 1);
  else if (view->tool == KIT_TOOL_ERASE)
    wipe (view, dot);
  else if (view->tool >= KIT_TOOL_JOINED_PAIR)
    kit_stage_do (stage, KIT_GRAPH_SPLIT, dot, view->tool == KIT_TOOL_JOINED_PAIR);
  else if (view->tool != KIT_TOOL_MOVE)
    kit_stage_do (stage, kit_graph_game_is_greedy (view->game) ? KIT_GRAPH_TAKE : KIT_GRAPH_MARK, dot);
}

static void
press_board (KitGraphView *view, KitPoint at)
{
  KitPoint place = place_at (view, at);
  int pair[2];

  if (view->chosen != KIT_NO_DOT)
    view->chosen = KIT_NO_DOT;
  else if (view->tool == KIT_TOOL_DRAW)
    kit_stage_do (view->stage, KIT_GRAPH_ADD, place.x, place.y);
  else if (acts_on_edges (view) && kit_graph_board_find_edge (view, at, pair))
    use_on_pair (view, pair[0], pair[1]);
}

static void
press (KitGraphView *view, const KitInput *input)
{
  int dot = dot_at (view, input);

  view->dragging = !input->secondary && input->target < KIT_TARGET_TOOLS;
  if (input->target == KIT_TARGET_RULE) {
    view->rule_s = 0;
  } else if (input->target >= KIT_TARGET_FACTS) {
    view->fact = input->target - KIT_TARGET_FACTS;
  } else if (input->target >= KIT_TARGET_TOOLS) {
    view->tool = input->target - KIT_TARGET_TOOLS;
    view->chosen = KIT_NO_DOT;
  } else if (dot != KIT_NO_DOT && input->secondary) {
    wipe (view, dot);
  } else if (dot != KIT_NO_DOT) {
    press_dot (view, dot);
  } else if (!input->secondary && kit_rect_contains (view->board, input->at)) {
    press_board (view, input->at);
  }
}

static void
drag (KitGraphView *view, const KitInput *input)
{
  KitPoint place = place_at (view, input->at);
  int dot = dot_at (view, input);

  if (view->tool == KIT_TOOL_MOVE && is_dot (view, input->pressed_target))
    kit_stage_do (view->stage, KIT_GRAPH_PLACE, input->pressed_target, place.x, place.y);

  if (view->game->puzzle->task == KIT_TASK_CONTEST)
    return;
  /* A drag paints or marks each dot that it passes over, apart from the one that the press has dealt with. */
  if (dot == KIT_NO_DOT || dot == input->pressed_target || dot == kit_story_vertex_at (view, input->from))
    return;
  if (is_painting (view) && view->game->colours[dot] != view->tool)
    kit_stage_do (view->stage, KIT_GRAPH_PAINT, dot, view->tool + 1);
  gboolean is_marking = view->tool == KIT_TOOL_CLIQUE || view->game->puzzle->task == KIT_TASK_HUNT;
  if (is_marking && !kit_set_has (&view->game->marked, dot))
    kit_stage_do (view->stage, KIT_GRAPH_MARK, dot);
}

/* Dragging from one dot to another chooses them as a pair. */
static void
release (KitGraphView *view, const KitInput *input)
{
  if (view->chosen == KIT_NO_DOT || input->target == input->pressed_target)
    return;
  if (is_dot (view, input->target) && input->target != view->chosen)
    use_on_pair (view, view->chosen, input->target);
  view->chosen = KIT_NO_DOT;
}

/* A drag turns the globe, so a dot is taken only once the press has proved to be a tap. */
static void
handle_globe (KitGraphView *view, const KitInput *input)
{
  KitGlobe *globe = &view->globe;
  KitPoint turn = { (input->at.x - view->pointer.x) / view->scale,
                    (input->at.y - view->pointer.y) / view->scale };
  gboolean is_turning = view->dragging || kit_point_distance (input->from, input->at) > MAX_TAP_DISTANCE;

  if (input->kind == KIT_INPUT_PRESS) {
    globe->spin = (KitPoint){ 0 };
    globe->sought = KIT_NO_DOT;
    globe->last_focus = view->stage->focus;
  } else if (input->kind == KIT_INPUT_DRAG && is_turning) {
    view->dragging = TRUE;
    globe->spin = (KitPoint){ turn.x * DRAGS_PER_S, turn.y * DRAGS_PER_S };
    kit_globe_turn (view, turn);
  } else if (input->kind == KIT_INPUT_RELEASE && !view->dragging && is_dot (view, input->pressed_target)) {
    press_dot (view, input->pressed_target);
  }
}

/* A numeral picks up that pot or tool. A pot also paints the dot in focus, if the keyboard put the focus
 * there. */
static gboolean
press_key (KitGraphView *view, const KitInput *input)
{
  int tools[KIT_N_TOOLS];
  int n_tools = kit_toolbar_list (view->game, tools);
  int place = g_unichar_digit_value (input->key) - 1;

  if (place >= 0 && place < n_tools) {
    view->tool = tools[place];
    view->chosen = KIT_NO_DOT;
    if (is_painting (view) && is_dot (view, input->target) && !view->was_clicked)
      kit_stage_do (view->stage, KIT_GRAPH_PAINT, input->target, view->tool + 1);
  } else if (input->key == KIT_KEY_DELETE && is_dot (view, input->target)) {
    wipe (view, input->target);
  } else if (input->key == KIT_KEY_ESCAPE && view->chosen != KIT_NO_DOT) {
    view->chosen = KIT_NO_DOT;
  } else {
    view->was_clicked = FALSE;
    return FALSE;
  }
  return TRUE;
}

gboolean
kit_graph_view_input (gpointer data, KitStage *stage, const KitInput *input)
{
  KitGraphView *view = data;

  if (input->kind == KIT_INPUT_KEY_DOWN)
    return !input->repeat && press_key (view, input);
  if (input->kind == KIT_INPUT_KEY_UP || input->kind == KIT_INPUT_ZOOM)
    return FALSE;
  if (kit_graph_view_is_globe (view))
    handle_globe (view, input);
  else if (input->kind == KIT_INPUT_PRESS)
    press (view, input);
  else if (input->kind == KIT_INPUT_DRAG && view->dragging)
    drag (view, input);
  else if (input->kind == KIT_INPUT_RELEASE && view->dragging)
    release (view, input);
  if (input->kind == KIT_INPUT_RELEASE)
    view->dragging = FALSE;
  view->pointer = input->at;
  /* Enter and Space arrive as presses too. */
  if (input->kind == KIT_INPUT_PRESS)
    view->was_clicked = !kit_stage_key_is_held (stage, KIT_KEY_ENTER) && !kit_stage_key_is_held (stage, ' ');
  if (input->kind != KIT_INPUT_HOVER)
    return TRUE;
  /* Hovering needs a new frame only if it may light up an edge. */
  return acts_on_edges (view) && kit_graph_count_edges (&view->graph) <= KIT_MAX_FINE_EDGES;
}

/* The tool with which the pupil would make MOVE. */
static int
tool_for (const KitGraphView *view, const KitMove *move)
{
  switch (move->kind) {
  case KIT_GRAPH_PAINT:
    return move->values[1] > 0 ? (int) move->values[1] - 1 : view->game->colours[(int) move->values[0]];
  case KIT_GRAPH_MARK:
    return view->game->n_pots > 0 ? KIT_TOOL_CLIQUE : view->tool;
  case KIT_GRAPH_GLUE:
    return KIT_TOOL_SQUARE;
  case KIT_GRAPH_SPLIT:
    return move->values[1] != 0 ? KIT_TOOL_JOINED_PAIR : KIT_TOOL_LOOSE_PAIR;
  default:
    return view->tool;
  }
}

gboolean
kit_graph_view_suggest (gpointer data, KitStage *stage, KitGesture *gesture)
{
  const KitGraphView *view = data;
  KitAdvice advice;

  /* The hand also appears without being asked. It must not give a puzzle's first step away, so in all but the
   * first round of a plain colouring level it waits for a hint. */
  if (kit_set_is_empty (view->hinted) &&
      (view->game->puzzle->task != KIT_TASK_COLOUR || view->game->is_fresh))
    return FALSE;
  if (!kit_graph_game_advise (view->game, &advice) || advice.move.kind == KIT_GRAPH_FLIP)
    return FALSE;

  int tool = tool_for (view, &advice.move);
  int dot = (int) advice.move.values[0];
  if (tool != view->tool) {
    gesture->from = gesture->to = kit_rect_centre (kit_toolbar_box (view, tool));
  } else {
    gesture->from = view->at[dot];
    gesture->to = view->at[wants_pair (view) ? (int) advice.move.values[1] : dot];
  }
  return kit_globe_shows (view, dot);
}
