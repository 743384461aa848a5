/* Makes each level's graph from its data. */
#include "demos/colouring/model/puzzles.h"

#include <math.h>

#include "demos/colouring/model/generate.h"
#include "demos/colouring/model/layout.h"
#include "demos/colouring/model/regions.h"

#define GRID_COLUMNS 7
#define GRID_ROWS 5

void
kit_puzzle_join_words (KitGraph *graph, const char *words, gboolean all)
{
  for (const char *a = words; *a != '\0'; a++) {
    if (*a == ' ')
      continue;
    for (const char *b = a + 1; g_ascii_isupper (*b); b++)
      if (all || b == a + 1)
        kit_graph_join (graph, *a - 'A', *b - 'A');
  }
}

/* The point of the unit sphere in that direction. */
static KitGlobePoint
on_globe (double x, double y, double z)
{
  double length = sqrt (x * x + y * y + z * z);

  return (KitGlobePoint){ x / length, y / length, z / length };
}

static void
join_near (KitGraph *graph, const KitGlobePoint *points, int count, double min_cosine)
{
  kit_graph_init (graph, count);
  for (int a = 0; a < count; a++)
    for (int b = 0; b < a; b++)
      if (points[a].x * points[b].x + points[a].y * points[b].y + points[a].z * points[b].z > min_cosine)
        kit_graph_join (graph, a, b);
}

void
kit_globe_make (KitGraph *graph, KitGlobePoint *points)
{
  /* Two points are joined if the cosine of the angle between them is above this, at each stage. Each lies
   * between the cosines of the longest edge and of the closest pair that is not an edge. */
  static const double cosines[] = { 0.3, 0.7, 0.92 };
  const double golden = (1 + sqrt (5)) / 2;
  int count = 0;

  /* The twelve corners of an icosahedron. */
  for (int signs = 0; signs < 4; signs++) {
    double a = signs & 1 ? -1 : 1;
    double b = signs & 2 ? -golden : golden;

    points[count++] = on_globe (0, a, b);
    points[count++] = on_globe (a, b, 0);
    points[count++] = on_globe (b, 0, a);
  }
  join_near (graph, points, count, cosines[0]);
  /* Each stage adds the middle of every edge, which cuts each face into four. */
  for (gsize stage = 1; stage < G_N_ELEMENTS (cosines); stage++) {
    for (int a = 0; a < graph->n; a++)
      KIT_FOR_EACH (b, kit_graph_lower_neighbours (graph, a))
        points[count++] =
            on_globe (points[a].x + points[b].x, points[a].y + points[b].y, points[a].z + points[b].z);
    join_near (graph, points, count, cosines[stage]);
  }
}

static void
make_grid (KitGraphGame *game)
{
  kit_graph_init (&game->graph, GRID_COLUMNS * GRID_ROWS);
  for (int v = 0; v < game->graph.n; v++) {
    int column = v % GRID_COLUMNS;
    int row = v / GRID_COLUMNS;

    game->places[v] = (KitPoint){ column, row };
    if (column > 0)
      kit_graph_join (&game->graph, v, v - 1);
    if (row > 0)
      kit_graph_join (&game->graph, v, v - GRID_COLUMNS);
  }
}

/* Whether two bookings overlap, or whether neither of two divisors divides the other. */
static gboolean
numbers_clash (const KitGraphGame *game, gsize a, gsize b)
{
  const int *numbers = game->numbers;

  if (game->puzzle->source == KIT_FROM_BOOKINGS)
    return numbers[2 * a] < numbers[2 * b + 1] && numbers[2 * b] < numbers[2 * a + 1];
  return numbers[a] % numbers[b] != 0 && numbers[b] % numbers[a] != 0;
}

void
kit_puzzle_join_story (KitGraphGame *game)
{
  int n = game->graph.n;
  KitGraph teams;

  kit_graph_init (&game->graph, n);
  switch (game->puzzle->source) {
  case KIT_FROM_MAP:
    kit_regions_join (game->places, n, &game->graph);
    break;
  case KIT_FROM_EXAMS:
    kit_puzzle_join_words (&game->graph, game->words, TRUE);
    break;
  case KIT_FROM_FIXTURES:
    kit_graph_init (&teams, n);
    kit_puzzle_join_words (&teams, game->words, FALSE);
    kit_graph_line (&teams, &game->graph);
    break;
  default:
    for (int a = 0; a < n; a++)
      for (int b = 0; b < a; b++)
        if (numbers_clash (game, a, b))
          kit_graph_join (&game->graph, a, b);
  }
}

static void
copy_story (KitGraphGame *game)
{
  const KitPuzzle *puzzle = game->puzzle;
  int n_numbers = puzzle->source == KIT_FROM_BOOKINGS ? 2 * game->graph.n : game->graph.n;

  g_strlcpy (game->words, puzzle->edges != NULL ? puzzle->edges : "", sizeof game->words);
  for (int i = 0; puzzle->numbers != NULL && i < n_numbers; i++)
    game->numbers[i] = puzzle->numbers[i];
}

void
kit_puzzle_deal (KitGraphGame *game, guint32 seed)
{
  const KitPuzzle *puzzle = game->puzzle;
  KitGlobePoint globe[KIT_GLOBE_VERTICES];
  KitGraph other;
  int n = 0;

  for (const KitDotRing *ring = puzzle->rings; ring < puzzle->rings + KIT_MAX_RINGS; ring++)
    for (int i = 0; i < ring->count; i++) {
      game->places[n] = kit_layout_on_circle (ring->radius, (i + ring->turn) / ring->count);
      game->places[n++].x += ring->x;
    }
  for (int i = 0; i < puzzle->n_points; i++)
    game->places[n++] = puzzle->points[i];
  kit_graph_init (&game->graph, n);
  switch (puzzle->source) {
  case KIT_FROM_PATHS:
    kit_puzzle_join_words (&game->graph, puzzle->edges != NULL ? puzzle->edges : "", FALSE);
    break;
  case KIT_FROM_GRID:
    make_grid (game);
    break;
  case KIT_FROM_GLOBE:
    kit_globe_make (&game->graph, globe);
    break;
  case KIT_FROM_CHANCE:
    kit_puzzle_generate (game, puzzle->fixed_seed != 0 ? puzzle->fixed_seed : seed);
    break;
  default:
    copy_story (game);
    kit_puzzle_join_story (game);
  }
  if (puzzle->flipped) {
    other = game->graph;
    kit_graph_complement (&other, &game->graph);
  }
}
