/* How a host makes time pass on a stage, and plays recorded moves on it. */
#pragma once

#include "demos/frame/stage.h"

/* Runs the clock and the view's animations for one frame. Returns whether the stage needs another frame. */
gboolean kit_stage_advance (KitStage *stage, double elapsed_s);

/* Pauses, and goes on by a moment, or by one move of a recording. */
void kit_stage_step (KitStage *stage);

/* Plays ENTRIES, an array of KitMoveEntry, as time passes. The stage takes a reference to it. */
void kit_stage_set_script (KitStage *stage, GArray *entries);
gboolean kit_stage_script_has_ended (const KitStage *stage);

/* Like kit_stage_new, but the stage plays the level's solution. Returns NULL if the level has none. SEED is
 * used only by generated levels. */
KitStage *kit_stage_new_solving (const KitDemo *demo, const KitLevel *level, guint32 seed,
                                 const KitStageHost *host, gpointer host_data);

/* The same, but it plays par's moves in GAME's own round. */
KitStage *kit_stage_new_at_par (const KitStage *game, const KitStageHost *host, gpointer host_data);

/* Like kit_stage_make_moves, but silently, and the view comes to rest at once. */
void kit_stage_skip_through (KitStage *stage, const char *moves);

/* Gets the stage ready for a still picture: jumps silently FRACTION of the way through the script, if there
 * is one, and lets the view come to rest. */
void kit_stage_pose (KitStage *stage, double fraction);
