/* The stopwatch, corrections, the running order, Undo, stepping back and resuming. */
#include "race/scoring/running-order.h"
#include "workshop/fixture.h"
#include "workshop/resume.h"

#define MINUTE_MS G_GINT64_CONSTANT (60000)

static const KitArmCommand team_1 = { .team = "Team 1", .height_mm = 385 };

static KitTurn
next_turn (Fixture *it)
{
  g_autoptr (GArray) turns = kit_running_order_turns (RACE);

  return g_array_index (turns, KitTurn, 0);
}

static KitArmCommand
arming_for_next_turn (Fixture *it)
{
  KitTurn turn = next_turn (it);

  return (KitArmCommand){
    .team = turn.team->name,
    .height_mm = 400,
    .car = turn.owner != NULL ? turn.owner->name : NULL,
    .clean = turn.clean,
  };
}

static void
drive (Fixture *it, KitArmCommand arm, gint64 lap_ms)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = arm);
  while (kit_run_is_open (RACE->latest))
    cross_after (it, lap_ms);
}

static void
take_turn (Fixture *it, gint64 lap_ms)
{
  drive (it, arming_for_next_turn (it), lap_ms);
}

static void
test_stopwatch (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = " team  1", .height_mm = 385 });
  cross_after (it, 500);
  cross_after (it, 80); /* The key was pressed twice. */
  cross_after (it, 13820);
  EXECUTE (KIT_COMMAND_DROP);
  cross_after (it, 14020);
  cross_after (it, 13350);

  g_autofree char *sum = kit_run_format_sum (RACE->latest, 4);
  g_assert_cmpstr (sum, ==, "41.3 s ÷ 38.5 cm = 1.0727");
  g_assert_cmpint (RACE->latest->drops, ==, 1);
  g_assert_true (RACE->latest->hand_timed);
  g_assert_cmpuint (RACE->teams->len, ==, 3);
}

static void
test_false_finish (Fixture *it, gconstpointer data)
{
  take_turn (it, 10000);
  EXECUTE (KIT_COMMAND_STRIKE_LAST);
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_RUNNING);
  cross_after (it, 4000);
  g_assert_cmpint (RACE->latest->time_ms, ==, 34000);
  g_assert_true (RACE->latest->corrected);
  EXECUTE (KIT_COMMAND_UNDO);
  EXECUTE (KIT_COMMAND_UNDO);
  g_assert_cmpint (RACE->latest->time_ms, ==, 30000);
  g_assert_false (RACE->latest->corrected);
}

static void
test_countdown (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_COUNTDOWN, .number = TRUE });
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  cross_after (it, 2000); /* Before "go". */
  cross_after (it, 1500); /* Leaving the line. */
  for (int lap = 0; lap < 3; lap++)
    cross_after (it, 10000);
  g_assert_cmpint (RACE->latest->time_ms, ==, 30500);
}

static void
test_missed_crossing (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  cross_after (it, 0);
  cross_after (it, 10000);
  cross_after (it, 21000);
  g_assert_cmpint (RACE->latest->odd_lap, ==, 2);
  EXECUTE (KIT_COMMAND_ADD_CROSSING, .add_crossing = { .run = RACE->latest->id, .after_start_ms = 20000 });
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_FINISHED);
  g_assert_cmpint (RACE->latest->time_ms, ==, 31000);
  g_assert_cmpint (RACE->latest->odd_lap, ==, 0);
}

static void
test_amendments (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ADD_RUN, .add_run = { .team = "Team 1", .time_ms = 50000, .height_mm = 100 });

  gint64 id = RACE->log_length;
  gint64 team_2 = kit_race_find_team (RACE, "Team 2")->id;
  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = id, .field = KIT_AMEND_TEAM, .team = team_2 });
  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = id, .field = KIT_AMEND_HEIGHT, .height_mm = 385 });
  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = id, .field = KIT_AMEND_TIME, .time_ms = 41270 });
  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = id, .field = KIT_AMEND_DROPS, .drops = 2 });
  EXECUTE (KIT_COMMAND_AMEND, .amend = { .run = id, .field = KIT_AMEND_WARM_UP, .warm_up = TRUE });

  const KitRun *run = kit_race_get_run (RACE, id);
  g_assert_cmpstr (run->team->name, ==, "Team 2");
  g_assert_cmpint (run->height_mm, ==, 385);
  g_assert_cmpint (run->time_ms, ==, 41270);
  g_assert_cmpint (run->drops, ==, 2);
  g_assert_true (run->warm_up);
}

static void
test_running_order (Fixture *it, gconstpointer data)
{
  drive (it, (KitArmCommand){ .team = "Team 1", .height_mm = 400, .warm_up = TRUE }, 10000);
  g_assert_cmpstr (next_turn (it).team->name, ==, "Team 1");
  g_assert_null (next_turn (it).team->best);
  EXECUTE (KIT_COMMAND_SKIP, .skip.team = next_turn (it).team->id);
  g_assert_cmpstr (next_turn (it).team->name, ==, "Team 2");
  take_turn (it, 10000);
  take_turn (it, 10000);
  g_assert_cmpint (kit_running_order_estimate_ms (RACE, 2), ==, 80000);
  EXECUTE (KIT_COMMAND_ADD_TEAM, .add_team.name = "Late");
  g_assert_cmpstr (next_turn (it).team->name, ==, "Late");
  take_turn (it, 10000);
  g_assert_cmpstr (next_turn (it).team->name, ==, "Team 1");
  g_assert_cmpint (next_turn (it).round, ==, 1);
  EXECUTE (KIT_COMMAND_SKIP, .skip.team = next_turn (it).team->id);
  g_assert_cmpint (next_turn (it).round, ==, 2);
}

static void
test_drag_running_order (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_ACTIVITY, .number = KIT_ACTIVITY_DRAG });
  for (int i = 0; i < 18; i++) {
    KitTurn turn = next_turn (it);

    g_assert_true (turn.owner != turn.team);
    g_assert_cmpint (turn.clean, ==, i % 6 < 3);
    g_assert_cmpint (turn.round, ==, i / 6 + 1);
    take_turn (it, turn.clean ? 4000 : 5000 + 1000 * (i % 3));
  }

  const KitTeam *first = RACE->standings->pdata[0];
  g_assert_cmpstr (first->name, ==, "Team 3");
  g_assert_cmpfloat (kit_run_score (first->best), ==, 1.75);
  REFUSED ("cannot change once there are runs", KIT_COMMAND_SET,
           .set = { .id = KIT_SETTING_ACTIVITY, .number = KIT_ACTIVITY_TOWERS });
}

static void
test_phase_clock (Fixture *it, gconstpointer data)
{
  REFUSED ("has not been started", KIT_COMMAND_TOGGLE_PAUSE);
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_TIMETABLE, .text = "design 5, round 10, round 10" });
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 0);
  wait_ms (it, 60000);
  EXECUTE (KIT_COMMAND_TOGGLE_PAUSE);
  wait_ms (it, 500000);
  EXECUTE (KIT_COMMAND_EXTEND_PHASE, .extend_phase.by_ms = 30000);
  EXECUTE (KIT_COMMAND_TOGGLE_PAUSE);
  wait_ms (it, 10000);
  g_assert_cmpint (kit_phase_clock_left_ms (&RACE->phase_clock, it->now.monotonic_us), ==, 260000);
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 2);
  g_assert_cmpint (next_turn (it).round, ==, 2);
  REFUSED ("“lunch 5” is not a phase", KIT_COMMAND_SET,
           .set = { .id = KIT_SETTING_TIMETABLE, .text = "lunch 5" });
}

static void
test_practice (Fixture *it, gconstpointer data)
{
  KitArmCommand practice = { .team = "Team 1", .height_mm = 385, .practice = TRUE };

  EXECUTE (KIT_COMMAND_ARM, .arm = practice);
  REFUSED ("belongs to the practice track", KIT_COMMAND_ARM, .arm = team_1);
  EXECUTE (KIT_COMMAND_UNDO);
  take_turn (it, 10000);
  REFUSED ("holds real runs", KIT_COMMAND_ARM, .arm = practice);
}

static void
test_refusals (Fixture *it, gconstpointer data)
{
  const gint64 first_team = 1;
  const gint64 no_such_entry = 99;
  g_autofree char *too_long = g_strnfill (101, 'x');
  g_autofree char *one_too_long = g_strconcat ("Pupil A, ", too_long, NULL);

  REFUSED ("already a team called “Team 2”", KIT_COMMAND_ADD_TEAM, .add_team.name = "TEAM 2");
  REFUSED ("already a team called “Team 2”", KIT_COMMAND_RENAME,
           .rename = { .target = first_team, .name = "team 2" });
  REFUSED ("The name is empty", KIT_COMMAND_ADD_TEAM, .add_team.name = " ");
  REFUSED ("longer than 100", KIT_COMMAND_ADD_MEMBERS,
           .add_members = { .team = first_team, .names = one_too_long });
  REFUSED ("team has been removed", KIT_COMMAND_SKIP, .skip.team = no_such_entry);
  REFUSED ("“Laps” cannot be set to that", KIT_COMMAND_SET, .set = { .id = KIT_SETTING_LAPS, .number = 100 });
  REFUSED ("from 1 to 500 cm", KIT_COMMAND_ARM, .arm = { .team = "New", .height_mm = 9 });
  REFUSED ("needs a height and no car", KIT_COMMAND_ADD_RUN, .add_run = { .team = "New", .car = "Red" });
  REFUSED ("No run is under way", KIT_COMMAND_CROSS);
  REFUSED ("no crossing to remove", KIT_COMMAND_STRIKE_LAST);
  REFUSED ("run is no longer there", KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = no_such_entry);
  REFUSED ("There is no entry 99", KIT_COMMAND_STRIKE, .strike.entry = no_such_entry);

  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = first_team);
  REFUSED ("Strike or restore entry 1 instead", KIT_COMMAND_RESTORE, .restore.entry = RACE->log_length);
  REFUSED ("Something else has been done since", KIT_COMMAND_UNDO, .undo.action = first_team);
}

static void
test_step_back_over_a_sensor (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  for (int i = 0; i < 4; i++)
    sense_after (it, 10000);
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_FINISHED);

  for (guint laps_left = 3; laps_left-- > 0;) {
    EXECUTE (KIT_COMMAND_STEP_BACK);
    g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_RUNNING);
    g_assert_cmpuint (RACE->latest->laps_ms->len, ==, laps_left);
  }
  EXECUTE (KIT_COMMAND_STEP_BACK);
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_ARMED);
  EXECUTE (KIT_COMMAND_STEP_BACK);
  g_assert_true (RACE->latest->voided);
}

static void
test_step_back_over_the_leader (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  cross_after (it, 1000);
  EXECUTE (KIT_COMMAND_STEP_BACK);
  g_assert_cmpuint (RACE->latest->crossings->len, ==, 0);
  EXECUTE (KIT_COMMAND_STEP_BACK);
  g_assert_null (RACE->latest);

  /* What the leader did after a sensor's finish goes first. */
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  for (int i = 0; i < 4; i++)
    sense_after (it, 10000);
  EXECUTE (KIT_COMMAND_ADD_TEAM, .add_team.name = "Late");
  EXECUTE (KIT_COMMAND_STEP_BACK);
  g_assert_null (kit_race_find_team (RACE, "Late"));
  g_assert_cmpint (RACE->latest->state, ==, KIT_RUN_FINISHED);
}

static gboolean
resumes (Fixture *it, KitArmCommand arm)
{
  return kit_resume_instead_of_arming (RACE, &arm, it->now.monotonic_us);
}

static void
test_resume_the_same_run (Fixture *it, gconstpointer data)
{
  g_assert_false (resumes (it, team_1));
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  g_assert_true (resumes (it, (KitArmCommand){ .team = "TEAM 1", .height_mm = 385 }));
  g_assert_false (resumes (it, (KitArmCommand){ .team = "Team 2", .height_mm = 385 }));
  g_assert_false (resumes (it, (KitArmCommand){ .team = "Team 1", .height_mm = 386 }));
  g_assert_false (resumes (it, (KitArmCommand){ .team = "Team 1", .height_mm = 385, .warm_up = TRUE }));
  g_assert_false (resumes (it, (KitArmCommand){ .team = "Team 1", .height_mm = 385, .practice = TRUE }));

  for (int i = 0; i < 4; i++)
    sense_after (it, 10000);
  g_assert_true (resumes (it, team_1));
  g_assert_false (kit_resume_at_start_up (RACE, it->now.wall_ms));
  log_from_sensor (it, &(KitEntry){ .kind = KIT_ENTRY_SETTLE, .settle.run = RACE->latest->id });
  g_assert_false (resumes (it, team_1));
}

static void
test_resume_within_an_hour (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  sense_after (it, 0);
  wait_ms (it, 59 * MINUTE_MS);
  g_assert_true (resumes (it, team_1));
  g_assert_true (kit_resume_at_start_up (RACE, it->now.wall_ms));
  wait_ms (it, MINUTE_MS);
  g_assert_false (resumes (it, team_1));
  g_assert_false (kit_resume_at_start_up (RACE, it->now.wall_ms));
}

static char *
summarise (const KitRace *race)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < race->teams->len; i++) {
    const KitTeam *team = race->teams->pdata[i];

    g_string_append_printf (text, "%s %u %d %d;", team->name, team->members->len, team->rank, team->skips);
  }
  for (guint i = 0; i < race->runs->len; i++) {
    const KitRun *run = race->runs->pdata[i];

    g_string_append_printf (text, "%s %d %d %d %d %d;", run->team->name, run->state, run->voided,
                            (int) run->time_ms, (int) run->height_mm, run->drops);
  }
  return g_string_free (text, FALSE);
}

/* It may well be refused. */
static void
try_random_command (Fixture *it, GRand *random)
{
  g_autofree char *name = g_strdup_printf ("Team %d", g_rand_int_range (random, 1, 7));
  gint64 entry = g_rand_int_range (random, 1, (int) RACE->log_length + 1);
  gint64 team = g_rand_int_range (random, 1, 4);
  gint64 height_mm = g_rand_int_range (random, 10, 900);
  const KitCommand commands[] = {
    { .kind = KIT_COMMAND_ADD_TEAM, .add_team.name = name },
    { .kind = KIT_COMMAND_ADD_MEMBERS, .add_members = { .team = team, .names = name } },
    { .kind = KIT_COMMAND_SKIP, .skip.team = team },
    { .kind = KIT_COMMAND_ARM, .arm = { .team = name, .height_mm = height_mm } },
    { .kind = KIT_COMMAND_CROSS },
    { .kind = KIT_COMMAND_CROSS },
    { .kind = KIT_COMMAND_CROSS },
    { .kind = KIT_COMMAND_CROSS },
    { .kind = KIT_COMMAND_DROP },
    { .kind = KIT_COMMAND_STRIKE_LAST },
    { .kind = KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = entry },
    { .kind = KIT_COMMAND_AMEND,
      .amend = { .run = entry, .field = KIT_AMEND_HEIGHT, .height_mm = height_mm } },
    { .kind = KIT_COMMAND_STRIKE, .strike.entry = entry },
    { .kind = KIT_COMMAND_RESTORE, .restore.entry = entry },
  };
  const KitCommand *chosen = &commands[g_rand_int_range (random, 0, G_N_ELEMENTS (commands))];

  wait_ms (it, g_rand_int_range (random, 1, 9000));
  kit_workshop_execute (it->workshop, chosen, it->now, NULL, NULL);
}

static void
assert_state (Fixture *it, const char *expected)
{
  g_autofree char *state = summarise (RACE);

  g_assert_cmpstr (state, ==, expected);
}

static void
test_undo_everything (Fixture *it, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (states, summarise (RACE));
  while (states->len < 200) {
    gint64 before = RACE->undo_action;

    try_random_command (it, random);
    if (RACE->undo_action != before)
      g_ptr_array_add (states, summarise (RACE));
  }
  for (guint i = states->len - 1; i-- > 0;) {
    EXECUTE (KIT_COMMAND_UNDO);
    assert_state (it, states->pdata[i]);
  }
  for (guint i = 1; i < states->len; i++) {
    EXECUTE (KIT_COMMAND_REDO);
    assert_state (it, states->pdata[i]);
  }
  REFUSED ("nothing to redo", KIT_COMMAND_REDO);
}

static void
test_kind_with_removed_team (Fixture *it, gconstpointer data)
{
  KitAddRunCommand typed = { .team = "Team 1", .height_mm = 385, .time_ms = 30000 };

  EXECUTE (KIT_COMMAND_ADD_RUN, .add_run = typed);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = kit_race_find_team (RACE, "Team 1")->id);
  g_assert_cmpuint (RACE->runs->len, ==, 0);
  REFUSED ("holds real runs", KIT_COMMAND_ARM,
           .arm = { .team = "Team 2", .height_mm = 385, .practice = TRUE });
  REFUSED ("never mix", KIT_COMMAND_SET, .set = { .id = KIT_SETTING_PRACTICE, .number = TRUE });
  REFUSED ("activity cannot change", KIT_COMMAND_SET,
           .set = { .id = KIT_SETTING_ACTIVITY, .number = KIT_ACTIVITY_DRAG });
}

static void
test_kind_with_undone_run (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .height_mm = 385, .practice = TRUE });
  gint64 practice_run = RACE->latest->id;
  EXECUTE (KIT_COMMAND_UNDO);
  REFUSED ("another kind", KIT_COMMAND_RESTORE, .restore.entry = practice_run);

  EXECUTE (KIT_COMMAND_ARM, .arm = team_1);
  gint64 tower_run = RACE->latest->id;
  EXECUTE (KIT_COMMAND_UNDO);
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_ACTIVITY, .number = KIT_ACTIVITY_DRAG });
  REFUSED ("another kind", KIT_COMMAND_RESTORE, .restore.entry = tower_run);
}

/* Breaks a beam and clears it again, and returns the id of the break. */
static gint64
break_beam_after (Fixture *it, KitEdgeInput beam, gint64 ms)
{
  KitLog *log = kit_workshop_get_log (it->workshop);

  wait_ms (it, ms);

  KitEdgeEntry edge = { .clock = { .id = 1, .node = 7, .fit.error_us = 50 },
                        .node_us = it->now.monotonic_us,
                        .input = beam,
                        .active = TRUE };
  gint64 id = kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_EDGE, .edge = edge });
  edge.node_us += 30000;
  edge.active = FALSE;
  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_EDGE, .edge = edge });
  g_assert_true (kit_workshop_commit (it->workshop, KIT_COMMIT_NOT_UNDOABLE, it->now, NULL));
  return id;
}

static void
start_drag_run (Fixture *it)
{
  wait_ms (it, 1000);
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = "Team 1", .car = "Red" });
  break_beam_after (it, KIT_INPUT_A, 1000);
}

static void
test_stray_edge_on_beam_b (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_ACTIVITY, .number = KIT_ACTIVITY_DRAG });
  break_beam_after (it, KIT_INPUT_B, 1000);
  start_drag_run (it);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = break_beam_after (it, KIT_INPUT_B, 1000));
  break_beam_after (it, KIT_INPUT_A, 4000);
  g_assert_cmpint (RACE->latest->time_ms, ==, 5000);

  start_drag_run (it);
  break_beam_after (it, KIT_INPUT_A, 6000);
  g_assert_cmpint (RACE->latest->time_ms, ==, 6000);

  /* Once beam B has finished a run, feet at beam A do not end the next. */
  start_drag_run (it);
  break_beam_after (it, KIT_INPUT_B, 4000);
  start_drag_run (it);
  break_beam_after (it, KIT_INPUT_A, 4000);
  break_beam_after (it, KIT_INPUT_B, 3000);
  g_assert_cmpint (RACE->latest->time_ms, ==, 7000);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test) (Fixture *, gconstpointer);
  } tests[] = {
    { "/workshop/commands/the-stopwatch-times-a-run", test_stopwatch },
    { "/workshop/commands/striking-a-false-finish-reopens-the-run", test_false_finish },
    { "/workshop/commands/a-countdown-starts-the-clock", test_countdown },
    { "/workshop/commands/a-missed-crossing-is-pointed-out-and-added", test_missed_crossing },
    { "/workshop/commands/each-fact-about-a-run-can-be-corrected", test_amendments },
    { "/workshop/commands/skipped-and-late-teams-go-last", test_running_order },
    { "/workshop/commands/no-team-drives-its-own-sabotage", test_drag_running_order },
    { "/workshop/commands/a-phase-can-be-paused-and-extended", test_phase_clock },
    { "/workshop/commands/practice-never-mixes", test_practice },
    { "/workshop/commands/a-removed-team-s-runs-still-fix-the-kind", test_kind_with_removed_team },
    { "/workshop/commands/an-undone-run-is-not-restored-into-another-kind", test_kind_with_undone_run },
    { "/workshop/commands/a-stray-edge-on-beam-b-does-not-disable-beam-a", test_stray_edge_on_beam_b },
    { "/workshop/commands/a-refusal-gives-its-reason-and-adds-nothing", test_refusals },
    { "/workshop/commands/stepping-back-strikes-what-a-sensor-saw", test_step_back_over_a_sensor },
    { "/workshop/commands/stepping-back-undoes-what-the-leader-did", test_step_back_over_the_leader },
    { "/workshop/commands/only-the-same-undecided-run-is-resumed", test_resume_the_same_run },
    { "/workshop/commands/a-run-is-resumed-for-an-hour", test_resume_within_an_hour },
    { "/workshop/commands/undo-and-redo-cover-everything", test_undo_everything },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
