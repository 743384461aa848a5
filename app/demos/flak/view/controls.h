/* Flak's buttons, sliders and switches, as its KitView needs them. */
#pragma once

#include "demos/flak/view/state.h"

/* Fifteen buttons and sliders, and a switch for each layer. */
#define KIT_FLAK_N_CONTROLS (25 + KIT_N_LAYERS)
extern const KitControl kit_flak_controls[KIT_FLAK_N_CONTROLS];

void kit_flak_read_control (gpointer data, KitStage *stage, int control, KitControlState *state);
void kit_flak_use_control (gpointer data, KitStage *stage, int control, double value, const char *text);
