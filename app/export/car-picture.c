/* Draws the car. Sizes are fractions of its length, x is 0 at its middle, and y is negative above the ground.
 */
#include "export/car-picture.h"

#define DECK (-0.33)
#define TOP (-1.52)
#define BALL_RADIUS 0.14
#define SEAM_HALF_ANGLE 0.85
#define TAPE_BANDS 3
#define TAPE_HEIGHT 0.06
#define AXLE_X 0.29
#define WHEEL_RADIUS 0.125
#define HUB_RADIUS 0.055
#define SAIL_HALF_BASE 0.2
#define SAIL_HALF_TOP 0.55
#define TOWER_HALF_BASE 0.21
#define TOWER_HALF_TOP 0.09

static const KitColour paper_white = KIT_RGB (0xfbf7ee), paper_edge = KIT_RGB (0x8a8578),
                       tape = KIT_RGB (0xc8955a), tyre = KIT_RGB (0x3a3d45), felt = KIT_RGB (0xd3e534);

static void
draw_paper (cairo_t *cr, double half_base, double half_top, double top)
{
  cairo_move_to (cr, -half_base, DECK);
  cairo_line_to (cr, -half_top, top);
  cairo_line_to (cr, half_top, top);
  cairo_line_to (cr, half_base, DECK);
  cairo_close_path (cr);
  kit_set_colour (cr, paper_white);
  cairo_fill_preserve (cr);
  kit_set_colour (cr, paper_edge);
  cairo_set_line_width (cr, 0.012);
  cairo_stroke (cr);
  for (int band = 0; band < TAPE_BANDS; band++) {
    double up = 0.06 + 0.36 * band; /* As a fraction of the paper's height. */
    double half = half_base + (half_top - half_base) * up;

    kit_draw_rounded (
        cr,
        (KitRect){ -half - 0.008, DECK + (top - DECK) * up - TAPE_HEIGHT / 2, 2 * half + 0.016, TAPE_HEIGHT },
        0.008, kit_colour_fade (tape, 0.9));
  }
}

static void
draw_ball (cairo_t *cr, KitPoint centre)
{
  kit_draw_disc (cr, centre, BALL_RADIUS, felt);
  kit_draw_ring (cr, centre, BALL_RADIUS, 0.008, kit_colour_mix (felt, tyre, 0.4));
  kit_set_colour (cr, paper_white);
  cairo_set_line_width (cr, 0.016);
  for (int side = -1; side <= 1; side += 2) {
    cairo_new_path (cr);
    cairo_arc (cr, centre.x + side * BALL_RADIUS * 1.3, centre.y, BALL_RADIUS * 0.95,
               (side > 0 ? G_PI : 0) - SEAM_HALF_ANGLE, (side > 0 ? G_PI : 0) + SEAM_HALF_ANGLE);
    cairo_stroke (cr);
  }
}

static void
draw_body (cairo_t *cr, const KitPalette *palette)
{
  cairo_move_to (cr, -0.5, -0.12);
  cairo_line_to (cr, -0.48, DECK);
  cairo_line_to (cr, 0.24, DECK);
  cairo_curve_to (cr, 0.38, DECK + 0.02, 0.5, -0.25, 0.52, -0.12);
  cairo_close_path (cr);
  kit_set_colour (cr, palette->hues[KIT_VERMILION]);
  cairo_fill (cr);
}

static void
draw_aerial_and_stripe (cairo_t *cr, const KitPalette *palette)
{
  kit_draw_line (cr, (KitPoint){ -0.43, DECK }, (KitPoint){ -0.5, -0.7 }, 0.01, palette->dim);
  kit_draw_line (cr, (KitPoint){ -0.42, -0.27 }, (KitPoint){ 0.28, -0.27 }, 0.025, paper_white);
}

static void
draw_wheels (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2) {
    KitPoint axle = { side * AXLE_X, -WHEEL_RADIUS };

    kit_draw_disc (cr, axle, WHEEL_RADIUS, tyre);
    kit_draw_disc (cr, axle, HUB_RADIUS, paper_white);
  }
}

void
kit_draw_car (cairo_t *cr, const KitPalette *palette, KitPoint ground, double length, KitCarLoad load)
{
  cairo_save (cr);
  cairo_translate (cr, ground.x, ground.y);
  cairo_scale (cr, length, length);
  cairo_new_path (cr);
  if (load == KIT_LOAD_TOWER_AND_BALL)
    draw_ball (cr, (KitPoint){ 0, TOP - BALL_RADIUS * 0.8 });
  if (load == KIT_LOAD_SAIL)
    draw_paper (cr, SAIL_HALF_BASE, SAIL_HALF_TOP, TOP);
  else if (load != KIT_LOAD_NOTHING)
    draw_paper (cr, TOWER_HALF_BASE, TOWER_HALF_TOP, TOP);
  draw_body (cr, palette);
  draw_aerial_and_stripe (cr, palette);
  draw_wheels (cr);
  cairo_restore (cr);
}
