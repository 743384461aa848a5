/* A clear sheet that lies over a canvas, for drawing on. While the pen is down it takes the pointer and the
 * arrow keys, and draws when Shift is held with one. */
#pragma once

#include <gtk/gtk.h>

#include "demos/frame/stage.h"

#define KIT_TYPE_PEN (kit_pen_get_type ())
G_DECLARE_FINAL_TYPE (KitPen, kit_pen, KIT, PEN, GtkDrawingArea)

void kit_pen_set_in_use (KitPen *self, gboolean in_use);

/* Draws round BOX, which is in STAGE's units. */
void kit_pen_circle (KitPen *self, const KitStage *stage, KitRect box);

/* Returns whether the key had a use. */
gboolean kit_pen_use_key (KitPen *self, guint key, gboolean shift);

/* Rubs out the last stroke, or all of them. The first returns FALSE if there is none. */
gboolean kit_pen_undo (KitPen *self);
void kit_pen_wipe (KitPen *self);
gboolean kit_pen_has_drawn (KitPen *self);
