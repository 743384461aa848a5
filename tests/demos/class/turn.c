/* Teams' turns and points, and the questions that every level asks. */
#include "demos/class/turn.h"

#include "demos/catalogue/list.h"
#include "demos/frame/rounds.h"
#include "demos/frame/stage-playback.h"

#define N_ROUNDS 3
#define FRAME_S 0.1

static KitStage *
show (const char *demo_id, const char *level_id, int round)
{
  const KitDemo *demo = kit_demo_find (demo_id, NULL);

  return kit_stage_new_round (demo, kit_demo_find_level (demo, level_id, NULL), 1, round, NULL, NULL);
}

static void
come_to_rest (KitClassTurn *turn)
{
  kit_class_turn_follow (turn, FALSE);
  while (!kit_stage_is_at_rest (turn->game))
    kit_stage_advance (turn->game, FRAME_S);
  kit_class_turn_follow (turn, FALSE);
}

/* Returns the first answer that is right, or the first that is wrong; or −1. */
static int
find_answer (const KitQuestion *question, gboolean is_right)
{
  for (int i = 0; i < question->n_answers; i++)
    if (question->answers[i].is_right == is_right)
      return i;
  return -1;
}

static void
vote (KitClassTurn *turn, gboolean is_right)
{
  kit_poll_add_hands (turn->poll, find_answer (turn->poll->question, is_right), 1);
  kit_poll_hold (turn->poll);
  kit_poll_click (turn->poll, TRUE);
  come_to_rest (turn);
}

static void
test_prediction (void)
{
  g_autoptr (KitScoreboard) board = kit_scoreboard_new ();
  g_autoptr (KitStage) game = show ("colouring", "pentagon", 0);
  KitClassTurn *turn = kit_class_turn_new (game, board);

  g_assert_false (kit_stage_do (game, 0, 0, 1));
  vote (turn, TRUE);
  g_assert_cmpint (turn->poll->phase, ==, KIT_POLL_ANSWERED);
  g_assert_cmpint (board->points[0], ==, 0);

  kit_stage_make_moves (game, game->level->solution);
  come_to_rest (turn);
  g_assert_cmpint (turn->poll->phase, ==, KIT_POLL_REVEALED);
  g_assert_cmpint (board->points[0], ==, 2);

  kit_stage_undo (game);
  come_to_rest (turn);
  g_assert_cmpint (turn->poll->phase, ==, KIT_POLL_REVEALED);
  g_assert_cmpint (board->points[0], ==, 1);
  kit_class_turn_end (turn);
  g_assert_cmpint (board->turn, ==, 1);
}

static void
test_votes_that_play (void)
{
  g_autoptr (KitScoreboard) board = kit_scoreboard_new ();
  g_autoptr (KitStage) game = show ("streaks", "spot-the-fake", 0);
  KitClassTurn *turn = kit_class_turn_new (game, board);

  vote (turn, FALSE);
  g_assert_cmpint (turn->poll->phase, ==, KIT_POLL_REVEALED);
  kit_stage_make_moves (game, "play 1");
  come_to_rest (turn);
  g_assert_cmpint (board->turn, ==, 1);
  vote (turn, TRUE);
  g_assert_cmpint (board->points[0], ==, 0);
  g_assert_cmpint (board->points[1], ==, 1);
  kit_class_turn_end (turn);
}

static void
test_unused_turn (void)
{
  g_autoptr (KitScoreboard) board = kit_scoreboard_new ();
  g_autoptr (KitStage) game = show ("flak", "lead", 0);

  kit_class_turn_end (kit_class_turn_new (game, board));
  g_assert_cmpint (board->turn, ==, 0);
  g_assert_false (game->awaits_answer);
}

static void
test_workshop_teams (void)
{
  g_autoptr (KitScoreboard) board = kit_scoreboard_new ();

  kit_scoreboard_set_names (board, (const char *[]){ "Owls", "Kites", "Wrens", NULL });
  kit_scoreboard_add (board, 1, 2);
  kit_scoreboard_add (board, 2, -1);
  kit_scoreboard_pass_turn (board);
  kit_scoreboard_set_names (board, (const char *[]){ "Owls", "Red Kites", "Wrens", NULL });
  kit_scoreboard_set_names (board, (const char *[]){ "Red Kites", "Wrens", NULL });
  g_assert_cmpint (board->n_teams, ==, 2);
  g_assert_cmpint (board->points[0], ==, 2);
  g_assert_cmpint (board->points[1], ==, 0);
  g_assert_cmpint (board->turn, ==, 0);

  kit_scoreboard_set_names (board, (const char *[]){ NULL });
  g_autofree char *name = kit_scoreboard_name (board, 0);
  g_assert_cmpstr (name, ==, "Team 1");
  g_assert_cmpint (board->points[0], ==, 0);
}

static void
check_question (const KitQuestion *question)
{
  g_test_message ("%s", question->text);
  g_assert_cmpint (find_answer (question, TRUE), >=, 0);
  g_assert_cmpint (find_answer (question, FALSE), >=, 0);
  for (int i = 0; i < question->n_answers; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpstr (question->answers[i].label, !=, question->answers[j].label);
}

/* Par's moves are made one at a time, since some levels ask only once there is evidence. */
static gboolean
check_round (const KitDemo *demo, const KitLevel *level, guint32 seed, int round)
{
  g_autofree char *moves = kit_level_par_moves (demo, level, &seed, round);
  g_autoptr (GArray) entries = kit_move_entries_parse (demo->model, moves, 1, NULL);
  g_autoptr (KitStage) game = kit_stage_new_round (demo, level, seed, round, NULL, NULL);

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (KitQuestion) question = kit_stage_ask (game);
    g_autoptr (GString) move = g_string_new (NULL);

    if (question != NULL) {
      check_question (question);
      return TRUE;
    }
    if (demo->model->tick != NULL)
      break;
    kit_move_entry_format (demo->model, &g_array_index (entries, KitMoveEntry, i), move);
    kit_stage_skip_through (game, move->str);
  }
  return FALSE;
}

static void
test_questions (gconstpointer data)
{
  const KitDemo *demo = data;
  guint32 n_seeds = g_test_thorough () ? 50 : 1;

  for (const KitLevel *level = demo->levels + 1; level < demo->levels + demo->n_levels; level++) {
    gboolean has_asked = FALSE;

    if (!kit_level_can_be_finished (level))
      continue;
    for (guint32 seed = 0; seed < n_seeds; seed++)
      for (int round = 0; round < N_ROUNDS; round++) {
        g_test_message ("%s, seed %u, round %d", level->id, seed, round);
        has_asked |= check_round (demo, level, seed, round);
      }
    g_assert_true (has_asked);
  }
}

int
main (int argc, char **argv)
{
  const KitDemo *demo;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class/turn/a-prediction-comes-first-and-is-judged-last", test_prediction);
  g_test_add_func ("/class/turn/teams-take-turns-at-votes-that-play-the-game", test_votes_that_play);
  g_test_add_func ("/class/turn/a-round-that-is-passed-over-costs-no-turn", test_unused_turn);
  g_test_add_func ("/class/turn/a-workshops-teams-keep-their-points", test_workshop_teams);
  for (int i = 0; (demo = kit_demo_at (i)) != NULL; i++) {
    g_autofree char *path =
        g_strdup_printf ("/class/%s/each-level-asks-a-question-with-a-right-and-a-wrong-answer", demo->id);

    g_test_add_data_func (path, demo, test_questions);
  }
  return g_test_run ();
}
