/* Divides the stage between the toolbar, the gauge, the story and the board, and fits the graph to the board.
 */
#include "demos/colouring/view/layout.h"

#include <math.h>

#include "demos/colouring/model/layout.h"
#include "demos/colouring/view/story.h"
#include "demos/colouring/view/toolbar.h"

#define MARGIN 12
#define TOOLBAR_WIDTH 84
#define GAUGE_HEIGHT 64
#define STORY_SHARE 0.4
#define MAX_DOT_RADIUS 24
/* Round the graph, for the labels of its outermost dots. */
#define LABEL_ROOM 50
#define GLOBE_RADII_PER_DOT 14

static void
divide_stage (KitGraphView *view)
{
  const KitGraphGame *game = view->game;
  KitRect rest = kit_rect_inset (kit_stage_bounds (view->stage), MARGIN);
  double growth = view->stage->palette->text_growth;
  int tools[KIT_N_TOOLS];
  int n_tools = kit_toolbar_list (game, tools);
  gboolean has_named_tools = n_tools > game->n_pots;
  gboolean gauge_is_one_line = game->puzzle->task == KIT_TASK_COLOUR ||
                               game->puzzle->task == KIT_TASK_CONTEST || kit_graph_game_is_greedy (game);
  double gauge_height = GAUGE_HEIGHT + 2 * growth;

  if (n_tools > 0 || kit_graph_game_is_greedy (game))
    view->toolbar = kit_rect_cut_left (&rest, TOOLBAR_WIDTH + (has_named_tools ? 5 * growth : 0), MARGIN);
  view->gauge =
      kit_rect_cut_bottom (&rest, gauge_is_one_line ? gauge_height / 2 : gauge_height, MARGIN / 2.0);
  if (kit_story_exists (game->puzzle) || game->puzzle->shows_rule)
    view->story = kit_rect_cut_left (&rest, rest.width * STORY_SHARE, MARGIN);
  view->board = rest;
}

/* The places that must be in view. */
static KitRect
graph_bounds (const KitGraphView *view)
{
  if (view->game->sandbox != NULL)
    return (KitRect){ -KIT_BOARD_REACH, -1, 2 * KIT_BOARD_REACH, 2 };
  if (kit_graph_view_is_globe (view))
    return kit_rect_around ((KitPoint){ 0 }, 1);
  return kit_layout_bounds (view->game->places, view->game->graph.n);
}

void
kit_graph_view_lay_out (KitGraphView *view)
{
  gboolean is_globe = kit_graph_view_is_globe (view);
  KitRect bounds = graph_bounds (view);

  divide_stage (view);
  KitRect room =
      kit_rect_inset (view->board, is_globe ? MARGIN : LABEL_ROOM + view->stage->palette->text_growth);
  view->scale = MIN (room.width / bounds.width, room.height / bounds.height);
  view->origin = (KitPoint){ kit_rect_centre (room).x - view->scale * kit_rect_centre (bounds).x,
                             kit_rect_centre (room).y - view->scale * kit_rect_centre (bounds).y };

  /* Dots shrink as there are more of them, so that they cover about the same share of the board. */
  double crowded_radius = MIN (room.width, room.height) / 4.6 / sqrt (view->game->graph.n + 1);
  view->radius = is_globe ? view->scale / GLOBE_RADII_PER_DOT : MIN (MAX_DOT_RADIUS, crowded_radius);
}

/* The two colours line up in two rows, one near the top of the board and one near the foot. */
static KitPoint
sorted_place (const KitGraphView *view, int vertex)
{
  const KitGraphGame *game = view->game;
  KitRect room = kit_rect_inset (view->board, LABEL_ROOM);
  int place = 0;
  int count = 0;

  for (int v = 0; v < game->graph.n; v++)
    if (game->colours[v] == game->colours[vertex]) {
      count++;
      place += v < vertex;
    }
  return (KitPoint){ room.x + room.width * (place + 0.5) / count,
                     room.y + room.height * (0.1 + 0.8 * game->colours[vertex]) };
}

KitPoint
kit_graph_view_resting_place (const KitGraphView *view, int vertex)
{
  const KitGraphGame *game = view->game;

  if (game->puzzle->sorts && kit_graph_game_is_won (game))
    return sorted_place (view, vertex);
  return (KitPoint){ view->origin.x + view->scale * game->places[vertex].x,
                     view->origin.y + view->scale * game->places[vertex].y };
}
