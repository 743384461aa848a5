/* The colouring demo in words, for the eye and for screen readers. */
#include "demos/colouring/view/descriptions.h"

#include "demos/colouring/model/contest.h"

#define LETTERS 26
#define MAX_NAMED_NEIGHBOURS 10

char *
kit_graph_vertex_name (const KitGraphGame *game, int vertex)
{
  const KitPuzzle *puzzle = game->puzzle;

  if (puzzle->names != NULL)
    return g_strdup (_ (puzzle->names[vertex]));
  if (puzzle->source == KIT_FROM_DIVISORS)
    return g_strdup_printf ("%d", game->numbers[vertex]);
  if (puzzle->source == KIT_FROM_FIXTURES) {
    g_auto (GStrv) matches = g_strsplit (game->words, " ", -1);

    return g_strdup_printf ("%c–%c", matches[vertex][0], matches[vertex][1]);
  }
  /* After Z come AA, AB and so on. */
  if (vertex < LETTERS)
    return g_strdup_printf ("%c", 'A' + vertex);
  return g_strdup_printf ("%c%c", 'A' + vertex / LETTERS - 1, 'A' + vertex % LETTERS);
}

static char *
name_with_colour (const KitGraphView *view, int vertex)
{
  g_autofree char *name = kit_graph_vertex_name (view->game, vertex);

  if (view->colours[vertex] == KIT_NO_COLOUR)
    return g_steal_pointer (&name);
  /* Translators: a dot's label, and the number of its colour. */
  return g_strdup_printf (_ ("%s (colour %d)"), name, view->colours[vertex] + 1);
}

static char *
list_dots (const KitGraphView *view, KitSet dots)
{
  GString *list = g_string_new (NULL);
  int count = 0;

  KIT_FOR_EACH (v, dots)
    if (count++ < MAX_NAMED_NEIGHBOURS) {
      g_autofree char *name = name_with_colour (view, v);

      g_string_append_printf (list, "%s%s", count > 1 ? ", " : "", name);
    }
  return g_string_free (g_string_append (list, count > MAX_NAMED_NEIGHBOURS ? "…" : ""), FALSE);
}

char *
kit_graph_describe_dot (const KitGraphView *view, int vertex)
{
  g_autofree char *name = name_with_colour (view, vertex);

  /* The targets are listed whenever the pointer moves, but only the one in focus is spoken. So only that one
   * is worth a list of neighbours. */
  if (vertex != view->stage->focus || kit_set_is_empty (view->graph.neighbours[vertex]))
    return g_steal_pointer (&name);
  g_autofree char *neighbours = list_dots (view, view->graph.neighbours[vertex]);
  return g_strdup_printf (_ ("%s, joined to %s"), name, neighbours);
}

static char *
describe_witness (const KitHole *witness)
{
  if (witness->length == 0)
    return g_strdup (_ ("Perfect"));
  return g_strdup_printf (witness->anti ? _ ("Not perfect: an antihole of %d")
                                        : _ ("Not perfect: a hole of %d"),
                          witness->length);
}

char *
kit_graph_describe_fact (const KitGraphView *view, KitGraphFact fact)
{
  static const char *const names[KIT_N_FACTS] = { N_ ("Perfect?"), N_ ("Biggest clique, ω"),
                                                  N_ ("Fewest colours, χ"), N_ ("Most unjoined, α") };
  const int values[KIT_N_FACTS] = { 0, view->facts.omega, view->facts.chi, view->facts.alpha };
  gboolean is_known = fact == KIT_FACT_WITNESS ? view->knows_witness : view->knows_numbers;
  if (!is_known)
    return g_strdup_printf ("%s\n%s", _ (names[fact]), view->gave_up ? _ ("Too hard to work out") : "…");
  if (fact == KIT_FACT_WITNESS)
    return describe_witness (&view->facts.witness);
  return g_strdup_printf ("%s\u00a0=\u00a0%d", _ (names[fact]), values[fact]);
}

static char *
describe_clique (const KitGraphGame *game)
{
  int size = kit_graph_game_lower_bound (game);

  if (size > 0)
    return g_strdup_printf (_ ("Your clique: %d."), size);
  if (kit_set_is_empty (game->marked))
    return g_strdup (_ ("No clique chosen yet."));
  return g_strdup (_ ("Not a clique: a line is missing."));
}

static char *
describe_bounds (const KitGraphGame *game)
{
  int upper = kit_graph_game_upper_bound (game);
  g_autofree char *clique = describe_clique (game);
  g_autofree char *colours = upper > 0 ? g_strdup_printf (_ ("Your colours: %d."), upper)
                                       : g_strdup (_ ("The colouring is not finished."));

  return g_strjoin ("   ", clique, colours, NULL);
}

static char *
describe_ring (const KitGraphGame *game)
{
  int length = kit_graph_ring_length (&game->graph, game->marked);

  KIT_FOR_EACH (v, game->marked)
    if (kit_set_count (kit_set_and (game->graph.neighbours[v], game->marked)) > 2)
      return g_strdup (_ ("There is a branch or a short cut. Tap a dot again to let it go."));
  if (length == 0)
    return g_strdup_printf (_ ("Dots chosen: %d. No ring yet."), kit_set_count (game->marked));
  return g_strdup_printf (kit_graph_game_is_won (game)
                              ? _ ("An odd hole of %d!")
                              : _ ("A ring of %d. You need 5, 7, 9 or more, and odd."),
                          length);
}

char *
kit_graph_describe_status (const KitGraphView *view)
{
  const KitGraphGame *game = view->game;
  g_autofree char *witness = describe_witness (&game->facts.witness);

  switch (game->puzzle->task) {
  case KIT_TASK_PROVE:
    return describe_bounds (game);
  case KIT_TASK_HUNT:
    return describe_ring (game);
  case KIT_TASK_CONTEST:
    if (!kit_set_is_empty (kit_graph_game_blocked (game)))
      return g_strdup (_ ("The glowing dot has all three colours beside it."));
    if (kit_graph_game_is_won (game))
      return g_strdup (_ ("Every dot has a colour."));
    return g_strdup (kit_contest_is_blockers_turn (game) ? _ ("It is the blocker’s turn.")
                                                         : _ ("It is the finisher’s turn."));
  case KIT_TASK_HIDE:
  case KIT_TASK_BUILD: {
    int shown = game->graph.n - kit_set_count (game->marked);

    return g_strdup_printf (_ ("Biggest clique: %d.   Fewest colours: %d.   Dots: %d."),
                            MIN (shown, game->facts.omega), MIN (shown, game->facts.chi), shown);
  }
  case KIT_TASK_MEND:
    return g_strdup_printf (_ ("%s.   Changes made: %d.   Target: %d."), witness,
                            kit_graph_game_count_changes (game), game->target);
  case KIT_TASK_BEST_ORDER:
  case KIT_TASK_WORST_ORDER:
    return g_strdup_printf (_ ("Highest colour: %d.   Target: %d."), kit_graph_game_count_colours (game),
                            game->target);
  default:
    if (!kit_set_is_empty (kit_graph_game_clashing (game)))
      return g_strdup (_ ("Sparks! Two neighbours have the same colour."));
    return g_strdup_printf (_ ("Coloured: %d of %d."), kit_set_count (kit_graph_game_coloured (game)),
                            game->graph.n);
  }
}

char *
kit_graph_describe_advice (const KitGraphGame *game, const KitAdvice *advice)
{
  GString *text = g_string_new (_ (advice->reason));
  g_autofree char *dot = kit_graph_vertex_name (game, (int) advice->move.values[0]);
  g_autofree char *other =
      kit_graph_vertex_name (game, MIN ((int) advice->move.values[1], game->graph.n - 1));
  g_autofree char *colour = g_strdup_printf ("%d", advice->colour);

  g_string_replace (text, "{dot}", dot, 0);
  g_string_replace (text, "{other}", other, 0);
  g_string_replace (text, "{colour}", colour, 0);
  return g_string_free (text, FALSE);
}

/* These replace a level's texts wherever those are about its first graph. */
static char *
caption_fresh_round (const KitGraphGame *game)
{
  const KitGraphFacts *facts = &game->facts;
  gboolean is_won = kit_graph_game_is_won (game);

  switch (game->puzzle->task) {
  case KIT_TASK_PROVE:
    if (game->puzzle->source != KIT_FROM_PATHS)
      return NULL;
    if (!is_won)
      return g_strdup (_ ("Here is a new graph. Find the fewest colours and the biggest clique."));
    return g_strdup_printf (
        facts->chi > facts->omega
            ? _ ("It needs %d colours, but its biggest clique has only %d dots. So this graph has a gap too.")
            : _ ("You used %d colours, and your clique of %d proves that nobody can use fewer."),
        facts->chi, facts->omega);
  case KIT_TASK_HIDE:
    return g_strdup (
        is_won
            ? _ ("With the triangles gone, an odd ring still needs three colours. So this graph is not perfect either.")
            : _ ("Hide dots until a gap opens in this graph. You must break every triangle, but leave an odd ring."));
  case KIT_TASK_BEST_ORDER:
    return is_won
               ? NULL
               : g_strdup (_ (
                     "Here is a new graph. Take all of its dots, in an order that needs only two colours."));
  case KIT_TASK_BUILD:
    if (is_won)
      return NULL;
    if (game->graph.n + MAX (0, game->target - facts->chi) > game->dots_wanted || facts->chi > game->target)
      return g_strdup (_ (
          "You cannot get there from here. Undo, and remember that a joined pair adds a colour only in a biggest clique."));
    return g_strdup_printf (_ ("Now build a graph with exactly %d dots that needs exactly %d colours."),
                            game->dots_wanted, game->target);
  case KIT_TASK_WORST_ORDER:
    if (game->puzzle->source != KIT_FROM_PATHS)
      return is_won
                 ? NULL
                 : g_strdup_printf (
                       _ ("This time some dots have been taken already. Use them, or keep clear of them, to reach colour %d."),
                       game->target);
    return g_strdup_printf (
        is_won
            ? _ ("You made greedy colouring use %d colours, and no order can do worse.")
            : _ ("Each dot that you tap takes the lowest colour that is not beside it. Make one of them take colour %d."),
        game->target);
  default:
    return NULL;
  }
}

/* An endless level's own text is only for plain colouring. */
static char *
caption_endless_round (const KitGraphGame *game)
{
  g_autofree char *caption = caption_fresh_round (game);

  if (caption != NULL)
    return g_steal_pointer (&caption);
  if (kit_graph_game_is_won (game))
    return g_strdup (_ ("That one is solved. The puzzles get bigger as you go on."));
  if (game->puzzle->task == KIT_TASK_MEND)
    return g_strdup (_ (
        "Make the graph perfect with the fewest changes. Tap a line to cut it, or drag between dots to join them."));
  if (game->puzzle->task != KIT_TASK_HUNT)
    return NULL;
  return g_strdup (game->puzzle->flipped
                       ? _ ("Find an odd hole. You may need to flip the graph.")
                       : _ ("Find an odd hole: a ring of 5, 7 or 9 dots with no short cuts across it."));
}

static char *
caption_own_puzzle (const KitGraphGame *game)
{
  if (kit_graph_game_is_won (game))
    return caption_fresh_round (game);
  return g_strdup (_ (
      "Find the fewest colours and the biggest clique. To give this puzzle to a friend, choose Save in the ⋮ menu."));
}

static char *
caption_round (const KitGraphGame *game, const KitLevel *level)
{
  if (kit_graph_game_is_own_puzzle (game))
    return caption_own_puzzle (game);
  if (level->endless)
    return caption_endless_round (game);
  return game->is_fresh ? caption_fresh_round (game) : NULL;
}

char *
kit_graph_view_caption (gpointer data, KitStage *stage)
{
  const KitGraphGame *game = stage->state;
  KitGraphTask task = game->puzzle->task;
  int colours = kit_graph_game_upper_bound (game);

  if (kit_graph_game_is_won (game))
    return caption_round (game, stage->level);
  if (task == KIT_TASK_PROVE && colours > 0)
    return g_strdup (
        colours > game->target
            ? _ ("That works, but it can be done with fewer colours.")
            : _ ("Now use the Clique tool: choose as many dots as you can that are all joined to each other."));
  gboolean order_is_finished = kit_graph_game_is_greedy (game) && colours > 0;
  gboolean has_gone_over = task == KIT_TASK_BEST_ORDER && kit_graph_game_count_colours (game) > game->target;
  if (order_is_finished || has_gone_over)
    return g_strdup (_ ("That order misses the target. Tap dots to give them back, or undo."));
  if (task == KIT_TASK_MEND && game->facts.witness.length == 0)
    return g_strdup (_ ("It is perfect now, but it can be done with fewer changes."));
  return caption_round (game, stage->level);
}

static KitSet
dots_to_list (const KitGraphView *view)
{
  if (kit_graph_view_is_sandbox (view) && view->knows_witness)
    return kit_hole_vertices (&view->facts.witness);
  if (view->game->puzzle->task == KIT_TASK_MEND)
    return kit_hole_vertices (&view->game->facts.witness);
  return view->game->marked;
}

char *
kit_graph_view_describe (gpointer data, KitStage *stage)
{
  const KitGraphView *view = data;
  const KitGraphGame *game = view->game;
  GString *text = g_string_new (NULL);
  KitSet picked = dots_to_list (view);

  g_string_printf (text, _ ("A graph. Dots: %d. Lines: %d."), game->graph.n,
                   kit_graph_count_edges (&game->graph));
  if (kit_graph_view_is_sandbox (view)) {
    for (KitGraphFact fact = 0; fact < KIT_N_FACTS; fact++) {
      g_autofree char *description = kit_graph_describe_fact (view, fact);

      g_string_append_printf (text, " %s.", description);
    }
  } else {
    g_autofree char *status = kit_graph_describe_status (view);

    g_string_append_printf (text, " %s", status);
  }
  if (!kit_set_is_empty (picked)) {
    g_autofree char *list = list_dots (view, picked);

    g_string_append_printf (g_string_append_c (text, ' '), _ ("Picked out: %s."), list);
  }
  return g_string_free (text, FALSE);
}
