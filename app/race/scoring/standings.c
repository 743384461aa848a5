/* Ranks the teams by their best runs. */
#include "race/scoring/standings.h"

#include "race/name.h"
#include "race/scoring/sharing.h"

#define ROOM_DECIMALS 2
#define MAX_DECIMALS 14 /* Unequal scores within the limits differ by this decimal. */

/* Returns a table from the key of each car's name to its quickest clean run. */
static GHashTable *
find_quickest_clean_runs (const KitRace *race)
{
  GHashTable *quickest = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < race->runs->len; i++) {
    KitRun *run = race->runs->pdata[i];
    gboolean counts = run->state == KIT_RUN_FINISHED && !run->voided && !run->warm_up && !run->held;

    if (!run->clean || !counts)
      continue;

    g_autofree char *key = kit_name_key (run->car);
    const KitRun *known = g_hash_table_lookup (quickest, key);
    if (known == NULL || run->time_ms < known->time_ms)
      g_hash_table_insert (quickest, g_steal_pointer (&key), run);
  }
  return quickest;
}

static void
set_clean_times (KitRace *race)
{
  g_autoptr (GHashTable) quickest = find_quickest_clean_runs (race);

  for (guint i = 0; i < race->runs->len; i++) {
    KitRun *run = race->runs->pdata[i];
    g_autofree char *key = kit_name_key (run->car);
    const KitRun *clean = g_hash_table_lookup (quickest, key);

    run->clean_ms = clean != NULL ? clean->time_ms : 0;
    run->clean_decimals = clean != NULL ? kit_run_decimals (clean) : 0;
  }
}

static gboolean
is_attempt (const KitRun *run)
{
  return kit_run_uses_a_turn (run) && !run->clean && !run->in_final;
}

int
kit_team_count_attempts (const KitTeam *team)
{
  int attempts = 0;

  for (guint i = 0; i < team->runs->len; i++)
    attempts += is_attempt (team->runs->pdata[i]);
  return attempts;
}

static const KitRun *
find_best_run (const KitTeam *team, gboolean in_final)
{
  const KitRun *best = NULL;

  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    if (run->in_final == in_final && kit_run_is_scored (run) &&
        (best == NULL || kit_run_compare (run, best) < 0))
      best = run;
  }
  return best;
}

static void
score_heats (const KitRace *race, KitTeam *team)
{
  int max_attempts = race->settings.max_attempts;
  int attempts = 0;

  for (guint i = 0; i < team->runs->len; i++) {
    KitRun *run = team->runs->pdata[i];

    run->left_out = is_attempt (run) && max_attempts > 0 && ++attempts > max_attempts;
  }
  team->best_heat = find_best_run (team, FALSE);
}

static void
score_final (KitTeam *team)
{
  for (guint i = 0; i < team->runs->len; i++) {
    KitRun *run = team->runs->pdata[i];

    if (run->in_final)
      run->left_out = !team->is_finalist && kit_run_uses_a_turn (run);
  }

  const KitRun *final = find_best_run (team, TRUE);
  team->best = final != NULL ? final : team->best_heat;
}

/* A run in the final is ahead of any other. Either may be NULL, which goes last. */
static int
compare_places (const KitRun *left, const KitRun *right)
{
  if (left == NULL || right == NULL)
    return kit_compare_numbers (left == NULL, right == NULL);
  if (left->in_final != right->in_final)
    return kit_compare_numbers (right->in_final, left->in_final);
  return kit_run_compare (left, right);
}

static int
compare_teams (gconstpointer a, gconstpointer b)
{
  return compare_places ((*(KitTeam *const *) a)->best, (*(KitTeam *const *) b)->best);
}

static int
compare_heats (gconstpointer a, gconstpointer b)
{
  return compare_places ((*(KitTeam *const *) a)->best_heat, (*(KitTeam *const *) b)->best_heat);
}

GPtrArray *
kit_race_list_finalists (const KitRace *race)
{
  GPtrArray *finalists = g_ptr_array_new ();
  g_autoptr (GPtrArray) teams = g_ptr_array_new ();

  if (race->settings.finalists == 0)
    return finalists;

  g_ptr_array_extend (teams, race->teams, NULL, NULL);
  g_ptr_array_sort (teams, compare_heats);
  for (guint i = 0; i < teams->len; i++) {
    KitTeam *team = teams->pdata[i];
    gboolean has_place =
        i < (guint) race->settings.finalists || compare_heats (&team, &finalists->pdata[0]) == 0;

    if (team->best_heat == NULL || !has_place)
      break;
    g_ptr_array_insert (finalists, 0, team);
  }
  return finalists;
}

/* Teams with equal scores share a rank: 1, 2, 2, 4. */
static void
set_standings (KitRace *race)
{
  GPtrArray *standings = race->standings;

  g_ptr_array_extend (standings, race->teams, NULL, NULL);
  g_ptr_array_sort (standings, compare_teams);
  for (guint i = 0; i < standings->len; i++) {
    KitTeam *team = standings->pdata[i];
    const KitTeam *above = i > 0 ? standings->pdata[i - 1] : NULL;
    int rank = 0;

    if (team->best != NULL)
      rank = above != NULL && compare_places (above->best, team->best) == 0 ? above->rank : (int) i + 1;
    if (rank != team->rank) {
      team = kit_race_own_team (race, team);
      team->rank = rank;
      standings->pdata[i] = team;
    }
  }
}

void
kit_race_rank (KitRace *race)
{
  if (kit_race_is_drag (race))
    set_clean_times (race);
  for (guint i = 0; i < race->teams->len; i++)
    score_heats (race, race->teams->pdata[i]);

  g_autoptr (GPtrArray) finalists = kit_race_list_finalists (race);
  for (guint i = 0; i < finalists->len; i++)
    ((KitTeam *) finalists->pdata[i])->is_finalist = TRUE;
  for (guint i = 0; i < race->teams->len; i++)
    score_final (race->teams->pdata[i]);
  set_standings (race);
}

gboolean
kit_race_rank_latest (KitRace *race, const KitRun *before)
{
  KitRun *run = (KitRun *) race->latest;

  if (run != NULL) {
    gboolean has_finished = run->state == KIT_RUN_FINISHED || before->state == KIT_RUN_FINISHED;
    gboolean may_change_finalists = race->settings.finalists > 0 && !run->in_final;

    /* A clean run sets the clean time of the car's other runs. */
    if (has_finished && (run->clean || may_change_finalists))
      return FALSE;
    run->clean_ms = before->clean_ms;
    run->clean_decimals = before->clean_decimals;
    score_heats (race, run->team);
    score_final (run->team);
  }
  set_standings (race);
  return TRUE;
}

const KitTeam *
kit_race_leader (const KitRace *race)
{
  if (race->standings->len == 0)
    return NULL;

  const KitTeam *first = race->standings->pdata[0];
  return first->best != NULL ? first : NULL;
}

int
kit_race_count_ranked (const KitRace *race)
{
  guint count = 0;

  while (count < race->standings->len && ((const KitTeam *) race->standings->pdata[count])->best != NULL)
    count++;
  return (int) count;
}

/* The runs whose scores the room may see side by side. */
static GPtrArray *
list_shown_runs (const KitRace *race)
{
  GPtrArray *runs = g_ptr_array_new ();

  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];

    if (team->best != NULL)
      g_ptr_array_add (runs, (gpointer) team->best);
  }
  if (race->latest != NULL && kit_run_is_scored (race->latest))
    g_ptr_array_add (runs, (gpointer) race->latest);
  return runs;
}

static int
compare_runs (gconstpointer a, gconstpointer b)
{
  return kit_run_compare (*(KitRun *const *) a, *(KitRun *const *) b);
}

static gboolean
tells_apart (const GPtrArray *sorted_runs, int decimals)
{
  for (guint i = 1; i < sorted_runs->len; i++) {
    const KitRun *a = sorted_runs->pdata[i - 1], *b = sorted_runs->pdata[i];
    KitFigure shown_a = kit_format_score_to (kit_run_score (a), decimals);
    KitFigure shown_b = kit_format_score_to (kit_run_score (b), decimals);

    if (kit_run_compare (a, b) != 0 && g_str_equal (shown_a.text, shown_b.text))
      return FALSE;
  }
  return TRUE;
}

int
kit_race_score_decimals (const KitRace *race)
{
  g_autoptr (GPtrArray) runs = list_shown_runs (race);
  int decimals = ROOM_DECIMALS;

  g_ptr_array_sort (runs, compare_runs);
  while (decimals < MAX_DECIMALS && !tells_apart (runs, decimals))
    decimals++;
  return decimals;
}

gint64
kit_race_time_to_lead_ms (const KitRace *race, const KitRun *run)
{
  const KitTeam *leader = kit_race_leader (race);

  if (leader == NULL || run->warm_up || run->clean || run->left_out ||
      run->in_final != leader->best->in_final)
    return 0;

  /* The 1 in each sum turns the time that would tie into one that wins. */
  const KitRun *best = leader->best;
  if (run->car == NULL)
    return MAX (0, (kit_run_scored_ms (best) * run->height_mm - 1) / best->height_mm - run->penalty_ms);
  if (run->clean_ms == 0)
    return 0;
  return best->time_ms * run->clean_ms / best->clean_ms + 1;
}
