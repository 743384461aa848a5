/* Counted crossings stand above the line. Ignored ones hang below it as rings, and struck ones as crosses. */
#include "ui/results/run-timeline.h"

#include <glib/gi18n.h>

#include "race/units.h"

/* Feet break the beam long before and after a run. Crossings further out than this are only listed. */
#define MAX_BEFORE_START_US 9000000
#define MIN_AFTER_FINISH_US 3000000

/* How far down the box the line is. */
#define LINE_FRACTION 0.45

/* In pixels. */
#define MARGIN 20
#define CORNER_RADIUS 12
#define TEXT_SIZE 13
#define LINE_WIDTH 2
#define LAP_LINE_WIDTH 4
#define LAP_LABEL_ABOVE 16
#define LAP_LABEL_PADDING 14
#define DROP_HEIGHT 10.0
#define DROP_MIN_WIDTH 4
#define DROP_CORNER_RADIUS 3
#define DROP_LABEL_BELOW 42
#define COUNTED_STEM 26
#define COUNTED_RADIUS 6
#define IGNORED_STEM 14
#define IGNORED_RADIUS 5
#define IGNORED_LINE_WIDTH 1.5
#define STRUCK_BELOW 20
#define STRUCK_SIZE 7

typedef struct {
  cairo_t *cr;
  const KitPalette *palette;
  const KitRun *run;
  KitSpan span; /* The time that the line covers. */
  double left, y;
  double px_per_us;
} Timeline;

static char *
describe_verdict (const KitRun *run, const KitCrossing *crossing)
{
  static const char *const verdicts[] = {
    [KIT_CROSSING_COUNTED] = N_ ("The start"),
    [KIT_CROSSING_TOO_SOON] = N_ ("Ignored: too soon after the last"),
    [KIT_CROSSING_STRUCK] = N_ ("Removed"),
    [KIT_CROSSING_BEFORE_START] = N_ ("Ignored: before the start"),
    [KIT_CROSSING_AFTER_FINISH] = N_ ("Ignored: after the finish"),
    [KIT_CROSSING_OVERRULED] = N_ ("Ignored: another sensor is trusted more"),
  };
  gboolean ends_a_lap = crossing->verdict == KIT_CROSSING_COUNTED && crossing->lap > 0;

  if (!ends_a_lap)
    return g_strdup (_ (verdicts[crossing->verdict]));

  return g_strdup_printf (_ ("Ends lap %1$d, of %2$s s"), crossing->lap,
                          kit_run_format_lap (run, crossing->lap - 1).text);
}

char *
kit_crossing_describe (const KitRun *run, const KitCrossing *crossing)
{
  g_autofree char *verdict = describe_verdict (run, crossing);

  if (crossing->by_hand)
    return g_strdup_printf ("%s (%s)", verdict, _ ("hand-timed"));
  return g_steal_pointer (&verdict);
}

/* The run itself, widened to take in the crossings that are near it. */
static KitSpan
choose_span (const KitRun *run)
{
  gint64 length_us = MAX (run->time_ms, KIT_MS_PER_SECOND) * KIT_US_PER_MS;
  KitSpan span = { .from_us = run->start_us, .to_us = run->start_us + length_us };
  gint64 earliest_us = span.from_us - MAX_BEFORE_START_US;
  gint64 latest_us = span.to_us + MAX (MIN_AFTER_FINISH_US, length_us);

  for (guint i = 0; i < run->crossings->len; i++) {
    gint64 at_us = g_array_index (run->crossings, KitCrossing, i).host_us;

    if (at_us > earliest_us && at_us < latest_us) {
      span.from_us = MIN (span.from_us, at_us);
      span.to_us = MAX (span.to_us, at_us);
    }
  }
  return span;
}

static double
x_of (const Timeline *timeline, gint64 at_us)
{
  return timeline->left + (double) (at_us - timeline->span.from_us) * timeline->px_per_us;
}

static void
draw_laps (const Timeline *timeline)
{
  const KitRun *run = timeline->run;
  double x = x_of (timeline, run->start_us);

  for (guint i = 0; i < run->laps_ms->len; i++) {
    gint64 lap_ms = g_array_index (run->laps_ms, gint64, i);
    double width = (double) lap_ms * KIT_US_PER_MS * timeline->px_per_us;
    gboolean is_odd = (int) i + 1 == run->odd_lap;
    g_autofree char *label = g_strdup_printf ("%s s%s", kit_run_format_lap (run, i).text, is_odd ? " ?" : "");

    kit_draw_line (timeline->cr, (KitPoint){ x, timeline->y }, (KitPoint){ x + width, timeline->y },
                   LAP_LINE_WIDTH, timeline->palette->hues[KIT_BLUE]);
    kit_text (timeline->cr, x + width / 2, timeline->y - LAP_LABEL_ABOVE, label, .size = TEXT_SIZE,
              .bold = TRUE, .colour = timeline->palette->ink, .width = MAX (1, width - LAP_LABEL_PADDING));
    x += width;
  }
}

static void
draw_drop (const Timeline *timeline, KitSpan drop)
{
  KitSpan shown = timeline->span;
  double left = x_of (timeline, CLAMP (drop.from_us, shown.from_us, shown.to_us));
  double right = x_of (timeline, CLAMP (drop.to_us, shown.from_us, shown.to_us));
  KitRect bar = {
    .x = left,
    .y = timeline->y - DROP_HEIGHT / 2,
    .width = MAX (DROP_MIN_WIDTH, right - left),
    .height = DROP_HEIGHT,
  };

  kit_draw_rounded (timeline->cr, bar, DROP_CORNER_RADIUS, timeline->palette->hues[KIT_ORANGE]);
  kit_text (timeline->cr, bar.x + bar.width / 2, timeline->y + DROP_LABEL_BELOW, _ ("ball off"),
            .size = TEXT_SIZE, .colour = timeline->palette->dim);
}

static void
draw_crossing (const Timeline *timeline, const KitCrossing *crossing)
{
  cairo_t *cr = timeline->cr;
  const KitPalette *palette = timeline->palette;
  KitPoint at = { x_of (timeline, crossing->host_us), timeline->y };

  if (crossing->host_us < timeline->span.from_us || crossing->host_us > timeline->span.to_us)
    return;
  if (crossing->verdict == KIT_CROSSING_COUNTED) {
    KitPoint head = { at.x, at.y - COUNTED_STEM };

    kit_draw_line (cr, at, head, LINE_WIDTH, palette->hues[KIT_BLUE]);
    kit_draw_disc (cr, head, COUNTED_RADIUS, palette->hues[KIT_BLUE]);
    return;
  }

  kit_draw_line (cr, at, (KitPoint){ at.x, at.y + IGNORED_STEM }, 1, palette->dim);
  if (crossing->verdict == KIT_CROSSING_STRUCK)
    kit_draw_verdict (cr, palette, FALSE, (KitPoint){ at.x, at.y + STRUCK_BELOW }, STRUCK_SIZE);
  else
    kit_draw_ring (cr, (KitPoint){ at.x, at.y + IGNORED_STEM + IGNORED_RADIUS }, IGNORED_RADIUS,
                   IGNORED_LINE_WIDTH, palette->dim);
}

void
kit_run_timeline_draw (cairo_t *cr, const KitRun *run, const KitPalette *palette, KitRect bounds)
{
  KitRect inner = kit_rect_inset (bounds, MARGIN);
  KitSpan span = choose_span (run);
  Timeline timeline = {
    .cr = cr,
    .palette = palette,
    .run = run,
    .span = span,
    .left = inner.x,
    .y = bounds.y + bounds.height * LINE_FRACTION,
    .px_per_us = inner.width / (double) (span.to_us - span.from_us),
  };

  kit_draw_panel (cr, palette, kit_rect_inset (bounds, 1), CORNER_RADIUS);
  kit_draw_line (cr, (KitPoint){ inner.x, timeline.y }, (KitPoint){ inner.x + inner.width, timeline.y },
                 LINE_WIDTH, palette->grid);
  draw_laps (&timeline);
  for (guint i = 0; i < run->drop_spans->len; i++)
    draw_drop (&timeline, g_array_index (run->drop_spans, KitSpan, i));
  for (guint i = 0; i < run->crossings->len; i++)
    draw_crossing (&timeline, &g_array_index (run->crossings, KitCrossing, i));
}
