/* Starts a level, works out its target, and checks and makes each move. */
#include "demos/colouring/model/moves.h"

#include "demos/colouring/engine/colour.h"
#include "demos/colouring/model/advice.h"
#include "demos/colouring/model/edits.h"
#include "demos/colouring/model/fresh.h"
#include "demos/colouring/model/layout.h"
#include "demos/colouring/model/puzzles.h"
#include "demos/frame/move.h"

/* Where the pupil must find the fewest colours, the number of pots should not give it away. */
#define PROVING_POTS 6
/* A puzzle is studied at once, without a thread, and there are only so many hues. */
#define MAX_PUZZLE_VERTICES 40
#define MAX_POTS 8
#define ALLOW(move) (1U << KIT_GRAPH_##move)

static const char *const move_names[KIT_N_GRAPH_MOVES + 1] = { "paint", "mark",  "take",  "flip",  "link",
                                                               "glue",  "split", "add",   "place", "remove",
                                                               "line",  "tidy",  "clear", "load",  "puzzle" };

static const KitPuzzle own_puzzle = { .task = KIT_TASK_PROVE };

static const guint allowed_moves[KIT_N_TASKS] = {
  [KIT_TASK_COLOUR] = ALLOW (PAINT),    [KIT_TASK_PROVE] = ALLOW (PAINT) | ALLOW (MARK),
  [KIT_TASK_HIDE] = ALLOW (MARK),       [KIT_TASK_HUNT] = ALLOW (MARK) | ALLOW (FLIP),
  [KIT_TASK_MEND] = ALLOW (LINK),       [KIT_TASK_BUILD] = ALLOW (GLUE) | ALLOW (SPLIT),
  [KIT_TASK_BEST_ORDER] = ALLOW (TAKE), [KIT_TASK_WORST_ORDER] = ALLOW (TAKE),
  [KIT_TASK_CONTEST] = ALLOW (PAINT),   [KIT_TASK_SANDBOX] = ~(ALLOW (PAINT) | ALLOW (MARK) | ALLOW (TAKE)),
};

/* Works out the facts about the graph. Hidden vertices are studied as if they had no edges, so that the rest
 * keep their numbers. */
static void
study (KitGraphGame *game)
{
  KitGraphTask task = game->puzzle->task;
  KitSet hidden = task == KIT_TASK_HIDE ? game->marked : (KitSet){ 0 };
  KitGraph shown = game->graph;

  if (task == KIT_TASK_SANDBOX || kit_graph_game_is_greedy (game))
    return;
  KIT_FOR_EACH (a, hidden)
    KIT_FOR_EACH (b, shown.neighbours[a])
      kit_graph_toggle (&shown, a, b);
  kit_graph_study (&shown, &game->facts, NULL);
  if (task == KIT_TASK_HIDE || task == KIT_TASK_BUILD)
    for (int v = 0; v < shown.n; v++)
      game->colours[v] = kit_set_has (&hidden, v) ? KIT_NO_COLOUR : game->facts.colours[v];
}

static int
find_target (const KitGraphGame *game)
{
  const KitGraph *graph = &game->graph;
  int colours[KIT_MAX_VERTICES];
  int changes = 0;

  switch (game->puzzle->task) {
  case KIT_TASK_MEND:
    while (!kit_graph_can_mend (graph, changes, (int[2]){ 0 }))
      changes++;
    return changes;
  case KIT_TASK_BUILD:
    return game->is_fresh ? game->target : KIT_BUILD_COLOURS;
  case KIT_TASK_CONTEST:
    return KIT_CONTEST_COLOURS;
  case KIT_TASK_BEST_ORDER:
    return kit_graph_colour (graph, (KitSet){ 0 }, colours, NULL);
  case KIT_TASK_WORST_ORDER:
    /* Greedy colouring can never go more than one past the largest degree, and the large level reaches that.
     */
    return graph->n <= KIT_MAX_GRUNDY_VERTICES ? kit_graph_grundy (graph, NULL)
                                               : kit_graph_largest_degree (graph) + 1;
  default:
    return game->facts.chi;
  }
}

static void
start (gpointer state, const KitLevel *level, guint32 seed, int round)
{
  KitGraphGame *game = state;

  game->puzzle = level->endless ? kit_puzzle_choose_kind (level->data, seed, round) : level->data;
  game->sandbox = level->sandbox ? level->data : NULL;
  game->dots_wanted = KIT_BUILD_VERTICES;
  game->is_fresh = kit_level_round_is_fresh (level, round);
  memset (game->colours, KIT_NO_COLOUR, sizeof game->colours);
  kit_puzzle_deal (game, seed);
  if (game->is_fresh)
    kit_puzzle_deal_fresh (game, seed, round);
  study (game);
  game->target = find_target (game);
  if (game->puzzle->task == KIT_TASK_COLOUR || game->puzzle->task == KIT_TASK_CONTEST)
    game->n_pots = game->target;
  else if (game->puzzle->task == KIT_TASK_PROVE)
    game->n_pots = PROVING_POTS;
}

/* Pots count from 1, and pot 0 wipes the colour off. */
static gboolean
paint (KitGraphGame *game, int vertex, int pot)
{
  if (pot < 0 || game->colours[vertex] == pot - 1)
    return FALSE;
  game->colours[vertex] = pot - 1;
  return TRUE;
}

static gboolean
paint_in_contest (KitGraphGame *game, int vertex, int pot, GError **error)
{
  if (game->colours[vertex] != KIT_NO_COLOUR)
    return kit_demo_refuse (error, _ ("That dot has its colour already."));
  if (!paint (game, vertex, pot))
    return FALSE;
  return kit_set_is_empty (kit_graph_game_clashing (game)) ||
         kit_demo_refuse (error, _ ("A neighbour has that colour. Choose another."));
}

static void
leave_own_puzzle (KitGraphGame *game)
{
  game->puzzle = game->sandbox;
  game->marked = (KitSet){ 0 };
  game->n_pots = 0;
  memset (game->colours, KIT_NO_COLOUR, sizeof game->colours);
}

static gboolean
make_own_puzzle (KitGraphGame *game, GError **error)
{
  if (kit_graph_count_edges (&game->graph) == 0)
    return kit_demo_refuse (error, _ ("Join some dots first."));
  if (game->graph.n > MAX_PUZZLE_VERTICES)
    return kit_demo_refuse (error, _ ("A graph to paint may have at most %d dots."), MAX_PUZZLE_VERTICES);
  game->puzzle = &own_puzzle;
  study (game);
  game->target = game->facts.chi;
  game->n_pots = MAX (PROVING_POTS, game->target);
  return game->n_pots <= MAX_POTS ||
         kit_demo_refuse (error, _ ("This graph needs more than the %d colours that there are."), MAX_POTS);
}

/* A file may hold a puzzle. */
static gboolean
change_sandbox (KitGraphGame *game, const KitMove *move, GError **error)
{
  gboolean is_load = move->kind == KIT_GRAPH_LOAD;

  leave_own_puzzle (game);
  if (is_load && !kit_graph_game_edit (game, move, error))
    return FALSE;
  if (is_load ? kit_graph_file_is_puzzle (move->text) : move->values[0] != 0)
    return make_own_puzzle (game, error);
  return TRUE;
}

/* Gives VERTEX its greedy colour, or takes that away again. A vertex can be given back only if every
 * neighbour would still have taken the colour that it has. */
static gboolean
take (KitGraphGame *game, int vertex, GError **error)
{
  int *colours = game->colours;

  colours[vertex] = colours[vertex] == KIT_NO_COLOUR
                        ? kit_graph_lowest_free_colour (&game->graph, colours, vertex)
                        : KIT_NO_COLOUR;
  KIT_FOR_EACH (v, game->graph.neighbours[vertex])
    if (colours[v] > kit_graph_lowest_free_colour (&game->graph, colours, v))
      return kit_demo_refuse (error,
                              _ ("A neighbour’s colour depends on this dot. Give that one back first."));
  return TRUE;
}

static gboolean
make_move (KitGraphGame *game, const KitMove *move, GError **error)
{
  int vertex = kit_move_index (move, 0, game->graph.n);

  if (move->kind >= KIT_GRAPH_FLIP)
    return kit_graph_game_edit (game, move, error);
  if (vertex < 0)
    return FALSE;
  if (game->puzzle->task == KIT_TASK_CONTEST)
    return paint_in_contest (game, vertex, kit_move_index (move, 1, game->n_pots + 1), error);
  if (move->kind == KIT_GRAPH_PAINT)
    return paint (game, vertex, kit_move_index (move, 1, game->n_pots + 1));
  if (move->kind == KIT_GRAPH_TAKE)
    return take (game, vertex, error);
  kit_set_toggle (&game->marked, vertex);
  return TRUE;
}

static KitOutcome
outcome (gconstpointer state, double *score)
{
  const KitGraphGame *game = state;

  *score = game->n_moves;
  if (game->puzzle->task == KIT_TASK_CONTEST && !kit_set_is_empty (kit_graph_game_blocked (game)))
    return KIT_LOST;
  return kit_graph_game_is_won (game) ? KIT_WON : KIT_PLAYING;
}

static KitMoveResult
apply (gpointer state, const KitMove *move, GError **error)
{
  KitGraphGame *game = state;
  gboolean is_allowed = allowed_moves[game->puzzle->task] >> move->kind & 1;
  double score;

  if (game->sandbox != NULL && move->kind >= KIT_GRAPH_LOAD)
    return change_sandbox (game, move, error) ? KIT_MOVE_DONE : KIT_MOVE_REFUSED;
  if (!is_allowed || outcome (game, &score) != KIT_PLAYING || !make_move (game, move, error))
    return KIT_MOVE_REFUSED;
  if (game->puzzle->task == KIT_TASK_BUILD)
    kit_layout_relax (&game->graph, game->places);
  if (move->kind != KIT_GRAPH_PAINT)
    study (game);
  game->n_moves++;
  return KIT_MOVE_DONE;
}

/* A solution is whatever comes of following the hints. */
static char *
solve (const KitLevel *level, guint32 seed, int round)
{
  g_autofree KitGraphGame *game = g_new0 (KitGraphGame, 1);
  GString *moves = g_string_new (NULL);
  KitAdvice advice;

  start (game, level, seed, round);
  while (kit_graph_game_advise (game, &advice) && apply (game, &advice.move, NULL) == KIT_MOVE_DONE)
    kit_move_entry_format (&kit_graph_model, &(KitMoveEntry){ .move = advice.move }, moves);
  return g_string_free (moves, moves->len == 0);
}

/* The marks come before the paint, so that the puzzle cannot be won before the last move. */
static void
summarise (gconstpointer state, GString *moves)
{
  const KitGraphGame *game = state;
  g_autofree char *file = kit_graph_game_save (game);

  if (game->graph.n == 0) {
    kit_moves_add (moves, &kit_graph_model, 0, KIT_GRAPH_PUZZLE, 0);
    kit_moves_add (moves, &kit_graph_model, 0, KIT_GRAPH_CLEAR, 0);
    return;
  }
  kit_move_entry_format (&kit_graph_model,
                         &(KitMoveEntry){ .move = { .kind = KIT_GRAPH_LOAD, .text = file } }, moves);
  KIT_FOR_EACH (v, game->marked)
    kit_moves_add (moves, &kit_graph_model, 0, KIT_GRAPH_MARK, v);
  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    kit_moves_add (moves, &kit_graph_model, 0, KIT_GRAPH_PAINT, v, game->colours[v] + 1);
}

const KitModel kit_graph_model = {
  .state_size = sizeof (KitGraphGame),
  .move_names = move_names,
  .start = start,
  .apply = apply,
  .outcome = outcome,
  .solve = solve,
  .summarise = summarise,
};
