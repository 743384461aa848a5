/* How Unlucky?: one player's game, then ten thousand players piling up under the exact curve. */
#include "demos/streaks/view/descriptions.h"
#include "demos/streaks/view/plots.h"
#include "demos/streaks/view/scene.h"
#include "demos/streaks/view/sprites.h"

#define REVEAL_S 7.0
#define LATER_REVEAL_S 3.5
#define STRIP_COLUMNS 25
#define STRIP_ROWS 4
/* The share of the reveal for which the first player plays alone. */
#define SOLO_SHARE 0.28
#define CLASS_SIZE 30
#define FALLING_PLAYERS 40

static const KitRect game_panel = { 16, 14, 640, 130 };
static const KitRect game_heading = { 32, 18, 300, 24 };
static const KitRect streak_box = { 340, 18, 300, 24 };
static const KitRect trials_box = { 26, 42, 620, 96 };
static const KitRect chart_panel = { 16, 158, 640, 368 };

static const KitRect class_panel = { 670, 14, 274, 512 };
static const KitRect class_heading = { 682, 24, 250, 30 };
static const KitStrip class_strip = { .box = { 686, 62, 242, 220 }, .columns = 6, .rows = 5 };
/* Under the class, before the players play. */
static const KitRect question_box = { 690, 300, 234, 110 };
static const KitRect play_button = { 694, 430, 226, 72 };
/* And afterwards. */
static const KitRect class_count_box = { 690, 296, 234, 50 };
static const KitRect chance_box = { 690, 350, 234, 160 };

static KitStrip
game_strip (const KitStreaksView *view, int lit_run)
{
  int trials = view->game->trials;

  return (KitStrip){ .box = trials_box,
                     .columns = MIN (trials, STRIP_COLUMNS),
                     .rows = CLAMP (trials / STRIP_COLUMNS, 1, STRIP_ROWS),
                     .sprite = view->game->setup.luck.p == 0.5 ? KIT_SPRITE_COIN : KIT_SPRITE_DIE,
                     .lit_run = lit_run,
                     .lit_losses_only = TRUE };
}

static void
prepare (KitStreaksView *view)
{
  if (view->distributions[0] == NULL)
    view->distributions[0] = kit_streak_longest (&view->game->setup.luck, view->game->trials, NULL);
}

static void
place_chart (KitStreaksView *view)
{
  view->chart = kit_plot_for_distribution (view, kit_rect_inset (chart_panel, KIT_PANEL_PADDING),
                                           view->distributions[0], 0, view->game->setup.max_mark,
                                           _ ("Longest losing streak"));
  view->chart.y.title = _ ("Share of players");
}

static double
react (KitStreaksView *view, const KitMove *move)
{
  kit_stage_play (view->stage, kit_streaks_is_over (view) ? KIT_CUE_DICE : KIT_CUE_TAP);
  if (!kit_streaks_is_over (view))
    return 0;
  return view->game->setup.is_fresh ? LATER_REVEAL_S : REVEAL_S;
}

static void
list_spots (KitStreaksView *view)
{
  kit_streaks_add_spot (view, view->chart.plot, KIT_STREAKS_MARK, 0, _ ("Your marker"));
  kit_streaks_add_button (view, play_button, KIT_STREAKS_PLAY, 1, _ ("Let 10,000 people play"));
}

/* How many players have landed on the chart. They come slowly at first, so that single players can be seen.
 */
static int
players_landed (const KitStreaksView *view)
{
  double way = MAX (0, (kit_streaks_progress (view) - SOLO_SHARE) / (1 - SOLO_SHARE));

  return (int) (view->players * way * way * way);
}

static int
count_unlucky (const KitStreaksGame *game, int players)
{
  int count = 0;

  for (int i = 0; i < players; i++)
    count += game->players[i] >= game->mark;
  return count;
}

static void
draw_game (KitStreaksView *view, cairo_t *cr, int shown)
{
  const KitTrack *track = view->game->tracks;
  int longest = kit_track_tally (track, shown).longest_losing;
  KitStrip strip = game_strip (view, MAX (2, longest));

  kit_draw_strip (view, cr, &strip, track, shown);
  kit_streaks_print (view, cr, streak_box, (KitTextStyle){ .size = KIT_SMALL, .anchor = KIT_RIGHT },
                     _ ("Longest losing streak: %d"), longest);
}

static void
draw_class (KitStreaksView *view, cairo_t *cr, int players)
{
  for (int i = 0; i < CLASS_SIZE; i++)
    kit_stamp_sprite (view, cr, KIT_SPRITE_PUPIL,
                      i < players && view->game->players[i] >= view->game->mark ? KIT_TRIAL_WON : 0,
                      kit_strip_place (&class_strip, i), kit_strip_radius (&class_strip), 1);
}

static gboolean
solo_has_ended (KitStreaksView *view)
{
  return kit_streaks_is_over (view) && kit_streaks_progress (view) >= SOLO_SHARE;
}

static guint64
backdrop_key (KitStreaksView *view)
{
  return solo_has_ended (view);
}

/* The box for the count of players. It is lower than the flag, so that they cannot overlap. */
static KitRect
tally_box (const KitStreaksView *view)
{
  return (KitRect){ 440, view->chart.plot.y + 24 + view->chart.text_growth, 190, 28 };
}

static void
draw_curve (const KitStreaksView *view, cairo_t *cr)
{
  kit_plot_curve (&view->chart, cr, view->distributions[0], KIT_SKY);
}

static void
draw_backdrop (KitStreaksView *view, cairo_t *cr)
{
  const KitPalette *palette = view->palette;
  KitStrip strip = game_strip (view, 0);

  kit_draw_panel (cr, palette, game_panel, KIT_PANEL_CORNER);
  kit_draw_panel (cr, palette, chart_panel, KIT_PANEL_CORNER);
  kit_draw_panel (cr, palette, class_panel, KIT_PANEL_CORNER);
  kit_text_in (cr, game_heading,
               view->game->trials > STRIP_COLUMNS * STRIP_ROWS ? _ ("The end of one player’s game")
                                                               : _ ("One player’s game"),
               .size = KIT_SMALL, .colour = palette->ink, .bold = TRUE, .anchor = KIT_LEFT,
               .grow = palette->text_growth);
  kit_text_in (cr, class_heading, _ ("A made-up class of 30"), .size = KIT_HEADING, .colour = palette->ink,
               .bold = TRUE, .grow = palette->text_growth);
  kit_draw_empty_strip (view, cr, &strip);
  kit_chart_draw_axes (&view->chart, cr);
  if (solo_has_ended (view)) {
    KitPoint key = { 510 - 9 * view->chart.text_growth,
                     tally_box (view).y + 42 + view->chart.text_growth / 2 };

    draw_game (view, cr, view->count);
    draw_curve (view, cr);
    kit_chart_draw_key (&view->chart, cr, key, KIT_SKY, _ ("Exact chance"));
  }
}

/* Players fall from the top of the chart onto their streaks' piles. Each figure shows a new player at each
 * fall. */
static void
draw_falling (KitStreaksView *view, cairo_t *cr, int landed)
{
  const double falls_per_s = 1.3;
  const double figure_radius = 8;
  const KitChart *chart = &view->chart;

  for (int i = 0; i < FALLING_PLAYERS; i++) {
    double falls = view->age_s * falls_per_s + (double) i / FALLING_PLAYERS;
    int streak = view->game->players[(i + FALLING_PLAYERS * (int) falls) % KIT_PLAYERS];
    double pile = 100 * kit_distribution_at (view->distributions[0], streak) * landed / KIT_PLAYERS;
    double way = falls - floor (falls);
    double sideways = 0.1 * (i % 7 - 3);
    double height = chart->y.max + (pile - chart->y.max) * way * way;

    if (streak < chart->x.max)
      kit_stamp_sprite (view, cr, KIT_SPRITE_PUPIL, streak >= view->game->mark ? KIT_TRIAL_WON : 0,
                        kit_chart_point (chart, streak + sideways, height), figure_radius, 1);
  }
}

/* The handle by which the marker is dragged. */
static void
draw_grip (KitStreaksView *view, cairo_t *cr)
{
  const double radius = 17;
  KitPoint at = kit_chart_point (&view->chart, view->game->mark, view->chart.y.max / 2);
  KitColour colour = view->palette->hues[KIT_PURPLE];

  kit_draw_disc (cr, at, radius, colour);
  kit_text (cr, at.x, at.y, "↔", .size = KIT_HEADING, .colour = kit_colour_ink_on (colour));
}

static char *
describe_share_of_class (double chance)
{
  int pupils = (int) round (CLASS_SIZE * chance);

  if (pupils == 0 || pupils == CLASS_SIZE)
    return g_strdup (pupils == 0 ? _ ("it happens to nobody") : _ ("it happens to everyone"));
  return g_strdup_printf (
      ngettext ("it happens to about %d person", "it happens to about %d people", (gulong) pupils), pupils);
}

static void
draw (KitStreaksView *view, cairo_t *cr)
{
  const KitStreaksGame *game = view->game;
  g_autofree char *flag = g_strdup_printf (_ ("Your guess: %d"), game->mark);
  int landed = players_landed (view);

  draw_class (view, cr, landed);
  if (kit_streaks_is_over (view) && !solo_has_ended (view))
    draw_game (view, cr, (int) (view->count * kit_streaks_progress (view) / SOLO_SHARE));
  if (solo_has_ended (view)) {
    kit_plot_players (view, cr, landed, KIT_PLAYERS, game->mark);
    kit_streaks_print (view, cr, tally_box (view), (KitTextStyle){ .size = KIT_BODY, .anchor = KIT_RIGHT },
                       _ ("Players: %d"), landed);
    if (kit_streaks_is_settled (view))
      draw_curve (view, cr);
    else
      draw_falling (view, cr, landed);
  }
  kit_plot_flag (&view->chart, cr, game->mark, 0, flag, KIT_PURPLE);
  if (!kit_streaks_is_over (view)) {
    draw_grip (view, cr);
    kit_streaks_print (view, cr, question_box, (KitTextStyle){ .size = KIT_BODY, .wrap = TRUE },
                       _ ("How many of them will have a losing streak of %d or more?"), game->mark);
  } else if (kit_streaks_is_settled (view)) {
    double chance = kit_distribution_at_least (view->distributions[0], game->mark);
    g_autofree char *words = kit_describe_chance (MIN (chance, 1 - DBL_EPSILON));
    g_autofree char *in_class = describe_share_of_class (chance);

    kit_streaks_print (view, cr, class_count_box, (KitTextStyle){ .size = KIT_HUGE, .bold = TRUE },
                       _ ("%d of %d"), count_unlucky (game, CLASS_SIZE), CLASS_SIZE);
    kit_streaks_print (
        view, cr, chance_box, (KitTextStyle){ .size = KIT_BODY, .wrap = TRUE, .anchor = KIT_TOP },
        _ ("The chance of a streak of %d or more is %s. In most classes, %s."), game->mark, words, in_class);
  }
}

static char *
describe (KitStreaksView *view)
{
  const KitStreaksGame *game = view->game;

  if (!kit_streaks_is_over (view))
    return g_strdup_printf (_ ("Your guess is %d. Left and right change it, and Enter plays."), game->mark);
  return g_strdup_printf (
      _ ("A streak of %d or more came to %d of the %d players, and to %d in a class of 30."), game->mark,
      count_unlucky (game, KIT_PLAYERS), KIT_PLAYERS, count_unlucky (game, CLASS_SIZE));
}

static char *
caption (KitStreaksView *view)
{
  const GArray *distribution = view->distributions[0];
  const KitGameSetup *setup = &view->game->setup;

  if (!kit_streaks_is_over (view) && !setup->is_fresh)
    return NULL;
  if (!kit_streaks_is_over (view) && setup->luck.p == 0.5)
    return g_strdup_printf (
        _ ("In 100 tosses it was about 6, and doubling the tosses adds about one. What is the longest losing streak in %d tosses?"),
        setup->trials);
  if (!kit_streaks_is_over (view)) {
    g_autofree char *rule = kit_describe_luck (&setup->luck);

    return g_strdup_printf (_ ("%s What is the longest wait in %d rolls?"), rule, setup->trials);
  }
  return g_strdup_printf (
      _ ("You said %d, and most players’ longest losing streak is from %d to %d. Nobody cheated: that is just what chance looks like."),
      view->game->mark, kit_distribution_quantile (distribution, KIT_GUESS_TAIL),
      kit_distribution_quantile (distribution, 1 - KIT_GUESS_TAIL));
}

const KitStreaksScene kit_streaks_scene_unlucky = { .prepare = prepare,
                                                    .react = react,
                                                    .list_spots = list_spots,
                                                    .draw_backdrop = draw_backdrop,
                                                    .backdrop_key = backdrop_key,
                                                    .draw = draw,
                                                    .describe = describe,
                                                    .caption = caption,
                                                    .place_chart = place_chart };
