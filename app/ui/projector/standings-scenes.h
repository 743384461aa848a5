/* The projector's scenes of the standings: the leaderboard, its reveal, the day's table and the podium. */
#pragma once

#include "ui/projector/scene.h"

/* With more teams than this, the leaderboard turns its pages by itself. */
#define KIT_BOARD_TEAMS 20

/* How long the podium's steps take to rise. */
#define KIT_PODIUM_RISE_US 3000000

void kit_scene_draw_board (KitScene *scene);

/* The rest show the scores even if they are meant to be hidden. */

/* The leaderboard, with one more place on show at each step. */
void kit_scene_draw_reveal (KitScene *scene);

/* The scene's race is the day's table. The first step has the best of each class, and the others have every
 * team. */
void kit_scene_draw_day (KitScene *scene);
int kit_day_count_pages (const KitRace *day);

void kit_scene_draw_podium (KitScene *scene);
