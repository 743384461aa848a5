/* The next step towards winning, and the reason for it. */
#include "demos/colouring/model/advice.h"

#include "demos/colouring/engine/colour.h"
#include "demos/colouring/engine/perfect.h"
#include "demos/colouring/model/contest.h"

/* A plan for a high colour is sought at each vertex in turn, for this many steps. */
#define PLAN_STEPS 3000
#define MAX_VERTICES_TO_TRY_EVERY_SET 16
#define NO_VERTEX (-1)
/* The value of a paint move that wipes a colour off. */
#define WIPE 0

static gboolean
advise (KitAdvice *advice, KitGraphMove kind, int vertex, int value, const char *reason)
{
  *advice =
      (KitAdvice){ .move = { .kind = kind, .values = { vertex, value } }, .reason = reason, .colour = value };
  return TRUE;
}

static KitSet
uncoloured (const KitGraphGame *game)
{
  return kit_set_minus (kit_graph_all (&game->graph), kit_graph_game_coloured (game));
}

/* The last of the vertices that have the highest colour. */
static int
highest_coloured (const KitGraphGame *game)
{
  int highest = 0;

  for (int v = 0; v < game->graph.n; v++)
    if (game->colours[v] >= game->colours[highest])
      highest = v;
  return highest;
}

int
kit_graph_game_next_in_order (const KitGraphGame *game)
{
  KitSet coloured = kit_graph_game_coloured (game);
  int best = -1;
  int most = -1;

  KIT_FOR_EACH (v, uncoloured (game)) {
    int count = kit_set_count (kit_set_and (game->graph.neighbours[v], coloured));

    if (count > most) {
      most = count;
      best = v;
    }
  }
  return best;
}

/* Sets PLAN to a way of finishing the pupil's colouring within the target, or returns FALSE if there is none.
 * IGNORED, unless it is NO_VERTEX, is treated as uncoloured. The pupil may have used any pots, but the search
 * needs the colours below the target. So the pots in use are numbered again from 0 for the search, and back
 * afterwards. */
static gboolean
plan_colouring (const KitGraphGame *game, int ignored, int *plan)
{
  int pots[KIT_MAX_VERTICES] = { 0 };
  int n_pots = 0;
  KitSet used = { 0 };

  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    if (v != ignored)
      kit_set_add (&used, game->colours[v]);
  KIT_FOR_EACH (pot, used)
    pots[n_pots++] = pot;
  KIT_FOR_EACH (pot, kit_set_minus (kit_set_below (game->target), used))
    pots[n_pots++] = pot;
  for (int v = 0; v < game->graph.n; v++)
    if (v == ignored || game->colours[v] == KIT_NO_COLOUR)
      plan[v] = KIT_NO_COLOUR;
    else
      plan[v] = kit_set_count (kit_set_and (used, kit_set_below (game->colours[v])));
  if (!kit_graph_finish_colouring (&game->graph, game->target, plan, NULL))
    return FALSE;
  for (int v = 0; v < game->graph.n; v++)
    plan[v] = pots[plan[v]];
  return TRUE;
}

/* Returns the pot, counting from 1, for a planned colour. Colours that are not yet in use are all alike, so
 * the lowest of them will do. */
static int
pot_for (const KitGraphGame *game, int planned)
{
  KitSet unused = kit_set_below (game->n_pots);

  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    kit_set_remove (&unused, game->colours[v]);
  return 1 + (kit_set_has (&unused, planned) ? kit_set_first (unused) : planned);
}

/* The colouring cannot be finished within the target. Wiping one vertex may be enough to mend that. */
static gboolean
advise_wipe (const KitGraphGame *game, KitAdvice *advice)
{
  int plan[KIT_MAX_VERTICES] = { 0 };
  int vertex = highest_coloured (game);

  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    if (plan_colouring (game, v, plan))
      vertex = v;
  return advise (advice, KIT_GRAPH_PAINT, vertex, WIPE,
                 N_ ("Wipe {dot}: as things stand, you will need more colours than the best answer does."));
}

static int
count_neighbouring_colours (const KitGraphGame *game, int vertex)
{
  KitSet colours = { 0 };

  KIT_FOR_EACH (v, game->graph.neighbours[vertex])
    if (game->colours[v] != KIT_NO_COLOUR)
      kit_set_add (&colours, game->colours[v]);
  return kit_set_count (colours);
}

/* The uncoloured vertex with most colours among its neighbours, and then with most neighbours. */
static int
most_urgent (const KitGraphGame *game)
{
  int best = NO_VERTEX;
  int best_urgency = -1;

  KIT_FOR_EACH (v, uncoloured (game)) {
    int urgency =
        count_neighbouring_colours (game, v) * KIT_MAX_VERTICES + kit_set_count (game->graph.neighbours[v]);

    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = v;
    }
  }
  return best;
}

static const char *
reason_to_paint (const KitGraphGame *game, int vertex)
{
  int n_colours = count_neighbouring_colours (game, vertex);

  if (game->puzzle->guided)
    return N_ ("Give {dot} colour {colour}: no other dot has more coloured neighbours.");
  if (n_colours == 0)
    return N_ ("Give {dot} colour {colour}: it is best to start where there are most neighbours.");
  if (n_colours == game->target - 1)
    return N_ ("Give {dot} colour {colour}: its neighbours have taken the other colours that you need.");
  return N_ ("Give {dot} colour {colour}: no other dot has fewer choices left.");
}

static gboolean
advise_paint (const KitGraphGame *game, KitAdvice *advice)
{
  int plan[KIT_MAX_VERTICES] = { 0 };
  int clashing = kit_set_first (kit_graph_game_clashing (game));

  if (clashing >= 0)
    return advise (advice, KIT_GRAPH_PAINT, clashing, WIPE,
                   N_ ("Wipe {dot}: it has the same colour as a neighbour."));
  if (!plan_colouring (game, NO_VERTEX, plan))
    return advise_wipe (game, advice);

  int vertex = game->puzzle->guided ? kit_graph_game_next_in_order (game) : most_urgent (game);
  return advise (advice, KIT_GRAPH_PAINT, vertex, pot_for (game, plan[vertex]),
                 reason_to_paint (game, vertex));
}

/* Whether SET is what the level wants picked out: a largest clique, or an odd hole. */
static gboolean
is_goal (const KitGraphGame *game, KitSet set)
{
  if (game->puzzle->task == KIT_TASK_PROVE)
    return kit_set_count (set) == game->facts.omega && kit_graph_is_clique (&game->graph, set);
  return kit_graph_is_odd_hole (&game->graph, set);
}

/* Finds the goal that differs least from FROM, by trying every set. Only a pupil's own puzzle can be too
 * large for that, and its goal is a clique. */
static gboolean
find_nearest_goal (const KitGraphGame *game, KitSet from, KitSet *goal)
{
  int least = G_MAXINT;

  if (game->graph.n > MAX_VERTICES_TO_TRY_EVERY_SET) {
    *goal = game->facts.clique;
    return TRUE;
  }
  for (guint64 bits = 0; bits < (guint64) 1 << game->graph.n; bits++) {
    int distance = __builtin_popcountll (bits ^ from.words[0]);

    if (distance < least && is_goal (game, (KitSet){ { bits } })) {
      least = distance;
      *goal = (KitSet){ { bits } };
    }
  }
  return least < G_MAXINT;
}

static const char *
reason_to_leave_out (KitGraphTask task)
{
  if (task == KIT_TASK_HIDE)
    return N_ ("Hide {dot}: it is not on the odd ring.");
  if (task == KIT_TASK_PROVE)
    return N_ ("Let go of {dot}: it is not in the big clique that you are nearest to.");
  return N_ ("Let go of {dot}: it is not on the odd hole that you are nearest to.");
}

static gboolean
advise_mark (const KitGraphGame *game, KitAdvice *advice)
{
  gboolean hiding = game->puzzle->task == KIT_TASK_HIDE;
  gboolean proving = game->puzzle->task == KIT_TASK_PROVE;
  KitSet kept = hiding ? kit_set_minus (kit_graph_all (&game->graph), game->marked) : game->marked;
  KitSet goal = { 0 };

  if (!find_nearest_goal (game, kept, &goal))
    return advise (advice, KIT_GRAPH_FLIP, 0, 0, N_ ("Flip the graph: this side has no odd hole."));
  int stray = kit_set_first (kit_set_minus (kept, goal));
  if (stray >= 0)
    return advise (advice, KIT_GRAPH_MARK, stray, 0, reason_to_leave_out (game->puzzle->task));
  /* Prefer a vertex that is joined to those already chosen, so that the ring or clique grows in one piece. */
  KitSet missing = kit_set_minus (goal, kept);
  KitSet onward = kit_set_and (missing, kit_graph_neighbours_of (&game->graph, kept));
  return advise (
      advice, KIT_GRAPH_MARK, kit_set_first (kit_set_is_empty (onward) ? missing : onward), 0,
      proving ? N_ ("Choose {dot}: it is in a biggest clique, where every dot is joined to every other.")
              : N_ ("Choose {dot}: it lies on an odd ring with no short cuts."));
}

/* To destroy an odd hole or antihole, some change must join or part two of its vertices. So only those are
 * tried. */
gboolean
kit_graph_can_mend (const KitGraph *graph, int changes, int pair[2])
{
  KitGraph trial = *graph;
  KitHole hole;

  if (kit_graph_is_perfect (graph, &hole, NULL))
    return changes >= 0;
  for (int i = 0; i < hole.length && changes > 0; i++)
    for (int j = 0; j < i; j++) {
      kit_graph_toggle (&trial, hole.vertices[i], hole.vertices[j]);
      if (kit_graph_can_mend (&trial, changes - 1, pair)) {
        pair[0] = hole.vertices[j];
        pair[1] = hole.vertices[i];
        return TRUE;
      }
      kit_graph_toggle (&trial, hole.vertices[i], hole.vertices[j]);
    }
  return FALSE;
}

static gboolean
advise_link (const KitGraphGame *game, KitAdvice *advice)
{
  int pair[2] = { 0 };
  int a = 0;

  if (kit_graph_can_mend (&game->graph, game->target - kit_graph_game_count_changes (game), pair))
    return advise (
        advice, KIT_GRAPH_LINK, pair[0], pair[1],
        N_ ("Change the line between {dot} and {other}: that breaks the glowing hole, and leaves you enough changes."));
  while (kit_set_is_empty (game->changed[a]))
    a++;
  return advise (advice, KIT_GRAPH_LINK, a, kit_set_first (game->changed[a]),
                 N_ ("Put {dot} and {other} back as they were: this way takes too many changes."));
}

static gboolean
advise_building (const KitGraphGame *game, KitAdvice *advice)
{
  const KitGraph *graph = &game->graph;
  int best = -1;
  int fewest = G_MAXINT;
  /* Each colour still needed will add one vertex. Glue squares first, until those would be enough. */
  int spare = game->dots_wanted - graph->n - MAX (0, game->target - game->facts.chi);
  gboolean gluing = spare > 0;

  if (game->is_fresh && (spare < 0 || game->facts.chi > game->target))
    return FALSE;
  if (game->is_fresh && spare == 1)
    return advise (advice, KIT_GRAPH_SPLIT, 0, 0,
                   N_ ("Swap {dot} for a loose pair: that adds one dot, and no colour."));
  KIT_FOR_EACH (v, gluing ? kit_graph_all (graph) : game->facts.clique)
    if (kit_set_count (graph->neighbours[v]) < fewest) {
      fewest = kit_set_count (graph->neighbours[v]);
      best = v;
    }
  if (!gluing)
    return advise (advice, KIT_GRAPH_SPLIT, best, 1,
                   N_ ("Swap {dot} for a joined pair: it is in a biggest clique, so that clique will grow."));
  advise (advice, KIT_GRAPH_GLUE, best, kit_set_first (graph->neighbours[best]),
          N_ ("Glue a square between {dot} and {other}: that adds two dots, and no odd hole."));
  advice->move.values[2] = 4;
  return TRUE;
}

/* A plan to make greedy colouring give some vertex a high colour. */
typedef struct {
  const KitGraph *graph;
  KitSet having[KIT_MAX_GRUNDY_VERTICES]; /* For each colour, the vertices that have it or are planned to. */
  KitSet planned;
  KitSet open; /* The vertices that the pupil has not taken. */
  int *colours;
  int steps_left;
} Plan;

static gboolean complete_plan (Plan *plan);

static gboolean
try_colour (Plan *plan, int vertex, int colour)
{
  if (plan->steps_left-- <= 0 || kit_set_meets (plan->graph->neighbours[vertex], plan->having[colour]))
    return FALSE;
  plan->colours[vertex] = colour;
  kit_set_add (&plan->having[colour], vertex);
  kit_set_add (&plan->planned, vertex);
  if (complete_plan (plan))
    return TRUE;
  kit_set_remove (&plan->having[colour], vertex);
  kit_set_remove (&plan->planned, vertex);
  return FALSE;
}

/* A vertex gets its planned colour only if every lower colour is among its neighbours. This plans more
 * vertices until that is so, each time meeting the need that has fewest choices. */
static gboolean
complete_plan (Plan *plan)
{
  const KitSet *neighbours = plan->graph->neighbours;
  KitSet choices = { 0 };
  int wanted = -1;
  int fewest = G_MAXINT;

  KIT_FOR_EACH (v, plan->planned) {
    KitSet spare = kit_set_minus (kit_set_and (neighbours[v], plan->open), plan->planned);
    int n_needs = 0;

    for (int colour = plan->colours[v] - 1; colour >= 0; colour--) {
      KitSet able = spare;

      if (kit_set_meets (neighbours[v], plan->having[colour]))
        continue;
      KIT_FOR_EACH (w, spare)
        if (kit_set_meets (neighbours[w], plan->having[colour]))
          kit_set_remove (&able, w);
      if (++n_needs > kit_set_count (spare))
        return FALSE;
      if (kit_set_count (able) < fewest) {
        fewest = kit_set_count (able);
        choices = able;
        wanted = colour;
      }
    }
  }
  KIT_FOR_EACH (v, choices)
    if (try_colour (plan, v, wanted))
      return TRUE;
  return wanted < 0;
}

/* The vertices of the smallest plan found that reaches the target; empty if there is none. */
static KitSet
plan_high_colour (const KitGraphGame *game, int *colours)
{
  int trial[KIT_MAX_VERTICES];
  Plan start = {
    .graph = &game->graph, .open = uncoloured (game), .colours = trial, .steps_left = PLAN_STEPS
  };
  KitSet best = { 0 };

  KIT_FOR_EACH (v, kit_graph_game_coloured (game))
    kit_set_add (&start.having[game->colours[v]], v);
  KIT_FOR_EACH (top, start.open) {
    Plan plan = start;

    if (!try_colour (&plan, top, game->target - 1))
      continue;
    gboolean is_shortest_yet = kit_set_is_empty (best) || kit_set_count (plan.planned) < kit_set_count (best);
    if (is_shortest_yet) {
      best = plan.planned;
      memcpy (colours, trial, sizeof trial);
    }
  }
  return best;
}

static const char *
reason_to_take (const KitGraphGame *game, int planned_colour)
{
  if (game->puzzle->task == KIT_TASK_BEST_ORDER)
    return N_ ("Take {dot}: it gets colour {colour}, and the rest can still stay low.");
  if (planned_colour == game->target - 1)
    return N_ ("Take {dot}: every lower colour is beside it.");
  return N_ ("Take {dot}: it gets colour {colour}, which will push a neighbour higher.");
}

/* If vertices are taken from the lowest planned colour up, none gets a higher colour than was planned for it.
 */
static gboolean
advise_take (const KitGraphGame *game, KitAdvice *advice)
{
  int plan[KIT_MAX_VERTICES] = { 0 };
  KitSet planned = { 0 };

  if (game->puzzle->task == KIT_TASK_WORST_ORDER)
    planned = plan_high_colour (game, plan);
  else if (plan_colouring (game, NO_VERTEX, plan))
    planned = uncoloured (game);

  int best = kit_set_first (planned);

  if (best < 0)
    return advise (advice, KIT_GRAPH_TAKE, highest_coloured (game), 0,
                   N_ ("Give back {dot}: the computer can see no way to the target from here."));
  KIT_FOR_EACH (v, planned)
    if (plan[v] < plan[best])
      best = v;
  advise (advice, KIT_GRAPH_TAKE, best, 0, reason_to_take (game, plan[best]));
  advice->colour = kit_graph_lowest_free_colour (&game->graph, game->colours, best) + 1;
  return TRUE;
}

static gboolean
advise_in_contest (const KitGraphGame *game, KitAdvice *advice)
{
  int vertex, colour;

  if (!kit_set_is_empty (kit_graph_game_blocked (game)))
    return FALSE;
  kit_contest_choose_move (game, &vertex, &colour);
  return advise (advice, KIT_GRAPH_PAINT, vertex, colour + 1, N_ ("Give {dot} colour {colour}."));
}

gboolean
kit_graph_game_advise (const KitGraphGame *game, KitAdvice *advice)
{
  KitGraphTask task = game->puzzle->task;

  if (task == KIT_TASK_SANDBOX || kit_graph_game_is_won (game))
    return FALSE;
  if (task == KIT_TASK_CONTEST)
    return advise_in_contest (game, advice);
  if (kit_graph_game_is_greedy (game))
    return advise_take (game, advice);
  if (game->n_pots > 0 && kit_graph_game_upper_bound (game) != game->target)
    return advise_paint (game, advice);
  if (task == KIT_TASK_MEND)
    return advise_link (game, advice);
  if (task == KIT_TASK_BUILD)
    return advise_building (game, advice);
  return advise_mark (game, advice);
}
