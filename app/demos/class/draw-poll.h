/* A poll as a row of columns, each with a dot for every hand. It suits a box about six times as wide as it is
 * high, and its text grows with the box. */
#pragma once

#include "demos/class/poll.h"
#include "draw/draw.h"

void kit_poll_draw (const KitPoll *poll, cairo_t *cr, const KitPalette *palette, KitRect box);

/* Returns the answer whose column holds POINT, or −1. */
int kit_poll_answer_at (const KitPoll *poll, KitRect box, KitPoint point);

/* The votes in words, for a screen reader. The caller frees it. */
char *kit_poll_describe (const KitPoll *poll);

/* Says what a clicker's two buttons would do now. The poll must be open, and the text is not to be freed. */
const char *kit_poll_explain_clicker (const KitPoll *poll);
