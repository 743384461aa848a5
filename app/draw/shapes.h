/* Simple shapes. kit_path_* only add to the path; kit_draw_* paint, and change the source and line width. */
#pragma once

#include "draw/geometry.h"
#include "draw/palette.h"

void kit_path_rounded (cairo_t *cr, KitRect rect, double radius);
void kit_path_circle (cairo_t *cr, KitPoint centre, double radius);

/* The shape that goes with hue INDEX: circle, square, triangle, diamond, star, hexagon, wedge, cross. */
void kit_path_marker (cairo_t *cr, int index, KitPoint centre, double radius);

void kit_draw_rounded (cairo_t *cr, KitRect rect, double radius, KitColour colour);
void kit_draw_outline (cairo_t *cr, KitRect rect, double radius, double line_width, KitColour colour);
void kit_draw_disc (cairo_t *cr, KitPoint centre, double radius, KitColour colour);
void kit_draw_ring (cairo_t *cr, KitPoint centre, double radius, double line_width, KitColour colour);
void kit_draw_line (cairo_t *cr, KitPoint from, KitPoint to, double line_width, KitColour colour);
void kit_draw_arrow (cairo_t *cr, KitPoint from, KitPoint to, double line_width, KitColour colour);

/* COLOUR at the centre, fading to nothing at RADIUS. It is slow, so cache it. */
void kit_draw_glow (cairo_t *cr, KitPoint centre, double radius, KitColour colour);

/* A card with an outline. */
void kit_draw_panel (cairo_t *cr, const KitPalette *palette, KitRect rect, double radius);

/* Series INDEX's shape in its hue. */
void kit_draw_marker (cairo_t *cr, const KitPalette *palette, int index, KitPoint centre, double radius);

/* A green tick or a vermilion cross, on a disc. */
void kit_draw_verdict (cairo_t *cr, const KitPalette *palette, gboolean right, KitPoint centre,
                       double radius);
