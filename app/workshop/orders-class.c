/* Orders about the class: teams, settings and the timetable. */
#include <glib/gi18n.h>

#include "race/error.h"
#include "race/name.h"
#include "race/rota.h"
#include "workshop/deed.h"

#define MOST_NEW_TEAMS 99

static gboolean
check_name_is_free (const KitDeed *deed, const char *name, gint64 own_id, GError **error)
{
  const KitTeam *team = kit_race_find_team (deed->race, name);

  return team == NULL || team->id == own_id ||
         kit_refuse (error, _ ("There is already a team called “%s”."), team->name);
}

static gboolean
check_team (const KitDeed *deed, GError **error)
{
  return kit_race_get_team (deed->race, deed->order->team) != NULL ||
         kit_refuse (error, _ ("That team has been removed."));
}

gboolean
kit_deed_add_team (KitDeed *deed, GError **error)
{
  g_autofree char *name = kit_name_tidy (deed->order->text, error);

  if (name == NULL || !check_name_is_free (deed, name, 0, error))
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .text = name });
  return TRUE;
}

gboolean
kit_deed_number_teams (KitDeed *deed, GError **error)
{
  int wanted = (int) CLAMP (deed->order->value, 1, MOST_NEW_TEAMS), made = 0;

  for (int number = (int) deed->race->teams->len + 1; made < wanted; number++) {
    g_autofree char *name = g_strdup_printf (_ ("Team %d"), number);

    if (kit_race_find_team (deed->race, name) == NULL) {
      kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .text = name });
      made++;
    }
  }
  deed->message = g_strdup_printf (ngettext ("Made %d team", "Made %d teams", made), made);
  return TRUE;
}

gboolean
kit_deed_add_members (KitDeed *deed, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (deed->order->text, ",;\t\r\n", -1);

  if (!check_team (deed, error))
    return FALSE;
  for (char **typed = names; *typed != NULL; typed++) {
    if (*g_strstrip (*typed) == '\0')
      continue;
    g_autofree char *name = kit_name_tidy (*typed, error);
    if (name == NULL)
      return FALSE;
    kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_MEMBER, .team = deed->order->team, .text = name });
  }
  return TRUE;
}

gboolean
kit_deed_rename (KitDeed *deed, GError **error)
{
  const KitEntry *target = kit_log_get (deed->log, deed->order->id);
  g_autofree char *name = kit_name_tidy (deed->order->text, error);

  g_return_val_if_fail (
      target != NULL && (target->kind == KIT_ENTRY_TEAM || target->kind == KIT_ENTRY_MEMBER), FALSE);
  if (name == NULL || (target->kind == KIT_ENTRY_TEAM && !check_name_is_free (deed, name, target->id, error)))
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_RENAME, .target = target->id, .text = name });
  return TRUE;
}

gboolean
kit_deed_set (KitDeed *deed, GError **error)
{
  KitEntry entry = {
    .kind = KIT_ENTRY_SETTING, .key = deed->order->key, .value = deed->order->value, .text = deed->order->text
  };
  g_auto (KitSettings) trial = { 0 };
  g_autofree char *title = NULL;

  if (g_str_equal (entry.key, "title") && *entry.text != '\0' &&
      (entry.text = title = kit_name_tidy (entry.text, error)) == NULL)
    return FALSE;
  kit_settings_init (&trial);
  if (!kit_settings_apply (&trial, &entry, error))
    return FALSE;
  if (g_str_equal (entry.key, "activity") && deed->race->runs->len > 0)
    return kit_refuse (error,
                       _ ("The activity cannot change once there are runs. Start a new workshop for it."));
  kit_log_add (deed->log, &entry);
  if (g_str_equal (entry.key, "activity"))
    kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_SETTING,
                                         .key = "laps",
                                         .value = kit_activity_usual_laps (entry.value) });
  return TRUE;
}

gboolean
kit_deed_assign (KitDeed *deed, GError **error)
{
  if (deed->order->team != 0 && !check_team (deed, error))
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_NODE,
                                       .node = deed->order->id,
                                       .value = deed->order->value,
                                       .team = deed->order->team });
  return TRUE;
}

gboolean
kit_deed_import (KitDeed *deed, GError **error)
{
  gboolean importing = deed->order->kind == KIT_ORDER_IMPORT;
  KitIntakeTally added;

  if (!kit_intake_write (deed->order->intake, deed->race, importing, deed->log, &added, error))
    return FALSE;
  g_autofree char *tally = kit_intake_tally_format (&added);
  deed->message = importing ? g_strdup_printf (_ ("Added %s"), tally) : g_strdup (_ ("Added the run"));
  return TRUE;
}

gboolean
kit_deed_skip (KitDeed *deed, GError **error)
{
  if (!check_team (deed, error))
    return FALSE;

  const KitTeam *team = kit_race_get_team (deed->race, deed->order->team);
  int round = kit_rota_turn_of (deed->race, team).round;
  gboolean again = round == deed->race->round && team->skips > 0;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_SKIP, .team = team->id, .round = round });
  deed->message =
      g_strdup_printf (again ? _ ("%s will sit this round out") : _ ("%s will go last"), team->name);
  return TRUE;
}

static void
set_phase_clock (KitDeed *deed, gint64 phase, gboolean running, gint64 left_ms)
{
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_PHASE,
                                       .value = phase,
                                       .level = running,
                                       .time_ms = left_ms,
                                       .host_us = deed->now.monotonic_us,
                                       .key = deed->now.boot });
}

gboolean
kit_deed_go_to_phase (KitDeed *deed, GError **error)
{
  gint64 index = deed->order->value;

  if (index < 0 || index >= deed->race->plan.n_phases) {
    set_phase_clock (deed, -1, FALSE, 0);
    return TRUE;
  }
  const KitPhase *phase = &deed->race->plan.phases[index];
  set_phase_clock (deed, index, TRUE, phase->length_ms);
  if (phase->round > deed->race->round)
    kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_ROUND, .round = phase->round });
  return TRUE;
}

gboolean
kit_deed_adjust_phase (KitDeed *deed, GError **error)
{
  const KitPhaseClock *clock = &deed->race->phase_clock;
  gint64 left_ms = kit_phase_clock_left_ms (clock, deed->now.monotonic_us);

  if (clock->phase < 0)
    return kit_refuse (error, _ ("The timetable has not been started."));
  if (deed->order->kind == KIT_ORDER_PAUSE_PHASE)
    set_phase_clock (deed, clock->phase, !clock->running, left_ms);
  else
    set_phase_clock (deed, clock->phase, clock->running, MAX (left_ms, 0) + deed->order->value);
  return TRUE;
}
