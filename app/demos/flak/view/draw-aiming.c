/* What a gunner sees: the sight, the last shot, the triangle, the grid and the computer's guesses. */
#include "demos/flak/view/draw-aiming.h"

#include "demos/flak/view/descriptions.h"
#include "demos/flak/view/draw-craft.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"
#include "demos/flak/view/questions.h"

#define PANEL_PADDING 8
#define VERDICT_RADIUS 11

static void
draw_squares (cairo_t *cr, gconstpointer data)
{
  const double gap_below_axis = 3;
  const double gap_beside_axis = 6;
  const double zero_shift = 10; /* To the left, so that the 0 is not on the y axis. */
  const KitFlakView *view = data;
  const KitStage *stage = view->stage;
  KitRect bounds = kit_stage_bounds (stage);
  KitVec low = kit_flak_place (view, (KitPoint){ 0, stage->height }) / KIT_GRID_KM;
  KitVec high = kit_flak_place (view, (KitPoint){ stage->width, 0 }) / KIT_GRID_KM;
  KitPoint zero = kit_flak_point (view, (KitVec){ 0 });
  g_autoptr (GArray) numerals = g_array_new (FALSE, FALSE, sizeof (KitRect));
  KitTextStyle x_style = { .size = 13,
                           .colour = stage->palette->ink,
                           .anchor = KIT_TOP,
                           .width = 0.85 * KIT_GRID_KM * view->scale,
                           .grow = 0.6 * stage->palette->text_growth };
  KitTextStyle y_style = x_style;

  y_style.anchor = KIT_RIGHT;
  for (int i = (int) MIN (low[0], low[1]); i <= MAX (high[0], high[1]); i++) {
    gboolean is_axis = i == 0;
    KitPoint at = kit_flak_point (view, (KitVec){ i, i } * KIT_GRID_KM);
    KitColour colour = kit_colour_fade (stage->palette->dim, is_axis ? 0.9 : 0.22);
    double width = is_axis ? 1.5 : 1;
    g_autofree char *label = g_strdup_printf ("%s%d", i < 0 ? "−" : "", ABS (i));

    kit_draw_line (cr, (KitPoint){ at.x, 0 }, (KitPoint){ at.x, stage->height }, width, colour);
    kit_draw_line (cr, (KitPoint){ 0, at.y }, (KitPoint){ stage->width, at.y }, width, colour);
    kit_text_draw_if_clear (cr, (KitPoint){ is_axis ? at.x - zero_shift : at.x, zero.y + gap_below_axis },
                            label, &x_style, bounds, numerals);
    if (!is_axis)
      kit_text_draw_if_clear (cr, (KitPoint){ zero.x - gap_beside_axis, at.y }, label, &y_style, bounds,
                              numerals);
  }
}

void
kit_flak_draw_grid (KitFlakView *view, cairo_t *cr)
{
  const double projection[] = { view->centre[0], view->centre[1], view->scale };
  guint64 key = kit_cache_key ((guintptr) view->stage->palette, projection, sizeof projection);

  kit_cache_paint (&view->caches.grid, cr, kit_stage_bounds (view->stage), key, draw_squares, view);
}

/* Draws a tag with NAME and the numbers of PAIR, DROP units down the stage from PLACE. */
static void
tag_pair (KitFlakView *view, cairo_t *cr, KitVec place, double drop, KitHue hue, const char *name,
          KitVec pair)
{
  g_autofree char *numbers = kit_flak_format_pair (pair);
  KitPoint at = kit_flak_point (view, place);

  kit_flak_draw_tag (view, cr, (KitPoint){ at.x, at.y + drop * sqrt (kit_flak_label_zoom (view)) }, hue,
                     "%s %s", name, numbers);
}

/* Tags the gun, the ship and the ship's velocity with their numbers of squares. */
static void
draw_numbers (KitFlakView *view, cairo_t *cr)
{
  const double above_craft = -32;
  const double above_path = -50, below_path = 36;
  const double velocity_tag_s = 1.8; /* How far along the ship's path its velocity is tagged. */
  const KitFlak *game = view->game;
  KitMotion gun = game->placed[KIT_OWN_CRAFT].motion;
  KitMotion ship = game->placed[KIT_TARGET_SHIP].motion;
  KitVec velocity = kit_flak_shell_velocity (game);

  kit_draw_arrow (cr, kit_flak_point (view, gun.place), kit_flak_point (view, gun.place + velocity),
                  KIT_ARROW_WIDTH, view->stage->palette->hues[KIT_SKY]);
  tag_pair (view, cr, gun.place + (KitVec){ KIT_GRID_KM, 0 }, above_craft, KIT_SKY,
            kit_flak_craft_name (&game->craft[KIT_OWN_CRAFT]), gun.place / KIT_GRID_KM);
  tag_pair (view, cr, ship.place, above_craft, KIT_ORANGE,
            kit_flak_craft_name (&game->craft[KIT_TARGET_SHIP]), ship.place / KIT_GRID_KM);
  tag_pair (view, cr, ship.place + ship.velocity * velocity_tag_s,
            ship.velocity[1] > 0 ? above_path : below_path, KIT_ORANGE, _ ("Each second"),
            ship.velocity / KIT_GRID_KM);
}

/* The rule as a sum, on a card at the foot of the stage. */
static void
draw_rule_card (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitStage *stage = view->stage;
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place;
  KitMotion ship = game->placed[KIT_TARGET_SHIP].motion;
  g_autofree char *to_ship = kit_flak_format_pair (ship.place - gun);
  g_autofree char *flies = kit_flak_format_pair (ship.velocity * game->fuse_s);
  /* The answer is the pupil's to find, so it is shown only afterwards. */
  g_autofree char *needed = game->outcome != KIT_PLAYING
                                ? kit_flak_format_pair (kit_gunner_rule (gun, ship, game->fuse_s))
                                : g_strdup ("?");
  g_autofree char *sum =
      g_strdup_printf (_ ("[%s + %s] ÷ %.1f s = %s km each second"), to_ship, flies, game->fuse_s, needed);
  double width = 570 * kit_flak_label_zoom (view);
  double height = 44 * sqrt (kit_flak_label_zoom (view));
  KitRect card = { stage->width / 2 - width / 2, stage->height - KIT_FLAK_MARGIN - height, width, height };

  kit_draw_panel (cr, stage->palette, card, KIT_FLAK_PANEL_CORNER);
  kit_text_in (cr, kit_rect_inset (card, PANEL_PADDING), sum, .size = 19, .colour = stage->palette->ink,
               .grow = stage->palette->text_growth);
}

/* Draws the rule as three arrows, which close into a triangle when the aim is right. */
static void
draw_triangle (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitStage *stage = view->stage;
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place;
  KitVec ship = game->placed[KIT_TARGET_SHIP].motion.place;
  KitVec flown = game->placed[KIT_TARGET_SHIP].motion.velocity * game->fuse_s;
  const struct {
    KitVec from, way;
    KitHue hue;
    const char *name;
    double tag_share; /* How far along the arrow its tag is. */
    double tag_drop;  /* And then how far down the stage. */
  } sides[] = {
    { .from = gun,
      .way = ship - gun,
      .hue = KIT_PURPLE,
      .name = _ ("To the ship"),
      .tag_share = 0.5,
      .tag_drop = 0 },
    { .from = ship,
      .way = flown,
      .hue = KIT_ORANGE,
      .name = _ ("It flies"),
      .tag_share = 0.5 * kit_flak_label_zoom (view),
      .tag_drop = -38 },
    { .from = gun,
      .way = game->aim - gun,
      .hue = KIT_SKY,
      .name = game->setup.sight_s > 0 ? _ ("Your shell, each second") : _ ("Your shell flies"),
      .tag_share = game->setup.sight_s > 0 ? 1 : 0.5,
      .tag_drop = game->setup.sight_s > 0 && game->aim[1] > gun[1] ? -32 : 30 },
  };
  const KitVec corners[] = { ship, ship + flown, gun };
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    KitPoint corner = kit_flak_point (view, corners[i]);

    cairo_line_to (cr, corner.x, corner.y);
  }
  kit_set_colour (cr, kit_colour_fade (stage->palette->hues[KIT_PURPLE], 0.1));
  cairo_fill (cr);
  /* While the class chooses between letters, the last arrow is not there yet. */
  gboolean is_choosing = kit_flak_has_lettered_aims (view) && stage->awaits_answer;
  for (gsize i = 0; i < G_N_ELEMENTS (sides) - is_choosing; i++) {
    kit_draw_arrow (cr, kit_flak_point (view, sides[i].from),
                    kit_flak_point (view, sides[i].from + sides[i].way), 3,
                    stage->palette->hues[sides[i].hue]);
    tag_pair (view, cr, sides[i].from + sides[i].way * sides[i].tag_share, sides[i].tag_drop, sides[i].hue,
              sides[i].name, sides[i].way);
  }
}

/* Shows where the last shell burst and where the target was then, with a tick or with the distance missed by.
 */
static void
draw_last_burst (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitPalette *palette = view->stage->palette;
  KitPoint burst = kit_flak_point (view, game->shot.burst);
  KitPoint target = kit_flak_point (view, game->shot.target);
  const KitCraft *ship =
      &game->placed[game->setup.goal == KIT_GOAL_HIT_SELF ? KIT_OWN_CRAFT : KIT_TARGET_SHIP];
  double heading = ship->kind == KIT_CRAFT_BASE ? kit_vec_angle (game->shot.target) : ship->heading;
  double blast_radius = game->blast * view->scale;
  const double tick_offset = 26;
  const double tag_gap = 14 * kit_flak_label_zoom (view);

  kit_flak_draw_dashed_ring (cr, burst, blast_radius, 1.2, palette->dim);
  kit_flak_draw_ghost (view, cr, ship, game->shot.target, heading, 0.45);
  if (game->shot.hit)
    kit_draw_verdict (cr, palette, TRUE, (KitPoint){ burst.x + tick_offset, burst.y - tick_offset },
                      VERDICT_RADIUS);
  /* To find the longest fuse, the pupil needs to know how narrow a hit was. */
  if (game->shot.hit && game->setup.goal != KIT_GOAL_LONGEST_FUSE)
    return;

  g_autofree char *miss = kit_flak_describe_miss (game);
  kit_draw_arrow (cr, burst, target, 1.5, palette->hues[KIT_VERMILION]);
  kit_flak_draw_tag (view, cr, (KitPoint){ burst.x, burst.y + blast_radius + tag_gap }, KIT_VERMILION, "%s",
                     miss);
}

/* Draws the computer's guesses one after another, and lists how far each one misses. */
static void
draw_guesses (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitStage *stage = view->stage;
  KitVec goal = kit_flak_predict (game, &game->craft[KIT_TARGET_SHIP], (KitVec){ 0 }, game->fuse_s).place;
  int shown = MIN (game->computer_shot.n_guesses, (int) (view->guesses_age_s / KIT_GUESS_S) + 1);
  double width = 220 * kit_flak_label_zoom (view);
  double line_height = 21 * kit_flak_label_zoom (view);
  KitRect panel = { stage->width - KIT_FLAK_MARGIN - width, KIT_FLAK_MARGIN, width,
                    2 * PANEL_PADDING + line_height * shown };

  kit_draw_panel (cr, stage->palette, panel, 10);
  panel = kit_rect_inset (panel, PANEL_PADDING);
  for (int i = 0; i < shown; i++) {
    double grown = stage->reduced_motion ? 1 : kit_ease_out (view->guesses_age_s / KIT_GUESS_S - i);
    KitMotion launch = { .place = game->placed[KIT_OWN_CRAFT].motion.place,
                         .velocity = game->computer_shot.guesses[i] };
    double opacity = i == shown - 1 ? 1 : 0.5;
    KitFlight drawn = kit_flak_draw_path (view, cr, launch, 0, game->fuse_s * grown, KIT_GREEN, opacity);
    KitPoint end = kit_flak_point (view, drawn.motion.place);
    KitFlight whole = kit_flight_new (launch, 0);

    kit_flight_advance (&whole, &game->sky, game->fuse_s);
    g_autofree char *line =
        g_strdup_printf (_ ("Guess %d misses by %.2f km"), i + 1, kit_vec_length (whole.motion.place - goal));
    kit_draw_marker (cr, stage->palette, KIT_GREEN, end, 6);
    kit_text_in (cr, kit_rect_cut_top (&panel, line_height, 0), line, .size = kit_flak_label_size (view),
                 .colour = stage->palette->ink, .anchor = KIT_LEFT);
  }
}

static void
draw_sight (KitFlakView *view, cairo_t *cr, KitMotion launch)
{
  const KitFlak *game = view->game;
  KitColour colour = view->stage->palette->hues[KIT_SKY];
  KitPoint gun = kit_flak_point (view, launch.place);
  KitPoint at = kit_flak_point (view, launch.place + launch.velocity * kit_flak_sight_s (game));
  double reach = game->setup.shell_speed * kit_flak_sight_s (game);

  if (kit_flak_shows (view, KIT_LAYER_RINGS) && game->setup.short_reach)
    kit_flak_draw_dashed_ring (cr, gun, reach * view->scale, 1.3, kit_colour_fade (colour, 0.6));
  if (game->setup.sight_s > 0)
    kit_draw_arrow (cr, gun, at, KIT_ARROW_WIDTH, colour);
  kit_flak_draw_cross_hairs (cr, at, colour);
}

/* Draws as much of the next shell's path as the level allows, and its blast if that is all of it. */
static void
draw_preview (KitFlakView *view, cairo_t *cr, KitMotion launch)
{
  const KitFlak *game = view->game;
  KitColour colour = view->stage->palette->hues[KIT_SKY];
  double span_s = MIN (game->fuse_s, game->setup.preview_s);
  KitFlight flight = kit_flight_new (launch, 0);

  if (kit_flak_is_in_sandbox (game))
    tag_pair (view, cr, launch.place, 34, KIT_SKY, _ ("Each second"), launch.velocity);
  if (kit_flak_shows (view, KIT_LAYER_PATHS))
    kit_flak_draw_path (view, cr, launch, 0, span_s, KIT_SKY, 1);
  if (span_s < game->fuse_s || !kit_flak_shows (view, KIT_LAYER_RINGS))
    return;
  kit_flight_advance (&flight, &game->sky, span_s);
  KitPoint end = kit_flak_point (view, flight.motion.place);
  double blast_radius = game->blast * view->scale;
  double tag_gap = 15 * kit_flak_label_zoom (view);
  kit_draw_disc (cr, end, blast_radius, kit_colour_fade (colour, 0.14));
  kit_draw_ring (cr, end, blast_radius, 1.2, colour);
  if (!game->setup.shows_triangle)
    kit_flak_draw_tag (view, cr, (KitPoint){ end.x, end.y - blast_radius - tag_gap }, KIT_SKY, _ ("%.1f s"),
                       flight.time);
}

/* The dashed straight line along which the rule expects the shell to fly. */
static void
draw_rule_line (KitFlakView *view, cairo_t *cr, KitMotion launch)
{
  static const double dashes[] = { 5, 6 };
  KitVec end = launch.place + launch.velocity * view->game->fuse_s;

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  kit_draw_line (cr, kit_flak_point (view, launch.place), kit_flak_point (view, end), 1.3,
                 view->stage->palette->hues[KIT_SKY]);
  cairo_restore (cr);
}

static void
draw_engine_tags (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  double gap = 3 * kit_flak_label_size (view);
  KitPoint gun = kit_flak_point (view, game->placed[KIT_OWN_CRAFT].motion.place);
  KitPoint ship = kit_flak_point (view, game->placed[KIT_TARGET_SHIP].motion.place);

  kit_flak_draw_tag (view, cr, (KitPoint){ gun.x, gun.y + gap }, KIT_SKY, "%s",
                     game->setup.shell_ignores_field ? _ ("This shell’s engine cancels gravity")
                                                     : _ ("Gravity pulls this shell"));
  kit_flak_draw_tag (view, cr, (KitPoint){ ship.x, ship.y - gap }, KIT_ORANGE, "%s",
                     game->setup.ship_ignores_field ? _ ("This ship’s engine cancels gravity")
                                                    : _ ("Gravity pulls this ship"));
}

void
kit_flak_draw_aiming (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  const KitFlakSetup *setup = &game->setup;
  KitMotion launch = { .place = game->placed[KIT_OWN_CRAFT].motion.place,
                       .velocity = kit_flak_shell_velocity (game) };

  if (game->shots > 0 && setup->shell_ignores_field)
    kit_draw_line (cr, kit_flak_point (view, launch.place),
                   kit_flak_point (view, launch.place + launch.velocity * game->shot.flown_s), 1.5,
                   kit_colour_fade (view->stage->palette->hues[KIT_SKY], 0.6));
  else if (game->shots > 0)
    kit_flak_draw_path (view, cr, game->shot.launch, 0, game->shot.flown_s,
                        game->running ? KIT_SKY : KIT_GREY, game->running ? 1 : 0.6);
  if (setup->shows_triangle) {
    draw_triangle (view, cr);
    draw_rule_card (view, cr);
  }
  gboolean shows_guesses = game->computer_shot.n_guesses > 0;
  gboolean target_is_exploding = game->running && game->shot.hit;
  if (game->shot.ended && !shows_guesses && !target_is_exploding)
    draw_last_burst (view, cr);
  if (game->running)
    return;
  if (setup->goal == KIT_GOAL_PREDICT && game->shots == 0)
    draw_engine_tags (view, cr);
  if (shows_guesses)
    draw_guesses (view, cr);
  if (setup->aiming == KIT_AIM_NUMBERS) {
    draw_numbers (view, cr);
  } else if (kit_flak_has_lettered_aims (view) && view->stage->awaits_answer) {
    return;
  } else if (setup->aiming == KIT_AIM_DRAG) {
    draw_preview (view, cr, launch);
    draw_sight (view, cr, launch);
  } else if (kit_flak_shows (view, KIT_LAYER_GHOSTS)) {
    draw_rule_line (view, cr, launch);
  }
}
