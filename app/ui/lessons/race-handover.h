/* Lends the room's screen to the race's projector in the middle of a slide show, so that the same clicker
 * runs the race. */
#pragma once

#include "ui/shell/host.h"

/* Hides SLIDES and opens the projector. It shows SLIDES again, and calls RETURNED (SLIDES), when the
 * projector is closed or is clicked on from the podium, or when a drag race's cars have all run with no
 * paper. */
void kit_hand_over_to_race (KitHost *host, GtkWindow *slides, GCallback returned);
