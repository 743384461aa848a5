/* Writes and reads the log that a model's summarise function gives. */
#include "demos/catalogue/sandbox-log.h"

#include "demos/catalogue/replay.h"
#include "demos/frame/stage-playback.h"

char *
kit_sandbox_log_format (const KitStage *stage)
{
  GString *log = g_string_new (NULL);

  g_string_printf (log, KIT_LOG_MAGIC " 1 %s %s 0\n", stage->demo->id, stage->level->id);
  stage->demo->model->summarise (stage->state, log);
  return g_string_free (log, FALSE);
}

gboolean
kit_sandbox_log_load (KitStage *stage, const char *log, GError **error)
{
  g_autoptr (KitReplay) replay = kit_replay_parse (log, error);

  if (replay == NULL)
    return FALSE;
  if (replay->level != stage->level)
    return kit_demo_refuse (error,
                            _ ("This file is for “%1$s” in %2$s. Open it there, or choose Watch a Move Log."),
                            _ (replay->level->title), _ (replay->demo->title));

  /* What was made does not depend on when, so the clock is not run. */
  g_autoptr (KitSession) session = kit_session_new (stage->demo, stage->level, replay->seed);
  for (guint i = 0; i < replay->entries->len; i++) {
    KitMoveEntry entry = g_array_index (replay->entries, KitMoveEntry, i);

    entry.tick = KIT_TICK_NOW;
    if (entry.move.kind != KIT_MOVE_ENTRY_SEEK)
      kit_session_follow (session, &entry, FALSE, NULL);
  }

  g_autoptr (GString) moves = g_string_new (NULL);
  stage->demo->model->summarise (kit_session_state (session), moves);
  kit_stage_skip_through (stage, moves->str);
  return TRUE;
}
