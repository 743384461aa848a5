/* One tick: craft and shells fly, shells burst, and the level is judged. */
#include "demos/flak/model/battle.h"

#include "demos/flak/model/enemy.h"

/* A pilot who strays this far from the origin has lost. */
#define LOST_KM 1500.0
/* After a flight that ends with no explosion, the clock runs on for this long. */
#define RUN_ON_TICKS 20
/* In a fresh round, a pilot who can no longer reach the ring is told so after coasting for this long. */
#define HOPELESS_TICKS 120

static void
add_burst (KitFlak *game, KitVec place, gboolean hit)
{
  game->bursts[game->n_bursts++ % KIT_MAX_BURSTS] =
      (KitBurst){ .place = place, .tick = game->tick, .hit = hit };
}

/* Counts a tick of burning or of coasting, and returns the thrust for it. */
static KitVec
run_pilot_engine (KitFlak *game)
{
  if (game->setup.goal == KIT_GOAL_COMPARE && game->flying_style == KIT_FLYING_WIGGLE) {
    /* The first push is half as long as the rest, so that the ship does not drift to one side. */
    int push = (game->tick + KIT_WIGGLE_TICKS / 2) / KIT_WIGGLE_TICKS;

    game->burn = (KitVec){ 0, push % 2 == 0 ? 1 : -1 };
  }
  if (kit_flak_is_out_of_fuel (game))
    game->burn = (KitVec){ 0 };
  if (kit_flak_is_burning (game)) {
    game->burn_ticks++;
    game->coast_ticks = 0;
  } else {
    game->coast_ticks++;
  }
  return game->burn * game->setup.thrust;
}

static void
move_craft (KitFlak *game, KitCraft *craft)
{
  gboolean crashed = FALSE;

  if (craft->kind == KIT_CRAFT_BASE || craft->anchored) {
    craft->motion = kit_flak_predict (game, craft, (KitVec){ 0 }, KIT_FLAK_TICK_S);
  } else {
    KitFlight flight = kit_flight_new (craft->motion, kit_flak_time (game));

    if (craft->kind == KIT_CRAFT_PILOT)
      flight.thrust = run_pilot_engine (game);
    else if (game->setup.ship_ignores_field)
      flight.thrust = -game->sky.field;
    crashed = !kit_flight_advance (&flight, &game->sky, KIT_FLAK_TICK_S);
    craft->motion = flight.motion;
    if (craft->kind != KIT_CRAFT_GUN && kit_vec_length (craft->motion.velocity) > 0)
      craft->heading = kit_vec_angle (craft->motion.velocity);
  }
  craft->heading += craft->spin * KIT_FLAK_TICK_S;
  if (crashed) {
    craft->hull = 0;
    add_burst (game, craft->motion.place, TRUE);
  }
}

static gboolean
can_harm (const KitFlak *game, const KitShell *shell, int index)
{
  /* Enemy shells harm only the pilot, and the pilot's harm only the enemy. */
  if (kit_flak_is_pilot (game))
    return (shell->kind == KIT_SHELL_ENEMY) == (index == KIT_OWN_CRAFT);
  if (game->setup.goal == KIT_GOAL_HIT_SELF)
    return game->shot.went_round;
  return game->craft[index].kind != KIT_CRAFT_OWN_GUN;
}

static void
burst (KitFlak *game, const KitShell *shell)
{
  KitFlakGoal goal = game->setup.goal;
  /* Where the point is to count hits, they do no damage. */
  gboolean does_damage = goal != KIT_GOAL_SANDBOX && goal != KIT_GOAL_COMPARE;
  gboolean hit = FALSE;

  for (int i = 0; i < game->n_craft; i++) {
    KitCraft *craft = &game->craft[i];

    if (craft->hull == 0 || !can_harm (game, shell, i))
      continue;
    if (kit_vec_length (craft->motion.place - shell->motion.place) > game->blast)
      continue;
    hit = TRUE;
    if (craft->kind == KIT_CRAFT_PILOT)
      game->hits_taken++;
    if (does_damage)
      craft->hull--;
  }
  add_burst (game, shell->motion.place, hit);
  if (kit_flak_is_gunner (game)) {
    game->shot.ended = TRUE;
    game->shot.hit = hit;
    game->shot.burst = shell->motion.place;
    game->shot.target = game->craft[goal == KIT_GOAL_HIT_SELF ? KIT_OWN_CRAFT : KIT_TARGET_SHIP].motion.place;
  }
}

static void
move_shells (KitFlak *game)
{
  int kept = 0;

  for (int i = 0; i < game->n_shells; i++) {
    KitShell shell = game->shells[i];
    KitFlight flight = kit_flight_new (shell.motion, kit_flak_time (game));

    if (game->setup.shell_ignores_field)
      flight.thrust = -game->sky.field;
    gboolean flying = shell.ticks_left > 0 && kit_flight_advance (&flight, &game->sky, KIT_FLAK_TICK_S);
    shell.motion = flight.motion;
    if (kit_flak_is_gunner (game)) {
      game->shot.flown_s = flight.time;
      game->shot.went_round |= kit_vec_dot (shell.motion.place, game->shot.launch.place) < 0;
    }
    if (flying && --shell.ticks_left > 0)
      game->shells[kept++] = shell;
    else
      burst (game, &shell);
  }
  game->n_shells = kept;
}

/* Judging. */

static gboolean
gunner_has_won (const KitFlak *game)
{
  switch (game->setup.goal) {
  case KIT_GOAL_SANDBOX:
    return FALSE;
  case KIT_GOAL_HIT_AND_MISS:
    return game->has_hit && game->has_missed;
  case KIT_GOAL_HIT_FALLING:
    return game->shot.hit && game->gravity > 0;
  case KIT_GOAL_PREDICT:
    return game->predicted == kit_flak_burst_side (game);
  case KIT_GOAL_LONGEST_FUSE:
    return game->shot.hit && game->fuse_s >= game->setup.good_fuse_s - KIT_LONGEST_FUSE_SLACK_S;
  default:
    return game->shot.hit;
  }
}

void
kit_flak_end_shot (KitFlak *game)
{
  game->has_hit |= game->shot.hit;
  game->has_missed |= !game->shot.hit;
  if (gunner_has_won (game))
    game->outcome = KIT_WON;
  else if (game->setup.shots_allowed > 0 && game->shots == game->setup.shots_allowed)
    game->outcome = KIT_LOST;
  kit_flak_set_scene (game);
}

static void
record_pilot_progress (KitFlak *game)
{
  const KitFlakSetup *setup = &game->setup;

  for (int i = 0; i < setup->n_beacons; i++)
    if (kit_vec_length (game->craft[KIT_OWN_CRAFT].motion.place - setup->beacons[i]) <= setup->goal_km)
      game->beacons_taken |= 1U << i;
  if (game->tick == 1)
    game->n_track_points = 0;
  if (game->tick % KIT_TRACK_TICKS == 1 && game->n_track_points < KIT_TRACK_POINTS)
    game->track[game->n_track_points++] = game->craft[KIT_OWN_CRAFT].motion.place;
  if (setup->goal == KIT_GOAL_COMPARE)
    game->hits_by_style[game->flying_style] = game->hits_taken;
}

static gboolean
pilot_has_reached_goal (const KitFlak *game)
{
  const KitFlakSetup *setup = &game->setup;
  KitVec place = game->craft[KIT_OWN_CRAFT].motion.place;

  switch (setup->goal) {
  case KIT_GOAL_BEACONS:
  case KIT_GOAL_DUEL:
    return game->beacons_taken == (1U << setup->n_beacons) - 1;
  case KIT_GOAL_ORBIT:
    return (kit_vec_length (place) >= setup->goal_km) != kit_flak_goal_is_inwards (game);
  case KIT_GOAL_SURVIVE:
    return game->tick >= setup->time_limit_s * KIT_FLAK_TICKS_PER_S;
  case KIT_GOAL_COMPARE:
    return place[0] >= setup->goal_km;
  default:
    return game->craft[KIT_TARGET_SHIP].hull == 0;
  }
}

static KitOutcome
judge_pilot (const KitFlak *game)
{
  const KitCraft *pilot = &game->craft[KIT_OWN_CRAFT];
  gboolean is_surviving = game->setup.goal == KIT_GOAL_SURVIVE;
  gboolean has_strayed =
      kit_vec_length (pilot->motion.place) > (is_surviving ? game->setup.goal_km : LOST_KM);
  gboolean is_out_of_time = !is_surviving && kit_flak_time (game) > game->setup.time_limit_s;
  gboolean is_hopeless = game->is_fresh && kit_flak_is_out_of_fuel (game) &&
                         game->coast_ticks > HOPELESS_TICKS && !kit_flak_orbit_reaches_goal (game);

  if (pilot->hull == 0 || has_strayed || is_out_of_time || is_hopeless)
    return KIT_LOST;
  if (!pilot_has_reached_goal (game))
    return KIT_PLAYING;

  /* The pupil's own crossing must take no more than half of the hits that coasting took. */
  gboolean is_dodging = game->setup.goal == KIT_GOAL_COMPARE && game->flying_style == KIT_FLYING_DODGE;
  if (is_dodging && 2 * game->hits_taken > game->hits_by_style[KIT_FLYING_COAST])
    return KIT_LOST;
  return KIT_WON;
}

static KitOutcome
judge_wave (const KitFlak *game)
{
  int n_left = 0;

  for (const KitCraft *ship = game->craft + 1; ship < game->craft + game->n_craft; ship++) {
    gboolean is_leaving = ship->motion.place[0] * ship->motion.velocity[0] > 0;

    if (ship->hull > 0 && is_leaving && fabs (ship->motion.place[0]) > KIT_WAVE_EDGE_KM)
      return KIT_LOST;
    n_left += ship->hull > 0;
  }
  if (n_left == 0)
    return KIT_WON;

  gboolean is_out_of_shells = game->shots == game->setup.shots_allowed && game->n_shells == 0;
  return is_out_of_shells || kit_flak_time (game) > game->setup.time_limit_s ? KIT_LOST : KIT_PLAYING;
}

static void
end_flight (KitFlak *game, KitOutcome outcome)
{
  if (kit_flak_is_on_autopilot (game)) {
    game->flying_style++;
    kit_flak_set_scene (game);
    return;
  }
  gboolean ends_in_explosion = game->craft[KIT_OWN_CRAFT].hull == 0 || game->setup.goal == KIT_GOAL_RAID ||
                               game->setup.goal == KIT_GOAL_WAVE;
  game->outcome = outcome;
  game->burn = (KitVec){ 0 };
  game->n_shells = 0;
  game->end_tick = game->tick + (ends_in_explosion ? KIT_BURST_TICKS : RUN_ON_TICKS);
}

static void
record_trails (KitFlak *game)
{
  int point = game->tick / KIT_TRAIL_TICKS % KIT_TRAIL_POINTS;

  for (int i = 0; i < game->n_craft; i++)
    game->trails[i][point] = game->craft[i].motion.place;
}

/* Once the last shell has burst, the clock runs on until its smoke has cleared. */
static void
wait_for_smoke (KitFlak *game)
{
  if (game->end_tick == 0 && game->n_shells == 0) {
    game->end_tick = game->tick + KIT_BURST_TICKS;
    return;
  }
  if (game->tick != game->end_tick)
    return;
  if (kit_flak_is_pilot (game) || game->setup.goal == KIT_GOAL_WAVE) {
    game->running = FALSE;
    game->n_bursts = 0;
  } else {
    kit_flak_end_shot (game);
  }
}

void
kit_flak_tick (KitFlak *game)
{
  gboolean pilot_is_flying = kit_flak_is_pilot (game) && game->outcome == KIT_PLAYING;
  gboolean wave_is_on = game->setup.goal == KIT_GOAL_WAVE && game->outcome == KIT_PLAYING;

  if (pilot_is_flying)
    kit_flak_run_enemies (game);
  for (int i = 0; i < game->n_craft; i++)
    if (game->craft[i].hull > 0)
      move_craft (game, &game->craft[i]);
  move_shells (game);
  game->tick++;
  if (game->tick % KIT_TRAIL_TICKS == 0)
    record_trails (game);

  if (!pilot_is_flying && !wave_is_on) {
    wait_for_smoke (game);
    return;
  }
  if (pilot_is_flying)
    record_pilot_progress (game);
  KitOutcome outcome = pilot_is_flying ? judge_pilot (game) : judge_wave (game);
  if (outcome != KIT_PLAYING)
    end_flight (game, outcome);
}
