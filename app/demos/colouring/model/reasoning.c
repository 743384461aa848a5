/* Colours the graph as a careful pupil would, and looks at each choice that would have led them astray. */
#include "demos/colouring/model/reasoning.h"

#include "demos/colouring/engine/clique.h"
#include "demos/colouring/engine/colour.h"

typedef struct {
  const KitGraph *graph;
  int n_colours;
  int colours[KIT_MAX_VERTICES];
} Attempt;

static KitSet
free_colours (const Attempt *attempt, int vertex)
{
  KitSet colours = kit_set_below (attempt->n_colours);

  KIT_FOR_EACH (v, attempt->graph->neighbours[vertex])
    if (attempt->colours[v] != KIT_NO_COLOUR)
      kit_set_remove (&colours, attempt->colours[v]);
  return colours;
}

/* Returns the uncoloured vertex with fewest choices, or −1. */
static int
find_tightest (const Attempt *attempt)
{
  int tightest = -1;

  for (int v = 0; v < attempt->graph->n; v++)
    if (attempt->colours[v] == KIT_NO_COLOUR &&
        (tightest < 0 ||
         kit_set_count (free_colours (attempt, v)) < kit_set_count (free_colours (attempt, tightest))))
      tightest = v;
  return tightest;
}

/* Colours every vertex that has only one choice. Returns FALSE if one is left with none. */
static gboolean
follow_forced_colours (Attempt *attempt)
{
  for (int v = find_tightest (attempt); v >= 0; v = find_tightest (attempt)) {
    KitSet choices = free_colours (attempt, v);

    if (kit_set_count (choices) != 1)
      return !kit_set_is_empty (choices);
    attempt->colours[v] = kit_set_first (choices);
  }
  return TRUE;
}

static gboolean
can_finish (Attempt attempt)
{
  return kit_graph_finish_colouring (attempt.graph, attempt.n_colours, attempt.colours, NULL);
}

KitReasoning
kit_graph_grade_reasoning (const KitGraph *graph, int n_colours)
{
  Attempt attempt = { .graph = graph, .n_colours = n_colours };
  KitReasoning grade = KIT_REASONING_NO_TRAPS;
  int n_used = 0;

  memset (attempt.colours, KIT_NO_COLOUR, sizeof attempt.colours);
  KIT_FOR_EACH (v, kit_graph_largest_clique (graph, NULL))
    attempt.colours[v] = n_used++;
  follow_forced_colours (&attempt);
  for (int v = find_tightest (&attempt); v >= 0; v = find_tightest (&attempt)) {
    Attempt before = attempt;

    KIT_FOR_EACH (colour, free_colours (&before, v)) {
      Attempt trial = before;

      trial.colours[v] = colour;
      if (!follow_forced_colours (&trial))
        grade = MAX (grade, KIT_REASONING_SHALLOW_TRAP);
      else if (!can_finish (trial))
        grade = KIT_REASONING_DEEP_TRAP;
      else
        attempt = trial;
    }
  }
  return grade;
}
