/* What the colouring demo's view remembers from one frame to the next. Every part of the view is given it. */
#pragma once

#include "demos/colouring/model/advice.h"
#include "demos/colouring/model/puzzles.h"
#include "demos/frame/stage.h"

#define KIT_NO_DOT (-1)
/* The globe's dots are cached at this many sizes. */
#define KIT_GLOBE_SIZES 12
/* The length of the recording that shows greedy colouring's rule. */
#define KIT_RULE_S 10.0
/* Past this many, edges are plain hairlines, drawn once and not animated. */
#define KIT_MAX_FINE_EDGES 300
#define KIT_GRAPH_PANEL_CORNER 16

/* The paint pots are the first tools, one for each hue. */
typedef enum {
  KIT_TOOL_CLIQUE = KIT_N_HUES,
  KIT_TOOL_DRAW,
  KIT_TOOL_MOVE,
  KIT_TOOL_ERASE,
  KIT_TOOL_TRIANGLE,
  KIT_TOOL_SQUARE,
  KIT_TOOL_JOINED_PAIR,
  KIT_TOOL_LOOSE_PAIR,
  KIT_N_TOOLS
} KitGraphTool;

/* The facts that the sandbox shows, any of which can be picked out on the graph. */
typedef enum {
  KIT_FACT_WITNESS,
  KIT_FACT_OMEGA,
  KIT_FACT_CHI,
  KIT_FACT_ALPHA,
  KIT_N_FACTS
} KitGraphFact;

/* Ids of targets. A vertex's id is its number, and the rest follow. */
enum {
  KIT_TARGET_TOOLS = KIT_MAX_VERTICES,
  KIT_TARGET_FACTS = KIT_TARGET_TOOLS + KIT_N_TOOLS,
  KIT_TARGET_RULE = KIT_TARGET_FACTS + KIT_N_FACTS
};

typedef struct {
  KitGlobePoint points[KIT_GLOBE_VERTICES]; /* As turned: x right, y down, z towards the eye. */
  KitPoint spin;                            /* Radians a second. */
  int sought;                               /* The vertex that it is turning to the front. */
  int last_focus; /* The focus in the last frame. The globe turns to a dot that gains the focus. */
  KitCache sprites[KIT_N_HUES + 1][KIT_GLOBE_SIZES];
} KitGlobe;

typedef struct {
  KitStage *stage;
  const KitGraphGame *game;
  const KitPuzzle *puzzle; /* The game's, as last seen. */

  /* The layout, and the size and palette for which it was worked out. */
  KitPoint size;
  const KitPalette *palette;
  KitRect toolbar, story, board, gauge;
  KitPoint origin; /* A place P is drawn at ORIGIN + SCALE × P. */
  double scale;
  double radius; /* Of a dot. */

  /* What is on show, which lags behind the model while it is animated. */
  KitPoint at[KIT_MAX_VERTICES];
  int colours[KIT_MAX_VERTICES];
  KitGraph graph, graph_before;
  double lower, upper; /* The bounds on the number line. */
  double rule_s;       /* How much of the recording has played. */
  gboolean gliding;    /* Some dot is moving to a new place. */

  /* Each of these runs from 0 to 1, and stays at 1 when its animation is over. */
  double pop_progress[KIT_MAX_VERTICES]; /* A dot swells when it changes. */
  double morph_progress;                 /* Edges grow and shrink from GRAPH_BEFORE to GRAPH. */
  double story_progress; /* At the start, dots fly out of the story and then edges join them. */
  double spark_progress; /* A clash throws off sparks. */
  double win_progress;   /* Every dot ripples at a win. */

  int tool;
  int chosen; /* The first dot of a pair, while the second is being chosen. */
  int last_taken;
  gboolean dragging;
  gboolean was_clicked; /* The dot in focus got there by the pointer, and not by the keyboard. */
  KitPoint pointer;
  gboolean shows_letters;
  KitSet hinted;

  /* The sandbox's facts, which are worked out on another thread. Perfection is asked first, as it is often
   * quicker than the numbers. */
  KitGraphFacts facts;
  gboolean knows_witness, knows_numbers, gave_up;
  KitGraphFact fact; /* The one that is picked out. */

  KitGlobe globe;
  KitCache backdrop, still_layer, hairlines, glow,
      dots[KIT_N_HUES + 1]; /* The first of the dots is the uncoloured one. */
} KitGraphView;

static inline gboolean
kit_graph_view_is_globe (const KitGraphView *view)
{
  return view->game->puzzle->source == KIT_FROM_GLOBE;
}
static inline gboolean
kit_graph_view_is_sandbox (const KitGraphView *view)
{
  return view->game->puzzle->task == KIT_TASK_SANDBOX;
}
