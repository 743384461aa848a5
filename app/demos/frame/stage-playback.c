/* Runs a stage's clock, its animations and its recording. */
#include "demos/frame/stage-playback.h"

#include "demos/frame/rounds.h"
#include "demos/frame/stage-private.h"

/* A longer frame counts as this long, so that after a stall the game slows down and does not leap ahead. */
#define MAX_FRAME_S 0.1
#define STEP_S 0.05
#define MAX_SETTLING_S 12
/* When the clock does not pace a recording's moves, they are spread over about this long. */
#define SCRIPT_S 12.0
#define SLOWEST_PACE_S 0.9
#define JOINED_PACE_S 0.03

void
kit_stage_set_script (KitStage *stage, GArray *entries)
{
  stage->scripted = TRUE;
  stage->parts->script = g_array_ref (entries);
  stage->parts->script_wait_s = SLOWEST_PACE_S;
}

/* Takes MOVES, which may be NULL. */
static KitStage *
new_scripted (const KitDemo *demo, const KitLevel *level, guint32 seed, int round, char *moves,
              const KitStageHost *host, gpointer host_data)
{
  g_autoptr (GArray) entries = moves != NULL ? kit_move_entries_parse (demo->model, moves, 1, NULL) : NULL;

  g_free (moves);
  if (entries == NULL)
    return NULL;

  KitStage *stage = kit_stage_new_round (demo, level, seed, round, host, host_data);
  kit_session_stop_snapshots (stage->session);
  kit_stage_set_script (stage, entries);
  return stage;
}

KitStage *
kit_stage_new_solving (const KitDemo *demo, const KitLevel *level, guint32 seed, const KitStageHost *host,
                       gpointer host_data)
{
  char *moves = kit_level_solution (demo, level, &seed);

  return new_scripted (demo, level, seed, 0, moves, host, host_data);
}

KitStage *
kit_stage_new_at_par (const KitStage *game, const KitStageHost *host, gpointer host_data)
{
  guint32 seed = game->seed;
  char *moves = kit_level_par_moves (game->demo, game->level, &seed, game->round);

  return new_scripted (game->demo, game->level, seed, game->round, moves, host, host_data);
}

/* Returns NULL if there is no script, or if it has run out. */
static const KitMoveEntry *
next_entry (const KitStage *stage)
{
  const KitStageParts *parts = stage->parts;

  if (!stage->scripted || parts->script_position >= parts->script->len)
    return NULL;
  return &g_array_index (parts->script, KitMoveEntry, parts->script_position);
}

gboolean
kit_stage_script_has_ended (const KitStage *stage)
{
  return stage->scripted && next_entry (stage) == NULL && stage->parts->hold_s <= 0;
}

static gboolean
entry_is_due (const KitStage *stage)
{
  const KitMoveEntry *entry = next_entry (stage);

  if (entry == NULL)
    return FALSE;
  /* A clock that has stopped would never reach the entry's tick. */
  return entry->tick <= kit_session_timeline (stage->session).now || !kit_session_is_running (stage->session);
}

static void
follow_entry (KitStage *stage)
{
  KitStageParts *parts = stage->parts;
  const KitMoveEntry *entry = next_entry (stage);
  gboolean is_model_move = entry->move.kind >= 0;

  parts->script_position++;
  if (kit_session_follow (stage->session, entry, TRUE, NULL) && entry->move.kind != KIT_MOVE_ENTRY_WAIT)
    kit_stage_note_change (stage, is_model_move ? &entry->move : NULL);

  const KitMoveEntry *next = next_entry (stage);
  if (next != NULL && next->joined)
    parts->script_wait_s = JOINED_PACE_S;
  else
    parts->script_wait_s = MIN (SLOWEST_PACE_S, SCRIPT_S / parts->script->len);
}

static gboolean
tick (KitStage *stage)
{
  if (!kit_session_tick (stage->session))
    return FALSE;
  stage->serial++;
  if (stage->demo->view->ticked != NULL)
    stage->demo->view->ticked (stage->view, stage);
  return TRUE;
}

/* The clock goes on after a script's last entry, since a recording may end with a shell still in the air. */
static void
run_clock (KitStage *stage, double elapsed_s)
{
  KitStageParts *parts = stage->parts;

  parts->hold_s = MAX (0, parts->hold_s - elapsed_s);
  parts->script_wait_s -= elapsed_s;
  gboolean has_waited = parts->hold_s <= 0 && parts->script_wait_s <= 0;
  if (!kit_session_is_running (stage->session) && entry_is_due (stage) && has_waited)
    follow_entry (stage);

  /* Frames that should add up to a whole tick can fall just short of it in floating point, so add a little.
   */
  stage->tick_fraction += elapsed_s * stage->demo->model->ticks_per_second * (1 + 1e-9);
  while (stage->tick_fraction >= 1 && kit_session_is_running (stage->session)) {
    if (entry_is_due (stage))
      follow_entry (stage);
    else if (tick (stage))
      stage->tick_fraction--;
  }
  if (!kit_session_is_running (stage->session))
    stage->tick_fraction = 0;
}

/* Returns whether anything in the view is still moving. */
static gboolean
animate (KitStage *stage, double elapsed_s, double real_elapsed_s)
{
  stage->real_elapsed_s = real_elapsed_s;
  return stage->demo->view->animate != NULL && stage->demo->view->animate (stage->view, stage, elapsed_s);
}

gboolean
kit_stage_advance (KitStage *stage, double elapsed_s)
{
  KitStageParts *parts = stage->parts;
  double real_s = CLAMP (elapsed_s, 0, MAX_FRAME_S);
  double game_s = stage->paused ? 0 : real_s * stage->speed;

  if (!stage->paused)
    run_clock (stage, game_s);
  gboolean view_is_moving = animate (stage, game_s, real_s);
  parts->ghost_left_s = MAX (0, parts->ghost_left_s - real_s);
  parts->awake_s -= real_s;

  if (parts->ghost_left_s > 0)
    return TRUE;
  if (stage->paused)
    return view_is_moving && parts->awake_s > 0;
  gboolean is_waiting = next_entry (stage) != NULL || parts->hold_s > 0;
  return view_is_moving || kit_session_is_running (stage->session) || is_waiting;
}

/* Progress through a script is measured by the clock if the script uses one, and otherwise by its moves. */
static void
skip_through_script (KitStage *stage, double fraction)
{
  const GArray *script = stage->parts->script;
  int last_tick = 0;

  for (guint i = 0; i < script->len; i++)
    last_tick = MAX (last_tick, g_array_index (script, KitMoveEntry, i).tick);
  gboolean by_clock = last_tick > 0 && fraction < 1;

  while (next_entry (stage) != NULL) {
    gboolean is_short_of_goal = by_clock ? kit_session_timeline (stage->session).now < fraction * last_tick
                                         : stage->parts->script_position < fraction * script->len;

    if (!is_short_of_goal)
      break;
    if (entry_is_due (stage)) {
      follow_entry (stage);
    } else if (tick (stage)) {
      double tick_s = 1.0 / stage->demo->model->ticks_per_second;

      animate (stage, tick_s, tick_s);
    }
  }
}

void
kit_stage_pose (KitStage *stage, double fraction)
{
  stage->parts->posing = TRUE;
  if (stage->scripted)
    skip_through_script (stage, fraction);

  /* In mid-flight only real time passes, so that sparks stay where they are while the camera catches up. */
  double game_s = kit_session_is_running (stage->session) ? 0 : MAX_FRAME_S;
  for (int i = 0; i < MAX_SETTLING_S / MAX_FRAME_S; i++)
    if (!animate (stage, game_s, MAX_FRAME_S))
      break;
  stage->parts->hold_s = 0;
  stage->parts->posing = FALSE;
}

void
kit_stage_skip_through (KitStage *stage, const char *moves)
{
  stage->parts->posing = TRUE;
  kit_stage_make_moves (stage, moves);
  kit_stage_pose (stage, 0);
}

void
kit_stage_step (KitStage *stage)
{
  gboolean by_move = !kit_session_is_running (stage->session) && entry_is_due (stage);

  kit_stage_set_paused (stage, TRUE);
  if (by_move) {
    follow_entry (stage);
    kit_stage_pose (stage, 0);
  } else {
    run_clock (stage, STEP_S);
    animate (stage, STEP_S, 0);
  }
}
