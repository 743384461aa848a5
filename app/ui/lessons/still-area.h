/* A drawing area for a picture that never changes. It is drawn once, so that a page of them scrolls smoothly.
 */
#pragma once

#include <gtk/gtk.h>

#include "draw/geometry.h"

typedef void (*KitStillFunc) (cairo_t *cr, KitRect box, gconstpointer data);

/* DATA must outlive it. NAME is for a screen reader. */
GtkWidget *kit_still_area_new (int width_px, int height_px, const char *name, KitStillFunc draw,
                               gconstpointer data);
