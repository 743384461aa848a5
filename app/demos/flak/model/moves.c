/* Checks and makes each move. */
#include "demos/flak/model/moves.h"

#include "demos/flak/model/battle.h"
#include "demos/flak/model/enemy.h"
#include "demos/flak/model/sandbox.h"

#define PILOT_RELOAD_TICKS 70

/* The gunner's moves. Each move returns FALSE to be refused, and the frame then puts the state back. So a
 * move may change the state before it checks that it is allowed. */

static gboolean
aim (KitFlak *game, const KitMove *move, GError **error)
{
  game->aim = kit_move_vector (move, 0);
  game->computer_shot.n_guesses = 0;
  return game->setup.aiming == KIT_AIM_DRAG;
}

static gboolean
set_velocity (KitFlak *game, const KitMove *move, GError **error)
{
  game->aim =
      game->placed[KIT_OWN_CRAFT].motion.place + kit_move_vector (move, 0) * (KIT_GRID_KM * game->fuse_s);
  return game->setup.aiming == KIT_AIM_NUMBERS;
}

static gboolean
set_fuse (KitFlak *game, const KitMove *move, GError **error)
{
  double fuse_s = CLAMP (move->values[0], game->setup.min_fuse_s, game->setup.max_fuse_s);

  game->fuse_s = round (fuse_s * KIT_FLAK_TICKS_PER_S) / KIT_FLAK_TICKS_PER_S;
  return game->setup.max_fuse_s > 0;
}

static gboolean
fire (KitFlak *game, const KitMove *move, GError **error)
{
  if (kit_flak_is_sandbox (game)) {
    for (int i = 0; i < game->n_craft; i += 2)
      kit_flak_fire_both_gunners (game, &game->craft[i], &game->craft[i + 1]);
  } else {
    game->shot = (KitShotRecord){ .launch = { .place = game->craft[KIT_OWN_CRAFT].motion.place,
                                              .velocity = kit_flak_shell_velocity (game) } };
    game->shots++;
    kit_flak_launch (game, KIT_SHELL_OWN, game->shot.launch, game->fuse_s, game->aim);
    kit_flak_remember_shot (
        game, KIT_SHELL_OWN, game->shot.launch,
        &game->craft[game->setup.goal == KIT_GOAL_HIT_SELF ? KIT_OWN_CRAFT : KIT_TARGET_SHIP]);
  }
  game->running = TRUE;
  game->end_tick = 0;
  return (move->kind == KIT_FLAK_PREDICT) == (game->setup.goal == KIT_GOAL_PREDICT);
}

static gboolean
predict (KitFlak *game, const KitMove *move, GError **error)
{
  int side = kit_move_index (move, 0, KIT_N_BURST_SIDES);

  game->predicted = (KitBurstSide) MAX (side, 0);
  return side >= 0 && fire (game, move, error);
}

static gboolean
solve (KitFlak *game, const KitMove *move, GError **error)
{
  KitVec gun = game->craft[KIT_OWN_CRAFT].motion.place;
  KitVec guess = kit_flak_shell_velocity (game);
  KitShot shot;

  /* The pupil must have a go before the computer does. */
  if (!game->setup.computer_can_aim || game->shots == 0)
    return FALSE;
  KitVec goal = kit_flak_predict (game, &game->craft[KIT_TARGET_SHIP], (KitVec){ 0 }, game->fuse_s).place;
  if (!kit_flak_solve (game, gun, goal, game->fuse_s, &guess, &shot))
    return FALSE;
  game->computer_shot = shot;
  game->aim = gun + shot.velocity * kit_flak_sight_s (game);
  return TRUE;
}

static gboolean
set_gravity (KitFlak *game, const KitMove *move, GError **error)
{
  game->gravity = CLAMP (move->values[0], 0, KIT_MAX_GRAVITY);
  game->n_past_shots = 0;
  return kit_flak_is_sandbox (game) || game->setup.goal == KIT_GOAL_HIT_FALLING;
}

/* The pilot's moves. */

static gboolean
go (KitFlak *game, const KitMove *move, GError **error)
{
  gboolean was_running = game->running;

  game->running = TRUE;
  return !was_running;
}

static gboolean
burn (KitFlak *game, const KitMove *move, GError **error)
{
  game->burn = kit_vec_unit (kit_move_vector (move, 0));
  game->running = TRUE;
  return !kit_flak_is_on_autopilot (game);
}

static gboolean
shoot (KitFlak *game, const KitMove *move, GError **error)
{
  int index = kit_move_index (move, 0, game->n_craft);
  KitCraft *pilot = &game->craft[KIT_OWN_CRAFT];
  KitShell shell;
  gboolean can_fire = game->setup.armed && pilot->hull > 0 && game->tick >= pilot->ready_tick;
  gboolean is_living_enemy = index > KIT_OWN_CRAFT && game->craft[index].hull > 0;

  if (!can_fire || !is_living_enemy)
    return FALSE;
  if (!kit_flak_aim_at_enemy (game, index, &shell))
    return kit_demo_refuse (error, _ ("That is out of range."));
  kit_flak_launch (game, KIT_SHELL_SOLVED, shell.motion, shell.fuse_ticks * KIT_FLAK_TICK_S, shell.aimed_at);
  pilot->ready_tick = game->tick + PILOT_RELOAD_TICKS;
  game->running = TRUE;
  return TRUE;
}

static gboolean
set_hit_rate (KitFlak *game, const KitMove *move, GError **error)
{
  game->hit_rate = CLAMP (move->values[0], 0, 1);
  return game->setup.goal == KIT_GOAL_RAID;
}

/* In a wave and a duel, the shell bursts where the gunner points. */
static gboolean
fire_at (KitFlak *game, const KitMove *move, GError **error)
{
  KitCraft *gun = &game->craft[kit_flak_live_gun (game)];
  KitVec goal = kit_vec_limit (kit_move_vector (move, 0), KIT_SANDBOX_EDGE_KM);
  double fuse_s = kit_flak_fuse_for (game, kit_vec_length (goal - gun->motion.place));
  gboolean is_wave = game->setup.goal == KIT_GOAL_WAVE;
  KitShot shot = { .velocity = (goal - gun->motion.place) / fuse_s };

  if (!kit_flak_has_live_gun (game) || game->tick < gun->ready_tick ||
      (is_wave && game->shots == game->setup.shots_allowed))
    return FALSE;
  if (game->sky.n_bodies > 0 && kit_vec_length (goal) < game->sky.bodies[0].radius)
    return kit_demo_refuse (error, _ ("That is inside the sun."));
  if (game->sky.n_bodies > 0 && !kit_flak_solve (game, gun->motion.place, goal, fuse_s, NULL, &shot))
    return kit_demo_refuse (error, _ ("That is out of range."));
  kit_flak_launch (game, is_wave ? KIT_SHELL_OWN : KIT_SHELL_ENEMY,
                   (KitMotion){ .place = gun->motion.place, .velocity = shot.velocity }, fuse_s, goal);
  gun->ready_tick = game->tick + (int) (gun->reload_s * KIT_FLAK_TICKS_PER_S);
  game->shots++;
  game->running = TRUE;
  return TRUE;
}

/* The move's SETS_SCENE flag does all that is needed. */
static gboolean
reset (KitFlak *game, const KitMove *move, GError **error)
{
  return TRUE;
}

enum {
  FOR_GUNNER = 1 << 0,
  FOR_PILOT = 1 << 1,
  FOR_SANDBOX = 1 << 2,
  FOR_WAVE = 1 << 3,
  FOR_ALL = FOR_GUNNER | FOR_PILOT | FOR_SANDBOX | FOR_WAVE,
  FIRES = 1 << 4,
  SETS_SCENE = 1 << 5 /* The scene is set again after the move, which removes any shell in flight. */
};

static const struct {
  gboolean (*make) (KitFlak *game, const KitMove *move, GError **error);
  guint flags;
} moves[] = {
  [KIT_FLAK_AIM] = { .make = aim, .flags = FOR_GUNNER | SETS_SCENE },
  [KIT_FLAK_VELOCITY] = { .make = set_velocity, .flags = FOR_GUNNER | SETS_SCENE },
  [KIT_FLAK_FUSE] = { .make = set_fuse, .flags = FOR_GUNNER | FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_FIRE] = { .make = fire, .flags = FOR_GUNNER | FOR_SANDBOX | FIRES },
  [KIT_FLAK_SOLVE] = { .make = solve, .flags = FOR_GUNNER },
  [KIT_FLAK_GRAVITY] = { .make = set_gravity, .flags = FOR_GUNNER | FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_GO] = { .make = go, .flags = FOR_PILOT | FOR_WAVE },
  [KIT_FLAK_BURN] = { .make = burn, .flags = FOR_PILOT },
  [KIT_FLAK_SHOOT] = { .make = shoot, .flags = FOR_PILOT },
  [KIT_FLAK_HIT_RATE] = { .make = set_hit_rate, .flags = FOR_PILOT },
  [KIT_FLAK_BLAST] = { .make = kit_flak_set_blast, .flags = FOR_SANDBOX },
  [KIT_FLAK_PLACE] = { .make = kit_flak_place_craft, .flags = FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_PUSH] = { .make = kit_flak_push, .flags = FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_PLANET] = { .make = kit_flak_place_planet, .flags = FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_PAIRS] = { .make = kit_flak_set_pairs, .flags = FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_SALVO] = { .make = kit_flak_salvo, .flags = FOR_SANDBOX },
  [KIT_FLAK_RESET] = { .make = reset, .flags = FOR_SANDBOX | SETS_SCENE },
  [KIT_FLAK_PREDICT] = { .make = predict, .flags = FOR_GUNNER | FIRES },
  [KIT_FLAK_FIRE_AT] = { .make = fire_at, .flags = FOR_PILOT | FOR_WAVE | FIRES },
  [KIT_FLAK_ROLE] = { .make = kit_flak_set_role, .flags = FOR_ALL | SETS_SCENE },
  [KIT_FLAK_WIPE] = { .make = kit_flak_wipe_trails, .flags = FOR_ALL },
};

static guint
role_of (const KitFlak *game)
{
  if (kit_flak_is_sandbox (game))
    return FOR_SANDBOX;
  if (game->setup.goal == KIT_GOAL_WAVE)
    return FOR_WAVE;
  return kit_flak_is_pilot (game) ? FOR_PILOT : FOR_GUNNER;
}

/* A gunner may go on firing after a win, unless the shots are counted. */
static gboolean
is_too_late (const KitFlak *game, const KitMove *move)
{
  gboolean ends_play = role_of (game) != FOR_GUNNER || game->setup.shots_allowed > 0;

  return ends_play && game->outcome != KIT_PLAYING && move->kind != KIT_FLAK_ROLE &&
         move->kind != KIT_FLAK_WIPE;
}

KitMoveResult
kit_flak_apply (gpointer state, const KitMove *move, GError **error)
{
  KitFlak *game = state;
  guint role = role_of (game);
  guint flags = moves[move->kind].flags;
  gboolean shots_are_counted = game->setup.shots_allowed > 0;

  if (!(flags & role) || is_too_late (game, move))
    return KIT_MOVE_REFUSED;
  if (role == FOR_GUNNER && game->running && !game->shot.ended && shots_are_counted)
    return KIT_MOVE_REFUSED;
  /* A shot that has burst counts, even if the gunner does not wait for the smoke to clear. */
  if (role == FOR_GUNNER && game->running && game->shot.ended)
    kit_flak_end_shot (game);
  else if (role == FOR_GUNNER)
    kit_flak_set_scene (game);
  if (is_too_late (game, move))
    return KIT_MOVE_REVEALED;
  if (role == FOR_GUNNER && kit_flak_is_in_sandbox (game))
    game->outcome = KIT_PLAYING;
  if (!moves[move->kind].make (game, move, error))
    return KIT_MOVE_REFUSED;
  if (flags & SETS_SCENE)
    kit_flak_set_scene (game);
  return shots_are_counted && (flags & FIRES) ? KIT_MOVE_REVEALED : KIT_MOVE_DONE;
}
