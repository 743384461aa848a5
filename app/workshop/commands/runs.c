/* Logs key presses as marks, and corrections as strikes, marks and amendments. */
#include "workshop/commands/runs.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/scoring/commentary.h"
#include "race/units.h"

/* A finished run still takes key presses. If its finish turns out to be false and is struck, they count. */
static gboolean
takes_key_press (const KitRun *run, KitMarkKind kind)
{
  if (run == NULL || run->voided || run->state == KIT_RUN_DID_NOT_FINISH)
    return FALSE;
  return kind == KIT_MARK_CROSSING || run->state != KIT_RUN_ARMED;
}

static gboolean
log_key_press (KitCommandContext *context, KitMarkKind kind, GError **error)
{
  const KitRun *run = context->race->latest;

  if (!takes_key_press (run, kind))
    return kit_refuse (error, _ ("No run is under way."));

  KitMarkEntry mark = {
    .run = run->id,
    .kind = kind,
    .host_us = context->now.monotonic_us + kit_workshop_get_offset_us (context->workshop),
  };
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_MARK, .mark = mark });
  return TRUE;
}

gboolean
kit_handle_cross (KitCommandContext *context, GError **error)
{
  return log_key_press (context, KIT_MARK_CROSSING, error);
}

gboolean
kit_handle_drop (KitCommandContext *context, GError **error)
{
  if (kit_race_is_drag (context->race))
    return kit_refuse (error, _ ("A drag race has no ball to drop."));
  return log_key_press (context, KIT_MARK_DROP, error);
}

static gboolean
refuse_no_crossing (GError **error)
{
  return kit_refuse (error, _ ("There is no crossing to remove."));
}

static void
strike_passage (KitCommandContext *context, const KitRun *run, guint index)
{
  g_autoptr (GArray) ids = kit_crossings_find_passage (run->crossings, index);

  for (guint i = 0; i < ids->len; i++)
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_STRIKE,
                                            .correction.target = g_array_index (ids, gint64, i) });
}

gboolean
kit_handle_strike_crossing (KitCommandContext *context, gint64 run_id, gint64 entry_id, GError **error)
{
  const KitRun *run = kit_race_get_run (context->race, run_id);

  if (run == NULL)
    return refuse_no_crossing (error);
  for (guint i = 0; i < run->crossings->len; i++) {
    if (g_array_index (run->crossings, KitCrossing, i).entry_id == entry_id) {
      strike_passage (context, run, i);
      return TRUE;
    }
  }
  return refuse_no_crossing (error);
}

gboolean
kit_handle_strike_last (KitCommandContext *context, GError **error)
{
  const KitRun *run = context->race->latest;
  const KitCrossing *last = run != NULL && !run->voided ? kit_run_last_crossing (run) : NULL;

  if (last == NULL)
    return refuse_no_crossing (error);

  if (last->lap == 0)
    context->message = g_strdup (_ ("Removed the start"));
  else
    context->message = g_strdup_printf (_ ("Removed the crossing at %s s"), kit_run_format_time (run).text);
  return kit_handle_strike_crossing (context, run->id, last->entry_id, error);
}

static const KitRun *
find_run (const KitCommandContext *context, gint64 id, GError **error)
{
  const KitRun *run = kit_race_get_run (context->race, id);

  if (run == NULL)
    kit_refuse (error, _ ("That run is no longer there."));
  return run;
}

gboolean
kit_handle_add_crossing (KitCommandContext *context, gint64 run_id, gint64 after_start_ms, GError **error)
{
  const KitRun *run = find_run (context, run_id, error);

  if (run == NULL)
    return FALSE;

  KitMarkEntry mark = {
    .run = run->id,
    .kind = KIT_MARK_CROSSING,
    .host_us = run->start_us + after_start_ms * KIT_US_PER_MS,
    .added_later = TRUE,
  };
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_MARK, .mark = mark });
  return TRUE;
}

gboolean
kit_handle_did_not_finish (KitCommandContext *context, gint64 run_id, GError **error)
{
  const KitRun *run = find_run (context, run_id, error);

  if (run == NULL)
    return FALSE;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_DID_NOT_FINISH, .did_not_finish.run = run->id });
  context->message = g_strdup_printf (_ ("%s did not finish"), run->team->name);
  return TRUE;
}

gboolean
kit_handle_amend (KitCommandContext *context, const KitAmendEntry *amend, GError **error)
{
  if (find_run (context, amend->run, error) == NULL)
    return FALSE;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_AMEND, .amend = *amend });
  return TRUE;
}

gboolean
kit_handle_reveal (KitCommandContext *context, GError **error)
{
  if (!kit_race_awaits_division (context->race))
    return kit_refuse (error, _ ("There is no score to reveal."));

  kit_log_add (context->log,
               &(KitEntry){ .kind = KIT_ENTRY_REVEAL, .reveal.run = context->race->latest->id });
  return TRUE;
}
