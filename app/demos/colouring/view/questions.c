/* The engine works each answer out. A puzzle's graph is small enough to try every set of its vertices. */
#include "demos/colouring/view/questions.h"

#include "demos/colouring/model/game.h"

#define MAX_ANSWER 6

static KitQuestion *
ask_number (const char *text, int low, int truth)
{
  KitQuestion *question = kit_question_new ("%s", text);

  kit_question_add_numbers (question, low, MAX (MAX_ANSWER, truth), 1, truth);
  question->truth = g_strdup_printf (_ ("The answer is %d."), truth);
  return question;
}

static KitQuestion *
ask_yes_or_no (const char *text, gboolean is_yes)
{
  KitQuestion *question = kit_question_new ("%s", text);

  kit_question_add (question, is_yes, "%s", _ ("Yes"));
  kit_question_add (question, !is_yes, "%s", _ ("No"));
  return question;
}

static int
find_fewest_to_hide (const KitGraph *graph)
{
  int most_kept = 0;

  for (guint64 bits = 1; bits < (guint64) 1 << graph->n; bits++) {
    KitSet kept = { { bits } };
    KitGraphFacts facts;
    KitGraph rest;

    if (kit_set_count (kept) <= most_kept)
      continue;
    kit_graph_induce (graph, kept, &rest);
    kit_graph_study (&rest, &facts, NULL);
    if (facts.chi > facts.omega)
      most_kept = rest.n;
  }
  return graph->n - most_kept;
}

static KitQuestion *
ask_about_hole (const KitGraphGame *game)
{
  const int longest_offered = 9;
  KitGraph graph = game->graph;
  int shortest = graph.n;

  if (game->puzzle->flipped)
    kit_graph_complement (&game->graph, &graph);
  for (guint64 bits = 0; bits < (guint64) 1 << graph.n; bits++)
    if (kit_graph_is_odd_hole (&graph, (KitSet){ { bits } }))
      shortest = MIN (shortest, kit_set_count ((KitSet){ { bits } }));

  KitQuestion *question = kit_question_new (
      "%s", game->puzzle->flipped
                ? _ ("Once the graph is flipped, how many dots will its shortest odd hole have?")
                : _ ("How many dots does the shortest odd hole here have?"));
  kit_question_add_numbers (question, KIT_MIN_ODD_HOLE, MAX (longest_offered, shortest), 2, shortest);
  question->truth = g_strdup_printf (_ ("The answer is %d."), shortest);
  return question;
}

static KitQuestion *
ask_for_fewest_colours (const KitGraphGame *game)
{
  static const char *const stories[KIT_N_SOURCES] = {
    [KIT_FROM_EXAMS] = N_ ("Joined exams must be on different days. How few days will do?"),
    [KIT_FROM_BOOKINGS] = N_ ("Clubs that overlap need different rooms. How few rooms will do?"),
  };
  const char *story = stories[game->puzzle->source];

  return ask_number (story != NULL ? _ (story)
                                   : _ ("Joined dots must have different colours. How few colours will do?"),
                     2, game->facts.chi);
}

KitQuestion *
kit_graph_view_ask (gpointer data, KitStage *stage)
{
  const KitGraphGame *game = stage->state;

  if (stage->level->sandbox || kit_session_timeline (stage->session).n_moves > 0)
    return NULL;
  switch (game->puzzle->task) {
  case KIT_TASK_COLOUR:
  case KIT_TASK_PROVE:
    /* That level's text tells the number of colours. */
    if (game->puzzle->sorts)
      return ask_yes_or_no (_ ("Is there a triangle anywhere in this graph?"), game->facts.omega >= 3);
    return ask_for_fewest_colours (game);
  case KIT_TASK_HIDE:
    return ask_number (_ ("How few dots can you hide, and leave a graph with a gap?"), 1,
                       find_fewest_to_hide (&game->graph));
  case KIT_TASK_HUNT:
    return ask_about_hole (game);
  case KIT_TASK_MEND:
    return ask_number (_ ("How few lines can you add or cut, and leave no odd hole?"), 1, game->target);
  case KIT_TASK_BUILD:
    /* Gluing along a clique and substituting for a vertex both keep a graph perfect. */
    return game->is_fresh ? NULL
                          : ask_yes_or_no (_ ("Can these tools ever build a graph that has a gap?"), FALSE);
  case KIT_TASK_BEST_ORDER:
    return ask_yes_or_no (
        _ ("Each dot takes the lowest colour that is not beside it. Can the order change how many colours are used?"),
        kit_graph_grundy (&game->graph, NULL) > game->target);
  case KIT_TASK_WORST_ORDER: {
    g_autofree char *text = g_strdup_printf (
        _ ("Each dot takes the lowest colour that is not beside it. How many neighbours must a dot have, to get colour %d?"),
        game->target);

    return game->is_fresh ? NULL : ask_number (text, 1, game->target - 1);
  }
  default:
    return NULL;
  }
}
