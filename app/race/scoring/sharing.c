/* The race's lists are its own, and what is in them is its base's until it is copied. */
#include "race/scoring/sharing.h"

/* A list of the same things, which it does not own. */
static GPtrArray *
copy_list (const GPtrArray *list)
{
  /* There is room for the latest run to be added. */
  GPtrArray *copy = g_ptr_array_sized_new (list->len + 1);

  g_ptr_array_set_size (copy, (int) list->len);
  if (list->len > 0)
    memcpy (copy->pdata, list->pdata, list->len * sizeof (gpointer));
  return copy;
}

static gpointer
keep (KitRace *race, gpointer memory)
{
  g_ptr_array_add (race->own_memory, memory);
  return memory;
}

KitTeam *
kit_race_own_team (KitRace *race, KitTeam *team)
{
  if (race->base == NULL || team != race->base->teams->pdata[team->index])
    return team;

  KitTeam *copy = keep (race, g_memdup2 (team, sizeof *team));
  KitRun *runs = keep (race, g_new (KitRun, team->runs->len));
  copy->runs = copy_list (team->runs);
  race->teams->pdata[team->index] = copy;
  for (guint i = 0; i < team->runs->len; i++) {
    const KitRun *run = team->runs->pdata[i];

    runs[i] = *run;
    runs[i].team = copy;
    copy->runs->pdata[i] = &runs[i];
    race->runs->pdata[run->index] = &runs[i];
    if (run == team->best)
      copy->best = &runs[i];
    if (run == team->best_heat)
      copy->best_heat = &runs[i];
  }
  return copy;
}

KitRace *
kit_race_new_sharing (const KitRace *base)
{
  KitRace *race = g_atomic_rc_box_dup (sizeof *base, (KitRace *) base);

  race->base = kit_race_ref (base);
  race->own_memory = g_ptr_array_new_with_free_func (g_free);
  race->teams = copy_list (base->teams);
  race->runs = copy_list (base->runs);
  race->standings = g_ptr_array_new ();
  race->latest = NULL;
  race->without_names = NULL;
  if (base->latest != NULL) {
    KitTeam *team = kit_race_own_team (race, base->latest->team);

    g_ptr_array_remove_index (team->runs, team->runs->len - 1);
    g_ptr_array_remove_index (race->runs, race->runs->len - 1);
    team->best = NULL;
    team->best_heat = NULL;
  }
  return race;
}
