/* What the Tower Lab says of a round before it is played: its kit, and its question. The caller frees each.
 */
#pragma once

#include "demos/towerlab/view/state.h"

/* Returns NULL for the usual kit, car and course. */
char *kit_lab_describe_kit (const KitLab *lab);
char *kit_lab_ask_about_race (const KitLabRace *race);

/* This is as in a KitView. */
KitQuestion *kit_lab_ask (gpointer data, KitStage *stage);
