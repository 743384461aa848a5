/* The commands that work on the file itself. They add no entries, so Undo cannot take them back. */
#pragma once

#include "workshop/commands/context.h"

gboolean kit_handle_erase_names (KitCommandContext *context, GError **error);
gboolean kit_handle_save_copy (KitCommandContext *context, const char *path, gboolean moves_there,
                               GError **error);

/* Renames the file after the class, if Towerkit chose its name. It is left as it is if that cannot be done.
 */
gboolean kit_handle_name_file (KitCommandContext *context, GError **error);
