/* Draws the marks that several parts of the view share. */
#include "demos/flak/view/marks.h"

#include "demos/flak/view/projection.h"

#define DOT_RADIUS 2.4
#define MIN_DASHES 4
#define MAX_DASHES 60

#define TAG_PADDING_X 8
#define TAG_PADDING_Y 2
#define TAG_EDGE_GAP 2
#define TAG_OPACITY 0.88
/* A tag for something further off the stage than this is left out. */
#define TAG_REACH 40

#define PATH_STEPS_PER_S 6
#define PATH_WIDTH 1.5
#define PATH_OPACITY 0.6

void
kit_flak_stamp (KitFlakView *view, cairo_t *cr, KitCache *cache, KitPoint at, double reach, double opacity,
                KitDrawFunc draw, KitFlakSprite sprite)
{
  if (!kit_flak_in_view (view, at, reach))
    return;
  sprite.palette = view->stage->palette;
  kit_cache_stamp (cache, cr, at, reach, opacity, kit_cache_key (0, &sprite, sizeof sprite), draw, &sprite);
}

static void
draw_dot (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *sprite = data;

  kit_draw_disc (cr, (KitPoint){ 0 }, DOT_RADIUS, sprite->palette->hues[sprite->index]);
}

void
kit_flak_draw_dot (KitFlakView *view, cairo_t *cr, KitPoint at, KitHue hue, double opacity)
{
  kit_flak_stamp (view, cr, &view->caches.dots[hue], at, DOT_RADIUS + 1, opacity, draw_dot,
                  (KitFlakSprite){ .index = (int) hue });
}

void
kit_flak_draw_dashed_ring (cairo_t *cr, KitPoint centre, double radius, double width, KitColour colour)
{
  /* There is a whole number of dashes, so that there is no seam where the ring closes. */
  double n_dashes = CLAMP (round (radius / 2), MIN_DASHES, MAX_DASHES);
  double dash = G_PI * radius / n_dashes;

  cairo_save (cr);
  /* Cairo treats a dash of no length as an error. */
  cairo_set_dash (cr, &dash, dash > 0 ? 1 : 0, 0);
  kit_draw_ring (cr, centre, radius, width, colour);
  cairo_restore (cr);
}

void
kit_flak_draw_cross_hairs (cairo_t *cr, KitPoint at, KitColour colour)
{
  const double ring_radius = 11;
  const double hair_start = 6;
  const double hair_end = 17;

  kit_draw_ring (cr, at, ring_radius, 2, colour);
  for (int i = 0; i < 4; i++) {
    KitVec way = kit_vec_polar (1, i * G_PI / 2);

    kit_draw_line (cr, (KitPoint){ at.x + hair_start * way[0], at.y + hair_start * way[1] },
                   (KitPoint){ at.x + hair_end * way[0], at.y + hair_end * way[1] }, 2, colour);
  }
}

void
kit_flak_draw_tag (const KitFlakView *view, cairo_t *cr, KitPoint at, KitHue hue, const char *format, ...)
{
  const KitStage *stage = view->stage;
  KitTextStyle style = { .size = kit_flak_label_size (view), .colour = stage->palette->ink };
  va_list arguments;

  if (!kit_flak_in_view (view, at, TAG_REACH))
    return;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  KitRect box = kit_text_measure (at, text, &style);
  box = (KitRect){ box.x - TAG_PADDING_X, box.y - TAG_PADDING_Y, box.width + 2 * TAG_PADDING_X,
                   box.height + 2 * TAG_PADDING_Y };
  box.x = MAX (TAG_EDGE_GAP, MIN (box.x, stage->width - box.width - TAG_EDGE_GAP));
  box.y = MAX (TAG_EDGE_GAP, MIN (box.y, stage->height - box.height - TAG_EDGE_GAP));
  kit_draw_rounded (cr, box, box.height / 2, kit_colour_fade (stage->palette->panel, TAG_OPACITY));
  kit_draw_outline (cr, box, box.height / 2, 1, stage->palette->hues[hue]);
  kit_text_draw (cr, kit_rect_centre (box), text, &style);
  g_array_append_val (view->labels, box);
}

/* Flies on to the time UNTIL, and adds that stretch to Cairo's path as one curve. Returns FALSE if the flight
 * ended first. */
static gboolean
extend_path (const KitFlakView *view, cairo_t *cr, KitFlight *flight, double until, KitPoint *end)
{
  /* A Bézier curve follows the flight if its control points lie a third of the time along each velocity. */
  double third = (until - flight->time) / 3;
  KitPoint leaving = kit_flak_point (view, flight->motion.place + flight->motion.velocity * third);
  gboolean flying = kit_flight_advance (flight, &view->game->sky, until - flight->time);
  KitPoint arriving = kit_flak_point (view, flight->motion.place - flight->motion.velocity * third);

  *end = kit_flak_point (view, flight->motion.place);
  if (flying)
    cairo_curve_to (cr, leaving.x, leaving.y, arriving.x, arriving.y, end->x, end->y);
  else
    cairo_line_to (cr, end->x, end->y);
  return flying;
}

KitFlight
kit_flak_draw_path (KitFlakView *view, cairo_t *cr, KitMotion motion, double time, double span_s, KitHue hue,
                    double opacity)
{
  KitFlight flight = kit_flight_new (motion, time);
  g_autoptr (GArray) dots = g_array_new (FALSE, FALSE, sizeof (KitPoint));
  KitPoint at = kit_flak_point (view, motion.place);
  double end_time = time + span_s;

  cairo_move_to (cr, at.x, at.y);
  /* Steps are counted from time 0, so that the dots stand still as the flight goes on. The tiny amounts allow
   * for rounding. */
  for (int step = (int) (time * PATH_STEPS_PER_S) + 1; flight.time < end_time - 1e-9; step++) {
    if (!extend_path (view, cr, &flight, MIN ((double) step / PATH_STEPS_PER_S, end_time), &at))
      break;
    gboolean is_whole_step = step <= end_time * PATH_STEPS_PER_S + 1e-6;
    if (is_whole_step && step % PATH_STEPS_PER_S == 0)
      g_array_append_val (dots, at);
  }
  cairo_set_line_width (cr, PATH_WIDTH);
  kit_set_colour (cr, kit_colour_fade (view->stage->palette->hues[hue], PATH_OPACITY * opacity));
  cairo_stroke (cr);
  for (guint i = 0; i < dots->len; i++)
    kit_flak_draw_dot (view, cr, g_array_index (dots, KitPoint, i), hue, opacity);
  return flight;
}
