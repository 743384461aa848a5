/* Makes a player's widgets show its game. */
#pragma once

#include "ui/demos/player-state.h"

void kit_player_update (KitDemoPlayer *self);
void kit_player_note_outcome (KitDemoPlayer *self, KitOutcome outcome, double score);
