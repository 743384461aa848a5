/* Flak in words. These are the KitView functions of the same names, and the caller frees their texts. */
#pragma once

#include "demos/flak/view/state.h"

char *kit_flak_describe (gpointer data, KitStage *stage);
char *kit_flak_caption (gpointer data, KitStage *stage);
char *kit_flak_hint (gpointer data, KitStage *stage);

/* How far the last shot missed by, in the level's own units. */
char *kit_flak_describe_miss (const KitFlak *game);

/* Writes a vector in whole numbers, as "(120, −40)". The caller frees it. */
char *kit_flak_format_pair (KitVec pair);
