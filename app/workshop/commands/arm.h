/* The commands that get a run ready to be timed. */
#pragma once

#include "workshop/commands/command.h"
#include "workshop/commands/context.h"

/* Notes a team's height ahead of its next run. */
gboolean kit_handle_measure (KitCommandContext *context, const KitHeightEntry *height, GError **error);

/* Gives each team that has no height for its next run the height of its last. */
gboolean kit_handle_keep_heights (KitCommandContext *context, GError **error);

/* A run that is still open is abandoned. */
gboolean kit_handle_arm (KitCommandContext *context, const KitArmCommand *command, GError **error);

gboolean kit_check_height (gint64 height_mm, GError **error);

/* Sets SETUP's team, which is added if it is new, and its round. TEAM_NAME must be tidy. Refuses a run that
 * the leader's rules do not allow. */
gboolean kit_set_turn (KitCommandContext *context, const char *team_name, KitRunSetup *setup, GError **error);
