/* Counts hands, and moves a poll through its phases. */
#include "demos/class/poll.h"

KitPoll *
kit_poll_new (KitQuestion *question)
{
  KitPoll *poll = g_new0 (KitPoll, 1);

  poll->question = question;
  return poll;
}

void
kit_poll_free (KitPoll *poll)
{
  kit_question_free (poll->question);
  g_free (poll);
}

int
kit_poll_count_hands (const KitPoll *poll)
{
  int total = 0;

  for (int i = 0; i < poll->question->n_answers; i++)
    total += poll->hands[i];
  return total;
}

int
kit_poll_favourite (const KitPoll *poll)
{
  int total = kit_poll_count_hands (poll);
  int favourite = 0;

  if (poll->question->is_number) {
    for (int so_far = poll->hands[0]; 2 * so_far < total; so_far += poll->hands[favourite])
      favourite++;
    return favourite;
  }
  for (int i = 1; i < poll->question->n_answers; i++)
    if (poll->hands[i] > poll->hands[favourite])
      favourite = i;
  return favourite;
}

void
kit_poll_pick_out (KitPoll *poll, int answer)
{
  if (!kit_poll_is_open (poll))
    return;
  poll->phase = MAX (poll->phase, KIT_POLL_COUNTING);
  poll->chosen = CLAMP (answer, 0, poll->question->n_answers - 1);
  poll->has_typed = FALSE;
}

void
kit_poll_add_hands (KitPoll *poll, int answer, int count)
{
  if (!kit_poll_is_open (poll))
    return;
  kit_poll_pick_out (poll, answer);
  poll->phase = KIT_POLL_COUNTING;
  poll->hands[poll->chosen] = CLAMP (poll->hands[poll->chosen] + count, 0, KIT_MAX_HANDS);
}

void
kit_poll_type_digit (KitPoll *poll, int digit)
{
  gboolean is_second_digit = poll->has_typed;

  if (!kit_poll_is_open (poll))
    return;
  kit_poll_add_hands (poll, poll->chosen, 0);
  poll->hands[poll->chosen] = (is_second_digit ? 10 * poll->hands[poll->chosen] : 0) + digit;
  poll->has_typed = !is_second_digit;
}

void
kit_poll_hold (KitPoll *poll)
{
  if (poll->phase >= KIT_POLL_HELD)
    return;
  poll->phase = KIT_POLL_HELD;
  kit_poll_pick_out (poll, kit_poll_favourite (poll));
}

void
kit_poll_count_again (KitPoll *poll)
{
  if (kit_poll_is_open (poll))
    *poll = (KitPoll){ .question = poll->question, .phase = KIT_POLL_COUNTING };
}

void
kit_poll_reveal (KitPoll *poll)
{
  poll->phase = KIT_POLL_REVEALED;
}

static void
go_on (KitPoll *poll)
{
  int n_answers = poll->question->n_answers;

  if (poll->phase == KIT_POLL_ASKED)
    kit_poll_pick_out (poll, 0);
  else if (poll->phase == KIT_POLL_COUNTING && poll->chosen + 1 < n_answers)
    kit_poll_pick_out (poll, poll->chosen + 1);
  else if (poll->phase == KIT_POLL_COUNTING)
    kit_poll_hold (poll);
  else if (poll->chosen == n_answers)
    kit_poll_count_again (poll);
  else
    poll->phase = KIT_POLL_ANSWERED;
}

gboolean
kit_poll_click (KitPoll *poll, gboolean forward)
{
  if (!kit_poll_is_open (poll) || (poll->phase == KIT_POLL_ASKED && !forward))
    return FALSE;
  if (forward)
    go_on (poll);
  else if (poll->phase == KIT_POLL_COUNTING)
    kit_poll_add_hands (poll, poll->chosen, 1);
  else
    poll->chosen = (poll->chosen + 1) % (poll->question->n_answers + 1);
  return TRUE;
}
