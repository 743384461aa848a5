/* Draws an oval seen at a slant, with the gate at the front. */
#include "ui/race/track-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/car-picture.h"
#include "ui/shell/widgets.h"

/* In pixels. */
enum {
  VIEW_HEIGHT = 132,
  CENTRE_ABOVE_BOTTOM = 42,
  MAX_RADIUS_ACROSS = 280,
  RADIUS_DOWN = 26,
  TRACK_WIDTH = 18,
  GATE_HALF_LENGTH = 12,
  GATE_WIDTH = 3,
  CAR_LENGTH = 40,
  WHEELS_BELOW_MIDDLE = 4,
};

/* The car looks this much larger at the front, and smaller at the back. */
#define PERSPECTIVE 0.125

/* It is foreshortened only near the ends of the oval, and never to less than this. */
#define TURN_SHARPNESS 3
#define MIN_FORESHORTENING 0.3

typedef struct {
  KitPoint centre;
  KitPoint radius;
} Oval;

static void
draw_track (cairo_t *cr, const KitPalette *palette, Oval oval)
{
  double front_y = oval.centre.y + oval.radius.y;

  cairo_save (cr);
  cairo_translate (cr, oval.centre.x, oval.centre.y);
  cairo_scale (cr, MAX (oval.radius.x, 1), oval.radius.y);
  kit_path_circle (cr, (KitPoint){ 0, 0 }, 1);
  cairo_restore (cr);
  kit_set_colour (cr, palette->grid);
  cairo_set_line_width (cr, TRACK_WIDTH);
  cairo_stroke (cr);
  kit_draw_line (cr, (KitPoint){ oval.centre.x, front_y - GATE_HALF_LENGTH },
                 (KitPoint){ oval.centre.x, front_y + GATE_HALF_LENGTH }, GATE_WIDTH,
                 palette->hues[KIT_VERMILION]);
}

static KitCarLoad
load_on_car (const KitRace *race)
{
  if (kit_race_is_drag (race))
    return race->latest != NULL && race->latest->clean ? KIT_LOAD_NOTHING : KIT_LOAD_SAIL;
  if (race->latest != NULL && race->latest->ball_off)
    return KIT_LOAD_TOWER;
  return KIT_LOAD_TOWER_AND_BALL;
}

static void
draw_car (cairo_t *cr, const KitPalette *palette, Oval oval, double lap_fraction, KitCarLoad load)
{
  double across = sin (2 * G_PI * lap_fraction);
  double nearness = cos (2 * G_PI * lap_fraction); /* From 1 at the front to -1 at the back. */
  double foreshortening = CLAMP (fabs (nearness) * TURN_SHARPNESS, MIN_FORESHORTENING, 1);

  cairo_translate (cr, oval.centre.x + oval.radius.x * across,
                   oval.centre.y + oval.radius.y * nearness + WHEELS_BELOW_MIDDLE);
  /* Along the back, it faces the other way. */
  cairo_scale (cr, copysign (foreshortening, nearness), 1);
  kit_draw_car (cr, palette, (KitPoint){ 0, 0 }, CAR_LENGTH * (1 + nearness * PERSPECTIVE), load);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer host)
{
  const KitPalette *palette = kit_style_palette ();
  Oval oval = {
    .centre = { width / 2.0, height - CENTRE_ABOVE_BOTTOM },
    .radius = { MIN (width / 2.0 - CAR_LENGTH, MAX_RADIUS_ACROSS), RADIUS_DOWN },
  };
  double lap_fraction;

  kit_host_get_practice_car (host, &lap_fraction);
  draw_track (cr, palette, oval);
  draw_car (cr, palette, oval, lap_fraction, load_on_car (kit_host_get_race (host)));
}

GtkWidget *
kit_track_view_new (KitHost *host)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", VIEW_HEIGHT, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);

  kit_widget_set_accessible_name (area, _ ("The practice track"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, host, NULL);
  g_signal_connect_object (host, "tick", G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}
