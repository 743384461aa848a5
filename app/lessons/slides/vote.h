/* A show of hands on a slide's choices. Unlike a poll in a demo, it ends once the hands are counted, since no
 * team has to give an answer. */
#pragma once

#include "demos/class/poll.h"
#include "lessons/slides/slide.h"

/* Returns NULL if SLIDE is not a class vote. The caller frees the poll. */
KitPoll *kit_vote_new (const KitSlide *slide);

/* A clicker's press. Forward starts the count and goes from choice to choice. Back adds a hand or, once they
 * are all counted, lets the count be gone through again. Returns FALSE if the press is for the slides. */
gboolean kit_vote_click (KitPoll *vote, gboolean forward);

/* The hands in words, for a screen reader. The caller frees it. */
char *kit_vote_describe (const KitPoll *vote);

/* What the room should do now, and what the clicker does. The caller frees it. */
char *kit_vote_format_prompt (const KitPoll *vote);

/* Draws the hands over the slide that was drawn in BOX, and the prompt too if IS_OPEN. */
void kit_vote_draw (const KitPoll *vote, const KitSlide *slide, cairo_t *cr, KitRect box, gboolean is_open);

/* Returns the choice at POINT, when the slide is drawn in BOX; or −1. */
int kit_vote_choice_at (const KitSlide *slide, KitRect box, KitPoint point);
