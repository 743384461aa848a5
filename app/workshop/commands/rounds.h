/* The commands that change the running order. */
#pragma once

#include "race/scoring/running-order.h"
#include "workshop/commands/context.h"

/* Sends a team to the back of the running order or, the second time, out of the round. */
gboolean kit_handle_skip (KitCommandContext *context, gint64 team_id, GError **error);

/* Begins the final now, whatever turns are left before it. If it has begun, nothing is added. */
gboolean kit_handle_start_final (KitCommandContext *context, GError **error);

/* Call it before logging anything that belongs to TURN. If that is the first of the final, this begins it. */
void kit_begin_round_of (KitCommandContext *context, const KitTurn *turn);
