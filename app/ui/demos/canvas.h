/* Shows a stage, and gives it the pointer, the keyboard, the style and the frame clock. It emits "changed"
 * when the widgets round it may need bringing up to date. */
#pragma once

#include <gtk/gtk.h>

#include "demos/frame/stage.h"

#define KIT_TYPE_CANVAS (kit_canvas_get_type ())
G_DECLARE_FINAL_TYPE (KitCanvas, kit_canvas, KIT, CANVAS, GtkDrawingArea)

/* A stage for a canvas must be made with this host, and with the canvas as its host data. A canvas that
 * cannot take the focus is only a picture, and is silent. */
extern const KitStageHost kit_canvas_host;

/* STAGE may be NULL. The canvas does not own it, so set another before you free it. */
void kit_canvas_set_stage (KitCanvas *self, KitStage *stage);

/* The labels are drawn for text of at least this many times the usual size. */
void kit_canvas_set_least_text_scale (KitCanvas *self, double scale);

/* Stops the clock, as a gallery does for the pictures that are not being looked at. */
void kit_canvas_set_frozen (KitCanvas *self, gboolean frozen);
