/* The enemy guns and spotters in a pilot's level. */
#pragma once

#include "demos/flak/model/game.h"

/* Lets every enemy look for the pilot, and every gun that is ready fire. Call it once a tick. */
void kit_flak_run_enemies (KitFlak *game);

/* Returns 0 if no gun could fire on PLACE. Otherwise it returns up to 1, which means that not even full
 * thrust would get a ship clear of the blast. */
double kit_flak_danger (const KitFlak *game, KitVec place);

/* Returns the index of the nearest enemy that the pilot could fire on, or −1. */
int kit_flak_nearest_enemy (const KitFlak *game);

/* Sets SHELL to the pilot's shot at that enemy, or returns FALSE if it cannot be reached. */
gboolean kit_flak_aim_at_enemy (const KitFlak *game, int index, KitShell *shell);
