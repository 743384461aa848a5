/* Each answer is one action, so that one Undo takes it back. */
#include "workshop/commands/doubts.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/name.h"
#include "workshop/commands/arm.h"

static const KitRun *
find_held_run (const KitCommandContext *context, gint64 id, GError **error)
{
  const KitRun *run = kit_race_get_run (context->race, id);

  if (run == NULL)
    kit_refuse (error, _ ("Entry %d is not a run."), (int) id);
  else if (!run->held)
    kit_refuse (error, _ ("The run at entry %d is not waiting to be checked."), (int) id);
  return run != NULL && run->held ? run : NULL;
}

gboolean
kit_handle_accept (KitCommandContext *context, const KitAcceptEntry *command, GError **error)
{
  const KitRun *run = find_held_run (context, command->run, error);

  if (run == NULL)
    return FALSE;

  /* Whoever walks through the beam afterwards must not put the laps in doubt again. */
  KitAcceptEntry accept = { .run = run->id, .flags = run->flags & command->flags };
  if (accept.flags & ~KIT_FLAG_ODD_HEIGHT)
    accept.flags |= KIT_FLAGS_FROM_LAPS;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ACCEPT, .accept = accept });
  context->message = g_strdup_printf (_ ("Accepted the run by %s"), run->team->name);
  return TRUE;
}

static void
add_mark (KitCommandContext *context, const KitRun *run, KitMarkKind kind, gint64 host_us)
{
  KitMarkEntry mark = { .run = run->id, .kind = kind, .host_us = host_us, .added_later = TRUE };

  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_MARK, .mark = mark });
}

static void
strike (KitCommandContext *context, gint64 entry_id)
{
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_STRIKE, .correction.target = entry_id });
}

static void
strike_crossings (KitCommandContext *context, const KitRun *run, gint64 from_us, gint64 to_us)
{
  for (guint i = 0; i < run->crossings->len; i++) {
    const KitCrossing *crossing = &g_array_index (run->crossings, KitCrossing, i);

    if (crossing->host_us >= from_us && crossing->host_us <= to_us &&
        crossing->verdict != KIT_CROSSING_STRUCK)
      strike (context, crossing->entry_id);
  }
}

static void
amend (KitCommandContext *context, KitAmendEntry change)
{
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_AMEND, .amend = change });
}

gboolean
kit_handle_mend (KitCommandContext *context, gint64 run_id, const KitDoubt *shown, GError **error)
{
  const KitRun *run = find_held_run (context, run_id, error);

  if (run == NULL)
    return FALSE;

  const KitDoubt *doubt = &run->doubt;
  if (doubt->mend != shown->mend || doubt->crossing != shown->crossing ||
      doubt->n_passages != shown->n_passages)
    return kit_refuse (error, _ ("The question has just changed. Please read it again."));

  switch (doubt->mend) {
  case KIT_MEND_REMOVE_CROSSINGS:
    strike_crossings (context, run, doubt->from_us, doubt->to_us);
    break;
  case KIT_MEND_ADD_CROSSING:
    add_mark (context, run, KIT_MARK_SENSED_CROSSING, (doubt->from_us + doubt->to_us) / 2);
    break;
  case KIT_MEND_SET_HEIGHT:
    amend (context,
           (KitAmendEntry){ .run = run_id, .field = KIT_AMEND_HEIGHT, .height_mm = doubt->height_mm });
    break;
  case KIT_MEND_SET_TIME:
    amend (context, (KitAmendEntry){ .run = run_id, .field = KIT_AMEND_TIME, .time_ms = doubt->time_ms });
    break;
  case KIT_MEND_NONE:
  case KIT_MEND_RUN_AGAIN:
    return kit_refuse (error, _ ("This run can only be accepted or run again."));
  }
  context->message = g_strdup_printf (_ ("Corrected the run by %s"), run->team->name);
  return TRUE;
}

gboolean
kit_handle_claim_run (KitCommandContext *context, const KitClaimRunCommand *command, GError **error)
{
  const KitUnarmedRun *unarmed = &context->race->unarmed_run;
  const KitRun *armed = kit_run_is_open (context->race->latest) ? context->race->latest : NULL;
  g_autofree char *team_name = kit_name_tidy (command->team, error);
  KitTypedRunEntry run = {
    .setup = { .height_mm = command->height_mm, .warm_up = command->warm_up },
    .time_ms = unarmed->time_ms,
    .drops = unarmed->drops,
    .laps_ms = unarmed->laps_ms,
    .n_laps = unarmed->n_laps,
    .typed_here = TRUE,
    .rescued_up_to = unarmed->last_id,
  };

  if (team_name == NULL || !kit_check_height (command->height_mm, error))
    return FALSE;
  if (unarmed->time_ms == 0 || unarmed->finish_id != command->finish_id)
    return kit_refuse (error, _ ("Those laps can no longer be claimed."));

  /* If the team was armed too late, the laps take the place of that arming. */
  if (armed != NULL && armed->team == kit_race_find_team (context->race, team_name)) {
    run.setup.team = armed->team->id;
    run.setup.round = armed->round;
    strike (context, armed->id);
  } else if (!kit_set_turn (context, team_name, &run.setup, error)) {
    return FALSE;
  }
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_TYPED_RUN, .typed_run = run });
  context->message = g_strdup_printf (_ ("Gave the run to %s"), team_name);
  return TRUE;
}

gboolean
kit_handle_use_true_start (KitCommandContext *context, gint64 run_id, GError **error)
{
  const KitTrueStart *start = &context->race->true_start;
  const KitRun *run = context->race->latest;

  if (start->n_crossings == 0 || run->id != run_id)
    return kit_refuse (error, _ ("Those laps can no longer be claimed."));
  for (int i = 0; i < start->n_crossings; i++)
    add_mark (context, run, KIT_MARK_SENSED_CROSSING, start->crossings_us[i]);
  for (int i = 0; i < start->n_drops; i++)
    add_mark (context, run, KIT_MARK_DROP, start->drops_us[i]);
  context->message = g_strdup (_ ("Moved the start"));
  return TRUE;
}
