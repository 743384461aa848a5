/* The picture of the trade-off. Height goes across and time goes up, so the gradient of the line from the
 * origin to a run is its score. A drag race has a chart of its own, which this draws instead. */
#pragma once

#include "draw/draw.h"
#include "race/scoring/debrief.h"

/* An imagined run. */
typedef struct {
  gint64 time_ms, height_mm;
} KitWhatIf;

typedef struct {
  const KitRace *race;
  const KitPalette *palette;
  KitRect bounds;
  double text_size;
  KitDebriefStep step;
  const KitTeam *team;      /* The one to pick out, which has a scored run; or NULL. */
  const KitWhatIf *what_if; /* Or NULL. It is drawn only at its own step, or with everything at once. */
} KitDebriefChart;

/* Lays out the axes; kit_chart_value then gives centimetres and seconds. */
KitChart kit_debrief_chart_place (const KitDebriefChart *debrief);

void kit_debrief_chart_draw (const KitDebriefChart *debrief, cairo_t *cr);

/* "What if? 40.0 s ÷ 50.0 cm = 0.80: rank 2". The caller frees it. */
char *kit_what_if_format (const KitWhatIf *what_if, const KitRace *race);
