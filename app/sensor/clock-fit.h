/* Maps one node's microseconds onto the host's monotonic clock. */
#pragma once

#include <glib.h>

/* node_us happened at host_us, and the node's clock runs slow by rate_ppb. The errors are estimates
 * that about 95 % of fits keep within. */
typedef struct {
  gint64 node_us, host_us, rate_ppb;
  gint64 error_us, rate_error_ppb;
} KitClockLine;

gint64 kit_clock_line_to_host (const KitClockLine *line, gint64 node_us);

typedef struct KitClockFit KitClockFit;

KitClockFit *kit_clock_fit_new (void);
void kit_clock_fit_free (KitClockFit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitClockFit, kit_clock_fit_free)

/* Returns FALSE, and takes no notice, if the ping cannot have come from the same clock as those before it. */
gboolean kit_clock_fit_add_ping (KitClockFit *fit, gint64 sent_us, gint64 node_us, gint64 received_us);

/* Returns FALSE until there is a ping to go by. */
gboolean kit_clock_fit_get_line (KitClockFit *fit, KitClockLine *line);

/* The quickest round trip, or 0. */
gint64 kit_clock_fit_round_trip_us (const KitClockFit *fit);
