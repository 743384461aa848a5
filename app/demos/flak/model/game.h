/* Flak's state, and what the rest of its model asks of that. Lengths are in kilometres and times in seconds.
 */
#pragma once

#include "demos/flak/model/gunner.h"
#include "demos/frame/model.h"
#include "demos/frame/random.h"

#define KIT_FLAK_TICKS_PER_S 60
#define KIT_FLAK_TICK_S (1.0 / KIT_FLAK_TICKS_PER_S)
#define KIT_MAX_CRAFT 8
#define KIT_MAX_SHELLS 1024
#define KIT_MAX_BURSTS 64
#define KIT_MAX_BEACONS 3
#define KIT_LEVEL_BODIES 4
#define KIT_TRAIL_POINTS 48
#define KIT_TRAIL_TICKS 4
#define KIT_BURST_TICKS 60
#define KIT_GRID_KM 40.0
#define KIT_MIN_FUSE_S 0.4
#define KIT_SHORT_FUSE_S 6 /* This and the next are the top ends of the two fuse sliders. */
#define KIT_LONG_FUSE_S 14
#define KIT_WIGGLE_TICKS 12
#define KIT_SANDBOX_EDGE_KM 900.0
#define KIT_PILOT_RANGE_KM 230.0
#define KIT_WAVE_EDGE_KM 540.0 /* A ship that crosses to here has got away. */
#define KIT_MAX_GRAVITY 3
#define KIT_MAX_BLAST_KM 80
#define KIT_MAX_PAIRS 3
#define KIT_MAX_SQUARES_PER_S 8
#define KIT_PAST_SHOTS 12
#define KIT_TRACK_POINTS 720
#define KIT_TRACK_TICKS 15
/* A fuse is near enough to the longest that hits if it is no more than this short of it. */
#define KIT_LONGEST_FUSE_SLACK_S 0.25

/* Places in the arrays of craft. The sandbox's guns and ships go on alternating in the same way. */
enum {
  KIT_OWN_CRAFT,
  KIT_TARGET_SHIP
};

typedef enum {
  /* The pupil works the gun, and the clock runs only while a shell is in flight. */
  KIT_GOAL_HIT,
  KIT_GOAL_HIT_FALLING,  /* With gravity turned on. */
  KIT_GOAL_HIT_AND_MISS, /* Find one fuse that hits and one that misses. */
  KIT_GOAL_HIT_SELF,     /* Send a shell right round the sun. */
  KIT_GOAL_PREDICT,      /* Say where the shell will burst. */
  KIT_GOAL_LONGEST_FUSE, /* Hit with the longest fuse that does. */
  /* The pupil sets up guns, ships and planets. */
  KIT_GOAL_SANDBOX,
  /* The pupil fires at will, at ships that do not wait. */
  KIT_GOAL_WAVE,
  /* The pupil flies a ship. */
  KIT_GOAL_BEACONS,
  KIT_GOAL_ORBIT,
  KIT_GOAL_COMPARE, /* Cross the guns' fire once in each KitFlyingStyle. */
  KIT_GOAL_RAID,    /* Destroy the mother ship. */
  KIT_GOAL_SURVIVE, /* Stay inside the ring until the time is up. */
  KIT_GOAL_DUEL,    /* Collect the beacons, while a second player works the gun. */
} KitFlakGoal;

/* The idea that a level is about, which decides what its fresh rounds are like and what it asks. */
typedef enum {
  KIT_IDEA_NONE,
  KIT_IDEA_LEAD,
  KIT_IDEA_TRIANGLE,
  KIT_IDEA_GRID,
  KIT_IDEA_FALL,
  KIT_IDEA_SUN,
  KIT_IDEA_CORRECT,
  KIT_IDEA_CURVE,
  KIT_IDEA_SPIN,
  KIT_IDEA_BACK,
  KIT_IDEA_ORBIT,
  KIT_IDEA_DODGE,
  KIT_IDEA_CLOSER,
  KIT_IDEA_SPOTTERS,
  KIT_IDEA_RAID,
  KIT_IDEA_CROSSING_WAVE,
  KIT_IDEA_ORBITING_WAVE,
  KIT_IDEA_DUEL,
  KIT_N_IDEAS
} KitFlakIdea;

/* Where a shell bursts, beside its target. */
typedef enum {
  KIT_BURST_ON,
  KIT_BURST_ABOVE,
  KIT_BURST_BELOW,
  KIT_BURST_LEFT,
  KIT_BURST_RIGHT,
  KIT_N_BURST_SIDES
} KitBurstSide;

/* What the pupil is doing in the sandbox. The last two play the scene that the first has set. */
typedef enum {
  KIT_ROLE_DESIGN,
  KIT_ROLE_AIM,
  KIT_ROLE_FLY,
  KIT_N_ROLES
} KitSandboxRole;

typedef enum {
  KIT_AIM_DRAG,    /* The pupil drags a sight. */
  KIT_AIM_NUMBERS, /* The pupil gives the velocity in grid squares a second. */
  KIT_AIM_RULE     /* The gun aims itself by the straight-line rule. */
} KitAiming;

typedef enum {
  KIT_NO_CRAFT,
  KIT_CRAFT_OWN_GUN,
  KIT_CRAFT_TARGET,
  KIT_CRAFT_BASE,
  KIT_CRAFT_PILOT,
  KIT_CRAFT_GUN,
  KIT_CRAFT_SPOTTER,
  KIT_CRAFT_MOTHER
} KitCraftKind;

/* How an enemy gun chooses its shots. All but the first allow for gravity, and miss on purpose as often as
 * the hit rate says. */
typedef enum {
  KIT_TEMPER_PLAIN,   /* Aims by the straight-line rule. */
  KIT_TEMPER_HASTY,   /* Fires as soon as it has reloaded. */
  KIT_TEMPER_PATIENT, /* Waits until the ship coasts. */
  KIT_TEMPER_CUNNING, /* Expects the ship to go on burning. */
} KitTemper;

typedef struct {
  KitCraftKind kind;
  KitMotion motion;
  gboolean anchored;    /* Its engines hold it still. */
  int hull;             /* The hits that it can take; at 0 it is gone. */
  double heading, spin; /* In radians, and radians a second. */
  double sight, cone;   /* How far it sees, and how far to each side of its heading; 0 is all round. */
  double range, reload_s;
  KitTemper temper;
  int ready_tick; /* When it can next fire. */
  gboolean sees;  /* It can see the pupil's ship now. */
} KitCraft;

typedef enum {
  KIT_SHELL_OWN,
  KIT_SHELL_SOLVED, /* Aimed by the computer, allowing for gravity. */
  KIT_SHELL_ENEMY,
  KIT_N_SHELL_KINDS
} KitShellKind;

typedef struct {
  KitMotion motion;
  KitVec aimed_at;
  int fuse_ticks, ticks_left;
  KitShellKind kind;
} KitShell;

typedef struct {
  KitVec place;
  int tick;
  gboolean hit;
} KitBurst;

/* The parts of the picture that can be switched off. */
typedef enum {
  KIT_LAYER_PATHS,
  KIT_LAYER_GHOSTS,
  KIT_LAYER_ARROWS,
  KIT_LAYER_RINGS,
  KIT_LAYER_CONES,
  KIT_LAYER_FIELD,
  KIT_LAYER_TAPE,
  KIT_LAYER_DANGER,
  KIT_LAYER_PAST_SHOTS,
  KIT_N_LAYERS
} KitLayer;
#define KIT_LAYER_BIT(name) (1U << KIT_LAYER_##name)

/* Where everything stands at the start of a level, and what the level allows. */
typedef struct {
  KitFlakGoal goal;
  KitFlakIdea idea;
  KitVec centre;
  double view_km;                   /* The height of what must be in view. */
  guint layers;                     /* A bit for each KitLayer that is on at first. */
  guint hidden_layers;              /* Those that would give the answer away, and so cannot be turned on. */
  KitBody bodies[KIT_LEVEL_BODIES]; /* The list ends at one with no radius. Rates are worked out. */
  gboolean sunless;                 /* The middle body is a planet. */
  KitVec field;
  KitCraft craft[KIT_MAX_CRAFT]; /* The pupil's comes first, and a gunner's target next. */
  double blast, shell_speed;

  KitAiming aiming;
  KitVec aim;
  double sight_s; /* The aim is where the shell would be after this long with no gravity; 0 means the fuse. */
  double fuse_s, min_fuse_s, max_fuse_s;
  double preview_s;        /* How much of the shell's path is shown beforehand. */
  gboolean short_reach;    /* How far the shell can go matters, and is shown. */
  gboolean shows_triangle; /* The rule is drawn as a triangle of arrows. */
  gboolean computer_can_aim;
  int shots_allowed; /* Or 0 for any number. If they are counted, a shot cannot be undone. */
  gboolean ship_ignores_field, shell_ignores_field; /* Its engine pushes back against gravity. */
  KitVec good_aim;                                  /* In a fresh round, a shot that wins. */
  double good_fuse_s;
  double wave_km_per_s; /* The speed of the first wave's ships. */

  double thrust, fuel_s, time_limit_s; /* A fuel_s of 0 means that fuel never runs out. */
  gboolean armed;
  int n_beacons;
  KitVec beacons[KIT_MAX_BEACONS];
  double goal_km; /* A beacon's radius, the orbit to reach, or the x of the finishing line. */
} KitFlakSetup;

/* The last of the pupil's shots. */
typedef struct {
  KitMotion launch;
  double flown_s;
  KitVec burst, target;
  gboolean ended, hit;
  gboolean went_round; /* The shell has reached the far side of the sun. */
} KitShotRecord;

/* A shot that stays on the picture. */
typedef struct {
  KitMotion launch;
  double start_s, flown_s;
  KitVec burst;
  double miss_km;
  KitShellKind kind;
} KitPastShot;

/* The three crossings of a KIT_GOAL_COMPARE level, in order. The autopilot flies the first two. */
typedef enum {
  KIT_FLYING_COAST,
  KIT_FLYING_WIGGLE,
  KIT_FLYING_DODGE,
  KIT_N_FLYING_STYLES
} KitFlyingStyle;

typedef struct {
  const KitFlakSetup *first_setup; /* The level's own. */
  KitFlakSetup setup;
  gboolean is_fresh; /* The setup was made from the seed. */
  KitRandom random;
  KitOutcome outcome;
  gboolean running;
  int tick;     /* Since the scene was last set. */
  int end_tick; /* Once the result is known, when the clock will stop. */

  KitBody bodies[KIT_LEVEL_BODIES]; /* Before gravity is scaled. */
  KitSky sky;
  double gravity, blast, fuse_s, hit_rate;
  int n_craft;
  KitCraft craft[KIT_MAX_CRAFT];
  KitCraft placed[KIT_MAX_CRAFT];                 /* The craft as they are when the scene is set. */
  KitVec trails[KIT_MAX_CRAFT][KIT_TRAIL_POINTS]; /* Circular buffers, written every KIT_TRAIL_TICKS. */
  int n_bursts;                                   /* Since the scene was set. It may pass KIT_MAX_BURSTS. */
  KitBurst bursts[KIT_MAX_BURSTS];                /* A circular buffer. */

  KitVec aim;
  int shots;
  KitShotRecord shot;
  KitShot computer_shot; /* What the computer found. Its guesses are shown until the aim is moved. */
  gboolean has_hit, has_missed;
  KitBurstSide predicted;
  int n_past_shots, n_past_shown;         /* The rest are still in the air. Both may pass KIT_PAST_SHOTS. */
  KitPastShot past_shots[KIT_PAST_SHOTS]; /* A circular buffer. */

  KitSandboxRole role;
  int n_designed;
  KitCraft designed[KIT_MAX_CRAFT]; /* The sandbox's craft, while the pupil aims or flies among them. */
  int n_track_points;
  KitVec track[KIT_TRACK_POINTS]; /* The whole of the latest flight, written every KIT_TRACK_TICKS. */

  KitVec burn; /* The direction of the pilot's thrust, or zero. */
  int burn_ticks, coast_ticks, hits_taken;
  guint beacons_taken; /* A bit for each. */
  gboolean seen;       /* Some enemy can see the pilot. */
  KitFlyingStyle flying_style;
  int hits_by_style[KIT_N_FLYING_STYLES];

  int n_shells;
  KitShell shells[KIT_MAX_SHELLS];
} KitFlak;

static inline KitVec
kit_move_vector (const KitMove *move, int slot)
{
  return (KitVec){ move->values[slot], move->values[slot + 1] };
}

static inline double
kit_flak_time (const KitFlak *game)
{
  return game->tick * KIT_FLAK_TICK_S;
}

static inline gboolean
kit_flak_is_pilot (const KitFlak *game)
{
  return game->setup.goal >= KIT_GOAL_BEACONS;
}

/* This holds whatever the pupil's role there. The next holds only while they set the scene. */
static inline gboolean
kit_flak_is_in_sandbox (const KitFlak *game)
{
  return game->first_setup->goal == KIT_GOAL_SANDBOX;
}

static inline gboolean
kit_flak_is_sandbox (const KitFlak *game)
{
  return game->setup.goal == KIT_GOAL_SANDBOX;
}

static inline gboolean
kit_flak_is_gunner (const KitFlak *game)
{
  return game->setup.goal < KIT_GOAL_SANDBOX;
}

/* Whether someone fires while the clock runs, by pointing at where the shell should burst. */
static inline gboolean
kit_flak_has_live_gun (const KitFlak *game)
{
  return game->setup.goal == KIT_GOAL_WAVE || game->setup.goal == KIT_GOAL_DUEL;
}

static inline int
kit_flak_live_gun (const KitFlak *game)
{
  return game->setup.goal == KIT_GOAL_DUEL ? KIT_TARGET_SHIP : KIT_OWN_CRAFT;
}

static inline gboolean
kit_flak_is_burning (const KitFlak *game)
{
  return kit_vec_length (game->burn) > 0;
}

/* Whether the level flies the pupil's ship for them. */
gboolean kit_flak_is_on_autopilot (const KitFlak *game);
gboolean kit_flak_is_out_of_fuel (const KitFlak *game);

/* Sets up GAME, which must be zeroed, from SETUP. FIRST_SETUP must never go away. */
void kit_flak_begin (KitFlak *game, const KitFlakSetup *first_setup, const KitFlakSetup *setup,
                     KitRandom random);

/* Puts every craft back at its start, clears the sky of shells and stops the clock. */
void kit_flak_set_scene (KitFlak *game);

/* The sight marks where the shell would be after this long, if there were no gravity. */
double kit_flak_sight_s (const KitFlak *game);

/* The velocity of the shell that the pupil's gun would fire now. */
KitVec kit_flak_shell_velocity (const KitFlak *game);

/* The fuse with which a shell covers RANGE, rounded to whole ticks. */
double kit_flak_fuse_for (const KitFlak *game, double range);

/* Where CRAFT will be after SPAN_S with THRUST. It stays on any surface that it meets. */
KitMotion kit_flak_predict (const KitFlak *game, const KitCraft *craft, KitVec thrust, double span_s);

/* Does nothing if KIT_MAX_SHELLS are in flight already. */
void kit_flak_launch (KitFlak *game, KitShellKind kind, KitMotion motion, double fuse_s, KitVec aimed_at);

/* Adds a shot that is fired now at SHIP to the past shots. */
void kit_flak_remember_shot (KitFlak *game, KitShellKind kind, KitMotion launch, const KitCraft *ship);

/* Where the last shot burst. It must have ended. */
KitBurstSide kit_flak_burst_side (const KitFlak *game);

/* Whether the pilot's orbit, if they push no more, reaches the level's ring. */
gboolean kit_flak_orbit_reaches_goal (const KitFlak *game);
gboolean kit_flak_goal_is_inwards (const KitFlak *game);

/* Finds a shot that really reaches GOAL, starting from GUESS unless that is NULL. Returns FALSE if there is
 * none. */
gboolean kit_flak_solve (const KitFlak *game, KitVec gun, KitVec goal, double fuse_s, const KitVec *guess,
                         KitShot *shot);
