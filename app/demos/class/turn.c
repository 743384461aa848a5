/* Asks the game's questions, gives it the answers, and hands out the points. */
#include "demos/class/turn.h"

KitClassTurn *
kit_class_turn_new (KitStage *game, KitScoreboard *board)
{
  KitClassTurn *turn = g_new (KitClassTurn, 1);

  *turn = (KitClassTurn){ .game = game, .board = g_rc_box_acquire (board), .asked_at_move = -1 };
  /* A round that was won before the class took it over earns nothing. */
  turn->was_voted_on = kit_session_outcome (game->session, NULL) != KIT_PLAYING;
  kit_class_turn_follow (turn, FALSE);
  return turn;
}

static int
count_moves (const KitClassTurn *turn)
{
  return kit_session_timeline (turn->game->session).n_moves;
}

static void
drop_poll (KitClassTurn *turn)
{
  kit_stage_set_question (turn->game, NULL, FALSE);
  g_clear_pointer (&turn->poll, kit_poll_free);
  turn->has_answered = FALSE;
}

void
kit_class_turn_end (KitClassTurn *turn)
{
  if (turn->has_answered || (count_moves (turn) > 0 && !turn->game->level->sandbox))
    kit_scoreboard_pass_turn (turn->board);
  drop_poll (turn);
  kit_scoreboard_unref (turn->board);
  g_free (turn);
}

static void
ask_if_due (KitClassTurn *turn)
{
  gboolean has_been_revealed = turn->poll != NULL && turn->poll->phase == KIT_POLL_REVEALED;

  if ((turn->poll != NULL && !has_been_revealed) || !kit_stage_is_at_rest (turn->game) ||
      count_moves (turn) == turn->asked_at_move)
    return;
  turn->asked_at_move = count_moves (turn);

  KitQuestion *question = kit_stage_ask (turn->game);
  /* Undoing back to the start must not bring back a prediction whose truth has been told. */
  if (question != NULL && has_been_revealed && !kit_question_makes_moves (question))
    g_clear_pointer (&question, kit_question_free);
  if (question == NULL)
    return;
  if (has_been_revealed)
    kit_scoreboard_pass_turn (turn->board);
  drop_poll (turn);
  turn->poll = kit_poll_new (question);
}

static void
follow_poll (KitClassTurn *turn, gboolean was_shown)
{
  KitPoll *poll = turn->poll;
  gboolean makes_moves = kit_question_makes_moves (poll->question);

  kit_stage_set_question (turn->game, poll->question, kit_poll_is_open (poll));
  if (poll->phase != KIT_POLL_ANSWERED)
    return;

  const KitAnswer *answer = &poll->question->answers[poll->chosen];
  if (makes_moves && !turn->has_answered) {
    kit_stage_make_moves (turn->game, answer->moves);
    turn->was_voted_on = TRUE;
  }
  turn->has_answered = TRUE;

  gboolean has_ended = was_shown || kit_stage_outcome (turn->game, NULL) != KIT_PLAYING;
  if (makes_moves ? kit_stage_is_at_rest (turn->game) : has_ended) {
    kit_poll_reveal (poll);
    kit_scoreboard_add (turn->board, turn->board->turn, answer->is_right);
    turn->asked_at_move = count_moves (turn);
  }
}

void
kit_class_turn_follow (KitClassTurn *turn, gboolean was_shown)
{
  const KitLevel *level = turn->game->level;

  ask_if_due (turn);
  if (turn->poll != NULL)
    follow_poll (turn, was_shown);

  gboolean can_earn = !turn->was_voted_on && !level->sandbox && !kit_level_is_for_two (level);
  gboolean has_won = can_earn && kit_stage_outcome (turn->game, NULL) == KIT_WON;
  kit_scoreboard_add (turn->board, turn->board->turn, has_won - turn->has_win_point);
  turn->has_win_point = has_won;
}
