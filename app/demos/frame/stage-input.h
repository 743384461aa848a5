/* How a host gives a stage the pointer and the keyboard. */
#pragma once

#include "demos/frame/stage.h"
#include "demos/frame/targets.h"

/* The host fills in the kind, the point in pixels, the key, and secondary, zoom and shift. The stage works
 * out the rest. Returns whether the input was used. */
gboolean kit_stage_input (KitStage *stage, KitInput input);

/* Lets go of every held key, as when the canvas loses the keyboard. */
void kit_stage_release_keys (KitStage *stage);

/* These are for a clicker. The first returns the target that is listed after TARGET, or the first one if
 * there is no such target, or KIT_NO_TARGET after the last. The second's result lasts until the next call. */
int kit_stage_next_target (KitStage *stage, int target);
const KitTarget *kit_stage_find_target (KitStage *stage, int target);
void kit_stage_show_focus (KitStage *stage, int target);
void kit_stage_tap (KitStage *stage, int target);
