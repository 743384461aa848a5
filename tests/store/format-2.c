/* How each kind of entry is stored in format 2. Users have such files, so the expected text must not change.
 */
#include "race/log/fields.h"
#include "race/timetable.h"
#include "store/rows.h"

typedef struct {
  const char *row; /* As read_rows gives it. */
  KitEntry entry;
} Example;

static const gint64 three_laps_ms[] = { 13900, 14020, 13350 };

#define FIT                                                                                                  \
  {                                                                                                          \
    .node_us = 800, .host_us = 900, .rate_ppb = -5000, .error_us = 60, .rate_error_ppb = 70                  \
  }
#define NODE_7                                                                                               \
  {                                                                                                          \
    .id = 77, .node = 7, .boot = 3, .fit = FIT                                                               \
  }

/* clang-format off */
#define SETTING(...) { .kind = KIT_ENTRY_SETTING, .setting = { __VA_ARGS__ } }
#define AMEND(...) { .kind = KIT_ENTRY_AMEND, .amend = { .run = 2, __VA_ARGS__ } }

static const Example examples[] = {
  { "team {'name':'Dreigiau','action':1,'wall_ms':1800000000000}",
    { .kind = KIT_ENTRY_TEAM, .action = 1, .wall_ms = 1800000000000, .team.name = "Dreigiau" } },
  { "member {'team':1,'name':'Pupil A'}",
    { .kind = KIT_ENTRY_MEMBER, .member = { .team = 1, .name = "Pupil A" } } },
  { "member {'team':1}",
    { .kind = KIT_ENTRY_MEMBER, .member = { .team = 1, .name = NULL } } },
  { "rename {'target':1,'name':'Barcud'}",
    { .kind = KIT_ENTRY_RENAME, .rename = { .target = 1, .name = "Barcud" } } },

  { "setting {'setting':'title','text':'Year 9'}", SETTING (.id = KIT_SETTING_TITLE, .text = "Year 9") },
  { "setting {'setting':'timetable','text':'round 5'}", SETTING (.id = KIT_SETTING_TIMETABLE, .text = "round 5") },
  { "setting {'setting':'activity','number':1}", SETTING (.id = KIT_SETTING_ACTIVITY, .number = 1) },
  { "setting {'setting':'laps','number':4}", SETTING (.id = KIT_SETTING_LAPS, .number = 4) },
  { "setting {'setting':'min_lap_ms','number':2500}", SETTING (.id = KIT_SETTING_MIN_LAP_MS, .number = 2500) },
  { "setting {'setting':'cap_ms','number':90000}", SETTING (.id = KIT_SETTING_CAP_MS, .number = 90000) },
  { "setting {'setting':'countdown','number':1}", SETTING (.id = KIT_SETTING_COUNTDOWN, .number = TRUE) },
  { "setting {'setting':'beam_gap_mm','number':200}", SETTING (.id = KIT_SETTING_BEAM_GAP_MM, .number = 200) },
  { "setting {'setting':'transponder','number':-1}", SETTING (.id = KIT_SETTING_TRANSPONDER, .number = KIT_ANY_TRANSPONDER) },
  { "setting {'setting':'hide_scores'}", SETTING (.id = KIT_SETTING_HIDE_SCORES, .number = FALSE) },
  { "setting {'setting':'practice','number':1}", SETTING (.id = KIT_SETTING_PRACTICE, .number = TRUE) },

  { "node {'node':7,'role':'gate'}",
    { .kind = KIT_ENTRY_ASSIGNMENT, .assignment = { .node = 7, .role = KIT_ROLE_GATE } } },
  { "node {'node':7,'role':'clip-on'}",
    { .kind = KIT_ENTRY_ASSIGNMENT, .assignment = { .node = 7, .role = KIT_ROLE_CLIP_ON } } },
  { "node {'node':7,'role':'team-car','team':1}",
    { .kind = KIT_ENTRY_ASSIGNMENT, .assignment = { .node = 7, .role = KIT_ROLE_TEAM_CAR, .team = 1 } } },

  { "run {'team':1,'round':2,'warm_up':true,'height_mm':385,'time_ms':41270,'drops':4,'laps_ms':'13900 14020 13350'}",
    { .kind = KIT_ENTRY_TYPED_RUN,
      .typed_run = { .setup = { .team = 1, .round = 2, .warm_up = TRUE, .height_mm = 385 },
                     .time_ms = 41270, .drops = 4, .laps_ms = three_laps_ms, .n_laps = 3 } } },
  { "run {'team':1,'round':1,'car':'Red','car_owner':3,'clean':true}",
    { .kind = KIT_ENTRY_TYPED_RUN,
      .typed_run.setup = { .team = 1, .round = 1, .car = "Red", .car_owner = 3, .clean = TRUE } } },

  { "arm {'team':1,'round':2,'height_mm':385,'laps':5,'min_lap_ms':3000,'gate_listening':true,'host_us':900,'computer_boot':'boot'}",
    { .kind = KIT_ENTRY_ARM,
      .arm = { .setup = { .team = 1, .round = 2, .height_mm = 385 }, .laps = 5, .min_lap_ms = 3000,
               .transponder = KIT_ANY_TRANSPONDER, .gate_listening = TRUE, .host_us = 900,
               .computer_boot = "boot" } } },
  { "arm {'transponder':42}", { .kind = KIT_ENTRY_ARM, .arm.transponder = 42 } },
  { "arm {'transponder':0}", { .kind = KIT_ENTRY_ARM, .arm.transponder = 0 } },
  { "arm {'car':'Red','car_owner':3,'clean':true,'finish_at_beam_b':true}",
    { .kind = KIT_ENTRY_ARM,
      .arm = { .setup = { .car = "Red", .car_owner = 3, .clean = TRUE }, .transponder = KIT_ANY_TRANSPONDER,
               .finish_at_beam_b = TRUE } } },

  { "edge {'input':'ball','active':true,'node_us':850,'seq':9,'lost_before':6,'role':'team-car','team':1," CLOCK_JSON "}",
    { .kind = KIT_ENTRY_EDGE,
      .edge = { .clock = NODE_7, .node_us = 850, .seq = 9, .input = KIT_INPUT_BALL, .active = TRUE,
                .lost_before = 6, .role = KIT_ROLE_TEAM_CAR, .team = 1 } } },
  { "edge {'input':'a'}", { .kind = KIT_ENTRY_EDGE, .edge.input = KIT_INPUT_A } },
  { "edge {'input':'b'}", { .kind = KIT_ENTRY_EDGE, .edge.input = KIT_INPUT_B } },
  { "edge {'input':'lap'}", { .kind = KIT_ENTRY_EDGE, .edge.input = KIT_INPUT_LAP } },
  { "edge {'input':'transponder','transponder':42}",
    { .kind = KIT_ENTRY_EDGE, .edge = { .input = KIT_INPUT_TRANSPONDER, .transponder = 42 } } },

  { "fit {" CLOCK_JSON "}", { .kind = KIT_ENTRY_FIT, .fit.clock = NODE_7 } },
  { "fit {'ball_off':true}", { .kind = KIT_ENTRY_FIT, .fit.ball_off = TRUE } },
  { "settle {'run':2}", { .kind = KIT_ENTRY_SETTLE, .settle.run = 2 } },

  { "mark {'run':2,'mark':'crossing','host_us':900,'added_later':true}",
    { .kind = KIT_ENTRY_MARK, .mark = { .run = 2, .kind = KIT_MARK_CROSSING, .host_us = 900, .added_later = TRUE } } },
  { "mark {'run':2,'mark':'drop'}", { .kind = KIT_ENTRY_MARK, .mark = { .run = 2, .kind = KIT_MARK_DROP } } },
  { "mark {'run':2,'mark':'countdown-end'}", { .kind = KIT_ENTRY_MARK, .mark = { .run = 2, .kind = KIT_MARK_COUNTDOWN_END } } },

  { "fault {'run':2,'flag':'sensor-restarted','host_us':900}",
    { .kind = KIT_ENTRY_FAULT, .fault = { .run = 2, .flag = KIT_FLAG_SENSOR_RESTARTED, .host_us = 900 } } },
  { "fault {'flag':'edges-lost'}", { .kind = KIT_ENTRY_FAULT, .fault.flag = KIT_FLAG_EDGES_LOST } },
  { "fault {'flag':'computer-restarted'}", { .kind = KIT_ENTRY_FAULT, .fault.flag = KIT_FLAG_COMPUTER_RESTARTED } },
  { "dnf {'run':2}", { .kind = KIT_ENTRY_DID_NOT_FINISH, .did_not_finish.run = 2 } },

  { "amend {'run':2,'field':'team','team':1}", AMEND (.field = KIT_AMEND_TEAM, .team = 1) },
  { "amend {'run':2,'field':'height_mm','height_mm':385}", AMEND (.field = KIT_AMEND_HEIGHT, .height_mm = 385) },
  { "amend {'run':2,'field':'time_ms','time_ms':41270}", AMEND (.field = KIT_AMEND_TIME, .time_ms = 41270) },
  { "amend {'run':2,'field':'drops','drops':4}", AMEND (.field = KIT_AMEND_DROPS, .drops = 4) },
  { "amend {'run':2,'field':'warm_up','warm_up':true}", AMEND (.field = KIT_AMEND_WARM_UP, .warm_up = TRUE) },
  { "accept {'run':2}", { .kind = KIT_ENTRY_ACCEPT, .accept.run = 2 } },
  { "accept {'run':2,'flags':'edges-lost beam-blocked'}",
    { .kind = KIT_ENTRY_ACCEPT, .accept = { .run = 2, .flags = KIT_FLAG_EDGES_LOST | KIT_FLAG_BEAM_BLOCKED } } },

  { "round {'number':2}", { .kind = KIT_ENTRY_ROUND, .round.number = 2 } },
  { "skip {'team':1,'round':2}", { .kind = KIT_ENTRY_SKIP, .skip = { .team = 1, .round = 2 } } },
  { "phase {'index':3,'running':true,'left_ms':-500,'host_us':900,'computer_boot':'boot'}",
    { .kind = KIT_ENTRY_PHASE,
      .phase = { .index = 3, .running = TRUE, .left_ms = -500, .host_us = 900, .computer_boot = "boot" } } },
  { "phase {'index':-1}", { .kind = KIT_ENTRY_PHASE, .phase.index = KIT_NO_PHASE } },

  { "strike {'target':2}", { .kind = KIT_ENTRY_STRIKE, .correction.target = 2 } },
  { "restore {'target':2}", { .kind = KIT_ENTRY_RESTORE, .correction.target = 2 } },
  { "undo {'target':1}", { .kind = KIT_ENTRY_UNDO, .correction.target = 1 } },
  { "redo {'target':1}", { .kind = KIT_ENTRY_REDO, .correction.target = 1 } },

  { "member {'team':1,'name':'Pupil A','replaces':2}",
    { .kind = KIT_ENTRY_MEMBER, .member = { .team = 1, .name = "Pupil A", .replaces = 2 } } },
  { "move {'member':2,'team':1}", { .kind = KIT_ENTRY_MOVE, .move = { .member = 2, .team = 1 } } },
  { "absence {'member':2,'absent':true}", { .kind = KIT_ENTRY_ABSENCE, .absence = { .member = 2, .absent = TRUE } } },
  { "apart {'member':2,'other':3}", { .kind = KIT_ENTRY_APART, .apart = { .member = 2, .other = 3 } } },
  { "height {'team':1,'height_mm':385}", { .kind = KIT_ENTRY_HEIGHT, .height = { .team = 1, .height_mm = 385 } } },
  { "reveal {'run':2}", { .kind = KIT_ENTRY_REVEAL, .reveal.run = 2 } },
  { "round {'number':3,'final':true}", { .kind = KIT_ENTRY_ROUND, .round = { .number = 3, .is_final = TRUE } } },
  { "setting {'setting':'drop_penalty_ms','number':5000}", SETTING (.id = KIT_SETTING_DROP_PENALTY_MS, .number = 5000) },
  { "setting {'setting':'max_attempts','number':2}", SETTING (.id = KIT_SETTING_MAX_ATTEMPTS, .number = 2) },
  { "setting {'setting':'finalists','number':3}", SETTING (.id = KIT_SETTING_FINALISTS, .number = 3) },
  { "setting {'setting':'rules','text':'No tape.'}", SETTING (.id = KIT_SETTING_RULES, .text = "No tape.") },
  { "setting {'setting':'pupils_divide','number':1}", SETTING (.id = KIT_SETTING_PUPILS_DIVIDE, .number = TRUE) },
};
/* clang-format on */

static char *
write_examples (void)
{
  g_autoptr (KitLog) log = kit_log_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    kit_log_add (log, &examples[i].entry);
  return write_file (log);
}

static void
test_every_kind_has_an_example (void)
{
  gboolean has_example[KIT_N_ENTRY_KINDS] = { FALSE };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    has_example[examples[i].entry.kind] = TRUE;
  for (KitEntryKind kind = 0; kind < KIT_N_ENTRY_KINDS; kind++)
    if (!has_example[kind])
      g_test_fail_printf ("There is no example of “%s”.", kit_entry_kind_name (kind));
}

static void
test_writing (void)
{
  g_autofree char *path = write_examples ();
  g_auto (GStrv) rows = read_rows (path);

  g_assert_cmpuint (g_strv_length (rows), ==, G_N_ELEMENTS (examples));
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    g_assert_cmpstr (rows[i], ==, examples[i].row);
}

/* Writing is checked on its own, so if what is read is written out the same, it was read rightly. */
static void
test_reading (void)
{
  g_autofree char *path = write_examples ();
  g_autofree char *copy_path = write_again (path);
  g_auto (GStrv) rows = read_rows (path);
  g_auto (GStrv) copied_rows = read_rows (copy_path);

  g_assert_cmpstrv (copied_rows, rows);
}

static void
test_any_text (void)
{
  const char *name = "\"A\\B\" \n\t\x01\x7f Tŵr 🏁 \\u0041 '}";
  g_autoptr (KitLog) log = kit_log_new ();

  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = name });
  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = "" });
  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = "Not UTF-8 \xff" });
  g_autofree char *path = write_file (log);
  g_autoptr (KitLog) read = kit_store_read (path, NULL);
  g_assert_cmpstr (kit_log_get (read, 1)->team.name, ==, name);
  g_assert_cmpstr (kit_log_get (read, 2)->team.name, ==, "");
  g_assert_cmpstr (kit_log_get (read, 3)->team.name, ==, "Not UTF-8 \uFFFD");
}

static void
test_wild_number (void)
{
  g_autoptr (KitLog) log = kit_log_new ();

  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_EDGE, .edge = { .node_us = -5, .seq = G_MAXINT64 } });
  g_autofree char *path = write_file (log);
  g_autoptr (KitLog) read = kit_store_read (path, NULL);
  g_assert_cmpint (kit_log_get (read, 1)->edge.node_us, ==, 0);
  g_assert_cmpint (kit_log_get (read, 1)->edge.seq, ==, G_GINT64_CONSTANT (1) << 60);
}

static void
test_tables (void)
{
  for (KitEntryKind kind = 0; kind < KIT_N_ENTRY_KINDS; kind++) {
    g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

    for (const KitField *field = kit_common_fields; field->name != NULL; field++)
      g_hash_table_add (names, (gpointer) field->name);
    for (const KitField *field = kit_entry_kind_fields (kind); field->name != NULL; field++) {
      g_assert_true (g_hash_table_add (names, (gpointer) field->name));
      for (gint64 i = 0; field->type == KIT_FIELD_CHOICE && i <= field->max; i++)
        g_assert_nonnull (field->choices[i]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/format-2/every-kind-has-an-example", test_every_kind_has_an_example);
  g_test_add_func ("/store/format-2/each-kind-is-written-with-its-fields-by-name", test_writing);
  g_test_add_func ("/store/format-2/each-kind-is-read-back-whole", test_reading);
  g_test_add_func ("/store/format-2/any-text-is-read-back", test_any_text);
  g_test_add_func ("/store/format-2/a-wild-number-leaves-the-file-readable", test_wild_number);
  g_test_add_func ("/store/format-2/fields-and-choices-have-names-of-their-own", test_tables);
  return g_test_run ();
}
