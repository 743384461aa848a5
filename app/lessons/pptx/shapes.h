/* A slide's shapes as PowerPoint's own text boxes, tables and pictures. */
#pragma once

#include "lessons/pptx/package.h"
#include "lessons/slides/slide.h"

/* Returns their XML, for the caller to free. Pictures are added to PACKAGE, and related to the part PATH. */
char *kit_pptx_format_shapes (const KitSlide *slide, KitPackage *package, const char *path);
