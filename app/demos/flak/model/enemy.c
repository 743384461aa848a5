/* What the enemy sees, and when and where its guns fire. */
#include "demos/flak/model/enemy.h"

/* A patient gun fires once the ship has coasted for this long. */
#define PATIENCE_TICKS 30
/* A shot that is meant to miss is aimed this many blast radii wide. */
#define MIN_MISS_RADII 1.3
#define MAX_MISS_RADII 2.4
#define MIN_DANGER 0.1

static gboolean
can_see (const KitFlak *game, const KitCraft *craft, KitVec place)
{
  KitVec towards = place - craft->motion.place;
  double distance = kit_vec_length (towards);
  gboolean is_in_range = craft->hull > 0 && distance < craft->sight;
  if (!is_in_range || craft->cone == 0)
    return is_in_range;
  return kit_vec_dot (towards, kit_vec_polar (1, craft->heading)) >= distance * kit_cos (craft->cone);
}

double
kit_flak_danger (const KitFlak *game, KitVec place)
{
  double nearest = INFINITY;
  gboolean seen = FALSE;

  for (const KitCraft *craft = game->craft + 1; craft < game->craft + game->n_craft; craft++) {
    double range = kit_vec_length (place - craft->motion.place);

    seen = seen || can_see (game, craft, place);
    if (craft->hull > 0 && range < craft->range)
      nearest = MIN (nearest, range);
  }
  if (!seen || isinf (nearest))
    return 0;
  double fuse_s = kit_flak_fuse_for (game, nearest);
  double dodge_km = game->setup.thrust * fuse_s * fuse_s / 2;
  return CLAMP (game->blast / dodge_km, MIN_DANGER, 1);
}

int
kit_flak_nearest_enemy (const KitFlak *game)
{
  double nearest = KIT_PILOT_RANGE_KM;
  int found = -1;

  if (!game->setup.armed)
    return -1;
  for (int i = 1; i < game->n_craft; i++) {
    double range = kit_vec_length (game->craft[i].motion.place - game->craft[KIT_OWN_CRAFT].motion.place);

    if (game->craft[i].hull > 0 && range <= nearest) {
      nearest = range;
      found = i;
    }
  }
  return found;
}

gboolean
kit_flak_aim_at_enemy (const KitFlak *game, int index, KitShell *shell)
{
  KitVec from = game->craft[KIT_OWN_CRAFT].motion.place;
  double range = kit_vec_length (game->craft[index].motion.place - from);
  double fuse_s = kit_flak_fuse_for (game, range);
  KitVec goal = kit_flak_predict (game, &game->craft[index], (KitVec){ 0 }, fuse_s).place;
  KitShot shot;

  if (range > KIT_PILOT_RANGE_KM || !kit_flak_solve (game, from, goal, fuse_s, NULL, &shot))
    return FALSE;
  *shell = (KitShell){ .motion = { .place = from, .velocity = shot.velocity },
                       .aimed_at = goal,
                       .fuse_ticks = (int) round (fuse_s * KIT_FLAK_TICKS_PER_S) };
  return TRUE;
}

static void
fire_gun (KitFlak *game, KitCraft *gun, double fuse_s)
{
  const KitCraft *ship = &game->craft[KIT_OWN_CRAFT];
  KitVec from = gun->motion.place;
  KitVec goal = ship->motion.place + ship->motion.velocity * fuse_s;
  KitShot shot = { .velocity = kit_gunner_rule (from, ship->motion, fuse_s) };

  gun->ready_tick = game->tick + (int) (gun->reload_s * KIT_FLAK_TICKS_PER_S);
  if (gun->temper != KIT_TEMPER_PLAIN) {
    KitVec expected_thrust = game->burn * (gun->temper == KIT_TEMPER_CUNNING ? game->setup.thrust : 0);
    goal = kit_flak_predict (game, ship, expected_thrust, fuse_s).place;
    if (kit_random_unit (&game->random) >= game->hit_rate) {
      double wide = kit_random_range (&game->random, MIN_MISS_RADII, MAX_MISS_RADII);

      goal += kit_vec_polar (game->blast * wide, kit_random_range (&game->random, 0, KIT_TURN));
    }
    if (!kit_flak_solve (game, from, goal, fuse_s, NULL, &shot))
      return;
  }
  gun->heading = kit_vec_angle (shot.velocity);
  kit_flak_launch (game, KIT_SHELL_ENEMY, (KitMotion){ .place = from, .velocity = shot.velocity }, fuse_s,
                   goal);
}

void
kit_flak_run_enemies (KitFlak *game)
{
  KitVec place = game->craft[KIT_OWN_CRAFT].motion.place;

  /* If any one enemy can see the ship, every gun may fire on it. */
  game->seen = FALSE;
  for (KitCraft *craft = game->craft + 1; craft < game->craft + game->n_craft; craft++) {
    craft->sees = can_see (game, craft, place);
    game->seen |= craft->sees;
  }
  if (!game->seen)
    return;
  for (KitCraft *gun = game->craft + 1; gun < game->craft + game->n_craft; gun++) {
    double range = kit_vec_length (place - gun->motion.place);
    gboolean is_ready = gun->hull > 0 && game->tick >= gun->ready_tick;
    gboolean is_waiting = gun->temper == KIT_TEMPER_PATIENT && game->coast_ticks < PATIENCE_TICKS;

    if (is_ready && !is_waiting && range < gun->range)
      fire_gun (game, gun, kit_flak_fuse_for (game, range));
  }
}
