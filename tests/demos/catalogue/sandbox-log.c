/* Keeping a sandbox's work. */
#include "demos/catalogue/sandbox-log.h"

#include "demos/catalogue/list.h"
#include "demos/frame/stage-playback.h"

typedef struct {
  const char *demo, *level;
  const char *moves;
  const char *kept; /* Some of what the log must hold. */
} Work;

static const Work works[] = {
  { "flak", "sandbox", "pairs 2; place 1 200 -50; push 1 5 6; planet 1 0 150; gravity 2; fuse 3; blast 40",
    "place 1 200 -50" },
  { "colouring", "sandbox",
    "clear; add 0 0; add 1 0; add 0 1; link 0 1; link 1 2; puzzle 1; paint 1 2; mark 0", "paint 1 2" },
  { "streaks", "sandbox", "type \"HHTHTTTH\"", "HHTHTTTH" },
  { "streaks", "our-class", "add 5; type \"7, 4 12\"", "add 12" },
  { "towerlab", "sandbox", "height 60; test; pace 0.5; runs \"41.3 38\"", "41.300 38.0" },
};

static KitStage *
show (const Work *work)
{
  const KitDemo *demo = kit_demo_find (work->demo, NULL);

  return kit_stage_new (demo, kit_demo_find_level (demo, work->level, NULL), 1, NULL, NULL);
}

static void
assert_holds (const KitStage *stage, const char *log)
{
  g_autofree char *now = kit_sandbox_log_format (stage);

  g_assert_cmpstr (now, ==, log);
}

static void
test_kept (gconstpointer data)
{
  const Work *work = data;
  g_autoptr (KitStage) first = show (work);
  g_autoptr (KitStage) later = show (work);
  g_autofree char *untouched = kit_sandbox_log_format (first);

  kit_stage_skip_through (first, work->moves);
  g_autofree char *log = kit_sandbox_log_format (first);
  g_assert_nonnull (strstr (log, work->kept));
  g_assert_true (kit_sandbox_log_load (later, log, NULL));
  assert_holds (later, log);

  g_autofree char *scene = kit_stage_describe (first);
  g_autofree char *later_scene = kit_stage_describe (later);
  g_assert_cmpstr (later_scene, ==, scene);
  kit_stage_undo (later);
  assert_holds (later, untouched);

  /* Opening a file replaces the work, and the whole log of a sandbox will do as a file. */
  g_assert_true (kit_sandbox_log_load (later, kit_session_log (first->session), NULL));
  assert_holds (later, log);
  g_assert_true (kit_sandbox_log_load (later, untouched, NULL));
  assert_holds (later, untouched);
}

static void
test_wrong_file (void)
{
  g_autoptr (KitStage) stage = show (&works[0]);
  g_autofree char *untouched = kit_sandbox_log_format (stage);
  g_autoptr (GError) error = NULL;

  g_assert_false (kit_sandbox_log_load (stage, "towerkit-moves 1 streaks bears 1\n", &error));
  g_assert_nonnull (strstr (error->message, "“The Forest of Bears” in Streaks"));
  g_assert_false (kit_sandbox_log_load (stage, "towerkit-moves 1 flak sandbox 1\npairs 1\ndance\n", NULL));
  assert_holds (stage, untouched);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (works); i++) {
    g_autofree char *path =
        g_strdup_printf ("/sandbox/%s/%s/work-comes-back-and-can-be-undone", works[i].demo, works[i].level);

    g_test_add_data_func (path, &works[i], test_kept);
  }
  g_test_add_func ("/sandbox/a-wrong-file-changes-nothing", test_wrong_file);
  return g_test_run ();
}
