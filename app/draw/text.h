/* Labels, laid out by Pango alike on a screen and on paper. Layouts are cached for each thread. */
#pragma once

#include "draw/geometry.h"
#include "draw/palette.h"

/* Which part of the text lies at the given point; combine them with |. Lines align the same way. */
typedef enum {
  KIT_CENTRE = 0,
  KIT_LEFT = 1,
  KIT_RIGHT = 2,
  KIT_TOP = 4,
  KIT_BOTTOM = 8
} KitAnchor;

typedef struct {
  double size; /* Of the em, in user units. */
  KitColour colour;
  KitAnchor anchor;
  gboolean bold;
  gboolean markup; /* Pango's; never for text that a user gave. */
  /* With a width, text keeps to one line unless WRAP is set. What is too wide, or taller than a given
   * height, shrinks to as little as three fifths of SIZE, and then ends in an ellipsis. */
  double width, height;
  gboolean wrap;
  gboolean keeps_size; /* It ends in an ellipsis without shrinking first. */
  double grow; /* A palette's text_growth. As much of it as the width and height allow is added to SIZE. */
} KitTextStyle;

/* Both return the box that the text takes up. */
KitRect kit_text_draw (cairo_t *cr, KitPoint at, const char *text, const KitTextStyle *style);
KitRect kit_text_measure (KitPoint at, const char *text, const KitTextStyle *style);

/* Fits text to BOX, in which the anchor places it. */
KitRect kit_text_draw_in (cairo_t *cr, KitRect box, const char *text, const KitTextStyle *style);

/* For a label that may be left out. Draws it only if it lies within BOUNDS and clear of the KitRects in
 * TAKEN, and then adds its own box to TAKEN. Returns whether it drew. */
gboolean kit_text_draw_if_clear (cairo_t *cr, KitPoint at, const char *text, const KitTextStyle *style,
                                 KitRect bounds, GArray *taken);

/* Short ways to give the style: kit_text (cr, x, y, "Lap", .size = 12, .colour = palette->ink, .anchor =
 * KIT_LEFT) */
#define kit_text(cr, x, y, text, ...)                                                                        \
  kit_text_draw (cr, (KitPoint){ x, y }, text, &(KitTextStyle){ __VA_ARGS__ })
#define kit_text_in(cr, box, text, ...) kit_text_draw_in (cr, box, text, &(KitTextStyle){ __VA_ARGS__ })
