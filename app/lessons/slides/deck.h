/* All of a lesson's slides. Nothing is ever cut off one: text that does not fit is made smaller as far as can
 * be read from the back of a room, and then goes on over more slides, which is reported. */
#pragma once

#include "lessons/slides/slide.h"

#define KIT_MAX_SLIDES 300

/* It borrows from its lesson, which must outlive it. */
typedef struct {
  const KitLesson *lesson;
  GPtrArray *slides;   /* Of KitSlide. */
  GPtrArray *problems; /* Of messages, each with the file's name and the line. */
} KitDeck;

KitDeck *kit_deck_new (const KitLesson *lesson);
void kit_deck_free (KitDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitDeck, kit_deck_free)

/* A 16:9 page for each slide. One that asks the class something has a page before that, without the answer.
 * The caller unrefs it. */
GBytes *kit_deck_make_pdf (const KitDeck *deck);
