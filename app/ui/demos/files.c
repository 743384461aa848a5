/* Saves pictures, move logs and sandboxes, and opens sandboxes. */
#include "ui/demos/files.h"

#include "demos/catalogue/sandbox-log.h"
#include "demos/frame/picture.h"
#include "platform/file.h"
#include "platform/write.h"
#include "ui/shell/window.h"

#define PICTURE_HEIGHT_PX 1080

static void
save_text (gpointer player, const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  kit_file_write_text (path, text, &error);
  kit_window_report_saving (kit_window_of (player), path, error);
}

static void
save_picture (const char *path, gpointer player)
{
  KitStage *stage = kit_demo_player_get_stage (player);
  g_autoptr (GError) error = NULL;

  kit_picture_save (stage, path, (int) round (PICTURE_HEIGHT_PX * stage->width / stage->height),
                    PICTURE_HEIGHT_PX, &error);
  /* Saving changed the stage's size. The canvas sets it again when it next draws. */
  gtk_widget_queue_draw (player);
  kit_window_report_saving (kit_window_of (player), path, error);
}

static void
save_log (const char *path, gpointer player)
{
  save_text (player, path, kit_session_log (kit_demo_player_get_stage (player)->session));
}

/* Otherwise the sandbox's file is a move log. */
static gboolean
has_own_file (const KitStage *game)
{
  return game->demo->view->save != NULL && !game->level->is_tally;
}

static void
save_sandbox (const char *path, gpointer player)
{
  KitStage *game = kit_demo_player_get_game (player);
  const KitView *view = game->demo->view;
  g_autofree char *text = has_own_file (game) ? view->save (game->view, game) : kit_sandbox_log_format (game);

  save_text (player, path, text);
}

static void
open_sandbox (const char *path, gpointer player)
{
  KitStage *game = kit_demo_player_get_game (player);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = kit_file_read_text (path, KIT_MAX_FILE_MB, &error);

  if (text != NULL && has_own_file (game))
    kit_stage_load (game, text, strlen (text), &error);
  else if (text != NULL)
    kit_sandbox_log_load (game, text, &error);
  if (error != NULL)
    kit_window_alert (kit_window_of (player), _ ("Could Not Open"), error->message);
}

static void
ask_to_save (KitDemoPlayer *player, const char *title, const char *ending, KitFileChosen chosen)
{
  const KitStage *stage = kit_demo_player_get_stage (player);
  g_autofree char *name = g_strconcat (stage->demo->id, "-", stage->level->id, ending, NULL);

  kit_window_choose_file (kit_window_of (player), title, name, NULL, chosen, player);
}

void
kit_player_save_picture (KitDemoPlayer *player)
{
  ask_to_save (player, _ ("Save Picture as PNG, SVG or PDF"), ".png", save_picture);
}

void
kit_player_save_log (KitDemoPlayer *player)
{
  ask_to_save (player, _ ("Save Move Log"), ".moves", save_log);
}

void
kit_player_open_sandbox (KitDemoPlayer *player)
{
  const KitStage *game = kit_demo_player_get_game (player);

  kit_window_choose_file (kit_window_of (player), _ ("Open in the Sandbox"), NULL,
                          has_own_file (game) ? game->demo->view->file_patterns : "*.moves", open_sandbox,
                          player);
}

void
kit_player_save_sandbox (KitDemoPlayer *player)
{
  const KitStage *game = kit_demo_player_get_game (player);

  if (has_own_file (game))
    kit_window_choose_file (kit_window_of (player), _ ("Save the Sandbox"), game->demo->view->file_name, NULL,
                            save_sandbox, player);
  else
    ask_to_save (player, _ ("Save the Sandbox"), ".moves", save_sandbox);
}
