/* A typed run is an import of one row, so the two follow the same rules. */
#include "workshop/commands/import.h"

#include <glib/gi18n.h>

#include "race/scoring/import-merge.h"
#include "workshop/commands/rounds.h"

gboolean
kit_handle_import (KitCommandContext *context, const KitImportData *data, GError **error)
{
  g_auto (KitImportReport) report = { 0 };

  if (!kit_import_data_merge (data, context->race, KIT_MERGE_NEW_RUNS, context->log, &report, error))
    return FALSE;

  g_autofree char *added = kit_import_report_format_added (&report);
  if (report.updates == 0)
    context->message = g_strdup_printf (_ ("Added %s"), added);
  else
    context->message = g_strdup_printf (
        ngettext ("Added %1$s, and made %2$d change", "Added %1$s, and made %2$d changes", report.updates),
        added, report.updates);
  return TRUE;
}

gboolean
kit_handle_add_run (KitCommandContext *context, const KitAddRunCommand *command, GError **error)
{
  g_autoptr (KitImportData) data = kit_import_data_new ();
  g_auto (KitImportReport) report = { 0 };
  KitImportRun run = {
    .team = (char *) command->team,
    .time_ms = command->time_ms,
    .height_mm = command->height_mm,
    .drops = command->drops,
    .car = (char *) command->car,
    .clean = command->clean,
    .warm_up = command->warm_up,
  };

  const KitTeam *team = kit_race_find_team (context->race, command->team);
  KitTurn turn = team != NULL ? kit_running_order_turn_of (context->race, team) : (KitTurn){ .team = NULL };

  /* A finalist's typed run is its run in the final, as a timed one would be. */
  if (turn.in_final && team->is_finalist && !command->warm_up) {
    if (!kit_turn_check (context->race, &turn, error))
      return FALSE;
    kit_begin_round_of (context, &turn);
    run.round = turn.round;
  }

  data->practice = command->practice;
  kit_import_data_add_run (data, &run);
  if (!kit_import_data_merge (data, context->race, KIT_MERGE_ALL_RUNS, context->log, &report, error))
    return FALSE;

  /* The run is the last entry that the merge made. */
  kit_log_get_mutable (context->log, kit_log_length (context->log))->typed_run.typed_here = TRUE;
  context->message = g_strdup (_ ("Added the run"));
  return TRUE;
}
