/* Teams are named in a key beside the plot and not among the points, so that however close the runs are, no
 * name covers another or has to shrink. Sizes are multiples of the text size, so that it looks alike on paper
 * and on a projector. */
#include "export/debrief-chart.h"

#include <glib/gi18n.h>

#include "export/drag-chart.h"
#include "export/emblem.h"
#include "race/scoring/standings.h"

#define MAX_RUNS_DRAWN 2000
#define HEADROOM 1.08
#define MIN_AXIS_END 10

#define TEAM_KEY_WIDTH 11
#define TEAM_KEY_MAX_FRACTION 0.3
#define TEAM_KEY_MIN_ROW 1.35
#define TEAM_KEY_MAX_ROW 1.8
#define SYMBOL_KEY_HEIGHT 2
#define WHAT_IF_HEIGHT 1.7
#define MARKER_RADIUS 0.5
#define LESSER_MARKER_RADIUS 0.36
#define FADED 0.3

typedef struct {
  cairo_t *cr;
  const KitDebriefChart *debrief;
  const KitRace *race;
  KitChart chart;
  double size;
} Picture;

/* The parts of the bounds. One that is not wanted has no height. */
typedef struct {
  KitRect plot, team_key, symbol_key, what_if;
} Parts;

static gboolean
is_whole (const KitDebriefChart *debrief)
{
  return debrief->step == KIT_DEBRIEF_ALL_AT_ONCE;
}

static gboolean
shows_what_if (const KitDebriefChart *debrief)
{
  return debrief->what_if != NULL && debrief->step >= KIT_DEBRIEF_WHAT_IF;
}

static Parts
divide_bounds (const KitDebriefChart *debrief)
{
  double size = debrief->text_size;
  Parts parts = { .plot = debrief->bounds };

  if (is_whole (debrief) && debrief->what_if != NULL)
    parts.what_if = kit_rect_cut_top (&parts.plot, size * WHAT_IF_HEIGHT, 0);
  if (is_whole (debrief))
    parts.symbol_key = kit_rect_cut_bottom (&parts.plot, size * SYMBOL_KEY_HEIGHT, 0);
  parts.team_key = kit_rect_cut_right (
      &parts.plot, MIN (size * TEAM_KEY_WIDTH, parts.plot.width * TEAM_KEY_MAX_FRACTION), size / 2);
  return parts;
}

KitChart
kit_debrief_chart_place (const KitDebriefChart *debrief)
{
  const KitRace *race = debrief->race;
  KitChart chart = {
    .palette = debrief->palette,
    .text_size = debrief->text_size,
    .x.title = _ ("Height (cm)"),
    .y.title = race->settings.drop_penalty_ms > 0 ? _ ("Time with penalties (s)") : _ ("Time (s)"),
  };
  double longest_s = MIN_AXIS_END, tallest_cm = MIN_AXIS_END;

  for (guint i = 0; i < race->runs->len; i++) {
    const KitRun *run = race->runs->pdata[i];

    if (kit_run_is_scored (run)) {
      longest_s = MAX (longest_s, (double) kit_run_scored_ms (run) / KIT_MS_PER_SECOND);
      tallest_cm = MAX (tallest_cm, (double) run->height_mm / KIT_MM_PER_CM);
    }
  }

  /* Both axes start at 0, or a gradient would not be a score. */
  kit_axis_fit (&chart.x, 0, tallest_cm * HEADROOM);
  kit_axis_fit (&chart.y, 0, longest_s * HEADROOM);
  kit_chart_place (&chart, divide_bounds (debrief).plot);
  return chart;
}

static KitPoint
place_of (const Picture *picture, const KitRun *run)
{
  return kit_chart_point (&picture->chart, (double) run->height_mm / KIT_MM_PER_CM,
                          (double) kit_run_scored_ms (run) / KIT_MS_PER_SECOND);
}

/* The line from the origin through RUN, on which every point has the same score. */
static void
draw_score_line (const Picture *picture, const KitRun *run, KitColour colour)
{
  const KitChart *chart = &picture->chart;
  double score = kit_run_score (run);
  double end_cm = MIN (chart->x.max, chart->y.max / score);

  kit_draw_line (picture->cr, kit_chart_point (chart, 0, 0), kit_chart_point (chart, end_cm, end_cm * score),
                 picture->size / 7, colour);
}

/* The two sides of the triangle under RUN's line: across by its height, and up by its time. */
static void
draw_gradient_triangle (const Picture *picture, const KitRun *run, KitColour colour)
{
  const double dashes[] = { picture->size / 3, picture->size / 3 };
  KitPoint origin = kit_chart_point (&picture->chart, 0, 0), top = place_of (picture, run);
  KitPoint corner = { top.x, origin.y };

  cairo_move_to (picture->cr, origin.x, origin.y);
  cairo_line_to (picture->cr, corner.x, corner.y);
  cairo_line_to (picture->cr, top.x, top.y);
  kit_set_colour (picture->cr, kit_colour_fade (colour, FADED / 2));
  cairo_fill (picture->cr);
  cairo_set_dash (picture->cr, dashes, G_N_ELEMENTS (dashes), 0);
  kit_draw_line (picture->cr, origin, corner, picture->size / 7, colour);
  kit_draw_line (picture->cr, corner, top, picture->size / 7, colour);
  cairo_set_dash (picture->cr, NULL, 0, 0);
}

static void
draw_lines (const Picture *picture)
{
  const KitDebriefChart *debrief = picture->debrief;
  const KitTeam *team = debrief->team;

  if (team != NULL && debrief->step == KIT_DEBRIEF_ONE_LINE)
    draw_gradient_triangle (picture, team->best, kit_team_colour (debrief->palette, team));
  if (team != NULL && (debrief->step == KIT_DEBRIEF_ONE_LINE || debrief->step == KIT_DEBRIEF_WINNERS_LINE))
    draw_score_line (picture, team->best, kit_team_colour (debrief->palette, team));
  if (debrief->step >= KIT_DEBRIEF_WINNERS_LINE)
    draw_score_line (picture, kit_race_leader (picture->race)->best, debrief->palette->ink);
}

static void
draw_progress (const Picture *picture, const KitTeam *team)
{
  const KitTeam *picked = picture->debrief->team;
  double radius = picture->size * MARKER_RADIUS;
  KitColour colour = kit_team_colour (picture->chart.palette, team);
  const KitRun *before = NULL;

  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    if (!kit_run_is_scored (run))
      continue;

    KitPoint to = place_of (picture, run);
    KitPoint from = before != NULL ? place_of (picture, before) : to;
    double length = kit_point_distance (from, to);
    if (length > 3 * radius)
      kit_draw_arrow (picture->cr, kit_point_mix (from, to, radius / length),
                      kit_point_mix (to, from, 1.3 * radius / length),
                      team == picked ? radius / 2.5 : radius / 5,
                      kit_colour_fade (colour, picked == NULL || team == picked ? 1 : FADED));
    before = run;
  }
}

static void
draw_points (const Picture *picture, const KitTeam *team)
{
  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];
    double radius = picture->size * (run == team->best ? MARKER_RADIUS : LESSER_MARKER_RADIUS);

    if (!kit_run_is_scored (run))
      continue;
    if (team == picture->debrief->team)
      kit_draw_disc (picture->cr, place_of (picture, run), radius * 2,
                     kit_colour_fade (kit_team_colour (picture->chart.palette, team), FADED));
    kit_draw_emblem (picture->cr, picture->chart.palette, team, place_of (picture, run), radius);
  }
}

static void
draw_runs (const Picture *picture)
{
  const GPtrArray *standings = picture->race->standings;
  gboolean shows_progress = picture->debrief->step == KIT_DEBRIEF_PROGRESS || is_whole (picture->debrief);
  guint n_teams = 0;

  for (guint n_runs = 0; n_teams < standings->len && n_runs < MAX_RUNS_DRAWN; n_teams++)
    n_runs += ((KitTeam *) standings->pdata[n_teams])->runs->len;
  for (guint i = n_teams; shows_progress && i-- > 0;)
    draw_progress (picture, standings->pdata[i]);
  for (guint i = n_teams; i-- > 0;)
    draw_points (picture, standings->pdata[i]);
}

static void
draw_ring (const Picture *picture, KitPoint at)
{
  kit_draw_ring (picture->cr, at, picture->size * 0.8, picture->size / 10, picture->chart.palette->ink);
}

static void
draw_frontier (const Picture *picture)
{
  g_autoptr (GPtrArray) frontier = kit_debrief_frontier (picture->race);

  for (guint i = 0; i < frontier->len; i++)
    draw_ring (picture, place_of (picture, frontier->pdata[i]));
}

static void
draw_team_key (const Picture *picture, KitRect box)
{
  const KitPalette *palette = picture->chart.palette;
  const GPtrArray *standings = picture->race->standings;
  KitTextStyle style = {
    .size = picture->size, .colour = palette->ink, .anchor = KIT_LEFT, .keeps_size = TRUE
  };
  int n_teams = kit_race_count_ranked (picture->race);

  int n_rows = MIN (n_teams, (int) (box.height / (picture->size * TEAM_KEY_MIN_ROW)));
  int n_named = n_rows < n_teams ? n_rows - 1 : n_rows;
  double row_height = MIN (box.height / MAX (1, n_rows), picture->size * TEAM_KEY_MAX_ROW);
  for (int i = 0; i < n_named; i++) {
    const KitTeam *team = standings->pdata[i];
    KitRect row = kit_rect_cut_top (&box, row_height, 0);

    style.bold = team == picture->debrief->team;
    if (style.bold)
      kit_draw_outline (picture->cr, row, picture->size / 4, picture->size / 10,
                        kit_team_colour (palette, team));
    kit_draw_team_name (picture->cr, palette, team, team->name, kit_rect_inset (row, picture->size / 5),
                        style);
  }
  if (n_named >= 0 && n_named < n_teams) {
    g_autofree char *more = g_strdup_printf (_ ("and %d more"), n_teams - n_named);

    kit_text_in (picture->cr, kit_rect_cut_top (&box, row_height, 0), more, .size = picture->size,
                 .colour = palette->dim, .anchor = KIT_LEFT);
  }
}

/* Labels one of the key's three parts, and returns the middle of the space for its symbol. */
static KitPoint
draw_symbol_label (const Picture *picture, KitRect strip, int part, const char *label)
{
  KitRect cell = kit_rect_cell (strip, 3, 1, part, picture->size);
  KitRect symbol = kit_rect_cut_left (&cell, picture->size * 2, picture->size / 3);

  kit_text_in (picture->cr, cell, label, .size = picture->size * 0.9, .colour = picture->chart.palette->dim,
               .anchor = KIT_LEFT);
  return kit_rect_centre (symbol);
}

static void
draw_symbol_key (const Picture *picture, KitRect strip)
{
  const KitPalette *palette = picture->chart.palette;
  double size = picture->size;
  KitPoint line = draw_symbol_label (picture, strip, 0, _ ("The winning score"));
  KitPoint ring = draw_symbol_label (picture, strip, 1, _ ("Unbeaten on both counts"));
  KitPoint arrow = draw_symbol_label (picture, strip, 2, _ ("Round to round"));

  kit_draw_line (picture->cr, (KitPoint){ line.x - size, line.y }, (KitPoint){ line.x + size, line.y },
                 size / 7, palette->ink);
  draw_ring (picture, ring);
  kit_draw_arrow (picture->cr, (KitPoint){ arrow.x - size, arrow.y }, (KitPoint){ arrow.x + size, arrow.y },
                  size / 8, palette->dim);
}

static KitRun
imagine_run (const KitWhatIf *what_if)
{
  return (KitRun){ .state = KIT_RUN_FINISHED,
                   .hand_timed = TRUE,
                   .time_ms = what_if->time_ms,
                   .height_mm = what_if->height_mm };
}

char *
kit_what_if_format (const KitWhatIf *what_if, const KitRace *race)
{
  KitRun run = imagine_run (what_if);
  g_autofree char *sum = kit_run_format_sum (&run, kit_race_score_decimals (race));

  return g_strdup_printf (_ ("What if? %1$s: rank %2$d"), sum,
                          kit_debrief_rank_of (race, what_if->time_ms, what_if->height_mm));
}

static void
draw_what_if (const Picture *picture, KitRect words_box)
{
  const KitPalette *palette = picture->chart.palette;
  KitRun run = imagine_run (picture->debrief->what_if);
  KitColour colour = palette->hues[KIT_VERMILION];
  KitPoint at = place_of (picture, &run);
  g_autofree char *words = kit_what_if_format (picture->debrief->what_if, picture->race);

  draw_score_line (picture, &run, colour);
  kit_draw_disc (picture->cr, at, picture->size * 0.9, colour);
  kit_text (picture->cr, at.x, at.y, "?", .size = picture->size * 1.1, .bold = TRUE,
            .colour = kit_colour_ink_on (colour));
  if (words_box.height > 0)
    kit_text_in (picture->cr, words_box, words, .size = picture->size, .bold = TRUE, .colour = palette->ink);
}

static void
draw_trade_off (const KitDebriefChart *debrief, cairo_t *cr)
{
  Parts parts = divide_bounds (debrief);
  Picture picture = { .cr = cr,
                      .debrief = debrief,
                      .race = debrief->race,
                      .chart = kit_debrief_chart_place (debrief),
                      .size = debrief->text_size };

  kit_chart_draw_axes (&picture.chart, cr);
  draw_lines (&picture);
  draw_runs (&picture);
  if (debrief->step >= KIT_DEBRIEF_UNBEATEN)
    draw_frontier (&picture);
  draw_team_key (&picture, parts.team_key);
  if (is_whole (debrief))
    draw_symbol_key (&picture, parts.symbol_key);
  if (shows_what_if (debrief))
    draw_what_if (&picture, parts.what_if);
}

void
kit_debrief_chart_draw (const KitDebriefChart *debrief, cairo_t *cr)
{
  if (kit_race_leader (debrief->race) == NULL)
    kit_text_in (cr, debrief->bounds, _ ("The chart appears when a run has been scored."),
                 .size = debrief->text_size * 1.2, .colour = debrief->palette->dim, .wrap = TRUE);
  else if (kit_race_is_drag (debrief->race))
    kit_drag_chart_draw (cr, debrief->race, debrief->palette, debrief->bounds, debrief->text_size);
  else
    draw_trade_off (debrief, cr);
}
