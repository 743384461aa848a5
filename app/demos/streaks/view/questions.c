/* Each right answer comes from the exact chances, or from trying the move on a copy of the game. */
#include "demos/streaks/view/questions.h"

#include "demos/streaks/view/descriptions.h"

/* The class is asked to name the machine's rule once one of them has this share of the evidence. */
#define CLEAR_EVIDENCE 0.99

/* Every spot that picks something is an answer. LABELS may be NULL, to use the spots' own. */
static KitQuestion *
ask_to_pick (const KitStreaksView *view, const char *text, const char *const *labels)
{
  g_autoptr (KitQuestion) question = kit_question_new ("%s", text);

  for (const KitSpot *spot = view->spots; spot < view->spots + view->n_spots; spot++) {
    if (spot->move.kind != KIT_STREAKS_PICK)
      continue;

    g_autofree KitStreaksGame *trial = g_memdup2 (view->game, sizeof *view->game);
    kit_streaks_apply (trial, &spot->move, NULL);

    gboolean is_right =
        trial->setup.kind == KIT_GAME_MYSTERY ? trial->outcome == KIT_WON : trial->picked == trial->answer;
    KitAnswer *answer =
        kit_question_add (question, is_right, "%s", labels != NULL ? _ (labels[trial->picked]) : spot->label);
    answer->moves = g_strdup_printf ("pick %d", trial->picked);
  }
  return question->n_answers > 0 ? g_steal_pointer (&question) : NULL;
}

/* The mean wait for a run of n of either face is 2ⁿ − 1 tosses. */
static KitQuestion *
ask_for_wait (void)
{
  int mean = (1 << KIT_TOSS_RUN) - 1;
  KitQuestion *question = kit_question_new (
      "%s",
      _ ("On average, how many tosses does it take for a coin to land the same way four times running?"));

  kit_question_add_numbers (question, 5, 50, 5, mean);
  question->truth = g_strdup_printf (_ ("On average it takes %d."), mean);
  return question;
}

static KitQuestion *
ask_for_longest_run (const KitStreaksGame *game)
{
  const double quarter = 0.25;
  g_autoptr (GArray) distribution = kit_any_coin_longest (game->setup.luck.p, game->trials);
  int low = kit_distribution_quantile (distribution, quarter),
      high = kit_distribution_quantile (distribution, 1 - quarter);
  int step = game->setup.is_fresh ? 2 : 1;
  KitQuestion *question = kit_question_new (
      _ ("A real coin that lands heads %.0f%% of the time is tossed %d times. How long is its longest run of one face likely to be?"),
      100 * game->setup.luck.p, game->trials);

  question->is_number = TRUE;
  for (int run = 2; run <= 12 * step; run += step)
    kit_question_add (question, run >= low && run <= high, "%d", run);
  question->truth = g_strdup_printf (_ ("A real coin’s longest run is usually from %d to %d."), low, high);
  return question;
}

static KitQuestion *
ask_for_losing_streak (const KitStreaksView *view)
{
  const KitGameSetup *setup = &view->game->setup;
  int step = (setup->max_mark + KIT_MAX_ANSWERS - 1) / KIT_MAX_ANSWERS;
  g_autofree char *rule = kit_describe_luck (&setup->luck);
  KitQuestion *question =
      setup->luck.p == 0.5
          ? kit_question_new (
                _ ("You toss a coin %d times, and tails loses. How long will your longest losing streak be?"),
                setup->trials)
          : kit_question_new (_ ("%s What is the longest wait in %d rolls?"), rule, setup->trials);

  question->is_number = TRUE;
  for (int mark = step; mark <= setup->max_mark; mark += step)
    kit_question_add (question, kit_distribution_is_usual (view->distributions[0], mark, KIT_GUESS_TAIL),
                      "%d", mark)
        ->moves = g_strdup_printf ("mark %d; play 1", mark);
  return question;
}

static KitQuestion *
ask_for_wood (const KitStreaksGame *game)
{
  const KitForest *forest = &game->setup.forest;
  KitQuestion *question =
      kit_question_new (_ ("You must find %d bears in %d looks. Where is it better to start looking?"),
                        forest->bears_wanted, forest->looks);
  double chances[KIT_N_WOODS];

  kit_forest_weigh_woods (forest, (KitSearch){ 0 }, chances);
  kit_question_add (question, chances[KIT_WILD_WOOD] >= chances[KIT_FENCED_WOOD], "%s", _ ("The wild wood"));
  kit_question_add (question, chances[KIT_FENCED_WOOD] >= chances[KIT_WILD_WOOD], "%s",
                    _ ("The fenced wood"));
  question->truth = g_strdup_printf (
      _ ("Your best chance was %.0f%% if you started in the wild wood, and %.0f%% in the fenced one."),
      100 * chances[KIT_WILD_WOOD], 100 * chances[KIT_FENCED_WOOD]);
  return question;
}

static KitQuestion *
ask_for_rule (const KitStreaksView *view)
{
  double share;

  kit_streaks_likeliest_rule (view->game, &share);
  if (view->count < view->game->trials && (share < CLEAR_EVIDENCE || view->count < KIT_MYSTERY_MIN_PLAYS))
    return NULL;
  return ask_to_pick (
      view, _ ("Look at the chart and at the rows of results. Which rule is the machine hiding?"), NULL);
}

KitQuestion *
kit_streaks_ask (KitStreaksView *view)
{
  static const char *const sets[] = { N_ ("The top one"), N_ ("The bottom one") };
  const KitStreaksGame *game = view->game;

  switch (game->setup.kind) {
  case KIT_GAME_TOSS:
    return ask_for_wait ();
  case KIT_GAME_FAKE:
    return view->count == 0 ? ask_for_longest_run (game) : NULL;
  case KIT_GAME_SPOT:
    return ask_to_pick (view, _ ("One set is from a real coin and one is made up. Which is the fake?"), sets);
  case KIT_GAME_UNLUCKY:
    return ask_for_losing_streak (view);
  case KIT_GAME_DUE:
    return ask_to_pick (view, _ ("Now make up your mind. After three losses in a row, how likely is a win?"),
                        NULL);
  case KIT_GAME_KINDS:
    return ask_to_pick (view,
                        game->setup.asks_for_mildest
                            ? _ ("Which one usually has the shortest losing streaks?")
                            : _ ("Which one usually has the longest losing streaks?"),
                        NULL);
  case KIT_GAME_FOREST:
    return game->round == 0 ? ask_for_wood (game) : NULL;
  case KIT_GAME_TOTALS:
    return ask_to_pick (
        view,
        _ ("A drought is a wait for your number to come up. Which total usually has the shortest droughts?"),
        NULL);
  case KIT_GAME_MYSTERY:
    return ask_for_rule (view);
  default:
    return NULL;
  }
}
