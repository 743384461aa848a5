/* The sight is the view's own, so a log holds only the shots. */
#include "demos/flak/view/live-gun.h"

#include "demos/flak/model/moves.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define SIGHT_KM_PER_S 380.0

static void
point_at (KitFlakView *view, KitPoint at)
{
  at = (KitPoint){ CLAMP (at.x, 0, view->stage->width), CLAMP (at.y, 0, view->stage->height) };
  view->sight = kit_flak_place (view, at);
}

gboolean
kit_flak_use_live_gun (KitFlakView *view, const KitInput *input)
{
  const KitFlak *game = view->game;
  KitPoint direction = kit_key_direction (input->key);
  gboolean is_pointer = input->kind <= KIT_INPUT_HOVER;
  gboolean is_fire_key = input->key == ' ' || input->key == KIT_KEY_ENTER;
  gboolean fires =
      input->kind == KIT_INPUT_PRESS || (input->kind == KIT_INPUT_KEY_DOWN && is_fire_key && !input->repeat);
  gboolean is_loaded = game->tick >= game->craft[kit_flak_live_gun (game)].ready_tick;

  if (is_pointer && kit_flak_in_view (view, input->at, 0))
    point_at (view, input->at);
  /* The first press only starts the clock, so that it costs no shell. */
  if (fires && !game->running) {
    kit_stage_do (view->stage, KIT_FLAK_GO, 0);
  } else if (fires && is_loaded) {
    KitVec goal = kit_vec_round (view->sight, 1);

    kit_stage_do (view->stage, KIT_FLAK_FIRE_AT, goal[0], goal[1]);
  }
  return is_pointer || is_fire_key || direction.x != 0 || direction.y != 0;
}

gboolean
kit_flak_move_live_sight (KitFlakView *view)
{
  KitPoint at = kit_flak_point (view, view->sight);
  double step = SIGHT_KM_PER_S * view->scale * view->stage->real_elapsed_s;
  gboolean is_moving = FALSE;

  for (gunichar key = KIT_KEY_LEFT; key <= KIT_KEY_DOWN; key++)
    if (kit_stage_key_is_held (view->stage, key)) {
      at = (KitPoint){ at.x + step * kit_key_direction (key).x, at.y + step * kit_key_direction (key).y };
      is_moving = TRUE;
    }
  if (is_moving)
    point_at (view, at);
  return is_moving;
}

void
kit_flak_draw_live_sight (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitCraft *gun = &game->craft[kit_flak_live_gun (game)];
  KitHue hue = game->setup.goal == KIT_GOAL_DUEL ? KIT_VERMILION : KIT_SKY;
  KitColour colour =
      kit_colour_fade (view->stage->palette->hues[hue], game->tick >= gun->ready_tick ? 1 : 0.35);
  KitPoint at = kit_flak_point (view, view->sight);
  double radius = game->blast * view->scale;

  if (game->outcome != KIT_PLAYING)
    return;
  kit_flak_draw_cross_hairs (cr, at, colour);
  kit_flak_draw_dashed_ring (cr, at, radius, 1.2, colour);
  kit_flak_draw_tag (view, cr, (KitPoint){ at.x, at.y - radius - kit_flak_label_size (view) }, hue,
                     _ ("%.1f s"),
                     kit_flak_fuse_for (game, kit_vec_length (view->sight - gun->motion.place)));
}
