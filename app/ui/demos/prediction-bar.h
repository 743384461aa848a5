/* Takes one pupil's prediction before a round, and says afterwards whether it was right. It emits "changed"
 * when the pupil answers. */
#pragma once

#include <gtk/gtk.h>

#include "demos/frame/question.h"

#define KIT_TYPE_PREDICTION_BAR (kit_prediction_bar_get_type ())
G_DECLARE_FINAL_TYPE (KitPredictionBar, kit_prediction_bar, KIT, PREDICTION_BAR, GtkBox)

/* Takes QUESTION. With NULL, the bar is hidden. */
void kit_prediction_bar_ask (KitPredictionBar *self, KitQuestion *question);
gboolean kit_prediction_bar_is_asking (KitPredictionBar *self);

/* Tells the truth, and returns TRUE, if a prediction has been made. */
gboolean kit_prediction_bar_reveal (KitPredictionBar *self);
