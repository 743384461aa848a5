/* Sets the sandbox's scene, and turns it into a gunner's or a pilot's puzzle. */
#include "demos/flak/model/sandbox.h"

#define MAX_SHIP_KM_PER_S 200.0
/* A salvo's shells vary in direction by this standard deviation, and in fuse by these factors. */
#define SALVO_SCATTER 0.22
#define SALVO_MIN_FUSE_SHARE 0.6
#define SALVO_MAX_FUSE_SHARE 1.6
#define PLANET_GAP_KM 10.0

#define AIMED_SHELL_KM_PER_S 500
#define AIMED_PREVIEW_S 1.5
#define MIN_AIMED_FUSE_S 0.5
#define ENEMY_SHELL_KM_PER_S 170
#define ENEMY_RANGE_KM 520
#define ENEMY_RELOAD_S 2
#define FIRST_GUN_HULL 3
#define PILOT_HULL 6
#define FLIGHT_S 180

void
kit_flak_fire_both_gunners (KitFlak *game, const KitCraft *gun, const KitCraft *ship)
{
  double fuse_s = MAX (game->fuse_s, KIT_FLAK_TICK_S);
  KitVec from = gun->motion.place;
  KitVec rule = kit_gunner_rule (from, ship->motion, fuse_s);
  KitVec goal = kit_flak_predict (game, ship, (KitVec){ 0 }, fuse_s).place;
  KitShot shot;

  kit_flak_launch (game, KIT_SHELL_OWN, (KitMotion){ .place = from, .velocity = rule }, game->fuse_s,
                   from + rule * fuse_s);
  kit_flak_remember_shot (game, KIT_SHELL_OWN, (KitMotion){ .place = from, .velocity = rule }, ship);
  if (!kit_flak_solve (game, from, goal, fuse_s, NULL, &shot))
    return;

  KitMotion launch = { .place = from, .velocity = shot.velocity };
  kit_flak_launch (game, KIT_SHELL_SOLVED, launch, game->fuse_s, goal);
  kit_flak_remember_shot (game, KIT_SHELL_SOLVED, launch, ship);
}

gboolean
kit_flak_set_blast (KitFlak *game, const KitMove *move, GError **error)
{
  game->blast = CLAMP (move->values[0], 1, KIT_MAX_BLAST_KM);
  return TRUE;
}

gboolean
kit_flak_place_craft (KitFlak *game, const KitMove *move, GError **error)
{
  int index = kit_move_index (move, 0, game->n_craft);

  if (index < 0)
    return FALSE;
  game->placed[index].motion.place = kit_vec_limit (kit_move_vector (move, 1), KIT_SANDBOX_EDGE_KM);
  return TRUE;
}

gboolean
kit_flak_push (KitFlak *game, const KitMove *move, GError **error)
{
  int index = kit_move_index (move, 0, game->n_craft);

  if (index < 0 || game->placed[index].anchored)
    return FALSE;
  game->placed[index].motion.velocity = kit_vec_limit (kit_move_vector (move, 1), MAX_SHIP_KM_PER_S);
  game->placed[index].heading = kit_vec_angle (kit_move_vector (move, 1));
  return TRUE;
}

gboolean
kit_flak_place_planet (KitFlak *game, const KitMove *move, GError **error)
{
  int index = kit_move_index (move, 0, game->sky.n_bodies);

  /* Body 0 is the sun, which cannot be moved. */
  if (index < 1)
    return FALSE;
  KitBody *planet = &game->bodies[index];
  double nearest = game->bodies[0].radius + planet->radius + PLANET_GAP_KM;
  planet->orbit_radius = CLAMP (kit_vec_length (kit_move_vector (move, 1)), nearest, KIT_SANDBOX_EDGE_KM);
  planet->phase = kit_vec_angle (kit_move_vector (move, 1));
  game->n_past_shots = 0;
  return TRUE;
}

gboolean
kit_flak_set_pairs (KitFlak *game, const KitMove *move, GError **error)
{
  game->n_craft = 2 * kit_move_index (move, 0, KIT_MAX_PAIRS + 1);
  return game->n_craft > 0;
}

gboolean
kit_flak_salvo (KitFlak *game, const KitMove *move, GError **error)
{
  int count = kit_move_index (move, 0, KIT_MAX_SHELLS + 1);

  for (int i = 0; i < count; i++) {
    const KitCraft *gun = &game->craft[2 * i % game->n_craft];
    double fuse_s = MAX (game->fuse_s, KIT_MIN_FUSE_S) *
                    kit_random_range (&game->random, SALVO_MIN_FUSE_SHARE, SALVO_MAX_FUSE_SHARE);
    const KitCraft *ship = gun + 1;
    KitVec velocity = kit_gunner_rule (gun->motion.place, ship->motion, fuse_s);
    double scatter = SALVO_SCATTER * kit_random_normal (&game->random);

    velocity += kit_vec_left (velocity) * scatter;
    kit_flak_launch (game, KIT_SHELL_OWN, (KitMotion){ .place = gun->motion.place, .velocity = velocity },
                     fuse_s, gun->motion.place + velocity * fuse_s);
  }
  game->running = TRUE;
  game->end_tick = 0;
  return count > 0;
}

/* The pupil works the first gun, and must hit the first ship. */
static void
take_gun (KitFlak *game)
{
  KitFlakSetup *setup = &game->setup;

  setup->goal = KIT_GOAL_HIT;
  setup->aiming = KIT_AIM_DRAG;
  setup->shell_speed = AIMED_SHELL_KM_PER_S;
  setup->preview_s = AIMED_PREVIEW_S;
  setup->min_fuse_s = MIN_AIMED_FUSE_S;
  game->fuse_s = MAX (game->fuse_s, MIN_AIMED_FUSE_S);
  game->aim = (game->placed[KIT_OWN_CRAFT].motion.place + game->placed[KIT_TARGET_SHIP].motion.place) / 2;
  game->n_craft = 2;
}

/* The pupil flies the first ship, and must knock out the first gun. Every gun fires back. */
static void
take_ship (KitFlak *game)
{
  KitFlakSetup *setup = &game->setup;

  setup->goal = KIT_GOAL_RAID;
  setup->shell_speed = ENEMY_SHELL_KM_PER_S;
  setup->time_limit_s = FLIGHT_S;
  setup->max_fuse_s = 0;
  setup->armed = TRUE;
  game->placed[KIT_OWN_CRAFT] = game->designed[KIT_TARGET_SHIP];
  game->placed[KIT_OWN_CRAFT].kind = KIT_CRAFT_PILOT;
  game->placed[KIT_OWN_CRAFT].hull = PILOT_HULL;
  game->n_craft = 1;
  for (int i = 0; i < game->n_designed; i += 2)
    game->placed[game->n_craft++] = (KitCraft){ .kind = KIT_CRAFT_GUN,
                                                .motion = game->designed[i].motion,
                                                .anchored = TRUE,
                                                .hull = i == 0 ? FIRST_GUN_HULL : 1,
                                                .sight = ENEMY_RANGE_KM,
                                                .range = ENEMY_RANGE_KM,
                                                .reload_s = ENEMY_RELOAD_S,
                                                .temper = KIT_TEMPER_HASTY };
}

gboolean
kit_flak_set_role (KitFlak *game, const KitMove *move, GError **error)
{
  int role = kit_move_index (move, 0, KIT_N_ROLES);

  if (role < 0 || !kit_flak_is_in_sandbox (game))
    return FALSE;
  if (game->role == KIT_ROLE_DESIGN) {
    memcpy (game->designed, game->placed, sizeof game->designed);
    game->n_designed = game->n_craft;
  }
  if (role != (int) game->role)
    kit_flak_wipe_trails (game, move, error);
  memcpy (game->placed, game->designed, sizeof game->placed);
  game->n_craft = game->n_designed;
  game->setup = *game->first_setup;
  game->role = (KitSandboxRole) role;
  game->outcome = KIT_PLAYING;
  game->shots = 0;
  game->shot = (KitShotRecord){ 0 };
  if (role == KIT_ROLE_AIM)
    take_gun (game);
  else if (role == KIT_ROLE_FLY)
    take_ship (game);
  return TRUE;
}

gboolean
kit_flak_wipe_trails (KitFlak *game, const KitMove *move, GError **error)
{
  game->n_past_shots = game->n_past_shown = game->n_track_points = 0;
  return kit_flak_is_in_sandbox (game);
}
