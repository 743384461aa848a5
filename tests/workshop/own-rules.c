/* The leader's own rules, heights that are measured first, what the clicker does next, and what the room is
 * told. */
#include "race/scoring/awards.h"
#include "race/scoring/commentary.h"
#include "race/scoring/drag-words.h"
#include "race/scoring/next-step.h"
#include "race/scoring/standings.h"
#include "workshop/fixture.h"

#define SET(setting, value)                                                                                  \
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_##setting, .number = (value) })
#define TEAM(name) (kit_race_find_team (RACE, name))

#define assert_text(made, expected)                                                                          \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *text = (made);                                                                          \
    g_assert_cmpstr (text, ==, (expected));                                                                  \
  }                                                                                                          \
  G_STMT_END

/* One lap, by hand. */
static void
drive (Fixture *it, const char *team, gint64 time_ms, gint64 height_mm)
{
  if (RACE->settings.laps != 1)
    SET (LAPS, 1);
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = team, .height_mm = height_mm });
  cross_after (it, 1000);
  cross_after (it, time_ms);
}

static void
type_run (Fixture *it, const char *team, gint64 time_ms, gint64 height_mm, int drops)
{
  EXECUTE (KIT_COMMAND_ADD_RUN,
           .add_run = { .team = team, .time_ms = time_ms, .height_mm = height_mm, .drops = drops });
}

/* Each team's number and rank, best first: "2:1 1:2 3:0". */
static char *
list_ranks (Fixture *it)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < RACE->standings->len; i++) {
    const KitTeam *team = RACE->standings->pdata[i];

    g_string_append_printf (text, "%s%s:%d", i > 0 ? " " : "", team->name + strlen ("Team "), team->rank);
  }
  return g_string_free (text, FALSE);
}

static const char *
next_team (Fixture *it)
{
  const KitTeam *team = kit_running_order_next (RACE).team;

  return team != NULL ? team->name : NULL;
}

/* Team 1 leads, then Team 2, then Team 3. */
static void
drive_round (Fixture *it)
{
  drive (it, "Team 1", 30000, 400);
  drive (it, "Team 2", 32000, 400);
  drive (it, "Team 3", 34000, 400);
}

static void
test_penalty (Fixture *it, gconstpointer data)
{
  type_run (it, "Team 1", 30000, 400, 2);
  type_run (it, "Team 2", 35000, 400, 0);
  assert_text (list_ranks (it), "1:1 2:2 3:0");
  SET (DROP_PENALTY_MS, 2500);
  assert_text (list_ranks (it), "1:1 2:1 3:0");
  SET (DROP_PENALTY_MS, 5000);
  assert_text (list_ranks (it), "2:1 1:2 3:0");
  assert_text (kit_run_format_sum (TEAM ("Team 1")->best, 2), "(30.00 s + 10 s) ÷ 40.0 cm = 1.00");

  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 3", .height_mm = 400 });
  cross_after (it, 1000);
  g_assert_cmpint (kit_race_time_to_lead_ms (RACE, RACE->latest), ==, 34999);
  EXECUTE (KIT_COMMAND_DROP);
  g_assert_cmpint (kit_race_time_to_lead_ms (RACE, RACE->latest), ==, 29999);
}

static void
test_attempts (Fixture *it, gconstpointer data)
{
  SET (MAX_ATTEMPTS, 2);
  drive_round (it);
  g_assert_false (kit_running_order_is_over (RACE));
  drive_round (it);
  g_assert_true (kit_running_order_is_over (RACE));
  g_assert_null (next_team (it));
  REFUSED ("Team 3 has no attempts left", KIT_COMMAND_ARM, .arm = { .team = "Team 3", .height_mm = 400 });

  type_run (it, "Team 3", 20000, 400, 0);
  assert_text (list_ranks (it), "1:1 2:2 3:3");
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = RACE->latest->id);
  assert_text (list_ranks (it), "3:1 1:2 2:3");
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 3", .height_mm = 400, .warm_up = TRUE });
}

static void
test_final (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive_round (it);
  g_assert_true (kit_running_order_next (RACE).in_final);
  g_assert_cmpstr (next_team (it), ==, "Team 2");

  /* Both are slower in the final than the team that did not reach it. */
  drive (it, "Team 2", 36000, 400);
  REFUSED ("Team 3 is not in the final", KIT_COMMAND_ARM, .arm = { .team = "Team 3", .height_mm = 400 });
  REFUSED ("Team 2 has had its run", KIT_COMMAND_ARM, .arm = { .team = "Team 2", .height_mm = 400 });
  drive (it, "Team 1", 38000, 400);
  assert_text (list_ranks (it), "2:1 1:2 3:3");
  g_assert_true (kit_running_order_is_over (RACE));

  SET (FINALISTS, 0);
  assert_text (list_ranks (it), "1:1 2:2 3:3");
}

static void
test_unfinished_final (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive_round (it);
  type_run (it, "Team 2", 50000, 400, 0);
  type_run (it, "Team 1", 0, 400, 0);
  assert_text (list_ranks (it), "2:1 1:2 3:3");
  g_assert_true (kit_running_order_is_over (RACE));
}

static void
test_places_wait_for_the_final (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive_round (it);
  g_assert_null (kit_race_find_awaited_finalist (RACE));
  drive (it, "Team 2", 36000, 400);
  g_assert_cmpstr (kit_race_find_awaited_finalist (RACE)->name, ==, "Team 1");
  g_assert_false (kit_team_is_awaited_in_final (RACE, TEAM ("Team 3")));

  EXECUTE (KIT_COMMAND_SKIP, .skip.team = TEAM ("Team 1")->id);
  g_assert_nonnull (kit_race_find_awaited_finalist (RACE));
  EXECUTE (KIT_COMMAND_SKIP, .skip.team = TEAM ("Team 1")->id);
  g_assert_null (kit_race_find_awaited_finalist (RACE));
  EXECUTE (KIT_COMMAND_UNDO);

  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .height_mm = 400 });
  cross_after (it, 1000);
  g_assert_nonnull (kit_race_find_awaited_finalist (RACE));
  cross_after (it, 35000);
  g_assert_null (kit_race_find_awaited_finalist (RACE));
}

static void
test_tie_for_the_final (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive (it, "Team 1", 30000, 400);
  drive (it, "Team 2", 32000, 400);
  drive (it, "Team 3", 40000, 500);

  g_autoptr (GArray) turns = kit_running_order_turns (RACE);
  g_assert_cmpuint (turns->len, ==, 3);
}

static void
test_correction_changes_the_finalists (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive_round (it);
  gint64 heat = RACE->latest->id;
  drive (it, "Team 2", 25000, 400);
  drive (it, "Team 1", 30000, 400);

  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = heat, .field = KIT_AMEND_HEIGHT, .height_mm = 440 });
  assert_text (list_ranks (it), "1:1 3:2 2:3");
  g_assert_cmpstr (next_team (it), ==, "Team 3");
}

static void
test_final_waits_for_questions (Fixture *it, gconstpointer data)
{
  SET (FINALISTS, 2);
  drive (it, "Team 1", 30000, 400);
  drive (it, "Team 2", 32000, 400);
  drive (it, "Team 3", 34000, 4000);
  g_assert_true (RACE->latest->held);
  REFUSED ("the finalists are not known", KIT_COMMAND_ARM, .arm = { .team = "Team 2", .height_mm = 400 });
}

static void
test_early_final (Fixture *it, gconstpointer data)
{
  REFUSED ("how many teams are in the final", KIT_COMMAND_START_FINAL);
  SET (FINALISTS, 2);
  SET (MAX_ATTEMPTS, 3);
  REFUSED ("No team has a score", KIT_COMMAND_START_FINAL);
  drive_round (it);
  EXECUTE (KIT_COMMAND_START_FINAL);
  g_assert_cmpstr (next_team (it), ==, "Team 2");
  EXECUTE (KIT_COMMAND_SKIP, .skip.team = TEAM ("Team 2")->id);
  g_assert_cmpstr (next_team (it), ==, "Team 1");
  EXECUTE (KIT_COMMAND_UNDO);
  EXECUTE (KIT_COMMAND_UNDO);
  g_assert_false (kit_running_order_next (RACE).in_final);
}

static void
test_measured_heights (Fixture *it, gconstpointer data)
{
  gint64 id = TEAM ("Team 1")->id;

  REFUSED ("from 1 to 500 cm", KIT_COMMAND_MEASURE, .measure = { .team = id, .height_mm = 5 });
  EXECUTE (KIT_COMMAND_MEASURE, .measure = { .team = id, .height_mm = 385 });
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .height_mm = 385, .warm_up = TRUE });
  EXECUTE (KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = RACE->latest->id);
  g_assert_cmpint (kit_team_next_height_mm (TEAM ("Team 1")), ==, 385);

  drive (it, "Team 1", 30000, 390);
  g_assert_cmpint (kit_team_next_height_mm (TEAM ("Team 1")), ==, 0);
  EXECUTE (KIT_COMMAND_KEEP_HEIGHTS);
  g_assert_cmpint (kit_team_next_height_mm (TEAM ("Team 1")), ==, 390);

  drive (it, "Team 2", 30000, 420);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = RACE->latest->id);
  g_assert_cmpint (kit_team_next_height_mm (TEAM ("Team 2")), ==, 420);
}

static void
test_next_step (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_SET,
           .set = { .id = KIT_SETTING_TIMETABLE, .text = "build 5, round 5, build 5, round 5, debrief 5" });
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_GET_READY);
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 0);
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_NEXT_PHASE);
  g_assert_cmpint (kit_race_next_step (RACE, TRUE), ==, KIT_STEP_GET_READY);
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 1);
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_GET_READY);
  drive_round (it);
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_NEXT_PHASE);
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 3);
  drive_round (it);
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_FINISH);
  EXECUTE (KIT_COMMAND_STRIKE_LAST);
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_CROSS);
}

static void
assert_result (Fixture *it, KitAudience audience, const char *result, const char *verdict)
{
  g_auto (KitCommentary) commentary = kit_commentary (RACE, RACE->latest, 0, audience);

  g_assert_cmpstr (commentary.result, ==, result);
  g_assert_cmpstr (commentary.verdict, ==, verdict);
}

static void
test_pupils_divide (Fixture *it, gconstpointer data)
{
  SET (PUPILS_DIVIDE, TRUE);
  drive (it, "Team 1", 30000, 400);
  assert_result (it, KIT_FOR_ROOM, "30.0 s ÷ 40.0 cm = ?", "Work it out!");
  assert_result (it, KIT_FOR_LEADER, "30.0 s ÷ 40.0 cm = 0.75", "Rank 1: in the lead!");
  g_assert_cmpint (kit_race_next_step (RACE, FALSE), ==, KIT_STEP_REVEAL_SCORE);
  EXECUTE (KIT_COMMAND_REVEAL);
  assert_result (it, KIT_FOR_ROOM, "30.0 s ÷ 40.0 cm = 0.75", "Rank 1: in the lead!");
  REFUSED ("no score to reveal", KIT_COMMAND_REVEAL);

  EXECUTE (KIT_COMMAND_STRIKE_LAST);
  cross_after (it, 2000);
  assert_result (it, KIT_FOR_ROOM, "32.0 s ÷ 40.0 cm = ?", "Work it out!");
  SET (HIDE_SCORES, TRUE);
  assert_result (it, KIT_FOR_ROOM, "Finished! The score is hidden", NULL);
  assert_result (it, KIT_FOR_LEADER, "32.0 s ÷ 40.0 cm = 0.80", "Rank 1: in the lead!");
}

static void
test_last_to_first (Fixture *it, gconstpointer data)
{
  type_run (it, "Team 1", 30000, 400, 0);
  type_run (it, "Team 2", 40000, 400, 0);
  type_run (it, "Team 3", 50000, 500, 0);
  type_run (it, "Team 4", 0, 500, 0);
  g_assert_cmpint (kit_race_count_places (RACE), ==, 2);
  g_assert_true (kit_team_is_revealed (RACE, TEAM ("Team 4"), 0));
  g_assert_false (kit_team_is_revealed (RACE, TEAM ("Team 3"), 0));
  g_assert_true (kit_team_is_revealed (RACE, TEAM ("Team 3"), 1) &&
                 kit_team_is_revealed (RACE, TEAM ("Team 2"), 1));
  g_assert_false (kit_team_is_revealed (RACE, TEAM ("Team 1"), 1));
  g_assert_true (kit_team_is_revealed (RACE, TEAM ("Team 1"), 2));
}

static void
test_digits (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .height_mm = 400 });
  cross_after (it, 1000);
  cross_after (it, 4349);
  cross_after (it, 4451);
  cross_after (it, 4839);
  g_assert_cmpint (RACE->latest->time_ms, ==, 13600);
  assert_text (kit_run_format_laps (RACE->latest), "4.3, 4.5, 4.8");

  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 2", .height_mm = 400 });
  sense_after (it, 1000);
  sense_after (it, 4350);
  sense_after (it, 4450);
  sense_after (it, 4839);
  assert_text (kit_run_format_laps (RACE->latest), "4.350, 4.450, 4.839");

  /* 0.34 and 0.340975 first differ at the third decimal. A tie needs no more. */
  g_assert_cmpint (kit_race_score_decimals (RACE), ==, 3);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = RACE->latest->id);
  type_run (it, "Team 3", 17000, 500, 0);
  g_assert_cmpint (kit_race_score_decimals (RACE), ==, 2);
}

static void
test_quick_drag_race (Fixture *it, gconstpointer data)
{
  SET (ACTIVITY, KIT_ACTIVITY_DRAG);
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .car = "Team 2", .clean = TRUE });
  cross_after (it, 1000);
  REFUSED ("no ball", KIT_COMMAND_DROP);
  cross_after (it, 900);
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_FINISHED);

  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .car = "Team 2" });
  g_auto (KitCommentary) commentary = kit_commentary (RACE, RACE->latest, 0, KIT_FOR_ROOM);
  g_assert_cmpstr (commentary.headline, ==, "Team 2, drive!");
  g_assert_cmpstr (commentary.drivers, ==, "Team 1 slowed your car down");

  /* The first key is the leader's own start, just behind the sensor's. */
  sense_after (it, 1000);
  cross_after (it, 300);
  cross_after (it, 1500);
  assert_result (it, KIT_FOR_ROOM, "1.8 s ÷ 0.9 s = 2.00", "The car was twice as slow!");

  assert_text (kit_drag_format_task ("Owls", "Team 1", TRUE), "Drive Team 1’s car as fast as you can");
  assert_text (kit_drag_format_task ("Team 1", "Owls", TRUE), "Drive Owls’ car as fast as you can");
  assert_text (kit_drag_format_slow_down (0.97), "no slower");
  assert_text (kit_drag_format_slow_down (1.2), "a little slower");
  assert_text (kit_drag_format_slow_down (1.5), "1½ times as slow");
  assert_text (kit_drag_format_slow_down (1.9), "about twice as slow");
  assert_text (kit_drag_format_slow_down (3.1), "about 3 times as slow");
}

static void
test_awards (Fixture *it, gconstpointer data)
{
  const char *winners[KIT_N_AWARDS] = {
    [KIT_AWARD_TALLEST] = "Team 3", [KIT_AWARD_FASTEST] = "Team 1", [KIT_AWARD_MOST_IMPROVED] = "Team 2"
  };

  type_run (it, "Team 1", 20000, 300, 0);
  type_run (it, "Team 2", 60000, 300, 0);
  type_run (it, "Team 3", 90000, 800, 0);
  type_run (it, "Team 1", 20000, 400, 0);
  type_run (it, "Team 2", 30000, 300, 0);
  type_run (it, "Team 2", 0, 900, 0);
  for (KitAward award = 0; award < KIT_N_AWARDS; award++)
    for (guint i = 0; i < RACE->teams->len; i++) {
      const KitTeam *team = RACE->teams->pdata[i];

      g_assert_cmpint (kit_team_find_award (RACE, team, award) != NULL, ==,
                       g_str_equal (team->name, winners[award]));
    }
}

static void
test_emblems (Fixture *it, gconstpointer data)
{
  int emblem = TEAM ("Team 3")->emblem;

  type_run (it, "Team 3", 20000, 300, 0);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = TEAM ("Team 1")->id);
  g_assert_cmpint (TEAM ("Team 3")->emblem, ==, emblem);
  g_assert_cmpint (TEAM ("Team 2")->emblem, !=, emblem);
}

static void
test_phases (Fixture *it, gconstpointer data)
{
  KitTimetable timetable = RACE->timetable;

  kit_timetable_add (&timetable, KIT_PHASE_FINAL);
  kit_timetable_add (&timetable, KIT_PHASE_BUILD);
  kit_timetable_add (&timetable, KIT_PHASE_ROUND);
  kit_timetable_remove (&timetable, 1);
  assert_text (kit_timetable_format (&timetable),
               "briefing 6, build 14, round 17, build 5, round 5, final 5, debrief 7");
  g_assert_cmpint (kit_timetable_total_minutes (&timetable), ==, 59);
  REFUSED ("room for 6 rules", KIT_COMMAND_SET,
           .set = { .id = KIT_SETTING_RULES, .text = "1\n2\n3\n4\n5\n6\n7" });
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test) (Fixture *it, gconstpointer data);
  } tests[] = {
    { "/own-rules/a-penalty-is-added-for-each-drop", test_penalty },
    { "/own-rules/only-the-first-attempts-count", test_attempts },
    { "/own-rules/the-final-decides-the-podium", test_final },
    { "/own-rules/a-finalist-who-does-not-finish-follows-those-who-do", test_unfinished_final },
    { "/own-rules/the-places-wait-for-the-last-finalist", test_places_wait_for_the_final },
    { "/own-rules/teams-that-tie-all-reach-the-final", test_tie_for_the_final },
    { "/own-rules/a-corrected-heat-changes-the-finalists", test_correction_changes_the_finalists },
    { "/own-rules/the-final-waits-for-a-held-run", test_final_waits_for_questions },
    { "/own-rules/the-final-can-begin-early", test_early_final },
    { "/own-rules/a-measured-height-lasts-for-one-turn", test_measured_heights },
    { "/own-rules/the-clicker-follows-the-lesson", test_next_step },
    { "/own-rules/the-answer-waits-for-the-pupils", test_pupils_divide },
    { "/own-rules/places-are-revealed-from-last-to-first", test_last_to_first },
    { "/own-rules/digits-suit-how-a-run-was-timed", test_digits },
    { "/own-rules/a-drag-race-by-hand-may-be-quick", test_quick_drag_race },
    { "/own-rules/awards-go-to-runs-that-count", test_awards },
    { "/own-rules/a-team-keeps-its-emblem", test_emblems },
    { "/own-rules/phases-are-added-where-they-belong", test_phases },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
