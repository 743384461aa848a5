/* Sets the scene, and aims, predicts and launches shots, for the moves, the enemy and the view alike. */
#include "demos/flak/model/game.h"

#define AIM_ACCURACY_KM 0.05
#define SOLVER_STEPS 4000
#define DEFAULT_HIT_RATE 0.65

gboolean
kit_flak_is_on_autopilot (const KitFlak *game)
{
  return game->setup.goal == KIT_GOAL_COMPARE && game->flying_style != KIT_FLYING_DODGE;
}

gboolean
kit_flak_is_out_of_fuel (const KitFlak *game)
{
  return game->setup.fuel_s > 0 && game->burn_ticks >= game->setup.fuel_s * KIT_FLAK_TICKS_PER_S;
}

void
kit_flak_begin (KitFlak *game, const KitFlakSetup *first_setup, const KitFlakSetup *setup, KitRandom random)
{
  game->first_setup = first_setup;
  game->setup = *setup;
  game->is_fresh = setup != first_setup;
  game->random = random;
  game->gravity = setup->goal == KIT_GOAL_HIT_FALLING ? 0 : 1;
  game->blast = setup->blast;
  game->fuse_s = setup->fuse_s;
  game->aim = setup->aim;
  game->hit_rate = DEFAULT_HIT_RATE;
  memcpy (game->bodies, setup->bodies, sizeof game->bodies);
  for (int i = 0; i < KIT_MAX_CRAFT && setup->craft[i].kind != KIT_NO_CRAFT; i++) {
    KitCraft *craft = &game->placed[game->n_craft++];

    *craft = setup->craft[i];
    craft->hull = MAX (1, craft->hull);
    if (kit_vec_length (craft->motion.velocity) > 0)
      craft->heading = kit_vec_angle (craft->motion.velocity);
  }
  /* The sandbox starts with only its first gun and ship. */
  if (kit_flak_is_sandbox (game))
    game->n_craft = 2;
  kit_flak_set_scene (game);
}

void
kit_flak_set_scene (KitFlak *game)
{
  game->sky = (KitSky){ .field = game->setup.field * game->gravity };
  for (int i = 0; i < KIT_LEVEL_BODIES && game->bodies[i].radius > 0; i++) {
    KitBody *body = &game->sky.bodies[game->sky.n_bodies++];

    *body = game->bodies[i];
    body->mu *= game->gravity;
    body->rate = kit_orbit_rate (game->sky.bodies[0].mu, body->orbit_radius);
  }
  memcpy (game->craft, game->placed, sizeof game->craft);
  for (int i = 0; i < KIT_MAX_CRAFT; i++)
    for (int j = 0; j < KIT_TRAIL_POINTS; j++)
      game->trails[i][j] = game->craft[i].motion.place;
  game->running = game->seen = FALSE;
  game->tick = game->end_tick = 0;
  game->n_shells = game->n_bursts = game->hits_taken = 0;
  game->n_past_shown = game->n_past_shots;
  game->burn = (KitVec){ 0 };
}

double
kit_flak_sight_s (const KitFlak *game)
{
  return game->setup.sight_s > 0 ? game->setup.sight_s : game->fuse_s;
}

KitVec
kit_flak_shell_velocity (const KitFlak *game)
{
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place;

  if (game->setup.aiming == KIT_AIM_RULE)
    return kit_gunner_rule (gun, game->placed[KIT_TARGET_SHIP].motion, MAX (game->fuse_s, KIT_FLAK_TICK_S));
  return kit_vec_limit ((game->aim - gun) / kit_flak_sight_s (game), game->setup.shell_speed);
}

double
kit_flak_fuse_for (const KitFlak *game, double range)
{
  double fuse_s = MAX (KIT_MIN_FUSE_S, range / game->setup.shell_speed);

  return round (fuse_s * KIT_FLAK_TICKS_PER_S) / KIT_FLAK_TICKS_PER_S;
}

KitMotion
kit_flak_predict (const KitFlak *game, const KitCraft *craft, KitVec thrust, double span_s)
{
  /* A base stands on a spinning planet, so its heading is also its angle round that planet. */
  if (craft->kind == KIT_CRAFT_BASE) {
    KitVec place =
        kit_vec_polar (kit_vec_length (craft->motion.place), craft->heading + craft->spin * span_s);

    return (KitMotion){ .place = place, .velocity = kit_vec_left (place) * craft->spin };
  }
  if (craft->anchored)
    return craft->motion;

  KitFlight flight = kit_flight_new (craft->motion, kit_flak_time (game));
  flight.thrust = thrust;
  if (!kit_flight_advance (&flight, &game->sky, span_s))
    flight.motion.velocity = (KitVec){ 0 };
  return flight.motion;
}

void
kit_flak_launch (KitFlak *game, KitShellKind kind, KitMotion motion, double fuse_s, KitVec aimed_at)
{
  int ticks = (int) round (fuse_s * KIT_FLAK_TICKS_PER_S);

  if (game->n_shells < KIT_MAX_SHELLS)
    game->shells[game->n_shells++] = (KitShell){
      .motion = motion, .aimed_at = aimed_at, .fuse_ticks = ticks, .ticks_left = ticks, .kind = kind
    };
}

void
kit_flak_remember_shot (KitFlak *game, KitShellKind kind, KitMotion launch, const KitCraft *ship)
{
  double start_s = kit_flak_time (game);
  KitFlight flight = kit_flight_new (launch, start_s);

  kit_flight_advance (&flight, &game->sky, game->fuse_s);

  double flown_s = flight.time - start_s;
  game->past_shots[game->n_past_shots++ % KIT_PAST_SHOTS] = (KitPastShot){
    .launch = launch,
    .start_s = start_s,
    .flown_s = flown_s,
    .burst = flight.motion.place,
    .miss_km =
        kit_vec_length (flight.motion.place - kit_flak_predict (game, ship, (KitVec){ 0 }, flown_s).place),
    .kind = kind,
  };
}

KitBurstSide
kit_flak_burst_side (const KitFlak *game)
{
  KitVec miss = game->shot.burst - game->shot.target;

  if (game->shot.hit)
    return KIT_BURST_ON;
  if (fabs (miss[1]) > fabs (miss[0]))
    return miss[1] > 0 ? KIT_BURST_ABOVE : KIT_BURST_BELOW;
  return miss[0] > 0 ? KIT_BURST_RIGHT : KIT_BURST_LEFT;
}

gboolean
kit_flak_goal_is_inwards (const KitFlak *game)
{
  return game->setup.goal_km < kit_vec_length (game->placed[KIT_OWN_CRAFT].motion.place);
}

/* The ship can be at a distance if its energy there is enough for the speed that it must have round the sun.
 */
gboolean
kit_flak_orbit_reaches_goal (const KitFlak *game)
{
  KitMotion ship = game->craft[KIT_OWN_CRAFT].motion;
  double mu = game->sky.bodies[0].mu, goal_km = game->setup.goal_km;
  double sideways_speed = kit_vec_cross (ship.place, ship.velocity) / goal_km;
  double speed_squared =
      kit_vec_dot (ship.velocity, ship.velocity) + 2 * mu * (1 / goal_km - 1 / kit_vec_length (ship.place));

  return speed_squared >= sideways_speed * sideways_speed;
}

gboolean
kit_flak_solve (const KitFlak *game, KitVec gun, KitVec goal, double fuse_s, const KitVec *guess,
                KitShot *shot)
{
  KitShotProblem problem = { .sky = &game->sky,
                             .gun = gun,
                             .goal = goal,
                             .time = kit_flak_time (game),
                             .fuse = fuse_s,
                             .accuracy = AIM_ACCURACY_KM,
                             .max_steps = SOLVER_STEPS,
                             .first_guess = guess };

  return kit_gunner_solve (&problem, shot);
}
