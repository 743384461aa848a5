/* A gunner who corrects each shot by the last, and a pilot who steers clear of the rings where shells will
 * burst.
 */
#include "demos/flak/model/player.h"

#include "demos/flak/model/battle.h"
#include "demos/flak/model/enemy.h"
#include "demos/flak/model/moves.h"
#include "demos/frame/move.h"

#define FIRST_TRIAL_FUSE_S 4.0
/* The pilot changes course no more often than a quick pupil could. */
#define STEERING_TICKS 18
#define CRUISE_KM_PER_S 105.0
#define BRAKING_SHARE 0.6 /* Of the engine's thrust, which leaves some for dodging. */
#define CIRCLING_KM 70.0
#define RAIDING_KM 150.0
#define BLAST_MARGIN_KM 8
#define BODY_MARGIN_KM 45
/* Each of these is as bad as flying this many kilometres a second off the wanted velocity. */
#define HIT_COST 120
#define DANGER_COST 90
#define CRASH_COST 400
#define WAVE_REACH_KM 450

typedef struct {
  KitFlak *game;
  GArray *entries;
  int tick; /* Since the round began. The game's own count starts again with each shot. */
} Player;

static void
make_entry (Player *player, int kind, KitVec values)
{
  KitMoveEntry entry = { .move = { .kind = kind, .values = { values[0], values[1] } }, .tick = player->tick };

  if (kind >= 0)
    kit_flak_apply (player->game, &entry.move, NULL);
  if (player->entries != NULL)
    g_array_append_val (player->entries, entry);
}

static void
make_move (Player *player, int kind, double value)
{
  make_entry (player, kind, (KitVec){ value, 0 });
}

void
kit_flak_try_moves (KitFlak *game, const KitMove *moves, int count)
{
  for (int i = 0; i < count; i++)
    kit_flak_apply (game, &moves[i], NULL);
  while (game->running)
    kit_flak_tick (game);
}

/* The gunner. */

/* The shell falls with gravity unless its engine pushes back, and the same goes for the ship. */
static KitBurstSide
predict_side (const KitFlak *game)
{
  KitVec miss = game->sky.field * (double) (game->setup.ship_ignores_field - game->setup.shell_ignores_field);

  if (miss[1] != 0)
    return miss[1] > 0 ? KIT_BURST_ABOVE : KIT_BURST_BELOW;
  if (miss[0] != 0)
    return miss[0] > 0 ? KIT_BURST_RIGHT : KIT_BURST_LEFT;
  return KIT_BURST_ON;
}

/* The miss grows with the square of the fuse. */
static double
choose_fuse_s (const KitFlak *game)
{
  if (game->shots == 0)
    return FIRST_TRIAL_FUSE_S;
  return floor (10 * game->fuse_s *
                sqrt (game->blast / kit_vec_length (game->shot.target - game->shot.burst))) /
         10;
}

static void
take_shot (Player *player)
{
  const KitFlak *game = player->game;
  const KitFlakSetup *setup = &game->setup;

  if (setup->goal == KIT_GOAL_PREDICT) {
    make_move (player, KIT_FLAK_PREDICT, predict_side (game));
    return;
  }
  if (setup->goal == KIT_GOAL_LONGEST_FUSE) {
    make_move (player, KIT_FLAK_FUSE, choose_fuse_s (game));
  } else if (setup->aiming == KIT_AIM_NUMBERS) {
    make_entry (player, KIT_FLAK_VELOCITY, setup->good_aim);
  } else if (setup->idea != KIT_IDEA_CORRECT) {
    if (setup->max_fuse_s > 0)
      make_move (player, KIT_FLAK_FUSE, setup->good_fuse_s);
    make_entry (player, KIT_FLAK_AIM, setup->good_aim);
  } else if (game->shots > 0) {
    make_entry (player, KIT_FLAK_AIM, kit_vec_round (game->aim + game->shot.target - game->shot.burst, 1));
  }
  make_move (player, KIT_FLAK_FIRE, 0);
}

/* The fuse depends on the range to where the ship will be, and that depends on the fuse. So this guesses and
 * corrects. It holds its fire if the sun is in the way. */
static gboolean
find_lead (const KitFlak *game, const KitCraft *ship, KitVec *goal)
{
  const int corrections = 12;
  KitVec gun = game->craft[KIT_OWN_CRAFT].motion.place;
  double fuse_s = 0;
  KitShot shot;

  for (int i = 0; i < corrections; i++) {
    *goal = kit_vec_round (kit_flak_predict (game, ship, (KitVec){ 0 }, fuse_s).place, 1);
    fuse_s = kit_flak_fuse_for (game, kit_vec_length (*goal - gun));
  }
  if (fabs ((*goal)[0]) > WAVE_REACH_KM || !kit_flak_solve (game, gun, *goal, fuse_s, NULL, &shot))
    return FALSE;

  KitFlight flight =
      kit_flight_new ((KitMotion){ .place = gun, .velocity = shot.velocity }, kit_flak_time (game));
  return kit_flight_advance (&flight, &game->sky, fuse_s);
}

static void
defend (Player *player)
{
  const KitFlak *game = player->game;
  KitVec goal;

  if (game->n_shells > 0 || game->tick < game->craft[KIT_OWN_CRAFT].ready_tick ||
      game->shots == game->setup.shots_allowed)
    return;
  for (const KitCraft *ship = game->craft + 1; ship < game->craft + game->n_craft; ship++)
    if (ship->hull > 0 && fabs (ship->motion.place[0]) < KIT_WAVE_EDGE_KM && find_lead (game, ship, &goal)) {
      make_entry (player, KIT_FLAK_FIRE_AT, goal);
      return;
    }
}

/* The pilot. */

static KitVec
velocity_towards (const KitFlak *game, KitVec goal, double stop_short_km)
{
  KitVec way = goal - game->craft[KIT_OWN_CRAFT].motion.place;
  double left_km = MAX (0, kit_vec_length (way) - stop_short_km);

  return kit_vec_unit (way) * MIN (CRUISE_KM_PER_S, sqrt (2 * BRAKING_SHARE * game->setup.thrust * left_km));
}

static KitVec
choose_velocity (const KitFlak *game)
{
  KitVec place = game->craft[KIT_OWN_CRAFT].motion.place;
  int beacon = 0;

  if (game->setup.goal == KIT_GOAL_RAID)
    return velocity_towards (game, game->craft[KIT_TARGET_SHIP].motion.place, RAIDING_KM);
  if (game->setup.goal == KIT_GOAL_SURVIVE)
    return velocity_towards (game, kit_vec_turn (kit_vec_unit (place) * CIRCLING_KM, 1), 0);
  while (game->beacons_taken >> beacon & 1)
    beacon++;
  return velocity_towards (game, game->setup.beacons[beacon], 0);
}

static KitVec
place_after (KitMotion ship, KitVec acceleration, double span_s)
{
  return ship.place + ship.velocity * span_s + acceleration * (span_s * span_s / 2);
}

/* How bad it would be to push that way from now on. */
static double
cost_of_pushing (const KitFlak *game, KitVec way, KitVec wanted_velocity)
{
  const double steering_s = 0.5, danger_s = 1.2;
  const int looks_ahead = 4;
  KitMotion ship = game->craft[KIT_OWN_CRAFT].motion;
  KitVec acceleration =
      kit_vec_unit (way) * game->setup.thrust + kit_sky_pull (&game->sky, ship.place, kit_flak_time (game));
  double danger = kit_flak_danger (game, place_after (ship, acceleration, danger_s));
  double cost = kit_vec_length (ship.velocity + acceleration * steering_s - wanted_velocity) +
                DANGER_COST * danger * danger;

  for (const KitShell *shell = game->shells; shell < game->shells + game->n_shells; shell++) {
    KitVec then = place_after (ship, acceleration, shell->ticks_left * KIT_FLAK_TICK_S);
    double depth = 1 - kit_vec_length (then - shell->aimed_at) / (game->blast + BLAST_MARGIN_KM);

    if (shell->kind == KIT_SHELL_ENEMY && depth > 0)
      cost += HIT_COST * (1 + depth);
  }
  for (const KitBody *body = game->sky.bodies; body < game->sky.bodies + game->sky.n_bodies; body++)
    for (int look = 1; look <= looks_ahead; look++) {
      KitVec body_place = kit_body_motion (body, kit_flak_time (game) + look * steering_s).place;

      if (kit_vec_length (place_after (ship, acceleration, look * steering_s) - body_place) <
          body->radius + BODY_MARGIN_KM)
        cost += CRASH_COST;
    }
  return cost;
}

/* It has only the ways that the arrow keys give. */
static KitVec
choose_push (const KitFlak *game)
{
  KitVec wanted_velocity = choose_velocity (game);
  KitVec best = { 0 };
  double least = INFINITY;

  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++) {
      double cost = cost_of_pushing (game, (KitVec){ x, y }, wanted_velocity);

      if (cost < least) {
        least = cost;
        best = (KitVec){ x, y };
      }
    }
  return best;
}

/* To go outwards it pushes forwards, and to go inwards it pushes backwards. */
static KitVec
choose_orbit_push (const KitFlak *game)
{
  KitVec forwards = kit_vec_round (kit_vec_unit (game->craft[KIT_OWN_CRAFT].motion.velocity), 10);

  if (kit_flak_orbit_reaches_goal (game) || kit_flak_is_out_of_fuel (game))
    return (KitVec){ 0 };
  return kit_flak_goal_is_inwards (game) ? -forwards : forwards;
}

static void
fly (Player *player)
{
  const KitFlak *game = player->game;
  KitVec way = game->setup.goal == KIT_GOAL_ORBIT ? choose_orbit_push (game) : choose_push (game);
  int enemy = kit_flak_nearest_enemy (game);

  if (kit_vec_length (kit_vec_unit (way) - game->burn) > 0)
    make_entry (player, KIT_FLAK_BURN, way);
  if (enemy >= 0 && game->tick >= game->craft[KIT_OWN_CRAFT].ready_tick &&
      kit_flak_aim_at_enemy (game, enemy, &(KitShell){ 0 }))
    make_move (player, KIT_FLAK_SHOOT, enemy);
}

void
kit_flak_play_out (KitFlak *game, GArray *entries)
{
  Player player = { .game = game, .entries = entries };

  while (game->outcome == KIT_PLAYING || game->running) {
    gboolean is_time_to_steer = game->outcome == KIT_PLAYING && game->tick % STEERING_TICKS == 0;

    if (kit_flak_is_gunner (game) && !game->running)
      take_shot (&player);
    else if (kit_flak_is_pilot (game) && is_time_to_steer)
      fly (&player);
    else if (game->setup.goal == KIT_GOAL_WAVE && is_time_to_steer)
      defend (&player);
    if (!game->running)
      make_move (&player, KIT_FLAK_GO, 0);
    kit_flak_tick (game);
    player.tick++;
  }
  make_move (&player, KIT_MOVE_ENTRY_WAIT, 0);
}
