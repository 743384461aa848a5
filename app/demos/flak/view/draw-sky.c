/* Draws the stars, the sun and the planets. */
#include "demos/flak/view/draw-sky.h"

#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define NEAR_STARS 110
#define FAR_STARS 900
#define CORONA_RADII 4.5
#define ATMOSPHERE_RADII 1.35
#define CONTINENTS 9
#define CLOUDS 9
#define STAR_GLOW_RADII 4
/* Points that are each this angle round from the last spread evenly, as a sunflower's seeds do. */
#define GOLDEN_ANGLE 2.4

/* Each random picture has a seed of its own, so that it is the same every time. */
enum {
  FAR_STARS_SEED = 1,
  NEAR_STARS_SEED = 2,
  SUN_SEED = 3,
  FIRST_PLANET_SEED = 11
};

static const KitPoint origin = { 0 };
static const KitColour white = KIT_RGB (0xffffff);
static const KitColour night = KIT_RGB (0x050816);
static const KitColour star_tints[] = { KIT_RGB (0xffffff), KIT_RGB (0xaecbff), KIT_RGB (0xffe2b8) };
static const struct {
  KitColour sea, land, air;
} planet_colours[KIT_LEVEL_BODIES] = {
  { .sea = KIT_RGB (0x2a7fc9), .land = KIT_RGB (0x6cc08b), .air = KIT_RGB (0x7cc8ff) },
  { .sea = KIT_RGB (0xd9824b), .land = KIT_RGB (0x9c4a2b), .air = KIT_RGB (0xffb27c) },
  { .sea = KIT_RGB (0x3c9fd0), .land = KIT_RGB (0x8fdcb0), .air = KIT_RGB (0x7cc8ff) },
  { .sea = KIT_RGB (0xa98bd6), .land = KIT_RGB (0xe3d0f5), .air = KIT_RGB (0xd0b4ff) },
};

static KitColour
star_colour (const KitPalette *palette, int index)
{
  return palette->dark ? star_tints[index % G_N_ELEMENTS (star_tints)]
                       : kit_colour_fade (palette->hues[KIT_BLUE], 0.45);
}

static void
draw_nebula (cairo_t *cr, const KitStage *stage)
{
  /* Places and sizes are shares of the stage. The clouds run from the bottom left to the top right. */
  static const struct {
    double x, y, radius;
    KitColour colour;
  } clouds[] = {
    { .x = 0.12, .y = 0.85, .radius = 0.50, .colour = KIT_RGB (0x5b3aa8) },
    { .x = 0.36, .y = 0.62, .radius = 0.36, .colour = KIT_RGB (0x2850b8) },
    { .x = 0.62, .y = 0.34, .radius = 0.40, .colour = KIT_RGB (0x1a6c9c) },
    { .x = 0.92, .y = 0.10, .radius = 0.42, .colour = KIT_RGB (0x94357f) },
  };
  double opacity = stage->palette->dark ? 0.34 : 0.13;

  for (gsize i = 0; i < G_N_ELEMENTS (clouds); i++)
    kit_draw_glow (cr, (KitPoint){ clouds[i].x * stage->width, clouds[i].y * stage->height },
                   clouds[i].radius * stage->width, kit_colour_fade (clouds[i].colour, opacity));
}

/* Half of the stars are spread evenly, and half crowd in a band along the nebula, as a galaxy's do. */
static void
draw_far_stars (cairo_t *cr, const KitStage *stage)
{
  const double band_start = 0.95;
  const double band_slope = 0.9;
  const double band_width = 0.11;
  KitRandom random = kit_random_new (FAR_STARS_SEED);

  for (int i = 0; i < FAR_STARS; i++) {
    double across = kit_random_unit (&random);
    double down = i % 2 == 0 ? kit_random_unit (&random)
                             : band_start - band_slope * across + band_width * kit_random_normal (&random);
    double radius = kit_random_range (&random, 0.3, 0.7);
    double opacity = kit_random_range (&random, 0.15, 0.6);

    kit_draw_disc (cr, (KitPoint){ across * stage->width, down * stage->height }, radius,
                   kit_colour_fade (star_colour (stage->palette, i), opacity));
  }
}

static void
draw_deep_space (cairo_t *cr, gconstpointer data)
{
  const KitColour daylight = KIT_RGB (0xf3f6fd);
  const KitStage *stage = data;

  if (stage->palette->high_contrast) {
    kit_set_colour (cr, stage->palette->background);
    cairo_paint (cr);
    return;
  }
  kit_set_colour (cr, stage->palette->dark ? night : daylight);
  cairo_paint (cr);
  draw_nebula (cr, stage);
  draw_far_stars (cr, stage);
}

static void
draw_star (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *star = data;
  KitColour colour = star_colour (star->palette, star->index);

  kit_draw_glow (cr, origin, STAR_GLOW_RADII * star->size, kit_colour_fade (colour, 0.35));
  kit_draw_disc (cr, origin, 0.8 * star->size, kit_colour_fade (colour, 0.85));
}

void
kit_flak_draw_stars (KitFlakView *view, cairo_t *cr)
{
  const KitStage *stage = view->stage;
  KitRandom random = kit_random_new (NEAR_STARS_SEED);

  kit_cache_paint_opaque (&view->caches.backdrop, cr, kit_stage_bounds (stage), (guintptr) stage->palette,
                          draw_deep_space, stage);
  if (stage->palette->high_contrast)
    return;
  /* The near stars slide past as the camera moves, the larger ones faster, and wrap round at the edges. */
  for (int i = 0; i < NEAR_STARS; i++) {
    int kind = i % KIT_STAR_KINDS;
    double size = 0.6 + 0.13 * kind;
    double parallax = stage->reduced_motion ? 0 : 0.06 * (kind + 1);
    double x = kit_random_unit (&random) - view->centre[0] * parallax / stage->width;
    double y = kit_random_unit (&random) + view->centre[1] * parallax / stage->height;

    kit_flak_stamp (view, cr, &view->caches.stars[kind],
                    (KitPoint){ (x - floor (x)) * stage->width, (y - floor (y)) * stage->height },
                    STAR_GLOW_RADII * size, 1, draw_star, (KitFlakSprite){ .size = size, .index = kind });
  }
}

/* Destroys PATTERN after using it. */
static void
fill_disc (cairo_t *cr, cairo_pattern_t *pattern, double radius)
{
  cairo_set_source (cr, pattern);
  kit_path_circle (cr, origin, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

static void
draw_sun (cairo_t *cr, gconstpointer data)
{
  const KitColour core = KIT_RGB (0xfffdf0);
  const KitColour gold = KIT_RGB (0xffd35c);
  const KitColour flame = KIT_RGB (0xff9a2e);
  const int rays = 22;
  const double ray_thinness = 0.09;
  double radius = ((const KitFlakSprite *) data)->size;
  KitRandom random = kit_random_new (SUN_SEED);

  kit_draw_glow (cr, origin, CORONA_RADII * radius, kit_colour_fade (flame, 0.55));
  /* Each ray is a glow that has been squashed thin. */
  for (int i = 0; i < rays; i++) {
    cairo_save (cr);
    cairo_rotate (cr, KIT_TURN * (i + kit_random_unit (&random)) / rays);
    cairo_scale (cr, 1, ray_thinness);
    kit_draw_glow (cr, origin, radius * kit_random_range (&random, 2, 3.8), kit_colour_fade (gold, 0.4));
    cairo_restore (cr);
  }
  kit_draw_glow (cr, origin, 2.1 * radius, gold);

  cairo_pattern_t *face = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);
  kit_gradient_add (face, 0.45, core);
  kit_gradient_add (face, 0.88, kit_colour_mix (core, gold, 0.7));
  kit_gradient_add (face, 1, kit_colour_mix (gold, flame, 0.5));
  fill_disc (cr, face, radius);
}

/* Adds a continent or a cloud to the path: a circle with a few waves on it, whose height is multiplied by
 * SQUASH. */
static void
path_patch (cairo_t *cr, KitRandom *random, int index, double planet_radius, double squash)
{
  KitVec centre = kit_vec_polar (planet_radius * sqrt (kit_random_unit (random)), GOLDEN_ANGLE * index);
  double size = planet_radius * kit_random_range (random, 0.13, 0.3);
  double phase = kit_random_range (random, 0, KIT_TURN);

  for (int step = 0; step < KIT_DIRECTIONS; step++) {
    double angle = kit_flak_direction_angle (step);
    double reach = size * (1 + 0.3 * sin (2 * angle + phase) + 0.18 * sin (3 * angle + 3 * phase) +
                           0.08 * sin (7 * angle));

    cairo_line_to (cr, centre[0] + reach * cos (angle), centre[1] + reach * sin (angle) * squash);
  }
}

static void
draw_planet (cairo_t *cr, gconstpointer data)
{
  const double cloud_squash = 0.28;
  const KitFlakSprite *planet = data;
  double radius = planet->size;
  KitRandom random = kit_random_new (FIRST_PLANET_SEED + planet->index);

  cairo_rotate (cr, -planet->angle);
  kit_draw_disc (cr, origin, radius, planet_colours[planet->index].sea);
  kit_path_circle (cr, origin, radius);
  cairo_clip (cr);
  kit_set_colour (cr, planet_colours[planet->index].land);
  for (int i = 0; i < CONTINENTS; i++) {
    path_patch (cr, &random, i, radius, 1);
    cairo_fill (cr);
  }
  kit_set_colour (cr, kit_colour_fade (white, 0.4));
  for (int i = 0; i < CLOUDS; i++) {
    path_patch (cr, &random, CONTINENTS + i, radius, cloud_squash);
    cairo_fill (cr);
  }
}

/* Draws a planet's atmosphere and its night side. The light comes from the sprite's angle. */
static void
draw_shadow (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *planet = data;
  double radius = planet->size;
  KitColour air = planet_colours[planet->index].air;
  cairo_pattern_t *haze = cairo_pattern_create_radial (0, 0, 0, 0, 0, ATMOSPHERE_RADII * radius);
  cairo_pattern_t *shade = cairo_pattern_create_radial (0.6 * radius, 0, 0, 0.6 * radius, 0, 1.6 * radius);

  cairo_rotate (cr, -planet->angle);
  kit_gradient_add (haze, 0.55, kit_colour_fade (air, 0));
  kit_gradient_add (haze, 1 / ATMOSPHERE_RADII, kit_colour_fade (air, 0.55));
  kit_gradient_add (haze, 0.83, kit_colour_fade (air, 0.14));
  kit_gradient_add (haze, 1, kit_colour_fade (air, 0));
  fill_disc (cr, haze, ATMOSPHERE_RADII * radius);
  kit_gradient_add (shade, 0, kit_colour_fade (white, 0.25));
  kit_gradient_add (shade, 0.35, kit_colour_fade (night, 0));
  kit_gradient_add (shade, 0.75, kit_colour_fade (night, 0.62));
  kit_gradient_add (shade, 1, kit_colour_fade (night, 0.82));
  fill_disc (cr, shade, radius);
}

void
kit_flak_draw_bodies (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  /* In a level with no sun, the light comes from this direction. */
  const KitVec far_sun = { -1, 0.7 };

  for (int i = 0; i < game->sky.n_bodies; i++) {
    const KitBody *body = &game->sky.bodies[i];
    KitVec place = kit_body_motion (body, kit_flak_time (game) + view->lead_s).place;
    KitPoint at = kit_flak_point (view, place);
    KitFlakSprite sprite = { .size = body->radius * view->scale, .index = i };

    if (i == 0 && !game->setup.sunless) {
      kit_flak_stamp (view, cr, &view->caches.bodies[i], at, CORONA_RADII * sprite.size, 1, draw_sun, sprite);
      continue;
    }
    if (i > 0 && kit_flak_shows (view, KIT_LAYER_PATHS))
      kit_draw_ring (cr, kit_flak_point (view, (KitVec){ 0 }), body->orbit_radius * view->scale, 1,
                     kit_colour_fade (view->stage->palette->dim, 0.25));
    /* A planet with a base on it spins with the base. */
    if (game->craft[KIT_TARGET_SHIP].kind == KIT_CRAFT_BASE)
      sprite.angle = game->craft[KIT_TARGET_SHIP].heading + game->craft[KIT_TARGET_SHIP].spin * view->lead_s;
    kit_flak_stamp (view, cr, &view->caches.bodies[i], at, sprite.size + 1, 1, draw_planet, sprite);
    sprite.angle = kit_flak_direction_angle (kit_flak_direction (i == 0 ? far_sun : -place));
    kit_flak_stamp (view, cr, &view->caches.shadows[i], at, ATMOSPHERE_RADII * sprite.size, 1, draw_shadow,
                    sprite);
  }
}
