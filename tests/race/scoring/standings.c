/* Ranks, margins and the debrief. */
#include "race/scoring/standings.h"

#include "race/scoring/debrief.h"
#include "race/scoring/import-merge.h"

static KitImportRun
run_by (char *team, gint64 time_ms, gint64 height_mm)
{
  return (KitImportRun){ .team = team, .time_ms = time_ms, .height_mm = height_mm };
}

static KitRace *
race_of (const KitImportRun *runs, gsize count)
{
  g_autoptr (KitImportData) data = kit_import_data_new ();

  for (gsize i = 0; i < count; i++)
    kit_import_data_add_run (data, &runs[i]);
  return kit_import_data_score (data, NULL);
}

static void
test_ties (void)
{
  const KitImportRun runs[] = { run_by ("A", 33000, 300), run_by ("B", 33110, 301), run_by ("a", 20000, 100),
                                run_by ("C", 66001, 600), run_by ("D", 12000, 480), run_by ("E", 0, 900) };
  const int ranks[] = { 2, 2, 4, 1, 0 };
  g_autoptr (KitRace) race = race_of (runs, G_N_ELEMENTS (runs));

  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++)
    g_assert_cmpint (((KitTeam *) race->teams->pdata[i])->rank, ==, ranks[i]);
}

static void
test_time_to_lead (void)
{
  KitImportRun run = run_by ("A", 40000, 400);
  g_autoptr (KitRace) race = race_of (&run, 1);

  /* 44.2 s would only tie. */
  g_assert_cmpint (kit_race_time_to_lead_ms (race, &(KitRun){ .height_mm = 442 }), ==, 44199);
  g_assert_cmpint (kit_debrief_rank_of (race, 44200, 442), ==, 1);
  g_assert_cmpint (kit_debrief_rank_of (race, 44201, 442), ==, 2);
}

static void
test_remarks (void)
{
  const KitImportRun runs[] = { run_by ("A", 40000, 400), run_by ("B", 51000, 500),
                                run_by ("C", 60000, 400) };
  g_autoptr (KitRace) race = race_of (runs, G_N_ELEMENTS (runs));
  g_auto (GStrv) remarks = kit_debrief_remarks (race);

  g_assert_cmpstrv (remarks,
                    ((const char *[]){ "B would have won with 1.01 s less, or with the ball 1.1 cm higher.",
                                       "For A, 1 cm of height was worth 1.00 s, and 1 s was worth 1.0 cm.",
                                       "A and B are closer than a tape measure can tell.", NULL }));
}

static void
test_frontier (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 100; trial++) {
    KitImportRun runs[12];

    for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
      runs[i] = run_by ("A", 1000L * g_rand_int_range (random, 1, 8), 100L * g_rand_int_range (random, 1, 8));
    g_autoptr (KitRace) race = race_of (runs, G_N_ELEMENTS (runs));
    g_autoptr (GPtrArray) frontier = kit_debrief_frontier (race);
    for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
      gboolean beaten = FALSE;

      for (gsize j = 0; j < G_N_ELEMENTS (runs); j++)
        beaten |= runs[j].time_ms <= runs[i].time_ms && runs[j].height_mm >= runs[i].height_mm &&
                  (runs[j].time_ms < runs[i].time_ms || runs[j].height_mm > runs[i].height_mm);
      g_assert_cmpint (g_ptr_array_find (frontier, race->runs->pdata[i], NULL), ==, !beaten);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/standings/equal-scores-share-a-rank", test_ties);
  g_test_add_func ("/race/standings/the-time-to-lead-beats-a-tie", test_time_to_lead);
  g_test_add_func ("/race/standings/remarks-give-the-margins", test_remarks);
  g_test_add_func ("/race/standings/the-frontier-agrees-with-every-pair", test_frontier);
  return g_test_run ();
}
