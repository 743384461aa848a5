/* Your Class's Coins: real pupils' longest runs, piling up under the exact curve. */
#include "demos/streaks/view/scene.h"
#include "demos/streaks/view/sprites.h"

#define MIN_COLUMNS 12
#define MIN_ROWS 8
#define MAX_PUPIL_RADIUS 22
#define DROP_S 0.45

static const KitRect panel = { 16, 14, 928, 512 };
static const KitRect heading_box = { 36, 22, 888, 40 };
static const KitRect chart_box = { 28, 66, 904, 452 };

static void
prepare (KitStreaksView *view)
{
  g_clear_pointer (&view->distributions[0], g_array_unref);
  view->distributions[0] = kit_coin_longest (view->game->trials);
}

static int
count_pupils (const KitStreaksGame *game, int run, int among)
{
  int count = 0;

  for (int i = 0; i < among; i++)
    count += game->players[i] == run;
  return count;
}

/* How many pupils would have that longest run, on average, in a class of this size. */
static double
expected_pupils (const KitStreaksView *view, int run)
{
  return view->game->n_players * kit_distribution_at (view->distributions[0], run);
}

static int
count_columns (const KitStreaksGame *game)
{
  int longest = MIN_COLUMNS;

  for (int i = 0; i < game->n_players; i++)
    longest = MAX (longest, game->players[i]);
  return longest;
}

static void
place_chart (KitStreaksView *view)
{
  int columns = count_columns (view->game);
  double tallest = MIN_ROWS;

  for (int run = 1; run <= columns; run++)
    tallest = fmax (
        tallest, fmax (count_pupils (view->game, run, view->game->n_players), expected_pupils (view, run)));
  view->chart = (KitChart){
    .palette = view->palette,
    .text_size = KIT_BODY,
    .x = { .min = 0.5,
           .max = columns + 0.5,
           .title = _ ("Longest run of heads or of tails"),
           .whole = TRUE,
           .no_grid = TRUE },
    .y = { .max = ceil (tallest) + 1, .title = _ ("Pupils"), .whole = TRUE },
  };
  kit_chart_place (&view->chart, chart_box);
}

static double
react (KitStreaksView *view, const KitMove *move)
{
  kit_stage_play (view->stage, KIT_CUE_TAP);
  return view->players > view->players_before ? DROP_S : 0;
}

/* The keys 1 to 9 add a pupil to those columns, and 0 to the tenth. */
static void
list_spots (KitStreaksView *view)
{
  const int last_keyed = 10;
  int columns = count_columns (view->game);

  for (int run = 1; run <= columns; run++) {
    g_autofree char *label = g_strdup_printf (_ ("Add a pupil whose longest run was %d"), run);
    KitSpot *spot = kit_streaks_add_spot (view, kit_rect_cell (view->chart.plot, columns, 1, run - 1, 0),
                                          KIT_STREAKS_ADD, run, label);

    spot->key = run <= last_keyed ? '0' + run % last_keyed : 0;
  }
}

static guint64
backdrop_key (KitStreaksView *view)
{
  return view->stage->serial;
}

static char *
describe_means (KitStreaksView *view)
{
  const KitStreaksGame *game = view->game;
  double total = 0;

  if (game->n_players == 0)
    return g_strdup_printf (_ ("Everyone tosses a coin %d times."), game->trials);
  for (int i = 0; i < game->n_players; i++)
    total += game->players[i];
  return g_strdup_printf (_ ("Pupils: %d    Your mean: %.1f    A fair coin’s mean: %.1f"), game->n_players,
                          total / game->n_players, kit_distribution_mean (view->distributions[0]));
}

static void
draw_backdrop (KitStreaksView *view, cairo_t *cr)
{
  g_autofree char *means = describe_means (view);

  kit_draw_panel (cr, view->palette, panel, KIT_PANEL_CORNER);
  kit_chart_draw_axes (&view->chart, cr);
  kit_streaks_print (view, cr, heading_box, (KitTextStyle){ .size = KIT_HEADING, .bold = TRUE }, "%s", means);
}

static void
draw_curve (KitStreaksView *view, cairo_t *cr)
{
  const KitChart *chart = &view->chart;
  int columns = count_columns (view->game);
  KitPoint points[KIT_MAX_CLASS_RUN];

  for (int run = 1; run <= columns; run++) {
    points[run - 1] = (KitPoint){ run, expected_pupils (view, run) };
    kit_draw_marker (cr, view->palette, KIT_SKY, kit_chart_point (chart, run, points[run - 1].y), 5);
  }
  kit_chart_draw_line (chart, cr, points, (gsize) columns, 3, view->palette->hues[KIT_SKY]);
  kit_chart_draw_key (chart, cr, (KitPoint){ chart->plot.x + 0.58 * chart->plot.width, chart->plot.y + 22 },
                      KIT_SKY, _ ("What chance predicts"));
}

static void
draw (KitStreaksView *view, cairo_t *cr)
{
  const KitStreaksGame *game = view->game;
  const KitChart *chart = &view->chart;
  double radius = MIN (MAX_PUPIL_RADIUS,
                       MIN (chart->plot.height / chart->y.max, chart->plot.width / count_columns (game)) / 2);
  double fallen = pow (kit_streaks_progress (view), 2);

  for (int i = 0; i < game->n_players; i++) {
    double place = count_pupils (game, game->players[i], i) + 0.5;
    double height = i < view->players_before ? place : chart->y.max + (place - chart->y.max) * fallen;

    kit_stamp_sprite (view, cr, KIT_SPRITE_PUPIL, KIT_TRIAL_WON,
                      kit_chart_point (chart, game->players[i], height), radius, 1);
  }
  if (game->n_players > 0)
    draw_curve (view, cr);
}

const KitStreaksScene kit_streaks_scene_class = { .prepare = prepare,
                                                  .react = react,
                                                  .list_spots = list_spots,
                                                  .draw_backdrop = draw_backdrop,
                                                  .backdrop_key = backdrop_key,
                                                  .draw = draw,
                                                  .describe = describe_means,
                                                  .place_chart = place_chart };
