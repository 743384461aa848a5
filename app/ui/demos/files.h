/* A player's files. Each of these asks for a path, and then says what came of it. */
#pragma once

#include "ui/demos/player.h"

void kit_player_save_picture (KitDemoPlayer *player);
void kit_player_save_log (KitDemoPlayer *player);
void kit_player_watch_log (KitDemoPlayer *player);
void kit_player_open_sandbox (KitDemoPlayer *player);
void kit_player_save_sandbox (KitDemoPlayer *player);
