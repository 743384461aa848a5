/* The entries of a workshop's log: one type for each kind of thing that can happen.
 *
 * Entries name each other by id. A team's id is that of the entry that added it, and likewise for a pupil
 * and a run. An id of 0 means none.
 *
 * To add a field, give it a member here and a line in its kind's table in fields.c. To add a kind, give it a
 * constant, a type and a member of the union here, a table in fields.c, words in describe.c, its meaning in
 * scoring/from-log.c, and an example in tests/store/format-2.c. Neither needs a new format of the file. */
#pragma once

#include "race/run-flags.h"

typedef enum {
  /* The class. */
  KIT_ENTRY_SETTING,
  KIT_ENTRY_TEAM,
  KIT_ENTRY_MEMBER,
  KIT_ENTRY_RENAME,
  KIT_ENTRY_MOVE,
  KIT_ENTRY_ABSENCE,
  KIT_ENTRY_APART,
  KIT_ENTRY_ASSIGNMENT,

  /* Runs. */
  KIT_ENTRY_HEIGHT,
  KIT_ENTRY_TYPED_RUN,
  KIT_ENTRY_ARM,
  KIT_ENTRY_EDGE,
  KIT_ENTRY_FIT,
  KIT_ENTRY_SETTLE,
  KIT_ENTRY_MARK,
  KIT_ENTRY_FAULT,
  KIT_ENTRY_DID_NOT_FINISH,
  KIT_ENTRY_AMEND,
  KIT_ENTRY_ACCEPT,
  KIT_ENTRY_REVEAL,

  /* The running order and the timetable. */
  KIT_ENTRY_ROUND,
  KIT_ENTRY_SKIP,
  KIT_ENTRY_PHASE,

  /* Corrections, which are about other entries. */
  KIT_ENTRY_STRIKE,
  KIT_ENTRY_RESTORE,
  KIT_ENTRY_UNDO,
  KIT_ENTRY_REDO,
} KitEntryKind;

#define KIT_N_ENTRY_KINDS (KIT_ENTRY_REDO + 1)

/* settings.h says what each of these means. */
typedef enum {
  KIT_SETTING_TITLE,
  KIT_SETTING_TIMETABLE,
  KIT_SETTING_ACTIVITY,
  KIT_SETTING_LAPS,
  KIT_SETTING_MIN_LAP_MS,
  KIT_SETTING_CAP_MS,
  KIT_SETTING_COUNTDOWN,
  KIT_SETTING_BEAM_GAP_MM,
  KIT_SETTING_TRANSPONDER,
  KIT_SETTING_HIDE_SCORES,
  KIT_SETTING_PRACTICE,
  KIT_SETTING_DROP_PENALTY_MS,
  KIT_SETTING_MAX_ATTEMPTS,
  KIT_SETTING_FINALISTS,
  KIT_SETTING_RULES,
  KIT_SETTING_PUPILS_DIVIDE,
} KitSettingId;

#define KIT_N_SETTINGS (KIT_SETTING_PUPILS_DIVIDE + 1)

/* A setting has a new value. */
typedef struct {
  KitSettingId id;
  const char *text; /* The value of the title, the timetable or the rules; NULL for the other settings. */
  gint64 number;    /* The value of any other setting. */
} KitSettingEntry;

/* A team is added. */
typedef struct {
  const char *name;
} KitTeamEntry;

/* A pupil joins a team. */
typedef struct {
  gint64 team;
  const char *name;               /* NULL once pupils' names have been erased, and so is the other text. */
  const char *forename, *surname; /* Each is NULL unless a sheet gave it apart from the other. */
  const char *pupil_id;           /* An admission number or the like, for the mark book; or NULL. */
  gboolean imported;              /* So another import may move the pupil. */
  gint64 replaces;                /* The entry that stood for this pupil until an import updated it. */
} KitMemberEntry;

/* A team or a pupil has a new name. */
typedef struct {
  gint64 target;
  const char *name; /* NULL for a pupil, once pupils' names have been erased. */
} KitRenameEntry;

/* The leader puts a pupil in another team. */
typedef struct {
  gint64 member;
  gint64 team;
} KitPupilMoveEntry;

/* A pupil is marked absent, or present again. */
typedef struct {
  gint64 member;
  gboolean absent;
} KitAbsenceEntry;

/* Two pupils are not to be in one team. */
typedef struct {
  gint64 member;
  gint64 other;
} KitApartEntry;

/* Format 1 of the workshop file has these as numbers, so add to them only at the end. */
typedef enum {
  KIT_ROLE_UNASSIGNED, /* It gives laps and drops for any team. */
  KIT_ROLE_GATE,       /* It stands at the line. */
  KIT_ROLE_CLIP_ON,    /* It rides on whichever car is racing. */
  KIT_ROLE_TEAM_CAR,   /* It rides on one team's car. */
} KitRole;

/* A sensor node is given its job. */
typedef struct {
  gint64 node;
  KitRole role;
  gint64 team; /* For KIT_ROLE_TEAM_CAR. With no team, such a node bears on no run. */
} KitAssignment;

/* A team's ball is measured ahead of its next run. */
typedef struct {
  gint64 team;
  gint64 height_mm; /* 0 takes an earlier measurement back. */
} KitHeightEntry;

/* What is known of any run before it starts. */
typedef struct {
  gint64 team; /* In a drag race, the saboteurs. */
  int round;
  gboolean warm_up; /* It does not count. */
  gint64 height_mm; /* 0 in a drag race. */

  /* It was first saved in format 1 of the workshop file, so it keeps the result that it had then. */
  gboolean from_format_1;

  /* These are only for a drag race. */
  const char *car;
  gint64 car_owner; /* The team that the car is named after, if there is one. */
  gboolean clean;   /* The car has not been sabotaged. */
} KitRunSetup;

/* A run that was timed elsewhere is typed in or imported. */
typedef struct {
  KitRunSetup setup;
  gint64 time_ms; /* 0 if it did not finish. */
  int drops;
  const gint64 *laps_ms;
  guint n_laps;         /* 0 if the laps are not known. */
  gboolean typed_here;  /* The leader entered it, and the importer has not asked about it. */
  gint64 rescued_up_to; /* If a sensor timed it while no run was armed, the id of its last edge. */
  gint64 source;        /* Stands for the sheet that it was imported from; 0 if it was not. */
  gint64 replaces; /* An imported run that this one mends, and that is gone unless this entry is undone. */
} KitTypedRunEntry;

/* In place of a transponder's number: the first car to pass after the arming is timed. */
#define KIT_ANY_TRANSPONDER (-1)

/* A run is about to be timed here. The edges from this entry up to the next arming belong to it. */
typedef struct {
  KitRunSetup setup;
  int laps;
  gint64 min_lap_ms;
  gint64 transponder;        /* The car that a lap counter should time, or KIT_ANY_TRANSPONDER. */
  gboolean gate_listening;   /* If so, crossings that the car itself reports do not count. */
  gboolean finish_at_beam_b; /* In a drag race, beam A gives only the start. */
  gint64 host_us;            /* The moment of arming, on the computer's monotonic clock. */
  const char *computer_boot; /* Monotonic times can be compared only within one boot of the computer. */
} KitArmEntry;

/* How a node's clock maps onto the computer's monotonic clock: node_us happened at host_us, and the node's
 * clock runs slow by rate_ppb parts in a billion. */
typedef struct {
  gint64 node_us;
  gint64 host_us;
  gint64 rate_ppb;
  gint64 error_us; /* The estimated error of host_us. It is 0 only if there is no fit yet. */
  gint64 rate_error_ppb;
} KitFit;

/* A node's clock, as one start of the app knew it. */
typedef struct {
  gint64 id;   /* Random, and new whenever the app starts or the clock jumps. */
  gint64 node; /* The node's number; 0 for a device that has none. */
  gint64 boot; /* How many times the node has been switched on. */
  KitFit fit;
} KitNodeClock;

/* Format 1 of the workshop file has these as numbers, so add to them only at the end. */
typedef enum {
  KIT_INPUT_A,
  KIT_INPUT_B,
  KIT_INPUT_BALL,
  KIT_INPUT_LAP,         /* A crossing from a device that reports only that a car has passed. */
  KIT_INPUT_TRANSPONDER, /* A crossing from a lap counter, which also says which car it was. */
} KitEdgeInput;

/* One of a sensor's inputs has changed. */
typedef struct {
  KitNodeClock clock;
  gint64 node_us; /* When it changed, on that clock. */
  gint64 seq;     /* The node numbers its edges from 1 in each boot; 0 from a device that does not. */
  KitEdgeInput input;
  gboolean active;    /* The beam is now broken, or the ball is now on. */
  gint64 transponder; /* For KIT_INPUT_TRANSPONDER, the car. */
  gint64 lost_before; /* How many edges just before this one never arrived. */
  gboolean read_late; /* It is stamped as it arrives, and the computer had stalled. */
  KitRole role;       /* The node's job at the time, */
  gint64 team;        /* and the team whose car it was on. */
} KitEdgeEntry;

/* A clock's fit, logged apart from any edge: when it is first known, and when a run settles. */
typedef struct {
  KitNodeClock clock;
  gboolean ball_off; /* The node said that the ball was off as the run settled. */
} KitFitEntry;

/* Every sensor has reported on a finished run, or has had long enough to. */
typedef struct {
  gint64 run;
} KitSettleEntry;

typedef enum {
  KIT_MARK_CROSSING,
  KIT_MARK_DROP,
  KIT_MARK_COUNTDOWN_END,
  KIT_MARK_SENSED_CROSSING, /* It is worked out from what a sensor saw, and the leader has agreed to it. */
} KitMarkKind;

/* A moment in a run that comes from a key or a countdown, not from a sensor. */
typedef struct {
  gint64 run;
  KitMarkKind kind;
  gint64 host_us;
  gboolean added_later; /* It was typed in as a correction, not pressed at the time. */
} KitMarkEntry;

/* Something went wrong with the timing equipment. */
typedef struct {
  gint64 run;
  KitRunFlags flag; /* Exactly one. */
  gint64 host_us;
} KitFaultEntry;

/* The leader says that a run did not finish. */
typedef struct {
  gint64 run;
} KitDidNotFinishEntry;

typedef enum {
  KIT_AMEND_TEAM,
  KIT_AMEND_HEIGHT,
  KIT_AMEND_TIME,
  KIT_AMEND_DROPS,
  KIT_AMEND_WARM_UP,
} KitAmendField;

/* The leader corrects one fact about a run. */
typedef struct {
  gint64 run;
  KitAmendField field; /* Which of the members below is in use. */
  gint64 team;
  gint64 height_mm;
  gint64 time_ms;
  int drops;
  gboolean warm_up;
} KitAmendEntry;

/* The leader lets a doubtful run count as it stands. */
typedef struct {
  gint64 run;
  guint flags; /* The KitRunFlags that were accepted. */
} KitAcceptEntry;

/* The pupils have worked out a run's score, and the room may see it. */
typedef struct {
  gint64 run;
} KitRevealEntry;

/* A round begins. */
typedef struct {
  int number;
  gboolean is_final;
} KitRoundEntry;

/* A team passes up its turn. */
typedef struct {
  gint64 team;
  int round;
} KitSkipEntry;

/* The timetable's clock is started, paused, extended or stopped. */
typedef struct {
  int index; /* Of the phase in the timetable, or KIT_NO_PHASE. */
  gboolean running;
  gint64 left_ms; /* As it stood at host_us. */
  gint64 host_us;
  const char *computer_boot;
} KitPhaseEntry;

/* An earlier entry is struck or restored, or an earlier action is undone or redone. */
typedef struct {
  gint64 target;
} KitCorrectionEntry;

typedef struct {
  gint64 id;      /* Counts from 1. The log sets it. */
  gint64 action;  /* The entries that one command added are one action, which Undo takes back as a whole.
                     This is the id of the first of them, or 0 if the entry cannot be undone. */
  gint64 wall_ms; /* When it was saved. This only labels it: no result depends on the wall clock. */

  KitEntryKind kind; /* Which member of the union is in use. */
  union {
    KitSettingEntry setting;
    KitTeamEntry team;
    KitMemberEntry member;
    KitRenameEntry rename;
    KitPupilMoveEntry move;
    KitAbsenceEntry absence;
    KitApartEntry apart;
    KitAssignment assignment;
    KitHeightEntry height;
    KitTypedRunEntry typed_run;
    KitArmEntry arm;
    KitEdgeEntry edge;
    KitFitEntry fit;
    KitSettleEntry settle;
    KitMarkEntry mark;
    KitFaultEntry fault;
    KitDidNotFinishEntry did_not_finish;
    KitAmendEntry amend;
    KitAcceptEntry accept;
    KitRevealEntry reveal;
    KitRoundEntry round;
    KitSkipEntry skip;
    KitPhaseEntry phase;
    KitCorrectionEntry correction; /* For a strike, a restore, an undo and a redo. */
  };
} KitEntry;

/* Whether it is a strike, a restore, an undo or a redo. Those cannot themselves be struck. */
gboolean kit_entry_is_correction (const KitEntry *entry);
