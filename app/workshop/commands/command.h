/* Everything that a leader can do to a workshop, from the window or from the shell. execute.h carries it out.
 *
 * To add a command, give it a constant, and a member of the union if it has arguments. The compiler then
 * points at the two switches that must handle it, in command.c and execute.c. */
#pragma once

#include "race/doubts/doubt.h"
#include "race/log/entry.h"
#include "race/scoring/import-data.h"

typedef enum {
  /* teams.h */
  KIT_COMMAND_ADD_TEAM,
  KIT_COMMAND_NUMBER_TEAMS,
  KIT_COMMAND_ADD_MEMBERS,
  KIT_COMMAND_RENAME,

  /* pupils.h */
  KIT_COMMAND_MOVE,
  KIT_COMMAND_MARK_ABSENT,
  KIT_COMMAND_KEEP_APART,
  KIT_COMMAND_SHUFFLE,

  /* rounds.h */
  KIT_COMMAND_SKIP,
  KIT_COMMAND_START_FINAL,

  /* settings.h */
  KIT_COMMAND_SET,
  KIT_COMMAND_USE_PRESET,
  KIT_COMMAND_ASSIGN,

  /* import.h */
  KIT_COMMAND_IMPORT,
  KIT_COMMAND_ADD_RUN,

  /* phases.h */
  KIT_COMMAND_GO_TO_PHASE,
  KIT_COMMAND_TOGGLE_PAUSE,
  KIT_COMMAND_EXTEND_PHASE,

  /* arm.h */
  KIT_COMMAND_MEASURE,
  KIT_COMMAND_KEEP_HEIGHTS,
  KIT_COMMAND_ARM,

  /* runs.h */
  KIT_COMMAND_CROSS,
  KIT_COMMAND_DROP,
  KIT_COMMAND_STRIKE_LAST,
  KIT_COMMAND_STRIKE_CROSSING,
  KIT_COMMAND_ADD_CROSSING,
  KIT_COMMAND_DID_NOT_FINISH,
  KIT_COMMAND_AMEND,
  KIT_COMMAND_REVEAL,

  /* doubts.h */
  KIT_COMMAND_ACCEPT,
  KIT_COMMAND_MEND,
  KIT_COMMAND_CLAIM_RUN,
  KIT_COMMAND_USE_TRUE_START,

  /* history.h */
  KIT_COMMAND_STRIKE,
  KIT_COMMAND_RESTORE,
  KIT_COMMAND_UNDO,
  KIT_COMMAND_REDO,
  KIT_COMMAND_STEP_BACK,

  /* file.h */
  KIT_COMMAND_ERASE_NAMES,
  KIT_COMMAND_SAVE_COPY,
  KIT_COMMAND_NAME_FILE,
} KitCommandKind;

typedef struct {
  const char *team; /* Its name. It is added if it is new. */
  gboolean warm_up;
  gint64 height_mm;  /* Only in a tower race. */
  const char *car;   /* Only in a drag race, */
  gboolean clean;    /* as is this. */
  gboolean practice; /* The run is on the practice track. */

  gboolean follows_transponder; /* Whether to time this transponder in place of the one in the settings. */
  gint64 transponder;

  gboolean gate_listening; /* The recorder fills this in. */
} KitArmCommand;

/* Its names must be tidy and its numbers within their limits, as for an import. */
typedef struct {
  const char *team; /* Its name. It is added if it is new. */
  gboolean warm_up;
  gint64 height_mm;  /* Only in a tower race. */
  const char *car;   /* Only in a drag race, */
  gboolean clean;    /* as is this. */
  gboolean practice; /* The run was on the practice track. */

  gint64 time_ms; /* 0 if it did not finish. */
  int drops;
} KitAddRunCommand;

/* Gives the race's unarmed run to a team. */
typedef struct {
  gint64 finish_id; /* As the leader was shown it. */
  const char *team; /* Its name. It is added if it is new. */
  gboolean warm_up;
  gint64 height_mm;
} KitClaimRunCommand;

/* A command borrows whatever it points at. Teams, pupils, runs and entries are named by id. */
typedef struct {
  KitCommandKind kind; /* Which member of the union is in use, if any is. */
  union {
    struct {
      const char *name;
    } add_team;
    struct {
      int count;
    } number_teams;
    struct {
      gint64 team;
      const char *names; /* Between commas, semicolons or tabs, or on lines of their own. */
    } add_members;
    struct {
      gint64 target; /* A team or a pupil. */
      const char *name;
    } rename;
    KitPupilMoveEntry move;
    KitAbsenceEntry mark_absent;
    KitApartEntry keep_apart;
    struct {
      guint32 seed;
    } shuffle;
    struct {
      gint64 team;
    } skip;

    KitSettingEntry set;
    struct {
      const char *name;
    } use_preset;
    KitAssignment assign;

    struct {
      const KitImportData *data;
    } import;
    KitAddRunCommand add_run;

    struct {
      int index; /* One that is not in the timetable ends it. */
    } go_to_phase;
    struct {
      gint64 by_ms;
    } extend_phase;

    KitHeightEntry measure;
    KitArmCommand arm;

    struct {
      gint64 run;
      gint64 entry; /* The crossing's. */
    } strike_crossing;
    struct {
      gint64 run;
      gint64 after_start_ms; /* Negative for a start that was missed. */
    } add_crossing;
    struct {
      gint64 run;
    } did_not_finish;
    KitAmendEntry amend;

    struct {
      gint64 run;
    } use_true_start;
    KitAcceptEntry accept; /* Its flags are those that the leader was told of. */
    struct {
      gint64 run;
      KitDoubt shown; /* The doubt as the leader was shown it. */
    } mend;
    KitClaimRunCommand claim_run;

    struct {
      gint64 entry;
    } strike, restore;
    struct {
      gint64 action; /* The one that the leader means, or 0 for whichever was last. */
    } undo;

    struct {
      const char *path;
      gboolean moves_there; /* The workshop goes on in the copy. */
    } save_copy;
  };
} KitCommand;

/* Makes COMMAND own copies of all that it points at, so that it can be kept or sent to another thread. */
void kit_command_copy_contents (KitCommand *command);

/* Frees those copies. */
void kit_command_free_contents (KitCommand *command);
