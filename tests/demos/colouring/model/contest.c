/* The two-player game, the grading of endless puzzles, and a pupil's own puzzle. */
#include "demos/colouring/model/contest.h"

#include "demos/catalogue/list.h"
#include "demos/colouring/model/edits.h"
#include "demos/colouring/model/reasoning.h"
#include "demos/frame/random.h"
#include "demos/frame/session.h"

#define N_SEEDS 8

static KitSession *
start (const char *id, guint32 seed, int round)
{
  const KitDemo *demo = kit_demo_find ("colouring", NULL);

  return kit_session_new_round (demo, kit_demo_find_level (demo, id, NULL), seed, round);
}

static gboolean
paint (KitSession *session, int vertex, int colour)
{
  return kit_session_move (session, &(KitMove){ .kind = KIT_GRAPH_PAINT, .values = { vertex, colour + 1 } },
                           FALSE, NULL);
}

static void
make_best_move (KitSession *session)
{
  int vertex, colour;

  kit_contest_choose_move (kit_session_state (session), &vertex, &colour);
  g_assert_true (paint (session, vertex, colour));
}

static void
test_finisher_can_win (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (KitSession) session = start ("contest", seed, 0);
    KitRandom random = kit_random_new (seed);

    while (kit_session_outcome (session, NULL) == KIT_PLAYING)
      if (kit_contest_is_blockers_turn (kit_session_state (session)))
        paint (session, kit_random_below (&random, KIT_CONTEST_VERTICES),
               kit_random_below (&random, KIT_CONTEST_COLOURS));
      else
        make_best_move (session);
    g_assert_cmpint (kit_session_outcome (session, NULL), ==, KIT_WON);
  }
}

static void
test_first_move_matters (void)
{
  for (guint32 seed = 0; seed < N_SEEDS / 2; seed++) {
    int wins = 0;

    for (int first = 0; first < KIT_CONTEST_VERTICES; first++) {
      g_autoptr (KitSession) session = start ("contest", seed, 0);

      g_assert_true (paint (session, first, 0));
      g_assert_false (paint (session, first, 1));
      g_assert_false (paint (
          session,
          kit_set_first (((const KitGraphGame *) kit_session_state (session))->graph.neighbours[first]), 0));
      while (kit_session_outcome (session, NULL) == KIT_PLAYING)
        make_best_move (session);
      wins += kit_session_outcome (session, NULL) == KIT_WON;
    }
    g_assert_cmpint (wins, >=, 1);
    g_assert_cmpint (wins, <=, KIT_CONTEST_VERTICES / 2);
  }
}

/* Each pair of letters in EDGES is an edge. */
static KitReasoning
grade (int n, const char *edges)
{
  KitGraph graph;

  kit_graph_init (&graph, n);
  for (gsize i = 0; i < strlen (edges); i += 3)
    kit_graph_join (&graph, edges[i] - 'A', edges[i + 1] - 'A');
  return kit_graph_grade_reasoning (&graph, 3);
}

static void
test_grades (void)
{
  /* In a strip of triangles, every colour is forced. */
  g_assert_cmpint (grade (5, "AB AC BC BD CD CE DE"), ==, KIT_REASONING_NO_TRAPS);
  /* D, E and F each have two choices, and any choice can be finished. */
  g_assert_cmpint (grade (6, "AB AC BC AD BE CF DE EF DF"), ==, KIT_REASONING_NO_TRAPS);
}

static void
test_difficulties (void)
{
  static const char *const levels[] = { "endless-easy", "endless-medium", "endless-hard" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    for (guint32 seed = 0; seed < N_SEEDS / 2; seed++) {
      g_autoptr (KitSession) session = start (levels[i], seed, 0);
      const KitGraphGame *game = kit_session_state (session);

      if (game->puzzle->fresh.reasoning != KIT_REASONING_ANY)
        g_assert_cmpint (kit_graph_grade_reasoning (&game->graph, game->target), ==,
                         KIT_REASONING_NO_TRAPS + i);
    }
}

static void
test_own_puzzle (void)
{
  g_autoptr (KitSession) maker = start ("sandbox", 1, 0);
  g_autoptr (KitSession) friend = start ("sandbox", 2, 0);
  g_autoptr (GError) error = NULL;

  g_assert_false (kit_session_play (maker, "clear; add 0 0; add 1 0; add 0 1; puzzle 1", &error));
  g_assert_nonnull (strstr (error->message, "Join some dots first."));
  g_assert_true (kit_session_play (maker, "link 0 1; link 1 2; puzzle 1; paint 0 1", NULL));

  g_autofree char *file = kit_graph_game_save (kit_session_state (maker));
  g_assert_true (kit_session_move (friend, &(KitMove){ .kind = KIT_GRAPH_LOAD, .text = file }, FALSE, NULL));
  g_assert_true (kit_set_is_empty (kit_graph_game_coloured (kit_session_state (friend))));
  g_assert_true (kit_session_play (friend, "paint 0 1; paint 1 2; paint 2 3; mark 0; mark 1", NULL));
  g_assert_cmpint (kit_session_outcome (friend, NULL), ==, KIT_PLAYING);
  g_assert_true (kit_session_play (friend, "paint 2 1", NULL));
  g_assert_cmpint (kit_session_outcome (friend, NULL), ==, KIT_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colouring/contest/good-play-finishes-every-graph", test_finisher_can_win);
  g_test_add_func ("/colouring/contest/at-least-half-of-the-first-moves-lose", test_first_move_matters);
  g_test_add_func ("/colouring/endless/a-graph-with-no-wrong-choice-is-easy", test_grades);
  g_test_add_func ("/colouring/endless/each-difficulty-deals-its-own-grade", test_difficulties);
  g_test_add_func ("/colouring/sandbox/a-saved-puzzle-is-unpainted-for-a-friend", test_own_puzzle);
  return g_test_run ();
}
