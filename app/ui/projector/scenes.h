/* The projector's scenes of the teams, the rules, the phase clock and the run. */
#pragma once

#include "ui/projector/scene.h"

/* "Find your team" shows this many teams at each step. */
#define KIT_TEAMS_ON_A_PAGE 12

/* The scene's race must be the one with the pupils' names. */
void kit_scene_draw_teams (KitScene *scene);
int kit_teams_count_pages (const KitRace *race);

void kit_scene_draw_rules (KitScene *scene);
void kit_scene_draw_clock (KitScene *scene);

/* The race must have a latest run. */
void kit_scene_draw_run (KitScene *scene);
