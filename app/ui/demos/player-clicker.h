/* A clicker's two buttons, in class mode. */
#pragma once

#include "ui/demos/player-state.h"

/* Returns whether the press had a use. */
gboolean kit_player_use_clicker (KitDemoPlayer *self, gboolean forward);
void kit_player_update_clicker (KitDemoPlayer *self);
