/* After every step of a random class, the workshop's race must be what its whole log comes to. */
#include "race/scoring/from-log.h"
#include "workshop/commands/execute.h"

enum {
  CLASSES = 24,
  STEPS = 150,
  TEAMS = 4,
};

typedef struct {
  KitWorkshop *workshop;
  KitNow now;
  GRand *random;
  int n_races, n_shared;
} Class;

#define ASSERT_SAME(field) g_assert_cmpint (a->field, ==, b->field)

static gint64
id_of (const KitRun *run)
{
  return run != NULL ? run->id : 0;
}

static void
assert_same_run (const KitRun *a, const KitRun *b)
{
  g_autofree char *a_sum = kit_run_format_sum (a, 4), *b_sum = kit_run_format_sum (b, 4);
  g_autofree char *a_notes = kit_run_format_notes (a), *b_notes = kit_run_format_notes (b);

  ASSERT_SAME (id);
  ASSERT_SAME (index);
  ASSERT_SAME (team->id);
  ASSERT_SAME (state);
  ASSERT_SAME (time_ms);
  ASSERT_SAME (clean_ms);
  ASSERT_SAME (drops);
  ASSERT_SAME (settled);
  ASSERT_SAME (flags);
  ASSERT_SAME (held);
  ASSERT_SAME (doubt.flag);
  ASSERT_SAME (doubt.mend);
  ASSERT_SAME (doubt.time_ms);
  ASSERT_SAME (odd_lap);
  ASSERT_SAME (start_us);
  ASSERT_SAME (ball_off);
  ASSERT_SAME (crossings->len);
  g_assert_cmpmem (a->laps_ms->data, a->laps_ms->len * sizeof (gint64), b->laps_ms->data,
                   b->laps_ms->len * sizeof (gint64));
  g_assert_cmpstr (a_sum, ==, b_sum);
  g_assert_cmpstr (a_notes, ==, b_notes);
}

/* Whatever way a team or a run is reached, it must be the same one. */
static void
assert_joined_up (const KitRace *race)
{
  guint n_runs = 0;

  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];

    g_assert_true (race->teams->pdata[team->index] == team);
    g_assert_true (kit_race_get_team (race, team->id) == team);
    g_assert_true (kit_race_find_team (race, team->name) == team);
    g_assert_true (team->best == NULL || g_ptr_array_find (team->runs, team->best, NULL));
    for (guint j = 0; j < team->runs->len; j++, n_runs++) {
      const KitRun *run = team->runs->pdata[j];

      g_assert_true (run->team == team && race->runs->pdata[run->index] == run);
    }
  }
  g_assert_cmpuint (n_runs, ==, race->runs->len);
  g_assert_true (race->latest == NULL || race->runs->pdata[race->latest->index] == race->latest);
}

static void
assert_same_race (const KitRace *a, const KitRace *b)
{
  assert_joined_up (a);
  ASSERT_SAME (log_length);
  ASSERT_SAME (undo_action);
  ASSERT_SAME (redo_action);
  ASSERT_SAME (round);
  ASSERT_SAME (unarmed_run.time_ms);
  ASSERT_SAME (true_start.n_crossings);
  ASSERT_SAME (runs->len);
  ASSERT_SAME (standings->len);
  g_assert_cmpint (id_of (a->latest), ==, id_of (b->latest));
  for (guint i = 0; i < a->runs->len; i++)
    assert_same_run (a->runs->pdata[i], b->runs->pdata[i]);
  for (guint i = 0; i < a->standings->len; i++) {
    const KitTeam *a_team = a->standings->pdata[i], *b_team = b->standings->pdata[i];

    g_assert_cmpint (a_team->id, ==, b_team->id);
    g_assert_cmpint (a_team->rank, ==, b_team->rank);
    g_assert_cmpint (a_team->is_finalist, ==, b_team->is_finalist);
    g_assert_cmpint (id_of (a_team->best), ==, id_of (b_team->best));
  }
}

static int
pick (Class *class, int count)
{
  return g_rand_int_range (class->random, 0, count);
}

/* The rules may refuse it. */
static void
attempt (Class *class, KitCommand command)
{
  kit_workshop_execute (class->workshop, &command, class->now, NULL, NULL);
}

static void
log_from_sensor (Class *class, KitEntry entry)
{
  kit_log_add (kit_workshop_get_log (class->workshop), &entry);
  g_assert_true (kit_workshop_commit (class->workshop, KIT_COMMIT_NOT_UNDOABLE, class->now, NULL));
}

static void
sense (Class *class, KitEdgeInput input, gboolean active)
{
  KitEdgeEntry edge = {
    .clock = { .id = 1, .fit.error_us = 50 },
    .node_us = class->now.monotonic_us,
    .input = input,
    .active = active,
    .lost_before = pick (class, 25) == 0,
  };

  log_from_sensor (class, (KitEntry){ .kind = KIT_ENTRY_EDGE, .edge = edge });
}

static void
start_or_type_run (Class *class, gboolean typed)
{
  g_autofree char *team = g_strdup_printf ("Team %d", 1 + pick (class, TEAMS));
  gboolean is_drag = kit_race_is_drag (kit_workshop_get_race (class->workshop));
  KitArmCommand arm = {
    .team = team,
    .height_mm = is_drag ? 0 : 300 + 100 * pick (class, 3),
    .car = is_drag ? "Red" : NULL,
    .clean = is_drag && pick (class, 3) == 0,
  };
  KitAddRunCommand run = {
    .team = team, .height_mm = arm.height_mm, .car = arm.car, .time_ms = 5000 + 1000 * pick (class, 200)
  };

  if (typed)
    attempt (class, (KitCommand){ .kind = KIT_COMMAND_ADD_RUN, .add_run = run });
  else
    attempt (class, (KitCommand){ .kind = KIT_COMMAND_ARM, .arm = arm });
}

static void
do_something_rare (Class *class)
{
  const KitRace *race = kit_workshop_get_race (class->workshop);
  gint64 run = id_of (race->latest), any_entry = 1 + pick (class, (int) race->log_length);
  gint64 any_run = race->runs->len > 0 ? id_of (race->runs->pdata[pick (class, (int) race->runs->len)]) : 0;
  const KitCommand commands[] = {
    { .kind = KIT_COMMAND_UNDO },
    { .kind = KIT_COMMAND_REDO },
    { .kind = KIT_COMMAND_STRIKE_LAST },
    { .kind = KIT_COMMAND_START_FINAL },
    { .kind = KIT_COMMAND_ACCEPT, .accept = { .run = run, .flags = G_MAXUINT } },
    { .kind = KIT_COMMAND_USE_TRUE_START, .use_true_start.run = run },
    { .kind = KIT_COMMAND_STRIKE, .strike.entry = any_entry },
    { .kind = KIT_COMMAND_RESTORE, .restore.entry = any_entry },
    { .kind = KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = run },
    { .kind = KIT_COMMAND_ADD_CROSSING, .add_crossing = { .run = any_run, .after_start_ms = 4000 } },
    { .kind = KIT_COMMAND_AMEND, .amend = { .run = run, .field = KIT_AMEND_TEAM, .team = 1 } },
  };

  if (pick (class, 8) == 0)
    start_or_type_run (class, TRUE);
  else
    attempt (class, commands[pick (class, G_N_ELEMENTS (commands))]);
}

static void
take_step (Class *class)
{
  const KitRun *run = kit_workshop_get_race (class->workshop)->latest;
  int chance = pick (class, 100);

  /* Whole seconds make ties likely, and some laps are long enough to be odd. */
  class->now.monotonic_us += (gint64) G_USEC_PER_SEC * (pick (class, 8) == 0 ? 20 : 7 + pick (class, 3));
  if (chance < (kit_run_is_open (run) ? 2 : 20))
    start_or_type_run (class, FALSE);
  else if (chance < 30 && run != NULL && run->state == KIT_RUN_FINISHED)
    log_from_sensor (class, (KitEntry){ .kind = KIT_ENTRY_SETTLE, .settle.run = run->id });
  else if (chance < 80)
    sense (class, KIT_INPUT_LAP, TRUE);
  else if (chance < 84)
    sense (class, KIT_INPUT_BALL, pick (class, 2));
  else if (chance < 92)
    attempt (class, (KitCommand){ .kind = pick (class, 3) > 0 ? KIT_COMMAND_CROSS : KIT_COMMAND_DROP });
  else
    do_something_rare (class);
}

static void
run_class (Class *class, KitActivity activity, gboolean has_own_rules)
{
  static const KitSettingEntry own_rules[] = {
    { .id = KIT_SETTING_DROP_PENALTY_MS, .number = 5000 },
    { .id = KIT_SETTING_MAX_ATTEMPTS, .number = 2 },
    { .id = KIT_SETTING_FINALISTS, .number = 2 },
  };
  g_autoptr (KitRace) earlier = NULL, earlier_whole = NULL;

  class->workshop = kit_workshop_new_unsaved (kit_log_new (), class->now);
  attempt (class, (KitCommand){ .kind = KIT_COMMAND_NUMBER_TEAMS, .number_teams.count = TEAMS });
  attempt (class, (KitCommand){ .kind = KIT_COMMAND_SET,
                                .set = { .id = KIT_SETTING_ACTIVITY, .number = activity } });
  for (gsize i = 0; has_own_rules && i < G_N_ELEMENTS (own_rules); i++)
    attempt (class, (KitCommand){ .kind = KIT_COMMAND_SET, .set = own_rules[i] });
  for (int step = 0; step < STEPS; step++) {
    take_step (class);

    const KitRace *race = kit_workshop_get_race (class->workshop);
    KitRace *whole = kit_race_from_log (kit_workshop_get_log (class->workshop));
    assert_same_race (race, whole);
    class->n_races++;
    class->n_shared += race->base != NULL;

    /* Another thread may still be reading the race from before. */
    if (earlier != NULL)
      assert_same_race (earlier, earlier_whole);
    g_clear_pointer (&earlier, kit_race_unref);
    g_clear_pointer (&earlier_whole, kit_race_unref);
    earlier = kit_race_ref (race);
    earlier_whole = whole;
  }
  kit_workshop_close (class->workshop);
}

static void
test_random_classes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Class class = { .now = { .monotonic_us = 1000000, .wall_ms = 1, .boot = "boot" }, .random = random };

  for (int i = 0; i < CLASSES; i++)
    run_class (&class, i % 3 == 0 ? KIT_ACTIVITY_DRAG : KIT_ACTIVITY_TOWERS, i % 4 == 1);
  g_assert_cmpint (class.n_shared, >, class.n_races / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scorer/the-race-is-always-that-of-the-whole-log", test_random_classes);
  return g_test_run ();
}
