/* Makes windows part of the workshop, so that its actions and its keys work in them. */
#pragma once

#include "ui/shell/host.h"

/* For the main window. */
void kit_host_attach_window (KitHost *host, GtkWindow *window);

/* Shows a dialog or the projector. Its edits are saved when it is closed, and it is destroyed with the main
 * window. */
void kit_host_present (KitHost *host, gpointer window);
