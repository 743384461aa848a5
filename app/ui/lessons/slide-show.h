/* A lesson's slides, full screen, a click at a time. At each slide it emits "turned" (const char *markup),
 * with the speaker's notes. */
#pragma once

#include "ui/shell/window.h"

#define KIT_TYPE_SLIDE_SHOW (kit_slide_show_get_type ())
G_DECLARE_FINAL_TYPE (KitSlideShow, kit_slide_show, KIT, SLIDE_SHOW, GtkWindow)

/* Returns NULL if the lesson at PATH cannot be read, or has no slides. Go to a slide before showing it. */
GtkWindow *kit_slide_show_new (KitWindow *window, const char *path);

/* INDEX counts from 0. The slide starts with nothing revealed. */
void kit_slide_show_go_to (KitSlideShow *self, int index);

/* One press of a presenter's clicker. */
void kit_slide_show_click (KitSlideShow *self, gboolean forward);
