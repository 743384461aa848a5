/* A slide's text and colours, in DrawingML (ECMA-376 part 1, section 21.1). */
#pragma once

#include "lessons/slides/slide.h"

/* DrawingML's unit of length. */
int kit_points_to_emu (double points);

/* Adds a fill, or says that there is none. The lesson's own colours are named by their place in the theme, so
 * that a teacher can change them all at once. */
void kit_pptx_add_fill (GString *xml, const KitLesson *lesson, KitColour colour);

/* Adds an <a:p> for each of SHAPE's paragraphs, or one empty one. */
void kit_pptx_add_paragraphs (GString *xml, const KitLesson *lesson, const KitSlideShape *shape);
