/* Joins the rules to the fresh rounds, and to the player who vouches for them. */
#include "demos/flak/model/model.h"

#include "demos/flak/model/battle.h"
#include "demos/flak/model/fresh.h"
#include "demos/flak/model/moves.h"
#include "demos/flak/model/player.h"
#include "demos/frame/move.h"

#define MAX_DRAWS 200
/* The player steers more exactly than a pupil can, so it must win with this much of its hull to spare. */
#define SPARE_HULL 2

/* A round is fair if the player wins it, and firing without aiming does not. */
static gboolean
is_fair (const KitFlak *game)
{
  g_autofree KitFlak *trial = g_memdup2 (game, sizeof *game);

  if (kit_flak_is_gunner (game) && game->setup.goal != KIT_GOAL_PREDICT) {
    kit_flak_try_moves (trial, &(KitMove){ .kind = KIT_FLAK_FIRE }, 1);
    if (trial->outcome == KIT_WON)
      return FALSE;
    *trial = *game;
  }
  kit_flak_play_out (trial, NULL);

  int hull_wanted = MIN (game->placed[KIT_OWN_CRAFT].hull, 1 + SPARE_HULL);
  return trial->outcome == KIT_WON &&
         (!kit_flak_is_pilot (game) || trial->craft[KIT_OWN_CRAFT].hull >= hull_wanted);
}

static void
start (gpointer state, const KitLevel *level, guint32 seed, int round)
{
  KitFlak *game = state;
  KitFlakDraw draw = { .random = kit_random_for_round (seed, round), .seed = seed, .round = round };

  if (!kit_level_round_is_fresh (level, round)) {
    kit_flak_begin (game, level->data, level->data, kit_random_new (seed));
    return;
  }
  for (int i = 0; i < MAX_DRAWS; i++) {
    KitFlakSetup setup;

    while (!kit_flak_draw_setup (level->data, &draw, &setup))
      continue;
    memset (game, 0, sizeof *game);
    kit_flak_begin (game, level->data, &setup, draw.random);
    if (is_fair (game))
      return;
  }
}

static KitOutcome
outcome (gconstpointer state, double *score)
{
  const KitFlak *game = state;

  if (game->setup.goal == KIT_GOAL_ORBIT)
    *score = game->burn_ticks * KIT_FLAK_TICK_S;
  else if (kit_flak_is_pilot (game))
    *score = game->hits_taken;
  else
    *score = game->shots;
  return game->outcome;
}

static gboolean
is_running (gconstpointer state)
{
  return ((const KitFlak *) state)->running;
}

static void
tick (gpointer state)
{
  kit_flak_tick (state);
}

/* A hand-made round has its recorded solution. */
static char *
solve (const KitLevel *level, guint32 seed, int round)
{
  if (!kit_level_round_is_fresh (level, round))
    return NULL;

  g_autofree KitFlak *game = g_new0 (KitFlak, 1);
  g_autoptr (GArray) entries = kit_move_entries_new ();
  GString *moves = g_string_new (NULL);

  start (game, level, seed, round);
  kit_flak_play_out (game, entries);
  for (guint i = 0; i < entries->len; i++)
    kit_move_entry_format (&kit_flak_model, &g_array_index (entries, KitMoveEntry, i), moves);
  return g_string_free (moves, FALSE);
}

static void
add_placing (GString *moves, int kind, int index, KitVec vector)
{
  const double steps_in_km = 10;

  vector = kit_vec_round (vector, steps_in_km);
  kit_moves_add (moves, &kit_flak_model, 0, kind, index, vector[0], vector[1]);
}

static void
summarise (gconstpointer state, GString *moves)
{
  const KitFlak *game = state;
  const KitCraft *craft = game->role == KIT_ROLE_DESIGN ? game->placed : game->designed;
  int n_pairs = (game->role == KIT_ROLE_DESIGN ? game->n_craft : game->n_designed) / 2;

  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_ROLE, KIT_ROLE_DESIGN);
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_PAIRS, KIT_MAX_PAIRS);
  for (int i = 0; i < 2 * KIT_MAX_PAIRS; i++) {
    add_placing (moves, KIT_FLAK_PLACE, i, craft[i].motion.place);
    if (!craft[i].anchored)
      add_placing (moves, KIT_FLAK_PUSH, i, craft[i].motion.velocity);
  }
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_PAIRS, n_pairs);
  for (int i = 1; i < game->sky.n_bodies; i++)
    add_placing (moves, KIT_FLAK_PLANET, i,
                 kit_vec_polar (game->bodies[i].orbit_radius, game->bodies[i].phase));
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_GRAVITY, game->gravity);
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_BLAST, game->blast);
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_FUSE, game->fuse_s);
  kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_ROLE, game->role);
  if (game->role == KIT_ROLE_FLY)
    kit_moves_add (moves, &kit_flak_model, 0, KIT_FLAK_HIT_RATE, game->hit_rate);
}

static const char *const move_names[] = { "aim",     "velocity", "fuse",  "fire",     "solve", "gravity",
                                          "go",      "burn",     "shoot", "hit-rate", "blast", "place",
                                          "push",    "planet",   "pairs", "salvo",    "reset", "predict",
                                          "fire-at", "role",     "wipe",  NULL };

const KitModel kit_flak_model = { .state_size = sizeof (KitFlak),
                                  .move_names = move_names,
                                  .start = start,
                                  .apply = kit_flak_apply,
                                  .outcome = outcome,
                                  .ticks_per_second = KIT_FLAK_TICKS_PER_S,
                                  .is_running = is_running,
                                  .tick = tick,
                                  .solve = solve,
                                  .summarise = summarise };
