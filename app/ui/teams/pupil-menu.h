/* What can be done with one pupil: move them, keep them apart from another, mark them absent or remove them.
 */
#pragma once

#include "ui/shell/host.h"

/* Adds the actions of the menu, and "shuffle". */
void kit_pupil_actions_add (KitHost *host);

/* Returns a button that opens the menu for the pupil with that id. */
GtkWidget *kit_pupil_menu_button_new (KitHost *host, gint64 member);

/* Whether MEMBER has just been moved through the menu, so that the focus should follow. It says so only once.
 */
gboolean kit_pupil_take_focus (KitHost *host, gint64 member);
