/* Draws a puzzle at random, and draws again until the engine finds that it needs the level's idea. */
#include "demos/colouring/model/fresh.h"

#include "demos/colouring/engine/clique.h"
#include "demos/colouring/engine/colour.h"
#include "demos/colouring/model/advice.h"
#include "demos/colouring/model/contest.h"
#include "demos/colouring/model/generate.h"
#include "demos/colouring/model/layout.h"
#include "demos/colouring/model/puzzles.h"
#include "demos/colouring/model/reasoning.h"

#define N_PUPILS 6
#define MAX_GREEDY_DEGREE 4 /* The ladder of colours has room for one more than this. */
#define TRIES_FOR_EACH_EDGE 20
#define MEND_CHANGES 2
#define FLIPPED_HOLE 7
#define TAKEN_ONE_IN 5

/* Sets VALUES to the numbers below COUNT, in a random order. */
static void
shuffle_numbers (KitRandom *random, int *values, int count)
{
  for (int i = 0; i < count; i++)
    values[i] = i;
  kit_random_shuffle (random, values, count);
}

static KitSet
choose_some (KitRandom *random, int count, int total)
{
  int order[KIT_MAX_VERTICES] = { 0 };
  KitSet chosen = { 0 };

  shuffle_numbers (random, order, total);
  for (int i = 0; i < count; i++)
    kit_set_add (&chosen, order[i]);
  return chosen;
}

/* Stories. */

static void
draw_exams (KitGraphGame *game, KitRandom *random)
{
  char *letter = game->words;

  for (int pupil = 0; pupil < N_PUPILS; pupil++) {
    KIT_FOR_EACH (exam, choose_some (random, 2 + pupil % 2, game->graph.n))
      *letter++ = (char) ('A' + exam);
    *letter++ = ' ';
  }
  letter[-1] = '\0';
}

static void
draw_bookings (KitGraphGame *game, KitRandom *random)
{
  for (int *hours = game->numbers; hours < game->numbers + (ptrdiff_t) 2 * game->graph.n; hours += 2) {
    int length = 2 + kit_random_below (random, 3);

    hours[0] = KIT_DIARY_FIRST_HOUR + kit_random_below (random, KIT_DIARY_HOURS - length + 1);
    hours[1] = hours[0] + length;
  }
}

static void
draw_fixtures (KitGraphGame *game, KitRandom *random)
{
  char *letter = game->words;

  KIT_FOR_EACH (match, choose_some (random, game->graph.n, KIT_TEAMS_A_SIDE * KIT_TEAMS_A_SIDE)) {
    *letter++ = (char) ('A' + match / KIT_TEAMS_A_SIDE);
    *letter++ = (char) ('A' + KIT_TEAMS_A_SIDE + match % KIT_TEAMS_A_SIDE);
    *letter++ = ' ';
  }
  letter[-1] = '\0';
}

/* Three primes, four products of two of them, and three of those times another. They stand in rows like that.
 */
static void
draw_divisors (KitGraphGame *game, KitRandom *random)
{
  static const int primes[] = { 2, 3, 5, 7 };
  static const int pairs[][2] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 0, 2 }, { 1, 2 }, { 2, 2 } };
  int *numbers = game->numbers;
  int count = 0;

  KIT_FOR_EACH (i, choose_some (random, 3, G_N_ELEMENTS (primes)))
    numbers[count++] = primes[i];
  KIT_FOR_EACH (i, choose_some (random, 4, G_N_ELEMENTS (pairs)))
    numbers[count++] = numbers[pairs[i][0]] * numbers[pairs[i][1]];
  while (count < game->graph.n) {
    int product = numbers[3 + kit_random_below (random, 4)];
    gboolean is_new = TRUE;

    product *= numbers[kit_random_below (random, 3)];
    for (int i = 0; i < count; i++)
      is_new &= numbers[i] != product;
    if (is_new)
      numbers[count++] = product;
  }
}

/* Plain graphs. */

static int
find_omega (const KitGraph *graph)
{
  return kit_set_count (kit_graph_largest_clique (graph, NULL));
}

static int
find_chi (const KitGraph *graph)
{
  int colours[KIT_MAX_VERTICES];

  return kit_graph_colour (graph, kit_graph_largest_clique (graph, NULL), colours, NULL);
}

static void
join_all (KitGraph *graph, KitSet vertices)
{
  KIT_FOR_EACH (a, vertices)
    KIT_FOR_EACH (b, kit_set_and (vertices, kit_set_below (a)))
      kit_graph_join (graph, a, b);
}

/* Starts with one biggest clique, and adds edges that make no bigger one. */
static void
draw_edges (KitGraphGame *game, KitRandom *random)
{
  const KitFreshGraph *fresh = &game->puzzle->fresh;
  KitGraph *graph = &game->graph;
  KitSet side = choose_some (random, graph->n / 2, graph->n);
  int max_degree = kit_graph_game_is_greedy (game) ? MAX_GREEDY_DEGREE : graph->n;

  if (fresh->omega > 2)
    join_all (graph, choose_some (random, fresh->omega, graph->n));
  for (int i = 0; i < TRIES_FOR_EACH_EDGE * fresh->n_edges && kit_graph_count_edges (graph) < fresh->n_edges;
       i++) {
    int a = kit_random_below (random, graph->n);
    int b = kit_random_below (random, graph->n);
    gboolean are_on_one_side = kit_set_has (&side, a) == kit_set_has (&side, b);

    if (a == b || kit_graph_joins (graph, a, b) || (fresh->family == KIT_FAMILY_BIPARTITE && are_on_one_side))
      continue;
    kit_graph_join (graph, a, b);
    if (find_omega (graph) > fresh->omega || kit_graph_largest_degree (graph) > max_degree)
      kit_graph_toggle (graph, a, b);
  }
}

/* Each new vertex is joined to part of an earlier clique, which makes no long ring. */
static void
draw_chordal (KitGraphGame *game, KitRandom *random)
{
  int omega = game->puzzle->fresh.omega;
  int order[KIT_MAX_VERTICES] = { 0 };
  KitSet cliques[KIT_MAX_VERTICES] = { 0 };

  shuffle_numbers (random, order, game->graph.n);
  kit_set_add (&cliques[0], order[0]);
  for (int i = 1; i < game->graph.n; i++) {
    cliques[i] = cliques[i < omega ? i - 1 : omega - 1 + kit_random_below (random, i - omega + 1)];
    while (i >= omega && kit_set_count (cliques[i]) >= omega - i % 2)
      kit_set_remove (&cliques[i], kit_random_below (random, game->graph.n));
    kit_set_add (&cliques[i], order[i]);
    join_all (&game->graph, cliques[i]);
  }
}

/* The graph on show is the complement of a long odd hole with a few more vertices. */
static void
draw_antihole (KitGraphGame *game, KitRandom *random)
{
  int n = game->graph.n;
  int order[KIT_MAX_VERTICES] = { 0 };
  KitGraph flipped;

  shuffle_numbers (random, order, n);
  kit_graph_init (&flipped, n);
  for (int i = 0; i < FLIPPED_HOLE; i++)
    kit_graph_join (&flipped, order[i], order[(i + 1) % FLIPPED_HOLE]);
  for (int i = FLIPPED_HOLE; i < n; i++)
    KIT_FOR_EACH (other, choose_some (random, 2, i))
      kit_graph_join (&flipped, order[i], order[other]);
  kit_graph_complement (&flipped, &game->graph);
}

/* Judging. These graphs are small enough to try every set of vertices. */

static gboolean
has_odd_hole (const KitGraph *graph)
{
  for (guint64 bits = 0; bits < (guint64) 1 << graph->n; bits++)
    if (kit_graph_is_odd_hole (graph, (KitSet){ { bits } }))
      return TRUE;
  return FALSE;
}

static gboolean
one_hidden_vertex_opens_gap (const KitGraph *graph)
{
  KitGraph rest;

  for (int v = 0; v < graph->n; v++) {
    kit_graph_induce (graph, kit_set_without (kit_graph_all (graph), v), &rest);
    if (find_chi (&rest) > find_omega (&rest))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_worth_playing (const KitGraphGame *game)
{
  const KitGraph *graph = &game->graph;
  const KitFreshGraph *fresh = &game->puzzle->fresh;
  int chi = find_chi (graph), omega = find_omega (graph);
  int pair[2];

  if (!kit_set_equal (kit_graph_component (graph, kit_graph_all (graph)), kit_graph_all (graph)))
    return FALSE;
  if ((fresh->omega != 0 && omega != fresh->omega) || (fresh->chi != 0 && chi != fresh->chi))
    return FALSE;
  if (fresh->reasoning != KIT_REASONING_ANY && kit_graph_grade_reasoning (graph, chi) != fresh->reasoning)
    return FALSE;
  switch (game->puzzle->task) {
  case KIT_TASK_CONTEST:
    return chi <= KIT_CONTEST_COLOURS && kit_contest_is_close (graph);
  case KIT_TASK_HIDE:
    return has_odd_hole (graph) && !one_hidden_vertex_opens_gap (graph);
  case KIT_TASK_HUNT:
    return !has_odd_hole (graph);
  case KIT_TASK_MEND:
    return !kit_graph_can_mend (graph, MEND_CHANGES - 1, pair) &&
           kit_graph_can_mend (graph, MEND_CHANGES, pair);
  case KIT_TASK_BEST_ORDER:
    for (int first = 0; first < graph->n; first++)
      if (kit_count_colours_in_order (graph, first) == chi)
        return FALSE;
    return TRUE;
  case KIT_TASK_WORST_ORDER:
    return kit_graph_grundy (graph, NULL) > MAX (kit_count_colours_in_order (graph, 0), chi + 1);
  default:
    /* With no gap to find, taking the dots in order must use too many colours. */
    return chi > omega || game->puzzle->guided || kit_count_colours_in_order (graph, 0) > chi;
  }
}

/* Returns FALSE if it must be tried again. */
static gboolean
draw_puzzle (KitGraphGame *game, KitRandom *random)
{
  static void (*const draw_story[KIT_N_SOURCES]) (KitGraphGame *, KitRandom *) = {
    [KIT_FROM_EXAMS] = draw_exams,
    [KIT_FROM_BOOKINGS] = draw_bookings,
    [KIT_FROM_FIXTURES] = draw_fixtures,
    [KIT_FROM_DIVISORS] = draw_divisors,
  };
  const KitPuzzle *puzzle = game->puzzle;

  if (puzzle->source != KIT_FROM_PATHS) {
    if (puzzle->source != KIT_FROM_MAP)
      draw_story[puzzle->source](game, random);
    else if (!kit_puzzle_scatter (game->places, game->graph.n, random))
      return FALSE;
    kit_puzzle_join_story (game);
    return TRUE;
  }
  kit_graph_init (&game->graph, puzzle->fresh.n_vertices);
  kit_layout_ring (game->places, game->graph.n);
  if (puzzle->flipped)
    draw_antihole (game, random);
  else if (puzzle->fresh.family == KIT_FAMILY_CHORDAL)
    draw_chordal (game, random);
  else
    draw_edges (game, random);
  return TRUE;
}

/* Each extra colour takes one more dot, and there are only a few dots to spare. */
static void
deal_building (KitGraphGame *game, KitRandom *random, int round)
{
  int n = round % 2 == 1 ? 6 : 8;

  kit_graph_init (&game->graph, n);
  kit_layout_ring (game->places, n);
  for (int v = 0; v < n; v++)
    kit_graph_join (&game->graph, v, (v + 1) % n);
  game->target = 5 + round % 2;
  game->dots_wanted = n + game->target - 2 + 1 + kit_random_below (random, 3);
}

/* The graph stays, but some of its dots have been taken already. There must still be a way to the top. */
static void
take_some_dots (KitGraphGame *game, KitRandom *random)
{
  KitAdvice advice;

  game->target = kit_graph_largest_degree (&game->graph) + 1;
  do {
    memset (game->colours, KIT_NO_COLOUR, sizeof game->colours);
    KIT_FOR_EACH (v, choose_some (random, game->graph.n / TAKEN_ONE_IN, game->graph.n))
      game->colours[v] = kit_graph_lowest_free_colour (&game->graph, game->colours, v);
  } while (kit_graph_game_count_colours (game) > game->target - 3 || !kit_graph_game_advise (game, &advice) ||
           game->colours[(int) advice.move.values[0]] != KIT_NO_COLOUR);
}

void
kit_puzzle_deal_fresh (KitGraphGame *game, guint32 seed, int round)
{
  KitGraphSource source = game->puzzle->source;
  KitRandom random = kit_random_for_round (seed, round);

  if (source == KIT_FROM_CHANCE)
    kit_puzzle_generate (game, (guint32) kit_random_bits (&random));
  else if (source == KIT_FROM_GRID || source == KIT_FROM_GLOBE)
    take_some_dots (game, &random);
  else if (game->puzzle->task == KIT_TASK_BUILD)
    deal_building (game, &random, round);
  else
    while (!draw_puzzle (game, &random) || !is_worth_playing (game))
      continue;
}

/* Each round is one of three kinds that stand together in the list, and those move up it as the rounds go on.
 */
const KitPuzzle *
kit_puzzle_choose_kind (const KitPuzzle *endless, guint32 seed, int round)
{
  const int n_choices = 3;

  return &endless->kinds[MIN (round / 2, endless->n_kinds - n_choices) +
                         kit_random_case (seed, round, n_choices)];
}
