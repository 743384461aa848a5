/* The projector's scene of the debrief: the chart at one of its steps, and what the room is told about it. */
#pragma once

#include "export/debrief-chart.h"
#include "ui/projector/scene.h"

/* Draws the caption, and returns the chart that is to fill the rest of the scene. The race must have a
 * leader. PICKED_TEAM is the id of a team that the leader has picked out, or 0. */
KitDebriefChart kit_scene_begin_debrief (KitScene *scene, gint64 picked_team, const KitWhatIf *what_if);

/* The caption alone, which the caller frees. */
char *kit_debrief_scene_format_caption (const KitRace *race, int step, gint64 picked_team,
                                        const KitWhatIf *what_if);
