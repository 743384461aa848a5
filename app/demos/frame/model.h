/* The first two parts of a demo: its levels, and the model that holds its rules. A model turns a seed and a
 * list of moves into a state. It never draws, and it includes no view. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>

/* The domain of every error from the demos. Its only code is 0, and its messages are for the user. */
#define KIT_DEMO_ERROR (kit_demo_error_quark ())
GQuark kit_demo_error_quark (void);

/* Sets ERROR in that domain, and returns FALSE (which is also KIT_MOVE_REFUSED). */
gboolean kit_demo_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A level's texts are marked with N_(). All but the maths are two sentences at most. */
typedef struct {
  const char *id;      /* Logs, progress and lessons use it, so it never changes. */
  const char *chapter; /* Set on the first level of each chapter. */
  const char *title;
  const char *text;        /* What to do. */
  const char *explanation; /* Replaces the text once the level is won. */
  const char *maths;       /* Shown on request: the working, and what the model assumes. */
  const char *score_label; /* The heading of its column in a class table; NULL if there is no score. */
  int score_decimals;
  gboolean lower_is_better;
  /* How many rounds in a row must be won; 0 means 1. Round 0 is the hand-made one, and the model makes a
   * fresh case for each later round. */
  int rounds;
  gboolean sandbox; /* A sandbox cannot be finished. Its work is kept, and can be saved and opened. */
  gboolean endless; /* Every round is fresh, and they go on until KIT_LIVES have been lost. */
  /* For two players, what each is called. A round that the first wins is KIT_WON, and one that the second
   * wins is KIT_LOST. */
  const char *sides[2];
  gboolean is_tally;    /* Its targets are columns, to which a class adds its results. */
  guint32 seed;         /* The seed with which the solution was recorded. */
  const char *solution; /* Moves that win the level, written as in a log (see move.h). */
  gconstpointer data;   /* Whatever else the demo needs to set the level up. */
  /* The level's number in challenge codes, from 1 to 127. Zero means its place in the list, so fill this in
   * before you reorder the list. */
  int number;
} KitLevel;

static inline gboolean
kit_level_is_for_two (const KitLevel *level)
{
  return level->sides[0] != NULL;
}

static inline gboolean
kit_level_can_be_finished (const KitLevel *level)
{
  return !level->sandbox && !level->endless && !kit_level_is_for_two (level);
}

static inline gboolean
kit_level_has_fresh_rounds (const KitLevel *level)
{
  return level->rounds > 1 || level->endless || kit_level_is_for_two (level);
}

/* Whether that round is made from the seed. */
static inline gboolean
kit_level_round_is_fresh (const KitLevel *level, int round)
{
  return kit_level_has_fresh_rounds (level) && (round > 0 || !kit_level_can_be_finished (level));
}

#define KIT_MAX_ROUND 9999
#define KIT_MOVE_VALUES 6
#define KIT_MAX_MOVE_VALUE 1e9

typedef struct {
  int kind;                       /* An index into the model's move_names. */
  double values[KIT_MOVE_VALUES]; /* Each is within ±KIT_MAX_MOVE_VALUE, so it fits an int. */
  const char *text;               /* UTF-8, or NULL. The move does not own it. */
} KitMove;

/* Returns the value in SLOT if it is a whole number from 0 to COUNT − 1, and otherwise −1. */
int kit_move_index (const KitMove *move, int slot, int count);

typedef enum {
  KIT_MOVE_REFUSED, /* The frame puts the state back. If an error is set, the pupil sees it. */
  KIT_MOVE_DONE,
  KIT_MOVE_REVEALED, /* The move showed something random or hidden, so undo and scrubbing stop here. */
} KitMoveResult;

typedef enum {
  KIT_PLAYING,
  KIT_WON,
  KIT_LOST
} KitOutcome;

typedef struct {
  /* The state is one flat block, which starts zeroed and is copied with memcpy. It may point only at
   * things that never change or go away, such as its level. */
  gsize state_size;
  const char *const *move_names; /* Ends with NULL. Logs use these names, so they never change. */
  void (*start) (gpointer state, const KitLevel *level, guint32 seed, int round);
  /* This must check everything: a log may hold any move with any values, even after the level has ended. */
  KitMoveResult (*apply) (gpointer state, const KitMove *move, GError **error);
  /* SCORE is 0 on entry, and must not be made negative. */
  KitOutcome (*outcome) (gconstpointer state, double *score);

  /* A real-time demo gives all three of these. Its clock stands still whenever the state is not running. */
  int ticks_per_second;
  gboolean (*is_running) (gconstpointer state);
  void (*tick) (gpointer state);

  /* Optional. Writes the moves that a player who has the idea would make, in a round that has no recorded
   * solution. It must use only what a pupil can see. The caller frees them. */
  char *(*solve) (const KitLevel *level, guint32 seed, int round);

  /* For a sandbox. Appends moves that bring that sandbox, in whatever state, to the work that STATE holds. */
  void (*summarise) (gconstpointer state, GString *moves);
} KitModel;
