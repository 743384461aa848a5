/* A question about what is going to happen, which is answered before the game shows it. */
#pragma once

#include "draw/geometry.h"

#define KIT_MAX_ANSWERS 16

typedef struct {
  char *label;
  char *moves; /* Those that giving this answer makes, as in a log; or NULL. */
  gboolean is_right;
  KitPoint place; /* For a view that marks the answers on its picture, in its own coordinates. */
} KitAnswer;

/* It owns its texts, which are translated. Either every answer has moves or none has. */
typedef struct {
  char *text;
  char *truth;        /* A sentence for afterwards, or NULL. */
  gboolean is_number; /* The answers are evenly spaced numbers, from the least. */
  int n_answers;
  KitAnswer answers[KIT_MAX_ANSWERS];
} KitQuestion;

KitQuestion *kit_question_new (const char *format, ...) G_GNUC_PRINTF (1, 2);
void kit_question_free (KitQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitQuestion, kit_question_free)

/* There must be room for it. */
KitAnswer *kit_question_add (KitQuestion *question, gboolean is_right, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Adds the numbers from LOW to HIGH. The one nearest to TRUTH is right. */
void kit_question_add_numbers (KitQuestion *question, double low, double high, double step, double truth);

/* The question's truth; or NULL if that would only repeat the answer that was GIVEN. */
const char *kit_question_truth_after (const KitQuestion *question, const KitAnswer *given);

/* Whether answering is the way in which the game is played, and not only a prediction of it. */
static inline gboolean
kit_question_makes_moves (const KitQuestion *question)
{
  return question->answers[0].moves != NULL;
}
