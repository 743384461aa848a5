/* Each command is one action however many pupils it moves, so one Undo takes it back. */
#include "workshop/commands/pupils.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/scoring/shuffle.h"
#include "workshop/commands/teams.h"

static const KitMember *
find_member (const KitRace *race, gint64 id, GError **error)
{
  const KitMember *member = kit_race_get_member (race, id);

  if (member == NULL)
    kit_refuse (error, _ ("That pupil has been removed."));
  return member;
}

static void
log_move (KitCommandContext *context, const KitMember *member, const KitTeam *team)
{
  kit_log_add (context->log,
               &(KitEntry){ .kind = KIT_ENTRY_MOVE, .move = { .member = member->id, .team = team->id } });
}

gboolean
kit_handle_move (KitCommandContext *context, const KitPupilMoveEntry *move, GError **error)
{
  const KitMember *member = find_member (context->race, move->member, error);

  if (member == NULL || !kit_check_team_exists (context->race, move->team, error))
    return FALSE;

  const KitTeam *team = kit_race_get_team (context->race, move->team);
  const KitMember *clash = kit_member_find_clash (context->race, member, team);
  if (team->id == member->team->id)
    return TRUE;
  if (clash != NULL)
    return kit_refuse (error, _ ("%1$s is being kept apart from %2$s, who is in %3$s."), member->name,
                       clash->name, team->name);

  log_move (context, member, team);
  context->message = g_strdup_printf (_ ("Moved %1$s to %2$s"), member->name, team->name);
  return TRUE;
}

gboolean
kit_handle_mark_absent (KitCommandContext *context, const KitAbsenceEntry *absence, GError **error)
{
  const KitMember *member = find_member (context->race, absence->member, error);

  if (member == NULL)
    return FALSE;

  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ABSENCE, .absence = *absence });
  context->message = g_strdup_printf (absence->absent ? _ ("%s is absent") : _ ("%s is here"), member->name);
  return TRUE;
}

static gboolean
has_results (const KitRace *race)
{
  for (guint i = 0; i < race->runs->len; i++)
    if (kit_run_uses_a_turn (race->runs->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
kit_handle_keep_apart (KitCommandContext *context, const KitApartEntry *apart, GError **error)
{
  const KitRace *race = context->race;
  const KitMember *member = find_member (race, apart->member, error);
  const KitMember *other = member != NULL ? find_member (race, apart->other, error) : NULL;

  if (other == NULL)
    return FALSE;
  if (member == other)
    return kit_refuse (error, _ ("Choose two different pupils."));

  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_APART, .apart = *apart });
  if (member->team->id != other->team->id) {
    context->message = g_strdup_printf (_ ("%1$s and %2$s will be kept apart"), member->name, other->name);
    return TRUE;
  }

  const KitMember *swap = has_results (race) ? NULL : kit_member_find_swap (race, other);
  if (swap == NULL) {
    context->message = g_strdup_printf (_ ("%1$s and %2$s are still in one team. Move one of them."),
                                        member->name, other->name);
    return TRUE;
  }
  log_move (context, other, swap->team);
  log_move (context, swap, other->team);
  context->message = g_strdup_printf (_ ("%1$s has changed places with %2$s, in %3$s"), other->name,
                                      swap->name, swap->team->name);
  return TRUE;
}

gboolean
kit_handle_shuffle (KitCommandContext *context, guint32 seed, GError **error)
{
  if (has_results (context->race))
    return kit_refuse (
        error,
        _ ("The racing has begun, so shuffling would give results to other pupils. Move pupils one at a time."));

  g_autoptr (GArray) moves = kit_shuffle_pupils (context->race, seed, error);
  if (moves == NULL)
    return FALSE;
  for (guint i = 0; i < moves->len; i++)
    kit_log_add (context->log,
                 &(KitEntry){ .kind = KIT_ENTRY_MOVE, .move = g_array_index (moves, KitPupilMoveEntry, i) });
  context->message = g_strdup (_ ("Shuffled the pupils"));
  return TRUE;
}
