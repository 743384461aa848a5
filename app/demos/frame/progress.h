/* Which levels have been won, and with what best score and stars, kept in a key file. */
#pragma once

#include "demos/frame/demo.h"

typedef struct KitProgress KitProgress;

/* Never fails: a missing or damaged file counts as a fresh start. */
KitProgress *kit_progress_open (const char *path);
void kit_progress_free (KitProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitProgress, kit_progress_free)

/* Sets BEST, which may be NULL, to the best score. */
gboolean kit_progress_is_won (KitProgress *progress, const KitDemo *demo, const KitLevel *level,
                              double *best);

/* The most stars that the level has been given. A win from before there were stars has one. */
int kit_progress_stars (KitProgress *progress, const KitDemo *demo, const KitLevel *level);

/* Returns how many of the demo's levels have been won, and sets TOTAL to how many can be. */
int kit_progress_count (KitProgress *progress, const KitDemo *demo, int *total);

/* Returns the first level not yet won. When all have been, that is the sandbox. */
const KitLevel *kit_progress_next (KitProgress *progress, const KitDemo *demo);

/* This and the next two save at once. If that fails they return FALSE with a G_FILE_ERROR, but the change
 * still holds until the program ends. */
gboolean kit_progress_record_win (KitProgress *progress, const KitDemo *demo, const KitLevel *level,
                                  double score, int stars, GError **error);

/* The first forgets the demo's wins. The second brings back the wins that it last forgot. */
gboolean kit_progress_reset (KitProgress *progress, const KitDemo *demo, GError **error);
gboolean kit_progress_undo_reset (KitProgress *progress, const KitDemo *demo, GError **error);
