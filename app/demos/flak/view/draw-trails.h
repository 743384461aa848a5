/* What stays on the picture: earlier shots, and the path of a flight in the sandbox. */
#pragma once

#include "demos/flak/view/state.h"

void kit_flak_draw_trails (KitFlakView *view, cairo_t *cr);

/* Writes each earlier shot's miss beside its burst, where no other label is. */
void kit_flak_label_trails (KitFlakView *view, cairo_t *cr);
