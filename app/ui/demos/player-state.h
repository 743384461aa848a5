/* The inside of a player. Only the files player*.c may include this. */
#pragma once

#include "demos/catalogue/codes.h"
#include "demos/class/turn.h"
#include "demos/frame/rounds.h"
#include "ui/demos/canvas.h"
#include "ui/demos/controls.h"
#include "ui/demos/pen.h"
#include "ui/demos/poll-view.h"
#include "ui/demos/prediction-bar.h"
#include "ui/demos/team-bar.h"

/* What a clicker's forward button would use: a widget, or else one of the stage's targets. */
typedef struct {
  GtkWidget *widget;
  int target;
} KitClickerChoice;

typedef struct _KitDemoPlayer KitDemoPlayer;
struct _KitDemoPlayer {
  GtkBox parent_instance;
  KitCanvas *canvas;
  GtkLabel *verdict, *caption, *result_code, *maths, *badge, *round_count, *stars;
  GtkWidget *result, *hint, *show_me, *maths_button, *panel, *pause, *scrubber, *again, *next_round, *next,
      *my_turn, *clock;
  GtkBox *help, *help_place, *panel_box, *buttons;
  GtkDropDown *speed;
  KitPredictionBar *prediction;
  KitControls *controls;

  KitStage *game;                          /* The pupil's game. */
  KitStage *game_before_restart;           /* Undo brings this back, until the new game has a move. */
  KitRounds rounds, rounds_before_restart; /* Those before each of these two games. */
  KitRounds rounds_with_game;
  KitStage *recording; /* A recording that is on show in its place. */
  gboolean has_next;
  gboolean knows_truth; /* The pupil has been told the answer to this level's prediction. */
  KitOutcome announced; /* The outcome and score as last seen, so that each win is announced once. */
  double announced_score;
  char *hint_text;        /* It replaces the caption until the next move. */
  int hint_moves;         /* How many moves had been made when the hint was given. */
  KitChallenge challenge; /* Its demo is NULL outside one. */
  int tries;
  KitChallengeResult first_result; /* Its outcome is KIT_PLAYING until a try has been finished. */
  FILE *log_file;

  /* The rest are for class mode. */
  gboolean in_class;
  GtkWidget *class_bars, *play_bar, *pen_button, *wipe, *leave;
  GtkBox *class_help_place;
  GtkLabel *clicker_note;
  KitPen *pen;
  KitPollView *poll_view;
  KitTeamBar *teams;
  KitClassTurn *turn;         /* NULL until the player is in a window. */
  gboolean clicker_is_in_use; /* It has been pressed in this level. */
  gboolean clicker_has_moved; /* The choice is the teacher's own, and not the likeliest one. */
  KitClickerChoice choice;
};

static inline KitStage *
kit_player_shown_stage (KitDemoPlayer *self)
{
  return self->recording != NULL ? self->recording : self->game;
}

static inline int
kit_player_count_moves (const KitStage *stage)
{
  return kit_session_timeline (stage->session).n_moves;
}

/* The poll on which the class is voting now, or NULL. */
static inline KitPoll *
kit_player_open_poll (KitDemoPlayer *self)
{
  KitPoll *poll = self->turn != NULL ? self->turn->poll : NULL;

  return poll != NULL && kit_poll_is_open (poll) ? poll : NULL;
}

static inline gboolean
kit_widget_is_usable (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_is_visible (widget) && gtk_widget_is_sensitive (widget);
}
