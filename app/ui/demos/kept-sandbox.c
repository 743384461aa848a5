/* The file is DEMO-LEVEL.moves, and holds a sandbox's log. */
#include "ui/demos/kept-sandbox.h"

#include <glib/gstdio.h>

#include "demos/catalogue/sandbox-log.h"
#include "platform/file.h"
#include "platform/folders.h"
#include "platform/write.h"

/* A drag makes a stream of changes, so saving waits this long after the first. */
#define SAVE_AFTER_MS 700

struct KitKeptSandbox {
  KitDemoPlayer *player;
  KitWindow *window;
  char *path;
  char *saved; /* The log that needs no saving. */
  guint timer;
  gboolean has_warned;
};

static void
save (gpointer data)
{
  KitKeptSandbox *kept = data;
  g_autofree char *log = kit_sandbox_log_format (kit_demo_player_get_game (kept->player));
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&kept->timer, g_source_remove);
  if (g_str_equal (log, kept->saved))
    return;
  if (kit_file_write_text (kept->path, log, &error)) {
    g_free (kept->saved);
    kept->saved = g_steal_pointer (&log);
  } else if (!kept->has_warned && gtk_widget_get_mapped (GTK_WIDGET (kept->player))) {
    g_autofree char *text = g_strdup_printf (_ ("Your work could not be kept: %s"), error->message);

    kit_window_toast (kept->window, text);
    kept->has_warned = TRUE;
  }
}

static void
save_soon (KitKeptSandbox *kept)
{
  if (kept->timer == 0)
    kept->timer = g_timeout_add_once (SAVE_AFTER_MS, save, kept);
}

KitKeptSandbox *
kit_kept_sandbox_open (KitDemoPlayer *player, KitWindow *window)
{
  KitStage *game = kit_demo_player_get_game (player);
  KitKeptSandbox *kept = g_new (KitKeptSandbox, 1);
  g_autofree char *name = g_strdup_printf ("%s-%s.moves", game->demo->id, game->level->id);
  g_autoptr (GError) error = NULL;

  *kept = (KitKeptSandbox){ .player = player, .window = window, .path = kit_user_data_path (name) };
  if (g_file_test (kept->path, G_FILE_TEST_EXISTS)) {
    g_autofree char *log = kit_file_read_text (kept->path, KIT_MAX_FILE_MB, &error);

    if (log == NULL || !kit_demo_player_restore_sandbox (player, log, &error)) {
      g_autofree char *aside = g_strconcat (kept->path, ".unread", NULL);
      g_autofree char *text =
          g_strdup_printf (_ ("Your earlier work could not be opened: %s"), error->message);

      /* New work must not replace it, as a later version of Towerkit may be what wrote it. */
      g_rename (kept->path, aside);
      kit_window_toast (window, text);
    }
  }
  kept->saved = kit_sandbox_log_format (game);
  g_signal_connect_swapped (player, "changed", G_CALLBACK (save_soon), kept);
  g_signal_connect_swapped (player, "unmap", G_CALLBACK (save), kept);
  return kept;
}

void
kit_kept_sandbox_close (KitKeptSandbox *kept)
{
  save (kept);
  g_signal_handlers_disconnect_by_data (kept->player, kept);
  g_free (kept->saved);
  g_free (kept->path);
  g_free (kept);
}
