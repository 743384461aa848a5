/* Finds an order's handler and saves what it did. The orders about the log itself are here too. */
#include <glib/gi18n.h>

#include "race/describe.h"
#include "race/error.h"
#include "workshop/deed.h"

static char *
describe_removal (const KitDeed *deed, const KitEntry *target)
{
  const KitTeam *team = kit_race_get_team (deed->race, target->id);
  const KitRun *run = kit_race_get_run (deed->race, target->id);

  if (team != NULL)
    return g_strdup_printf (_ ("Removed %s"), team->name);
  if (target->kind == KIT_ENTRY_MEMBER)
    return g_strdup (_ ("Removed a pupil"));
  if (run != NULL)
    return g_strdup_printf (kit_run_is_open (run) ? _ ("Aborted the run by %s") : _ ("Voided a run by %s"),
                            run->team->name);
  return NULL;
}

static gboolean
strike_or_restore (KitDeed *deed, GError **error)
{
  const KitEntry *target = kit_log_get (deed->log, deed->order->id);
  gboolean striking = deed->order->kind == KIT_ORDER_STRIKE;

  if (target == NULL)
    return kit_refuse (error, _ ("There is no entry %d."), (int) deed->order->id);
  if (kit_entry_is_correction (target))
    return kit_refuse (error, _ ("Entry %1$d is itself a correction. Strike or restore entry %2$d instead."),
                       (int) target->id, (int) target->target);
  if (target->kind == KIT_ENTRY_SETTING &&
      (g_strcmp0 (target->key, "practice") == 0 || g_strcmp0 (target->key, "activity") == 0))
    return kit_refuse (error, _ ("Entry %d says what kind of workshop this is, which its runs depend on."),
                       (int) target->id);

  g_auto (KitVerdicts) verdicts = kit_log_judge (deed->log);
  if (striking == (verdicts.status[target->id] != KIT_LIVE))
    return TRUE;
  deed->message = striking ? describe_removal (deed, target) : NULL;
  kit_log_add (deed->log,
               &(KitEntry){ .kind = striking ? KIT_ENTRY_STRIKE : KIT_ENTRY_RESTORE, .target = target->id });
  return TRUE;
}

static gboolean
undo_or_redo (KitDeed *deed, GError **error)
{
  gboolean undoing = deed->order->kind == KIT_ORDER_UNDO;
  gint64 action = undoing ? deed->race->undo_action : deed->race->redo_action;

  if (action == 0)
    return kit_refuse (error, "%s",
                       undoing ? _ ("There is nothing to undo.") : _ ("There is nothing to redo."));
  if (deed->order->id != 0 && deed->order->id != action)
    return kit_refuse (error, _ ("Something else has been done since. Ctrl+Z undoes one step at a time."));
  gint64 id = kit_log_add (
      deed->log, &(KitEntry){ .kind = undoing ? KIT_ENTRY_UNDO : KIT_ENTRY_REDO, .target = action });
  deed->message = kit_entry_describe (deed->log, kit_log_get (deed->log, id));
  return TRUE;
}

static gboolean
erase_names (KitDeed *deed, GError **error)
{
  deed->message = g_strdup (_ ("Pupils’ names have been removed"));
  return kit_workshop_erase_names (deed->workshop, error);
}

static gboolean
save_copy (KitDeed *deed, GError **error)
{
  g_autofree char *name = g_filename_display_basename (deed->order->text);

  deed->message = g_strdup_printf (_ ("Saved “%s”"), name);
  return kit_workshop_save_copy (deed->workshop, deed->order->text, error);
}

static KitDeedFunc *const handlers[] = {
  [KIT_ORDER_ADD_TEAM] = kit_deed_add_team,
  [KIT_ORDER_NUMBER_TEAMS] = kit_deed_number_teams,
  [KIT_ORDER_ADD_MEMBERS] = kit_deed_add_members,
  [KIT_ORDER_RENAME] = kit_deed_rename,
  [KIT_ORDER_SET] = kit_deed_set,
  [KIT_ORDER_ASSIGN] = kit_deed_assign,
  [KIT_ORDER_IMPORT] = kit_deed_import,
  [KIT_ORDER_ADD_RUN] = kit_deed_import,
  [KIT_ORDER_SKIP] = kit_deed_skip,
  [KIT_ORDER_GO_TO_PHASE] = kit_deed_go_to_phase,
  [KIT_ORDER_PAUSE_PHASE] = kit_deed_adjust_phase,
  [KIT_ORDER_EXTEND_PHASE] = kit_deed_adjust_phase,
  [KIT_ORDER_ARM] = kit_deed_arm,
  [KIT_ORDER_CROSS] = kit_deed_mark,
  [KIT_ORDER_DROP] = kit_deed_mark,
  [KIT_ORDER_STRIKE_LAST] = kit_deed_strike_passage,
  [KIT_ORDER_STRIKE_PASSAGE] = kit_deed_strike_passage,
  [KIT_ORDER_ADD_CROSSING] = kit_deed_add_crossing,
  [KIT_ORDER_DID_NOT_FINISH] = kit_deed_did_not_finish,
  [KIT_ORDER_AMEND] = kit_deed_amend,
  [KIT_ORDER_STRIKE] = strike_or_restore,
  [KIT_ORDER_RESTORE] = strike_or_restore,
  [KIT_ORDER_UNDO] = undo_or_redo,
  [KIT_ORDER_REDO] = undo_or_redo,
  [KIT_ORDER_ERASE_NAMES] = erase_names,
  [KIT_ORDER_SAVE_COPY] = save_copy,
};

void
kit_receipt_clear (KitReceipt *receipt)
{
  g_clear_pointer (&receipt->message, g_free);
}

gboolean
kit_workshop_obey (KitWorkshop *workshop, const KitOrder *order, KitNow now, KitReceipt *receipt,
                   GError **error)
{
  KitDeed deed = { order, workshop, kit_workshop_get_race (workshop), kit_workshop_get_log (workshop), now };
  gboolean undoable = handlers[order->kind] != undo_or_redo;
  gint64 before = kit_log_length (deed.log);
  gboolean done = handlers[order->kind](&deed, error) && kit_workshop_commit (workshop, undoable, now, error);
  gint64 after = kit_log_length (deed.log);

  kit_workshop_discard (workshop);
  if (done && receipt != NULL)
    *receipt = (KitReceipt){ after > before ? after : 0, undoable && after > before ? before + 1 : 0,
                             g_steal_pointer (&deed.message) };
  g_free (deed.message);
  return done;
}
