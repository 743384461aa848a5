/* The Tower Lab's state and moves. */
#pragma once

#include "demos/frame/model.h"
#include "demos/towerlab/model/optimisers.h"
#include "demos/towerlab/model/runs.h"
#include "tower/jet.h"

#define KIT_LAB_KEPT_TRIES 40
/* How many tries the level Ten Tries allows. */
#define KIT_LAB_TRIES 10
/* How many a later round of How Tall? has. Only the last of them counts. */
#define KIT_LAB_HEIGHT_TRIES 6
#define KIT_LAB_GOAL_MPH 1000
/* A score wins if it is within this share of the best possible. These are for the second and third levels. */
#define KIT_LAB_HEIGHT_MARGIN 0.02
#define KIT_LAB_TRIES_MARGIN 0.05
#define KIT_LAB_LATER_TRIES_MARGIN 0.1
#define KIT_LAB_MIN_BUDGET 20
#define KIT_LAB_MAX_BUDGET 300
#define KIT_LAB_MANY_RACES 200
#define KIT_LAB_MAX_RUNS 500

/* Which level it is. */
typedef enum {
  KIT_LAB_INTAKE,
  KIT_LAB_HEIGHT,
  KIT_LAB_TEN_TRIES,
  KIT_LAB_RACE,
  KIT_LAB_SANDBOX
} KitLabKind;

/* A level's data. */
typedef struct {
  KitLabKind kind;
  int tries; /* These two are for endless play with four sliders. */
  double margin;
} KitLabLevel;

typedef enum {
  KIT_ASK_MOST_WINS,
  KIT_ASK_FEWEST_WINS,
  KIT_ASK_WORST_AVERAGE,
} KitLabQuestion;

/* The kits that the later rounds have. */
typedef enum {
  KIT_USUAL_KIT,
  KIT_THIN_PAPER,
  KIT_STIFF_CARD,
  KIT_WEAK_TAPE,
  KIT_SLIPPERY_BALL,
  KIT_N_LAB_KITS
} KitLabKit;

/* Endless play has a new car and a new course in each round. */
typedef enum {
  KIT_USUAL_CAR,
  KIT_BUGGY,
  KIT_MONSTER_TRUCK,
  KIT_RACER,
  KIT_LIMOUSINE,
  KIT_N_CARS
} KitLabCar;

typedef enum {
  KIT_USUAL_COURSE,
  KIT_OVAL,
  KIT_SLALOM,
  KIT_PLAYGROUND,
  KIT_CORRIDOR,
  KIT_N_COURSES
} KitLabCourse;

/* The races between the optimisers. */
typedef struct {
  KitLabQuestion question;
  int budget; /* The tries that each optimiser gets. */
  int picked; /* The optimiser that the pupil expects to win, or −1. */
  int races, wins[KIT_N_OPTIMISERS];
  /* The best score that each optimiser had after each try, summed over all the races. */
  double totals[KIT_N_OPTIMISERS][KIT_LAB_MAX_BUDGET];
  KitTowerTry latest[KIT_N_OPTIMISERS][KIT_LAB_MAX_BUDGET];
  int latest_winner;
} KitLabRace;

typedef struct {
  KitLabKind kind;
  gboolean is_fresh; /* The round came from the seed. */
  KitLabKit kit;
  KitLabCar car;
  KitLabCourse course;
  double margin;     /* A score wins if it is within this share of the best possible. */
  int tries_allowed; /* Or 0 if there is no limit. */
  KitRandom random;
  KitOutcome outcome;
  double score;

  double area_m2;
  KitTowerDesign design;
  KitTowerTry best; /* The best that is possible with this level's sliders. */
  int tries_made;
  int n_tries; /* How many of those are kept. They are the latest ones, oldest first. */
  KitTowerTry tries[KIT_LAB_KEPT_TRIES];
  double areas_m2[KIT_LAB_KEPT_TRIES]; /* The intake at each try. */
  guint32 drive_seed;                  /* Of the run that shows the latest try. */

  KitLabRace race;
  int n_runs; /* Real runs that have been typed into the sandbox. */
  KitClassRun runs[KIT_LAB_MAX_RUNS];
} KitLab;

/* The moves. */
enum {
  KIT_LAB_SET_HEIGHT, /* This and the next three are in the order of KitTowerChoice. */
  KIT_LAB_SET_BASE,
  KIT_LAB_SET_CUP,
  KIT_LAB_SET_PACE,
  KIT_LAB_SET_INTAKE,
  KIT_LAB_TEST,
  KIT_LAB_PICK,      /* optimiser */
  KIT_LAB_BUDGET,    /* tries */
  KIT_LAB_RUN_RACES, /* count */
  KIT_LAB_ADD_RUNS,  /* "text" */
  KIT_LAB_CLEAR,
};

/* These are as in a KitModel. */
void kit_lab_start (gpointer state, const KitLevel *level, guint32 seed, int round);
KitMoveResult kit_lab_apply (gpointer state, const KitMove *move, GError **error);

/* Whether OPTIMISER is a right answer to the race's question. */
gboolean kit_lab_is_good_pick (const KitLabRace *race, int optimiser);

/* Whether the gap between two optimisers' wins is small enough to be luck. */
gboolean kit_lab_could_be_luck (int wins, int other_wins);

/* The optimiser that the races so far give as the answer to the question. */
KitOptimiser kit_lab_answer (const KitLabRace *race);

/* The optimiser with most wins. */
KitOptimiser kit_lab_leader (const KitLabRace *race);
