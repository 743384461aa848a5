/* The timetable: a workshop's phases, their lengths, and the clock that counts each one down. */
#pragma once

#include <glib.h>

/* As text, a timetable is its phases with their minutes. */
#define KIT_TIMETABLE_50_MINUTES "briefing 6, design 6, build 14, round 17, debrief 7"
#define KIT_TIMETABLE_100_MINUTES                                                                            \
  "briefing 10, design 10, build 18, practice 10, round 17, build 8, round 17, debrief 10"

#define KIT_MAX_PHASES 24
#define KIT_MAX_PHASE_MINUTES 240

typedef enum {
  KIT_PHASE_BRIEFING,
  KIT_PHASE_DESIGN,
  KIT_PHASE_BUILD,
  KIT_PHASE_PRACTICE,
  KIT_PHASE_ROUND,
  KIT_PHASE_FINAL,
  KIT_PHASE_DEBRIEF
} KitPhaseKind;

#define KIT_N_PHASE_KINDS (KIT_PHASE_DEBRIEF + 1)

typedef struct {
  KitPhaseKind kind;
  int round; /* For KIT_PHASE_ROUND, its number from 1; otherwise 0. */
  gint64 length_ms;
} KitPhase;

typedef struct {
  KitPhase phases[KIT_MAX_PHASES];
  int n_phases;
} KitTimetable;

/* In place of a phase's index: the timetable has not been started, or has ended. */
#define KIT_NO_PHASE (-1)

/* Where the class has got to. */
typedef struct {
  int phase; /* An index into the timetable, or KIT_NO_PHASE. */
  gboolean running;
  gint64 left_ms;  /* As it stood at since_us, */
  gint64 since_us; /* which is on the monotonic clock. */
} KitPhaseClock;

/* Refuses with KIT_RACE_ERROR, and then leaves nothing useful in TIMETABLE. */
gboolean kit_timetable_parse (const char *text, KitTimetable *timetable, GError **error);

/* Returns what kit_timetable_parse reads. The caller frees it. */
char *kit_timetable_format (const KitTimetable *timetable);

/* These two do not number the rounds again: that is done when the timetable is next parsed. */

/* Adds a phase of a few minutes where that kind usually goes, and returns its index. There must be room for
 * it. */
int kit_timetable_add (KitTimetable *timetable, KitPhaseKind kind);
void kit_timetable_remove (KitTimetable *timetable, int index);

int kit_timetable_total_minutes (const KitTimetable *timetable);
int kit_timetable_count_rounds (const KitTimetable *timetable);

/* A translated name, such as "Round 2". The caller frees it. */
char *kit_phase_title (const KitPhase *phase);

/* What the pupils should be doing, translated. */
const char *kit_phase_instruction (const KitPhase *phase, gboolean is_drag_race);

/* Negative once the phase has overrun. NOW_US is on the monotonic clock. */
gint64 kit_phase_clock_left_ms (const KitPhaseClock *clock, gint64 now_us);

/* "4:05", or "+0:12" once the phase has overrun. The caller frees it. */
char *kit_phase_clock_format (const KitPhaseClock *clock, gint64 now_us);
