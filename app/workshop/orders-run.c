/* Orders about runs: arming, the stopwatch and corrections. */
#include <glib/gi18n.h>

#include "race/error.h"
#include "race/measure.h"
#include "race/name.h"
#include "race/rota.h"
#include "race/timing.h"
#include "workshop/deed.h"

#define COUNTDOWN_US 3000000

/* Practice runs and real ones never share a workshop. An empty one becomes whatever is armed first. */
static gboolean
claim_for_practice (KitDeed *deed, GError **error)
{
  if (deed->order->practice == (deed->race->settings.practice != 0))
    return TRUE;
  if (!deed->order->practice)
    return kit_refuse (error,
                       _ ("This workshop belongs to the practice track. Start a new one for real runs."));
  if (deed->race->runs->len > 0)
    return kit_refuse (
        error,
        _ ("This workshop holds real runs, which never mix with practice. Start a new one for the practice track."));
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_SETTING, .key = "practice", .value = TRUE });
  return TRUE;
}

static gboolean
has_seen_beam_b (const KitLog *log)
{
  for (gint64 id = kit_log_length (log); id > 0; id--)
    if (kit_log_get (log, id)->kind == KIT_ENTRY_EDGE && kit_log_get (log, id)->input == KIT_INPUT_B)
      return TRUE;
  return FALSE;
}

gboolean
kit_deed_arm (KitDeed *deed, GError **error)
{
  const KitOrder *order = deed->order;
  const KitSettings *settings = &deed->race->settings;
  g_autofree char *name = kit_name_tidy (order->text, error);
  g_autofree char *car = NULL;
  KitEntry arming = { .kind = KIT_ENTRY_ARM,
                      .laps = settings->laps,
                      .time_ms = settings->min_lap_ms,
                      .round = deed->race->round,
                      .value = order->options,
                      .host_us = deed->now.monotonic_us,
                      .key = deed->now.boot };

  if (name == NULL || !claim_for_practice (deed, error))
    return FALSE;
  if (kit_race_is_drag (deed->race)) {
    if ((arming.text = car = kit_name_tidy (order->key != NULL ? order->key : "", error)) == NULL)
      return FALSE;
    const KitTeam *owner = kit_race_find_team (deed->race, car);
    arming.target = owner != NULL ? owner->id : 0;
    arming.value |= settings->beam_gap_mm > 0 || has_seen_beam_b (deed->log) ? KIT_RUN_FINISH_BEAM : 0;
  } else if (order->value < KIT_MIN_HEIGHT_MM || order->value > KIT_MAX_HEIGHT_MM) {
    return kit_refuse (error, _ ("The height must be from 1 to 500 cm."));
  } else {
    arming.height_mm = order->value;
  }
  if (order->options & KIT_RUN_FOLLOWS) {
    arming.node = order->id;
  } else if (settings->transponder != KIT_ANY_TRANSPONDER) {
    arming.node = settings->transponder;
    arming.value |= KIT_RUN_FOLLOWS;
  }

  const KitTeam *team = kit_race_find_team (deed->race, name);
  /* A warm-up does not open the next round. */
  if (team != NULL && !(order->options & KIT_RUN_WARM_UP))
    arming.round = kit_rota_turn_of (deed->race, team).round;
  arming.team =
      team != NULL ? team->id : kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .text = name });
  gint64 id = kit_log_add (deed->log, &arming);
  if (settings->countdown)
    kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_MARK,
                                         .target = id,
                                         .input = KIT_INPUT_START,
                                         .host_us = arming.host_us + COUNTDOWN_US });
  return TRUE;
}

gboolean
kit_deed_mark (KitDeed *deed, GError **error)
{
  const KitRun *run = deed->race->latest;
  gboolean dropping = deed->order->kind == KIT_ORDER_DROP;

  if (run == NULL || run->voided || run->state == KIT_RUN_DID_NOT_FINISH ||
      (dropping && run->state == KIT_RUN_ARMED))
    return kit_refuse (error, _ ("No run is under way."));
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_MARK,
                                       .target = run->id,
                                       .input = dropping ? KIT_INPUT_BALL : KIT_INPUT_LAP,
                                       .level = !dropping,
                                       .host_us = deed->now.monotonic_us +
                                                  kit_workshop_get_offset_us (deed->workshop) });
  return TRUE;
}

static const KitRun *
find_run (const KitDeed *deed, GError **error)
{
  const KitRun *run = kit_race_get_run (deed->race, deed->order->id);

  if (run == NULL)
    kit_refuse (error, _ ("That run is no longer there."));
  return run;
}

gboolean
kit_deed_strike_passage (KitDeed *deed, GError **error)
{
  gboolean last = deed->order->kind == KIT_ORDER_STRIKE_LAST;
  const KitRun *run = last ? deed->race->latest : kit_race_get_run (deed->race, deed->order->id);
  const KitCrossing *counted = run != NULL && !run->voided ? kit_run_last_crossing (run) : NULL;
  gint64 entry = !last ? deed->order->value : counted != NULL ? counted->entry : 0;

  for (guint i = 0; run != NULL && i < run->crossings->len; i++) {
    const KitCrossing *crossing = &g_array_index (run->crossings, KitCrossing, i);

    if (crossing->entry != entry)
      continue;
    g_autoptr (GArray) passage = kit_run_passage (run, i);
    for (guint j = 0; j < passage->len; j++)
      kit_log_add (deed->log,
                   &(KitEntry){ .kind = KIT_ENTRY_STRIKE, .target = g_array_index (passage, gint64, j) });
    if (last)
      deed->message =
          crossing->lap == 0
              ? g_strdup (_ ("Struck the start"))
              : g_strdup_printf (_ ("Struck the crossing at %s s"),
                                 kit_format_seconds ((crossing->host_us - run->start_us + 500) / 1000).text);
    return TRUE;
  }
  return kit_refuse (error, _ ("There is no crossing to strike."));
}

gboolean
kit_deed_add_crossing (KitDeed *deed, GError **error)
{
  if (find_run (deed, error) == NULL)
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_MARK,
                                       .target = deed->order->id,
                                       .input = KIT_INPUT_LAP,
                                       .level = 1,
                                       .host_us = deed->order->value,
                                       .value = 1 });
  return TRUE;
}

gboolean
kit_deed_did_not_finish (KitDeed *deed, GError **error)
{
  const KitRun *run = find_run (deed, error);

  if (run == NULL)
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_DNF, .target = run->id });
  deed->message = g_strdup_printf (_ ("%s did not finish"), run->team->name);
  return TRUE;
}

gboolean
kit_deed_amend (KitDeed *deed, GError **error)
{
  if (find_run (deed, error) == NULL)
    return FALSE;
  kit_log_add (deed->log, &(KitEntry){ .kind = KIT_ENTRY_AMEND,
                                       .target = deed->order->id,
                                       .key = deed->order->key,
                                       .value = deed->order->value });
  return TRUE;
}
