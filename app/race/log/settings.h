/* A workshop's settings. Each is the value in the last live entry that sets it, or else its default. */
#pragma once

#include "race/log/log.h"

/* The workshop file stores these as numbers, so add to them only at the end. */
typedef enum {
  KIT_ACTIVITY_TOWERS,
  KIT_ACTIVITY_DRAG
} KitActivity;

#define KIT_MAX_DROP_PENALTY_MS 600000
#define KIT_MAX_ATTEMPTS 20
#define KIT_MAX_FINALISTS 20

/* As much as the projector has room for. */
#define KIT_MAX_RULES 6
#define KIT_MAX_RULE_LENGTH 140

typedef struct {
  char *title;     /* Empty if it has none. */
  char *timetable; /* As kit_timetable_parse reads it. */
  KitActivity activity;
  int laps;           /* A run keeps the number that it was armed with. */
  gint64 min_lap_ms;  /* A sooner crossing is not counted. A run keeps this too. */
  gint64 cap_ms;      /* Once a run has lasted longer, the leader is offered "did not finish". */
  gboolean countdown; /* 3-2-1 starts the clock, and not the first crossing. */
  gint64 beam_gap_mm; /* From beam A to beam B; 0 if there is no beam B. */
  gint64 transponder; /* The car that a lap counter should time, or KIT_ANY_TRANSPONDER. */
  gboolean hide_scores;
  gboolean practice; /* This workshop belongs to the practice track. */

  /* The leader's own rules. A change to any of them scores every run again. */
  gint64 drop_penalty_ms; /* It is added to a tower run's time for each drop. */
  int max_attempts;       /* A team's later runs do not count, but for the final. 0 is no limit. */
  int finalists;          /* How many teams go through to a final; 0 if there is none. */

  char *rules;            /* For the room to read, one to a line; empty for the usual ones. */
  gboolean pupils_divide; /* The room is not shown a run's score until the leader reveals it. */
} KitSettings;

/* Fills SETTINGS with the defaults. The caller clears it. */
void kit_settings_init (KitSettings *settings);

/* Makes COPY, which holds nothing yet, the same as SETTINGS. The caller clears it. */
void kit_settings_init_copy (KitSettings *copy, const KitSettings *settings);

void kit_settings_clear (KitSettings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitSettings, kit_settings_clear)

/* One setting's present value. Its text belongs to SETTINGS. */
KitSettingEntry kit_settings_get (const KitSettings *settings, KitSettingId id);

/* Refuses, with KIT_RACE_ERROR, a number that is out of range, a timetable that cannot be read, or rules that
 * are too long. */
gboolean kit_setting_check (const KitSettingEntry *change, GError **error);

/* Makes CHANGE, unless kit_setting_check would refuse it. Text is copied. */
void kit_settings_apply (KitSettings *settings, const KitSettingEntry *change);

/* Adds an entry for each setting to LOG, leaving out those of the leader's own rules that are not in use. */
void kit_settings_write (const KitSettings *settings, KitLog *log);

/* The setting's name for people, translated. */
const char *kit_setting_title (KitSettingId id);

/* The setting's value for people, with its unit. The caller frees it. */
char *kit_setting_format_value (const KitSettingEntry *setting);

/* Translated. */
const char *kit_activity_title (KitActivity activity);

/* Three laps with a tower; one length in a drag race. */
int kit_activity_usual_laps (KitActivity activity);
