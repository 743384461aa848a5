/* What must hold for every level of every demo. */
#include "demos/catalogue/codes.h"
#include "demos/catalogue/list.h"
#include "demos/catalogue/replay.h"
#include "demos/frame/picture.h"
#include "demos/frame/random.h"
#include "demos/frame/stage-input.h"
#include "demos/frame/stage-playback.h"

#define WIDTH_PX 320
#define HEIGHT_PX 180
#define IDLE_S 30
#define MONKEY_ACTIONS 60

static void
draw_stage (KitStage *stage)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH_PX, HEIGHT_PX);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *spoken = kit_stage_describe (stage);
  g_autofree char *caption = kit_stage_caption (stage);

  kit_picture_draw (stage, cr, (KitRect){ 0, 0, WIDTH_PX, HEIGHT_PX });
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  g_assert_cmpstr (spoken, !=, "");
  g_assert_cmpstr (caption, !=, "");
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_solution (gconstpointer data)
{
  const KitChallenge *which = data;
  guint32 seed = which->level->seed;
  g_autofree char *solution = kit_level_solution (which->demo, which->level, &seed);
  g_autoptr (KitSession) session = kit_session_new (which->demo, which->level, seed);
  g_autoptr (KitSession) idle = kit_session_new (which->demo, which->level, seed);
  g_autoptr (KitStage) stage = kit_stage_new_solving (which->demo, which->level, seed, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (solution);
  kit_session_play (session, solution, &error);
  g_assert_no_error (error);
  g_assert_cmpint (kit_session_outcome (session, NULL), ==, KIT_WON);
  kit_stage_pose (stage, 1);
  g_assert_cmpint (kit_stage_outcome (stage, NULL), ==, KIT_WON);
  draw_stage (stage);

  for (int i = 0; i < IDLE_S * which->demo->model->ticks_per_second; i++)
    kit_session_tick (idle);
  g_assert_cmpint (kit_session_outcome (idle, NULL), !=, KIT_WON);
}

static void
use_any_control (KitStage *stage, KitRandom *random)
{
  int index = kit_random_below (random, stage->demo->view->n_controls);
  const KitControl *control = &stage->demo->view->controls[index];
  int choices = control->kind == KIT_CHOICE ? (int) g_strv_length ((char **) control->choices) : 2;
  int choice = kit_random_below (random, choices);
  double value = choice;
  if (control->kind == KIT_SLIDER)
    value = choice == 0 ? control->min : control->max;
  kit_stage_use_control (stage, index, value, control->kind == KIT_FIELD ? "1 0" : NULL);
}

static void
act_at_random (KitStage *stage, KitRandom *random)
{
  static const gunichar keys[] = { KIT_KEY_LEFT,  KIT_KEY_RIGHT,  KIT_KEY_UP, KIT_KEY_DOWN, KIT_KEY_ENTER,
                                   KIT_KEY_ENTER, KIT_KEY_DELETE, ' ',        '1' };
  KitInput input = { .at = { kit_random_range (random, 0, WIDTH_PX),
                             kit_random_range (random, 0, HEIGHT_PX) },
                     .zoom = kit_random_range (random, 0.5, 2) };
  int action = kit_random_below (random, 12);

  if (action <= KIT_INPUT_KEY_UP) {
    input.kind = (KitInputKind) action;
    input.key = action >= KIT_INPUT_KEY_DOWN ? keys[kit_random_below (random, G_N_ELEMENTS (keys))] : 0;
    kit_stage_input (stage, input);
  } else if (action == KIT_INPUT_KEY_UP + 1) {
    kit_stage_undo (stage);
  } else if (stage->demo->view->n_controls > 0) {
    use_any_control (stage, random);
  }
  kit_stage_advance (stage, 0.05);
}

static void
test_monkey (gconstpointer data)
{
  const KitChallenge *which = data;
  g_autoptr (KitStage) stage = kit_stage_new (which->demo, which->level, which->seed, NULL, NULL);
  KitRandom random = kit_random_new (which->seed);
  double score, replayed_score;

  kit_stage_set_style (stage, kit_palette (FALSE, FALSE), TRUE);
  g_free (kit_stage_hint (stage));
  draw_stage (stage);
  for (int i = 0; i < MONKEY_ACTIONS; i++)
    act_at_random (stage, &random);
  draw_stage (stage);

  g_autoptr (KitReplay) replay = kit_replay_parse (kit_session_log (stage->session), NULL);
  g_autoptr (KitSession) session =
      kit_session_new_round (replay->demo, replay->level, replay->seed, replay->round);
  for (guint i = 0; i < replay->entries->len; i++)
    g_assert_true (
        kit_session_follow (session, &g_array_index (replay->entries, KitMoveEntry, i), FALSE, NULL));
  g_assert_cmpint (kit_session_outcome (session, &replayed_score), ==,
                   kit_session_outcome (stage->session, &score));
  g_assert_cmpfloat (replayed_score, ==, score);
  g_assert_cmpint (kit_session_timeline (session).n_moves, ==, kit_session_timeline (stage->session).n_moves);

  g_autofree char *code = kit_challenge_format (which);
  KitChallenge read;
  g_assert_true (kit_challenge_parse (code, &read, NULL));
  g_assert_true (read.level == which->level);
  g_assert_true (replay->level == which->level);
}

static void
add_test (const KitChallenge *which, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/demos/%s/%s/%s", which->demo->id, which->level->id, name);

  g_test_add_data_func_full (path, g_memdup2 (which, sizeof *which), test, g_free);
}

int
main (int argc, char **argv)
{
  const KitDemo *demo;

  g_test_init (&argc, &argv, NULL);
  for (int i = 0; (demo = kit_demo_at (i)) != NULL; i++)
    for (int j = 0; j < demo->n_levels; j++) {
      KitChallenge which = { .demo = demo, .level = &demo->levels[j], .seed = (guint32) j };

      if (!which.level->sandbox && !kit_level_is_for_two (which.level))
        add_test (&which, "is-won-by-its-solution-and-not-by-waiting", test_solution);
      add_test (&which, "survives-random-play-and-replays-it", test_monkey);
    }
  return g_test_run ();
}
