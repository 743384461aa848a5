/* What can be read from the state: the pupil's colours and bounds, and whether the task is done. */
#include "demos/colouring/model/game.h"

KitSet
kit_graph_game_coloured (const KitGraphGame *game)
{
  KitSet coloured = { 0 };

  for (int v = 0; v < game->graph.n; v++)
    if (game->colours[v] != KIT_NO_COLOUR)
      kit_set_add (&coloured, v);
  return coloured;
}

KitSet
kit_graph_game_clashing (const KitGraphGame *game)
{
  KitSet clashing = { 0 };

  KIT_FOR_EACH (a, kit_graph_game_coloured (game))
    KIT_FOR_EACH (b, game->graph.neighbours[a])
      if (game->colours[a] == game->colours[b])
        kit_set_add (&clashing, a);
  return clashing;
}

int
kit_graph_game_count_colours (const KitGraphGame *game)
{
  KitSet used = { 0 };

  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    kit_set_add (&used, game->colours[v]);
  return kit_set_count (used);
}

int
kit_graph_game_count_changes (const KitGraphGame *game)
{
  int count = 0;

  for (gsize v = 0; v < G_N_ELEMENTS (game->changed); v++)
    count += kit_set_count (game->changed[v]);
  return count;
}

int
kit_graph_game_lower_bound (const KitGraphGame *game)
{
  return kit_graph_is_clique (&game->graph, game->marked) ? kit_set_count (game->marked) : 0;
}

int
kit_graph_game_upper_bound (const KitGraphGame *game)
{
  gboolean finished = kit_set_count (kit_graph_game_coloured (game)) == game->graph.n;

  if (!finished || !kit_set_is_empty (kit_graph_game_clashing (game)))
    return 0;
  return kit_graph_game_count_colours (game);
}

gboolean
kit_graph_game_is_greedy (const KitGraphGame *game)
{
  return game->puzzle->task == KIT_TASK_BEST_ORDER || game->puzzle->task == KIT_TASK_WORST_ORDER;
}

KitSet
kit_graph_game_blocked (const KitGraphGame *game)
{
  KitSet blocked = { 0 };

  KIT_FOR_EACH (v, kit_set_minus (kit_graph_all (&game->graph), kit_graph_game_coloured (game)))
    if (kit_graph_lowest_free_colour (&game->graph, game->colours, v) >= game->n_pots)
      kit_set_add (&blocked, v);
  return blocked;
}

int
kit_graph_ring_length (const KitGraph *graph, KitSet vertices)
{
  KIT_FOR_EACH (v, vertices)
    if (kit_set_count (kit_set_and (graph->neighbours[v], vertices)) != 2)
      return 0;
  /* Every vertex has two neighbours, so this is one cycle if it is connected. */
  if (kit_set_is_empty (vertices) || !kit_set_equal (kit_graph_component (graph, vertices), vertices))
    return 0;
  return kit_set_count (vertices);
}

gboolean
kit_graph_is_odd_hole (const KitGraph *graph, KitSet vertices)
{
  int size = kit_set_count (vertices);

  return size >= KIT_MIN_ODD_HOLE && size % 2 == 1 && kit_graph_ring_length (graph, vertices) == size;
}

gboolean
kit_graph_game_is_won (const KitGraphGame *game)
{
  const KitGraphFacts *facts = &game->facts;

  switch (game->puzzle->task) {
  case KIT_TASK_COLOUR:
  case KIT_TASK_BEST_ORDER:
    return kit_graph_game_upper_bound (game) == game->target;
  case KIT_TASK_PROVE:
    return kit_graph_game_upper_bound (game) == facts->chi &&
           kit_graph_game_lower_bound (game) == facts->omega;
  case KIT_TASK_HIDE:
    return facts->chi > facts->omega;
  case KIT_TASK_HUNT:
    return kit_graph_is_odd_hole (&game->graph, game->marked);
  case KIT_TASK_MEND:
    return facts->witness.length == 0 && kit_graph_game_count_changes (game) == game->target;
  case KIT_TASK_BUILD:
    if (game->is_fresh)
      return facts->chi == game->target && game->graph.n == game->dots_wanted;
    return facts->chi >= game->target && game->graph.n >= game->dots_wanted;
  case KIT_TASK_CONTEST:
    return kit_graph_game_upper_bound (game) > 0;
  case KIT_TASK_WORST_ORDER:
    return kit_graph_game_count_colours (game) == game->target;
  default:
    return FALSE;
  }
}
