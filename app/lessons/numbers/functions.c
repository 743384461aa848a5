/* Each function returns NAN, or leaves an error, if its arguments are out of range. */
#include "lessons/numbers/functions.h"

#include <math.h>

#include "demos/flak/model/gunner.h"
#include "demos/frame/demo.h"
#include "demos/streaks/model/exact.h"
#include "lessons/numbers/graph-text.h"
#include "tower/jet.h"
#include "tower/model.h"

#define MAX_TRIALS 200
#define MAX_STEPS 10000
#define LAPS 3
#define HEAD "●"
#define TAIL "○"

/* What a call costs, beside a plain sum's 1. */
#define QUICK 1
#define SEARCH 500

typedef struct {
  KitScope *scope;
  const KitLessonValue *values;
  int count;
  GError **error;
} Call;

static double
argument (const Call *call, int index)
{
  return call->values[index].number;
}

static KitLessonValue
number (double value)
{
  return (KitLessonValue){ .number = value };
}

static gboolean
is_whole_between (double value, int min, int max)
{
  return value >= min && value <= max && value == floor (value);
}

static KitLessonValue
call_pick (const Call *call)
{
  KitScope *scope = call->scope;

  return call->values[scope->is_first_version ? 0 : kit_random_below (&scope->random, call->count)];
}

static KitLessonValue
call_between (const Call *call)
{
  double low = argument (call, 1);
  double step = argument (call, 3);
  double steps = round ((argument (call, 2) - low) / step);

  if (!is_whole_between (steps, 0, MAX_STEPS))
    return number (NAN);
  if (call->scope->is_first_version)
    return call->values[0];
  return number (low + step * kit_random_below (&call->scope->random, (int) steps + 1));
}

static KitLessonValue
call_if (const Call *call)
{
  return call->values[argument (call, 0) != 0 ? 1 : 2];
}

static KitLessonValue
call_min (const Call *call)
{
  double least = INFINITY;

  for (int i = 0; i < call->count; i++)
    least = MIN (least, argument (call, i));
  return number (least);
}

static KitLessonValue
call_max (const Call *call)
{
  double most = -INFINITY;

  for (int i = 0; i < call->count; i++)
    most = MAX (most, argument (call, i));
  return number (most);
}

static KitLessonValue
call_round (const Call *call)
{
  return number (round (argument (call, 0)));
}

static KitLessonValue
call_floor (const Call *call)
{
  /* 0.29 × 100 comes to a little under 29 in floating point. */
  return number (floor (argument (call, 0) + 1e-9));
}

static KitLessonValue
call_abs (const Call *call)
{
  return number (fabs (argument (call, 0)));
}

/* Returns -1 for an AMOUNT that is outside any race. */
static gint64
in_smaller_units (double amount, int per_unit)
{
  return amount >= 0 && amount * per_unit <= KIT_MAX_TIME_MS ? llround (amount * per_unit) : -1;
}

static KitLessonValue
call_score (const Call *call)
{
  KitRun run = { .time_ms = in_smaller_units (argument (call, 0), KIT_MS_PER_SECOND),
                 .height_mm = in_smaller_units (argument (call, 1), KIT_MM_PER_CM) };

  return number (run.time_ms > 0 && run.height_mm > 0 ? kit_run_score (&run) : NAN);
}

static KitLessonValue
call_slowdown (const Call *call)
{
  KitRun run = { .car = "",
                 .time_ms = in_smaller_units (argument (call, 0), KIT_MS_PER_SECOND),
                 .clean_ms = in_smaller_units (argument (call, 1), KIT_MS_PER_SECOND) };

  return number (run.time_ms > 0 && run.clean_ms > 0 ? kit_run_score (&run) : NAN);
}

static const KitRun *
find_run (const Call *call)
{
  const GPtrArray *runs = call->scope->runs;

  return is_whole_between (argument (call, 0), 1, (int) runs->len) ? runs->pdata[(int) argument (call, 0) - 1]
                                                                   : NULL;
}

static KitLessonValue
call_team (const Call *call)
{
  const KitRun *run = find_run (call);

  return run != NULL ? kit_scope_keep_text (call->scope, run->team->name) : number (NAN);
}

static KitLessonValue
call_time (const Call *call)
{
  const KitRun *run = find_run (call);

  if (run == NULL)
    return number (NAN);
  return number ((double) (run->car != NULL ? run->time_ms : kit_run_scored_ms (run)) / KIT_MS_PER_SECOND);
}

static KitLessonValue
call_height (const Call *call)
{
  const KitRun *run = find_run (call);

  return number (run != NULL ? (double) run->height_mm / KIT_MM_PER_CM : NAN);
}

static KitLessonValue
call_clean (const Call *call)
{
  const KitRun *run = find_run (call);

  return number (run != NULL ? (double) run->clean_ms / KIT_MS_PER_SECOND : NAN);
}

static KitLessonValue
call_jet (const Call *call)
{
  return number (kit_jet_forecast (argument (call, 0)).speed_mph);
}

static KitLessonValue
call_best_tower (const Call *call)
{
  KitTowerDesign design = kit_tower_best_at_height (argument (call, 0));

  return number (kit_tower_mean_score (&design, LAPS));
}

static KitLessonValue
call_best_height (const Call *call)
{
  return number (kit_tower_best_design ((KitTowerMaterials){ 0 }).height_cm);
}

static KitLessonValue
call_best_base (const Call *call)
{
  return number (kit_tower_best_design ((KitTowerMaterials){ 0 }).base_cm);
}

/* The rule treats each direction separately, so a lesson asks for one at a time. */
static KitLessonValue
call_aim (const Call *call)
{
  KitMotion ship = { .place = { argument (call, 1), 0 }, .velocity = { argument (call, 2), 0 } };

  return number (kit_gunner_rule ((KitVec){ argument (call, 0), 0 }, ship, argument (call, 3))[0]);
}

/* The first two arguments are the chance of a win and the number of trials. */
static gboolean
read_dice (const Call *call, KitLuck *luck)
{
  *luck = (KitLuck){ .kind = KIT_LUCK_DICE, .p = argument (call, 0) };
  return luck->p >= 0 && luck->p <= 1 && is_whole_between (argument (call, 1), 1, MAX_TRIALS);
}

static KitLessonValue
call_streak (const Call *call)
{
  KitLuck luck;

  if (!read_dice (call, &luck) || !is_whole_between (argument (call, 2), 1, MAX_TRIALS))
    return number (NAN);
  return number (kit_streak_chance (&luck, (int) argument (call, 1), (int) argument (call, 2)));
}

static KitLessonValue
call_mean_streak (const Call *call)
{
  KitLuck luck;

  return number (read_dice (call, &luck) ? kit_streak_mean_longest (luck, (int) argument (call, 1)) : NAN);
}

static KitLessonValue
call_next_card (const Call *call)
{
  double size = argument (call, 0);
  double wins = argument (call, 1);

  if (!is_whole_between (size, 1, KIT_MAX_DECK) || !is_whole_between (wins, 1, (int) size) ||
      !is_whole_between (argument (call, 2), 0, (int) (size - wins)))
    return number (NAN);

  KitLuck deck = { .kind = KIT_LUCK_DECK, .size = (int) size, .wins = (int) wins };
  return number (kit_luck_chance (&deck, &(KitLuckState){ .drawn = (int) argument (call, 2) }));
}

static KitLessonValue
call_tosses (const Call *call)
{
  g_autoptr (GString) tosses = g_string_new (NULL);
  gboolean is_head = kit_random_below (&call->scope->random, 2);

  if (!is_whole_between (argument (call, 0), 1, MAX_TRIALS))
    return number (NAN);
  for (int i = 0; i < (int) argument (call, 0); i++) {
    g_string_append (tosses, is_head ? HEAD : TAIL);
    if (kit_random_unit (&call->scope->random) < argument (call, 1))
      is_head = !is_head;
  }
  return kit_scope_keep_text (call->scope, tosses->str);
}

static void
measure_runs (const char *text, int *longest, int *count)
{
  gunichar last = 0;
  int length = 0;

  *longest = *count = 0;
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    length = g_utf8_get_char (text) == last ? length + 1 : 1;
    last = g_utf8_get_char (text);
    *longest = MAX (*longest, length);
    *count += length == 1;
  }
}

static KitLessonValue
call_longest_run (const Call *call)
{
  int longest, count;

  measure_runs (call->values[0].text, &longest, &count);
  return number (longest);
}

static KitLessonValue
call_count_runs (const Call *call)
{
  int longest, count;

  measure_runs (call->values[0].text, &longest, &count);
  return number (count);
}

static KitLessonValue
call_colours (const Call *call)
{
  g_autofree KitLetteredGraph *graph = kit_lettered_graph_parse (call->values[0].text, call->error);

  return number (graph != NULL ? (double) graph->facts.chi : NAN);
}

static KitLessonValue
call_clique (const Call *call)
{
  g_autofree KitLetteredGraph *graph = kit_lettered_graph_parse (call->values[0].text, call->error);

  return number (graph != NULL ? (double) graph->facts.omega : NAN);
}

static KitLessonValue
call_clique_dots (const Call *call)
{
  g_autofree KitLetteredGraph *graph = kit_lettered_graph_parse (call->values[0].text, call->error);
  g_autoptr (GString) dots = g_string_new (NULL);

  if (graph == NULL)
    return number (NAN);
  for (int i = 0; i < graph->graph.n; i++)
    if (kit_set_has (&graph->facts.clique, i))
      g_string_append_printf (dots, "%s%c", dots->len > 0 ? ", " : "", graph->letters[i]);
  return kit_scope_keep_text (call->scope, dots->str);
}

static KitLessonValue
call_pairs (const Call *call)
{
  g_autofree KitLetteredGraph *graph = kit_lettered_graph_parse (call->values[0].text, call->error);
  g_autoptr (GString) pairs = g_string_new (NULL);

  if (graph == NULL)
    return number (NAN);
  for (int a = 0; a < graph->graph.n; a++)
    for (int b = a + 1; b < graph->graph.n; b++)
      if (kit_graph_joins (&graph->graph, a, b))
        g_string_append_printf (pairs, "%s%c%c", pairs->len > 0 ? ", " : "", graph->letters[a],
                                graph->letters[b]);
  return kit_scope_keep_text (call->scope, pairs->str);
}

/* A ring of dots, with some short cuts across it. */
static KitLessonValue
call_ring (const Call *call)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int cuts[KIT_MAX_LETTERED_DOTS * KIT_MAX_LETTERED_DOTS];
  int n_cuts = 0;

  if (!is_whole_between (argument (call, 0), 3, KIT_MAX_LETTERED_DOTS))
    return number (NAN);

  int dots = (int) argument (call, 0);
  for (int a = 0; a <= dots; a++)
    g_string_append_c (text, (char) ('A' + a % dots));
  for (int a = 0; a < dots; a++)
    for (int b = a + 2; b < MIN (dots, a + dots - 1); b++)
      cuts[n_cuts++] = a * dots + b;
  if (!is_whole_between (argument (call, 1), 0, n_cuts))
    return number (NAN);
  kit_random_shuffle (&call->scope->random, cuts, n_cuts);
  for (int i = 0; i < MIN (n_cuts, (int) argument (call, 1)); i++)
    g_string_append_printf (text, " %c%c", 'A' + cuts[i] / dots, 'A' + cuts[i] % dots);
  return kit_scope_keep_text (call->scope, text->str);
}

static const struct {
  const char *name;
  /* A letter for each argument: n is a number, t is text and a is either. After a +, the last may repeat. */
  const char *takes;
  KitLessonValue (*call) (const Call *call);
  int cost;
} functions[] = {
  { .name = "pick", .takes = "a+", .call = call_pick, .cost = QUICK },
  { .name = "between", .takes = "nnnn", .call = call_between, .cost = QUICK },
  { .name = "if", .takes = "naa", .call = call_if, .cost = QUICK },
  { .name = "min", .takes = "n+", .call = call_min, .cost = QUICK },
  { .name = "max", .takes = "n+", .call = call_max, .cost = QUICK },
  { .name = "round", .takes = "n", .call = call_round, .cost = QUICK },
  { .name = "floor", .takes = "n", .call = call_floor, .cost = QUICK },
  { .name = "abs", .takes = "n", .call = call_abs, .cost = QUICK },
  { .name = "score", .takes = "nn", .call = call_score, .cost = QUICK },
  { .name = "slowdown", .takes = "nn", .call = call_slowdown, .cost = QUICK },
  { .name = "team", .takes = "n", .call = call_team, .cost = QUICK },
  { .name = "time", .takes = "n", .call = call_time, .cost = QUICK },
  { .name = "height", .takes = "n", .call = call_height, .cost = QUICK },
  { .name = "clean", .takes = "n", .call = call_clean, .cost = QUICK },
  { .name = "jet", .takes = "n", .call = call_jet, .cost = QUICK },
  { .name = "best_tower", .takes = "n", .call = call_best_tower, .cost = SEARCH },
  { .name = "best_height", .takes = "", .call = call_best_height, .cost = SEARCH },
  { .name = "best_base", .takes = "", .call = call_best_base, .cost = SEARCH },
  { .name = "aim", .takes = "nnnn", .call = call_aim, .cost = QUICK },
  { .name = "streak", .takes = "nnn", .call = call_streak, .cost = SEARCH },
  { .name = "mean_streak", .takes = "nn", .call = call_mean_streak, .cost = SEARCH },
  { .name = "next_card", .takes = "nnn", .call = call_next_card, .cost = QUICK },
  { .name = "tosses", .takes = "nn", .call = call_tosses, .cost = MAX_TRIALS },
  { .name = "longest_run", .takes = "t", .call = call_longest_run, .cost = MAX_TRIALS },
  { .name = "count_runs", .takes = "t", .call = call_count_runs, .cost = MAX_TRIALS },
  { .name = "ring", .takes = "nn", .call = call_ring, .cost = QUICK },
  { .name = "colours", .takes = "t", .call = call_colours, .cost = SEARCH },
  { .name = "clique", .takes = "t", .call = call_clique, .cost = SEARCH },
  { .name = "clique_dots", .takes = "t", .call = call_clique_dots, .cost = SEARCH },
  { .name = "pairs", .takes = "t", .call = call_pairs, .cost = SEARCH },
};

static gboolean
arguments_suit (const char *takes, const KitLessonValue *arguments, int count)
{
  int n_kinds = (int) strcspn (takes, "+");

  if (count < n_kinds || (count > n_kinds && takes[n_kinds] != '+'))
    return FALSE;
  for (int i = 0; i < count; i++) {
    char kind = takes[MIN (i, n_kinds - 1)];

    if (kind != 'a' && (kind == 't') != (arguments[i].text != NULL))
      return FALSE;
  }
  return TRUE;
}

gboolean
kit_lesson_function_call (KitScope *scope, const char *name, const KitLessonValue *arguments, int n_arguments,
                          KitLessonValue *result, GError **error)
{
  g_autoptr (GError) own_error = NULL;
  Call call = { .scope = scope, .values = arguments, .count = n_arguments, .error = &own_error };
  gsize i = 0;

  while (i < G_N_ELEMENTS (functions) && !g_str_equal (functions[i].name, name))
    i++;
  if (i == G_N_ELEMENTS (functions))
    return kit_demo_refuse (error, _ ("There is no function called “%s”."), name);
  if (!kit_scope_spend (scope, functions[i].cost, error))
    return FALSE;

  *result =
      arguments_suit (functions[i].takes, arguments, n_arguments) ? functions[i].call (&call) : number (NAN);
  if (own_error != NULL) {
    g_propagate_error (error, g_steal_pointer (&own_error));
    return FALSE;
  }
  return isfinite (result->number) ||
         kit_demo_refuse (error, _ ("“%s” cannot work with what is in its brackets."), name);
}
