/* The flak view: the order of its drawing, its camera and its sounds. */
#include "demos/flak/view/view.h"

#include "demos/flak/model/moves.h"
#include "demos/flak/view/camera.h"
#include "demos/flak/view/controls.h"
#include "demos/flak/view/descriptions.h"
#include "demos/flak/view/draw-aiming.h"
#include "demos/flak/view/draw-craft.h"
#include "demos/flak/view/draw-layers.h"
#include "demos/flak/view/draw-panels.h"
#include "demos/flak/view/draw-shells.h"
#include "demos/flak/view/draw-sky.h"
#include "demos/flak/view/draw-trails.h"
#include "demos/flak/view/input.h"
#include "demos/flak/view/live-gun.h"
#include "demos/flak/view/projection.h"
#include "demos/flak/view/questions.h"

#define SHAKE_S 0.3
#define NOSE_LAG_S 0.06
/* The camera takes this long to close in on the ship, and half as long to draw back. */
#define FOLLOW_S 2.0
#define DEFAULT_SALVO_SIZE 100
#define FIRST_SIGHT_KM 200
#define ENGINE_GAIN 0.7
/* A damaged hull creaks once in this many ticks for each hit that it can still take. */
#define CREAK_TICKS 110
/* Movements smaller than these are not worth another frame. */
#define MIN_TURN_RADIANS 1e-3
#define MIN_CAMERA_KM 0.05

static void
open_view (gpointer data, KitStage *stage)
{
  KitFlakView *view = data;
  const KitFlak *game = stage->state;

  view->stage = stage;
  view->game = game;
  view->layers = game->setup.layers;
  view->zoom = 1;
  view->sight = game->craft[kit_flak_live_gun (game)].motion.place + (KitVec){ 0, FIRST_SIGHT_KM };
  view->labels = g_array_new (FALSE, FALSE, sizeof (KitRect));
  view->salvo_size = DEFAULT_SALVO_SIZE;
  view->nose = game->craft[KIT_OWN_CRAFT].heading;
  view->camera = (KitCamera){ .centre = game->craft[KIT_OWN_CRAFT].motion.place, .heading = view->nose };
}

static void
close_view (gpointer data)
{
  KitFlakView *view = data;
  KitCache *caches = (KitCache *) &view->caches;

  for (gsize i = 0; i < sizeof (KitFlakCaches) / sizeof (KitCache); i++)
    kit_cache_clear (&caches[i]);
  g_array_unref (view->labels);
}

/* Space is silent, so the only sounds are those that would come through the pupil's own hull. */
static void
update_engine_sound (KitFlakView *view)
{
  gboolean is_on = view->game->running && kit_flak_is_burning (view->game);

  kit_stage_loop (view->stage, KIT_CUE_ENGINE, is_on ? ENGINE_GAIN : 0);
}

static void
changed (gpointer data, KitStage *stage, const KitMove *move)
{
  KitFlakView *view = data;
  int kind = move != NULL ? move->kind : -1;

  if (kind == KIT_FLAK_FIRE || kind == KIT_FLAK_SHOOT || kind == KIT_FLAK_SALVO || kind == KIT_FLAK_PREDICT ||
      kind == KIT_FLAK_FIRE_AT)
    kit_stage_play (stage, KIT_CUE_FIRE);
  if (kind == KIT_FLAK_FIRE_AT)
    view->sight = kit_move_vector (move, 0);
  if (!kit_flak_is_pilot (view->game) || kind == KIT_FLAK_ROLE)
    view->following = 0;
  if (kind == KIT_FLAK_SOLVE) {
    view->guesses_age_s = 0;
    kit_stage_hold (stage, view->game->computer_shot.n_guesses * KIT_GUESS_S);
  }
  if (move == NULL) {
    view->hits_heard = view->game->hits_taken;
    view->creak_tick = view->game->tick + CREAK_TICKS;
    view->shake_s = 0;
  }
  update_engine_sound (view);
}

static void
ticked (gpointer data, KitStage *stage)
{
  KitFlakView *view = data;
  const KitFlak *game = view->game;
  int hull = game->craft[KIT_OWN_CRAFT].hull;
  gboolean is_damaged = hull > 0 && hull < game->placed[KIT_OWN_CRAFT].hull;
  /* Being destroyed counts as one more hit, so that a crash is heard too. */
  int hits = game->hits_taken + (hull == 0);

  if (hits > view->hits_heard) {
    kit_stage_play (stage, KIT_CUE_HULL_HIT);
    view->shake_s = SHAKE_S;
    view->creak_tick = game->tick + CREAK_TICKS / 2;
  } else if (is_damaged && game->tick >= view->creak_tick) {
    kit_stage_play (stage, KIT_CUE_CREAK);
    view->creak_tick = game->tick + CREAK_TICKS * hull;
  }
  view->hits_heard = hits;
  update_engine_sound (view);
}

static gboolean
camera_should_follow (const KitFlakView *view)
{
  /* An orbit is best seen whole, unless the pupil has zoomed in. */
  gboolean shows_whole_orbit = view->game->setup.goal == KIT_GOAL_ORBIT && view->zoom <= 1;
  gboolean has_arena = view->game->setup.goal == KIT_GOAL_SURVIVE || view->game->setup.goal == KIT_GOAL_DUEL;

  return view->game->tick > 0 && !view->stage->reduced_motion && !shows_whole_orbit && !has_arena;
}

/* Turns the pilot's ship and moves the camera after it. Returns whether either is still moving. */
static gboolean
follow_ship (KitFlakView *view)
{
  const KitFlak *game = view->game;
  const KitCraft *ship = &game->craft[KIT_OWN_CRAFT];
  double elapsed_s = view->stage->real_elapsed_s;
  double old_nose = view->nose;
  double old_following = view->following;
  KitVec old_centre = view->camera.centre;
  double wanted_nose = kit_flak_is_burning (game) ? kit_vec_angle (game->burn) : ship->heading;
  double following_rate = camera_should_follow (view) ? 1 : -2;

  view->nose = kit_angle_follow (old_nose, wanted_nose, view->stage->reduced_motion ? INFINITY : elapsed_s,
                                 NOSE_LAG_S);
  view->following = CLAMP (old_following + following_rate * elapsed_s / FOLLOW_S, 0, 1);
  if (game->running || old_following < 1) {
    KitVec acceleration =
        game->burn * game->setup.thrust + kit_sky_pull (&game->sky, ship->motion.place, kit_flak_time (game));

    kit_camera_follow (&view->camera, ship->motion, acceleration, view->nose,
                       view->stage->height / 2 / view->scale, elapsed_s);
  }

  gboolean nose_turned = fabs (view->nose - old_nose) > MIN_TURN_RADIANS;
  gboolean camera_moved =
      old_following > 0 && kit_vec_length (view->camera.centre - old_centre) > MIN_CAMERA_KM;
  return view->following != old_following || nose_turned || camera_moved;
}

static gboolean
animate (gpointer data, KitStage *stage, double elapsed_s)
{
  KitFlakView *view = data;
  gboolean moving =
      view->shake_s > 0 || view->guesses_age_s < view->game->computer_shot.n_guesses * KIT_GUESS_S;

  kit_flak_update_projection (view);
  view->shake_s = MAX (0, view->shake_s - stage->real_elapsed_s);
  view->guesses_age_s += elapsed_s;
  if (kit_flak_has_live_gun (view->game))
    moving |= kit_flak_move_live_sight (view);
  if (!kit_flak_is_pilot (view->game))
    return moving;
  if (!stage->paused && !stage->scripted && view->game->running)
    kit_flak_steer (view);
  return follow_ship (view) || moving;
}

static void
draw (gpointer data, KitStage *stage, cairo_t *cr)
{
  KitFlakView *view = data;

  kit_flak_update_projection (view);
  g_array_set_size (view->labels, 0);
  kit_flak_draw_stars (view, cr);
  if (view->game->setup.aiming == KIT_AIM_NUMBERS)
    kit_flak_draw_grid (view, cr);
  kit_flak_draw_maps (view, cr);
  kit_flak_draw_bodies (view, cr);
  kit_flak_draw_goals (view, cr);
  kit_flak_draw_forecasts (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_PAST_SHOTS))
    kit_flak_draw_trails (view, cr);
  if (kit_flak_is_gunner (view->game) || kit_flak_is_sandbox (view->game))
    kit_flak_draw_aiming (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_RINGS))
    kit_flak_draw_fuse_rings (view, cr);
  kit_flak_draw_craft (view, cr);
  kit_flak_draw_shells (view, cr);
  kit_flak_draw_bursts (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_TAPE))
    kit_flak_draw_tape (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_PAST_SHOTS))
    kit_flak_label_trails (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_PATHS))
    kit_flak_draw_seconds (view, cr);
  if (kit_flak_has_live_gun (view->game))
    kit_flak_draw_live_sight (view, cr);
  if (kit_flak_has_lettered_aims (view))
    kit_flak_draw_lettered_aims (view, cr);
  kit_flak_draw_panels (view, cr);
}

const KitView kit_flak_view = {
  .view_size = sizeof (KitFlakView),
  .open = open_view,
  .close = close_view,
  .changed = changed,
  .ticked = ticked,
  .animate = animate,
  .draw = draw,
  .input = kit_flak_input,
  .list_targets = kit_flak_list_targets,
  .describe = kit_flak_describe,
  .caption = kit_flak_caption,
  .hint = kit_flak_hint,
  .suggest = kit_flak_suggest,
  .ask = kit_flak_ask,
  .controls = kit_flak_controls,
  .n_controls = KIT_FLAK_N_CONTROLS,
  .read_control = kit_flak_read_control,
  .use_control = kit_flak_use_control,
};
