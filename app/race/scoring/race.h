/* A race is everything that a log comes to: settings, teams, runs and standings. from-log.h makes one.
 * It never changes once it is made, and shares nothing with the log, so any thread may hold a reference. */
#pragma once

#include "race/log/settings.h"
#include "race/scoring/run.h"
#include "race/timetable.h"
#include "race/units.h"

typedef struct {
  gint64 id;
  char *name;
  char *forename, *surname; /* Each is NULL unless a sheet gave it apart, and still holds. */
  char *pupil_id;           /* Or NULL. */
  char *first_name;         /* The name that the pupil was added with, if it has been changed; or NULL. */
  gboolean imported;        /* An import put the pupil in this team, so another may move them. */
  gboolean absent;
  const KitTeam *team; /* Use only its id and name: a race that shares may have a newer copy. */
} KitMember;

/* Two pupils who are not to be in one team. */
typedef struct {
  gint64 id; /* Of its entry. */
  const KitMember *member, *other;
} KitApart;

struct KitTeam {
  gint64 id;
  guint index; /* In the race's teams. */
  int emblem;  /* Chooses its colour and its marker. It stays the same if other teams are removed. */
  char *name;
  char *class_name, *name_in_class; /* Only in the day's table, where its name is made of the two. */
  GPtrArray *former_names;
  GPtrArray *members; /* Of KitMember, in order of id. */
  GPtrArray *runs;    /* Of KitRun, oldest first. */
  const KitRun *best; /* The run that gives it its place: its run in the final, or else its best. NULL until
                         one is scored. */
  const KitRun *best_heat; /* Its best run before the final, or NULL. */
  gboolean is_finalist;    /* As things stand. */
  int rank;                /* From 1; 0 without a best run. */
  gint64 usual_lap_ms;     /* 0 if too few of its laps have been timed. */
  int skips;               /* How often it has been skipped in the present round, */
  gint64 last_skip;        /* and the id of the last such entry. */
  gint64 measured_mm;      /* Its last height from the measuring table, */
  gint64 measured_id;      /* and the id of that entry. Use kit_team_next_height_mm. */
};

/* A whole race that a car drove while no run was armed. */
typedef struct {
  gint64 time_ms; /* 0 if there is none. */
  gint64 laps_ms[KIT_MAX_LAPS];
  guint n_laps;
  int drops;
  gint64 finish_id; /* The edge that finished it, */
  gint64 wall_ms;   /* and when that was. */
  gint64 last_id;   /* The last edge that the car made as it finished. */
} KitUnarmedRun;

/* What the car seems to have done before the latest run was armed. */
typedef struct {
  int n_crossings; /* 0 if it did nothing. */
  gint64 crossings_us[KIT_MAX_LAPS];
  int n_drops;
  gint64 drops_us[KIT_MAX_LAPS];
} KitTrueStart;

typedef struct KitRace {
  KitSettings settings;
  KitTimetable timetable;
  KitPhaseClock phase_clock;
  int round;            /* The present one, from 1. */
  int final_round;      /* The round that is the final; 0 until that has begun. */
  gint64 created_ms;    /* On the wall clock. */
  GPtrArray *teams;     /* Of KitTeam, in the order in which they were added. */
  GPtrArray *standings; /* The same teams, best first. */
  GPtrArray *runs;      /* Of KitRun, oldest first, voided ones too. */
  const KitRun *latest; /* The last run that was armed, or NULL. */
  GArray *assignments;  /* Of KitAssignment, one for each node that has been given a job. */
  GArray *aparts;       /* Of KitApart. */

  /* These are only offered to the leader. They are no part of the standings. */
  KitUnarmedRun unarmed_run;
  KitTrueStart true_start;

  gint64 log_length;
  gint64 undo_action, redo_action; /* 0 if there is nothing to undo or redo. */

  struct KitRace *without_names;                          /* Use kit_race_without_names. */
  GPtrArray *private_names;                               /* Use kit_race_hide_names. */
  GHashTable *teams_by_key, *teams_by_id, *members_by_id; /* Only for race.c. */

  /* Whatever is added above and depends on the runs must be worked out again, or the race given up, in
   * kit_race_with_latest_run_read_again. */

  /* Only for race.c and sharing.c. A race that has a base owns only its lists, its latest run and its copies.
   */
  struct KitRace *base;
  GPtrArray *own_memory;
} KitRace;

KitRace *kit_race_ref (const KitRace *race);
void kit_race_unref (KitRace *race);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitRace, kit_race_unref)

/* Each of these returns something that belongs to the race, or NULL if there is none. */
KitTeam *kit_race_find_team (const KitRace *race, const char *name);
KitTeam *kit_race_get_team (const KitRace *race, gint64 id);
KitMember *kit_race_get_member (const KitRace *race, gint64 id);
KitRun *kit_race_get_run (const KitRace *race, gint64 id);
const KitPhase *kit_race_get_phase (const KitRace *race);
const KitRun *kit_team_get_last_run (const KitTeam *team);

/* TEAM's best run, or else its latest held one, or else NULL: the run that its row of the standings shows. */
const KitRun *kit_team_get_shown_run (const KitTeam *team);

/* A node that has not been given a job is KIT_ROLE_UNASSIGNED. */
KitAssignment kit_race_get_assignment (const KitRace *race, gint64 node);

/* The race to show wherever pupils' names must not be: a team or a car that is named after a pupil is called
 * "Competitor 1" in it. Ids and results are the same. It belongs to RACE, and is usually RACE itself. */
const KitRace *kit_race_without_names (const KitRace *race);

/* A message for the room: TEXT with "…" in place of each pupil's name. The caller frees it. */
char *kit_race_hide_names (const KitRace *race, const char *text);

guint kit_race_count_pupils (const KitRace *race);
gboolean kit_race_is_drag (const KitRace *race);

/* Whether nobody has done anything in it. */
gboolean kit_race_is_blank (const KitRace *race);

/* Its title, or else the activity's name, with a note if it is practice. The caller frees it. */
char *kit_race_format_title (const KitRace *race);

/* "Round 2", or "Final". The caller frees it. */
char *kit_race_format_round (const KitRace *race, int round);

/* The names of the members who are not absent, between commas, or semicolons if a comma would be ambiguous.
 * The caller frees it. */
char *kit_team_format_members (const KitTeam *team);

/* The rest is for making a race. Call kit_race_rank last, and change nothing after that. */

/* A race with the default settings and nothing in it. */
KitRace *kit_race_new (void);

/* Adds a team and returns it. If one of that name is there already, ID becomes a second id for it. */
KitTeam *kit_race_add_team (KitRace *race, gint64 id, const char *name);

/* Returns the pupil, who belongs to the team. */
KitMember *kit_race_add_member (KitRace *race, KitTeam *team, gint64 id, const char *name);

/* Takes RUN, whose team must be one of this race's. */
void kit_race_take_run (KitRace *race, KitRun *run);

/* Gives a node a job in place of any that it had. */
void kit_race_assign (KitRace *race, const KitAssignment *assignment);
