/* Plays a fresh round as a pupil who has its idea would. A round is drawn again unless this wins it, so any
 * change to how it plays changes the rounds that saved logs replay against. */
#pragma once

#include "demos/flak/model/game.h"

/* Plays GAME to its end. Each move, and then the last tick, is added to ENTRIES, an array of KitMoveEntry,
 * unless that is NULL. */
void kit_flak_play_out (KitFlak *game, GArray *entries);

/* Makes a gunner's MOVES, and then runs the clock until it stops. */
void kit_flak_try_moves (KitFlak *game, const KitMove *moves, int count);
