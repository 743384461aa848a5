/* The Mystery Machine: experiments, their tally, and the evidence for each rule. */
#include "demos/streaks/view/plots.h"
#include "demos/streaks/view/scene.h"
#include "demos/streaks/view/sprites.h"

#define RULE_GAP 14
#define ONE_GO_S 0.35
#define MANY_GOES_S 1.2
#define REVEAL_S 0.3
/* Each rule says how often it wins after up to this many losses. */
#define LOSSES_TOLD 2

static const KitRect machine_panel = { 16, 14, 380, 356 };
static const KitRect goes_box = { 22, 80, 78, 50 };
static const KitRect cabinet = { 106, 32, 170, 150 };
static const KitRect cabinet_window = { 141, 48, 100, 88 };
static const KitRect cabinet_label = { 114, 142, 154, 30 };
static const KitRect lever_mount = { 272, 108, 34, 30 };
static const KitPoint lever_pivot = { 296, 123 };
static const KitPoint knob_up = { 312, 52 };
static const KitPoint knob_down = { 322, 162 };
/* The cabinet and its lever together. */
static const KitRect machine_spot = { 100, 26, 246, 162 };
/* A row is as long as the deck, so that a deck shows itself by having six stars in each. */
static const KitStrip history = {
  .box = { 32, 198, 348, 88 }, .columns = 12, .rows = 4, .sprite = KIT_SPRITE_TOKEN
};
static const KitRect play_ten_button = { 32, 300, 168, 54 };
static const KitRect play_fifty_button = { 212, 300, 168, 54 };
static const KitRect chart_panel = { 410, 14, 534, 356 };

/* Each rule has a panel with these rows. */
static const KitRect rule_panels = { 16, 384, 928, 144 };
static const KitPanelRow button_row = { .top = 12, .height = 48 };
static const KitPanelRow text_row = { .top = 62, .height = 42 };
static const KitPanelRow gauge_row = { .top = 104, .height = 32 };

static const struct {
  const char *name, *rule;
} rules[KIT_MYSTERY_RULES] = {
  { .name = N_ ("Plain chance"), .rule = N_ ("Every go is the same.") },
  { .name = N_ ("A pity timer"), .rule = N_ ("Losing makes a win more likely.") },
  { .name = N_ ("A sulk"), .rule = N_ ("Losing makes a win less likely.") },
  { .name = N_ ("A deck"), .rule = N_ ("Its wins are dealt from 12 cards.") },
};

static KitRect
rule_panel (int rule)
{
  return kit_rect_cell (rule_panels, KIT_MYSTERY_RULES, 1, rule, RULE_GAP);
}

static KitRect
rule_part (int rule, KitPanelRow row)
{
  return kit_panel_row_box (rule_panel (rule), row, KIT_PANEL_PADDING);
}

/* What the first bars of the chart would be with that rule, to the nearest 5 per cent. */
static char *
describe_bars (const KitStreaksView *view, int rule)
{
  double percents[LOSSES_TOLD + 1];

  /* A deck's bars are too like plain chance's to tell them apart. */
  if (view->game->rules[rule].kind == KIT_LUCK_DECK)
    return g_strdup_printf (_ ("Every full row has %d stars"), view->game->rules[rule].wins);
  for (int losses = 0; losses <= LOSSES_TOLD; losses++)
    percents[losses] =
        5 * round (20 * kit_luck_chance (&view->game->rules[rule], &(KitLuckState){ .losses = losses }));
  return g_strdup_printf (_ ("Its first bars: %.0f%%, %.0f%%, %.0f%%"), percents[0], percents[1],
                          percents[2]);
}

static double
react (KitStreaksView *view, const KitMove *move)
{
  kit_stage_play (view->stage, KIT_CUE_DICE);
  if (kit_streaks_is_over (view))
    return REVEAL_S;
  return kit_streaks_played_many (view) ? MANY_GOES_S : ONE_GO_S;
}

static void
list_spots (KitStreaksView *view)
{
  if (view->count < view->game->trials) {
    kit_streaks_add_spot (view, machine_spot, KIT_STREAKS_PLAY, 1, _ ("Pull the lever"));
    kit_streaks_add_button (view, play_ten_button, KIT_STREAKS_PLAY, 10, _ ("Play ten"));
    kit_streaks_add_button (view, play_fifty_button, KIT_STREAKS_PLAY, 50, _ ("Play fifty"));
  }
  for (int i = 0; i < KIT_MYSTERY_RULES; i++)
    kit_streaks_add_button (view, rule_part (i, button_row), KIT_STREAKS_PICK, i, _ (rules[i].name));
}

static void
draw_backdrop (KitStreaksView *view, cairo_t *cr)
{
  const KitPalette *palette = view->palette;
  static const KitHue paints[] = { KIT_PURPLE, KIT_BLUE, KIT_GREEN, KIT_ORANGE, KIT_SKY };
  KitColour paint =
      palette->hues[paints[view->stage->level->endless ? view->stage->round % G_N_ELEMENTS (paints) : 0]];

  kit_draw_panel (cr, palette, machine_panel, KIT_PANEL_CORNER);
  kit_draw_panel (cr, palette, chart_panel, KIT_PANEL_CORNER);
  kit_draw_rounded (cr, lever_mount, 6, palette->hues[KIT_GREY]);
  kit_draw_rounded (cr, cabinet, 26, paint);
  kit_draw_rounded (cr, cabinet_window, 12, palette->background);
  kit_text_in (cr, cabinet_label, _ ("I hide a rule"), .size = KIT_BODY, .colour = kit_colour_ink_on (paint),
               .bold = TRUE, .grow = palette->text_growth);
  kit_draw_empty_strip (view, cr, &history);
  view->chart = kit_plot_for_win_rates (view, kit_rect_inset (chart_panel, KIT_PANEL_PADDING));
  kit_chart_draw_axes (&view->chart, cr);
  for (int i = 0; i < KIT_MYSTERY_RULES; i++) {
    g_autofree char *bars = describe_bars (view, i);

    kit_draw_panel (cr, palette, rule_panel (i), KIT_PANEL_CORNER);
    kit_text_in (cr, rule_part (i, text_row), _ (rules[i].rule), .size = KIT_SMALL, .colour = palette->dim,
                 .wrap = TRUE, .grow = palette->text_growth);
    if (kit_streaks_is_over (view))
      kit_draw_answer (view, cr, rule_part (i, button_row), _ (rules[i].name), i);
    else
      kit_streaks_print (view, cr, rule_part (i, gauge_row),
                         (KitTextStyle){ .size = KIT_SMALL, .wrap = TRUE }, "%s", bars);
  }
}

static void
draw_machine (KitStreaksView *view, cairo_t *cr, int shown)
{
  double pull = kit_streaks_is_over (view) ? 0 : sin (G_PI * kit_streaks_progress (view));
  KitPoint knob = kit_point_mix (knob_up, knob_down, pull);
  KitPoint window = kit_rect_centre (cabinet_window);

  kit_draw_line (cr, lever_pivot, knob, 7, view->palette->hues[KIT_GREY]);
  kit_draw_disc (cr, knob, 15, view->palette->hues[KIT_VERMILION]);
  /* The result is hidden until the lever is back up. */
  if (shown == 0 || pull > 0.01)
    kit_text (cr, window.x, window.y, "?", .size = KIT_HUGE, .colour = view->palette->dim, .bold = TRUE);
  else
    kit_stamp_sprite (view, cr, KIT_SPRITE_TOKEN, view->game->tracks[KIT_MAIN_TRACK].trials[shown - 1],
                      window, 34, 1);
}

static void
draw (KitStreaksView *view, cairo_t *cr)
{
  const KitStreaksGame *game = view->game;
  int shown = kit_streaks_shown (view);
  double shares[KIT_MYSTERY_RULES];

  draw_machine (view, cr, shown);
  kit_draw_strip (view, cr, &history, game->tracks, shown);
  kit_streaks_print (view, cr, goes_box,
                     (KitTextStyle){ .size = KIT_SMALL, .colour = view->palette->dim, .wrap = TRUE },
                     ngettext ("%d go", "%d goes", (gulong) shown), shown);
  kit_plot_win_rates (view, &view->chart, cr, game->tracks, shown);
  if (!kit_streaks_is_over (view))
    return;
  kit_track_weigh_evidence (game->tracks, shown, game->rules, KIT_MYSTERY_RULES, shares);
  /* A share can round to 1, but a rule is never certain while another could still give the same results. */
  for (int i = 0; i < KIT_MYSTERY_RULES; i++)
    kit_draw_gauge (view, cr, rule_part (i, gauge_row), _ ("Evidence"), MIN (shares[i], 1 - DBL_EPSILON),
                    KIT_GREEN);
}

static char *
describe (KitStreaksView *view)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Goes so far: %d, with %d wins."), view->count,
                   kit_track_tally (view->game->tracks, view->count).wins);
  for (int losses = 0; losses <= LOSSES_TOLD; losses++) {
    KitWinRate rate = kit_track_win_rate_after (view->game->tracks, view->count, losses);

    g_string_append_c (text, ' ');
    g_string_append_printf (text, _ ("Bar %d has %d wins in %d goes."), losses, rate.wins, rate.cases);
  }
  for (int i = 0; i < KIT_MYSTERY_RULES; i++) {
    g_autofree char *bars = describe_bars (view, i);

    g_string_append_printf (text, " %s. %s.", _ (rules[i].name), bars);
  }
  return g_string_free (text, FALSE);
}

static char *
caption (KitStreaksView *view)
{
  const KitStreaksGame *game = view->game;
  double share;

  if (!kit_streaks_is_over (view) && view->count == game->trials)
    return g_strdup (_ ("You have no goes left. Name the rule that fits the results best."));
  if (!kit_streaks_is_over (view) && view->stage->level->endless)
    return g_strdup_printf (_ ("This is a new machine, and you have %d goes. %s"), game->trials,
                            _ (view->stage->level->text));
  if (!kit_streaks_is_over (view))
    return NULL;
  if (game->outcome == KIT_WON)
    return game->picked == game->answer
               ? NULL
               : g_strdup (_ (
                     "It was another rule, but you read the evidence rightly. Now and then, chance misleads even a good experiment."));

  int likeliest = kit_streaks_likeliest_rule (game, &share);
  if (share >= KIT_ENOUGH_EVIDENCE || view->count == game->trials)
    return g_strdup_printf (
        _ ("The evidence pointed to “%s”. Compare the first bars of the chart with each rule’s."),
        _ (rules[likeliest].name));
  return g_strdup (
      game->picked == game->answer
          ? _ ("That was the rule, but it was a lucky guess: others still fitted the results. Play until the whiskers are short.")
          : _ ("It was too soon to tell, because several rules still fitted the results. Play until the whiskers are short."));
}

const KitStreaksScene kit_streaks_scene_mystery = { .react = react,
                                                    .list_spots = list_spots,
                                                    .draw_backdrop = draw_backdrop,
                                                    .backdrop_key = kit_streaks_phase,
                                                    .draw = draw,
                                                    .describe = describe,
                                                    .caption = caption };
