/* Follows every way that the game could go. A position has two bits for each vertex: 0, or its colour from 1.
 */
#include "demos/colouring/model/contest.h"

#define N_POSITIONS (1 << 2 * KIT_CONTEST_VERTICES)
#define ALL_COLOURS 0xe /* A bit for each of the colours 1, 2 and 3. */
G_STATIC_ASSERT (KIT_CONTEST_COLOURS == 3);

enum {
  UNKNOWN,
  FINISHER_WINS,
  BLOCKER_WINS
};

typedef struct {
  const KitGraph *graph;
  guint8 winners[N_POSITIONS];
} Search;

static Search *
search_new (const KitGraph *graph)
{
  Search *search = g_new0 (Search, 1);

  search->graph = graph;
  return search;
}

static guint
colour_in (guint position, int vertex)
{
  return position >> 2 * vertex & 3;
}

static guint
free_colours (const Search *search, guint position, int vertex)
{
  guint colours = ALL_COLOURS;

  KIT_FOR_EACH (v, search->graph->neighbours[vertex])
    colours &= ~(1U << colour_in (position, v));
  return colours;
}

static int find_winner (Search *search, guint position, int n_coloured);

/* Returns whether the player to move can win. MOVE is set to the bits of a winning move, or else of any move.
 */
static gboolean
find_move (Search *search, guint position, int n_coloured, guint *move)
{
  int mover = n_coloured % 2 == 0 ? FINISHER_WINS : BLOCKER_WINS;

  for (int v = 0; v < KIT_CONTEST_VERTICES; v++) {
    guint choices = colour_in (position, v) == 0 ? free_colours (search, position, v) : 0;

    for (guint colour = 1; colour <= KIT_CONTEST_COLOURS; colour++) {
      if (!(choices >> colour & 1))
        continue;
      *move = colour << 2 * v;
      if (find_winner (search, position | *move, n_coloured + 1) == mover)
        return TRUE;
    }
  }
  return FALSE;
}

static int
find_winner (Search *search, guint position, int n_coloured)
{
  guint move;

  if (search->winners[position] != UNKNOWN)
    return search->winners[position];
  for (int v = 0; v < KIT_CONTEST_VERTICES; v++)
    if (colour_in (position, v) == 0 && free_colours (search, position, v) == 0)
      return BLOCKER_WINS;

  gboolean finisher_wins = n_coloured == KIT_CONTEST_VERTICES ||
                           find_move (search, position, n_coloured, &move) == (n_coloured % 2 == 0);
  search->winners[position] = finisher_wins ? FINISHER_WINS : BLOCKER_WINS;
  return search->winners[position];
}

gboolean
kit_contest_is_close (const KitGraph *graph)
{
  g_autofree Search *search = search_new (graph);
  int good_starts = 0;

  for (int v = 0; v < KIT_CONTEST_VERTICES; v++)
    good_starts += find_winner (search, 1U << 2 * v, 1) == FINISHER_WINS;
  return good_starts > 0 && good_starts <= KIT_CONTEST_VERTICES / 2;
}

void
kit_contest_choose_move (const KitGraphGame *game, int *vertex, int *colour)
{
  g_autofree Search *search = search_new (&game->graph);
  guint position = 0, move = 1;

  for (int v = 0; v < KIT_CONTEST_VERTICES; v++)
    position |= (guint) (game->colours[v] + 1) << 2 * v;
  find_move (search, position, kit_set_count (kit_graph_game_coloured (game)), &move);
  *vertex = g_bit_nth_lsf (move, -1) / 2;
  *colour = (int) colour_in (move, *vertex) - 1;
}
