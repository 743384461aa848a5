/* The commands that change a setting or a sensor's job. */
#pragma once

#include "workshop/commands/context.h"

/* Changing the activity also sets the laps to the usual number for it. */
gboolean kit_handle_set (KitCommandContext *context, const KitSettingEntry *change, GError **error);

/* Changes every setting that the preset of that NAME holds, as one action. */
gboolean kit_handle_use_preset (KitCommandContext *context, const char *name, GError **error);

gboolean kit_handle_assign (KitCommandContext *context, const KitAssignment *assignment, GError **error);
