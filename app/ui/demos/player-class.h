/* A player's class mode. */
#pragma once

#include "ui/demos/player-state.h"

void kit_player_set_in_class (KitDemoPlayer *self, gboolean in_class);

/* This must be called before the game is replaced. */
void kit_player_end_turn (KitDemoPlayer *self);
void kit_player_update_class (KitDemoPlayer *self);
gboolean kit_player_use_class_key (KitDemoPlayer *self, guint key, guint code, GdkModifierType modifiers);
void kit_player_toggle_pen (KitDemoPlayer *self);
