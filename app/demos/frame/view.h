/* The third part of a demo: the view, which draws the state with Cairo and turns input into moves. */
#pragma once

#include "demos/frame/model.h"
#include "demos/frame/question.h"
#include "draw/draw.h"

typedef struct KitStage KitStage;

typedef enum {
  KIT_INPUT_PRESS,
  KIT_INPUT_DRAG,
  KIT_INPUT_RELEASE,
  KIT_INPUT_HOVER, /* When the pointer leaves the canvas, this comes with a point far outside it. */
  KIT_INPUT_ZOOM,  /* The wheel, or a pinch. */
  KIT_INPUT_KEY_DOWN,
  KIT_INPUT_KEY_UP,
} KitInputKind;

/* Keys that have no character, numbered from past the end of Unicode. Any other key is its character, in
 * lower case. */
enum {
  KIT_KEY_LEFT = 0x110000,
  KIT_KEY_RIGHT,
  KIT_KEY_UP,
  KIT_KEY_DOWN,
  KIT_KEY_ENTER,
  KIT_KEY_DELETE,
  KIT_KEY_ESCAPE
};

/* Returns one unit in the direction of an arrow key, with y downwards, or zero for any other key. */
static inline KitPoint
kit_key_direction (gunichar key)
{
  return (KitPoint){ (key == KIT_KEY_RIGHT) - (key == KIT_KEY_LEFT),
                     (key == KIT_KEY_DOWN) - (key == KIT_KEY_UP) };
}

#define KIT_NO_TARGET (-1)

typedef struct {
  KitInputKind kind;
  KitPoint at;
  KitPoint from; /* Where the drag began. */
  /* The target under the pointer, or the last one listed if several are. For a key, the one in focus. */
  int target;
  int pressed_target; /* The target on which the drag began. */
  gboolean secondary; /* The right-hand button. */
  double zoom;        /* More than 1 to come closer. */
  gunichar key;
  gboolean shift;
  gboolean repeat; /* A held key sends KEY_DOWN again and again, and then one KEY_UP. */
} KitInput;

/* The move that the ghost hand shows: a tap if the two points are the same, and otherwise a drag. */
typedef struct {
  KitPoint from, to;
  const char *key; /* If this is set, the hand presses a key with this label, such as "↑". */
} KitGesture;

typedef enum {
  KIT_BUTTON,
  KIT_TOGGLE,
  KIT_SLIDER,
  KIT_CHOICE,
  KIT_FIELD
} KitControlKind;

/* Buttons stand below the canvas, and the rest in a panel beside it. Texts are marked with N_(). */
typedef struct {
  KitControlKind kind;
  const char *label;
  double min, max, step;      /* For a slider. */
  const char *const *choices; /* For a choice. Ends with NULL. */
  gboolean suggested;         /* The button to press next. */
} KitControl;

/* This starts zeroed, so a control is hidden unless the view says otherwise. */
typedef struct {
  gboolean shown;
  gboolean disabled;
  double value;     /* A toggle's 0 or 1, a slider's position or a choice's index. */
  char readout[96]; /* Optional: a slider's value in words, or a button's label for now. */
} KitControlState;

/* Only draw, input and describe are needed. Strings are returned translated, for the caller to free. */
typedef struct {
  gsize view_size; /* The frame gives each play of a level a zeroed block of this size. */
  void (*open) (gpointer view, KitStage *stage);
  void (*close) (gpointer view);

  /* The state has changed, by MOVE or (if that is NULL) by undo, redo or scrubbing. Start animations and
   * sounds here rather than in input, so that they happen in a replay too. */
  void (*changed) (gpointer view, KitStage *stage, const KitMove *move);
  void (*ticked) (gpointer view, KitStage *stage);
  /* ELAPSED_S follows the speed, and is 0 while paused. Returns whether anything is still moving. */
  gboolean (*animate) (gpointer view, KitStage *stage, double elapsed_s);
  /* This must paint the whole stage. */
  void (*draw) (gpointer view, KitStage *stage, cairo_t *cr);

  /* Returns whether it used the input. The frame acts on keys that the view leaves: arrows move between
   * targets, Enter and Space tap the target in focus, and Shift with an arrow drags it. */
  gboolean (*input) (gpointer view, KitStage *stage, const KitInput *input);
  /* Calls kit_stage_add_target for each thing that can be pointed at, focused and spoken. */
  void (*list_targets) (gpointer view, KitStage *stage);

  char *(*describe) (gpointer view, KitStage *stage); /* The scene, for screen readers and `replay`. */
  char *(*caption) (gpointer view, KitStage *stage);  /* Replaces the level's text, unless NULL. */
  char *(*hint) (gpointer view, KitStage *stage);     /* The next step and its reason; or NULL. */
  gboolean (*suggest) (gpointer view, KitStage *stage, KitGesture *gesture);
  /* The question that could be asked now, for the caller to free; or NULL. One whose answers make no moves is
   * a prediction. It is asked only before the first move, and its truth is told when the round ends. The
   * other kind is asked only in class mode, since a pupil alone answers it by playing. */
  KitQuestion *(*ask) (gpointer view, KitStage *stage);

  const KitControl *controls;
  int n_controls;
  void (*read_control) (gpointer view, KitStage *stage, int control, KitControlState *state);
  /* For a field, this is called with its TEXT when the user presses Enter. */
  void (*use_control) (gpointer view, KitStage *stage, int control, double value, const char *text);

  /* A sandbox's file, unless that is to be a move log. Loading makes a move, so that the log stays whole and
   * it can be undone. */
  const char *file_patterns; /* "*.g6;*.col" */
  const char *file_name;     /* Suggested when saving. */
  gboolean (*load) (gpointer view, KitStage *stage, const char *contents, gsize length, GError **error);
  char *(*save) (gpointer view, KitStage *stage);
} KitView;
