/* Picks out the class's results, or makes up an example. */
#include "lessons/results.h"

#include <glib/gi18n.h>

#include "race/scoring/standings.h"

static const struct {
  gint64 time_ms, height_mm; /* In a tower race. */
  gint64 clean_ms, paper_ms; /* In a drag race. */
} examples[] = {
  { .time_ms = 24000, .height_mm = 220, .clean_ms = 4000, .paper_ms = 6000 },
  { .time_ms = 45000, .height_mm = 380, .clean_ms = 5000, .paper_ms = 6000 },
  { .time_ms = 36000, .height_mm = 480, .clean_ms = 3000, .paper_ms = 7500 },
  { .time_ms = 66000, .height_mm = 720, .clean_ms = 6000, .paper_ms = 10800 },
  { .time_ms = 29000, .height_mm = 340, .clean_ms = 4500, .paper_ms = 9000 },
  { .time_ms = 58000, .height_mm = 550, .clean_ms = 5000, .paper_ms = 7000 },
};

GPtrArray *
kit_results_list_runs (const KitRace *race)
{
  GPtrArray *runs = g_ptr_array_new ();

  for (guint i = 0; i < race->teams->len; i++) {
    const KitTeam *team = race->teams->pdata[i];

    if (team->best != NULL)
      g_ptr_array_add (runs, (gpointer) team->best);
  }
  return runs;
}

gboolean
kit_results_are_usable (const KitRace *race, KitActivity activity)
{
  if (race == NULL || race->settings.activity != activity || race->settings.hide_scores)
    return FALSE;

  g_autoptr (GPtrArray) runs = kit_results_list_runs (race);
  return runs->len >= 2;
}

static KitRun *
add_run (KitRace *race, KitTeam *team, gint64 time_ms, const char *car)
{
  KitRun *run = kit_run_new ();

  run->id = race->runs->len + 1;
  run->team = team;
  run->round = 1;
  run->state = KIT_RUN_FINISHED;
  run->typed = run->settled = TRUE;
  run->time_ms = time_ms;
  run->car = g_strdup (car);
  kit_race_take_run (race, run);
  return run;
}

KitRace *
kit_results_make_example (KitActivity activity)
{
  KitRace *race = kit_race_new ();

  race->settings.activity = activity;
  for (int i = 0; i < (int) G_N_ELEMENTS (examples); i++) {
    g_autofree char *name = g_strdup_printf (_ ("Team %d"), i + 1);
    KitTeam *team = kit_race_add_team (race, i + 1, name);

    team->emblem = i;
    if (activity == KIT_ACTIVITY_DRAG) {
      add_run (race, team, examples[i].clean_ms, name)->clean = TRUE;
      add_run (race, team, examples[i].paper_ms, name);
    } else {
      add_run (race, team, examples[i].time_ms, NULL)->height_mm = examples[i].height_mm;
    }
  }
  kit_race_rank (race);
  return race;
}
