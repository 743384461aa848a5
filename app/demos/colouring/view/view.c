/* The colouring demo's view: how it follows the model, with animations and sounds, and how it studies the
 * sandbox's graph. */
#include "demos/colouring/view/view.h"

#include "demos/colouring/engine/perfect.h"
#include "demos/colouring/view/controls.h"
#include "demos/colouring/view/descriptions.h"
#include "demos/colouring/view/gauge.h"
#include "demos/colouring/view/globe.h"
#include "demos/colouring/view/input.h"
#include "demos/colouring/view/layers.h"
#include "demos/colouring/view/layout.h"
#include "demos/colouring/view/questions.h"
#include "demos/colouring/view/story.h"
#include "demos/colouring/view/toolbar.h"

#define POP_S 0.45
#define MORPH_S 0.9
#define STORY_S 3.0
#define SPARK_S 2.0
#define WIN_S 1.4
#define GLIDE_HALF_LIFE_S 0.08
/* A dot, or a bound on the number line, stops when it is this near its place. */
#define DOT_CLOSE_ENOUGH 0.1
#define BOUND_CLOSE_ENOUGH 0.005
/* The sandbox gives up on a question after this long. */
#define MAX_STUDY_S 10

/* Moves the dots towards their places, and returns whether any is still moving. A HALF_LIFE_S of 0 puts them
 * straight there. */
static gboolean
glide (KitGraphView *view, double elapsed_s, double half_life_s)
{
  gboolean dot_is_held = view->dragging && view->tool == KIT_TOOL_MOVE;
  gboolean moving = FALSE;

  if (kit_graph_view_is_globe (view))
    return kit_globe_animate (view, elapsed_s);
  for (int v = 0; v < view->graph.n; v++) {
    KitPoint goal = kit_graph_view_resting_place (view, v);

    if (view->story_progress < 1) {
      /* The dots fly out of the story one after another, each taking a third of its time. */
      double flown = kit_ease_in_out (3 * view->story_progress - 0.5 - 0.6 * v / view->graph.n);

      view->at[v] = kit_point_mix (kit_story_place (view, v), goal, flown);
    } else if (half_life_s == 0 || dot_is_held) {
      view->at[v] = goal;
    } else {
      moving |= kit_ease_towards (&view->at[v].x, goal.x, elapsed_s, half_life_s, DOT_CLOSE_ENOUGH);
      moving |= kit_ease_towards (&view->at[v].y, goal.y, elapsed_s, half_life_s, DOT_CLOSE_ENOUGH);
    }
  }
  return moving;
}

/* Lays the view out again if the stage's size or palette has changed. */
static void
follow_size (KitGraphView *view)
{
  gboolean same_size = view->size.x == view->stage->width && view->size.y == view->stage->height;
  if (same_size && view->palette == view->stage->palette)
    return;
  view->size = (KitPoint){ view->stage->width, view->stage->height };
  view->palette = view->stage->palette;
  kit_graph_view_lay_out (view);
  glide (view, 0, 0);
}

/* Takes on the game's colours, or the sandbox's best colouring, and pops each dot that changes. */
static void
follow_colours (KitGraphView *view)
{
  const int *colours = view->knows_numbers ? view->facts.colours : view->game->colours;

  for (int v = 0; v < view->graph.n; v++)
    if (view->colours[v] != colours[v]) {
      view->colours[v] = colours[v];
      view->pop_progress[v] = 0;
    }
}

typedef struct {
  KitGraph graph;
  KitGraphFacts facts;
  gboolean wants_numbers, finished;
} Study;

static void
study (gpointer data, GCancellable *cancellable)
{
  Study *job = data;
  KitBudget budget = { .cancellable = cancellable,
                       .deadline_us = g_get_monotonic_time () + (gint64) MAX_STUDY_S * G_USEC_PER_SEC };

  if (job->wants_numbers)
    kit_graph_study (&job->graph, &job->facts, &budget);
  else
    kit_graph_is_perfect (&job->graph, &job->facts.witness, &budget);
  job->finished = !budget.stopped;
}

static void start_study (KitGraphView *view, gboolean wants_numbers);

static void
finish_study (gpointer data, KitStage *stage, gpointer result)
{
  KitGraphView *view = data;
  const Study *job = result;

  if (!kit_graph_view_is_sandbox (view))
    return;
  view->gave_up = !job->finished;
  if (job->finished) {
    view->facts = job->facts;
    view->knows_witness = TRUE;
    view->knows_numbers = job->wants_numbers;
  }
  if (job->finished && !job->wants_numbers)
    start_study (view, TRUE);
  else
    follow_colours (view);
}

static void
start_study (KitGraphView *view, gboolean wants_numbers)
{
  Study *job = g_new0 (Study, 1);

  job->graph = view->graph;
  job->wants_numbers = wants_numbers;
  kit_stage_work (view->stage, study, finish_study, job, g_free);
}

/* The sandbox's puzzle changes when the pupil goes from drawing to painting, and back. */
static void
follow_puzzle (KitGraphView *view)
{
  int tools[KIT_N_TOOLS] = { 0 };

  if (view->puzzle == view->game->puzzle)
    return;
  view->puzzle = view->game->puzzle;
  kit_toolbar_list (view->game, tools);
  view->tool = tools[0];
  view->knows_witness = view->knows_numbers = view->gave_up = FALSE;
  if (kit_graph_view_is_sandbox (view))
    start_study (view, FALSE);
}

static void
open_view (gpointer data, KitStage *stage)
{
  KitGraphView *view = data;

  view->stage = stage;
  view->game = stage->state;
  view->graph = view->game->graph;
  view->chosen = view->last_taken = KIT_NO_DOT;
  view->morph_progress = view->spark_progress = view->win_progress = 1;
  view->story_progress = kit_story_exists (view->game->puzzle) ? 0 : 1;
  view->rule_s = view->game->puzzle->shows_rule ? 0 : KIT_RULE_S;
  view->shows_letters = kit_story_exists (view->game->puzzle);
  for (int v = 0; v < KIT_MAX_VERTICES; v++) {
    view->colours[v] = view->game->colours[v];
    view->pop_progress[v] = 1;
  }
  kit_gauge_bounds (view->game, &view->lower, &view->upper);
  if (kit_graph_view_is_globe (view))
    kit_globe_open (view);
  follow_size (view);
  follow_puzzle (view);
}

static void
close_view (gpointer data)
{
  KitGraphView *view = data;

  kit_cache_clear (&view->backdrop);
  kit_cache_clear (&view->still_layer);
  kit_cache_clear (&view->hairlines);
  kit_cache_clear (&view->glow);
  for (gsize i = 0; i < G_N_ELEMENTS (view->dots); i++)
    kit_cache_clear (&view->dots[i]);
  kit_globe_close (view);
}

static void
follow_graph (KitGraphView *view, const KitMove *move)
{
  const KitGraph *graph = &view->game->graph;
  int old_count = view->graph.n;

  if (graph->n == old_count &&
      memcmp (graph->neighbours, view->graph.neighbours, old_count * sizeof (KitSet)) == 0)
    return;
  view->graph_before = view->graph;
  view->graph = *graph;
  /* Edges can morph only between graphs on the same vertices. */
  view->morph_progress = graph->n == old_count ? 0 : 1;

  /* A removal numbers the dots again, so they all jump to their places. Otherwise only the new ones are
   * placed. */
  gboolean grows_from_dot = move != NULL && (move->kind == KIT_GRAPH_SPLIT || move->kind == KIT_GRAPH_GLUE);
  for (int v = graph->n < old_count ? 0 : old_count; v < graph->n; v++)
    view->at[v] = grows_from_dot ? view->at[(int) move->values[0]] : kit_graph_view_resting_place (view, v);
  for (int v = old_count; v < graph->n; v++) {
    view->colours[v] = KIT_NO_COLOUR;
    view->pop_progress[v] = 0;
  }
  if (kit_graph_view_is_sandbox (view)) {
    view->knows_witness = view->knows_numbers = view->gave_up = FALSE;
    start_study (view, FALSE);
  }
}

static void
play_move_sound (KitGraphView *view, const KitMove *move, gboolean clashes)
{
  /* Dragging a dot makes a stream of moves, so it is silent. */
  if (move->kind == KIT_GRAPH_PLACE)
    return;
  if (clashes)
    kit_stage_play (view->stage, KIT_CUE_SPARK);
  else
    kit_stage_play (view->stage, move->kind == KIT_GRAPH_FLIP ? KIT_CUE_WHOOSH : KIT_CUE_TAP);
}

/* Picks up the tool that made MOVE, so that a recording shows it. */
static void
follow_tool (KitGraphView *view, const KitMove *move)
{
  gboolean follows_pots = view->stage->scripted && view->game->n_pots > 0;

  if (move->kind == KIT_GRAPH_GLUE)
    view->tool = move->values[2] == 3 ? KIT_TOOL_TRIANGLE : KIT_TOOL_SQUARE;
  else if (move->kind == KIT_GRAPH_SPLIT)
    view->tool = move->values[1] != 0 ? KIT_TOOL_JOINED_PAIR : KIT_TOOL_LOOSE_PAIR;
  else if (move->kind == KIT_GRAPH_MARK && follows_pots)
    view->tool = KIT_TOOL_CLIQUE;
  else if (move->kind == KIT_GRAPH_PAINT && follows_pots)
    view->tool = MAX (0, view->game->colours[(int) move->values[0]]);
}

static void
react (KitGraphView *view, const KitMove *move)
{
  const KitGraphGame *game = view->game;
  KitSet clashing = kit_graph_game_clashing (game);
  int vertex = move->kind < KIT_GRAPH_FLIP ? (int) move->values[0] : KIT_NO_DOT;
  gboolean clashes = vertex != KIT_NO_DOT && kit_set_has (&clashing, vertex);

  play_move_sound (view, move, clashes);
  follow_tool (view, move);
  if (clashes)
    view->spark_progress = 0;
  if (vertex != KIT_NO_DOT)
    view->pop_progress[vertex] = 0;
  if (move->kind == KIT_GRAPH_TAKE && game->colours[vertex] != KIT_NO_COLOUR)
    view->last_taken = vertex;
  if (move->kind == KIT_GRAPH_TAKE && view->stage->scripted)
    view->globe.sought = vertex;

  gboolean has_finished_colouring =
      move->kind == KIT_GRAPH_PAINT && kit_graph_game_upper_bound (game) == game->target;
  if (kit_graph_game_is_won (game)) {
    view->win_progress = 0;
  } else if (has_finished_colouring && game->puzzle->task == KIT_TASK_PROVE) {
    /* All that is left is to find the clique. */
    view->tool = KIT_TOOL_CLIQUE;
    view->dragging = FALSE;
  }
}

static void
changed (gpointer data, KitStage *stage, const KitMove *move)
{
  KitGraphView *view = data;

  view->chosen = view->last_taken = KIT_NO_DOT;
  view->hinted = (KitSet){ 0 };
  kit_graph_view_lay_out (view);
  follow_graph (view, move);
  follow_puzzle (view);
  if (!kit_graph_view_is_sandbox (view))
    follow_colours (view);
  if (move != NULL)
    react (view, move);
}

/* Adds STEP to VALUE, up to END. Returns whether VALUE was short of END. */
static gboolean
advance_to (double *value, double step, double end)
{
  gboolean moving = *value < end;

  *value = MIN (end, *value + step);
  return moving;
}

static gboolean
animate (gpointer data, KitStage *stage, double elapsed_s)
{
  KitGraphView *view = data;
  /* Under reduced motion one step is longer than any animation. The recording is a lesson, so it still plays.
   */
  double step_s = stage->reduced_motion ? KIT_RULE_S : elapsed_s;
  double lower;
  double upper;
  gboolean moving = advance_to (&view->rule_s, elapsed_s, KIT_RULE_S);

  follow_size (view);
  moving |= advance_to (&view->morph_progress, step_s / MORPH_S, 1);
  moving |= advance_to (&view->story_progress, step_s / STORY_S, 1);
  moving |= advance_to (&view->spark_progress, step_s / SPARK_S, 1);
  for (int v = 0; v < view->graph.n; v++)
    moving |= advance_to (&view->pop_progress[v], step_s / POP_S, 1);
  kit_gauge_bounds (view->game, &lower, &upper);
  moving |= kit_ease_towards (&view->lower, lower, step_s, GLIDE_HALF_LIFE_S, BOUND_CLOSE_ENOUGH);
  moving |= kit_ease_towards (&view->upper, upper, step_s, GLIDE_HALF_LIFE_S, BOUND_CLOSE_ENOUGH);
  view->gliding =
      glide (view, step_s, kit_graph_count_edges (&view->graph) > KIT_MAX_FINE_EDGES ? 0 : GLIDE_HALF_LIFE_S);
  if (!view->gliding)
    moving |= advance_to (&view->win_progress, step_s / WIN_S, 1);
  return view->gliding || moving;
}

static void
draw (gpointer data, KitStage *stage, cairo_t *cr)
{
  follow_size (data);
  kit_layers_draw (data, cr);
}

static char *
hint (gpointer data, KitStage *stage)
{
  KitGraphView *view = data;
  KitAdvice advice;

  if (!kit_graph_game_advise (view->game, &advice))
    return NULL;
  if (advice.move.kind != KIT_GRAPH_FLIP) {
    view->globe.sought = (int) advice.move.values[0];
    view->hinted = kit_set_of (view->globe.sought);
  }
  if (advice.move.kind == KIT_GRAPH_LINK || advice.move.kind == KIT_GRAPH_GLUE)
    kit_set_add (&view->hinted, (int) advice.move.values[1]);
  return kit_graph_describe_advice (view->game, &advice);
}

const KitView kit_graph_view = {
  .view_size = sizeof (KitGraphView),
  .open = open_view,
  .close = close_view,
  .changed = changed,
  .animate = animate,
  .draw = draw,
  .input = kit_graph_view_input,
  .list_targets = kit_graph_view_list_targets,
  .describe = kit_graph_view_describe,
  .caption = kit_graph_view_caption,
  .hint = hint,
  .suggest = kit_graph_view_suggest,
  .ask = kit_graph_view_ask,
  .controls = kit_graph_controls,
  .n_controls = KIT_GRAPH_N_CONTROLS,
  .read_control = kit_graph_view_read_control,
  .use_control = kit_graph_view_use_control,
  .file_patterns = "*.col;*.g6;*.txt",
  .file_name = "graph.col",
  .load = kit_graph_view_load,
  .save = kit_graph_view_save,
};
