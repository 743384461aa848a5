/* The columns of each sheet. */
#include "export/race-tables.h"

#include <glib/gi18n.h>
#include <math.h>

#include "race/pupil-name.h"
#include "race/units.h"

#define BLANK_ROWS 20

static gboolean
has_penalty (const KitRace *race)
{
  return !kit_race_is_drag (race) && race->settings.drop_penalty_ms > 0;
}

static void
add_result_columns (KitTable *table, const KitRace *race)
{
  if (kit_race_is_drag (race)) {
    kit_table_add_column (table, _ ("Car"), KIT_COLUMN_TEXT);
    int time = kit_table_add_column (table, _ ("Time (s)"), KIT_COLUMN_SECONDS);
    int clean_time = kit_table_add_column (table, _ ("Clean time (s)"), KIT_COLUMN_SECONDS);
    kit_table_add_quotient (table, _ ("Slow-down"), time, 0, clean_time);
  } else {
    int time = kit_table_add_column (table, _ ("Time (s)"), KIT_COLUMN_SECONDS);
    int penalty =
        has_penalty (race) ? kit_table_add_column (table, _ ("Penalty (s)"), KIT_COLUMN_SECONDS) : 0;
    int height = kit_table_add_column (table, _ ("Height (cm)"), KIT_COLUMN_CENTIMETRES);
    kit_table_add_quotient (table, _ ("Score (s/cm)"), time, penalty, height);
  }
}

/* What the time is divided by: a height in centimetres, or a clean time in seconds. It is 0 if there is none.
 */
static double
divisor_of (const KitRun *run)
{
  if (run == NULL || run->clean)
    return 0;
  return run->car != NULL ? (double) run->clean_ms / 1000 : (double) run->height_mm / 10;
}

/* RUN may be NULL. */
static void
add_result (KitTable *table, const KitRace *race, const KitRun *run)
{
  gboolean finished = run != NULL && run->state == KIT_RUN_FINISHED;
  double divisor = divisor_of (run);
  gboolean has_score = finished && divisor > 0;

  if (kit_race_is_drag (race))
    kit_table_add_text (table, run != NULL ? run->car : NULL);
  if (finished)
    kit_table_add_seconds (table, run->time_ms, kit_run_decimals (run));
  else
    /* Translators: "did not finish", in a score sheet. Towerkit reads back "DNF" and "heb orffen". */
    kit_table_add_text (table, run != NULL && run->state == KIT_RUN_DID_NOT_FINISH ? _ ("DNF") : NULL);
  if (has_penalty (race) && finished)
    kit_table_add_seconds (table, run->penalty_ms, 0);
  else if (has_penalty (race))
    kit_table_add_text (table, NULL);
  if (run != NULL && run->car != NULL && divisor > 0)
    kit_table_add_seconds (table, run->clean_ms, run->clean_decimals);
  else
    kit_table_add_number_if (table, divisor > 0, divisor);
  kit_table_add_number_if (table, has_score, has_score ? kit_run_score (run) : 0);
}

static void
add_notes (KitTable *table, const KitRace *race, const KitRun *run)
{
  g_autofree char *own = run != NULL ? kit_run_format_notes (run) : g_strdup ("");
  g_autofree char *notes = race->settings.practice
                               ? g_strconcat (_ ("practice"), *own != '\0' ? ", " : "", own, NULL)
                               : g_strdup (own);

  kit_table_add_text (table, notes);
}

/* A team with no score is shown with a held run, or with the run that it did not finish, if it has one. */
static const KitRun *
run_to_show (const KitTeam *team)
{
  const KitRun *shown = kit_team_get_shown_run (team);

  if (shown != NULL)
    return shown;
  for (guint i = team->runs->len; i-- > 0;) {
    const KitRun *run = team->runs->pdata[i];

    if (run->state == KIT_RUN_DID_NOT_FINISH && !run->voided && !run->warm_up && !run->clean)
      return run;
  }
  return NULL;
}

static gboolean
has_laps (const KitRace *race)
{
  return !kit_race_is_drag (race) || race->settings.laps > 1;
}

/* Adds a column for each lap of the longest run, and returns how many. */
static guint
add_lap_columns (KitTable *table, const KitRace *race)
{
  guint count = 0;

  for (guint i = 0; has_laps (race) && i < race->runs->len; i++)
    count = MAX (count, ((KitRun *) race->runs->pdata[i])->laps_ms->len);
  for (guint lap = 1; lap <= count; lap++) {
    g_autofree char *title = g_strdup_printf (_ ("Lap %u (s)"), lap);

    kit_table_add_column (table, title, KIT_COLUMN_SECONDS);
  }
  return count;
}

static void
add_laps (KitTable *table, const KitRun *run, guint lap_columns)
{
  for (guint lap = 0; lap < lap_columns; lap++)
    if (run != NULL && lap < run->laps_ms->len)
      kit_table_add_seconds (table, g_array_index (run->laps_ms, gint64, lap), kit_run_decimals (run));
    else
      kit_table_add_text (table, NULL);
}

KitTable *
kit_standings_table (const KitRace *race, KitTableOptions options)
{
  KitTable *table = kit_table_new (race->settings.practice ? _ ("Standings (practice)") : _ ("Standings"));
  gboolean towers = !kit_race_is_drag (race);

  kit_table_add_column (table, _ ("Rank"), KIT_COLUMN_WHOLE);
  kit_table_add_column (table, _ ("Team"), KIT_COLUMN_TEXT);
  add_result_columns (table, race);
  if (towers)
    kit_table_add_column (table, _ ("Drops"), KIT_COLUMN_WHOLE);
  guint lap_columns = options & KIT_TABLE_COMPACT ? 0 : add_lap_columns (table, race);
  if (options & KIT_TABLE_NAMES)
    kit_table_add_long_column (table, _ ("Members"));
  kit_table_add_column (table, _ ("Notes"), KIT_COLUMN_TEXT);

  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];
    const KitRun *run = run_to_show (team);
    g_autofree char *members = kit_team_format_members (team);

    kit_table_add_number_if (table, team->rank > 0, team->rank);
    kit_table_add_text (table, team->name);
    add_result (table, race, run);
    if (towers)
      kit_table_add_number_if (table, run != NULL, run != NULL ? run->drops : 0);
    add_laps (table, kit_team_get_shown_run (team), lap_columns);
    if (options & KIT_TABLE_NAMES)
      kit_table_add_text (table, members);
    add_notes (table, race, run);
  }
  return table;
}

/* Rounded up to a tenth of a millisecond. */
static double
error_ms_of (const KitRun *run)
{
  return ceil ((double) run->error_us / 100) / 10;
}

static gboolean
is_listed (const KitRun *run)
{
  return !run->voided && (run->state == KIT_RUN_FINISHED || run->state == KIT_RUN_DID_NOT_FINISH);
}

KitTable *
kit_runs_table (const KitRace *race, KitTableOptions options)
{
  KitTable *table = kit_table_new (_ ("All runs"));
  gboolean towers = !kit_race_is_drag (race), compact = (options & KIT_TABLE_COMPACT) != 0;

  kit_table_add_column (table, _ ("Round"), KIT_COLUMN_WHOLE);
  kit_table_add_column (table, _ ("Team"), KIT_COLUMN_TEXT);
  add_result_columns (table, race);
  if (towers)
    kit_table_add_column (table, _ ("Drops"), KIT_COLUMN_WHOLE);
  guint lap_columns = compact ? 0 : add_lap_columns (table, race);
  if (!compact)
    kit_table_add_column (table, _ ("Error (± ms)"), KIT_COLUMN_WHOLE);
  else if (has_laps (race))
    kit_table_add_column (table, _ ("Laps (s)"), KIT_COLUMN_TEXT);
  kit_table_add_column (table, _ ("Notes"), KIT_COLUMN_TEXT);

  for (guint i = 0; i < race->runs->len; i++) {
    const KitRun *run = race->runs->pdata[i];

    if (!is_listed (run) && !(options & KIT_TABLE_EVERY_RUN))
      continue;
    kit_table_add_number (table, run->round);
    kit_table_add_text (table, run->team->name);
    add_result (table, race, run);
    if (towers)
      kit_table_add_number (table, run->drops);
    add_laps (table, run, lap_columns);
    g_autofree char *laps = compact ? kit_run_format_laps (run) : NULL;
    if (!compact)
      kit_table_add_number_if (table, run->error_us > 0, error_ms_of (run));
    else if (has_laps (race))
      kit_table_add_text (table, laps);
    add_notes (table, race, run);
  }
  return table;
}

typedef struct {
  char *key;
  const KitMember *member;
  const KitTeam *team;
} Pupil;

static int
compare_pupils (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Pupil *) a)->key, ((const Pupil *) b)->key);
}

/* A pupil who was absent keeps a row, and gets no mark. */
static void
add_pupils_result (KitTable *table, const KitRace *race, const Pupil *pupil)
{
  gboolean absent = pupil->member->absent;
  const KitRun *run = absent ? NULL : run_to_show (pupil->team);

  kit_table_add_number_if (table, !absent && pupil->team->rank > 0, pupil->team->rank);
  add_result (table, race, run);
  if (absent)
    kit_table_add_text (table, _ ("absent"));
  else
    add_notes (table, race, run);
}

KitTable *
kit_pupils_table (const KitRace *race, KitTableOptions options)
{
  KitTable *table = kit_table_new (_ ("Mark book"));
  g_autoptr (GArray) pupils = g_array_new (FALSE, FALSE, sizeof (Pupil));
  gboolean has_surnames = FALSE, has_ids = FALSE;

  for (guint i = 0; i < race->teams->len; i++) {
    const KitTeam *team = race->teams->pdata[i];

    for (guint j = 0; j < team->members->len; j++) {
      const KitMember *member = team->members->pdata[j];
      KitPupilName name = { .whole = member->name, .forename = member->forename, .surname = member->surname };

      g_array_append_val (
          pupils, ((Pupil){ .key = kit_pupil_name_sort_key (&name), .member = member, .team = team }));
      has_surnames |= member->surname != NULL && !(options & KIT_TABLE_COMPACT);
      has_ids |= member->pupil_id != NULL;
    }
  }
  g_array_sort (pupils, compare_pupils);

  kit_table_add_column (table, _ ("Pupil"), KIT_COLUMN_TEXT);
  if (has_surnames) {
    kit_table_add_column (table, _ ("Surname"), KIT_COLUMN_TEXT);
    kit_table_add_column (table, _ ("First name"), KIT_COLUMN_TEXT);
  }
  if (has_ids)
    kit_table_add_column (table, _ ("Pupil id"), KIT_COLUMN_TEXT);
  kit_table_add_column (table, _ ("Team"), KIT_COLUMN_TEXT);
  kit_table_add_column (table, _ ("Rank"), KIT_COLUMN_WHOLE);
  add_result_columns (table, race);
  kit_table_add_column (table, _ ("Notes"), KIT_COLUMN_TEXT);
  for (guint i = 0; i < pupils->len; i++) {
    Pupil *pupil = &g_array_index (pupils, Pupil, i);

    kit_table_add_text (table, pupil->member->name);
    if (has_surnames) {
      kit_table_add_text (table, pupil->member->surname);
      kit_table_add_text (table, pupil->member->forename);
    }
    if (has_ids)
      kit_table_add_text (table, pupil->member->pupil_id);
    kit_table_add_text (table, pupil->team->name);
    add_pupils_result (table, race, pupil);
    g_free (pupil->key);
  }
  return table;
}

KitTable *
kit_chart_data_table (const KitRace *race)
{
  KitTable *table = kit_table_new (_ ("Chart data"));

  kit_table_add_column (table, _ ("Team"), KIT_COLUMN_TEXT);
  kit_table_add_column (table, _ ("Height (cm)"), KIT_COLUMN_CENTIMETRES);
  kit_table_add_column (table, has_penalty (race) ? _ ("Time with penalties (s)") : _ ("Time (s)"),
                        KIT_COLUMN_SECONDS);
  for (guint i = 0; i < race->standings->len; i++) {
    const KitTeam *team = race->standings->pdata[i];

    for (guint j = 0; j < team->runs->len; j++) {
      const KitRun *run = team->runs->pdata[j];

      if (kit_run_is_scored (run)) {
        kit_table_add_text (table, team->name);
        kit_table_add_number (table, (double) run->height_mm / 10);
        kit_table_add_seconds (table, kit_run_scored_ms (run), kit_run_decimals (run));
      }
    }
  }
  return table;
}

KitTable *
kit_blank_table (const KitRace *race)
{
  KitTable *table = kit_table_new (_ ("Score sheet"));

  kit_table_add_column (table, _ ("Team"), KIT_COLUMN_TEXT);
  kit_table_add_column (table, _ ("Round"), KIT_COLUMN_WHOLE);
  add_result_columns (table, race);
  if (!kit_race_is_drag (race))
    kit_table_add_column (table, _ ("Drops"), KIT_COLUMN_WHOLE);
  kit_table_add_column (table, _ ("Rank"), KIT_COLUMN_WHOLE);
  for (guint row = 0; row < MAX (BLANK_ROWS, race->teams->len); row++) {
    const KitTeam *team = row < race->teams->len ? race->teams->pdata[row] : NULL;

    kit_table_add_text (table, team != NULL ? team->name : NULL);
    for (guint column = 1; column < table->columns->len; column++)
      kit_table_add_text (table, NULL);
  }
  return table;
}
