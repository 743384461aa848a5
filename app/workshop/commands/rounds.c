/* An ordinary round begins with its first run or skip. The final needs an entry of its own. */
#include "workshop/commands/rounds.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/scoring/standings.h"
#include "workshop/commands/teams.h"

void
kit_begin_round_of (KitCommandContext *context, const KitTurn *turn)
{
  KitRoundEntry round = { .number = turn->round, .is_final = TRUE };

  if (turn->in_final && context->race->final_round == 0)
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ROUND, .round = round });
}

gboolean
kit_handle_start_final (KitCommandContext *context, GError **error)
{
  const KitRace *race = context->race;

  if (race->settings.finalists == 0)
    return kit_refuse (error, _ ("Choose how many teams are in the final, in Workshop Settings."));
  if (kit_race_leader (race) == NULL)
    return kit_refuse (error, _ ("No team has a score yet, so there is nobody for the final."));

  kit_begin_round_of (context, &(KitTurn){ .round = kit_running_order_final_round (race), .in_final = TRUE });
  context->message = g_strdup (_ ("The final has begun"));
  return TRUE;
}

gboolean
kit_handle_skip (KitCommandContext *context, gint64 team_id, GError **error)
{
  if (!kit_check_team_exists (context->race, team_id, error))
    return FALSE;

  const KitTeam *team = kit_race_get_team (context->race, team_id);
  KitTurn turn = kit_running_order_turn_of (context->race, team);
  gboolean skipped_already = turn.round == context->race->round && team->skips > 0;

  kit_begin_round_of (context, &turn);
  kit_log_add (context->log,
               &(KitEntry){ .kind = KIT_ENTRY_SKIP, .skip = { .team = team->id, .round = turn.round } });
  if (skipped_already)
    context->message = g_strdup_printf (_ ("%s will sit this round out"), team->name);
  else
    context->message = g_strdup_printf (_ ("%s will go last"), team->name);
  return TRUE;
}
