/* A lesson on the front of the Lessons page: its picture, ages, time and kit. */
#pragma once

#include <gtk/gtk.h>

/* A button for the lesson in FOLDER. One that cannot be read gets a card too, so that its mistake can be
 * seen. */
GtkWidget *kit_lesson_card_new (const char *folder, gboolean is_own_copy, gboolean for_pupils);
