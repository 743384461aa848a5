/* The layers that can be switched off: maps, cones, paths, ghosts, arrows and the tape. */
#include "demos/flak/view/draw-layers.h"

#include "demos/flak/model/enemy.h"
#include "demos/flak/view/draw-craft.h"
#include "demos/flak/view/draw-shells.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define FIELD_SPACING 52.0
#define FIELD_ARROW_REACH 9.0
#define DANGER_SPACING 24.0
#define DANGER_MARK_RADIUS 5.0
/* An arrow is half as bright as it can be at this pull, in km/s². */
#define MIDDLING_PULL 25.0
#define PILOT_LOOK_AHEAD_S 4.0
#define ORBIT_LOOK_AHEAD_S 24.0
#define MAX_SHELL_PATHS 6

/* Maps. */

static void
draw_field_arrow (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *arrow = data;

  cairo_rotate (cr, -arrow->angle);
  kit_draw_arrow (cr, (KitPoint){ -FIELD_ARROW_REACH, 0 }, (KitPoint){ FIELD_ARROW_REACH, 0 }, 1.3,
                  arrow->palette->hues[KIT_PURPLE]);
}

static void
mark_field (KitFlakView *view, cairo_t *cr, KitVec place)
{
  KitVec pull = kit_sky_pull (&view->game->sky, place, kit_flak_time (view->game));
  double strength = kit_vec_length (pull);
  int direction = kit_flak_direction (pull);
  double opacity = 0.1 + 0.8 * strength / (strength + MIDDLING_PULL);
  if (strength > 0)
    kit_flak_stamp (view, cr, &view->caches.field[direction], kit_flak_point (view, place),
                    FIELD_ARROW_REACH + 1, opacity, draw_field_arrow,
                    (KitFlakSprite){ .angle = kit_flak_direction_angle (direction) });
}

/* A dot that grows with the danger, or a cross where a ship could not dodge at all. */
static void
draw_danger_mark (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *mark = data;
  KitColour colour = mark->palette->hues[KIT_VERMILION];
  const double arm = DANGER_MARK_RADIUS - 1.5;

  if (mark->index < KIT_DANGER_GRADES - 1) {
    kit_draw_disc (cr, (KitPoint){ 0 }, 1.3 + 0.8 * mark->index, kit_colour_fade (colour, 0.5));
    return;
  }
  kit_draw_line (cr, (KitPoint){ -arm, -arm }, (KitPoint){ arm, arm }, 2, colour);
  kit_draw_line (cr, (KitPoint){ -arm, arm }, (KitPoint){ arm, -arm }, 2, colour);
}

static void
mark_danger (KitFlakView *view, cairo_t *cr, KitVec place)
{
  double danger = kit_flak_danger (view->game, place);
  int grade = (int) (danger * (KIT_DANGER_GRADES - 1));

  if (danger > 0)
    kit_flak_stamp (view, cr, &view->caches.danger[grade], kit_flak_point (view, place), DANGER_MARK_RADIUS,
                    1, draw_danger_mark, (KitFlakSprite){ .index = grade });
}

/* Calls MARK for each point of a square lattice. The lattice stays fixed in space as the camera moves, and
 * its points are SPACING apart on the stage. */
static void
draw_lattice (KitFlakView *view, cairo_t *cr, double spacing, void (*mark) (KitFlakView *, cairo_t *, KitVec))
{
  double step = spacing / view->scale;
  KitVec corner = kit_flak_place (view, (KitPoint){ 0, view->stage->height }) / step;

  for (int row = 0; row <= view->stage->height / spacing + 1; row++)
    for (int column = 0; column <= view->stage->width / spacing + 1; column++)
      mark (view, cr, (KitVec){ floor (corner[0]) + column + 0.5, floor (corner[1]) + row + 0.5 } * step);
}

/* Dots march from a spotter that can see the ship to each gun that it tells. */
static void
draw_reports (KitFlakView *view, cairo_t *cr, KitPoint spotter)
{
  const int n_dots = 16;
  const int ticks_per_step = 12;
  const KitFlak *game = view->game;
  double step = view->stage->reduced_motion ? 0 : (double) (game->tick % ticks_per_step) / ticks_per_step;

  for (const KitCraft *gun = game->craft + 1; gun < game->craft + game->n_craft; gun++) {
    if (gun->hull == 0 || gun->range == 0)
      continue;
    KitPoint end = kit_flak_point (view, gun->motion.place);
    for (int i = 0; i < n_dots; i++)
      kit_flak_draw_dot (view, cr, kit_point_mix (spotter, end, (i + step) / n_dots), KIT_YELLOW, 1);
  }
}

/* Draws what an enemy can see, more boldly while the ship is in it. */
static void
draw_cone (KitFlakView *view, cairo_t *cr, const KitCraft *craft)
{
  KitPoint at = kit_flak_point (view, craft->motion.place);
  KitColour colour = view->stage->palette->hues[craft->sees ? KIT_VERMILION : KIT_YELLOW];

  if (craft->cone == 0) {
    kit_draw_ring (cr, at, craft->sight * view->scale, craft->sees ? 1.6 : 1,
                   kit_colour_fade (colour, craft->sees ? 0.6 : 0.25));
    return;
  }
  cairo_move_to (cr, at.x, at.y);
  cairo_arc (cr, at.x, at.y, craft->sight * view->scale, -craft->heading - craft->cone,
             -craft->heading + craft->cone);
  cairo_close_path (cr);
  kit_set_colour (cr, kit_colour_fade (colour, craft->sees ? 0.28 : 0.13));
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, craft->sees ? 2 : 1);
  kit_set_colour (cr, kit_colour_fade (colour, 0.55));
  cairo_stroke (cr);
  if (craft->sees)
    draw_reports (view, cr, at);
}

void
kit_flak_draw_maps (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;

  if (kit_flak_shows (view, KIT_LAYER_FIELD))
    draw_lattice (view, cr, FIELD_SPACING, mark_field);
  if (kit_flak_shows (view, KIT_LAYER_DANGER))
    draw_lattice (view, cr, DANGER_SPACING, mark_danger);
  if (!kit_flak_shows (view, KIT_LAYER_CONES))
    return;
  for (int i = 1; i < game->n_craft; i++)
    if (game->craft[i].hull > 0 && game->craft[i].sight > 0)
      draw_cone (view, cr, &game->craft[i]);
}

/* Forecasts. */

static double
look_ahead_s (const KitFlak *game)
{
  if (kit_flak_is_pilot (game) || kit_flak_has_live_gun (game))
    return game->setup.goal == KIT_GOAL_ORBIT ? ORBIT_LOOK_AHEAD_S : PILOT_LOOK_AHEAD_S;
  /* A path that ended where the shell must burst would give the answer away. */
  if (game->setup.idea == KIT_IDEA_LEAD)
    return KIT_SHORT_FUSE_S - kit_flak_time (game);
  return MAX (game->fuse_s, MIN (game->setup.max_fuse_s, KIT_SHORT_FUSE_S)) - kit_flak_time (game);
}

void
kit_flak_draw_seconds (KitFlakView *view, cairo_t *cr)
{
  /* A base's numbers stand a little outside its planet, and stop before it has gone right round. */
  const double base_label_scale = 1.2;
  const KitFlak *game = view->game;
  const KitCraft *target = &game->craft[KIT_TARGET_SHIP];
  KitTextStyle style = { .size = 12 * kit_flak_label_zoom (view), .colour = view->stage->palette->dim };
  gboolean is_base = target->kind == KIT_CRAFT_BASE;
  gboolean is_aiming = !kit_flak_is_pilot (game) && !game->running;
  gboolean has_one_moving_target = game->n_craft == 2 && !target->anchored && target->hull > 0;

  if (!is_aiming || !has_one_moving_target)
    return;
  double last_second = is_base ? KIT_TURN / fabs (target->spin) - 0.5 : look_ahead_s (game);
  for (int second = 1; second <= last_second; second++) {
    KitVec place = kit_flak_predict (game, target, (KitVec){ 0 }, second).place;
    KitPoint at = kit_flak_point (view, is_base ? place * base_label_scale : place);
    g_autofree char *label = g_strdup_printf (_ ("%d s"), second);

    if (!is_base)
      at.y -= style.size + 2;
    /* A ship that has hardly moved needs no number. */
    if (kit_vec_length (place - target->motion.place) > game->blast)
      kit_text_draw_if_clear (cr, at, label, &style, kit_stage_bounds (view->stage), view->labels);
  }
}

/* Shows a pilot where each enemy shell expects the ship to be. */
static void
draw_pilot_ghosts (KitFlakView *view, cairo_t *cr)
{
  const double opacity = 0.5;
  const KitFlak *game = view->game;

  for (int i = 0; i < game->n_shells; i++)
    if (game->shells[i].kind == KIT_SHELL_ENEMY)
      kit_flak_draw_ghost (view, cr, &game->craft[KIT_OWN_CRAFT], game->shells[i].aimed_at,
                           game->craft[KIT_OWN_CRAFT].heading, opacity);
}

/* Shows a gunner where a ship is expected to be when the shell bursts. */
static void
draw_target_ghost (KitFlakView *view, cairo_t *cr, int index)
{
  const double opacity = 0.7;
  const KitFlak *game = view->game;
  const KitCraft *ship = &game->placed[index];
  double time = kit_flak_time (game);

  /* A gun that uses the rule expects a straight line. */
  if (game->setup.aiming == KIT_AIM_RULE) {
    kit_flak_draw_ghost (view, cr, ship, ship->motion.place + ship->motion.velocity * game->fuse_s,
                         ship->heading, opacity);
    return;
  }
  if (time >= game->fuse_s || game->craft[index].hull == 0)
    return;

  /* The shell bursts early if it hits a planet, so fly it to find when. */
  KitFlight shell = kit_flight_new ((KitMotion){ .place = game->placed[KIT_OWN_CRAFT].motion.place,
                                                 .velocity = kit_flak_shell_velocity (game) },
                                    0);
  kit_flight_advance (&shell, &game->sky, game->fuse_s);
  KitMotion then = kit_flak_predict (game, &game->craft[index], (KitVec){ 0 }, MAX (0, shell.time - time));
  double heading = kit_vec_angle (ship->kind == KIT_CRAFT_BASE ? then.place : then.velocity);
  kit_flak_draw_ghost (view, cr, ship, then.place, heading, opacity);
}

static void
draw_ghosts (KitFlakView *view, cairo_t *cr)
{
  if (kit_flak_is_pilot (view->game)) {
    draw_pilot_ghosts (view, cr);
    return;
  }
  for (int i = KIT_TARGET_SHIP; i < view->game->n_craft; i += 2)
    draw_target_ghost (view, cr, i);
}

static void
draw_velocity_arrow (KitFlakView *view, cairo_t *cr, const KitCraft *craft)
{
  const double handle_radius = 8;
  KitVec place = kit_flak_place_now (view, craft->motion);
  KitPoint tip = kit_flak_point (view, place + craft->motion.velocity * KIT_ARROW_S);
  KitColour colour = view->stage->palette->hues[kit_flak_craft_hue (craft)];

  if (kit_vec_length (craft->motion.velocity) > 0)
    kit_draw_arrow (cr, kit_flak_point (view, place), tip, KIT_ARROW_WIDTH, colour);
  /* In the sandbox the tip can be dragged. */
  if (kit_flak_is_sandbox (view->game) && !view->game->running)
    kit_draw_ring (cr, tip, handle_radius, 1.2, colour);
}

static void
draw_shell_paths (KitFlakView *view, cairo_t *cr)
{
  const double opacity = 0.5;
  const KitFlak *game = view->game;

  /* In a gunner's level the path would give the answer away, and a salvo's paths would hide everything else.
   */
  if (kit_flak_is_gunner (game) || game->n_shells > MAX_SHELL_PATHS)
    return;
  for (const KitShell *shell = game->shells; shell < game->shells + game->n_shells; shell++)
    kit_flak_draw_path (view, cr, shell->motion, kit_flak_time (game), shell->ticks_left * KIT_FLAK_TICK_S,
                        kit_flak_shell_hue (shell->kind), opacity);
}

void
kit_flak_draw_forecasts (KitFlakView *view, cairo_t *cr)
{
  const double path_opacity = 0.9;
  const KitFlak *game = view->game;

  for (const KitCraft *craft = game->craft; craft < game->craft + game->n_craft; craft++) {
    if (craft->anchored || craft->hull == 0)
      continue;
    if (kit_flak_shows (view, KIT_LAYER_PATHS) && craft->kind != KIT_CRAFT_BASE)
      kit_flak_draw_path (view, cr, craft->motion, kit_flak_time (game), look_ahead_s (game),
                          kit_flak_craft_hue (craft), path_opacity);
    if (kit_flak_shows (view, KIT_LAYER_ARROWS))
      draw_velocity_arrow (view, cr, craft);
  }
  if (kit_flak_shows (view, KIT_LAYER_PATHS))
    draw_shell_paths (view, cr);
  if (kit_flak_shows (view, KIT_LAYER_GHOSTS))
    draw_ghosts (view, cr);
}

void
kit_flak_draw_tape (KitFlakView *view, cairo_t *cr)
{
  const double mark_km = 20;
  const double max_marked_km = 4 * KIT_SANDBOX_EDGE_KM;
  const double short_mark = 4;
  const double long_mark = 9;
  const double handle_radius = 9;
  const double tag_distance = 18 * kit_flak_label_zoom (view);
  KitColour colour = view->stage->palette->hues[KIT_YELLOW];
  KitVec ends[2];

  kit_flak_tape_ends (view, ends);
  double length = kit_vec_length (ends[1] - ends[0]);
  KitVec along = kit_vec_unit (ends[1] - ends[0]);
  KitVec across = kit_vec_left (along) / view->scale; /* One unit of the stage. */
  KitPoint from = kit_flak_point (view, ends[0]);
  KitPoint to = kit_flak_point (view, ends[1]);

  kit_draw_line (cr, from, to, 1.5, colour);
  for (int i = 0; i * mark_km < MIN (length, max_marked_km); i++) {
    KitVec place = ends[0] + along * (i * mark_km);
    KitVec mark = across * (i % 5 == 0 ? long_mark : short_mark);

    kit_draw_line (cr, kit_flak_point (view, place), kit_flak_point (view, place + mark), 1, colour);
  }
  kit_draw_ring (cr, from, handle_radius, 2, colour);
  kit_draw_ring (cr, to, handle_radius, 2, colour);
  kit_flak_draw_tag (view, cr, kit_flak_point (view, (ends[0] + ends[1]) / 2 - across * tag_distance),
                     KIT_YELLOW, _ ("%.0f km"), length);
}
