/* One round as a class plays it: the polls that interrupt it, and the points that the teams earn. A team gets
 * a point for a right answer, and one for winning a round by its own play. The turn passes after each
 * question that is the game itself, and otherwise after each round. */
#pragma once

#include "demos/class/poll.h"
#include "demos/class/scoreboard.h"
#include "demos/frame/stage.h"

typedef struct {
  KitStage *game;
  KitScoreboard *board;
  KitPoll *poll;          /* Or NULL. */
  int asked_at_move;      /* How many moves had been made when the view was last asked for a question. */
  gboolean has_answered;  /* The poll's answer has been given to the game. */
  gboolean was_voted_on;  /* A vote has made moves in this round, so winning it earns no more. */
  gboolean has_win_point; /* It is taken away again if the win is undone. */
} KitClassTurn;

/* GAME must outlive it. */
KitClassTurn *kit_class_turn_new (KitStage *game, KitScoreboard *board);

/* Frees it, and passes the turn on if the team has used it. */
void kit_class_turn_end (KitClassTurn *turn);

/* Call this after any change to the game or to the poll. WAS_SHOWN says that the class has now watched the
 * computer play the round. */
void kit_class_turn_follow (KitClassTurn *turn, gboolean was_shown);
