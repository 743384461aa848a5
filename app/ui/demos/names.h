/* Accessible names for the frame's controls. */
#pragma once

#include <gtk/gtk.h>

/* Names WIDGET, and the button inside it that really takes the focus, if there is one. */
void kit_name_control (GtkWidget *widget, const char *name);

/* Names everything within WIDGET that has a tooltip after that tooltip. */
void kit_name_from_tooltips (GtkWidget *widget);
