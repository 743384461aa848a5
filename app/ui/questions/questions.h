/* The one question that the leader is being asked, about a held run or about laps that nobody armed for. */
#pragma once

#include "ui/shell/host.h"

typedef enum {
  KIT_ANSWER_FIX,
  KIT_ANSWER_KEEP,
  KIT_ANSWER_AGAIN,
  KIT_N_ANSWERS
} KitRunAnswer;

typedef struct {
  char *heading; /* NULL if there is no question. */
  char *text;
  char *labels[KIT_N_ANSWERS]; /* NULL for an answer that is not offered. */
  KitRunAnswer likeliest;
  const KitRun *held_run; /* NULL if it is about laps that nobody armed for. It belongs to the race. */
} KitRunQuestion;

/* The caller clears what these return. */
KitRunQuestion kit_question_now (KitHost *host);
KitRunQuestion kit_question_now_without_names (KitHost *host); /* For the projector. */
KitRunQuestion kit_question_about (const KitRace *race, const KitRun *held_run);

void kit_question_clear (KitRunQuestion *question);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitRunQuestion, kit_question_clear)

/* The command that gives ANSWER about HELD_RUN. */
KitCommand kit_answer_command (const KitRun *held_run, KitRunAnswer answer);

/* The answer that the clicker's forward button would give; KIT_N_ANSWERS if the clicker is the race's just
 * now. */
KitRunAnswer kit_question_get_clicker_answer (KitHost *host, const KitRunQuestion *question);

/* Adds "answer-fix", "answer-keep", "answer-again", "answer-by-clicker" and "next-answer".
 * Whenever the question or the clicker's answer changes, either the next run changes or an action's
 * state changes. */
void kit_question_actions_add (KitHost *host);
