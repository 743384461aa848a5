/* Counting rounds and stars, and the logs of later rounds. */
#include "demos/frame/rounds.h"

#include "demos/catalogue/list.h"
#include "demos/catalogue/replay.h"

/* RESULTS has a W or an L for each round, and every win scores SCORE. */
static KitRounds
play (const KitLevel *level, const char *results, double score)
{
  KitRounds rounds = { 0 };

  for (; *results != '\0'; results++)
    rounds = kit_rounds_add (rounds, kit_demo_find ("streaks", NULL), level, 1,
                             *results == 'W' ? KIT_WON : KIT_LOST, score);
  return rounds;
}

static const KitLevel *
find_level (const char *id)
{
  return kit_demo_find_level (kit_demo_find ("streaks", NULL), id, NULL);
}

static void
test_stars (void)
{
  /* The first needs three in a row and has no score. The second needs four, and its par is 0. */
  const KitLevel *unscored = find_level ("bears"), *scored = find_level ("how-unlucky");
  const struct {
    const KitLevel *level;
    const char *results;
    double score;
    int stars;
  } cases[] = {
    { unscored, "WW", 0, 0 },    { unscored, "WWLWW", 0, 0 }, { unscored, "WWW", 0, 3 },
    { unscored, "LWWW", 0, 3 },  { unscored, "WLWWW", 0, 2 }, { unscored, "WLLWWW", 0, 1 },
    { scored, "WWWW", 0, 3 },    { scored, "WWWW", 1, 2 },    { scored, "WLLWWWW", 0, 2 },
    { scored, "WLLWWWW", 1, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        kit_rounds_stars (play (cases[i].level, cases[i].results, cases[i].score), cases[i].level), ==,
        cases[i].stars);
}

static void
test_endless (void)
{
  const KitLevel *level = find_level ("machines-easy");

  g_assert_cmpint (kit_rounds_stars (play (level, "WLWW", 0), level), ==, 0);
  g_assert_cmpint (kit_rounds_stars (play (level, "WLWLWW", 0), level), ==, 1);
  g_assert_cmpint (kit_rounds_stars (play (level, "WWWWWWWWWW", 0), level), ==, 3);
  g_assert_false (kit_rounds_finish_level (play (level, "WWWWWWWWWW", 0), level));
  g_assert_cmpint (kit_rounds_lives_left (play (level, "LWLW", 0)), ==, 1);
  g_assert_cmpfloat (kit_rounds_score (play (level, "WLWLWL", 7), level), ==, 3);
}

static void
test_sample_logs (void)
{
  static const struct {
    const char *name;
    int round;
  } samples[] = {
    { "raid-1.moves", 0 },         { "build-1.moves", 0 },       { "how-unlucky-1.moves", 0 },
    { "ten-tries-1.moves", 0 },    { "curve-2.moves", 2 },       { "waves-hard-2.moves", 2 },
    { "endless-hard-2.moves", 2 }, { "how-unlucky-2.moves", 2 }, { "courses-hard-2.moves", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (KitReplay) replay =
        kit_replay_read (g_test_get_filename (G_TEST_DIST, "demos", "samples", samples[i].name, NULL), NULL);
    g_autoptr (KitSession) session =
        kit_session_new_round (replay->demo, replay->level, replay->seed, replay->round);

    for (guint j = 0; j < replay->entries->len; j++)
      g_assert_true (
          kit_session_follow (session, &g_array_index (replay->entries, KitMoveEntry, j), TRUE, NULL));
    g_assert_cmpint (kit_session_outcome (session, NULL), ==, KIT_WON);

    g_autoptr (KitReplay) again = kit_replay_parse (kit_session_log (session), NULL);
    g_assert_cmpint (again->round, ==, samples[i].round);
  }
}

static void
test_bad_round (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (kit_replay_parse ("towerkit-moves 2 streaks bears 1 10000\n", &error));
  g_assert_cmpstr (error->message, ==, "On line 1: The heading should end with a round from 0 to 9999.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/demos/rounds/stars-are-for-finishing-few-misses-and-par", test_stars);
  g_test_add_func ("/demos/rounds/endless-play-has-three-lives", test_endless);
  g_test_add_func ("/demos/rounds/logs-of-both-versions-play", test_sample_logs);
  g_test_add_func ("/demos/rounds/a-round-past-the-limit-is-refused", test_bad_round);
  return g_test_run ();
}
