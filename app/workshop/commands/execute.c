/* Passes a command to its handler, and saves the entries that the handler adds. */
#include "workshop/commands/execute.h"

#include "workshop/commands/arm.h"
#include "workshop/commands/doubts.h"
#include "workshop/commands/file.h"
#include "workshop/commands/history.h"
#include "workshop/commands/import.h"
#include "workshop/commands/phases.h"
#include "workshop/commands/pupils.h"
#include "workshop/commands/rounds.h"
#include "workshop/commands/runs.h"
#include "workshop/commands/settings.h"
#include "workshop/commands/teams.h"

static gboolean
call_handler (KitCommandContext *context, const KitCommand *command, GError **error)
{
  switch (command->kind) {
  case KIT_COMMAND_ADD_TEAM:
    return kit_handle_add_team (context, command->add_team.name, error);
  case KIT_COMMAND_NUMBER_TEAMS:
    return kit_handle_number_teams (context, command->number_teams.count, error);
  case KIT_COMMAND_ADD_MEMBERS:
    return kit_handle_add_members (context, command->add_members.team, command->add_members.names, error);
  case KIT_COMMAND_RENAME:
    return kit_handle_rename (context, command->rename.target, command->rename.name, error);
  case KIT_COMMAND_MOVE:
    return kit_handle_move (context, &command->move, error);
  case KIT_COMMAND_MARK_ABSENT:
    return kit_handle_mark_absent (context, &command->mark_absent, error);
  case KIT_COMMAND_KEEP_APART:
    return kit_handle_keep_apart (context, &command->keep_apart, error);
  case KIT_COMMAND_SHUFFLE:
    return kit_handle_shuffle (context, command->shuffle.seed, error);
  case KIT_COMMAND_START_FINAL:
    return kit_handle_start_final (context, error);
  case KIT_COMMAND_SKIP:
    return kit_handle_skip (context, command->skip.team, error);
  case KIT_COMMAND_SET:
    return kit_handle_set (context, &command->set, error);
  case KIT_COMMAND_USE_PRESET:
    return kit_handle_use_preset (context, command->use_preset.name, error);
  case KIT_COMMAND_ASSIGN:
    return kit_handle_assign (context, &command->assign, error);
  case KIT_COMMAND_IMPORT:
    return kit_handle_import (context, command->import.data, error);
  case KIT_COMMAND_ADD_RUN:
    return kit_handle_add_run (context, &command->add_run, error);
  case KIT_COMMAND_GO_TO_PHASE:
    return kit_handle_go_to_phase (context, command->go_to_phase.index, error);
  case KIT_COMMAND_TOGGLE_PAUSE:
    return kit_handle_toggle_pause (context, error);
  case KIT_COMMAND_EXTEND_PHASE:
    return kit_handle_extend_phase (context, command->extend_phase.by_ms, error);
  case KIT_COMMAND_MEASURE:
    return kit_handle_measure (context, &command->measure, error);
  case KIT_COMMAND_KEEP_HEIGHTS:
    return kit_handle_keep_heights (context, error);
  case KIT_COMMAND_ARM:
    return kit_handle_arm (context, &command->arm, error);
  case KIT_COMMAND_CROSS:
    return kit_handle_cross (context, error);
  case KIT_COMMAND_DROP:
    return kit_handle_drop (context, error);
  case KIT_COMMAND_STRIKE_LAST:
    return kit_handle_strike_last (context, error);
  case KIT_COMMAND_STRIKE_CROSSING:
    return kit_handle_strike_crossing (context, command->strike_crossing.run, command->strike_crossing.entry,
                                       error);
  case KIT_COMMAND_ADD_CROSSING:
    return kit_handle_add_crossing (context, command->add_crossing.run, command->add_crossing.after_start_ms,
                                    error);
  case KIT_COMMAND_DID_NOT_FINISH:
    return kit_handle_did_not_finish (context, command->did_not_finish.run, error);
  case KIT_COMMAND_AMEND:
    return kit_handle_amend (context, &command->amend, error);
  case KIT_COMMAND_REVEAL:
    return kit_handle_reveal (context, error);
  case KIT_COMMAND_ACCEPT:
    return kit_handle_accept (context, &command->accept, error);
  case KIT_COMMAND_MEND:
    return kit_handle_mend (context, command->mend.run, &command->mend.shown, error);
  case KIT_COMMAND_CLAIM_RUN:
    return kit_handle_claim_run (context, &command->claim_run, error);
  case KIT_COMMAND_USE_TRUE_START:
    return kit_handle_use_true_start (context, command->use_true_start.run, error);
  case KIT_COMMAND_STRIKE:
    return kit_handle_strike (context, command->strike.entry, error);
  case KIT_COMMAND_RESTORE:
    return kit_handle_restore (context, command->restore.entry, error);
  case KIT_COMMAND_UNDO:
    return kit_handle_undo (context, command->undo.action, error);
  case KIT_COMMAND_REDO:
    return kit_handle_redo (context, error);
  case KIT_COMMAND_STEP_BACK:
    return kit_handle_step_back (context, error);
  case KIT_COMMAND_ERASE_NAMES:
    return kit_handle_erase_names (context, error);
  case KIT_COMMAND_NAME_FILE:
    return kit_handle_name_file (context, error);
  case KIT_COMMAND_SAVE_COPY:
    return kit_handle_save_copy (context, command->save_copy.path, command->save_copy.moves_there, error);
  }
  g_return_val_if_reached (FALSE);
}

gboolean
kit_workshop_execute (KitWorkshop *workshop, const KitCommand *command, KitNow now, KitResult *result,
                      GError **error)
{
  KitCommandContext context = {
    .workshop = workshop,
    .race = kit_workshop_get_race (workshop),
    .log = kit_workshop_get_log (workshop),
    .now = now,
    .commit_kind = KIT_COMMIT_UNDOABLE,
  };
  gint64 length_before = kit_log_length (context.log);
  gboolean accepted = call_handler (&context, command, error);
  g_autofree char *message = context.message;

  if (!accepted) {
    kit_workshop_discard (workshop);
    return FALSE;
  }
  if (!kit_workshop_commit (workshop, context.commit_kind, now, error))
    return FALSE;
  if (result == NULL)
    return TRUE;

  gint64 length = kit_log_length (context.log);
  *result = (KitResult){ .message = g_steal_pointer (&message) };
  if (length > length_before) {
    result->last_entry = length;
    result->action = kit_log_get (context.log, length)->action;
  }
  return TRUE;
}

void
kit_result_clear (KitResult *result)
{
  g_clear_pointer (&result->message, g_free);
}
