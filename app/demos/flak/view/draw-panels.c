/* Draws what a level asks for, and the gauges and minimap that stand over the scene. */
#include "demos/flak/view/draw-panels.h"

#include "demos/flak/view/draw-charts.h"
#include "demos/flak/view/draw-craft.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define PANEL_TEXT_SIZE 14
#define STAR_MARKER KIT_YELLOW

/* A gauge is a row: a name, a bar and a figure. Distances are from the corner of the panel. */
#define GAUGE_ROW_HEIGHT 26
#define GAUGE_PADDING 12
#define GAUGE_NAME_WIDTH 74
#define GAUGE_BAR_X 92
#define GAUGE_BAR_Y 14
#define GAUGE_BAR_WIDTH 110
#define GAUGE_BAR_HEIGHT 10.0
#define GAUGE_GAP 8
#define GAUGE_FIGURE_WIDTH 60
/* A bar of hits is full at this many, or at the number that coasting took if that is more. */
#define GAUGE_FULL_HITS 12.0

#define MINIMAP_WIDTH 140
#define MINIMAP_HEIGHT 90
#define MINIMAP_BORDER 3
#define MINIMAP_MARKER_RADIUS 3.5
/* The minimap is this many times as high as the level's view. */
#define MINIMAP_VIEWS 1.25

/* Draws an arrow at the edge of the stage that points towards AT, which is off it. */
static void
point_off_stage (const KitStage *stage, cairo_t *cr, KitPoint at, KitColour colour)
{
  const double length = 26;
  KitPoint edge = { CLAMP (at.x, KIT_FLAK_MARGIN, stage->width - KIT_FLAK_MARGIN),
                    CLAMP (at.y, KIT_FLAK_MARGIN, stage->height - KIT_FLAK_MARGIN) };

  kit_draw_arrow (cr, kit_point_mix (edge, at, -length / kit_point_distance (edge, at)), edge, 3, colour);
}

static void
draw_beacon (KitFlakView *view, cairo_t *cr, int index)
{
  const KitFlakSetup *setup = &view->game->setup;
  const KitStage *stage = view->stage;
  KitColour green = stage->palette->hues[KIT_GREEN];
  KitPoint at = kit_flak_point (view, setup->beacons[index]);

  if (view->game->beacons_taken >> index & 1) {
    kit_draw_verdict (cr, stage->palette, TRUE, at, 11);
  } else if (kit_flak_in_view (view, at, 0)) {
    kit_draw_disc (cr, at, setup->goal_km * view->scale, kit_colour_fade (green, 0.16));
    kit_draw_ring (cr, at, setup->goal_km * view->scale, 2, green);
    kit_path_marker (cr, STAR_MARKER, at, 12);
    cairo_fill (cr);
  } else {
    point_off_stage (stage, cr, at, green);
  }
}

/* A thin ring, with a faint band outside it. */
static void
draw_goal_orbit (KitFlakView *view, cairo_t *cr)
{
  const double band_width = 12;
  KitColour green = view->stage->palette->hues[KIT_GREEN];
  KitPoint sun = kit_flak_point (view, (KitVec){ 0 });
  double radius = view->game->setup.goal_km * view->scale;

  kit_draw_ring (cr, sun, radius + band_width / 2, band_width, kit_colour_fade (green, 0.2));
  kit_draw_ring (cr, sun, radius, 2, green);
}

/* A chequered strip from the top of the stage to the bottom. */
static void
draw_finishing_line (KitFlakView *view, cairo_t *cr)
{
  const double side = 10;
  double x = kit_flak_point (view, (KitVec){ view->game->setup.goal_km, 0 }).x;

  for (int row = 0; row * side < view->stage->height; row++)
    cairo_rectangle (cr, x + row % 2 * side, row * side, side, side);
  kit_set_colour (cr, kit_colour_fade (view->stage->palette->hues[KIT_GREEN], 0.6));
  cairo_fill (cr);
}

void
kit_flak_draw_goals (KitFlakView *view, cairo_t *cr)
{
  const KitFlakSetup *setup = &view->game->setup;

  for (int i = 0; i < setup->n_beacons; i++)
    draw_beacon (view, cr, i);
  if (setup->goal == KIT_GOAL_ORBIT || setup->goal == KIT_GOAL_SURVIVE)
    draw_goal_orbit (view, cr);
  if (setup->goal == KIT_GOAL_COMPARE)
    draw_finishing_line (view, cr);
}

/* The bars get shorter as the text gets larger, so that the panel hides little more of the scene. */
static double
bar_width (const KitFlakView *view)
{
  return GAUGE_BAR_WIDTH / pow (kit_flak_label_zoom (view), 2);
}

/* A name, a bar filled to SHARE, and a figure. */
static void
draw_gauge (const KitFlakView *view, cairo_t *cr, int row, const char *name, double share, KitHue hue,
            const char *figure)
{
  const double corner = GAUGE_BAR_HEIGHT / 2;
  const KitPalette *palette = view->stage->palette;
  KitRect bar = { KIT_FLAK_MARGIN + GAUGE_BAR_X, KIT_FLAK_MARGIN + GAUGE_BAR_Y + GAUGE_ROW_HEIGHT * row,
                  bar_width (view), GAUGE_BAR_HEIGHT };
  KitRect filled = { bar.x, bar.y, bar.width * CLAMP (share, 0, 1), bar.height };
  double middle = kit_rect_centre (bar).y;

  kit_text (cr, KIT_FLAK_MARGIN + GAUGE_PADDING, middle, name, .size = PANEL_TEXT_SIZE,
            .colour = palette->ink, .anchor = KIT_LEFT, .width = GAUGE_NAME_WIDTH);
  kit_draw_rounded (cr, bar, corner, palette->grid);
  if (share > 0)
    kit_draw_rounded (cr, filled, corner, palette->hues[hue]);
  kit_text (cr, bar.x + bar.width + GAUGE_GAP, middle, figure, .size = PANEL_TEXT_SIZE,
            .colour = palette->ink, .anchor = KIT_LEFT, .bold = TRUE, .width = GAUGE_FIGURE_WIDTH);
}

static gboolean
is_against_clock (const KitFlak *game)
{
  return game->setup.goal == KIT_GOAL_SURVIVE || game->setup.goal == KIT_GOAL_DUEL ||
         game->setup.idea == KIT_IDEA_ORBITING_WAVE;
}

/* The gauges' panel, before it is enlarged for large text. */
static KitRect
gauges_box (const KitFlakView *view)
{
  int n_rows =
      view->game->setup.goal == KIT_GOAL_COMPARE ? KIT_N_FLYING_STYLES : 1 + is_against_clock (view->game);
  double width = GAUGE_BAR_X + GAUGE_FIGURE_WIDTH + 2 * GAUGE_GAP + bar_width (view);

  return (KitRect){ KIT_FLAK_MARGIN, KIT_FLAK_MARGIN, width, GAUGE_PADDING + GAUGE_ROW_HEIGHT * n_rows };
}

/* The hits taken in each style of flying, with a question mark for those still to come. */
static void
draw_hit_gauges (KitFlakView *view, cairo_t *cr)
{
  static const char *const names[] = {
    [KIT_FLYING_COAST] = N_ ("Drift"),
    [KIT_FLYING_WIGGLE] = N_ ("Wiggle"),
    [KIT_FLYING_DODGE] = N_ ("Dodge"),
  };
  const KitFlak *game = view->game;
  double full_hits = MAX (GAUGE_FULL_HITS, game->hits_by_style[KIT_FLYING_COAST]);

  for (KitFlyingStyle style = 0; style < KIT_N_FLYING_STYLES; style++) {
    int hits = game->hits_by_style[style];
    gboolean has_begun = style < game->flying_style || (style == game->flying_style && game->tick > 0);
    g_autofree char *figure =
        !has_begun ? g_strdup ("?") : g_strdup_printf (ngettext ("%d hit", "%d hits", hits), hits);

    draw_gauge (view, cr, (int) style, _ (names[style]), hits / full_hits, KIT_VERMILION, figure);
  }
}

static void
draw_gauges (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;

  kit_draw_panel (cr, view->stage->palette, gauges_box (view), KIT_FLAK_PANEL_CORNER);
  if (game->setup.goal == KIT_GOAL_COMPARE) {
    draw_hit_gauges (view, cr);
  } else if (game->setup.shots_allowed > 0) {
    int left = game->setup.shots_allowed - game->shots;
    g_autofree char *figure = g_strdup_printf ("%d / %d", left, game->setup.shots_allowed);

    draw_gauge (view, cr, 0, _ ("Shells"), (double) left / game->setup.shots_allowed, KIT_SKY, figure);
  } else if (game->setup.fuel_s > 0) {
    double left_s = MAX (0, game->setup.fuel_s - game->burn_ticks * KIT_FLAK_TICK_S);
    g_autofree char *figure = g_strdup_printf (_ ("%.1f s"), left_s);

    draw_gauge (view, cr, 0, _ ("Fuel"), left_s / game->setup.fuel_s, KIT_ORANGE, figure);
  } else {
    int hull = game->craft[KIT_OWN_CRAFT].hull;
    int full_hull = game->placed[KIT_OWN_CRAFT].hull;
    g_autofree char *figure = g_strdup_printf ("%d / %d", hull, full_hull);

    draw_gauge (view, cr, 0, _ ("Hull"), (double) hull / full_hull, KIT_SKY, figure);
  }
  if (is_against_clock (game)) {
    double left_s = MAX (0, game->setup.time_limit_s - kit_flak_time (game));
    g_autofree char *figure = g_strdup_printf (_ ("%d s"), (int) ceil (left_s));

    draw_gauge (view, cr, 1, _ ("Time"), left_s / game->setup.time_limit_s, KIT_GREEN, figure);
  }
}

typedef struct {
  KitPoint middle;
  KitVec centre; /* The place that is drawn in the middle. */
  double scale;
} Minimap;

static KitPoint
point_on_map (const Minimap *map, KitVec place)
{
  KitVec offset = (place - map->centre) * map->scale;

  return (KitPoint){ map->middle.x + offset[0], map->middle.y - offset[1] };
}

static void
draw_minimap (KitFlakView *view, cairo_t *cr)
{
  const double min_body_radius = 2;
  const KitFlak *game = view->game;
  const KitStage *stage = view->stage;
  const KitPalette *palette = stage->palette;
  KitRect box = { KIT_FLAK_MARGIN, stage->height - KIT_FLAK_MARGIN - MINIMAP_HEIGHT, MINIMAP_WIDTH,
                  MINIMAP_HEIGHT };
  KitRect inside = kit_rect_inset (box, MINIMAP_BORDER);
  Minimap map = { .middle = kit_rect_centre (box),
                  .centre = game->setup.centre,
                  .scale = box.height / (MINIMAP_VIEWS * game->setup.view_km) };
  KitPoint corner = point_on_map (&map, kit_flak_place (view, (KitPoint){ 0 }));
  KitRect part_in_view = { corner.x, corner.y, stage->width * map.scale / view->scale,
                           stage->height * map.scale / view->scale };

  kit_draw_panel (cr, palette, box, 10);
  cairo_save (cr);
  cairo_rectangle (cr, inside.x, inside.y, inside.width, inside.height);
  cairo_clip (cr);
  kit_draw_outline (cr, part_in_view, 2, 1, kit_colour_fade (palette->dim, 0.6));
  for (int i = 0; i < game->sky.n_bodies; i++) {
    const KitBody *body = &game->sky.bodies[i];

    kit_draw_disc (cr, point_on_map (&map, kit_body_motion (body, kit_flak_time (game)).place),
                   MAX (min_body_radius, body->radius * map.scale),
                   palette->hues[i == 0 ? KIT_YELLOW : KIT_GREY]);
  }
  for (int i = 0; i < game->setup.n_beacons; i++)
    if (!(game->beacons_taken >> i & 1))
      kit_draw_ring (cr, point_on_map (&map, game->setup.beacons[i]), MINIMAP_MARKER_RADIUS, 1.5,
                     palette->hues[KIT_GREEN]);
  for (const KitCraft *craft = game->craft; craft < game->craft + game->n_craft; craft++)
    if (craft->hull > 0)
      kit_draw_marker (cr, palette, (int) kit_flak_craft_hue (craft),
                       point_on_map (&map, craft->motion.place), MINIMAP_MARKER_RADIUS);
  cairo_restore (cr);
}

static void
draw_checklist_row (cairo_t *cr, const KitPalette *palette, KitPoint at, const char *text, gboolean is_done)
{
  const double ring_radius = 9;
  const double text_width = 150;

  kit_draw_ring (cr, at, ring_radius, 1.5, palette->dim);
  if (is_done)
    kit_draw_verdict (cr, palette, TRUE, at, ring_radius + 1);
  kit_text (cr, at.x + 2 * ring_radius, at.y, text, .size = PANEL_TEXT_SIZE, .colour = palette->ink,
            .anchor = KIT_LEFT, .width = text_width);
}

static void
draw_checklist (KitFlakView *view, cairo_t *cr)
{
  const KitRect panel = { KIT_FLAK_MARGIN, KIT_FLAK_MARGIN, 200, 68 };
  const KitPoint first_row = { panel.x + 22, panel.y + 20 };
  const KitPoint second_row = { first_row.x, first_row.y + 28 };
  const KitPalette *palette = view->stage->palette;

  kit_draw_panel (cr, palette, panel, KIT_FLAK_PANEL_CORNER);
  draw_checklist_row (cr, palette, first_row, _ ("A fuse that hits"), view->game->has_hit);
  draw_checklist_row (cr, palette, second_row, _ ("A fuse that misses"), view->game->has_missed);
}

/* The warning moves right as large text widens the gauges. */
static void
draw_seen_warning (KitFlakView *view, cairo_t *cr)
{
  double zoom = kit_flak_label_zoom (view);
  KitPoint at = { view->stage->width / 2 + 100 * (zoom - 1),
                  (KIT_FLAK_MARGIN + GAUGE_BAR_Y + GAUGE_BAR_HEIGHT / 2) * zoom };

  kit_flak_draw_tag (view, cr, at, KIT_VERMILION, "%s", _ ("They can see you"));
}

/* Points to the pupil's ship if it is off the stage. That can happen under reduced motion, when the camera
 * stands still. */
static void
draw_stray_craft (KitFlakView *view, cairo_t *cr, const KitCraft *ship, KitHue hue)
{
  const KitStage *stage = view->stage;
  KitPoint at = kit_flak_point (view, ship->motion.place);
  KitRect gauges = gauges_box (view);
  /* The tag keeps clear of the arrow, and below the gauges. */
  double margin = 8 * KIT_FLAK_MARGIN;
  double top = (gauges.y + gauges.height + 20) * kit_flak_label_zoom (view);

  if (ship->hull == 0 || kit_flak_in_view (view, at, 0))
    return;
  point_off_stage (stage, cr, at, stage->palette->hues[hue]);
  kit_flak_draw_tag (view, cr,
                     (KitPoint){ CLAMP (at.x, margin, stage->width - margin),
                                 CLAMP (at.y, top, stage->height - margin / 2) },
                     hue, "%s", kit_flak_craft_name (ship));
}

/* In the raid the camera follows the pupil's ship, so it is the mother ship that can be lost. */
static void
draw_way_to_mother_ship (KitFlakView *view, cairo_t *cr)
{
  const KitCraft *mother = &view->game->craft[KIT_TARGET_SHIP];

  draw_stray_craft (view, cr, mother, kit_flak_craft_hue (mother));
}

void
kit_flak_draw_panels (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  KitFlakGoal goal = game->setup.goal;
  double zoom = kit_flak_label_zoom (view);

  cairo_save (cr);
  cairo_scale (cr, zoom, zoom);
  if (kit_flak_is_pilot (game) || game->setup.shots_allowed > 1)
    draw_gauges (view, cr);
  if (goal == KIT_GOAL_HIT_AND_MISS)
    draw_checklist (view, cr);
  cairo_restore (cr);
  if (game->seen && game->outcome == KIT_PLAYING && game->setup.idea != KIT_IDEA_DODGE)
    draw_seen_warning (view, cr);
  if (goal == KIT_GOAL_SANDBOX)
    kit_flak_draw_charts (view, cr);
  gboolean level_is_cropped = view->following > 0 || view->zoom > 1 || kit_vec_length (view->pan) > 0;
  if (level_is_cropped)
    draw_minimap (view, cr);
  if (kit_flak_is_pilot (game))
    draw_stray_craft (view, cr, &game->craft[KIT_OWN_CRAFT], KIT_SKY);
  if (goal == KIT_GOAL_RAID)
    draw_way_to_mother_ship (view, cr);
}
