/* Flak's questions: a prediction about each hand-made round, and a choice of shots in a gunner's fresh ones.
 */
#pragma once

#include "demos/flak/view/state.h"

/* This is as in a KitView. */
KitQuestion *kit_flak_ask (gpointer data, KitStage *stage);

/* Whether the stage's question is a choice between places for the sight, which the next function draws. */
gboolean kit_flak_has_lettered_aims (const KitFlakView *view);
void kit_flak_draw_lettered_aims (KitFlakView *view, cairo_t *cr);

/* The name is translated, and is not to be freed. */
const char *kit_burst_side_name (KitBurstSide side);
