/* Makes a slide's shapes and paragraphs appear a click at a time in PowerPoint. */
#pragma once

#include "lessons/slides/slide.h"

/* The id in the file of the slide's shape at INDEX. 1 is that of the group that holds them. */
#define KIT_PPTX_SHAPE_ID(index) ((int) (index) + 2)

/* The slide's <p:timing>, which is empty if nothing waits for a click. The caller frees it. */
char *kit_pptx_format_clicks (const KitSlide *slide);
