/* Each award measures a team by one of its runs, and the highest measure wins. */
#include "race/scoring/awards.h"

/* Improvements are ratios of fractions, so those that are equal may differ by this much in floating point. */
#define TIE_TOLERANCE 1e-12

typedef struct {
  const KitRun *run; /* NULL if the team cannot win. */
  double measure;
} Claim;

void
kit_team_find_progress (const KitTeam *team, const KitRun **first, const KitRun **best)
{
  *first = *best = NULL;
  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    if (!kit_run_is_scored (run))
      continue;
    if (*first == NULL)
      *first = run;
    if (*best == NULL || kit_run_compare (run, *best) < 0)
      *best = run;
  }
}

static Claim
claim_improvement (const KitTeam *team)
{
  const KitRun *first, *best;

  kit_team_find_progress (team, &first, &best);
  if (best == first)
    return (Claim){ .run = NULL };

  double ratio = kit_run_score (first) / kit_run_score (best);
  return (Claim){ .run = best, .measure = best->car != NULL ? 1 / ratio : ratio };
}

static gboolean
may_win (const KitRun *run, KitAward award)
{
  if (run->car == NULL)
    return kit_run_is_scored (run);
  return award == KIT_AWARD_FASTEST && run->clean && run->state == KIT_RUN_FINISHED &&
         kit_run_uses_a_turn (run) && !run->held;
}

static Claim
make_claim (const KitTeam *team, KitAward award)
{
  Claim claim = { .run = NULL };

  if (award == KIT_AWARD_MOST_IMPROVED)
    return claim_improvement (team);

  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];
    double measure = (double) (award == KIT_AWARD_TALLEST ? run->height_mm : -kit_run_scored_ms (run));

    if (may_win (run, award) && (claim.run == NULL || measure > claim.measure))
      claim = (Claim){ .run = run, .measure = measure };
  }
  return claim;
}

const KitRun *
kit_team_find_award (const KitRace *race, const KitTeam *team, KitAward award)
{
  Claim claim = make_claim (team, award);

  for (guint i = 0; claim.run != NULL && i < race->teams->len; i++) {
    Claim rival = make_claim (race->teams->pdata[i], award);

    if (rival.run != NULL && rival.measure > claim.measure + TIE_TOLERANCE)
      return NULL;
  }
  return claim.run;
}
