/* The car with its tower, seen from behind. Sizes are in centimetres. */
#pragma once

#include "draw/draw.h"
#include "tower/model.h"

#define KIT_BALL_RADIUS_CM 3.4
#define KIT_CAR_HEIGHT_CM 13.0

/* Draws the car standing on the origin. LEAN is in radians, to the right. The cup is empty unless WITH_BALL.
 * Returns where the ball sits. */
KitPoint kit_lab_draw_tower (cairo_t *cr, const KitTowerDesign *design, KitColour paint, double lean,
                             gboolean with_ball);

/* SPIN is in radians. */
void kit_lab_draw_ball (cairo_t *cr, KitPoint centre, double spin);
