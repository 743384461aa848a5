/* Adds and renames teams and pupils. */
#include "workshop/commands/teams.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/name.h"

#define MAX_NEW_TEAMS 99

gboolean
kit_check_team_exists (const KitRace *race, gint64 team, GError **error)
{
  if (kit_race_get_team (race, team) == NULL)
    return kit_refuse (error, _ ("That team has been removed."));
  return TRUE;
}

/* OWN_ID is the team that wants the name, which may be changing only its case; or 0 for a new team. */
static gboolean
check_name_is_free (const KitRace *race, const char *name, gint64 own_id, GError **error)
{
  const KitTeam *team = kit_race_find_team (race, name);

  if (team != NULL && team->id != own_id)
    return kit_refuse (error, _ ("There is already a team called “%s”."), team->name);
  return TRUE;
}

gboolean
kit_handle_add_team (KitCommandContext *context, const char *typed_name, GError **error)
{
  g_autofree char *name = kit_name_tidy (typed_name, error);

  if (name == NULL || !check_name_is_free (context->race, name, 0, error))
    return FALSE;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = name });
  return TRUE;
}

gboolean
kit_handle_number_teams (KitCommandContext *context, int count, GError **error)
{
  int wanted = CLAMP (count, 1, MAX_NEW_TEAMS);
  int made = 0;

  for (int number = (int) context->race->teams->len + 1; made < wanted; number++) {
    g_autofree char *name = g_strdup_printf (_ ("Team %d"), number);

    if (kit_race_find_team (context->race, name) == NULL) {
      kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .team.name = name });
      made++;
    }
  }
  context->message = g_strdup_printf (ngettext ("Made %d team", "Made %d teams", made), made);
  return TRUE;
}

gboolean
kit_handle_add_members (KitCommandContext *context, gint64 team, const char *typed_names, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (typed_names, ",;\t\r\n", -1);

  if (!kit_check_team_exists (context->race, team, error))
    return FALSE;
  for (char **part = parts; *part != NULL; part++) {
    const char *typed_name = g_strstrip (*part);

    if (*typed_name == '\0')
      continue;

    g_autofree char *name = kit_name_tidy (typed_name, error);
    if (name == NULL)
      return FALSE;
    kit_log_add (context->log,
                 &(KitEntry){ .kind = KIT_ENTRY_MEMBER, .member = { .team = team, .name = name } });
  }
  return TRUE;
}

gboolean
kit_handle_rename (KitCommandContext *context, gint64 target, const char *typed_name, GError **error)
{
  const KitEntry *entry = kit_log_get (context->log, target);

  g_return_val_if_fail (entry != NULL, FALSE);
  g_return_val_if_fail (entry->kind == KIT_ENTRY_TEAM || entry->kind == KIT_ENTRY_MEMBER, FALSE);

  g_autofree char *name = kit_name_tidy (typed_name, error);
  if (name == NULL)
    return FALSE;
  if (entry->kind == KIT_ENTRY_TEAM && !check_name_is_free (context->race, name, target, error))
    return FALSE;
  kit_log_add (context->log,
               &(KitEntry){ .kind = KIT_ENTRY_RENAME, .rename = { .target = target, .name = name } });
  return TRUE;
}
