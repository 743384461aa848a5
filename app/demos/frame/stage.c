/* Joins a session to its view and its host. */
#include "demos/frame/stage.h"
#include "demos/frame/ghost-hand.h"
#include "demos/frame/stage-private.h"

/* After a change, a paused view may go on easing for this long. */
#define PAUSED_EASING_S 1.5

#define FOCUS_RING_GAP 4
#define FOCUS_RING_CORNER 12
#define FOCUS_RING_WIDTH 3

/* Calls to the host. */

static gboolean
host_is_listening (const KitStage *stage)
{
  return stage->parts->host != NULL && !stage->parts->posing;
}

void
kit_stage_wake (KitStage *stage)
{
  stage->parts->awake_s = PAUSED_EASING_S;
  if (stage->parts->host != NULL)
    stage->parts->host->wake (stage->parts->host_data);
}

void
kit_stage_play (KitStage *stage, KitCue cue)
{
  if (host_is_listening (stage))
    stage->parts->host->play (stage->parts->host_data, cue);
}

void
kit_stage_loop (KitStage *stage, KitCue cue, double gain)
{
  stage->parts->loop_gains[cue] = (float) gain;
  if (host_is_listening (stage))
    stage->parts->host->loop (stage->parts->host_data, cue, stage->paused ? 0 : gain);
}

void
kit_stage_say (KitStage *stage, const char *text)
{
  if (host_is_listening (stage))
    stage->parts->host->say (stage->parts->host_data, text);
}

void
kit_stage_hold (KitStage *stage, double seconds)
{
  stage->parts->hold_s = seconds;
}

/* Work on another thread. */

typedef struct {
  KitStage *stage;
  KitWorkFunc work;
  KitWorkDone done;
  gpointer job;
  GDestroyNotify free_job;
} WorkRequest;

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

static void
run_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WorkRequest *request = data;

  if (!g_cancellable_is_cancelled (cancellable))
    request->work (request->job, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* RESULT is NULL if the work was done without a thread. */
static void
finish_work (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree WorkRequest *request = data;
  gboolean was_cancelled = result != NULL && !g_task_propagate_boolean (G_TASK (result), NULL);

  /* Freeing a stage cancels its work, so the stage still exists if this was not cancelled. */
  if (!was_cancelled) {
    request->done (request->stage->view, request->stage, request->job);
    kit_stage_wake (request->stage);
  }
  if (request->free_job != NULL)
    request->free_job (request->job);
}

void
kit_stage_work (KitStage *stage, KitWorkFunc work, KitWorkDone done, gpointer job, GDestroyNotify free_job)
{
  WorkRequest *request = g_new (WorkRequest, 1);
  GCancellable *cancellable = g_cancellable_new ();

  *request = (WorkRequest){ .stage = stage, .work = work, .done = done, .job = job, .free_job = free_job };
  /* This replaces, and so cancels, any earlier job of the same kind. */
  g_hash_table_insert (stage->parts->work, (gpointer) work, cancellable);
  if (stage->parts->host == NULL) {
    work (job, cancellable);
    finish_work (NULL, NULL, request);
    return;
  }
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish_work, request);
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, run_work);
}

/* Making and freeing. */

KitStage *
kit_stage_new (const KitDemo *demo, const KitLevel *level, guint32 seed, const KitStageHost *host,
               gpointer host_data)
{
  return kit_stage_new_round (demo, level, seed, 0, host, host_data);
}

KitStage *
kit_stage_new_round (const KitDemo *demo, const KitLevel *level, guint32 seed, int round,
                     const KitStageHost *host, gpointer host_data)
{
  KitStage *stage = g_new (KitStage, 1);

  *stage = (KitStage){
    .demo = demo,
    .level = level,
    .seed = seed,
    .round = round,
    .session = kit_session_new_round (demo, level, seed, round),
    .view = g_malloc0 (demo->view->view_size),
    .width = KIT_STAGE_WIDTH,
    .height = KIT_STAGE_HEIGHT,
    .palette = kit_palette (TRUE, FALSE),
    .speed = 1,
    .focus = KIT_NO_TARGET,
    .hover = KIT_NO_TARGET,
    .class_runs = g_array_new (FALSE, FALSE, sizeof (KitClassRun)),
    .parts = g_new (KitStageParts, 1),
  };
  *stage->parts = (KitStageParts){
    .host = host,
    .host_data = host_data,
    .scale = 1,
    .work = g_hash_table_new_full (NULL, NULL, NULL, cancel_and_unref),
    .targets = kit_targets_new (),
    .last_slider = KIT_NO_SLIDER,
  };
  stage->state = kit_session_state (stage->session);
  if (demo->view->open != NULL)
    demo->view->open (stage->view, stage);
  return stage;
}

void
kit_stage_free (KitStage *stage)
{
  g_hash_table_unref (stage->parts->work);
  if (stage->demo->view->close != NULL)
    stage->demo->view->close (stage->view);
  g_clear_pointer (&stage->parts->script, g_array_unref);
  g_array_unref (stage->parts->targets);
  kit_session_free (stage->session);
  g_array_unref (stage->class_runs);
  g_free (stage->view);
  g_free (stage->parts);
  g_free (stage);
}

/* Moves and history. */
void
kit_stage_begin_gesture (KitStage *stage)
{
  stage->parts->gesture_has_moved = FALSE;
  stage->parts->last_slider = KIT_NO_SLIDER;
}

void
kit_stage_note_change (KitStage *stage, const KitMove *move)
{
  stage->serial++;
  kit_stage_hide_ghost (stage);
  if (stage->demo->view->changed != NULL)
    stage->demo->view->changed (stage->view, stage, move);
  kit_stage_wake (stage);
}

gboolean
kit_stage_move (KitStage *stage, const KitMove *move)
{
  KitStageParts *parts = stage->parts;
  gboolean joined = parts->in_gesture && parts->gesture_has_moved;
  g_autoptr (GError) error = NULL;

  if (stage->scripted)
    return FALSE;
  if (stage->awaits_answer) {
    kit_stage_say (stage, _ ("Answer the question first."));
    return FALSE;
  }
  if (!kit_session_move (stage->session, move, joined, &error)) {
    if (error != NULL)
      kit_stage_say (stage, error->message);
    return FALSE;
  }
  parts->gesture_has_moved |= parts->in_gesture;
  /* A turn-based demo has no clock to keep still, so any move ends its pause. */
  gboolean is_turn_based = stage->demo->model->tick == NULL;
  if (stage->paused && (parts->paused_until_move || is_turn_based))
    kit_stage_set_paused (stage, FALSE);
  kit_stage_note_change (stage, move);
  return TRUE;
}

void
kit_stage_set_paused (KitStage *stage, gboolean paused)
{
  stage->paused = paused;
  stage->parts->paused_until_move = FALSE;
  /* This writes the present tick to the log, in case play ends here. */
  kit_session_log (stage->session);
  /* Loops fall silent for a pause, and start again after it. */
  for (KitCue cue = 0; cue < KIT_N_CUES; cue++)
    if (stage->parts->loop_gains[cue] > 0)
      kit_stage_loop (stage, cue, stage->parts->loop_gains[cue]);
  kit_stage_wake (stage);
}

void
kit_stage_set_speed (KitStage *stage, double speed)
{
  stage->speed = speed;
}

static void
note_jump_in_history (KitStage *stage)
{
  if (!stage->paused && kit_session_is_running (stage->session)) {
    kit_stage_set_paused (stage, TRUE);
    stage->parts->paused_until_move = TRUE;
  }
  stage->tick_fraction = stage->parts->hold_s = 0;
  stage->parts->gesture_has_moved = FALSE;
  kit_stage_note_change (stage, NULL);
}

void
kit_stage_undo (KitStage *stage)
{
  if (!stage->scripted && kit_session_undo (stage->session))
    note_jump_in_history (stage);
}

void
kit_stage_redo (KitStage *stage)
{
  if (!stage->scripted && kit_session_redo (stage->session))
    note_jump_in_history (stage);
}

void
kit_stage_seek (KitStage *stage, int to_tick)
{
  if (stage->scripted)
    return;
  kit_session_seek (stage->session, to_tick);
  note_jump_in_history (stage);
}

/* Targets, keys and the ghost hand. */
void
kit_stage_add_target (KitStage *stage, int id, KitRect box, const char *label)
{
  KitTarget target = { .id = id, .box = box, .label = g_strdup (label) };

  g_array_append_val (stage->parts->targets, target);
}

const GArray *
kit_stage_list_targets (KitStage *stage)
{
  g_array_set_size (stage->parts->targets, 0);
  if (stage->demo->view->list_targets != NULL)
    stage->demo->view->list_targets (stage->view, stage);
  return stage->parts->targets;
}

void
kit_stage_set_focus (KitStage *stage, int target)
{
  stage->focus = target;
}

/* Returns the target that has the focus ring, or NULL. */
static const KitTarget *
find_shown_focus (KitStage *stage)
{
  if (!stage->parts->focus_is_shown)
    return NULL;
  const GArray *targets = kit_stage_list_targets (stage);
  return kit_targets_find (targets, stage->focus);
}

gboolean
kit_stage_key_is_held (const KitStage *stage, gunichar key)
{
  for (int i = 0; i < KIT_MAX_HELD_KEYS; i++)
    if (stage->parts->held_keys[i] == key)
      return TRUE;
  return FALSE;
}

static gboolean
find_suggestion (KitStage *stage, KitGesture *gesture)
{
  const KitView *view = stage->demo->view;

  if (stage->scripted || stage->awaits_answer || view->suggest == NULL)
    return FALSE;
  return view->suggest (stage->view, stage, gesture);
}

void
kit_stage_show_ghost (KitStage *stage)
{
  if (!find_suggestion (stage, &(KitGesture){ 0 }))
    return;
  stage->parts->ghost_left_s = KIT_GHOST_SHOWN_S;
  kit_stage_wake (stage);
}

void
kit_stage_hide_ghost (KitStage *stage)
{
  stage->parts->ghost_left_s = 0;
}

/* Drawing. */

void
kit_stage_set_size (KitStage *stage, double width_px, double height_px)
{
  if (width_px < 1 || height_px < 1)
    return;
  stage->parts->scale = MIN (width_px / KIT_STAGE_WIDTH, height_px / KIT_STAGE_HEIGHT);
  stage->width = width_px / stage->parts->scale;
  stage->height = height_px / stage->parts->scale;
}

void
kit_stage_set_style (KitStage *stage, const KitPalette *palette, gboolean reduced_motion)
{
  stage->palette = palette;
  stage->reduced_motion = reduced_motion;
}

void
kit_stage_set_class_runs (KitStage *stage, const KitClassRun *runs, gsize count)
{
  g_array_set_size (stage->class_runs, 0);
  g_array_append_vals (stage->class_runs, runs, (guint) count);
}

static void
draw_focus_ring (KitStage *stage, cairo_t *cr)
{
  const KitTarget *focus = find_shown_focus (stage);

  if (focus == NULL)
    return;
  /* A wider line of the background's colour lies beneath, so that the ring shows on anything. */
  KitRect ring = kit_rect_inset (focus->box, -FOCUS_RING_GAP);
  kit_draw_outline (cr, ring, FOCUS_RING_CORNER, 2 * FOCUS_RING_WIDTH, stage->palette->background);
  kit_draw_outline (cr, ring, FOCUS_RING_CORNER, FOCUS_RING_WIDTH, stage->palette->ink);
}

static void
draw_ghost (KitStage *stage, cairo_t *cr)
{
  KitGesture gesture = { 0 };

  if (stage->parts->ghost_left_s > 0 && find_suggestion (stage, &gesture))
    kit_ghost_hand_draw (cr, stage->palette, &gesture, stage->parts->ghost_left_s, stage->reduced_motion);
}

void
kit_stage_draw (KitStage *stage, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, stage->parts->scale, stage->parts->scale);
  cairo_save (cr);
  stage->demo->view->draw (stage->view, stage, cr);
  cairo_restore (cr);
  draw_focus_ring (stage, cr);
  draw_ghost (stage, cr);
  cairo_restore (cr);
}

/* Controls and text. */

KitControlState
kit_stage_read_control (KitStage *stage, int control)
{
  KitControlState state = { 0 };

  if (stage->demo->view->read_control != NULL)
    stage->demo->view->read_control (stage->view, stage, control, &state);
  return state;
}

void
kit_stage_use_control (KitStage *stage, int control, double value, const char *text)
{
  KitStageParts *parts = stage->parts;
  KitControlState state = kit_stage_read_control (stage, control);

  if (!state.shown || state.disabled)
    return;
  if (control != parts->last_slider)
    kit_stage_begin_gesture (stage);
  if (stage->demo->view->controls[control].kind == KIT_SLIDER)
    parts->last_slider = control;
  parts->in_gesture = TRUE;
  if (stage->demo->view->use_control != NULL)
    stage->demo->view->use_control (stage->view, stage, control, value, text);
  parts->in_gesture = FALSE;
  kit_stage_hide_ghost (stage);
  kit_stage_wake (stage);
}

gboolean
kit_stage_load (KitStage *stage, const char *contents, gsize length, GError **error)
{
  kit_stage_begin_gesture (stage);
  stage->parts->in_gesture = TRUE;
  gboolean loaded = stage->demo->view->load (stage->view, stage, contents, length, error);
  stage->parts->in_gesture = FALSE;
  return loaded;
}

void
kit_stage_make_moves (KitStage *stage, const char *moves)
{
  g_autoptr (GArray) entries = kit_move_entries_parse (stage->demo->model, moves, 1, NULL);

  kit_stage_begin_gesture (stage);
  stage->parts->in_gesture = TRUE;
  for (guint i = 0; i < entries->len; i++)
    kit_stage_move (stage, &g_array_index (entries, KitMoveEntry, i).move);
  stage->parts->in_gesture = FALSE;
}

KitQuestion *
kit_stage_ask (KitStage *stage)
{
  if (stage->demo->view->ask == NULL || kit_session_outcome (stage->session, NULL) != KIT_PLAYING)
    return NULL;

  g_autoptr (KitQuestion) question = stage->demo->view->ask (stage->view, stage);
  gboolean has_begun = kit_session_timeline (stage->session).n_moves > 0;
  if (question == NULL || (has_begun && !kit_question_makes_moves (question)))
    return NULL;
  return g_steal_pointer (&question);
}

void
kit_stage_set_question (KitStage *stage, const KitQuestion *question, gboolean awaits_answer)
{
  if (stage->question == question && stage->awaits_answer == awaits_answer)
    return;
  stage->question = question;
  stage->awaits_answer = awaits_answer;
  kit_stage_wake (stage);
}

gboolean
kit_stage_is_at_rest (const KitStage *stage)
{
  return !kit_session_is_running (stage->session) && stage->parts->hold_s <= 0;
}

KitOutcome
kit_stage_outcome (const KitStage *stage, double *score)
{
  KitOutcome outcome = kit_session_outcome (stage->session, score);

  return stage->parts->hold_s > 0 ? KIT_PLAYING : outcome;
}

char *
kit_stage_caption (KitStage *stage)
{
  const KitLevel *level = stage->level;
  char *caption = stage->demo->view->caption != NULL ? stage->demo->view->caption (stage->view, stage) : NULL;

  if (caption != NULL)
    return caption;
  if (level->explanation != NULL && kit_stage_outcome (stage, NULL) == KIT_WON)
    return g_strdup (_ (level->explanation));
  return g_strdup (_ (level->text));
}

char *
kit_stage_describe (KitStage *stage)
{
  const KitTarget *focus = find_shown_focus (stage);
  gboolean has_label = focus != NULL && focus->label != NULL;
  g_autofree char *prefix = has_label ? g_strconcat (focus->label, ". ", NULL) : g_strdup ("");
  g_autofree char *scene = stage->demo->view->describe (stage->view, stage);

  return g_strconcat (prefix, scene, NULL);
}

char *
kit_stage_hint (KitStage *stage)
{
  char *hint = stage->demo->view->hint != NULL ? stage->demo->view->hint (stage->view, stage) : NULL;

  kit_stage_show_ghost (stage);
  return hint;
}
