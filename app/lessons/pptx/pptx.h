/* A deck as a PowerPoint file, with text that can be edited, the speaker's notes and the same clicks. A level
 * becomes a picture. */
#pragma once

#include "lessons/slides/deck.h"

/* The deck must have a slide. The caller unrefs the file's bytes. */
GBytes *kit_deck_make_pptx (const KitDeck *deck);
