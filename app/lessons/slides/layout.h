/* Arranges what a lesson has written for one slide. */
#pragma once

#include "lessons/slides/slide.h"

/* Smaller text than this cannot be read from the back of a room. */
#define KIT_MIN_SLIDE_TEXT 20

typedef struct {
  const KitLesson *lesson;
  KitSlideKind kind;
  const char *title;
  const KitBlock *figure; /* Or NULL. */
  KitBlock *const *body;  /* Without that figure or the notes. */
  guint n_body;
} KitSlideContent;

/* Returns the slide with its text at TEXT_SIZE, for the caller to free. Sets FITS to whether all the body is
 * within it; if not, some of the body may have been left out. */
KitSlide *kit_slide_lay_out (const KitSlideContent *content, double text_size, gboolean *fits);

/* Whether the title had to be made too small to read from the back of a room. */
gboolean kit_slide_title_is_too_long (const KitSlide *slide);
