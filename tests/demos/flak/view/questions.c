/* Each prediction's answer is written down in the view. Here the model is played, to see that it is true. */
#include "demos/catalogue/list.h"
#include "demos/flak/model/enemy.h"
#include "demos/flak/setups.h"
#include "demos/frame/stage.h"

static const KitLevel *
find_level (const char *id)
{
  return kit_demo_find_level (kit_demo_find ("flak", NULL), id, NULL);
}

static void
assert_answer (const char *id, const char *label)
{
  g_autoptr (KitStage) stage = kit_stage_new (kit_demo_find ("flak", NULL), find_level (id), 1, NULL, NULL);
  g_autoptr (KitQuestion) question = kit_stage_ask (stage);
  g_autoptr (GString) right = g_string_new (NULL);

  for (int i = 0; i < question->n_answers; i++)
    if (question->answers[i].is_right)
      g_string_append (right, question->answers[i].label);
  g_assert_cmpstr (right->str, ==, label);
}

/* Returns the game as it is once its clock has stopped, for the caller to free. */
static KitFlak *
play_setup (const KitFlakSetup *setup, const char *moves)
{
  KitLevel level = { .id = "test", .data = setup };
  g_autoptr (KitSession) session = kit_session_new (kit_demo_find ("flak", NULL), &level, 1);

  g_assert_true (kit_session_play (session, moves, NULL));
  while (kit_session_tick (session))
    continue;
  return g_memdup2 (kit_session_state (session), sizeof (KitFlak));
}

static KitShotRecord
shoot (const KitFlakSetup *setup, const char *moves)
{
  g_autofree KitFlak *game = play_setup (setup, moves);

  return game->shot;
}

static void
test_straight_lines (void)
{
  KitVec start = kit_flak_lead.craft[KIT_TARGET_SHIP].motion.place;
  KitMotion ship = kit_flak_triangle.craft[KIT_TARGET_SHIP].motion;
  KitVec gun = kit_flak_triangle.craft[KIT_OWN_CRAFT].motion.place;
  KitVec square = shoot (&kit_flak_grid, "fire").target / KIT_GRID_KM;

  g_assert_cmpfloat_with_epsilon (kit_vec_length (shoot (&kit_flak_lead, "fuse 1; fire").target - start), 110,
                                  1);
  g_assert_cmpfloat_with_epsilon (kit_vec_length (shoot (&kit_flak_lead, "fuse 3; fire").target - start), 330,
                                  2);
  assert_answer ("lead", "330 km");

  for (int tenths = 5; tenths < 10 * KIT_SHORT_FUSE_S; tenths++)
    g_assert_cmpfloat (kit_vec_length (kit_gunner_rule (gun, ship, (tenths + 1) / 10.0)), <,
                       kit_vec_length (kit_gunner_rule (gun, ship, tenths / 10.0)));
  assert_answer ("triangle", "Slower");

  g_assert_cmpfloat (kit_vec_length (square - (KitVec){ 10, 4 }), <, 1e-6);
  assert_answer ("grid", "(10, 4)");
}

static void
test_gravity (void)
{
  g_assert_true (shoot (&kit_flak_fall, "gravity 3; fire").hit);
  assert_answer ("fall", "On the ship");

  g_assert_true (shoot (&kit_flak_sun, "fuse 0.5; fire").hit);
  g_assert_false (shoot (&kit_flak_sun, "fuse 6; fire").hit);
  assert_answer ("sun", "A short one");

  g_assert_cmpfloat (kit_vec_length (shoot (&kit_flak_correct, "fire").burst), <,
                     kit_vec_length (kit_flak_correct.aim) - kit_flak_correct.blast);
  assert_answer ("correct", "Nearer the sun than the sight");
}

/* Flies a shell from the level's gun until it is as far from the planet as it began. */
static double
turn_radians (KitVec velocity)
{
  g_autofree KitFlak *game = play_setup (&kit_flak_curve, "");
  KitVec gun = game->craft[KIT_OWN_CRAFT].motion.place;
  KitFlight flight = kit_flight_new ((KitMotion){ .place = gun, .velocity = velocity }, 0);

  do
    g_assert_true (kit_flight_advance (&flight, &game->sky, 0.05));
  while (kit_vec_length (flight.motion.place) < kit_vec_length (gun));
  return acos (kit_vec_dot (kit_vec_unit (velocity), kit_vec_unit (flight.motion.velocity)));
}

/* How long a shell takes to go once round the sun. */
static double
orbit_s (double km_per_s)
{
  g_autofree KitFlak *game = play_setup (&kit_flak_back, "");
  KitFlight flight = kit_flight_new (
      (KitMotion){ .place = game->craft[KIT_OWN_CRAFT].motion.place, .velocity = { 0, -km_per_s } }, 0);

  while (flight.motion.place[1] <= 0)
    g_assert_true (kit_flight_advance (&flight, &game->sky, 0.05));
  while (flight.motion.place[1] > 0)
    g_assert_true (kit_flight_advance (&flight, &game->sky, 0.05));
  return flight.time;
}

static void
test_orbits (void)
{
  KitVec direction = kit_vec_unit ((KitVec){ 84, -70 });
  g_autofree KitFlak *spin = play_setup (&kit_flak_spin, "");
  const KitCraft *base = &spin->craft[KIT_TARGET_SHIP];
  KitVec later = kit_flak_predict (spin, base, (KitVec){ 0 }, 5).place;

  g_assert_cmpfloat (turn_radians (direction * 110), >, turn_radians (direction * 150));
  assert_answer ("curve", "The slower one");

  g_assert_cmpfloat_with_epsilon (kit_vec_dot (kit_vec_unit (later), kit_vec_unit (base->motion.place)), 0,
                                  1e-6);
  assert_answer ("spin", "A quarter of a turn");

  g_assert_cmpfloat (orbit_s (115), >, orbit_s (110));
  assert_answer ("back", "Later");

  /* The ship starts below the sun, and is going right. */
  g_autofree KitFlak *forwards = play_setup (&kit_flak_orbit, "burn 1 0");
  g_autofree KitFlak *backwards = play_setup (&kit_flak_orbit, "burn -1 0");
  g_autofree KitFlak *outwards = play_setup (&kit_flak_orbit, "burn 0 -1");
  g_assert_cmpint (forwards->outcome, ==, KIT_WON);
  g_assert_cmpint (backwards->outcome, ==, KIT_LOST);
  g_assert_cmpint (outwards->outcome, ==, KIT_LOST);
  assert_answer ("orbit", "The way that you are going");
}

static int
count_hits (const KitFlakSetup *setup, const char *moves)
{
  g_autofree KitFlak *game = play_setup (setup, moves);

  return game->hits_taken;
}

static void
test_dodging (void)
{
  g_autofree KitFlak *field = play_setup (&kit_flak_field, find_level ("field")->solution);
  g_autofree KitFlak *closer = play_setup (&kit_flak_closer, "");

  g_assert_cmpint (field->hits_by_style[KIT_FLYING_DODGE], <, field->hits_by_style[KIT_FLYING_WIGGLE]);
  g_assert_cmpint (field->hits_by_style[KIT_FLYING_DODGE], <, field->hits_by_style[KIT_FLYING_COAST]);
  assert_answer ("field", "Long pushes");

  /* The danger is the blast radius over the distance that one can dodge. */
  g_assert_cmpfloat_with_epsilon (kit_flak_danger (closer, (KitVec){ 350, 0 }) /
                                      kit_flak_danger (closer, (KitVec){ 175, 0 }),
                                  0.25, 0.01);
  assert_answer ("closer", "A quarter as far");

  KitFlakSetup blind = kit_flak_spotters;
  blind.craft[2].kind = KIT_NO_CRAFT;
  g_assert_cmpint (count_hits (&blind, "go"), ==, 0);
  blind.craft[KIT_OWN_CRAFT].motion.place[1] = 170;
  g_assert_cmpint (count_hits (&blind, "go"), >, 0);
  assert_answer ("spotters", "It fires only if you come close");

  KitFlakSetup cunning = { .goal = KIT_GOAL_RAID,
                           .blast = 26,
                           .shell_speed = 100,
                           .thrust = 55,
                           .time_limit_s = 3,
                           .craft = { { .kind = KIT_CRAFT_PILOT, .hull = 5 },
                                      { .kind = KIT_CRAFT_GUN,
                                        .motion.place = { 200, 0 },
                                        .anchored = TRUE,
                                        .sight = 300,
                                        .range = 300,
                                        .reload_s = 9,
                                        .temper = KIT_TEMPER_CUNNING } } };
  g_assert_cmpint (count_hits (&cunning, "hit-rate 1; burn 0 1"), ==, 1);
  g_assert_cmpint (count_hits (&cunning, "hit-rate 1; burn 0 1; @30 burn 1 0"), ==, 0);
  assert_answer ("raid", "Push another way");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flak/predictions/about-straight-lines-are-true", test_straight_lines);
  g_test_add_func ("/flak/predictions/about-gravity-are-true", test_gravity);
  g_test_add_func ("/flak/predictions/about-orbits-are-true", test_orbits);
  g_test_add_func ("/flak/predictions/about-dodging-are-true", test_dodging);
  return g_test_run ();
}
