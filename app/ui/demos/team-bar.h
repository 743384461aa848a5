/* The scoreboard of class mode: a tile for each team, with a menu to put a slip right. */
#pragma once

#include "demos/class/scoreboard.h"
#include "ui/shell/window.h"

#define KIT_TYPE_TEAM_BAR (kit_team_bar_get_type ())
G_DECLARE_FINAL_TYPE (KitTeamBar, kit_team_bar, KIT, TEAM_BAR, GtkGrid)

/* The points last for as long as WINDOW does, through every level and slide. The board belongs to it. */
KitScoreboard *kit_window_scoreboard (KitWindow *window);

/* Shows its main window's scoreboard as that now stands. It emits "changed" when the user alters it. */
void kit_team_bar_update (KitTeamBar *self);
