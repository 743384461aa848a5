/* Stacks the parts of the picture, and caches those that stand still. */
#include "demos/colouring/view/layers.h"

#include "demos/colouring/view/board.h"
#include "demos/colouring/view/gauge.h"
#include "demos/colouring/view/globe.h"
#include "demos/colouring/view/greedy-rule.h"
#include "demos/colouring/view/story.h"
#include "demos/colouring/view/toolbar.h"

/* The pots would give the answer to a prediction away. */
static gboolean
shows_toolbar (const KitGraphView *view)
{
  return !view->stage->awaits_answer || kit_graph_game_is_greedy (view->game) ||
         view->game->puzzle->task == KIT_TASK_BUILD;
}

static void
draw_backdrop (cairo_t *cr, gconstpointer data)
{
  const KitGraphView *view = data;
  const KitPalette *palette = view->stage->palette;

  kit_set_colour (cr, palette->background);
  cairo_paint (cr);
  if (!palette->high_contrast)
    kit_draw_glow (cr, kit_rect_centre (view->board), view->board.height * 0.9,
                   kit_colour_fade (palette->hues[KIT_BLUE], palette->dark ? 0.2 : 0.08));
  if (view->toolbar.width > 0 && shows_toolbar (view))
    kit_draw_panel (cr, palette, view->toolbar, KIT_GRAPH_PANEL_CORNER);
  if (view->story.width > 0)
    kit_draw_panel (cr, palette, view->story, KIT_GRAPH_PANEL_CORNER);
  if (kit_graph_view_is_globe (view))
    kit_globe_draw_ball (view, cr);
}

static gboolean
lines_are_at_rest (const KitGraphView *view)
{
  gboolean globe_is_held = view->dragging && kit_graph_view_is_globe (view);
  gboolean is_animated = view->morph_progress < 1 || view->story_progress < 1 || view->spark_progress < 1;

  return !view->gliding && !globe_is_held && !is_animated;
}

static void
draw_lines (KitGraphView *view, cairo_t *cr)
{
  if (kit_graph_view_is_globe (view))
    kit_globe_draw_lines (view, cr);
  else
    kit_graph_board_draw_lines (view, cr);
}

/* Draws everything that stands still while a dot swells or ripples. */
static void
draw_still_layer (cairo_t *cr, gconstpointer data)
{
  KitGraphView *view = (KitGraphView *) data;

  kit_cache_paint_opaque (&view->backdrop, cr, kit_stage_bounds (view->stage),
                          GPOINTER_TO_SIZE (view->stage->palette) + (gsize) shows_toolbar (view),
                          draw_backdrop, view);
  if (kit_graph_game_is_greedy (view->game))
    kit_rule_draw_ladder (view, cr);
  else if (shows_toolbar (view))
    kit_toolbar_draw (view, cr);
  if (kit_story_exists (view->game->puzzle))
    kit_story_draw (view, cr);
  if (lines_are_at_rest (view))
    draw_lines (view, cr);
}

static guint64
still_layer_key (const KitGraphView *view)
{
  const KitStage *stage = view->stage;
  const guint64 key[] = { GPOINTER_TO_SIZE (stage->palette),
                          stage->serial,
                          (guint64) stage->hover,
                          (guint64) view->tool,
                          (guint64) stage->awaits_answer,
                          lines_are_at_rest (view) ? kit_graph_board_lines_key (view) : 0 };

  return kit_cache_key (0, key, sizeof key);
}

void
kit_layers_draw (KitGraphView *view, cairo_t *cr)
{
  kit_cache_paint_opaque (&view->still_layer, cr, kit_stage_bounds (view->stage), still_layer_key (view),
                          draw_still_layer, view);
  if (!lines_are_at_rest (view))
    draw_lines (view, cr);
  if (view->game->puzzle->shows_rule)
    kit_rule_draw_recording (view, cr);
  if (!view->stage->awaits_answer)
    kit_gauge_draw (view, cr);
  if (kit_graph_view_is_globe (view))
    kit_globe_draw_dots (view, cr);
  else
    kit_graph_board_draw_dots (view, cr);
}
