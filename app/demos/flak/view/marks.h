/* The marks that several parts of Flak's view make: sprites, dots, rings, tags and paths. */
#pragma once

#include "demos/flak/view/state.h"

/* All that a sprite's picture depends on. Its bytes are the cache's key, so it must have no padding. */
typedef struct {
  const KitPalette *palette; /* kit_flak_stamp fills this in. */
  double size, angle;
  int index; /* Which one of its kind: a hue, a kind of shell or of star, a planet or a grade. */
  int frame; /* Of its animation. */
} KitFlakSprite;

/* Stamps a sprite, unless it is out of view. DRAW is given SPRITE, and must keep within REACH of the origin.
 */
void kit_flak_stamp (KitFlakView *view, cairo_t *cr, KitCache *cache, KitPoint at, double reach,
                     double opacity, KitDrawFunc draw, KitFlakSprite sprite);
void kit_flak_draw_dot (KitFlakView *view, cairo_t *cr, KitPoint at, KitHue hue, double opacity);
void kit_flak_draw_dashed_ring (cairo_t *cr, KitPoint centre, double radius, double width, KitColour colour);
void kit_flak_draw_cross_hairs (cairo_t *cr, KitPoint at, KitColour colour);

/* Draws text in a rounded box, which is moved if need be to keep it on the stage. */
void kit_flak_draw_tag (const KitFlakView *view, cairo_t *cr, KitPoint at, KitHue hue, const char *format,
                        ...) G_GNUC_PRINTF (5, 6);

/* Draws the path of something that coasts from MOTION at TIME, with a dot at each second. Returns the flight
 * as it ended. */
KitFlight kit_flak_draw_path (KitFlakView *view, cairo_t *cr, KitMotion motion, double time, double span_s,
                              KitHue hue, double opacity);
