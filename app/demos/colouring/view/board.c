/* Draws the graph: its edges, its dots, and whatever is picked out on them. */
#include "demos/colouring/view/board.h"
#include <math.h>

#include "demos/colouring/model/layout.h"
#include "demos/colouring/view/descriptions.h"
#include "demos/colouring/view/dots.h"
#include "demos/frame/random.h"

/* How near the pointer must be to an edge to pick it. */
#define EDGE_REACH 12
/* A spark is a zigzag of this many pieces, which takes a new shape this many times as it dies down. */
#define SPARK_STEPS 9
#define SPARK_FLICKERS 30
/* These are in radii of a dot. */
#define GLOW_RADII 1.5
#define GLOW_WIDTH_RADII 0.7
#define RING_RADII 1.25
#define RIPPLE_RADII 1.4
#define LABEL_RADII 1.35
#define GUIDE_ARROW_RADII 2.5

gboolean
kit_graph_board_find_edge (const KitGraphView *view, KitPoint at, int pair[2])
{
  double nearest = EDGE_REACH;

  for (int a = 0; a < view->graph.n; a++) {
    KitSet cut = view->game->puzzle->task == KIT_TASK_MEND ? view->game->changed[a] : (KitSet){ 0 };

    KIT_FOR_EACH (b, kit_set_or (view->graph.neighbours[a], cut)) {
      double distance = kit_layout_distance_to_edge (at, view->at[a], view->at[b]);

      if (distance < nearest) {
        nearest = distance;
        pair[0] = a;
        pair[1] = b;
      }
    }
  }
  return nearest < EDGE_REACH;
}

static KitSet
hidden (const KitGraphView *view)
{
  return view->game->puzzle->task == KIT_TASK_HIDE ? view->game->marked : (KitSet){ 0 };
}

static KitColour
end_colour (const KitGraphView *view, int vertex)
{
  const KitPalette *palette = view->stage->palette;

  if (view->colours[vertex] != KIT_NO_COLOUR)
    return kit_palette_hue (palette, view->colours[vertex]);
  return kit_colour_mix (palette->background, palette->dim, palette->high_contrast ? 1 : 0.7);
}

static void
draw_dashes (cairo_t *cr, KitPoint from, KitPoint to, double width, KitColour colour)
{
  cairo_set_dash (cr, (double[]){ width, 3 * width }, 2, 0);
  kit_draw_line (cr, from, to, width, colour);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Short lines that fly out from the middle of a new clash, and fade. */
static void
draw_flying_sparks (const KitGraphView *view, cairo_t *cr, KitRandom *random, KitPoint middle)
{
  KitColour colour = kit_colour_fade (view->stage->palette->hues[KIT_YELLOW], 1 - view->spark_progress);

  for (int i = 0; i < SPARK_STEPS; i++) {
    double angle = kit_random_range (random, 0, 2 * G_PI);
    double reach = kit_random_range (random, 14, 42);
    KitPoint tip = { middle.x + reach * cos (angle), middle.y + reach * sin (angle) };

    kit_draw_line (cr, kit_point_mix (middle, tip, 0.7), tip, 2, colour);
  }
}

/* An edge whose ends have the same colour is drawn as a bolt of lightning. */
static void
draw_spark (const KitGraphView *view, cairo_t *cr, int a, int b)
{
  const double glow_width = 9;
  const double core_width = 2.5;
  const KitPalette *palette = view->stage->palette;
  /* Each edge has a shape of its own for each flicker. A vertex's number fits in eight bits. */
  guint64 flicker = (guint64) (view->spark_progress * SPARK_FLICKERS);
  KitRandom random = kit_random_new (flicker << 16 | a << 8 | b);
  KitPoint from = view->at[a];
  KitPoint to = view->at[b];
  double length = MAX (1, kit_point_distance (from, to));

  cairo_move_to (cr, from.x, from.y);
  for (int i = 1; i < SPARK_STEPS; i++) {
    KitPoint at = kit_point_mix (from, to, (double) i / SPARK_STEPS);
    double aside = (i % 2 == 1 ? 1 : -1) * kit_random_range (&random, 3, 10) / length;

    cairo_line_to (cr, at.x + aside * (to.y - from.y), at.y - aside * (to.x - from.x));
  }
  cairo_line_to (cr, to.x, to.y);
  kit_set_colour (cr, kit_colour_fade (palette->hues[KIT_VERMILION], palette->dark ? 0.6 : 0.25));
  cairo_set_line_width (cr, glow_width);
  cairo_stroke_preserve (cr);
  kit_set_colour (cr, palette->hues[palette->dark ? KIT_YELLOW : KIT_VERMILION]);
  cairo_set_line_width (cr, core_width);
  cairo_stroke (cr);
  if (view->spark_progress < 1)
    draw_flying_sparks (view, cr, &random, kit_point_mix (from, to, 0.5));
}

/* Strokes the part of an edge between two shares of its length, less any of it that has not yet grown. */
static void
stroke_part (cairo_t *cr, KitPoint from, KitPoint to, double start, double end, double grown)
{
  start = start < 0.5 ? start : MAX (start, 1 - grown / 2);
  end = end > 0.5 ? end : MIN (end, grown / 2);
  if (start >= end)
    return;

  KitPoint a = kit_point_mix (from, to, start), b = kit_point_mix (from, to, end);
  cairo_move_to (cr, a.x, a.y);
  cairo_line_to (cr, b.x, b.y);
  cairo_stroke (cr);
}

/* An edge grows from both ends, and is whole when GROWN is 1. */
static void
draw_edge (const KitGraphView *view, cairo_t *cr, int a, int b, double grown)
{
  const double blend_start = 0.25, blend_end = 0.75;
  const double overlap = 0.01; /* It hides the joins. */
  gboolean is_pointed_at = a == view->stage->hover || b == view->stage->hover;
  KitPoint from = view->at[a];
  KitPoint to = view->at[b];

  cairo_set_line_cap (cr, grown == 1 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, view->radius / (is_pointed_at ? 4.5 : 8));
  kit_set_colour (cr, end_colour (view, a));
  if (view->colours[a] == view->colours[b] && grown == 1) {
    stroke_part (cr, from, to, 0, 1, grown);
    return;
  }
  stroke_part (cr, from, to, 0, blend_start, grown);
  kit_set_colour (cr, end_colour (view, b));
  stroke_part (cr, from, to, blend_end, 1, grown);

  /* Cairo works out a blend for the whole box round a stroke, so short strokes are much quicker. */
  cairo_pattern_t *blend = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);
  kit_gradient_add (blend, blend_start, end_colour (view, a));
  kit_gradient_add (blend, blend_end, end_colour (view, b));
  cairo_set_source (cr, blend);
  stroke_part (cr, from, to, blend_start - overlap, 0.5, grown);
  stroke_part (cr, from, to, grown == 1 ? 0.5 - overlap : 0.5, blend_end + overlap, grown);
  cairo_pattern_destroy (blend);
}

static void
draw_hairlines (cairo_t *cr, gconstpointer data)
{
  const KitGraphView *view = data;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, 0.7);
  kit_set_colour (cr, kit_colour_fade (view->stage->palette->dim, 0.45));
  for (int a = 0; a < view->graph.n; a++)
    KIT_FOR_EACH (b, kit_graph_lower_neighbours (&view->graph, a)) {
      cairo_move_to (cr, view->at[a].x, view->at[a].y);
      cairo_line_to (cr, view->at[b].x, view->at[b].y);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static void
draw_cached_hairlines (KitGraphView *view, cairo_t *cr)
{
  guint64 key =
      kit_cache_key (GPOINTER_TO_SIZE (view->stage->palette), view->at, view->graph.n * sizeof (KitPoint));

  key = kit_cache_key (key, view->graph.neighbours, view->graph.n * sizeof (KitSet));
  kit_cache_paint (&view->hairlines, cr, view->board, key, draw_hairlines, view);
}

static void
draw_edges (KitGraphView *view, cairo_t *cr)
{
  const KitGraph *before = view->morph_progress < 1 ? &view->graph_before : &view->graph;
  const int *colours = view->game->colours;
  double morphed = kit_ease_in_out (view->morph_progress);
  /* The edges first grow in the last third of the story's animation. */
  double grown = kit_ease_out (3 * view->story_progress - 2);
  KitSet gone = hidden (view);

  if (MAX (kit_graph_count_edges (&view->graph), kit_graph_count_edges (before)) > KIT_MAX_FINE_EDGES) {
    draw_cached_hairlines (view, cr);
    return;
  }
  if (grown == 0)
    return;
  for (int a = 0; a < view->graph.n; a++)
    KIT_FOR_EACH (
        b, kit_set_and (kit_set_or (view->graph.neighbours[a], before->neighbours[a]), kit_set_below (a))) {
      if (kit_set_has (&gone, a) || kit_set_has (&gone, b))
        draw_dashes (cr, view->at[a], view->at[b], 1.5, view->stage->palette->grid);
      else if (!kit_graph_joins (&view->graph, a, b))
        draw_edge (view, cr, a, b, 1 - morphed);
      else if (colours[a] != KIT_NO_COLOUR && colours[a] == colours[b])
        draw_spark (view, cr, a, b);
      else
        draw_edge (view, cr, a, b, kit_graph_joins (before, a, b) ? grown : morphed);
    }
}

/* In a guided level, the dot to colour next. Otherwise KIT_NO_DOT. */
static int
guided_dot (const KitGraphGame *game)
{
  return game->puzzle->guided ? kit_graph_game_next_in_order (game) : KIT_NO_DOT;
}

static KitSet
picked_out_in_sandbox (const KitGraphView *view)
{
  if (view->fact == KIT_FACT_WITNESS && view->knows_witness)
    return kit_hole_vertices (&view->facts.witness);
  if (!view->knows_numbers || view->fact == KIT_FACT_CHI)
    return (KitSet){ 0 };
  return view->fact == KIT_FACT_OMEGA ? view->facts.clique : view->facts.independent;
}

/* The vertices to light up, with every edge among them. */
static KitSet
picked_out (const KitGraphView *view)
{
  const KitGraphGame *game = view->game;

  switch (game->puzzle->task) {
  case KIT_TASK_HIDE:
  case KIT_TASK_BUILD:
    return game->facts.omega > 1 ? game->facts.clique : (KitSet){ 0 };
  case KIT_TASK_MEND:
    return kit_hole_vertices (&game->facts.witness);
  case KIT_TASK_CONTEST:
    return kit_graph_game_blocked (game);
  case KIT_TASK_SANDBOX:
    return picked_out_in_sandbox (view);
  default:
    break;
  }
  int next = guided_dot (game);
  if (next == KIT_NO_DOT)
    return game->marked;
  return kit_set_with (kit_set_and (game->graph.neighbours[next], kit_graph_game_coloured (game)), next);
}

/* Crosses out each line from VERTEX to an earlier one in PICKED that a clique would need, but that is
 * missing. */
static void
draw_missing_edges (const KitGraphView *view, cairo_t *cr, KitSet picked, int vertex)
{
  const KitPalette *palette = view->stage->palette;

  KIT_FOR_EACH (
      other, kit_set_and (kit_set_minus (picked, view->graph.neighbours[vertex]), kit_set_below (vertex))) {
    draw_dashes (cr, view->at[vertex], view->at[other], 2.5, palette->hues[KIT_VERMILION]);
    kit_draw_verdict (cr, palette, FALSE, kit_point_mix (view->at[vertex], view->at[other], 0.5), 10);
  }
}

static KitColour
glow_colour (const KitPalette *palette)
{
  /* The light palette's own yellow is too dark to glow. */
  return kit_colour_mix (palette->background, kit_palette (TRUE, FALSE)->hues[KIT_YELLOW],
                         palette->dark ? 0.36 : 0.75);
}

static void
draw_glow_sprite (cairo_t *cr, gconstpointer data)
{
  const KitGraphView *view = data;
  const KitPalette *palette = view->stage->palette;

  kit_draw_disc (cr, (KitPoint){ 0 }, view->radius * GLOW_RADII, glow_colour (palette));
  kit_draw_ring (cr, (KitPoint){ 0 }, view->radius * GLOW_RADII, view->radius / 10,
                 palette->hues[KIT_YELLOW]);
}

static void
draw_highlight (KitGraphView *view, cairo_t *cr, KitSet picked)
{
  const KitPalette *palette = view->stage->palette;

  kit_set_colour (cr, glow_colour (palette));
  cairo_set_line_width (cr, view->radius * GLOW_WIDTH_RADII);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  KIT_FOR_EACH (a, picked)
    KIT_FOR_EACH (b, kit_set_and (picked, kit_graph_lower_neighbours (&view->graph, a)))
      stroke_part (cr, view->at[a], view->at[b], 0, 1, 1);
  KIT_FOR_EACH (a, picked)
    kit_cache_stamp (&view->glow, cr, view->at[a], view->radius * (GLOW_RADII + 0.1), 1,
                     GPOINTER_TO_SIZE (palette), draw_glow_sprite, view);
  if (view->game->puzzle->task == KIT_TASK_PROVE)
    KIT_FOR_EACH (a, picked)
      draw_missing_edges (view, cr, picked, a);
}

/* Marks each edge that has been added or removed while mending, with a plus or a minus. */
static void
draw_changes (const KitGraphView *view, cairo_t *cr)
{
  const double badge_radius = 11;
  KitColour colour = view->stage->palette->hues[KIT_SKY];

  for (int a = 0; a < view->graph.n; a++)
    KIT_FOR_EACH (b, view->game->changed[a]) {
      KitPoint middle = kit_point_mix (view->at[a], view->at[b], 0.5);

      draw_dashes (cr, view->at[a], view->at[b], 2, colour);
      kit_draw_disc (cr, middle, badge_radius, colour);
      kit_text (cr, middle.x, middle.y, kit_graph_joins (&view->graph, a, b) ? "+" : "−", .size = 17,
                .bold = TRUE, .colour = kit_colour_ink_on (colour));
    }
}

/* Shows the edge that is being drawn, or else the one that a tap would act on. */
static void
draw_pending_edge (const KitGraphView *view, cairo_t *cr)
{
  const KitPalette *palette = view->stage->palette;
  gboolean has_edge_tool =
      view->tool == KIT_TOOL_ERASE || view->tool == KIT_TOOL_TRIANGLE || view->tool == KIT_TOOL_SQUARE;
  gboolean can_tap_edges = has_edge_tool || view->game->puzzle->task == KIT_TASK_MEND;
  int pair[2];

  if (view->chosen != KIT_NO_DOT && kit_rect_contains (view->board, view->pointer))
    draw_dashes (cr, view->at[view->chosen], view->pointer, 3, palette->ink);
  else if (can_tap_edges && view->stage->hover == KIT_NO_TARGET &&
           kit_graph_board_find_edge (view, view->pointer, pair))
    kit_draw_line (cr, view->at[pair[0]], view->at[pair[1]], view->radius / 3,
                   kit_colour_fade (palette->ink, 0.6));
}

/* Returns the direction from a dot that is furthest from all of its edges, as a unit vector. */
static KitPoint
clearest_direction (const KitGraphView *view, int vertex)
{
  const int n_ways = 16;
  KitPoint at = view->at[vertex];
  KitPoint best = { 0 };
  double least = INFINITY;

  for (int i = 0; i < n_ways; i++) {
    KitPoint way = { sin (2 * G_PI * i / n_ways), -cos (2 * G_PI * i / n_ways) };
    double nearest = -1; /* The cosine of the angle to the nearest edge. */

    KIT_FOR_EACH (v, view->graph.neighbours[vertex]) {
      KitPoint edge = { view->at[v].x - at.x, view->at[v].y - at.y };

      nearest =
          fmax (nearest, (way.x * edge.x + way.y * edge.y) / (1 + sqrt (edge.x * edge.x + edge.y * edge.y)));
    }
    if (nearest < least) {
      least = nearest;
      best = way;
    }
  }
  return best;
}

void
kit_graph_board_draw_label (const KitGraphView *view, cairo_t *cr, int vertex)
{
  const KitPalette *palette = view->stage->palette;
  g_autofree char *name = kit_graph_vertex_name (view->game, vertex);
  KitTextStyle style = { .size = round (CLAMP (view->radius * 0.65, 9, 15) * (1 + palette->text_growth / 20)),
                         .bold = TRUE,
                         .colour = palette->ink };
  KitPoint way = clearest_direction (view, vertex);
  KitPoint at = view->at[vertex];

  /* A long name goes above or below, where it cannot run off the board. */
  if (view->game->puzzle->names != NULL)
    way = (KitPoint){ way.x / 2, way.y > 0 ? 1 : -1 };
  double reach = view->radius * LABEL_RADII + style.size * 0.8;
  double extra_half_width = style.size * 0.2 * (double) (g_utf8_strlen (name, -1) - 1);
  at = (KitPoint){ at.x + way.x * (reach + extra_half_width), at.y + way.y * reach };
  KitRect box = kit_text_measure (at, name, &style);
  kit_draw_rounded (cr, (KitRect){ box.x - 4, box.y, box.width + 8, box.height }, 6,
                    kit_colour_fade (palette->panel, 0.85));
  kit_text_draw (cr, at, name, &style);
}

void
kit_graph_board_draw_rings (const KitGraphView *view, cairo_t *cr, int vertex)
{
  const KitPalette *palette = view->stage->palette;
  gboolean is_celebrating = view->win_progress < 1 && view->colours[vertex] != KIT_NO_COLOUR;
  double ripple = is_celebrating ? view->win_progress : view->pop_progress[vertex];
  gboolean is_pointed_at = vertex == view->stage->hover;

  /* A win's ripples wait until the dots have come to rest. */
  if (ripple < 1 && !view->gliding)
    kit_draw_ring (cr, view->at[vertex], view->radius * (1 + RIPPLE_RADII * kit_ease_out (ripple)), 3,
                   kit_colour_fade (end_colour (view, vertex), 1 - ripple));
  if (is_pointed_at || vertex == view->chosen || kit_set_has (&view->hinted, vertex))
    kit_draw_ring (cr, view->at[vertex], view->radius * RING_RADII, is_pointed_at ? 1.5 : 3, palette->ink);
}

guint64
kit_graph_board_lines_key (const KitGraphView *view)
{
  KitSet picked = picked_out (view);
  guint64 key = kit_cache_key (0, &picked, sizeof picked);

  key = kit_cache_key (key, view->at, view->graph.n * sizeof (KitPoint));
  return kit_cache_key (key, view->colours, view->graph.n * sizeof (int));
}

void
kit_graph_board_draw_lines (KitGraphView *view, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_highlight (view, cr, picked_out (view));
  draw_edges (view, cr);
  cairo_restore (cr);
}

static void
draw_dot (KitGraphView *view, cairo_t *cr, int vertex, gboolean is_hidden)
{
  const KitPalette *palette = view->stage->palette;
  int colour = view->colours[vertex];
  gboolean is_at_rest = view->pop_progress[vertex] == 1 && view->story_progress == 1;

  /* There is a sprite for each hue, at the usual size. */
  if (is_at_rest && !is_hidden && colour < KIT_N_HUES) {
    kit_dot_stamp (&view->dots[colour + 1], cr, palette, view->at[vertex], view->radius, colour, 1);
    return;
  }
  double pop_size = 0.6 + 0.4 * kit_ease_pop (view->pop_progress[vertex]);
  double story_size = 0.5 + 0.5 * kit_ease_in_out (2 * view->story_progress - 0.3);
  double size = pop_size * story_size;
  kit_dot_draw (cr, palette, view->at[vertex], view->radius * (is_hidden ? size / 2 : size), colour);
}

static void
draw_guide_arrow (const KitGraphView *view, cairo_t *cr, int vertex)
{
  KitPoint way = clearest_direction (view, vertex);
  KitPoint at = view->at[vertex];
  KitPoint tail = { at.x + way.x * view->radius * GUIDE_ARROW_RADII,
                    at.y + way.y * view->radius * GUIDE_ARROW_RADII };
  KitPoint tip = { at.x + way.x * view->radius, at.y + way.y * view->radius };

  kit_draw_arrow (cr, tail, tip, 5, view->stage->palette->ink);
}

void
kit_graph_board_draw_dots (KitGraphView *view, cairo_t *cr)
{
  int next = guided_dot (view->game);
  KitSet gone = hidden (view);
  gboolean labels_all = view->shows_letters && view->story_progress == 1;

  if (view->game->puzzle->task == KIT_TASK_MEND)
    draw_changes (view, cr);
  draw_pending_edge (view, cr);
  for (int v = 0; v < view->graph.n; v++) {
    draw_dot (view, cr, v, kit_set_has (&gone, v));
    kit_graph_board_draw_rings (view, cr, v);
  }
  KIT_FOR_EACH (v, labels_all ? kit_graph_all (&view->graph) : view->hinted)
    kit_graph_board_draw_label (view, cr, v);
  if (next != KIT_NO_DOT)
    draw_guide_arrow (view, cr, next);
}
