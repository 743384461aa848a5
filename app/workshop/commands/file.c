/* Erases the pupils' names, saves a copy, and renames the file. */
#include "workshop/commands/file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "workshop/files.h"

gboolean
kit_handle_erase_names (KitCommandContext *context, GError **error)
{
  if (!kit_workshop_erase_names (context->workshop, error))
    return FALSE;
  context->message = g_strdup (_ ("Pupils’ names have been removed"));
  return TRUE;
}

gboolean
kit_handle_save_copy (KitCommandContext *context, const char *path, gboolean moves_there, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (moves_there) {
    if (!kit_workshop_move (context->workshop, path, error))
      return FALSE;
    context->message = g_strdup_printf (_ ("Saved “%s”. The workshop now goes on in that file."), name);
    return TRUE;
  }
  if (!kit_workshop_save_copy (context->workshop, path, error))
    return FALSE;
  context->message = g_strdup_printf (_ ("Saved “%s”"), name);
  return TRUE;
}

/* An open file cannot be renamed on every system, so the workshop moves to a copy and the first is deleted.
 */
gboolean
kit_handle_name_file (KitCommandContext *context, GError **error)
{
  g_autofree char *old_path = g_strdup (kit_workshop_get_path (context->workshop));
  g_autofree char *path = kit_workshop_choose_path (old_path, context->race);

  if (path == NULL || !kit_workshop_check_file (context->workshop, NULL) ||
      kit_workshop_get_rescue_notice (context->workshop) != NULL)
    return TRUE;
  if (kit_workshop_move (context->workshop, path, NULL))
    g_unlink (old_path);
  return TRUE;
}
