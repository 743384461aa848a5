/* Checks a setting or a sensor's job before it is logged. */
#include "workshop/commands/settings.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/name.h"
#include "workshop/commands/kind.h"
#include "workshop/commands/teams.h"
#include "workshop/presets.h"

static void
log_setting (KitCommandContext *context, KitSettingEntry setting)
{
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_SETTING, .setting = setting });
}

/* Unlike a name, a title may be empty. */
static gboolean
set_title (KitCommandContext *context, const char *typed, GError **error)
{
  g_autofree char *title = *typed == '\0' ? g_strdup ("") : kit_name_tidy (typed, error);

  if (title == NULL)
    return FALSE;
  log_setting (context, (KitSettingEntry){ .id = KIT_SETTING_TITLE, .text = title });
  return TRUE;
}

static gboolean
check_activity_may_change (const KitCommandContext *context, GError **error)
{
  if (kit_kind_is_fixed (context->log))
    return kit_refuse (error,
                       _ ("The activity cannot change once there are runs. Start a new workshop for it."));
  return TRUE;
}

static gboolean
set_activity (KitCommandContext *context, KitActivity activity, GError **error)
{
  if (!check_activity_may_change (context, error))
    return FALSE;
  log_setting (context, (KitSettingEntry){ .id = KIT_SETTING_ACTIVITY, .number = activity });
  log_setting (context,
               (KitSettingEntry){ .id = KIT_SETTING_LAPS, .number = kit_activity_usual_laps (activity) });
  return TRUE;
}

gboolean
kit_handle_set (KitCommandContext *context, const KitSettingEntry *change, GError **error)
{
  if (!kit_setting_check (change, error))
    return FALSE;
  if (change->id == KIT_SETTING_TITLE)
    return set_title (context, change->text, error);
  if (change->id == KIT_SETTING_ACTIVITY)
    return set_activity (context, (KitActivity) change->number, error);
  if (change->id == KIT_SETTING_PRACTICE && kit_kind_is_fixed (context->log))
    return kit_refuse (error, _ ("Practice runs and real ones never mix. Start a new workshop."));
  log_setting (context, *change);
  return TRUE;
}

gboolean
kit_handle_use_preset (KitCommandContext *context, const char *name, GError **error)
{
  const KitSettings *present = &context->race->settings;
  g_auto (KitSettings) wanted = { 0 };

  kit_settings_init_copy (&wanted, present);
  if (!kit_preset_load (name, &wanted, error))
    return FALSE;
  if (wanted.activity != present->activity && !check_activity_may_change (context, error))
    return FALSE;

  for (KitSettingId id = 0; id < KIT_N_SETTINGS; id++) {
    KitSettingEntry before = kit_settings_get (present, id), after = kit_settings_get (&wanted, id);

    if (before.number != after.number || g_strcmp0 (before.text, after.text) != 0)
      log_setting (context, after);
  }
  context->message = g_strdup_printf (_ ("Now using “%s”"), name);
  return TRUE;
}

gboolean
kit_handle_assign (KitCommandContext *context, const KitAssignment *assignment, GError **error)
{
  if (assignment->team != 0 && !kit_check_team_exists (context->race, assignment->team, error))
    return FALSE;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ASSIGNMENT, .assignment = *assignment });
  return TRUE;
}
