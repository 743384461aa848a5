/* Maps the game onto the stage. */
#include "demos/flak/view/projection.h"

/* After a hit the picture shakes round a circle of this radius, at this many radians a second. */
#define SHAKE_RADIUS 2.0
#define SHAKE_RATE 70.0
/* What must be in view in a level is this many times as wide as it is high. */
#define LEVEL_ASPECT 1.5

void
kit_flak_update_projection (KitFlakView *view)
{
  const KitStage *stage = view->stage;
  const KitFlakSetup *setup = &view->game->setup;

  view->scale = view->zoom * MIN (stage->height, stage->width / LEVEL_ASPECT) / setup->view_km;
  view->lead_s = view->game->running ? stage->tick_fraction * KIT_FLAK_TICK_S : 0;
  view->centre =
      setup->centre + view->pan + (view->camera.centre - setup->centre) * kit_ease_in_out (view->following);
  if (view->shake_s > 0 && !stage->reduced_motion)
    view->centre += kit_vec_polar (SHAKE_RADIUS / view->scale, SHAKE_RATE * view->shake_s);
}

KitPoint
kit_flak_point (const KitFlakView *view, KitVec place)
{
  /* Cairo's fixed-point numbers wrap round not far beyond this. */
  const double furthest = 2e4;
  KitVec offset = kit_vec_limit ((place - view->centre) * view->scale, furthest);

  return (KitPoint){ view->stage->width / 2 + offset[0], view->stage->height / 2 - offset[1] };
}

KitVec
kit_flak_place (const KitFlakView *view, KitPoint point)
{
  return view->centre +
         (KitVec){ point.x - view->stage->width / 2, view->stage->height / 2 - point.y } / view->scale;
}

KitVec
kit_flak_place_now (const KitFlakView *view, KitMotion motion)
{
  return motion.place + motion.velocity * view->lead_s;
}

gboolean
kit_flak_in_view (const KitFlakView *view, KitPoint point, double margin)
{
  return kit_rect_contains (kit_rect_inset (kit_stage_bounds (view->stage), -margin), point);
}

int
kit_flak_direction (KitVec way)
{
  double turns = atan2 (way[1], way[0]) / KIT_TURN;
  return ((int) round (turns * KIT_DIRECTIONS) + KIT_DIRECTIONS) % KIT_DIRECTIONS;
}
