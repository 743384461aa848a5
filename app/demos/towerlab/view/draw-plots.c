/* Draws the chart beside the scene: the tries so far, and then the curve or landscape that they lay on. */
#include "demos/towerlab/view/draw-plots.h"
#include <math.h>

#include "demos/towerlab/view/draw-landscape.h"
#include "demos/towerlab/view/layout.h"

#define CURVE_POINTS 91
#define HEADING_HEIGHT 52.0
#define KEY_HEIGHT 34.0
#define AXIS_MAX_SCORE 2.0
#define AXIS_MIN_MPH 400
#define AXIS_MAX_MPH 1100
#define TEXT_SIZE 13
#define CURVE_WIDTH 3
#define STAR_MARKER KIT_YELLOW
#define STAR_RADIUS 11
#define TRY_RADIUS 10.5
#define CURSOR_RADIUS 14

static const KitColour white = KIT_RGB (0xffffff);
static const KitColour black = KIT_RGB (0x11131a);

/* Returns the workshop's runs and then those that were typed in. The caller unrefs the array. */
static GArray *
all_runs (const KitLabView *view)
{
  return g_array_append_vals (g_array_copy (view->stage->class_runs), view->lab->runs,
                              (guint) view->lab->n_runs);
}

static KitAxis
choice_axis (int choice)
{
  return (KitAxis){ .min = kit_tower_get (&kit_tower_min, (KitTowerChoice) choice),
                    .max = kit_tower_get (&kit_tower_max, (KitTowerChoice) choice),
                    .title = kit_lab_axis_title ((KitTowerChoice) choice) };
}

/* Widens the chart to hold every real run, with its heights in whole tens of centimetres. */
static void
fit_runs (const KitLabView *view, KitChart *chart)
{
  g_autoptr (GArray) runs = all_runs (view);
  double worst = AXIS_MAX_SCORE;

  for (const KitClassRun *run = (KitClassRun *) runs->data; run < (KitClassRun *) runs->data + runs->len;
       run++) {
    worst = MAX (worst, 1.05 * kit_class_run_score (run));
    chart->x.min = MIN (chart->x.min, floor ((double) run->height_mm / 100) * 10);
    chart->x.max = MAX (chart->x.max, ceil ((double) run->height_mm / 100) * 10);
  }
  kit_axis_fit (&chart->y, 0, worst);
}

static double
heading_height (const KitLabView *view)
{
  return HEADING_HEIGHT + 1.4 * view->stage->palette->text_growth;
}

static double
key_height (const KitLabView *view)
{
  return KEY_HEIGHT + 1.4 * view->stage->palette->text_growth;
}

KitLabAxes
kit_lab_axes (const KitLabView *view)
{
  static const KitLabAxes plots[] = {
    [KIT_PLOT_RUNS] = { .across = KIT_LAB_SET_HEIGHT, .up = KIT_LAB_NO_SLIDER },
    [KIT_PLOT_HEIGHT_PACE] = { .across = KIT_LAB_SET_HEIGHT, .up = KIT_LAB_SET_PACE },
    [KIT_PLOT_HEIGHT_BASE] = { .across = KIT_LAB_SET_HEIGHT, .up = KIT_LAB_SET_BASE },
    [KIT_PLOT_BASE_CUP] = { .across = KIT_LAB_SET_BASE, .up = KIT_LAB_SET_CUP },
  };

  if (view->lab->kind == KIT_LAB_INTAKE)
    return (KitLabAxes){ .across = KIT_LAB_SET_INTAKE, .up = KIT_LAB_NO_SLIDER };
  return plots[view->plot];
}

/* Whether both axes are sliders. */
static gboolean
is_map (const KitLabView *view)
{
  return kit_lab_axes (view).up != KIT_LAB_NO_SLIDER;
}

static KitRect
inside_of_panel (const KitLabView *view)
{
  return kit_rect_inset (kit_lab_layout (view).chart, KIT_LAB_PADDING);
}

KitChart
kit_lab_chart (const KitLabView *view)
{
  KitLabAxes axes = kit_lab_axes (view);
  KitRect box = inside_of_panel (view);
  KitChart chart = { .palette = view->stage->palette, .text_size = TEXT_SIZE };

  if (view->lab->kind == KIT_LAB_INTAKE) {
    chart.x = (KitAxis){ .min = KIT_JET_MIN_M2, .max = KIT_JET_MAX_M2, .title = _ ("Intake area (m²)") };
    chart.y = (KitAxis){ .min = AXIS_MIN_MPH, .max = AXIS_MAX_MPH, .title = _ ("Top speed (mph)") };
  } else if (is_map (view)) {
    chart.x = choice_axis (axes.across);
    chart.y = choice_axis (axes.up);
  } else {
    chart.x = choice_axis (axes.across);
    chart.y = (KitAxis){ .min = 0, .max = AXIS_MAX_SCORE, .title = _ ("Score (s/cm): lower is better") };
    if (view->lab->kind == KIT_LAB_SANDBOX)
      fit_runs (view, &chart);
  }
  kit_rect_cut_top (&box, heading_height (view), 6);
  if (!kit_lab_has_one_slider (view))
    kit_rect_cut_bottom (&box, key_height (view), 2);
  kit_chart_place (&chart, box);
  return chart;
}

static KitRect
key_box (const KitLabView *view)
{
  KitRect box = inside_of_panel (view);

  return kit_rect_cut_bottom (&box, key_height (view) - 4, 0);
}

/* Where a try goes on the chart. The jet car's tries use only AREA_M2, and the towers' only TRY. */
static KitPoint
point_of (const KitLabView *view, const KitChart *chart, const KitTowerTry *try, double area_m2)
{
  KitLabAxes axes = kit_lab_axes (view);

  if (view->lab->kind == KIT_LAB_INTAKE)
    return kit_chart_point (chart, area_m2, kit_jet_forecast (area_m2).speed_mph);
  double x = kit_tower_get (&try->design, (KitTowerChoice) axes.across);
  double y =
      is_map (view) ? kit_tower_get (&try->design, (KitTowerChoice) axes.up) : MIN (try->score, chart->y.max);
  return kit_chart_point (chart, x, y);
}

/* Where the sliders stand now. */
static KitPoint
cursor_point (const KitLabView *view, const KitChart *chart)
{
  return point_of (view, chart, &(KitTowerTry){ .design = view->lab->design }, view->lab->area_m2);
}

static void
draw_star (cairo_t *cr, KitPoint at)
{
  kit_path_marker (cr, STAR_MARKER, at, STAR_RADIUS);
  kit_set_colour (cr, white);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 1.5);
  kit_set_colour (cr, black);
  cairo_stroke (cr);
}

/* Draws the score at each height: for DESIGN, or if that is NULL for the best design of that height. */
static void
draw_scores (const KitChart *chart, cairo_t *cr, const KitTowerDesign *design, double scale_factor,
             KitHue hue)
{
  KitPoint points[CURVE_POINTS];

  for (int i = 0; i < CURVE_POINTS; i++) {
    KitTowerDesign each = design != NULL ? *design : kit_tower_min;

    kit_tower_set_share (&each, KIT_TOWER_HEIGHT, i / (CURVE_POINTS - 1.0));
    if (design == NULL)
      each = kit_tower_best_at_height (each.height_cm);
    points[i] = (KitPoint){ each.height_cm, scale_factor * kit_tower_mean_score (&each, KIT_LAB_LAPS) };
  }
  kit_chart_draw_line (chart, cr, points, CURVE_POINTS, CURVE_WIDTH, chart->palette->hues[hue]);
}

static void
draw_speeds (const KitChart *chart, cairo_t *cr)
{
  KitPoint points[CURVE_POINTS];

  for (int i = 0; i < CURVE_POINTS; i++) {
    double area_m2 = chart->x.min + (chart->x.max - chart->x.min) * i / (CURVE_POINTS - 1);

    points[i] = (KitPoint){ area_m2, kit_jet_forecast (area_m2).speed_mph };
  }
  kit_chart_draw_line (chart, cr, points, CURVE_POINTS, CURVE_WIDTH, chart->palette->hues[KIT_SKY]);
}

static void
draw_runs (const KitLabView *view, const KitChart *chart, cairo_t *cr)
{
  g_autoptr (GArray) all = all_runs (view);
  const KitClassRun *runs = (KitClassRun *) all->data;
  double scale_factor = view->scales_model ? kit_runs_scale_factor (runs, (int) all->len) : 1;
  g_autofree char *scaled_label = g_strdup_printf (_ ("The model’s best × %.2f"), scale_factor);
  g_autofree char *count = g_strdup_printf (ngettext ("%u real run", "%u real runs", all->len), all->len);
  KitRect key = key_box (view);

  draw_scores (chart, cr, NULL, scale_factor, KIT_GREEN);
  for (guint i = 0; i < all->len; i++)
    kit_draw_marker (cr, chart->palette, KIT_PURPLE,
                     kit_chart_point (chart, (double) runs[i].height_mm / 10, kit_class_run_score (&runs[i])),
                     6);
  /* The key's two entries share one line, so they can grow only half as much as other text. */
  KitChart legend = { .palette = chart->palette,
                      .text_size = chart->text_size,
                      .text_growth = chart->text_growth / 2 };
  KitPoint next = kit_chart_draw_key (&legend, cr, (KitPoint){ key.x + 10, key.y + key.height / 2 },
                                      KIT_GREEN, scale_factor != 1 ? scaled_label : _ ("The model’s best"));
  kit_chart_draw_key (&legend, cr, next, KIT_PURPLE, count);
}

/* Draws the whole curve or landscape, which is hidden until the level ends. */
static void
draw_answer (cairo_t *cr, gconstpointer data)
{
  const KitLabView *view = data;
  const KitLab *lab = view->lab;
  KitLabAxes axes = kit_lab_axes (view);
  KitChart chart = kit_lab_chart (view);

  if (lab->kind == KIT_LAB_INTAKE) {
    draw_speeds (&chart, cr);
  } else if (is_map (view)) {
    kit_landscape_draw (cr, &chart, (KitTowerChoice) axes.across, (KitTowerChoice) axes.up, &lab->best);
    kit_landscape_draw_key (cr, chart.palette, key_box (view));
    draw_star (cr, point_of (view, &chart, &lab->best, 0));
  } else if (lab->kind == KIT_LAB_HEIGHT) {
    draw_scores (&chart, cr, &lab->design, 1, KIT_SKY);
  } else {
    draw_runs (view, &chart, cr);
  }
}

static void
draw_empty_chart (cairo_t *cr, gconstpointer data)
{
  const KitLabView *view = data;
  KitChart chart = kit_lab_chart (view);

  kit_draw_panel (cr, chart.palette, kit_lab_layout (view).chart, KIT_LAB_CORNER);
  kit_chart_draw_axes (&chart, cr);
  if (view->lab->kind != KIT_LAB_INTAKE)
    return;

  /* A dashed line at the speed to reach. */
  KitPoint end = kit_chart_point (&chart, chart.x.max, KIT_LAB_GOAL_MPH);
  cairo_set_dash (cr, (double[]){ 7, 5 }, 2, 0);
  kit_draw_line (cr, kit_chart_point (&chart, chart.x.min, KIT_LAB_GOAL_MPH), end, 2,
                 chart.palette->hues[KIT_GREEN]);
  kit_text (cr, end.x, end.y - 3, _ ("Goal"), .size = 14, .colour = chart.palette->ink,
            .anchor = KIT_RIGHT | KIT_BOTTOM, .bold = TRUE, .grow = chart.palette->text_growth);
}

/* A small name over a large figure. */
static void
draw_figure (cairo_t *cr, const KitPalette *palette, KitRect cell, const char *name, const char *figure)
{
  KitRect name_box = kit_rect_cut_top (&cell, 18 + 0.8 * palette->text_growth, 0);

  kit_text_in (cr, name_box, name, .size = TEXT_SIZE, .colour = palette->dim, .grow = palette->text_growth);
  kit_text_in (cr, cell, figure, .size = 23, .colour = palette->ink, .bold = TRUE,
               .grow = palette->text_growth);
}

static char *
format_tries (const KitLabView *view)
{
  int made = kit_lab_is_playing (view) ? view->lab->tries_made - 1 : view->lab->tries_made;

  if (view->lab->tries_allowed > 0 && made <= view->lab->tries_allowed)
    return g_strdup_printf ("%d / %d", made, view->lab->tries_allowed);
  return g_strdup_printf ("%d", made);
}

/* A speed in whole miles an hour, or a score to four decimals. */
static char *
format_result (const KitLabView *view, double result, gboolean is_known)
{
  if (!is_known)
    return g_strdup ("?");
  return g_strdup_printf ("%.*f", view->lab->kind == KIT_LAB_INTAKE ? 0 : 4, result);
}

static void
draw_heading (const KitLabView *view, cairo_t *cr)
{
  const double column_gap = 6;
  const KitLab *lab = view->lab;
  KitRect box = inside_of_panel (view);
  KitRect row = kit_rect_cut_top (&box, heading_height (view), 0);
  int shown = kit_lab_tries_shown (view);
  gboolean is_jet = lab->kind == KIT_LAB_INTAKE;
  double latest = 0;
  double best = is_jet ? 0 : G_MAXDOUBLE;

  for (int i = 0; i < shown; i++) {
    latest = is_jet ? floor (kit_jet_forecast (lab->areas_m2[i]).speed_mph) : lab->tries[i].score;
    best = is_jet ? MAX (best, latest) : MIN (best, latest);
  }

  g_autofree char *tries_text = format_tries (view);
  g_autofree char *latest_text = format_result (view, latest, shown > 0);
  g_autofree char *best_text = format_result (view, best, shown > 0);
  g_autofree char *possible_text = is_jet ? NULL : format_result (view, lab->best.score, view->revealed > 0);
  const char *names[] = { _ ("Tries"), _ ("Latest"), _ ("Your best"), _ ("Best possible") };
  const char *figures[] = { tries_text, latest_text, best_text, possible_text };
  int columns = is_jet ? 3 : 4;

  for (int i = 0; i < columns; i++)
    draw_figure (cr, view->stage->palette, kit_rect_cell (row, columns, 1, i, column_gap), names[i],
                 figures[i]);
}

/* A map has no axis for the score, so each try's score is written on whichever side of its disc is clear. The
 * latest try gets first choice. DISCS starts with a box for each try, and gains one for each score. */
static void
draw_try_scores (const KitLabView *view, const KitChart *chart, cairo_t *cr, GArray *discs)
{
  static const struct {
    KitPoint way;
    KitAnchor anchor;
  } sides[] = { { .way = { 0, -1 }, .anchor = KIT_BOTTOM },
                { .way = { 0, 1 }, .anchor = KIT_TOP },
                { .way = { 1, 0 }, .anchor = KIT_LEFT },
                { .way = { -1, 0 }, .anchor = KIT_RIGHT } };
  int shown = kit_lab_tries_shown (view);
  int best = kit_tries_best (view->lab->tries, shown);

  for (int i = shown - 1; i >= 0; i--) {
    KitRect disc = g_array_index (discs, KitRect, i);
    g_autofree char *score = g_strdup_printf ("%.3f", view->lab->tries[i].score);

    for (gsize side = 0; side < G_N_ELEMENTS (sides); side++) {
      KitTextStyle style = { .size = 12 + 0.6 * chart->text_growth,
                             .colour = chart->palette->ink,
                             .anchor = sides[side].anchor,
                             .bold = i == best };
      KitPoint at = { kit_rect_centre (disc).x + sides[side].way.x * (disc.width / 2 + 2),
                      kit_rect_centre (disc).y + sides[side].way.y * (disc.height / 2 + 0.5) };

      if (kit_text_draw_if_clear (cr, at, score, &style, kit_lab_layout (view).chart, discs))
        break;
    }
  }
}

static KitColour
try_colour (const KitLabView *view, gboolean is_best)
{
  if (!is_map (view))
    return view->stage->palette->hues[KIT_ORANGE];
  /* A map has the same colours in every palette, so its discs do too. */
  return is_best ? kit_palette (TRUE, FALSE)->hues[KIT_ORANGE] : white;
}

/* Each try is a numbered disc. */
/* Part of a number would be misread. */
static gboolean
is_under_later_try (const KitLabView *view, const KitChart *chart, int index, KitRect disc)
{
  for (int i = index + 1; i < kit_lab_tries_shown (view); i++)
    if (kit_rect_contains (kit_rect_inset (disc, -disc.width / 4),
                           point_of (view, chart, &view->lab->tries[i], view->lab->areas_m2[i])))
      return TRUE;
  return FALSE;
}

static void
draw_tries (const KitLabView *view, const KitChart *chart, cairo_t *cr)
{
  const KitLab *lab = view->lab;
  int shown = kit_lab_tries_shown (view);
  int best = kit_tries_best (lab->tries, shown);
  double growth = 0.3 * chart->text_growth;
  g_autoptr (GArray) discs = g_array_new (FALSE, FALSE, sizeof (KitRect));

  for (int i = 0; i < shown; i++) {
    KitPoint at = point_of (view, chart, &lab->tries[i], lab->areas_m2[i]);
    KitColour colour = try_colour (view, i == best);
    g_autofree char *number = g_strdup_printf ("%d", lab->tries_made - lab->n_tries + i + 1);
    KitRect disc = kit_rect_around (at, TRY_RADIUS + growth);

    kit_draw_disc (cr, at, disc.width / 2, black);
    kit_draw_disc (cr, at, disc.width / 2 - 1, colour);
    if (!is_under_later_try (view, chart, i, disc))
      kit_text (cr, at.x, at.y, number, .size = 11 + 2 * growth, .colour = kit_colour_ink_on (colour),
                .bold = TRUE);
    g_array_append_val (discs, disc);
  }
  if (!is_map (view) || view->revealed > 0)
    return;

  /* The scores keep clear of the cursor too. */
  KitRect cursor = kit_rect_around (cursor_point (view, chart), TRY_RADIUS - 1 + growth);
  g_array_append_val (discs, cursor);
  draw_try_scores (view, chart, cr, discs);
}

/* A ring on a map, and otherwise a line up from a handle on the x axis. */
static void
draw_cursor (const KitLabView *view, const KitChart *chart, cairo_t *cr)
{
  const double handle_radius = 8;
  const double hole_radius = 3;
  KitPoint at = cursor_point (view, chart);
  KitColour colour = chart->palette->hues[KIT_SKY];

  if (is_map (view)) {
    kit_draw_ring (cr, at, CURSOR_RADIUS, 5, black);
    kit_draw_ring (cr, at, CURSOR_RADIUS, 2.5, white);
    return;
  }
  at.y = chart->plot.y + chart->plot.height;
  kit_draw_line (cr, at, (KitPoint){ at.x, chart->plot.y }, 2, kit_colour_fade (colour, 0.6));
  kit_draw_disc (cr, at, handle_radius, colour);
  kit_draw_disc (cr, at, hole_radius, chart->palette->panel);
}

void
kit_lab_draw_plot (KitLabView *view, cairo_t *cr)
{
  KitChart chart = kit_lab_chart (view);
  KitRect box = kit_rect_inset (kit_lab_layout (view).chart, -KIT_LAB_OUTLINE_ROOM);
  g_autoptr (GArray) runs = all_runs (view);
  const int settings[] = { (int) view->plot, view->scales_model };
  guint64 key = kit_cache_key ((guintptr) chart.palette, settings, sizeof settings);

  if (view->plot == KIT_PLOT_RUNS)
    key = kit_cache_key (key, runs->data, runs->len * sizeof (KitClassRun));
  kit_cache_paint (&view->chart, cr, box, key, draw_empty_chart, view);
  if (view->revealed > 0) {
    /* The answer is uncovered from left to right. */
    cairo_save (cr);
    cairo_rectangle (cr, box.x, box.y, ceil (box.width * kit_ease_in_out (view->revealed)), box.height);
    cairo_clip (cr);
    kit_cache_paint (&view->answer, cr, box, key, draw_answer, view);
    cairo_restore (cr);
  }
  draw_heading (view, cr);
  draw_cursor (view, &chart, cr);
  draw_tries (view, &chart, cr);
}
