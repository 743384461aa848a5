/* The commands that time a run by hand, and those that correct one. */
#pragma once

#include "workshop/commands/context.h"

/* These three are for the latest run. */

/* A crossing by hand, now. */
gboolean kit_handle_cross (KitCommandContext *context, GError **error);

/* A drop by hand, now. */
gboolean kit_handle_drop (KitCommandContext *context, GError **error);

/* Strikes the last crossing that counts, with the rest of its passage. */
gboolean kit_handle_strike_last (KitCommandContext *context, GError **error);

/* These are for any run. */

/* Strikes the crossing whose entry is ENTRY_ID, with the rest of its passage. */
gboolean kit_handle_strike_crossing (KitCommandContext *context, gint64 run_id, gint64 entry_id,
                                     GError **error);

gboolean kit_handle_add_crossing (KitCommandContext *context, gint64 run_id, gint64 after_start_ms,
                                  GError **error);
gboolean kit_handle_did_not_finish (KitCommandContext *context, gint64 run_id, GError **error);
gboolean kit_handle_amend (KitCommandContext *context, const KitAmendEntry *amend, GError **error);

/* Lets the room see the score that the pupils have been working out. */
gboolean kit_handle_reveal (KitCommandContext *context, GError **error);
