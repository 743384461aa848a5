/* The frontier of the trade-off between height and time, and the margins of victory. */
#include "race/scoring/debrief.h"

#include <glib/gi18n.h>

#include "race/scoring/awards.h"
#include "race/scoring/running-order.h"
#include "race/scoring/standings.h"
#include "race/units.h"

#define TAPE_ERROR_MM 5
#define MAX_CLOSE_PAIRS 3

static int
compare_tallest_then_quickest (gconstpointer a, gconstpointer b)
{
  const KitRun *left = *(KitRun *const *) a;
  const KitRun *right = *(KitRun *const *) b;

  if (left->height_mm != right->height_mm)
    return kit_compare_numbers (right->height_mm, left->height_mm);
  return kit_compare_numbers (kit_run_scored_ms (left), kit_run_scored_ms (right));
}

/* OTHER is at least as tall as RUN. */
static gboolean
is_beaten_by (const KitRun *run, const KitRun *other)
{
  gboolean is_the_same =
      kit_run_scored_ms (run) == kit_run_scored_ms (other) && run->height_mm == other->height_mm;

  return kit_run_scored_ms (other) <= kit_run_scored_ms (run) && !is_the_same;
}

GPtrArray *
kit_debrief_frontier (const KitRace *race)
{
  g_autoptr (GPtrArray) runs = g_ptr_array_new ();
  GPtrArray *frontier = g_ptr_array_new ();

  if (kit_race_is_drag (race))
    return frontier;

  for (guint i = 0; i < race->runs->len; i++)
    if (kit_run_is_scored (race->runs->pdata[i]))
      g_ptr_array_add (runs, race->runs->pdata[i]);
  g_ptr_array_sort (runs, compare_tallest_then_quickest);

  /* Going down in height, a run need only be compared with the quickest so far, which is at the front. */
  for (guint i = 0; i < runs->len; i++)
    if (frontier->len == 0 || !is_beaten_by (runs->pdata[i], frontier->pdata[0]))
      g_ptr_array_insert (frontier, 0, runs->pdata[i]);
  return frontier;
}

int
kit_debrief_rank_of (const KitRace *race, gint64 time_ms, gint64 height_mm)
{
  KitRun imagined = { .time_ms = time_ms, .height_mm = height_mm };
  int rank = 1;

  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];

    if (team->best != NULL && kit_run_compare (team->best, &imagined) < 0)
      rank++;
  }
  return rank;
}

/* Takes REMARK. */
static void
add_remark (GStrvBuilder *remarks, char *remark)
{
  g_strv_builder_add (remarks, remark);
  g_free (remark);
}

static gint64
divide_rounded (gint64 dividend, gint64 divisor)
{
  return (dividend + divisor / 2) / divisor;
}

/* Rounded up to a step that RUN's timing could have shown. */
static KitFigure
format_margin (const KitRun *run, gint64 margin_ms)
{
  gint64 step_ms = run->hand_timed ? KIT_HAND_STEP_MS : 10;

  return kit_format_seconds_to ((margin_ms + step_ms - 1) / step_ms * step_ms, run->hand_timed ? 1 : 2);
}

static char *
describe_tower_margin (const KitRace *race, const KitRun *winner, const KitRun *second)
{
  gint64 less_ms = second->time_ms - kit_race_time_to_lead_ms (race, second);
  gint64 winning_mm = kit_run_scored_ms (second) * winner->height_mm / kit_run_scored_ms (winner) + 1;

  return g_strdup_printf (_ ("%1$s would have won with %2$s s less, or with the ball %3$s cm higher."),
                          second->team->name, format_margin (second, less_ms).text,
                          kit_format_centimetres (winning_mm - second->height_mm).text);
}

static char *
describe_drag_margin (const KitRace *race, const KitRun *second)
{
  gint64 winning_ms = kit_race_time_to_lead_ms (race, second);

  return g_strdup_printf (_ ("%1$s would have won by slowing the car %2$s s more."), second->team->name,
                          format_margin (second, winning_ms - second->time_ms).text);
}

static char *
describe_trade_off (const KitRun *run)
{
  gint64 ms_per_cm = divide_rounded (kit_run_scored_ms (run), run->height_mm) * KIT_MM_PER_CM;
  gint64 mm_per_second = divide_rounded (run->height_mm * KIT_MS_PER_SECOND, kit_run_scored_ms (run));

  return g_strdup_printf (_ ("For %1$s, 1 cm of height was worth %2$s s, and 1 s was worth %3$s cm."),
                          run->team->name, kit_format_seconds (ms_per_cm).text,
                          kit_format_centimetres (mm_per_second).text);
}

/* Whether the two could change places if each height had been measured a little wrong. */
static gboolean
are_too_close (const KitRun *better, const KitRun *worse)
{
  return better->in_final == worse->in_final &&
         kit_run_scored_ms (better) * (worse->height_mm + TAPE_ERROR_MM) >=
             kit_run_scored_ms (worse) * (better->height_mm - TAPE_ERROR_MM);
}

static void
add_close_pairs (GStrvBuilder *remarks, const KitRace *race)
{
  int pairs = 0;

  for (guint i = 1; i < race->standings->len && pairs < MAX_CLOSE_PAIRS; i++) {
    const KitTeam *above = race->standings->pdata[i - 1];
    const KitTeam *below = race->standings->pdata[i];

    if (above->best != NULL && below->best != NULL && are_too_close (above->best, below->best)) {
      add_remark (remarks, g_strdup_printf (_ ("%1$s and %2$s are closer than a tape measure can tell."),
                                            above->name, below->name));
      pairs++;
    }
  }
}

/* The best run of the team in second place; NULL if there is none, if it ties for first, or if only the
 * winners have a score in the final. */
static const KitRun *
find_runner_up (const KitRace *race)
{
  const KitTeam *team = race->standings->len > 1 ? race->standings->pdata[1] : NULL;

  if (team == NULL || team->rank != 2 || team->best->in_final != kit_race_leader (race)->best->in_final)
    return NULL;
  return team->best;
}

GStrv
kit_debrief_remarks (const KitRace *race)
{
  g_autoptr (GStrvBuilder) remarks = g_strv_builder_new ();
  const KitTeam *leader = kit_race_leader (race);
  const KitRun *second = find_runner_up (race);

  if (leader == NULL)
    return g_strv_builder_end (remarks);

  if (kit_race_is_drag (race)) {
    if (second != NULL)
      add_remark (remarks, describe_drag_margin (race, second));
  } else {
    if (second != NULL)
      add_remark (remarks, describe_tower_margin (race, leader->best, second));
    add_remark (remarks, describe_trade_off (leader->best));
    add_close_pairs (remarks, race);
  }
  return g_strv_builder_end (remarks);
}

static const KitTeam *
find_most_improved (const KitRace *race)
{
  for (guint i = 0; i < race->standings->len; i++)
    if (kit_team_find_award (race, race->standings->pdata[i], KIT_AWARD_MOST_IMPROVED) != NULL)
      return race->standings->pdata[i];
  return NULL;
}

/* A team from the middle, so that the first line is neither the winners' nor shows up the last. */
static const KitTeam *
find_middle_team (const KitRace *race)
{
  return race->standings->pdata[kit_race_count_ranked (race) / 2];
}

const KitTeam *
kit_debrief_choose_team (const KitRace *race, KitDebriefStep step)
{
  if (step == KIT_DEBRIEF_ONE_LINE || step == KIT_DEBRIEF_WINNERS_LINE)
    return find_middle_team (race);
  return step == KIT_DEBRIEF_PROGRESS ? find_most_improved (race) : NULL;
}

static char *
describe_line (const KitRace *race, const KitTeam *team, const char *format)
{
  g_autofree char *sum = kit_run_format_sum (team->best, kit_race_score_decimals (race));

  return g_strdup_printf (format, team->name, sum);
}

static char *
describe_progress (const KitRace *race, const KitTeam *team)
{
  const KitRun *first, *best;
  int decimals = kit_race_score_decimals (race);

  if (team == NULL)
    return g_strdup (_ ("No team has beaten its first run yet. Which way would your point have to move?"));

  kit_team_find_progress (team, &first, &best);
  if (first == best)
    return g_strdup_printf (_ ("Arrows join each team’s runs. The first run by %s was its best."),
                            team->name);
  return g_strdup_printf (_ ("Arrows join each team’s runs. %1$s went from %2$s to %3$s."), team->name,
                          kit_format_score_to (kit_run_score (first), decimals).text,
                          kit_format_score_to (kit_run_score (best), decimals).text);
}

char *
kit_debrief_format_caption (const KitRace *race, KitDebriefStep step, const KitTeam *team)
{
  switch (step) {
  case KIT_DEBRIEF_POINTS:
    return g_strdup (_ ("Each point is a run. Can you find yours? Where would the best run be?"));
  case KIT_DEBRIEF_ONE_LINE:
    return describe_line (race, team,
                          _ ("%1$s: %2$s.\nUp ÷ across is the gradient, so the gradient is the score."));
  case KIT_DEBRIEF_WINNERS_LINE:
    if (kit_race_find_awaited_finalist (race) != NULL)
      return describe_line (
          race, kit_race_leader (race),
          _ ("%1$s lead the final so far: %2$s.\nThe flatter the line, the better the score."));
    if (kit_race_leader (race)->best->in_final)
      return describe_line (race, kit_race_leader (race),
                            _ ("%1$s won the final: %2$s.\nThe flatter the line, the better the score."));
    return describe_line (race, kit_race_leader (race),
                          _ ("%1$s won: %2$s.\nThe flatter the line, the better the score."));
  case KIT_DEBRIEF_UNBEATEN:
    return g_strdup (
        _ ("Nobody beat the ringed runs on both height and time.\nWhat did each of them give up?"));
  case KIT_DEBRIEF_PROGRESS:
    return describe_progress (race, team);
  case KIT_DEBRIEF_WHAT_IF:
  case KIT_N_DEBRIEF_STEPS:
    break;
  }
  return g_strdup (_ ("Is it better to be 10 cm taller, or 10 s quicker?"));
}
