/* Accessible names for the frame's controls. */
#pragma once

#include <gtk/gtk.h>

/* Names everything within WIDGET that has a tooltip after that tooltip. */
void kit_name_from_tooltips (GtkWidget *widget);
