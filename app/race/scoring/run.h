/* One run, as the log leaves it. */
#pragma once

#include "race/doubts/doubt.h"
#include "race/timing/drops.h"
#include "race/timing/passages.h"
#include "race/units.h"

typedef struct KitTeam KitTeam;

typedef enum {
  KIT_RUN_ARMED,
  KIT_RUN_RUNNING,
  KIT_RUN_FINISHED,
  KIT_RUN_DID_NOT_FINISH,
  KIT_RUN_ABANDONED, /* Another run was armed before this one ended. */
} KitRunState;

/* It belongs to a KitRace, and so does everything that it points at. */
typedef struct {
  gint64 id;      /* Of the entry that armed it or typed it in. */
  gint64 wall_ms; /* When that was. */
  guint index;    /* In the race's runs. */
  KitTeam *team;  /* In a drag race, the saboteurs. */
  int round;
  KitRunState state;
  gboolean warm_up; /* It was never meant to count. */
  gboolean voided;  /* Its entry has been struck. */

  gint64 height_mm; /* 0 in a drag race. */
  gint64 time_ms;   /* The sum of its laps so far, which is its time once it has finished. */
  GArray *laps_ms;  /* Of gint64: those that are complete. */
  int drops;

  /* What the leader's own rules make of it. */
  gint64 penalty_ms; /* For its drops. */
  gboolean in_final;
  gboolean left_out; /* It is one attempt too many, or is in the final and its team is not. */
  gboolean revealed; /* The leader has shown its score, after the pupils worked it out. */

  /* Only in a drag race. */
  char *car;
  gboolean clean;     /* The car has not been sabotaged. */
  gint64 clean_ms;    /* The car's best clean time; 0 until it has one. */
  int clean_decimals; /* As kit_run_decimals gives for that run. */

  /* How far to trust it. */
  gboolean typed;      /* It was typed in or imported, not timed here. */
  gboolean rescued;    /* A sensor timed it while no run was armed. It is kept as a typed run is. */
  gboolean hand_timed; /* A crossing that counts came from a key. */
  gboolean corrected;
  gboolean settled; /* It has ended, and no sensor has anything more to report. */
  gboolean from_format_1;
  gboolean height_typed_here,
      time_typed_here; /* The importer asks its own questions, so these are not set for it. */
  KitRunFlags flags;
  KitRunFlags accepted_flags; /* Those that the leader has said do not matter. */
  gboolean held;              /* It would count, but for a flag that has not been accepted. */
  KitDoubt doubt;             /* Only if it is held. */
  int odd_lap;     /* A lap, from 1, that was so slow that a crossing may have been missed; or 0. */
  gint64 error_us; /* The estimated error of time_ms; 0 if that is not known, as when timed by hand. */

  gint64 driven_team; /* The team whose car is on the track, or 0. */
  gint64 dnf_entry;   /* The entry that says that it did not finish, or 0. */

  /* Only for a typed run: what was typed, before any correction. */
  struct {
    gint64 team, time_ms, height_mm;
    gboolean warm_up, voided;
  } as_typed;
  gint64 source; /* Stands for the sheet that it was imported from; 0 if it was not. */

  /* Only for a run that was timed here. Its moments are on the monotonic clock as it was at the arming. */
  int laps_wanted;
  gint64 min_lap_ms;
  gint64 armed_us;
  gint64 start_us;    /* The same as armed_us until it has started. */
  GArray *crossings;  /* Of KitCrossing, in order of time. */
  GArray *passages;   /* Of KitPassage. */
  GArray *drop_spans; /* Of KitSpan. */
  gboolean ball_off;  /* As last heard. */
  double speed_m_s;   /* At the last crossing, from beam A to beam B; or 0. */
} KitRun;

/* Its arrays are empty and the rest is zero. */
KitRun *kit_run_new (void);
void kit_run_free (KitRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitRun, kit_run_free)

/* Whether it is armed or running, and not voided. RUN may be NULL. */
gboolean kit_run_is_open (const KitRun *run);

/* Whether it is open, or has finished but not yet settled: that is, whether the sensors still matter to it.
 * RUN may be NULL. */
gboolean kit_run_is_undecided (const KitRun *run);

/* Whether it competes in the standings. */
gboolean kit_run_is_scored (const KitRun *run);

/* Whether it is, or may yet be, one of its team's turns. */
gboolean kit_run_uses_a_turn (const KitRun *run);

/* The time that is divided: its own, and any penalty. */
gint64 kit_run_scored_ms (const KitRun *run);

/* Seconds per centimetre, or a drag race's slow-down. RUN must have a time, and a height or a clean time. */
double kit_run_score (const KitRun *run);

/* Compares two scored runs exactly: negative if A is the better, and zero for a tie. */
int kit_run_compare (const KitRun *a, const KitRun *b);

/* The time that the run's clock shows at NOW_US. It is negative during a countdown. */
gint64 kit_run_elapsed_ms (const KitRun *run, gint64 now_us);

/* The last crossing that counts, or NULL. */
const KitCrossing *kit_run_last_crossing (const KitRun *run);

/* How many decimals suit the way in which it was timed: 1 by hand, 3 by a sensor and 2 if it was typed. */
int kit_run_decimals (const KitRun *run);

KitFigure kit_run_format_time (const KitRun *run);

/* The time of LAP, from 0. All of a run's laps have the same number of decimals. */
KitFigure kit_run_format_lap (const KitRun *run, guint lap);

/* The caller frees the text that the rest return. */

/* "13.90, 14.02, 13.35" */
char *kit_run_format_laps (const KitRun *run);

/* "41.27 s ÷ 38.5 cm", with a penalty "(41.27 s + 5 s) ÷ 38.5 cm", or in a drag race "7.0 s ÷ 4.0 s". RUN
 * must be as for kit_run_score. */
char *kit_run_format_division (const KitRun *run);

/* "41.27 s ÷ 38.5 cm = 1.07", with that many decimals in the score; or why there is no score. */
char *kit_run_format_sum (const KitRun *run, int score_decimals);

/* Whatever sets this run apart, for a score sheet: "hand-timed, corrected". It may be empty. */
char *kit_run_format_notes (const KitRun *run);
