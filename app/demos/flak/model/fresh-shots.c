/* Most of these choose the winning shot first, and then put the target where that shot ends. */
#include "demos/flak/model/fresh-shots.h"

#define FEW_SHOTS 2
#define SHOTS_TO_HOME_IN 4

/* Places that stay clear of the edges and the panels of a view 540 km high. */
static const KitVec room = { 340, 190 };

static gboolean
is_in_room (KitVec place)
{
  return fabs (place[0]) <= room[0] && fabs (place[1]) <= room[1];
}

static KitMotion *
motion_of (KitFlakSetup *setup, int craft)
{
  return &setup->craft[craft].motion;
}

/* Returns FALSE if the flight hits a body first. */
static gboolean
fly (const KitFlakSetup *setup, KitMotion motion, double span_s, KitFlight *flight)
{
  KitSky sky = { .n_bodies = 1, .bodies = { setup->bodies[0] } };

  *flight = kit_flight_new (motion, 0);
  return kit_flight_advance (flight, &sky, span_s);
}

/* Places a gun and a ship with no gravity and a fixed fuse, and sets the good aim to where the ship will be.
 */
static gboolean
place_straight_shot (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const double clear_km = 170;
  KitMotion *gun = motion_of (setup, KIT_OWN_CRAFT), *ship = motion_of (setup, KIT_TARGET_SHIP);

  setup->centre = (KitVec){ 0 };
  setup->view_km = 540;
  setup->shell_speed = 900;
  setup->short_reach = FALSE;
  setup->min_fuse_s = setup->max_fuse_s = 0;
  setup->fuse_s = 2 + kit_random_case (draw->seed, draw->round, 3);
  setup->shots_allowed = FEW_SHOTS;
  setup->hidden_layers = KIT_LAYER_BIT (GHOSTS);
  gun->place = kit_vec_round (kit_pick_place (draw, room), 0.1);
  ship->place = kit_vec_round (kit_pick_place (draw, room), 0.1);
  ship->velocity = kit_vec_round (kit_pick_vector (draw, 65, 100), 0.1);
  setup->good_aim = ship->place + ship->velocity * setup->fuse_s;
  setup->aim = gun->place + kit_vec_unit (-gun->place) * 70;

  KitVec to_ship = ship->place - gun->place, to_burst = setup->good_aim - gun->place;
  gboolean has_open_triangle = fabs (kit_vec_cross (kit_vec_unit (to_ship), kit_vec_unit (to_burst))) > 0.4;
  return is_in_room (setup->good_aim) && has_open_triangle &&
         MIN (kit_vec_length (to_ship), kit_vec_length (to_burst)) > clear_km;
}

/* In every other round the dots are gone, and only the arrow shows how far the ship goes in a second. */
gboolean
kit_vary_lead (KitFlakSetup *setup, KitFlakDraw *draw)
{
  gboolean is_placed = place_straight_shot (setup, draw);

  if (draw->round % 2 == 0) {
    setup->hidden_layers |= KIT_LAYER_BIT (PATHS);
    setup->blast = 36;
  }
  return is_placed;
}

/* The sight now gives the shell's flight in one second, so the pupil must do the division. */
gboolean
kit_vary_triangle (KitFlakSetup *setup, KitFlakDraw *draw)
{
  if (!place_straight_shot (setup, draw))
    return FALSE;

  KitVec gun = motion_of (setup, KIT_OWN_CRAFT)->place;
  KitVec way = setup->good_aim - gun;
  setup->good_aim = gun + kit_vec_round (way / setup->fuse_s, 1);
  setup->sight_s = 1;
  setup->preview_s = 0;
  setup->blast = 14 * setup->fuse_s;
  setup->hidden_layers |= KIT_LAYER_BIT (PATHS);
  return kit_vec_length (way) > 110 * setup->fuse_s;
}

/* Here the good aim is the shell's velocity, in squares a second. */
gboolean
kit_vary_grid (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const KitVec middle = { 6, 3.5 }, reach = { 6.5, 4 };
  KitVec gun = kit_vec_round (middle + kit_pick_place (draw, reach), 1);
  KitVec ship_velocity = kit_vec_round (kit_pick_vector (draw, 1, 3), 1);

  setup->fuse_s = 2 + kit_random_case (draw->seed, draw->round, 3);
  setup->good_aim = kit_vec_round (kit_pick_vector (draw, 1.5, 5), 1);
  setup->shots_allowed = FEW_SHOTS;
  setup->hidden_layers = KIT_LAYER_BIT (GHOSTS) | KIT_LAYER_BIT (PATHS);

  KitVec burst = gun + setup->good_aim * setup->fuse_s;
  KitVec ship = burst - ship_velocity * setup->fuse_s;
  motion_of (setup, KIT_OWN_CRAFT)->place = gun * KIT_GRID_KM;
  *motion_of (setup, KIT_TARGET_SHIP) =
      (KitMotion){ .place = ship * KIT_GRID_KM, .velocity = ship_velocity * KIT_GRID_KM };
  setup->aim = (gun + (KitVec){ setup->fuse_s, 0 }) * KIT_GRID_KM;

  gboolean all_fit = TRUE;
  for (int axis = 0; axis < 2; axis++)
    all_fit &= MAX (fabs (burst[axis] - middle[axis]), fabs (ship[axis] - middle[axis])) <= reach[axis];
  return all_fit && kit_vec_length (ship - gun) >= 5;
}

/* Gravity may pull any way, and an engine may keep the ship, the shell or both from falling. */
gboolean
kit_vary_fall (KitFlakSetup *setup, KitFlakDraw *draw)
{
  static const KitVec ways[KIT_N_BURST_SIDES] = { [KIT_BURST_ABOVE] = { 0, 1 },
                                                  [KIT_BURST_BELOW] = { 0, -1 },
                                                  [KIT_BURST_LEFT] = { -1, 0 },
                                                  [KIT_BURST_RIGHT] = { 1, 0 } };
  const double pull = 22;
  int side = kit_random_case (draw->seed, draw->round, KIT_N_BURST_SIDES);
  double sign = kit_pick_sign (draw);
  KitVec way =
      ways[side == KIT_BURST_ON ? 1 + kit_random_below (&draw->random, KIT_N_BURST_SIDES - 1) : side];

  setup->goal = KIT_GOAL_PREDICT;
  setup->shots_allowed = 1;
  setup->hidden_layers = KIT_LAYER_BIT (PATHS) | KIT_LAYER_BIT (PAST_SHOTS);
  setup->field = way * (sign * pull);
  setup->ship_ignores_field = sign > 0;
  setup->shell_ignores_field = side == KIT_BURST_ON ? sign > 0 : sign < 0;
  motion_of (setup, KIT_OWN_CRAFT)->place = (KitVec){ -280, -60 } + kit_pick_place (draw, (KitVec){ 40, 90 });
  motion_of (setup, KIT_TARGET_SHIP)->place = (KitVec){ 40, 0 } + kit_pick_place (draw, (KitVec){ 40, 90 });
  return TRUE;
}

static void
place_round_sun (KitFlakSetup *setup, KitFlakDraw *draw)
{
  KitVec place = kit_pick_vector (draw, 130, 220);
  double speed = sqrt (setup->bodies[0].mu / kit_vec_length (place));

  setup->centre = (KitVec){ 0 };
  setup->view_km = 620;
  setup->shots_allowed = SHOTS_TO_HOME_IN;
  motion_of (setup, KIT_OWN_CRAFT)->place = kit_vec_round (kit_pick_vector (draw, 170, 270), 1);
  *motion_of (setup, KIT_TARGET_SHIP) =
      (KitMotion){ .place = place,
                   .velocity = kit_vec_left (kit_vec_unit (place)) * (speed * kit_pick_sign (draw)) };
}

static gboolean
are_well_apart (KitFlakSetup *setup)
{
  return kit_vec_length (motion_of (setup, KIT_OWN_CRAFT)->place -
                         motion_of (setup, KIT_TARGET_SHIP)->place) > 200;
}

/* The longest fuse that hits is short and long by turns. No shot may end in the sun. */
gboolean
kit_vary_sun (KitFlakSetup *setup, KitFlakDraw *draw)
{
  gboolean wants_long = draw->round % 2 == 0;
  gboolean has_missed = FALSE;

  setup->goal = KIT_GOAL_LONGEST_FUSE;
  setup->fuse_s = setup->min_fuse_s;
  setup->bodies[0].mu = wants_long ? kit_pick_between (draw, 1e5, 2e5) : kit_pick_between (draw, 3e5, 7e5);
  place_round_sun (setup, draw);

  KitVec gun = motion_of (setup, KIT_OWN_CRAFT)->place;
  KitMotion ship = *motion_of (setup, KIT_TARGET_SHIP);
  for (int tenths = 5; tenths <= 10 * KIT_SHORT_FUSE_S; tenths++) {
    double fuse_s = tenths / 10.0;
    KitFlight shell, target;

    if (!fly (setup, (KitMotion){ .place = gun, .velocity = kit_gunner_rule (gun, ship, fuse_s) }, fuse_s,
              &shell) ||
        !fly (setup, ship, fuse_s, &target))
      return FALSE;

    gboolean hits = kit_vec_length (shell.motion.place - target.motion.place) <= setup->blast;
    if (hits && has_missed)
      return FALSE;
    has_missed = !hits;
    if (hits)
      setup->good_fuse_s = fuse_s;
  }
  return are_well_apart (setup) && has_missed &&
         (wants_long ? setup->good_fuse_s > 2.9 : setup->good_fuse_s > 1.2 && setup->good_fuse_s < 2.3);
}

/* The sight starts on the place where the ship will be, and gravity takes that shot well wide. */
gboolean
kit_vary_correct (KitFlakSetup *setup, KitFlakDraw *draw)
{
  KitSky sky = { .n_bodies = 1, .bodies = { setup->bodies[0] } };
  KitFlight target, shell;
  KitShot shot;

  place_round_sun (setup, draw);
  setup->computer_can_aim = FALSE;
  setup->fuse_s = 4;
  fly (setup, *motion_of (setup, KIT_TARGET_SHIP), setup->fuse_s, &target);
  setup->aim = kit_vec_round (target.motion.place, 1);

  KitVec gun = motion_of (setup, KIT_OWN_CRAFT)->place;
  KitVec velocity = (setup->aim - gun) / setup->fuse_s;
  KitShotProblem problem = { .sky = &sky,
                             .gun = gun,
                             .goal = setup->aim,
                             .fuse = setup->fuse_s,
                             .accuracy = 1,
                             .max_steps = 2000,
                             .first_guess = &velocity };
  if (!are_well_apart (setup) ||
      !fly (setup, (KitMotion){ .place = gun, .velocity = velocity }, setup->fuse_s, &shell) ||
      !kit_gunner_solve (&problem, &shot))
    return FALSE;
  setup->good_aim = kit_vec_round (gun + shot.velocity * setup->fuse_s, 1);
  return kit_vec_length (shell.motion.place - setup->aim) > 4 * setup->blast &&
         is_in_room (setup->good_aim * 0.75);
}

/* Sets the good aim and the first aim, for a gun whose sight gives the shell's velocity. The first points at
 * the body in the middle. Returns the good shot. */
static KitMotion
aim_past_body (KitFlakSetup *setup, KitVec gun, double radians, double speed)
{
  KitVec inwards = kit_vec_unit (-gun);

  motion_of (setup, KIT_OWN_CRAFT)->place = gun;
  setup->shots_allowed = FEW_SHOTS;
  setup->aim = gun + inwards * (0.55 * setup->shell_speed * setup->sight_s);
  setup->good_aim = kit_vec_round (gun + kit_vec_turn (inwards, radians) * (speed * setup->sight_s), 1);
  return (KitMotion){ .place = gun, .velocity = (setup->good_aim - gun) / setup->sight_s };
}

/* The gun changes sides each round. */
static KitVec
pick_gun_place (KitFlakDraw *draw, double distance_km)
{
  return kit_vec_round (
      kit_vec_polar (distance_km, G_PI * (draw->round + 1) + kit_pick_between (draw, -0.35, 0.35)), 1);
}

gboolean
kit_vary_curve (KitFlakSetup *setup, KitFlakDraw *draw)
{
  KitVec gun = pick_gun_place (draw, 270);
  double radians = kit_pick_between (draw, 0.5, 1.1);
  KitFlight shell;

  setup->bodies[0].mu = kit_pick_between (draw, 1.1e6, 2.2e6);
  setup->bodies[0].radius = kit_pick_between (draw, 55, 90);
  setup->good_fuse_s = round (kit_pick_between (draw, 35, 70)) / 10;
  radians *= kit_pick_sign (draw);
  if (!fly (setup, aim_past_body (setup, gun, radians, kit_pick_between (draw, 70, 120)), setup->good_fuse_s,
            &shell))
    return FALSE;

  KitVec ship = shell.motion.place;
  gboolean is_hidden = kit_vec_dot (ship, gun) < 0 &&
                       fabs (kit_vec_cross (kit_vec_unit (ship - gun), gun)) < 0.8 * setup->bodies[0].radius;
  motion_of (setup, KIT_TARGET_SHIP)->place = ship;
  return is_hidden && is_in_room (ship) && is_in_room (setup->good_aim * 0.85) &&
         kit_vec_length (ship) > setup->bodies[0].radius + 50;
}

gboolean
kit_vary_spin (KitFlakSetup *setup, KitFlakDraw *draw)
{
  static const double turns_s[] = { 3, 4, 5 };
  KitCraft *base = &setup->craft[KIT_TARGET_SHIP];
  KitVec gun = pick_gun_place (draw, 380);
  double radians = kit_pick_between (draw, -0.25, 0.25);
  KitFlight shell;

  setup->centre = gun * 0.3;
  setup->hidden_layers = KIT_LAYER_BIT (GHOSTS);
  base->spin = kit_pick_sign (draw) * KIT_TURN /
               turns_s[kit_random_case (draw->seed, draw->round, G_N_ELEMENTS (turns_s))];
  if (fly (setup, aim_past_body (setup, gun, radians, kit_pick_between (draw, 35, 60)), setup->fuse_s,
           &shell))
    return FALSE;
  setup->shots_allowed = SHOTS_TO_HOME_IN - 1;
  base->heading = kit_vec_angle (shell.motion.place) - base->spin * shell.time;
  base->motion.place = kit_vec_polar (kit_vec_length (base->motion.place), base->heading);
  return TRUE;
}

/* The fuse is fixed, so the pupil must find the speed whose orbit takes that long. */
gboolean
kit_vary_back (KitFlakSetup *setup, KitFlakDraw *draw)
{
  KitVec gun = pick_gun_place (draw, kit_pick_between (draw, 150, 200));
  double mu = setup->bodies[0].mu, distance_km = kit_vec_length (gun);
  /* Half the orbit's length from end to end gives both its speed here and, by Kepler's third law, its time.
   */
  double half_length_km =
      distance_km * (draw->round % 2 == 1 ? 1.2 : 0.8) * kit_pick_between (draw, 0.95, 1.05);

  aim_past_body (setup, gun, kit_pick_sign (draw) * G_PI / 2,
                 sqrt (mu * (2 / distance_km - 1 / half_length_km)));
  setup->view_km = 600;
  setup->max_fuse_s = 0;
  setup->fuse_s = round (10 * KIT_TURN * half_length_km * sqrt (half_length_km / mu)) / 10;
  return setup->fuse_s < KIT_LONG_FUSE_S;
}
