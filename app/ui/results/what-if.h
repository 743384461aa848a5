/* The debrief chart with its "what if" point, an imagined run that can be moved about. The host keeps the
 * point, so it is in the same place in every window. */
#pragma once

#include "ui/shell/host.h"

/* One canvas's chart. Its owner sets the host, and kit_what_if_draw sets the rest. */
typedef struct {
  KitHost *host;

  gboolean has_point; /* A drag race's chart has none, nor has one without a scored run. */
  KitChart layout;
} KitWhatIfChart;

/* Where the point is, whether or not it has been moved. */
KitWhatIf kit_what_if_get_point (KitHost *host);

/* Draws DEBRIEF, whose point should be that one, and notes where it is for the pointer and the keys. */
void kit_what_if_draw (KitWhatIfChart *chart, cairo_t *cr, const KitDebriefChart *debrief);

/* Moves the point if KEY is an arrow, and returns whether it did. */
gboolean kit_what_if_handle_key (KitWhatIfChart *chart, guint key);

/* These let the pointer, and the arrow keys, move the point. CHART must last as long as CANVAS. */
void kit_what_if_follow_pointer (KitWhatIfChart *chart, GtkWidget *canvas);
void kit_what_if_follow_keys (KitWhatIfChart *chart, GtkWidget *canvas);
