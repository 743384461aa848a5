/* Each level's claim, as a fact of the model. */
#include "demos/catalogue/list.h"
#include "demos/flak/model/enemy.h"
#include "demos/flak/model/model.h"
#include "demos/flak/model/moves.h"
#include "demos/flak/setups.h"
#include "demos/frame/session.h"

static KitSession *
play_level (const KitLevel *level, const char *moves)
{
  KitSession *session = kit_session_new (kit_demo_find ("flak", NULL), level, 1);
  g_autoptr (GError) error = NULL;

  kit_session_play (session, moves, &error);
  g_assert_no_error (error);
  while (kit_session_tick (session))
    ;
  return session;
}

static KitSession *
play (const char *id, const char *moves)
{
  return play_level (kit_demo_find_level (kit_demo_find ("flak", NULL), id, NULL), moves);
}

static const KitFlak *
game_of (const KitSession *session)
{
  return kit_session_state (session);
}

static double
miss (const char *id, const char *moves)
{
  g_autoptr (KitSession) session = play (id, moves);

  return kit_vec_length (game_of (session)->shot.burst - game_of (session)->shot.target);
}

static KitOutcome
outcome (const char *id, const char *moves)
{
  g_autoptr (KitSession) session = play (id, moves);

  return kit_session_outcome (session, NULL);
}

static void
test_uniform_field (void)
{
  g_assert_cmpfloat (miss ("fall", "gravity 0.5; fire"), <, 1e-9);
  g_assert_cmpfloat (miss ("fall", "gravity 3; fire"), <, 1e-9);
  g_assert_cmpint (outcome ("fall", "fire"), ==, KIT_PLAYING);
}

static void
test_sun (void)
{
  g_assert_cmpfloat_with_epsilon (miss ("sun", "fuse 1; fire") / miss ("sun", "fuse 0.5; fire"), 4, 0.3);
  g_assert_cmpfloat (miss ("sun", "fuse 5; fire"), >, 5 * kit_flak_sun.blast);
  /* The level is won even if the fuse is changed before either burst has faded. */
  g_assert_cmpint (outcome ("sun", "fire; @65 fuse 3; fire; @250 fuse 1"), ==, KIT_WON);
}

/* One shell with a fuse of 2 s, at a ship that pushes for all that time. */
static int
hits_when_dodging (double thrust)
{
  KitFlakSetup setup = { .goal = KIT_GOAL_RAID,
                         .blast = 26,
                         .shell_speed = 100,
                         .thrust = thrust,
                         .time_limit_s = 3,
                         .craft = { { .kind = KIT_CRAFT_PILOT, .hull = 5 },
                                    { .kind = KIT_CRAFT_GUN,
                                      .motion = { .place = { 200, 0 } },
                                      .anchored = TRUE,
                                      .sight = 300,
                                      .range = 300,
                                      .reload_s = 9 } } };
  g_autoptr (KitSession) session = play_level (&(KitLevel){ .id = "dodge", .data = &setup }, "burn 0 1");

  return game_of (session)->hits_taken;
}

static void
test_dodge (void)
{
  /* ½ × 13 × 2² = 26 */
  g_assert_cmpint (hits_when_dodging (12.99), ==, 1);
  g_assert_cmpint (hits_when_dodging (13.01), ==, 0);
}

static void
test_wiggles (void)
{
  g_autoptr (KitSession) session = play ("field", "go");

  g_assert_true (kit_session_play (session, "go", NULL));
  while (kit_session_tick (session))
    ;
  g_assert_cmpint (game_of (session)->hits_by_style[KIT_FLYING_COAST], >, 8);
  g_assert_cmpint (game_of (session)->hits_by_style[KIT_FLYING_WIGGLE], ==,
                   game_of (session)->hits_by_style[KIT_FLYING_COAST]);
  g_assert_true (kit_session_play (session, "go", NULL));
  while (kit_session_tick (session))
    ;
  g_assert_cmpint (kit_session_outcome (session, NULL), ==, KIT_LOST);

  g_assert_cmpfloat (kit_gunner_hit_rate (50, 0.2, 2, 24), ==, 1);
  g_assert_cmpfloat (kit_gunner_hit_rate (50, 6, 2, 24), <, 0.1);
  g_assert_cmpfloat (kit_gunner_hit_rate (50, 6, 0.9, 24), ==, 1);
}

static void
test_closer (void)
{
  g_autoptr (KitSession) session = play ("closer", "");

  g_assert_cmpfloat (kit_flak_danger (game_of (session), (KitVec){ 141, 0 }), ==, 1);
  g_assert_cmpfloat (kit_flak_danger (game_of (session), (KitVec){ 145, 0 }), <, 1);
  g_assert_cmpfloat_with_epsilon (kit_flak_danger (game_of (session), (KitVec){ 286, 0 }), 0.25, 0.01);
  g_assert_cmpfloat (kit_flak_danger (game_of (session), (KitVec){ 401, 0 }), ==, 0);
}

static void
test_orbit (void)
{
  g_assert_cmpint (outcome ("orbit", "burn 1 0"), ==, KIT_WON);
  g_assert_cmpint (outcome ("orbit", "burn 0 -1"), ==, KIT_LOST);
}

static void
test_spotters (void)
{
  KitFlakSetup blind = kit_flak_spotters;

  blind.craft[2].kind = KIT_NO_CRAFT;
  g_autoptr (KitSession) watched = play ("spotters", "go");
  g_autoptr (KitSession) unwatched = play_level (&(KitLevel){ .id = "blind", .data = &blind }, "go");
  g_assert_cmpint (game_of (watched)->hits_taken, >, 0);
  g_assert_cmpint (game_of (unwatched)->hits_taken, ==, 0);
}

static void
test_hit_rate (void)
{
  const int shots = 500;
  KitFlakSetup setup = kit_flak_raid;

  setup.craft[0] = (KitCraft){ .kind = KIT_CRAFT_PILOT,
                               .motion = { .place = { -300, 0 }, .velocity = { 0, -36.5 } },
                               .hull = shots };
  setup.craft[2] = (KitCraft){ .kind = KIT_CRAFT_GUN,
                               .motion = { .place = { -300, 150 } },
                               .anchored = TRUE,
                               .sight = 900,
                               .range = 900,
                               .reload_s = 0.051,
                               .temper = KIT_TEMPER_HASTY };
  setup.craft[3].kind = KIT_NO_CRAFT;
  setup.time_limit_s = 14;
  for (int percent = 65; percent <= 100; percent += 35) {
    g_autoptr (KitSession) session =
        play_level (&(KitLevel){ .id = "range", .data = &setup }, percent == 100 ? "hit-rate 1" : "");
    int bursts = 0;

    g_assert_true (kit_session_play (session, "go", NULL));
    while (game_of (session)->outcome == KIT_PLAYING && kit_session_tick (session))
      bursts = game_of (session)->n_bursts;
    g_assert_cmpint (bursts, >, 200);
    g_assert_cmpfloat_with_epsilon (100.0 * game_of (session)->hits_taken / bursts, percent,
                                    percent == 100 ? 1e-9 : 8);
  }
}

static void
test_no_free_wins (void)
{
  const KitDemo *demo = kit_demo_find ("flak", NULL);

  for (const KitLevel *level = demo->levels; !level->sandbox; level++) {
    const KitFlakSetup *setup = level->data;

    g_test_message ("%s", level->id);
    g_assert_cmpint (outcome (level->id, setup->goal >= KIT_GOAL_BEACONS ? "go" : "fire"), !=, KIT_WON);
  }
}

static void
test_waves (void)
{
  g_autoptr (KitSession) session = play ("waves-easy", "");
  int shots_allowed = game_of (session)->setup.shots_allowed;

  g_assert_true (kit_session_play (session, "fire-at 0 -250", NULL));
  g_assert_false (kit_session_play (session, "fire-at 0 -250", NULL));
  g_assert_false (kit_session_can_undo (session));
  while (kit_session_tick (session))
    kit_session_play (session, "fire-at 0 -250", NULL);
  g_assert_cmpint (game_of (session)->shots, ==, shots_allowed);
  g_assert_cmpint (kit_session_outcome (session, NULL), ==, KIT_LOST);
}

static void
test_duel (void)
{
  g_autoptr (KitSession) shot_at = play ("duel", "");
  g_autoptr (KitSession) left_alone = play ("duel", "");
  g_autofree char *flight =
      kit_flak_model.solve (kit_demo_find_level (kit_demo_find ("flak", NULL), "duel", NULL), 1, 0);
  const KitFlak *game = game_of (shot_at);

  /* A gunner who aims ahead beats a pilot who drifts. */
  g_assert_true (kit_session_play (shot_at, "go", NULL));
  while (kit_session_tick (shot_at)) {
    KitMotion ship = game->craft[KIT_OWN_CRAFT].motion;
    KitVec aim = ship.place + ship.velocity * kit_flak_fuse_for (game, kit_vec_length (ship.place));

    if (game->tick >= game->craft[kit_flak_live_gun (game)].ready_tick)
      kit_session_move (shot_at, &(KitMove){ .kind = KIT_FLAK_FIRE_AT, .values = { aim[0], aim[1] } }, FALSE,
                        NULL);
  }
  g_assert_cmpint (game->craft[KIT_OWN_CRAFT].hull, ==, 0);
  g_assert_cmpint (kit_session_outcome (shot_at, NULL), ==, KIT_LOST);

  g_assert_true (kit_session_play (left_alone, flight, NULL));
  g_assert_cmpint (kit_session_outcome (left_alone, NULL), ==, KIT_WON);
}

static void
test_sandbox_roles (void)
{
  g_autoptr (KitSession) session = play ("sandbox", "place 1 200 100; role 1; aim -100 300; fire");
  const KitFlak *game = game_of (session);

  g_assert_true (kit_session_play (session, "aim -150 -200; fire", NULL));
  while (kit_session_tick (session))
    continue;
  g_assert_cmpint (game->n_past_shown, ==, 2);
  g_assert_cmpfloat (game->past_shots[0].miss_km, >, game->blast);

  g_assert_true (kit_session_play (session, "role 2; burn 1 0", NULL));
  for (int i = 0; i < 90; i++)
    kit_session_tick (session);
  g_assert_cmpint (game->craft[KIT_OWN_CRAFT].kind, ==, KIT_CRAFT_PILOT);
  g_assert_cmpint (game->n_track_points, >, 4);

  g_assert_true (kit_session_play (session, "role 0", NULL));
  g_assert_cmpfloat (game->placed[KIT_TARGET_SHIP].motion.place[0], ==, 200);
  g_assert_cmpint (game->placed[KIT_OWN_CRAFT].kind, ==, KIT_CRAFT_OWN_GUN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flak/the-rule-is-exact-in-a-uniform-field", test_uniform_field);
  g_test_add_func ("/flak/round-a-sun-the-miss-grows-with-the-fuse-squared", test_sun);
  g_test_add_func ("/flak/a-dodge-must-beat-the-blast-radius", test_dodge);
  g_test_add_func ("/flak/quick-wiggles-do-not-help", test_wiggles);
  g_test_add_func ("/flak/closer-is-deadlier", test_closer);
  g_test_add_func ("/flak/only-a-forward-burn-reaches-the-ring", test_orbit);
  g_test_add_func ("/flak/the-gun-needs-its-spotters", test_spotters);
  g_test_add_func ("/flak/gunners-hit-as-often-as-stated", test_hit_rate);
  g_test_add_func ("/flak/no-level-is-won-by-just-starting-it", test_no_free_wins);
  g_test_add_func ("/flak/a-wave-counts-its-shells", test_waves);
  g_test_add_func ("/flak/either-player-can-win-a-duel", test_duel);
  g_test_add_func ("/flak/the-sandbox-is-aimed-and-flown-and-keeps-its-scene", test_sandbox_roles);
  return g_test_run ();
}
