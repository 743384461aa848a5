/* A stage is a level on show: its session and its view, with the focus, sounds and ghost hand that all demos
 * share. The first half of this file is for views. The second is for the host, which is whatever shows the
 * stage. A host also needs stage-input.h and stage-playback.h. */
#pragma once

#include "demos/frame/class-run.h"
#include "demos/frame/session.h"
#include "sound/cues.h"

/* A stage is scaled so that it is exactly this wide or this high, and at least both. */
#define KIT_STAGE_WIDTH 960
#define KIT_STAGE_HEIGHT 540

typedef struct KitStageParts KitStageParts;

/* Views and hosts read these, and only the stage writes them. */
struct KitStage {
  const KitDemo *demo;
  const KitLevel *level;
  guint32 seed;
  int round;
  KitSession *session;
  gconstpointer state;
  gpointer view;
  guint serial; /* Changes whenever the state does, so it can be a cache's key. */

  double width, height;
  const KitPalette *palette;
  gboolean reduced_motion;

  gboolean paused;
  gboolean scripted; /* A recording is playing, and the view's own moves are ignored. */
  /* The host's question, or NULL. While the stage waits for its answer, every move is refused. */
  const KitQuestion *question;
  gboolean awaits_answer;
  double speed;
  double tick_fraction;  /* How far the clock is towards the next tick, to smooth slow motion. */
  double real_elapsed_s; /* The frame's length whatever the pause and speed, for cameras. */
  int focus, hover;      /* Ids of targets, or KIT_NO_TARGET. The stage draws the focus ring. */

  GArray *class_runs; /* Of KitClassRun, from the open workshop. They are only shown, so no log holds them. */

  KitStageParts *parts;
};

static inline KitRect
kit_stage_bounds (const KitStage *stage)
{
  return (KitRect){ 0, 0, stage->width, stage->height };
}

/* Logs and applies a move, then calls the view's changed. Moves made by one drag, by one press of a key or
 * by one slider are undone together. Returns FALSE if it is refused. */
gboolean kit_stage_move (KitStage *stage, const KitMove *move);

/* A short way to make a move that has no text: kit_stage_do (stage, MOVE_AIM, x, y). */
#define kit_stage_do(stage, move_kind, ...)                                                                  \
  kit_stage_move (stage, &(KitMove){ .kind = (move_kind), .values = { __VA_ARGS__ } })

/* Call this from the view's list_targets. ID is 0 or more, and must mean the same thing each time. LABEL is
 * copied. */
void kit_stage_add_target (KitStage *stage, int id, KitRect box, const char *label);
void kit_stage_set_focus (KitStage *stage, int target);

gboolean kit_stage_key_is_held (const KitStage *stage, gunichar key);

void kit_stage_play (KitStage *stage, KitCue cue);

/* Keeps CUE looping at GAIN, from 0 (off) to 1. It falls silent while the stage is paused or hidden. */
void kit_stage_loop (KitStage *stage, KitCue cue, double gain);

/* Shows TEXT to the user for a few seconds. */
void kit_stage_say (KitStage *stage, const char *text);

/* Delays the outcome, and a recording's next move, by SECONDS, so that an animation can finish first. */
void kit_stage_hold (KitStage *stage, double seconds);

/* WORK runs on another thread, and may touch only JOB. Then DONE runs on this one, unless the view has closed
 * or has asked for the same WORK again. With no host, as in pictures and tests, both run at once. The stage
 * takes JOB, and frees it with FREE_JOB (which may be NULL) in either case. */
typedef void (*KitWorkFunc) (gpointer job, GCancellable *cancellable);
typedef void (*KitWorkDone) (gpointer view, KitStage *stage, gpointer job);
void kit_stage_work (KitStage *stage, KitWorkFunc work, KitWorkDone done, gpointer job,
                     GDestroyNotify free_job);

/* For hosts. */

typedef struct {
  void (*wake) (gpointer host); /* Something has changed: draw, and call kit_stage_advance each frame. */
  void (*play) (gpointer host, KitCue cue);
  void (*loop) (gpointer host, KitCue cue, double gain);
  void (*say) (gpointer host, const char *text);
} KitStageHost;

/* HOST may be NULL, and otherwise must outlive the stage. The stage starts at its least size, in the dark
 * palette. The first of these makes round 0. */
KitStage *kit_stage_new (const KitDemo *demo, const KitLevel *level, guint32 seed, const KitStageHost *host,
                         gpointer host_data);
KitStage *kit_stage_new_round (const KitDemo *demo, const KitLevel *level, guint32 seed, int round,
                               const KitStageHost *host, gpointer host_data);

void kit_stage_free (KitStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitStage, kit_stage_free)

void kit_stage_set_size (KitStage *stage, double width_px, double height_px);
void kit_stage_set_style (KitStage *stage, const KitPalette *palette, gboolean reduced_motion);

/* RUNS are copied. */
void kit_stage_set_class_runs (KitStage *stage, const KitClassRun *runs, gsize count);
void kit_stage_draw (KitStage *stage, cairo_t *cr);

KitControlState kit_stage_read_control (KitStage *stage, int control);
void kit_stage_use_control (KitStage *stage, int control, double value, const char *text);

/* Gives a sandbox the contents of a file. The view must have a load function, whose error this passes on. */
gboolean kit_stage_load (KitStage *stage, const char *contents, gsize length, GError **error);

/* Makes MOVES, which are written as in a log, with no time between them. They are undone together. */
void kit_stage_make_moves (KitStage *stage, const char *moves);

/* Returns the view's question, for the caller to free, if one is to be asked now. */
KitQuestion *kit_stage_ask (KitStage *stage);

/* The stage does not take QUESTION, which may be NULL. */
void kit_stage_set_question (KitStage *stage, const KitQuestion *question, gboolean awaits_answer);

/* Whether the clock has stopped, and the view is not holding the outcome back. */
gboolean kit_stage_is_at_rest (const KitStage *stage);

void kit_stage_set_paused (KitStage *stage, gboolean paused);
void kit_stage_set_speed (KitStage *stage, double speed);

/* These pause a running clock until the next move. */
void kit_stage_undo (KitStage *stage);
void kit_stage_redo (KitStage *stage);
void kit_stage_seek (KitStage *stage, int tick);

/* Shows the ghost hand for a few seconds, if the view has a move to suggest. */
void kit_stage_show_ghost (KitStage *stage);

/* The session's outcome, except that it is KIT_PLAYING during kit_stage_hold. SCORE may be NULL. */
KitOutcome kit_stage_outcome (const KitStage *stage, double *score);

/* The caller frees the texts that follow. This one is the line of text to show with the canvas. */
char *kit_stage_caption (KitStage *stage);

/* For a screen reader: the target in focus, and then the scene. */
char *kit_stage_describe (KitStage *stage);

/* The view's hint, or NULL; shows the ghost hand too. */
char *kit_stage_hint (KitStage *stage);
