/* Boxes, discs, arrows and markers. */
#include "draw/shapes.h"

#include <math.h>

void
kit_path_rounded (cairo_t *cr, KitRect rect, double radius)
{
  double r = MAX (0, MIN (radius, MIN (rect.width, rect.height) / 2));
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
kit_path_circle (cairo_t *cr, KitPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
kit_path_marker (cairo_t *cr, int index, KitPoint centre, double radius)
{
  /* Corners alternate between two radii, which are chosen so that the shapes look equally large. */
  static const struct {
    int corners;
    double outer, inner;
    double turns; /* How far the first corner is turned clockwise from the top. */
  } shapes[KIT_N_HUES] = {
    [KIT_ORANGE] = { .corners = 0 },                                              /* A circle. */
    [KIT_SKY] = { .corners = 4, .outer = 1.25, .inner = 1.25, .turns = 0.125 },   /* A square. */
    [KIT_GREEN] = { .corners = 3, .outer = 1.3, .inner = 1.3 },                   /* A triangle. */
    [KIT_PURPLE] = { .corners = 4, .outer = 1.25, .inner = 1.25 },                /* A diamond. */
    [KIT_YELLOW] = { .corners = 10, .outer = 1.35, .inner = 0.6 },                /* A star. */
    [KIT_BLUE] = { .corners = 6, .outer = 1.1, .inner = 1.1 },                    /* A hexagon. */
    [KIT_VERMILION] = { .corners = 3, .outer = 1.3, .inner = 1.3, .turns = 0.5 }, /* A wedge. */
    [KIT_GREY] = { .corners = 8, .outer = 1.4, .inner = 0.55, .turns = 0.125 },   /* A cross. */
  };
  guint shape = (guint) index % KIT_N_HUES;

  if (shapes[shape].corners == 0) {
    kit_path_circle (cr, centre, radius);
    return;
  }
  cairo_new_sub_path (cr);
  for (int i = 0; i < shapes[shape].corners; i++) {
    double angle = 2 * G_PI * (shapes[shape].turns + (double) i / shapes[shape].corners);
    double reach = radius * (i % 2 == 0 ? shapes[shape].outer : shapes[shape].inner);

    cairo_line_to (cr, centre.x + reach * sin (angle), centre.y - reach * cos (angle));
  }
  cairo_close_path (cr);
}

static void
fill (cairo_t *cr, KitColour colour)
{
  kit_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, double line_width, KitColour colour)
{
  cairo_line_cap_t cap = cairo_get_line_cap (cr);

  kit_set_colour (cr, colour);
  cairo_set_line_width (cr, line_width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, cap);
}

void
kit_draw_rounded (cairo_t *cr, KitRect rect, double radius, KitColour colour)
{
  kit_path_rounded (cr, rect, radius);
  fill (cr, colour);
}

void
kit_draw_outline (cairo_t *cr, KitRect rect, double radius, double line_width, KitColour colour)
{
  kit_path_rounded (cr, rect, radius);
  stroke (cr, line_width, colour);
}

void
kit_draw_disc (cairo_t *cr, KitPoint centre, double radius, KitColour colour)
{
  kit_path_circle (cr, centre, radius);
  fill (cr, colour);
}

void
kit_draw_ring (cairo_t *cr, KitPoint centre, double radius, double line_width, KitColour colour)
{
  if (cairo_get_dash_count (cr) > 0) {
    kit_path_circle (cr, centre, radius);
    stroke (cr, line_width, colour);
    return;
  }
  /* Filling between two circles is quicker than stroking one. */
  kit_path_circle (cr, centre, radius + line_width / 2);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, centre.x, centre.y, MAX (0, radius - line_width / 2), 2 * G_PI, 0);
  kit_set_colour (cr, colour);
  cairo_fill (cr);
}

void
kit_draw_line (cairo_t *cr, KitPoint from, KitPoint to, double line_width, KitColour colour)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  stroke (cr, line_width, colour);
}

void
kit_draw_arrow (cairo_t *cr, KitPoint from, KitPoint to, double line_width, KitColour colour)
{
  const double head_length = 4.5 * line_width;
  const double barb_share = 0.45; /* Half of the head's width, as a share of its length. */
  double length = kit_point_distance (from, to);

  if (!(length > 0))
    return;
  KitPoint neck = kit_point_mix (to, from, MIN (1, head_length / length));
  KitPoint barb = { (to.y - neck.y) * barb_share, (neck.x - to.x) * barb_share };
  kit_draw_line (cr, from, neck, line_width, colour);
  cairo_move_to (cr, to.x, to.y);
  cairo_line_to (cr, neck.x + barb.x, neck.y + barb.y);
  cairo_line_to (cr, neck.x - barb.x, neck.y - barb.y);
  cairo_fill (cr);
}

void
kit_draw_glow (cairo_t *cr, KitPoint centre, double radius, KitColour colour)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  kit_gradient_add (glow, 0, colour);
  kit_gradient_add (glow, 0.45, kit_colour_fade (colour, 0.3));
  kit_gradient_add (glow, 1, kit_colour_fade (colour, 0));
  cairo_set_source (cr, glow);
  kit_path_circle (cr, centre, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

void
kit_draw_panel (cairo_t *cr, const KitPalette *palette, KitRect rect, double radius)
{
  kit_draw_rounded (cr, rect, radius, palette->panel);
  kit_draw_outline (cr, rect, radius, palette->high_contrast ? 2 : 1, palette->grid);
}

void
kit_draw_marker (cairo_t *cr, const KitPalette *palette, int index, KitPoint centre, double radius)
{
  kit_path_marker (cr, index, centre, radius);
  fill (cr, kit_palette_hue (palette, index));
}

void
kit_draw_verdict (cairo_t *cr, const KitPalette *palette, gboolean right, KitPoint centre, double radius)
{
  /* Each is two strokes, given by their ends, on a disc of radius 1. */
  static const KitPoint cross[] = { { -0.35, -0.35 }, { 0.35, 0.35 }, { 0.35, -0.35 }, { -0.35, 0.35 } };
  static const KitPoint tick[] = { { -0.45, 0.05 }, { -0.12, 0.38 }, { -0.12, 0.38 }, { 0.45, -0.33 } };
  const KitPoint *ends = right ? tick : cross;

  kit_draw_disc (cr, centre, radius, palette->hues[right ? KIT_GREEN : KIT_VERMILION]);
  for (gsize i = 0; i < G_N_ELEMENTS (tick); i += 2) {
    cairo_move_to (cr, centre.x + radius * ends[i].x, centre.y + radius * ends[i].y);
    cairo_line_to (cr, centre.x + radius * ends[i + 1].x, centre.y + radius * ends[i + 1].y);
  }
  stroke (cr, radius / 4, (KitColour) KIT_RGB (0xffffff));
}
