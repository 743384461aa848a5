/* Draws the car, its paper tower and the ball, from behind. */
#include "demos/towerlab/view/draw-tower.h"
#include <math.h>

/* The bent column is drawn in this many straight pieces. */
#define SLICES 12
#define TAPE_WIDTH_CM 1.4

static const KitColour paper = KIT_RGB (0xfffdf6);
static const KitColour paper_shade = KIT_RGB (0xc9c4b8);
static const KitColour pencil = KIT_RGB (0x6d675c);
static const KitColour tape = KIT_RGB (0xc08a45);
static const KitColour tyre = KIT_RGB (0x22252c);
static const KitColour lamp = KIT_RGB (0xff5a3c);
static const KitColour felt = KIT_RGB (0xd6e83a);
static const KitColour white = KIT_RGB (0xffffff);

void
kit_lab_draw_ball (cairo_t *cr, KitPoint centre, double spin)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  /* A tennis ball: a dark disc, a lit one a little up and to the left, and two curved seams. */
  kit_draw_disc (cr, (KitPoint){ 0 }, KIT_BALL_RADIUS_CM, kit_colour_mix (felt, tyre, 0.3));
  kit_draw_disc (cr, (KitPoint){ -0.2, -0.25 }, KIT_BALL_RADIUS_CM - 0.45, felt);
  cairo_rotate (cr, spin + 0.5);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, side * 2.1, -2.3);
    cairo_curve_to (cr, side * 0.6, -1, side * 0.6, 1, side * 2.1, 2.3);
  }
  cairo_set_line_width (cr, 0.4);
  kit_set_colour (cr, white);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* SIDE is −1 for the left wheel and 1 for the right. */
static void
draw_wheel (cairo_t *cr, int side)
{
  const double half_width = 3.5;
  const double diameter = 10;
  const double tread_half_width = 2.4;
  double x = side * 13.5;

  kit_draw_rounded (cr, (KitRect){ x - half_width, -diameter, 2 * half_width, diameter }, 2.2, tyre);
  for (int tread = 0; tread < 4; tread++) {
    double y = -8 + 2 * tread;

    kit_draw_line (cr, (KitPoint){ x - tread_half_width, y }, (KitPoint){ x + tread_half_width, y }, 0.4,
                   kit_colour_fade (white, 0.22));
  }
}

static void
draw_car (cairo_t *cr, KitColour paint)
{
  static const KitRect axle = { -12, -6, 24, 2 };
  static const KitRect body = { -11, -KIT_CAR_HEIGHT_CM, 22, 8.5 };
  static const KitRect shine = { -10, -KIT_CAR_HEIGHT_CM + 0.6, 20, 1.6 };
  static const KitRect number_plate = { -3.2, -8.6, 6.4, 2.4 };
  static const KitRect left_lamp = { -9.4, -9.6, 4, 2 };
  static const KitRect right_lamp = { 5.4, -9.6, 4, 2 };

  kit_draw_rounded (cr, axle, 1, tyre);
  draw_wheel (cr, -1);
  draw_wheel (cr, 1);
  kit_draw_rounded (cr, body, 2.4, paint);
  kit_draw_rounded (cr, shine, 0.8, kit_colour_fade (white, 0.3));
  kit_draw_rounded (cr, number_plate, 0.5, felt);
  kit_draw_rounded (cr, left_lamp, 1, lamp);
  kit_draw_rounded (cr, right_lamp, 1, lamp);
}

/* Fills the path as a roll of paper of about that HALF_WIDTH, lit from the left. */
static void
fill_paper (cairo_t *cr, double centre_x, double half_width)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (centre_x - half_width, 0, centre_x + half_width, 0);

  kit_gradient_add (light, 0.35, paper);
  kit_gradient_add (light, 1, paper_shade);
  cairo_close_path (cr);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (light);
  cairo_set_line_width (cr, 0.25);
  kit_set_colour (cr, pencil);
  cairo_stroke (cr);
}

static void
draw_paper_cone (cairo_t *cr, double foot_half, double top_half, double height)
{
  cairo_move_to (cr, -foot_half, 0);
  cairo_line_to (cr, -top_half, -height);
  cairo_line_to (cr, top_half, -height);
  cairo_line_to (cr, foot_half, 0);
  fill_paper (cr, 0, MAX (foot_half, top_half));
}

/* The column bends in a parabola, so that its top is at TOP_X. */
static void
draw_column (cairo_t *cr, double length, double half_width, double top_x)
{
  /* The outline goes up the left side and down the right. */
  for (int i = SLICES; i >= 0; i--) {
    double up = 1 - (double) i / SLICES;

    cairo_line_to (cr, top_x * up * up - half_width, -length * up);
  }
  for (int i = 0; i <= SLICES; i++) {
    double up = 1 - (double) i / SLICES;

    cairo_line_to (cr, top_x * up * up + half_width, -length * up);
  }
  fill_paper (cr, top_x / 3, half_width + fabs (top_x) / 2);
}

/* A cone round the foot of the column, taped to the car and to the column. */
static void
draw_base (cairo_t *cr, double width, double height, double column_half_width)
{
  KitRect lower_tape = { -width / 2 - 0.4, -0.9, width + 0.8, TAPE_WIDTH_CM };
  KitRect upper_tape = { -column_half_width - 0.3, -height - TAPE_WIDTH_CM / 2, 2 * column_half_width + 0.6,
                         TAPE_WIDTH_CM };

  draw_paper_cone (cr, width / 2, column_half_width, height);
  kit_draw_rounded (cr, lower_tape, 0.3, tape);
  kit_draw_rounded (cr, upper_tape, 0.3, tape);
}

/* More paper makes the cup both wider and deeper. */
static void
draw_cup (cairo_t *cr, double sheets, double column_half_width)
{
  double size = 2.2 + 1.3 * sheets;
  double foot_half_width = MIN (column_half_width, 2) + 0.6;
  double rim_half_width = KIT_BALL_RADIUS_CM + 0.2 * size;
  double depth = 1.6 * size - 2.6;

  draw_paper_cone (cr, foot_half_width, rim_half_width, depth);
}

KitPoint
kit_lab_draw_tower (cairo_t *cr, const KitTowerDesign *design, KitColour paint, double lean,
                    gboolean with_ball)
{
  const double min_length = 1.5;
  const double max_half_width = 3;
  const double slide_cm_per_radian = 6;
  KitTowerForecast forecast = kit_tower_forecast (design);
  /* The height includes the car and the ball, but even the lowest tower is drawn with some column. */
  double length = MAX (min_length, design->height_cm - KIT_CAR_HEIGHT_CM - 2 * KIT_BALL_RADIUS_CM);
  /* The same paper makes a thinner column when it has to go further. */
  double half_width = MIN (max_half_width, 0.5 + 22 * forecast.column_sheets / (length + 20));
  double base_height = MIN (0.6 * length, 0.45 * design->base_cm);
  /* The lean is shared between the base, the column and the ball, as the wobble is. */
  double tip = lean * forecast.tip / forecast.wobble;
  double bend = lean * forecast.bend / forecast.wobble;
  KitPoint ball = { slide_cm_per_radian * lean * forecast.slide / forecast.wobble,
                    -KIT_BALL_RADIUS_CM - 0.2 };

  cairo_save (cr);
  draw_car (cr, paint);
  cairo_translate (cr, 0, -KIT_CAR_HEIGHT_CM);
  cairo_rotate (cr, tip);
  draw_column (cr, length, half_width, bend * length);
  draw_base (cr, design->base_cm, base_height, half_width);

  cairo_translate (cr, bend * length, -length);
  cairo_rotate (cr, 2 * bend);
  if (with_ball)
    kit_lab_draw_ball (cr, ball, ball.x);
  draw_cup (cr, design->cup_sheets, half_width);

  /* Take the ball's place from the cup's coordinates to the caller's. */
  cairo_user_to_device (cr, &ball.x, &ball.y);
  cairo_restore (cr);
  cairo_device_to_user (cr, &ball.x, &ball.y);
  return ball;
}
