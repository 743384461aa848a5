/* Makes and frees questions. */
#include "demos/frame/question.h"

#include <math.h>

KitQuestion *
kit_question_new (const char *format, ...)
{
  KitQuestion *question = g_new0 (KitQuestion, 1);
  va_list arguments;

  va_start (arguments, format);
  question->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return question;
}

void
kit_question_free (KitQuestion *question)
{
  for (int i = 0; i < question->n_answers; i++) {
    g_free (question->answers[i].label);
    g_free (question->answers[i].moves);
  }
  g_free (question->text);
  g_free (question->truth);
  g_free (question);
}

KitAnswer *
kit_question_add (KitQuestion *question, gboolean is_right, const char *format, ...)
{
  va_list arguments;

  g_assert (question->n_answers < KIT_MAX_ANSWERS);
  KitAnswer *answer = &question->answers[question->n_answers++];
  va_start (arguments, format);
  *answer = (KitAnswer){ .label = g_strdup_vprintf (format, arguments), .is_right = is_right };
  va_end (arguments);
  return answer;
}

void
kit_question_add_numbers (KitQuestion *question, double low, double high, double step, double truth)
{
  long last = lround ((high - low) / step);
  long nearest = CLAMP (lround ((truth - low) / step), 0, last);

  question->is_number = TRUE;
  for (long i = 0; i <= last; i++)
    kit_question_add (question, i == nearest, "%g", low + step * (double) i);
}

const char *
kit_question_truth_after (const KitQuestion *question, const KitAnswer *given)
{
  gboolean repeats = given->is_right && !question->is_number && question->truth != NULL &&
                     strstr (question->truth, given->label) != NULL;

  return repeats ? NULL : question->truth;
}
