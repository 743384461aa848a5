/* Sizes are multiples of the text size. The bar with no paper is hollow, so the two differ without colour. */
#include "export/drag-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/emblem.h"
#include "race/scoring/drag-words.h"
#include "race/scoring/standings.h"

#define MIN_ROW 1.25
#define MAX_ROW 4.5
#define KEY_HEIGHT 1.8
#define AXIS_HEIGHT 3
#define NAMES_FRACTION 0.22
#define WORDS_FRACTION 0.3
#define MAX_TICKS 8

/* These are fractions of a row's height. */
#define BAR_HEIGHT 0.36
#define BAR_GAP 0.04

typedef struct {
  cairo_t *cr;
  const KitPalette *palette;
  double size;
  KitRect plot;
  double max_s;
} Picture;

static double
width_of (const Picture *picture, gint64 time_ms)
{
  return picture->plot.width * (double) time_ms / KIT_MS_PER_SECOND / picture->max_s;
}

static void
draw_bar (const Picture *picture, KitRect bar, KitColour colour, gboolean has_paper)
{
  kit_draw_rounded (picture->cr, bar, picture->size / 8, has_paper ? colour : picture->palette->panel);
  kit_draw_outline (picture->cr, bar, picture->size / 8, picture->size / 12, colour);
}

static void
draw_key (const Picture *picture, KitRect strip)
{
  const char *labels[] = { _ ("with no paper"), _ ("with paper") };
  double size = picture->size;

  for (int has_paper = FALSE; has_paper <= TRUE; has_paper++) {
    KitRect swatch = kit_rect_cut_left (&strip, 2 * size, size / 2);

    draw_bar (picture,
              (KitRect){ swatch.x, swatch.y + swatch.height / 2 - size / 3, swatch.width, 2 * size / 3 },
              picture->palette->dim, has_paper);
    KitRect label = kit_text_in (picture->cr, strip, labels[has_paper], .size = size,
                                 .colour = picture->palette->ink, .anchor = KIT_LEFT);
    kit_rect_cut_left (&strip, label.width, 2 * size);
  }
}

static void
draw_axis (const Picture *picture, double step_s)
{
  KitRect plot = picture->plot;
  double foot = plot.y + plot.height, size = picture->size;

  for (int tick = 0; tick * step_s < picture->max_s + step_s / 2; tick++) {
    double x = plot.x + plot.width * tick * step_s / picture->max_s;
    g_autofree char *label = g_strdup_printf ("%g", tick * step_s);

    kit_draw_line (picture->cr, (KitPoint){ x, plot.y }, (KitPoint){ x, foot + size / 4 }, size / 14,
                   tick == 0 ? picture->palette->dim : picture->palette->grid);
    kit_text (picture->cr, x, foot + size / 4, label, .size = size, .colour = picture->palette->dim,
              .anchor = KIT_TOP);
  }
  kit_draw_line (picture->cr, (KitPoint){ plot.x, foot }, (KitPoint){ plot.x + plot.width, foot }, size / 10,
                 picture->palette->dim);
  kit_text (picture->cr, plot.x + plot.width / 2, foot + size * AXIS_HEIGHT, _ ("Time in seconds"),
            .size = size, .colour = picture->palette->ink, .anchor = KIT_BOTTOM);
}

static void
draw_team (const Picture *picture, KitRect row, const KitTeam *team)
{
  const KitRun *run = team->best;
  KitColour colour = kit_team_colour (picture->palette, team);
  KitTextStyle style = {
    .size = picture->size, .colour = picture->palette->ink, .anchor = KIT_LEFT, .keeps_size = TRUE
  };
  g_autofree char *words = kit_drag_format_slow_down (kit_run_score (run));
  double middle = row.y + row.height / 2, bar_height = row.height * BAR_HEIGHT, gap = row.height * BAR_GAP;
  double x = picture->plot.x, words_x = x + picture->plot.width + picture->size / 2;

  kit_draw_team_name (picture->cr, picture->palette, team, team->name,
                      (KitRect){ row.x, row.y, x - row.x - picture->size / 2, row.height }, style);
  draw_bar (picture, (KitRect){ x, middle - gap - bar_height, width_of (picture, run->clean_ms), bar_height },
            colour, FALSE);
  draw_bar (picture, (KitRect){ x, middle + gap, width_of (picture, run->time_ms), bar_height }, colour,
            TRUE);
  style.bold = team->rank == 1;
  style.keeps_size = FALSE;
  style.width = row.x + row.width - words_x;
  kit_text_draw (picture->cr, (KitPoint){ words_x, middle }, words, &style);
}

double
kit_drag_chart_max_height (const KitRace *race, double text_size)
{
  return text_size * (KEY_HEIGHT + kit_race_count_ranked (race) * MAX_ROW + AXIS_HEIGHT);
}

void
kit_drag_chart_draw (cairo_t *cr, const KitRace *race, const KitPalette *palette, KitRect bounds,
                     double text_size)
{
  Picture picture = { .cr = cr, .palette = palette, .size = text_size };
  KitRect key = kit_rect_cut_top (&bounds, text_size * KEY_HEIGHT, 0);
  gint64 longest_ms = 0;
  int n_teams = kit_race_count_ranked (race), n_rows = 0;

  kit_rect_cut_bottom (&bounds, text_size * AXIS_HEIGHT, 0);
  for (; n_rows < n_teams && (n_rows + 1) * text_size * MIN_ROW <= bounds.height; n_rows++) {
    const KitRun *best = ((const KitTeam *) race->standings->pdata[n_rows])->best;

    longest_ms = MAX (longest_ms, MAX (best->time_ms, best->clean_ms));
  }
  if (n_rows == 0)
    return;

  double step_s = MAX (1, kit_nice_step ((double) longest_ms / KIT_MS_PER_SECOND, MAX_TICKS));
  picture.max_s = step_s * ceil ((double) longest_ms / KIT_MS_PER_SECOND / step_s);
  bounds.height = MIN (bounds.height, n_rows * text_size * MAX_ROW);
  picture.plot = bounds;
  kit_rect_cut_left (&picture.plot, bounds.width * NAMES_FRACTION, 0);
  kit_rect_cut_right (&picture.plot, bounds.width * WORDS_FRACTION, 0);
  kit_rect_cut_left (&key, bounds.width * NAMES_FRACTION, 0);
  if (n_rows < n_teams) {
    g_autofree char *more = g_strdup_printf (_ ("and %d more"), n_teams - n_rows);

    kit_text (cr, bounds.x, bounds.y + bounds.height + text_size, more, .size = text_size,
              .colour = palette->dim, .anchor = KIT_LEFT | KIT_TOP);
  }

  draw_key (&picture, key);
  draw_axis (&picture, step_s);
  for (int i = 0; i < n_rows; i++)
    draw_team (&picture, kit_rect_cell (bounds, 1, n_rows, i, 0), race->standings->pdata[i]);
}
