/* The Tower Lab's view: the playing of each try, the order of drawing, and what it says. */
#include "demos/towerlab/view/view.h"

#include <math.h>

#include "demos/towerlab/view/controls.h"
#include "demos/towerlab/view/draw-card.h"
#include "demos/towerlab/view/draw-contest.h"
#include "demos/towerlab/view/draw-course.h"
#include "demos/towerlab/view/draw-jet-car.h"
#include "demos/towerlab/view/draw-plots.h"
#include "demos/towerlab/view/layout.h"
#include "demos/towerlab/view/questions.h"

#define JET_RUN_S 1.6
#define RACE_S 5.0
#define REVEAL_S 1.2
/* A run is played this many times faster than life, or faster still if it would take more than MAX_PLAYING_S.
 */
#define FAST_FORWARD 3
#define MAX_PLAYING_S 10

static void
open_view (gpointer data, KitStage *stage)
{
  KitLabView *view = data;

  view->stage = stage;
  view->lab = stage->state;
  view->plot = view->lab->kind == KIT_LAB_TEN_TRIES ? KIT_PLOT_HEIGHT_PACE : KIT_PLOT_RUNS;
  view->revealed = view->lab->kind == KIT_LAB_SANDBOX;
}

static void
close_view (gpointer data)
{
  KitLabView *view = data;
  KitCache *caches[] = {
    &view->scenery, &view->card, &view->chart, &view->answer, &view->maps, &view->visit
  };

  for (gsize i = 0; i < G_N_ELEMENTS (caches); i++)
    kit_cache_clear (caches[i]);
  g_clear_pointer (&view->drive, kit_tower_drive_free);
}

static void
changed (gpointer data, KitStage *stage, const KitMove *move)
{
  KitLabView *view = data;
  int kind = move != NULL ? move->kind : -1;

  g_clear_pointer (&view->drive, kit_tower_drive_free);
  view->played_s = view->playing_s = 0;
  if (kind == KIT_LAB_TEST && view->lab->kind == KIT_LAB_INTAKE) {
    view->playing_s = JET_RUN_S;
    kit_stage_play (stage, KIT_CUE_WHOOSH);
  } else if (kind == KIT_LAB_TEST) {
    view->drive = kit_tower_drive_new (&view->lab->design, KIT_LAB_LAPS, 0, view->lab->drive_seed);
    view->playing_s =
        MIN (MAX_PLAYING_S, (double) view->drive->crossings_ms[KIT_LAB_LAPS] / 1000 / FAST_FORWARD);
  } else if (kind == KIT_LAB_RUN_RACES && move->values[0] == 1) {
    view->playing_s = RACE_S;
  } else if (kind == KIT_LAB_ADD_RUNS) {
    view->plot = KIT_PLOT_RUNS;
  }
  if (stage->reduced_motion)
    view->playing_s = 0;
  kit_stage_hold (stage, view->playing_s);
}

static gboolean
ball_is_on (const KitLabView *view)
{
  if (view->drive == NULL || !kit_lab_is_playing (view))
    return TRUE;
  return kit_tower_drive_get_place (view->drive, kit_lab_drive_time_ms (view)).ball_on;
}

static gboolean
animate (gpointer data, KitStage *stage, double elapsed_s)
{
  KitLabView *view = data;
  gboolean was_on = ball_is_on (view);

  if (kit_lab_is_playing (view)) {
    view->played_s += elapsed_s;
    if (was_on && !ball_is_on (view))
      kit_stage_play (stage, KIT_CUE_TAP);
    return TRUE;
  }
  if (view->lab->outcome == KIT_PLAYING || view->revealed == 1)
    return FALSE;
  view->revealed = stage->reduced_motion ? 1 : MIN (1, view->revealed + elapsed_s / REVEAL_S);
  return TRUE;
}

static void
draw_background (cairo_t *cr, gconstpointer data)
{
  const KitLabView *view = data;
  kit_set_colour (cr, view->stage->palette->background);
  cairo_paint (cr);
  kit_lab_draw_card (view, cr);
}

static void
draw (gpointer data, KitStage *stage, cairo_t *cr)
{
  KitLabView *view = data;

  if (view->lab->kind == KIT_LAB_RACE) {
    kit_lab_draw_contest (view, cr);
    return;
  }
  kit_cache_paint_opaque (&view->card, cr, kit_stage_bounds (stage), kit_lab_cache_key (view),
                          draw_background, view);
  if (view->lab->kind == KIT_LAB_INTAKE)
    kit_lab_draw_jet_car (view, cr, kit_lab_layout (view).scene);
  else
    kit_lab_draw_course (view, cr, kit_lab_layout (view).scene);
  kit_lab_draw_plot (view, cr);
}

static char *
describe (gpointer data, KitStage *stage)
{
  const KitLabView *view = data;
  const KitLab *lab = view->lab;
  GString *text = g_string_new (NULL);
  int shown = kit_lab_tries_shown (view);

  if (lab->kind == KIT_LAB_RACE) {
    for (KitOptimiser optimiser = 0; optimiser < KIT_N_OPTIMISERS; optimiser++)
      g_string_append_printf (text, ngettext ("%s: %d win. ", "%s: %d wins. ", lab->race.wins[optimiser]),
                              kit_optimiser_name (optimiser), lab->race.wins[optimiser]);
  } else if (lab->kind == KIT_LAB_INTAKE) {
    g_string_append_printf (text, _ ("A jet car with an intake of %.2f m². "), lab->area_m2);
    if (shown > 0)
      g_string_append_printf (text, _ ("The latest try reached %.0f mph. "),
                              floor (kit_jet_forecast (lab->areas_m2[shown - 1]).speed_mph));
  } else {
    g_string_append_printf (text, _ ("A tower %.0f cm tall. "), lab->design.height_cm);
    if (shown > 0)
      g_string_append_printf (text, _ ("The latest try scored %.4f, and your best is %.4f. "),
                              lab->tries[shown - 1].score,
                              lab->tries[kit_tries_best (lab->tries, shown)].score);
  }
  guint runs = stage->class_runs->len + (guint) lab->n_runs;
  if (lab->kind == KIT_LAB_SANDBOX)
    g_string_append_printf (text, ngettext ("%u real run", "%u real runs", runs), runs);
  return g_strchomp (g_string_free (text, FALSE));
}

static char *
explain_races (const KitLabRace *race)
{
  KitOptimiser answer = kit_lab_answer (race);
  const char *name = kit_optimiser_name (answer);
  int runner_up_wins = 0;

  if (race->question == KIT_ASK_FEWEST_WINS)
    return g_strdup_printf (
        _ ("%s wins least often. A method does better if it learns from its earlier tries."), name);
  if (race->question == KIT_ASK_WORST_AVERAGE)
    return g_strdup_printf (
        _ ("%s has the worst average. A method that sometimes gets stuck can still win many races."), name);
  for (KitOptimiser optimiser = 0; optimiser < KIT_N_OPTIMISERS; optimiser++)
    if (optimiser != answer)
      runner_up_wins = MAX (runner_up_wins, race->wins[optimiser]);
  if (kit_lab_could_be_luck (race->wins[answer], runner_up_wins))
    return g_strdup_printf (_ ("%s leads, but by so little that it could be luck. Race some more."), name);
  return g_strdup_printf (
      _ ("%s wins most often, %.0f%% of the time. A climber starts quickly, and a swarm needs many tries to get going."),
      name, 100.0 * race->wins[answer] / race->races);
}

static char *
race_caption (const KitLabView *view)
{
  const KitLabRace *race = &view->lab->race;

  if (race->picked < 0)
    return view->lab->is_fresh ? kit_lab_ask_about_race (race) : NULL;
  /* While a race is being played, the caption must not give the winner away. */
  if (race->races == 0 || kit_lab_is_playing (view))
    return g_strdup (_ ("Now race them. Each gets the same number of tries, and the lowest score wins."));
  if (race->races < KIT_LAB_MANY_RACES)
    return g_strdup_printf (_ ("%s won that race. Was it skill or luck? Race many times to find out."),
                            kit_optimiser_name ((KitOptimiser) race->latest_winner));
  return explain_races (race);
}

static char *
introduce_kit (const KitLab *lab)
{
  g_autofree char *kit = kit_lab_describe_kit (lab);

  if (kit == NULL)
    return NULL;
  if (lab->kind == KIT_LAB_HEIGHT)
    return g_strdup_printf (
        _ ("%s You have five practice tries, and then your sixth must be within %.0f%% of the best."), kit,
        100 * lab->margin);
  return g_strdup_printf (_ ("%s You have %d tries to get within %.0f%% of the best."), kit,
                          lab->tries_allowed, 100 * lab->margin);
}

static char *
caption (gpointer data, KitStage *stage)
{
  const KitLabView *view = data;
  const KitLab *lab = view->lab;

  if (lab->kind == KIT_LAB_RACE)
    return race_caption (view);
  if (lab->outcome == KIT_PLAYING || kit_lab_is_playing (view))
    return introduce_kit (lab);
  if (lab->kind == KIT_LAB_HEIGHT && (lab->outcome == KIT_LOST || stage->level->endless))
    return g_strdup_printf (
        _ ("The best height was %.0f cm. Build higher if the ball hardly ever falls, and lower if it falls often."),
        lab->best.design.height_cm);
  if (lab->kind != KIT_LAB_TEN_TRIES)
    return NULL;
  return g_strdup_printf (
      _ ("Your best score was %.1f%% worse than the best possible, which the star marks. Every tower in the bright part of the map does nearly as well."),
      100 * (lab->score / lab->best.score - 1));
}

static char *
hint (gpointer data, KitStage *stage)
{
  const KitLabView *view = data;
  const KitLab *lab = view->lab;

  if (lab->kind == KIT_LAB_RACE)
    return g_strdup (_ ("One race proves little, because all four use chance."));
  if (lab->kind == KIT_LAB_HEIGHT && lab->is_fresh && !stage->level->endless)
    /* xgettext:no-c-format */
    return g_strdup (_ ("Look at the wobble. At the best height, the ball falls at about 3% of corners."));
  if (kit_lab_has_one_slider (view))
    return g_strdup (
        _ ("Find a try that beats the ones on both sides of it, and then look close to that one."));
  return g_strdup (_ (
      "If the ball often falls, mend the biggest part of the wobble. If it hardly ever does, build higher or corner harder."));
}

const KitView kit_lab_view = {
  .view_size = sizeof (KitLabView),
  .open = open_view,
  .close = close_view,
  .changed = changed,
  .animate = animate,
  .draw = draw,
  .input = kit_lab_input,
  .list_targets = kit_lab_list_targets,
  .describe = describe,
  .caption = caption,
  .hint = hint,
  .suggest = kit_lab_suggest,
  .ask = kit_lab_ask,
  .controls = kit_lab_controls,
  .n_controls = KIT_LAB_N_CONTROLS,
  .read_control = kit_lab_read_control,
  .use_control = kit_lab_use_control,
};
