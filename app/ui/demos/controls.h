/* A view's table of controls, as real widgets. */
#pragma once

#include <gtk/gtk.h>

#include "demos/frame/stage.h"

typedef struct KitControls KitControls;

/* Adds the view's buttons to BUTTONS, and its other controls to PANEL. */
KitControls *kit_controls_new (const KitView *view, GtkBox *buttons, GtkBox *panel);

/* Takes the widgets out of their boxes again. */
void kit_controls_free (KitControls *controls);

/* Makes the widgets show STAGE's values and act on it, until the next call. Returns whether the panel is
 * worth its room: for a class, switches alone are not. */
gboolean kit_controls_update (KitControls *controls, KitStage *stage, gboolean for_class);

/* The buttons and sliders, shown or not. The caller unrefs the array. */
GPtrArray *kit_controls_list_for_clicker (KitControls *controls);
