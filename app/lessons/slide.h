/* A lesson's slides. */
#pragma once

#include "lessons/lesson.h"

/* It points into its lesson. */
typedef struct {
  const char *title; /* Markup. */
  GPtrArray *body;   /* Of KitBlock, without the figure or the notes. */
  const KitBlock *figure;
  GPtrArray *notes;
} KitSlide;

/* Of KitSlide. */
GPtrArray *kit_lesson_slides (const KitLesson *lesson);

/* Fills BOX. The text shrinks until it fits; returns FALSE if even the smallest does not. */
gboolean kit_slide_draw (const KitSlide *slide, cairo_t *cr, const KitPalette *palette, KitRect box);

/* The markup of some blocks, a line each, for a label. */
char *kit_blocks_join (const GPtrArray *blocks);
