/* A team's colour and marker, which are the same on the projector, the chart, its table card and its
 * certificates. */
#pragma once

#include "draw/draw.h"
#include "race/scoring/race.h"

KitColour kit_team_colour (const KitPalette *palette, const KitTeam *team);

/* The first sixteen teams' markers differ even without colour. */
void kit_draw_emblem (cairo_t *cr, const KitPalette *palette, const KitTeam *team, KitPoint centre,
                      double radius);

/* The marker and then the name, at the left of BOX or in its middle, as STYLE's anchor says. */
void kit_draw_team_name (cairo_t *cr, const KitPalette *palette, const KitTeam *team, const char *name,
                         KitRect box, KitTextStyle style);
