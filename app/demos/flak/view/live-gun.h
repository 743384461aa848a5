/* The gun of a wave or a duel, whose sight follows the pointer or the arrow keys while the clock runs. */
#pragma once

#include "demos/flak/view/state.h"

/* Returns whether it used the input. */
gboolean kit_flak_use_live_gun (KitFlakView *view, const KitInput *input);

/* Moves the sight for the keys that are held, and returns whether any is. */
gboolean kit_flak_move_live_sight (KitFlakView *view);

void kit_flak_draw_live_sight (KitFlakView *view, cairo_t *cr);
