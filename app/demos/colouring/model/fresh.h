/* Makes the graphs and stories of a level's later rounds. */
#pragma once

#include "demos/colouring/model/game.h"
#include "demos/frame/random.h"

/* Replaces the first round's graph, which the game must have been dealt. */
void kit_puzzle_deal_fresh (KitGraphGame *game, guint32 seed, int round);

/* The kind of puzzle that a round of an endless level has. */
const KitPuzzle *kit_puzzle_choose_kind (const KitPuzzle *endless, guint32 seed, int round);
