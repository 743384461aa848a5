/* Draws a diagram. */
#pragma once

#include "lessons/figures/diagram.h"

#define KIT_POINTS_PER_CM (72 / 2.54)

/* Draws the layers from FIRST to LAST in BOX, which has the diagram's shape. The grid and the axes are in
 * layer 0. Everything grows with BOX, so a diagram that is small on paper has large labels on a slide. */
void kit_diagram_draw (const KitDiagram *diagram, cairo_t *cr, KitRect box, int first, int last);
