/* The picture of a drag race: for each team, the car's time with no paper and its time with it, on one axis.
 */
#pragma once

#include "draw/draw.h"
#include "race/scoring/race.h"

/* RACE must have a leader. If not every team fits, the best are drawn. */
void kit_drag_chart_draw (cairo_t *cr, const KitRace *race, const KitPalette *palette, KitRect bounds,
                          double text_size);

/* Any more height than this is left empty. */
double kit_drag_chart_max_height (const KitRace *race, double text_size);
