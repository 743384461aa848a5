/* The commands about teams and pupils. */
#pragma once

#include "workshop/commands/context.h"

gboolean kit_handle_add_team (KitCommandContext *context, const char *typed_name, GError **error);

/* Adds COUNT teams called "Team 1", "Team 2" and so on, passing over any name that is taken. */
gboolean kit_handle_number_teams (KitCommandContext *context, int count, GError **error);

gboolean kit_handle_add_members (KitCommandContext *context, gint64 team, const char *typed_names,
                                 GError **error);

/* TARGET must be the id of a team's or a pupil's entry. */
gboolean kit_handle_rename (KitCommandContext *context, gint64 target, const char *typed_name,
                            GError **error);

/* Refuses a team that is not in RACE, as when it was removed while the command was on its way. */
gboolean kit_check_team_exists (const KitRace *race, gint64 team, GError **error);
