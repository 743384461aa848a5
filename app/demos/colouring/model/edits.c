/* The moves that reshape a graph, and the sandbox's file. */
#include "demos/colouring/model/edits.h"

#include <math.h>

#include "demos/colouring/engine/formats.h"
#include "demos/colouring/model/layout.h"

#define PLACE_COMMENT "c towerkit-place-1 "
#define PUZZLE_COMMENT "c towerkit-puzzle-1"
/* The file gives places in whole thousandths, so that it does not depend on the decimal point. */
#define PLACE_UNITS 1000.0

/* The building level studies its graph after every move, without a thread, so the graph must stay small. */
#define MAX_BUILT_VERTICES 24
#define MAX_GLUED_SIDES 4
#define NEW_DOT_GAP 0.3

static gboolean
refuse_size (int limit, GError **error)
{
  return kit_demo_refuse (error, _ ("There is room for only %d dots."), limit);
}

static gboolean
has_room (const KitGraphGame *game, int more, GError **error)
{
  int limit = game->puzzle->task == KIT_TASK_BUILD ? MAX_BUILT_VERTICES : KIT_MAX_VERTICES;

  if (game->graph.n + more > limit)
    return refuse_size (limit, error);
  return TRUE;
}

/* A new dot beside OLD, on the side away from the middle. */
static void
place_beside (KitGraphGame *game, int vertex, KitPoint old)
{
  double reach = 1 + NEW_DOT_GAP / MAX (NEW_DOT_GAP, kit_point_distance (old, (KitPoint){ 0 }));
  KitPoint place = { old.x * reach + NEW_DOT_GAP / 3, old.y * reach };

  game->places[vertex] = game->puzzle->task == KIT_TASK_BUILD ? place : kit_layout_clamp (place);
}

/* Glues a triangle or a square onto the edge between A and B. */
static gboolean
glue (KitGraphGame *game, int a, int b, int sides, GError **error)
{
  KitGraph old = game->graph;
  KitGraph ring;

  if (sides < 3)
    return FALSE;
  if (!kit_graph_joins (&old, a, b))
    return kit_demo_refuse (error, _ ("Choose two dots that are joined."));
  if (!has_room (game, sides - 2, error))
    return FALSE;
  kit_graph_init (&ring, sides);
  for (int v = 0; v < sides; v++)
    kit_graph_join (&ring, v, (v + 1) % sides);
  KitPoint low = game->places[MIN (a, b)];
  KitPoint high = game->places[MAX (a, b)];
  place_beside (game, old.n, sides == 3 ? kit_point_mix (low, high, 0.5) : high);
  if (sides == 4)
    place_beside (game, old.n + 1, low);
  return kit_graph_glue (&old, kit_set_with (kit_set_of (a), b), &ring, kit_set_below (2), &game->graph);
}

/* Replaces VERTEX with a pair of vertices, each joined to all of its neighbours. */
static gboolean
split (KitGraphGame *game, int vertex, gboolean joined, GError **error)
{
  KitGraph old = game->graph;
  KitGraph pair;

  if (!has_room (game, 1, error))
    return FALSE;
  kit_graph_init (&pair, 2);
  if (joined)
    kit_graph_join (&pair, 0, 1);
  place_beside (game, old.n, game->places[vertex]);
  return kit_graph_substitute (&old, vertex, &pair, &game->graph);
}

static gboolean
take_line_graph (KitGraphGame *game, GError **error)
{
  KitGraphGame old = *game;
  int edge = 0;

  if (!kit_graph_line (&old.graph, &game->graph))
    return refuse_size (KIT_MAX_VERTICES, error);
  for (int a = 0; a < old.graph.n; a++)
    KIT_FOR_EACH (b, kit_set_minus (old.graph.neighbours[a], kit_set_below (a)))
      game->places[edge++] = kit_point_mix (old.places[a], old.places[b], 0.5);
  return TRUE;
}

static gboolean
load (KitGraphGame *game, const char *text, GError **error)
{
  KitGraphReader reader = kit_graph_reader_new (text, strlen (text));
  int n_placed = 0;

  if (!kit_graph_reader_next (&reader, &game->graph, error))
    return FALSE;
  g_auto (GStrv) comments = g_strsplit (text, PLACE_COMMENT, game->graph.n + 1);
  for (char **comment = comments + 1; *comment != NULL; comment++) {
    char *end;
    double x = (double) g_ascii_strtoll (*comment, &end, 10);
    double y = (double) g_ascii_strtoll (end, NULL, 10);

    game->places[n_placed++] = kit_layout_clamp ((KitPoint){ x / PLACE_UNITS, y / PLACE_UNITS });
  }
  if (n_placed < game->graph.n) {
    kit_layout_ring (game->places, game->graph.n);
    kit_layout_relax (&game->graph, game->places);
  }
  return TRUE;
}

gboolean
kit_graph_file_is_puzzle (const char *text)
{
  return strstr (text, PUZZLE_COMMENT) != NULL;
}

char *
kit_graph_game_save (const KitGraphGame *game)
{
  GString *text = g_string_new (kit_graph_game_is_own_puzzle (game) ? PUZZLE_COMMENT "\n" : NULL);

  for (int v = 0; v < game->graph.n; v++)
    g_string_append_printf (text, PLACE_COMMENT "%ld %ld\n", lround (game->places[v].x * PLACE_UNITS),
                            lround (game->places[v].y * PLACE_UNITS));
  kit_graph_write_dimacs (&game->graph, text);
  return g_string_free (text, FALSE);
}

gboolean
kit_graph_game_edit (KitGraphGame *game, const KitMove *move, GError **error)
{
  KitGraph old = game->graph;
  int a = kit_move_index (move, 0, old.n);
  int b = kit_move_index (move, 1, old.n);
  gboolean is_pair = a >= 0 && b >= 0 && a != b;

  switch (move->kind) {
  case KIT_GRAPH_FLIP:
    kit_graph_complement (&old, &game->graph);
    return TRUE;
  case KIT_GRAPH_LINK:
    if (!is_pair)
      return FALSE;
    kit_graph_toggle (&game->graph, a, b);
    if (game->puzzle->task == KIT_TASK_MEND)
      kit_set_toggle (&game->changed[MIN (a, b)], MAX (a, b));
    return TRUE;
  case KIT_GRAPH_GLUE:
    return is_pair && glue (game, a, b, kit_move_index (move, 2, MAX_GLUED_SIDES + 1), error);
  case KIT_GRAPH_SPLIT:
    return a >= 0 && split (game, a, move->values[1] != 0, error);
  case KIT_GRAPH_ADD:
    if (!has_room (game, 1, error))
      return FALSE;
    game->places[old.n] = kit_layout_clamp ((KitPoint){ move->values[0], move->values[1] });
    return kit_graph_union (&old, &(KitGraph){ .n = 1 }, &game->graph);
  case KIT_GRAPH_PLACE:
    if (a < 0)
      return FALSE;
    game->places[a] = kit_layout_clamp ((KitPoint){ move->values[1], move->values[2] });
    return TRUE;
  case KIT_GRAPH_REMOVE:
    if (a < 0)
      return FALSE;
    memmove (game->places + a, game->places + a + 1, (old.n - a - 1) * sizeof (KitPoint));
    kit_graph_induce (&old, kit_set_without (kit_graph_all (&old), a), &game->graph);
    return TRUE;
  case KIT_GRAPH_LINE:
    return take_line_graph (game, error);
  case KIT_GRAPH_TIDY:
    kit_layout_relax (&old, game->places);
    return TRUE;
  case KIT_GRAPH_CLEAR:
    game->graph.n = 0;
    return old.n > 0;
  default:
    return move->text != NULL && load (game, move->text, error);
  }
}
