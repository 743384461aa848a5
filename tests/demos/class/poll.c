/* Counting a show of hands, by clicker and by keyboard. */
#include "demos/class/poll.h"

static KitPoll *
new_poll (void)
{
  KitQuestion *question = kit_question_new ("Which?");

  kit_question_add (question, FALSE, "A");
  kit_question_add (question, TRUE, "B");
  kit_question_add (question, FALSE, "C");
  return kit_poll_new (question);
}

/* PRESSES has > for the clicker's forward button and < for its back button. */
static void
press (KitPoll *poll, const char *presses)
{
  for (; *presses != '\0'; presses++)
    g_assert_true (kit_poll_click (poll, *presses == '>'));
}

static void
test_clicker (void)
{
  g_autoptr (KitPoll) poll = new_poll ();

  g_assert_false (kit_poll_click (poll, FALSE));
  press (poll, "><<><><<<>");
  g_assert_cmpint (poll->phase, ==, KIT_POLL_HELD);
  g_assert_cmpmem (poll->hands, 3 * sizeof (int), ((int[]){ 2, 1, 3 }), 3 * sizeof (int));
  g_assert_cmpint (poll->chosen, ==, 2);

  /* The choice goes past "count again" and round to B. */
  press (poll, "<<<>");
  g_assert_cmpint (poll->phase, ==, KIT_POLL_ANSWERED);
  g_assert_cmpint (poll->chosen, ==, 1);
  g_assert_false (kit_poll_click (poll, TRUE));
  kit_poll_add_hands (poll, 0, 1);
  g_assert_cmpint (kit_poll_count_hands (poll), ==, 6);
}

static void
test_counting_again (void)
{
  g_autoptr (KitPoll) poll = new_poll ();

  press (poll, ">>><><>");
  g_assert_cmpint (poll->phase, ==, KIT_POLL_COUNTING);
  g_assert_cmpint (poll->chosen, ==, 0);
  g_assert_cmpint (kit_poll_count_hands (poll), ==, 0);
}

static void
test_typing (void)
{
  g_autoptr (KitPoll) poll = new_poll ();

  kit_poll_type_digit (poll, 1);
  kit_poll_type_digit (poll, 7);
  g_assert_cmpint (poll->hands[0], ==, 17);
  kit_poll_type_digit (poll, 4);
  g_assert_cmpint (poll->hands[0], ==, 4);
  kit_poll_pick_out (poll, 1);
  kit_poll_type_digit (poll, 9);
  g_assert_cmpint (poll->hands[1], ==, 9);
  kit_poll_add_hands (poll, 2, -1);
  kit_poll_add_hands (poll, 1, 200);
  g_assert_cmpint (poll->hands[2], ==, 0);
  g_assert_cmpint (poll->hands[1], ==, KIT_MAX_HANDS);
}

static void
test_median (void)
{
  g_autoptr (KitPoll) poll = kit_poll_new (kit_question_new ("How many?"));

  kit_question_add_numbers (poll->question, 10, 50, 10, 34);
  g_assert_true (poll->question->answers[2].is_right);
  kit_poll_add_hands (poll, 0, 4);
  kit_poll_add_hands (poll, 3, 3);
  kit_poll_add_hands (poll, 4, 2);
  g_assert_cmpstr (poll->question->answers[kit_poll_favourite (poll)].label, ==, "40");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class/poll/two-buttons-count-hold-and-answer", test_clicker);
  g_test_add_func ("/class/poll/a-miscount-can-be-counted-again", test_counting_again);
  g_test_add_func ("/class/poll/counts-can-be-typed", test_typing);
  g_test_add_func ("/class/poll/the-class-guesses-its-median", test_median);
  return g_test_run ();
}
