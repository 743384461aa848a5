/* One block, drawn with Cairo on paper. */
#pragma once

#include "lessons/lesson.h"

typedef struct {
  cairo_t *cr; /* NULL when only measuring. */
  double em;
  KitColour colour; /* The lesson's own. */
  KitPart part;
} KitBlockPen;

/* Draws BLOCK at the top of BOX, whose own height is ignored. Returns the height that it took. */
double kit_block_draw (const KitBlock *block, const KitBlockPen *pen, KitRect box);
