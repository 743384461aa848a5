/* The settings' defaults, names and ranges. */
#include "race/log/settings.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/timetable.h"
#include "race/units.h"

enum {
  USUAL_TOWER_LAPS = 3,
  USUAL_MIN_LAP_MS = 3 * KIT_MS_PER_SECOND,
  USUAL_CAP_MS = 2 * KIT_MS_PER_MINUTE,
  MAX_BEAM_GAP_MM = 100000,
};

typedef enum {
  TYPE_TEXT,
  TYPE_ACTIVITY,
  TYPE_SWITCH,
  TYPE_COUNT,
  TYPE_MS,
  TYPE_MM,
  TYPE_TRANSPONDER,
} Type;

#define FIELD(member, its_type) .offset = offsetof (KitSettings, member), .type = (its_type)

static const struct {
  const char *title;
  gsize offset;
  Type type;
  gint64 min, max;
  gboolean is_optional; /* A new workshop has an entry for it only if it is in use. */
} descriptions[KIT_N_SETTINGS] = {
  [KIT_SETTING_TITLE] = { N_ ("Class"), FIELD (title, TYPE_TEXT) },
  [KIT_SETTING_TIMETABLE] = { N_ ("Timetable"), FIELD (timetable, TYPE_TEXT) },
  [KIT_SETTING_ACTIVITY] = { N_ ("Activity"), FIELD (activity, TYPE_ACTIVITY), .max = KIT_ACTIVITY_DRAG },
  [KIT_SETTING_LAPS] = { N_ ("Laps"), FIELD (laps, TYPE_COUNT), .min = 1, .max = KIT_MAX_LAPS },
  [KIT_SETTING_MIN_LAP_MS] = { N_ ("Shortest lap"), FIELD (min_lap_ms, TYPE_MS), .max = KIT_MAX_TIME_MS },
  [KIT_SETTING_CAP_MS] = { N_ ("Time limit"), FIELD (cap_ms, TYPE_MS), .min = KIT_MS_PER_SECOND,
                           .max = KIT_MAX_TIME_MS },
  [KIT_SETTING_COUNTDOWN] = { N_ ("3-2-1 start"), FIELD (countdown, TYPE_SWITCH), .max = TRUE },
  [KIT_SETTING_BEAM_GAP_MM] = { N_ ("Distance between beams"), FIELD (beam_gap_mm, TYPE_MM),
                                .max = MAX_BEAM_GAP_MM },
  [KIT_SETTING_TRANSPONDER] = { N_ ("Car to time"), FIELD (transponder, TYPE_TRANSPONDER),
                                .min = KIT_ANY_TRANSPONDER, .max = G_MAXUINT32 },
  [KIT_SETTING_HIDE_SCORES] = { N_ ("Hide scores"), FIELD (hide_scores, TYPE_SWITCH), .max = TRUE },
  [KIT_SETTING_PRACTICE] = { N_ ("Practice"), FIELD (practice, TYPE_SWITCH), .max = TRUE },
  [KIT_SETTING_DROP_PENALTY_MS] = { N_ ("Penalty for each drop"), FIELD (drop_penalty_ms, TYPE_MS),
                                    .max = KIT_MAX_DROP_PENALTY_MS, .is_optional = TRUE },
  [KIT_SETTING_MAX_ATTEMPTS] = { N_ ("Attempts for each team"), FIELD (max_attempts, TYPE_COUNT),
                                 .max = KIT_MAX_ATTEMPTS, .is_optional = TRUE },
  [KIT_SETTING_FINALISTS] = { N_ ("Teams in the final"), FIELD (finalists, TYPE_COUNT),
                              .max = KIT_MAX_FINALISTS, .is_optional = TRUE },
  [KIT_SETTING_RULES] = { N_ ("Rules"), FIELD (rules, TYPE_TEXT), .is_optional = TRUE },
  [KIT_SETTING_PUPILS_DIVIDE] = { N_ ("Pupils work out the scores"), FIELD (pupils_divide, TYPE_SWITCH),
                                  .max = TRUE, .is_optional = TRUE },
};

/* The other numbers are ints. */
static gboolean
is_64_bits (KitSettingId id)
{
  Type type = descriptions[id].type;

  return type == TYPE_MS || type == TYPE_MM || type == TYPE_TRANSPONDER;
}

void
kit_settings_init (KitSettings *settings)
{
  *settings = (KitSettings){
    .title = g_strdup (""),
    .timetable = g_strdup (KIT_TIMETABLE_50_MINUTES),
    .activity = KIT_ACTIVITY_TOWERS,
    .laps = USUAL_TOWER_LAPS,
    .min_lap_ms = USUAL_MIN_LAP_MS,
    .cap_ms = USUAL_CAP_MS,
    .transponder = KIT_ANY_TRANSPONDER,
    .rules = g_strdup (""),
  };
}

void
kit_settings_init_copy (KitSettings *copy, const KitSettings *settings)
{
  *copy = *settings;
  copy->title = g_strdup (settings->title);
  copy->timetable = g_strdup (settings->timetable);
  copy->rules = g_strdup (settings->rules);
}

void
kit_settings_clear (KitSettings *settings)
{
  g_clear_pointer (&settings->title, g_free);
  g_clear_pointer (&settings->timetable, g_free);
  g_clear_pointer (&settings->rules, g_free);
}

KitSettingEntry
kit_settings_get (const KitSettings *settings, KitSettingId id)
{
  gsize offset = descriptions[id].offset;

  if (descriptions[id].type == TYPE_TEXT)
    return (KitSettingEntry){ .id = id, .text = G_STRUCT_MEMBER (char *, settings, offset) };
  if (is_64_bits (id))
    return (KitSettingEntry){ .id = id, .number = G_STRUCT_MEMBER (gint64, settings, offset) };
  return (KitSettingEntry){ .id = id, .number = G_STRUCT_MEMBER (int, settings, offset) };
}

static gboolean
check_rules (const char *text, GError **error)
{
  g_auto (GStrv) rules = g_strsplit (text, "\n", -1);

  if (g_strv_length (rules) > KIT_MAX_RULES)
    return kit_refuse (error, _ ("The projector has room for %d rules."), KIT_MAX_RULES);
  for (int i = 0; rules[i] != NULL; i++)
    if (g_utf8_strlen (rules[i], -1) > KIT_MAX_RULE_LENGTH)
      return kit_refuse (error, _ ("Rule %1$d is too long for the projector. Keep it to %2$d letters."),
                         i + 1, KIT_MAX_RULE_LENGTH);
  return TRUE;
}

gboolean
kit_setting_check (const KitSettingEntry *change, GError **error)
{
  KitTimetable timetable;

  if (descriptions[change->id].type != TYPE_TEXT) {
    if (change->number < descriptions[change->id].min || change->number > descriptions[change->id].max)
      return kit_refuse (error, _ ("“%s” cannot be set to that."), kit_setting_title (change->id));
    return TRUE;
  }
  if (change->text == NULL)
    return kit_refuse (error, _ ("There is no such setting."));
  if (change->id == KIT_SETTING_TIMETABLE)
    return kit_timetable_parse (change->text, &timetable, error);
  if (change->id == KIT_SETTING_RULES)
    return check_rules (change->text, error);
  return TRUE;
}

static void
replace_text (char **field, const char *text)
{
  g_autofree char *old = *field;

  *field = g_strdup (text);
}

void
kit_settings_apply (KitSettings *settings, const KitSettingEntry *change)
{
  gsize offset = descriptions[change->id].offset;

  if (!kit_setting_check (change, NULL))
    return;

  if (descriptions[change->id].type == TYPE_TEXT)
    replace_text (&G_STRUCT_MEMBER (char *, settings, offset), change->text);
  else if (is_64_bits (change->id))
    G_STRUCT_MEMBER (gint64, settings, offset) = change->number;
  else
    G_STRUCT_MEMBER (int, settings, offset) = (int) change->number;
}

void
kit_settings_write (const KitSettings *settings, KitLog *log)
{
  for (KitSettingId id = 0; id < KIT_N_SETTINGS; id++) {
    KitSettingEntry setting = kit_settings_get (settings, id);
    gboolean is_in_use = setting.number != 0 || (setting.text != NULL && *setting.text != '\0');

    if (is_in_use || !descriptions[id].is_optional)
      kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_SETTING, .setting = setting });
  }
}

const char *
kit_setting_title (KitSettingId id)
{
  return _ (descriptions[id].title);
}

char *
kit_setting_format_value (const KitSettingEntry *setting)
{
  gint64 number = setting->number;

  switch (descriptions[setting->id].type) {
  case TYPE_TEXT:
    return g_strdelimit (g_strdup (setting->text != NULL ? setting->text : ""), "\n", ' ');
  case TYPE_ACTIVITY:
    return g_strdup (kit_activity_title ((KitActivity) number));
  case TYPE_SWITCH:
    return g_strdup (number != 0 ? C_ ("setting", "on") : C_ ("setting", "off"));
  case TYPE_MS:
    return g_strdup_printf ("%s s", kit_format_seconds_to (number, 0).text);
  case TYPE_MM:
    return g_strdup_printf ("%s cm", kit_format_centimetres (number).text);
  case TYPE_COUNT:
    if (number == 0)
      return g_strdup (setting->id == KIT_SETTING_MAX_ATTEMPTS ? _ ("No limit") : _ ("No final"));
    break;
  case TYPE_TRANSPONDER:
    if (number == KIT_ANY_TRANSPONDER)
      return g_strdup (_ ("The first to pass"));
    break;
  }
  return g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

const char *
kit_activity_title (KitActivity activity)
{
  return activity == KIT_ACTIVITY_DRAG ? _ ("Drag Race") : _ ("Racing Towers");
}

int
kit_activity_usual_laps (KitActivity activity)
{
  return activity == KIT_ACTIVITY_DRAG ? 1 : USUAL_TOWER_LAPS;
}
