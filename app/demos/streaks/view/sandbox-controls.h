/* The controls and the file of the two streaks sandboxes, as its KitView needs them. No other level has any.
 */
#pragma once

#include "demos/streaks/view/state.h"

#define KIT_N_SANDBOX_CONTROLS 11
extern const KitControl kit_sandbox_controls[KIT_N_SANDBOX_CONTROLS];

void kit_sandbox_read_control (gpointer data, KitStage *stage, int control, KitControlState *state);
void kit_sandbox_use_control (gpointer data, KitStage *stage, int control, double value, const char *text);

/* The file is a list of tosses. Loading fails as kit_track_parse does, and the caller frees what is saved. */
gboolean kit_sandbox_load (gpointer data, KitStage *stage, const char *contents, gsize length,
                           GError **error);
char *kit_sandbox_save (gpointer data, KitStage *stage);
