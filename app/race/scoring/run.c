/* Exact scores, and a run in words. */
#include "race/scoring/run.h"

#include <glib/gi18n.h>

#include "race/units.h"

/* A score of one second per centimetre is this many milliseconds per millimetre. */
#define MS_PER_MM_IN_A_POINT ((double) KIT_MS_PER_SECOND / KIT_MM_PER_CM)

KitRun *
kit_run_new (void)
{
  KitRun *run = g_new0 (KitRun, 1);

  run->laps_ms = g_array_new (FALSE, FALSE, sizeof (gint64));
  run->crossings = g_array_new (FALSE, FALSE, sizeof (KitCrossing));
  run->passages = g_array_new (FALSE, FALSE, sizeof (KitPassage));
  run->drop_spans = g_array_new (FALSE, FALSE, sizeof (KitSpan));
  return run;
}

void
kit_run_free (KitRun *run)
{
  g_array_unref (run->laps_ms);
  g_array_unref (run->crossings);
  g_array_unref (run->passages);
  g_array_unref (run->drop_spans);
  g_free (run->car);
  g_free (run);
}

gboolean
kit_run_is_open (const KitRun *run)
{
  if (run == NULL || run->voided)
    return FALSE;
  return run->state == KIT_RUN_ARMED || run->state == KIT_RUN_RUNNING;
}

gboolean
kit_run_is_undecided (const KitRun *run)
{
  if (run == NULL || run->voided)
    return FALSE;
  return kit_run_is_open (run) || (run->state == KIT_RUN_FINISHED && !run->settled);
}

gboolean
kit_run_is_scored (const KitRun *run)
{
  gboolean counts = !run->voided && !run->warm_up && !run->clean && !run->held && !run->left_out;
  gint64 divisor = run->car != NULL ? run->clean_ms : run->height_mm;

  return run->state == KIT_RUN_FINISHED && counts && divisor > 0;
}

gboolean
kit_run_uses_a_turn (const KitRun *run)
{
  /* A clean run that did not finish leaves no time to divide by, so it is driven again. */
  gboolean is_failed_clean_run = run->clean && run->state == KIT_RUN_DID_NOT_FINISH;

  return !run->voided && !run->warm_up && run->state != KIT_RUN_ABANDONED && !is_failed_clean_run;
}

gint64
kit_run_scored_ms (const KitRun *run)
{
  return run->time_ms + run->penalty_ms;
}

double
kit_run_score (const KitRun *run)
{
  if (run->car != NULL)
    return (double) run->time_ms / (double) run->clean_ms;
  return (double) kit_run_scored_ms (run) / ((double) run->height_mm * MS_PER_MM_IN_A_POINT);
}

int
kit_run_compare (const KitRun *a, const KitRun *b)
{
  /* The fractions are cross-multiplied, since two that are equal need not give equal doubles. In a drag race
   * the higher is the better. */
  if (a->car != NULL)
    return kit_compare_numbers (b->time_ms * a->clean_ms, a->time_ms * b->clean_ms);
  return kit_compare_numbers (kit_run_scored_ms (a) * b->height_mm, kit_run_scored_ms (b) * a->height_mm);
}

gint64
kit_run_elapsed_ms (const KitRun *run, gint64 now_us)
{
  if (run->state == KIT_RUN_RUNNING)
    return (now_us - run->start_us) / KIT_US_PER_MS;
  return run->time_ms;
}

const KitCrossing *
kit_run_last_crossing (const KitRun *run)
{
  for (guint i = run->crossings->len; i-- > 0;) {
    const KitCrossing *crossing = &g_array_index (run->crossings, KitCrossing, i);

    if (crossing->verdict == KIT_CROSSING_COUNTED)
      return crossing;
  }
  return NULL;
}

int
kit_run_decimals (const KitRun *run)
{
  if (run->hand_timed)
    return 1;
  return run->typed && !run->rescued ? 2 : 3;
}

KitFigure
kit_run_format_time (const KitRun *run)
{
  return kit_format_seconds_to (run->time_ms, kit_run_decimals (run));
}

KitFigure
kit_run_format_lap (const KitRun *run, guint lap)
{
  gint64 lap_ms = g_array_index (run->laps_ms, gint64, lap);
  int decimals = kit_run_decimals (run);

  /* A key may have stood in for a sensor on one lap. The others are then shown no more finely than that one.
   */
  if (run->hand_timed)
    return kit_format_score_to ((double) lap_ms / KIT_MS_PER_SECOND, decimals);

  for (guint i = 0; i < run->laps_ms->len; i++)
    decimals = MAX (decimals, kit_exact_decimals (g_array_index (run->laps_ms, gint64, i)));
  return kit_format_seconds_to (lap_ms, decimals);
}

char *
kit_run_format_laps (const KitRun *run)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < run->laps_ms->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", kit_run_format_lap (run, i).text);
  return g_string_free (text, FALSE);
}

char *
kit_run_format_division (const KitRun *run)
{
  KitFigure seconds = kit_run_format_time (run);
  KitFigure centimetres = kit_format_centimetres (run->height_mm);

  if (run->car != NULL)
    return g_strdup_printf ("%s s ÷ %s s", seconds.text,
                            kit_format_seconds_to (run->clean_ms, run->clean_decimals).text);
  if (run->penalty_ms > 0)
    return g_strdup_printf ("(%s s + %s s) ÷ %s cm", seconds.text,
                            kit_format_seconds_to (run->penalty_ms, 0).text, centimetres.text);
  return g_strdup_printf ("%s s ÷ %s cm", seconds.text, centimetres.text);
}

char *
kit_run_format_sum (const KitRun *run, int score_decimals)
{
  KitFigure seconds = kit_run_format_time (run);

  if (run->state == KIT_RUN_DID_NOT_FINISH)
    return g_strdup (_ ("Did not finish"));
  if (run->state != KIT_RUN_FINISHED)
    return g_strdup (_ ("No time"));
  if (run->clean)
    return g_strdup_printf (_ ("%s s with no paper"), seconds.text);
  if (run->car != NULL && run->clean_ms == 0)
    return g_strdup_printf (_ ("%s s. The car has no time without paper yet"), seconds.text);

  g_autofree char *division = kit_run_format_division (run);
  return g_strdup_printf ("%s = %s", division,
                          kit_format_score_to (kit_run_score (run), score_decimals).text);
}

char *
kit_run_format_notes (const KitRun *run)
{
  g_autoptr (GStrvBuilder) notes = g_strv_builder_new ();

  if (run->held)
    g_strv_builder_add (notes, _ ("Not counted: to be checked"));
  if (run->voided)
    g_strv_builder_add (notes, _ ("not counted"));
  if (run->left_out)
    g_strv_builder_add (notes, run->in_final ? _ ("Not counted: not a finalist")
                                             : _ ("Not counted: no attempts left"));
  if (run->in_final && !run->left_out)
    g_strv_builder_add (notes, _ ("final"));
  if (run->warm_up)
    g_strv_builder_add (notes, _ ("warm-up"));
  if (run->clean)
    g_strv_builder_add (notes, _ ("clean"));
  if (run->state == KIT_RUN_ABANDONED)
    g_strv_builder_add (notes, _ ("abandoned"));
  if (run->typed)
    g_strv_builder_add (notes, run->rescued ? _ ("timed before Get Ready") : _ ("typed in"));
  if (run->hand_timed)
    g_strv_builder_add (notes, _ ("hand-timed"));
  if (run->corrected)
    g_strv_builder_add (notes, _ ("corrected"));
  for (int i = 0; i < KIT_N_RUN_FLAGS; i++)
    if (run->flags & kit_run_flags[i].flag)
      g_strv_builder_add (notes, _ (kit_run_flags[i].note));

  g_auto (GStrv) list = g_strv_builder_end (notes);
  return g_strjoinv (", ", list);
}
