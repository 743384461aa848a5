/* Draws earlier shots, each fainter than the one after it. */
#include "demos/flak/view/draw-trails.h"

#include "demos/flak/view/draw-shells.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define MARK_RADIUS 4.5

/* A gunner's latest shot is drawn with the sight, in more detail. */
static int
count_shown (const KitFlak *game)
{
  return game->n_past_shown - (kit_flak_is_gunner (game) && game->n_past_shown == game->n_past_shots);
}

static int
first_shown (const KitFlak *game)
{
  return MAX (0, game->n_past_shots - KIT_PAST_SHOTS);
}

static void
draw_track (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;

  for (int i = 0; i < game->n_track_points; i++)
    kit_flak_draw_dot (view, cr, kit_flak_point (view, game->track[i]), KIT_SKY, 0.45);
}

void
kit_flak_draw_trails (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;

  if (kit_flak_is_in_sandbox (game))
    draw_track (view, cr);
  for (int i = first_shown (game); i < count_shown (game); i++) {
    const KitPastShot *shot = &game->past_shots[i % KIT_PAST_SHOTS];
    KitHue hue = kit_flak_shell_hue (shot->kind);
    double opacity = 0.65 - 0.4 * (count_shown (game) - i) / KIT_PAST_SHOTS;

    kit_flak_draw_path (view, cr, shot->launch, shot->start_s, shot->flown_s, hue, opacity);
    kit_draw_marker (cr, view->stage->palette, (int) hue, kit_flak_point (view, shot->burst), MARK_RADIUS);
  }
}

void
kit_flak_label_trails (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  KitTextStyle style = { .size = kit_flak_label_size (view),
                         .colour = view->stage->palette->dim,
                         .anchor = KIT_TOP };

  for (int i = count_shown (game) - 1; i >= first_shown (game); i--) {
    const KitPastShot *shot = &game->past_shots[i % KIT_PAST_SHOTS];
    KitPoint at = kit_flak_point (view, shot->burst);
    g_autofree char *label = g_strdup_printf (_ ("%.0f km off"), shot->miss_km);

    if (game->setup.aiming != KIT_AIM_NUMBERS)
      kit_text_draw_if_clear (cr, (KitPoint){ at.x, at.y + MARK_RADIUS }, label, &style,
                              kit_stage_bounds (view->stage), view->labels);
  }
}
