/* Strike, restore, undo and redo, and the rule that chooses among them for stepping back. */
#include "workshop/commands/history.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/log/describe.h"
#include "race/log/status.h"
#include "workshop/commands/kind.h"
#include "workshop/commands/runs.h"

static gboolean
check_can_be_struck_or_restored (const KitLog *log, gint64 id, GError **error)
{
  const KitEntry *entry = kit_log_get (log, id);

  if (entry == NULL)
    return kit_refuse (error, _ ("There is no entry %d."), (int) id);
  if (kit_entry_is_correction (entry))
    return kit_refuse (error, _ ("Entry %1$d is itself a correction. Strike or restore entry %2$d instead."),
                       (int) id, (int) entry->correction.target);
  if (kit_entry_decides_kind (entry))
    return kit_refuse (error, _ ("Entry %d says what kind of workshop this is, which its runs depend on."),
                       (int) id);
  return TRUE;
}

static gboolean
is_live (const KitLog *log, gint64 id)
{
  g_auto (KitLogStatus) status = kit_log_compute_status (log);

  return status.by_id[id] == KIT_STATUS_LIVE;
}

/* Returns NULL if striking that entry is not worth a message. */
static char *
describe_strike (const KitCommandContext *context, gint64 id)
{
  const KitTeam *team = kit_race_get_team (context->race, id);
  const KitRun *run = kit_race_get_run (context->race, id);

  if (team != NULL)
    return g_strdup_printf (_ ("Removed %s"), team->name);
  if (kit_log_get (context->log, id)->kind == KIT_ENTRY_MEMBER)
    return g_strdup (_ ("Removed a pupil"));
  if (kit_log_get (context->log, id)->kind == KIT_ENTRY_APART)
    return g_strdup (_ ("They may be in one team again"));
  if (kit_run_is_open (run))
    return g_strdup_printf (_ ("Cancelled the run by %s"), run->team->name);
  if (run != NULL)
    return g_strdup_printf (_ ("A run by %s no longer counts"), run->team->name);
  return NULL;
}

gboolean
kit_handle_strike (KitCommandContext *context, gint64 entry_id, GError **error)
{
  if (!check_can_be_struck_or_restored (context->log, entry_id, error))
    return FALSE;
  if (is_live (context->log, entry_id)) {
    context->message = describe_strike (context, entry_id);
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_STRIKE, .correction.target = entry_id });
  }
  return TRUE;
}

gboolean
kit_handle_restore (KitCommandContext *context, gint64 entry_id, GError **error)
{
  if (!check_can_be_struck_or_restored (context->log, entry_id, error))
    return FALSE;
  if (kit_is_run_of_other_kind (context->log, entry_id))
    return kit_refuse (error, _ ("The run at entry %d is from when this was another kind of workshop."),
                       (int) entry_id);
  if (!is_live (context->log, entry_id))
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_RESTORE, .correction.target = entry_id });
  return TRUE;
}

static void
log_undo_or_redo (KitCommandContext *context, KitEntryKind kind, gint64 action)
{
  KitEntry entry = { .kind = kind, .correction.target = action };

  kit_log_add (context->log, &entry);
  context->message = kit_entry_describe (context->log, &entry);
  context->commit_kind = KIT_COMMIT_NOT_UNDOABLE;
}

gboolean
kit_handle_undo (KitCommandContext *context, gint64 expected_action, GError **error)
{
  gint64 action = context->race->undo_action;

  if (action == 0)
    return kit_refuse (error, _ ("There is nothing to undo."));
  if (expected_action != 0 && expected_action != action)
    return kit_refuse (error, _ ("Something else has been done since. Ctrl+Z undoes one step at a time."));
  log_undo_or_redo (context, KIT_ENTRY_UNDO, action);
  return TRUE;
}

gboolean
kit_handle_redo (KitCommandContext *context, GError **error)
{
  if (context->race->redo_action == 0)
    return kit_refuse (error, _ ("There is nothing to redo."));
  log_undo_or_redo (context, KIT_ENTRY_REDO, context->race->redo_action);
  return TRUE;
}

/* Undo cannot take back what a sensor saw, since that is not an action. */
static gboolean
was_sensor_last_to_act (const KitRace *race)
{
  const KitRun *run = race->latest;

  if (run == NULL || run->voided || run->dnf_entry != 0)
    return FALSE;

  const KitCrossing *last = kit_run_last_crossing (run);
  if (last == NULL || last->by_hand)
    return FALSE;

  gboolean nothing_done_since = last->entry_id > race->undo_action;
  return kit_run_is_open (run) || nothing_done_since;
}

/* Once stepping back has struck a run's start, Undo would only bring the start back again. */
static gboolean
is_armed_with_later_actions (const KitRace *race)
{
  const KitRun *run = race->latest;

  return kit_run_is_open (run) && run->state == KIT_RUN_ARMED && race->undo_action > run->id;
}

gboolean
kit_handle_step_back (KitCommandContext *context, GError **error)
{
  if (was_sensor_last_to_act (context->race))
    return kit_handle_strike_last (context, error);
  if (is_armed_with_later_actions (context->race))
    return kit_handle_strike (context, context->race->latest->id, error);
  return kit_handle_undo (context, 0, error);
}
