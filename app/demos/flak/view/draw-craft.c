/* Draws ships and guns, with their trails and flames. */
#include "demos/flak/view/draw-craft.h"

#include "demos/flak/model/enemy.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define HALO_RADIUS 34.0
#define MAX_CORNERS 8
#define OUTLINE_WIDTH 1.4
#define FLAME_LENGTH 28
#define FLAME_FLICKER 4

static const KitPoint origin = { 0 };
static const KitColour steel = KIT_RGB (0xe8eef8);
static const KitColour shadow = KIT_RGB (0x8391ad);
static const KitColour iron = KIT_RGB (0x232b42);

/* Each craft faces along x. One side of its outline is given, from nose to tail, and the other mirrors it. */
/* clang-format off */
static const struct {
  const char *name;
  KitHue hue;
  int n_corners;
  KitPoint corners[MAX_CORNERS];
  double dome_radius, dome_x;
} looks[] = {
  [KIT_CRAFT_OWN_GUN] = {
    .name = N_ ("Your gun"), .hue = KIT_SKY, .dome_radius = 5.5, .dome_x = -1, .n_corners = 8,
    .corners = { { 27, 0 }, { 27, 4 }, { 22, 4 }, { 22, 2.6 }, { 8, 3.2 }, { 6, 10 }, { -7, 10 }, { -11, 0 } },
  },
  [KIT_CRAFT_TARGET] = {
    .name = N_ ("Ship"), .hue = KIT_ORANGE, .dome_radius = 3.6, .dome_x = 7, .n_corners = 8,
    .corners = { { 19, 0 }, { 11, 5 }, { 1, 6 }, { -4, 14 }, { -15, 14 }, { -10, 6 }, { -15, 4 }, { -15, 0 } },
  },
  [KIT_CRAFT_BASE] = {
    .name = N_ ("Planet base"), .hue = KIT_ORANGE, .dome_radius = 4.5, .dome_x = 1, .n_corners = 7,
    .corners = { { 20, 0 }, { 9, 1.5 }, { 7, 7 }, { 1, 9 }, { 1, 15 }, { -8, 16 }, { -7, 0 } },
  },
  [KIT_CRAFT_PILOT] = {
    .name = N_ ("Your ship"), .hue = KIT_SKY, .dome_radius = 3, .dome_x = 4, .n_corners = 7,
    .corners = { { 17, 0 }, { 8, 3.6 }, { 0, 5 }, { -11, 13 }, { -8, 4.5 }, { -11, 3 }, { -11, 0 } },
  },
  [KIT_CRAFT_GUN] = {
    .name = N_ ("Gun"), .hue = KIT_VERMILION, .dome_radius = 5, .dome_x = -1, .n_corners = 8,
    .corners = { { 8, 0 }, { 8, 2 }, { 23, 2 }, { 23, 5.5 }, { 7, 6 }, { 3, 11 }, { -8, 8 }, { -10, 0 } },
  },
  [KIT_CRAFT_SPOTTER] = {
    .name = N_ ("Spotter"), .hue = KIT_YELLOW, .dome_radius = 3.6, .dome_x = 0, .n_corners = 6,
    .corners = { { 7, 0 }, { 13, 9 }, { 4, 5 }, { -3, 6 }, { -8, 11 }, { -10, 0 } },
  },
  [KIT_CRAFT_MOTHER] = {
    .name = N_ ("Mother ship"), .hue = KIT_PURPLE, .dome_radius = 10, .dome_x = -4, .n_corners = 8,
    .corners = { { 26, 0 }, { 44, 9 }, { 16, 17 }, { 4, 30 }, { -26, 34 }, { -17, 17 }, { -36, 11 }, { -32, 0 } },
  },
};
/* clang-format on */

static const char *const temper_names[] = {
  [KIT_TEMPER_HASTY] = N_ ("Hasty"),
  [KIT_TEMPER_PATIENT] = N_ ("Patient"),
  [KIT_TEMPER_CUNNING] = N_ ("Cunning"),
};

KitHue
kit_flak_craft_hue (const KitCraft *craft)
{
  return looks[craft->kind].hue;
}

const char *
kit_flak_craft_name (const KitCraft *craft)
{
  return _ (craft->temper != KIT_TEMPER_PLAIN ? temper_names[craft->temper] : looks[craft->kind].name);
}

/* SIDE is 1 or −1. */
static void
path_side (cairo_t *cr, KitCraftKind kind, int side)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < looks[kind].n_corners; i++)
    cairo_line_to (cr, looks[kind].corners[i].x, side * looks[kind].corners[i].y);
}

static void
stroke_outline (cairo_t *cr, KitCraftKind kind, KitColour colour)
{
  path_side (cr, kind, 1);
  path_side (cr, kind, -1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, OUTLINE_WIDTH);
  kit_set_colour (cr, colour);
  cairo_stroke (cr);
}

/* Saves CR and moves it to a craft's own coordinates. The caller restores it. */
static void
begin_craft_space (const KitFlakView *view, cairo_t *cr, KitPoint at, double heading)
{
  /* Craft grow more slowly than the zoom, so that they are never too small to see or so large that they hide
   * things. */
  double size = CLAMP (1.2 * sqrt (view->scale), 0.8, 1.8);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, -heading);
  cairo_scale (cr, size, size);
}

void
kit_flak_draw_ghost (KitFlakView *view, cairo_t *cr, const KitCraft *craft, KitVec place, double heading,
                     double opacity)
{
  begin_craft_space (view, cr, kit_flak_point (view, place), heading);
  stroke_outline (cr, craft->kind,
                  kit_colour_fade (view->stage->palette->hues[kit_flak_craft_hue (craft)], opacity));
  cairo_restore (cr);
}

static void
draw_halo (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *sprite = data;

  kit_draw_glow (cr, origin, HALO_RADIUS, kit_colour_fade (sprite->palette->hues[sprite->index], 0.45));
}

/* Three teardrops behind the ship, each smaller and hotter than the last. */
static void
draw_flame (cairo_t *cr, double length)
{
  static const KitColour layers[] = { KIT_RGB (0xff7a2e), KIT_RGB (0xffc94d), KIT_RGB (0xffffff) };
  const KitPoint nozzle = { -10, 3.5 };
  const KitPoint bulge = { -18, 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    double share = 1 - 0.3 * (double) i;
    KitPoint taper = { nozzle.x - length * share * 0.7, 2 };

    cairo_move_to (cr, nozzle.x, nozzle.y * share);
    cairo_curve_to (cr, bulge.x, bulge.y * share, taper.x, taper.y, nozzle.x - length * share, 0);
    cairo_curve_to (cr, taper.x, -taper.y, bulge.x, -bulge.y * share, nozzle.x, -nozzle.y * share);
    kit_set_colour (cr, kit_colour_fade (layers[i], 0.85));
    cairo_fill (cr);
  }
}

static void
draw_hull (cairo_t *cr, KitCraftKind kind, KitColour colour)
{
  const double tint = 0.22;
  const double rim_width = 1.2;
  KitPoint dome = { looks[kind].dome_x, 0 };
  double dome_radius = looks[kind].dome_radius;
  double glint = 0.3 * dome_radius;

  /* One side is lit and the other is in shadow. */
  for (int side = -1; side <= 1; side += 2) {
    path_side (cr, kind, side);
    kit_set_colour (cr, kit_colour_mix (side < 0 ? steel : shadow, colour, tint));
    cairo_fill (cr);
  }
  stroke_outline (cr, kind, colour);
  kit_draw_disc (cr, dome, dome_radius + rim_width, iron);
  kit_draw_disc (cr, dome, dome_radius, colour);
  kit_draw_disc (cr, (KitPoint){ dome.x + glint, -glint }, glint, steel);
}

/* Draws where a craft has been, in stretches that are each narrower and fainter than the last. */
static void
draw_trail (KitFlakView *view, cairo_t *cr, int index, KitColour colour)
{
  const int points_per_stretch = 8;
  const KitFlak *game = view->game;
  int newest = game->tick / KIT_TRAIL_TICKS + KIT_TRAIL_POINTS;
  KitPoint last = kit_flak_point (view, kit_flak_place_now (view, game->craft[index].motion));

  for (int first = 0; first < KIT_TRAIL_POINTS; first += points_per_stretch) {
    double strength = 1 - (double) first / KIT_TRAIL_POINTS;

    cairo_move_to (cr, last.x, last.y);
    for (int age = first; age < first + points_per_stretch; age++) {
      last = kit_flak_point (view, game->trails[index][(newest - age) % KIT_TRAIL_POINTS]);
      cairo_line_to (cr, last.x, last.y);
    }
    cairo_set_line_width (cr, 1 + 3 * strength);
    kit_set_colour (cr, kit_colour_fade (colour, 0.4 * strength));
    cairo_stroke (cr);
  }
}

static double
heading_of (const KitFlakView *view, int index)
{
  const KitFlak *game = view->game;
  const KitCraft *craft = &game->craft[index];

  if (craft->kind == KIT_CRAFT_PILOT)
    return view->nose;
  if (kit_flak_has_live_gun (game) && index == kit_flak_live_gun (game))
    return kit_vec_angle (view->sight - craft->motion.place);
  if (craft->kind != KIT_CRAFT_OWN_GUN)
    return craft->heading;
  if (index == KIT_OWN_CRAFT)
    return kit_vec_angle (kit_flak_shell_velocity (game));
  /* Each of the sandbox's other guns aims at the ship that follows it in the list. */
  return kit_vec_angle (kit_gunner_rule (craft->motion.place, game->placed[index + 1].motion,
                                         MAX (game->fuse_s, KIT_FLAK_TICK_S)));
}

/* A bar above the craft for each hit that it can take, and a thin line for each that it has taken. */
static void
draw_hull_bars (KitFlakView *view, cairo_t *cr, int index, KitPoint at)
{
  const double spacing = 11;
  const double width = 9;
  const double height_above = 42;
  const KitCraft *craft = &view->game->craft[index];
  int full_hull = view->game->placed[index].hull;

  for (int i = 0; i < full_hull; i++) {
    double thickness = i < craft->hull ? 5 : 1.5;
    KitRect bar = { at.x + spacing * (i - full_hull / 2.0), at.y - height_above, width, thickness };

    kit_draw_rounded (cr, bar, 1, view->stage->palette->hues[kit_flak_craft_hue (craft)]);
  }
}

/* Four arcs round the enemy that the pilot would fire at. They close in as the pilot's gun reloads. */
static void
draw_pilot_sight (KitFlakView *view, cairo_t *cr, const KitCraft *enemy, KitPoint at)
{
  const double ticks_per_unit = 5;
  const double half_gap_radians = 0.45;
  int reload_ticks = MAX (0, view->game->craft[KIT_OWN_CRAFT].ready_tick - view->game->tick);
  double closed_radius = enemy->kind == KIT_CRAFT_MOTHER ? 46 : 24;
  double radius = closed_radius + reload_ticks / ticks_per_unit;

  for (int quarter = 0; quarter < 4; quarter++) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, at.x, at.y, radius, quarter * G_PI / 2 + half_gap_radians,
               (quarter + 1) * G_PI / 2 - half_gap_radians);
  }
  cairo_set_line_width (cr, 2);
  kit_set_colour (cr, view->stage->palette->hues[KIT_GREEN]);
  cairo_stroke (cr);
}

static void
draw_badges (KitFlakView *view, cairo_t *cr, int index, KitPoint at)
{
  const double name_below = 21;
  const KitCraft *craft = &view->game->craft[index];

  if (view->game->placed[index].hull > 1)
    draw_hull_bars (view, cr, index, at);
  if (craft->temper != KIT_TEMPER_PLAIN) {
    KitTextStyle style = { .size = kit_flak_label_size (view),
                           .colour = view->stage->palette->ink,
                           .anchor = KIT_TOP };

    kit_text_draw_if_clear (cr, (KitPoint){ at.x, at.y + name_below }, kit_flak_craft_name (craft), &style,
                            kit_stage_bounds (view->stage), view->labels);
  }
  if (index == kit_flak_nearest_enemy (view->game))
    draw_pilot_sight (view, cr, craft, at);
}

void
kit_flak_draw_craft (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;

  /* They are drawn backwards, so that the pupil's own craft is on top. */
  for (int i = game->n_craft - 1; i >= 0; i--) {
    const KitCraft *craft = &game->craft[i];
    KitHue hue = kit_flak_craft_hue (craft);
    KitPoint at = kit_flak_point (view, kit_flak_place_now (view, craft->motion));

    if (craft->hull == 0)
      continue;
    if (!craft->anchored && game->tick > 0)
      draw_trail (view, cr, i, view->stage->palette->hues[hue]);
    kit_flak_stamp (view, cr, &view->caches.halos[hue], at, HALO_RADIUS, 1, draw_halo,
                    (KitFlakSprite){ .index = (int) hue });
    begin_craft_space (view, cr, at, heading_of (view, i));
    if (craft->kind == KIT_CRAFT_PILOT && kit_flak_is_burning (game))
      draw_flame (cr,
                  FLAME_LENGTH + (view->stage->reduced_motion ? 0 : FLAME_FLICKER * sin (0.9 * game->tick)));
    draw_hull (cr, craft->kind, view->stage->palette->hues[hue]);
    cairo_restore (cr);
    if (i != KIT_OWN_CRAFT)
      draw_badges (view, cr, i, at);
  }
}
