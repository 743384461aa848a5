/* Draws the sandbox's two charts and its key. */
#include "demos/flak/view/draw-charts.h"

#define CHART_POINTS 60
#define CHARTS_WIDTH 250.0
#define MAX_CHARTS_HEIGHT 520
#define CHART_GAP 10
#define CHART_PADDING 10
#define CHART_TEXT_SIZE 11
#define CURVE_WIDTH 2.2
#define MAX_TURN_S 6.0

static KitRect
charts_box (const KitStage *stage)
{
  double width = CHARTS_WIDTH + 3 * stage->palette->text_growth;

  return (KitRect){ stage->width - KIT_FLAK_MARGIN - width, KIT_FLAK_MARGIN, width,
                    MIN (stage->height - 2 * KIT_FLAK_MARGIN, MAX_CHARTS_HEIGHT) };
}

/* How far the straight-line rule misses the first ship with this fuse, or NAN if the ship or the shell
 * crashes first. */
static double
rule_miss (const KitFlak *game, double fuse_s)
{
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place;
  KitFlight ship = kit_flight_new (game->placed[KIT_TARGET_SHIP].motion, 0);
  KitFlight shell =
      kit_flight_new ((KitMotion){ .place = gun, .velocity = kit_gunner_rule (gun, ship.motion, fuse_s) }, 0);

  if (!kit_flight_advance (&ship, &game->sky, fuse_s) || !kit_flight_advance (&shell, &game->sky, fuse_s))
    return NAN;
  return kit_vec_length (ship.motion.place - shell.motion.place);
}

static void
draw_chart (cairo_t *cr, KitChart *chart, KitRect box, const KitPoint *points, KitHue hue)
{
  kit_draw_panel (cr, chart->palette, box, KIT_FLAK_PANEL_CORNER);
  kit_chart_place (chart, kit_rect_inset (box, CHART_PADDING));
  kit_chart_draw_axes (chart, cr);
  kit_chart_draw_line (chart, cr, points, CHART_POINTS, CURVE_WIDTH, chart->palette->hues[hue]);
}

/* The rule's miss against the fuse, with a line at the blast radius and a marker at the present fuse. */
static void
draw_miss_chart (cairo_t *cr, const KitFlak *game, const KitPalette *palette, KitRect box)
{
  const double marker_radius = 5;
  KitChart chart = {
    .palette = palette,
    .text_size = CHART_TEXT_SIZE,
    .x = { .max = game->setup.max_fuse_s, .title = _ ("Fuse (s)") },
    .y = { .title = _ ("The rule’s miss (km)") },
  };
  KitPoint misses[CHART_POINTS];
  double worst = 2 * game->blast;

  for (int i = 0; i < CHART_POINTS; i++) {
    double fuse_s = game->setup.max_fuse_s * (i + 1) / CHART_POINTS;

    misses[i] = (KitPoint){ fuse_s, rule_miss (game, fuse_s) };
    worst = fmax (worst, misses[i].y);
  }
  kit_axis_fit (&chart.y, 0, worst);
  draw_chart (cr, &chart, box, misses, KIT_SKY);

  KitPoint line_end = kit_chart_point (&chart, chart.x.max, game->blast);
  kit_draw_line (cr, kit_chart_point (&chart, 0, game->blast), line_end, 1, palette->hues[KIT_ORANGE]);
  kit_text (cr, line_end.x, line_end.y, _ ("Blast radius"), .size = CHART_TEXT_SIZE + chart.text_growth,
            .colour = palette->ink, .anchor = KIT_RIGHT | KIT_BOTTOM);

  double present_miss = rule_miss (game, MAX (game->fuse_s, KIT_FLAK_TICK_S));
  if (present_miss <= chart.y.max)
    kit_draw_marker (cr, palette, KIT_SKY, kit_chart_point (&chart, game->fuse_s, present_miss),
                     marker_radius);
}

/* How often the rule hits a ship that weaves, against the time between the ship's turns. */
static void
draw_hit_rate_chart (cairo_t *cr, const KitFlak *game, const KitPalette *palette, KitRect box)
{
  KitChart chart = {
    .palette = palette,
    .text_size = CHART_TEXT_SIZE,
    .x = { .max = MAX_TURN_S, .title = _ ("Time between turns (s)") },
    .y = { .max = 100, .title = _ ("Hit rate"), .suffix = "%" },
  };
  KitPoint rates[CHART_POINTS];

  for (int i = 0; i < CHART_POINTS; i++) {
    double turn_s = MAX_TURN_S * (i + 1) / CHART_POINTS;

    rates[i] = (KitPoint){ turn_s, 100 * kit_gunner_hit_rate (game->setup.thrust, turn_s, game->fuse_s,
                                                              game->blast) };
  }
  draw_chart (cr, &chart, box, rates, KIT_VERMILION);
}

static void
draw_charts (cairo_t *cr, gconstpointer data)
{
  const KitFlakView *view = data;
  KitRect box = charts_box (view->stage);

  draw_miss_chart (cr, view->game, view->stage->palette, kit_rect_cell (box, 1, 2, 0, CHART_GAP));
  draw_hit_rate_chart (cr, view->game, view->stage->palette, kit_rect_cell (box, 1, 2, 1, CHART_GAP));
}

static guint64
charts_key (const KitFlakView *view)
{
  const KitFlak *game = view->game;
  const double sliders[] = { game->gravity, game->fuse_s, game->blast };
  guint64 key = kit_cache_key ((guintptr) view->stage->palette, sliders, sizeof sliders);

  key = kit_cache_key (key, game->bodies, sizeof game->bodies);
  return kit_cache_key (key, game->placed, sizeof game->placed);
}

void
kit_flak_draw_charts (KitFlakView *view, cairo_t *cr)
{
  const double outline_room = 2;
  KitChart legend = { .palette = view->stage->palette, .text_size = kit_flak_label_size (view) };
  KitPoint legend_at = { KIT_FLAK_MARGIN + 6, KIT_FLAK_MARGIN + 10 };

  kit_cache_paint (&view->caches.charts, cr, kit_rect_inset (charts_box (view->stage), -outline_room),
                   charts_key (view), draw_charts, view);
  legend_at = kit_chart_draw_key (&legend, cr, legend_at, KIT_SKY, _ ("Straight-line rule"));
  kit_chart_draw_key (&legend, cr, legend_at, KIT_GREEN, _ ("Allowing for gravity"));
}
