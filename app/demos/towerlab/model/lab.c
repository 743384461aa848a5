/* Makes the Tower Lab's moves, and judges its levels. */
#include "demos/towerlab/model/lab.h"

#include <math.h>

#define FIRST_AREA_M2 1.3
#define FIRST_BUDGET 200
#define HEIGHT_STEPS 900
#define ENDLESS_PACE_G 0.3

static const KitTowerDesign first_design = {
  .height_cm = 26, .base_cm = 12, .cup_sheets = 0.4, .pace_g = 0.3
};
static const KitTowerDesign height_design = {
  .height_cm = 24, .base_cm = 20, .cup_sheets = 1, .pace_g = 0.4
};

/* In a later round of Ten Tries, no one slider can mend this. */
static const KitTowerDesign poor_design = {
  .height_cm = 20, .base_cm = 28, .cup_sheets = 1.8, .pace_g = 0.15
};

static const KitTowerMaterials kits[KIT_N_LAB_KITS] = {
  [KIT_THIN_PAPER] = { .bend = 5 },
  [KIT_STIFF_CARD] = { .bend = -0.8 },
  [KIT_WEAK_TAPE] = { .tip = 7 },
  [KIT_SLIPPERY_BALL] = { .slide = 4 },
};

static const KitTowerMaterials cars[KIT_N_CARS] = {
  [KIT_BUGGY] = { .slide = 1.5, .bend = -0.2 },
  [KIT_MONSTER_TRUCK] = { .tip = 7, .bend = 0.5 },
  [KIT_RACER] = { .bend = 7 },
  [KIT_LIMOUSINE] = { .bend = -0.78 },
};

static const KitTowerMaterials courses[KIT_N_COURSES] = {
  [KIT_OVAL] = { .more_corners = -2 },
  [KIT_SLALOM] = { .more_corners = 6 },
  [KIT_PLAYGROUND] = { .more_stop_s = 6 },
  [KIT_CORRIDOR] = { .more_corners = 2, .more_stop_s = -1.5 },
};

static KitTowerTry
score_design (KitTowerDesign design)
{
  return (KitTowerTry){ .design = design, .score = kit_tower_mean_score (&design, KIT_LAB_LAPS) };
}

/* The best try that can be had by changing only DESIGN's height. */
static KitTowerTry
best_height (KitTowerDesign design)
{
  KitTowerTry best = score_design (design);

  for (int step = 0; step <= HEIGHT_STEPS; step++) {
    kit_tower_set_share (&design, KIT_TOWER_HEIGHT, (double) step / HEIGHT_STEPS);
    if (score_design (design).score < best.score)
      best = score_design (design);
  }
  return best;
}

/* The best height for these alternates between short and tall, and the seed moves it about. */
static void
vary_height_level (KitLab *lab, int round)
{
  lab->kit = round % 2 == 1 ? KIT_STIFF_CARD : KIT_THIN_PAPER;
  lab->design.materials.bend = (1 + kits[lab->kit].bend) * kit_random_range (&lab->random, 0.5, 1.5) - 1;
  lab->design.height_cm = kit_tower_min.height_cm;
  lab->tries_allowed = KIT_LAB_HEIGHT_TRIES;
}

static void
vary_race (KitLabRace *race, guint32 seed, int round)
{
  static const struct {
    KitLabQuestion question;
    int budget;
  } cases[] = { { KIT_ASK_MOST_WINS, 30 },
                { KIT_ASK_MOST_WINS, 300 },
                { KIT_ASK_FEWEST_WINS, 100 },
                { KIT_ASK_WORST_AVERAGE, 200 } };
  /* Any four rounds running ask all four questions, so no one answer can finish the level. */
  KitRandom random = kit_random_new (~(guint64) seed);
  int order[G_N_ELEMENTS (cases)] = { 0, 1, 2, 3 };

  kit_random_shuffle (&random, order, G_N_ELEMENTS (cases));
  int index = order[(gsize) round % G_N_ELEMENTS (cases)];

  race->question = cases[index].question;
  race->budget = cases[index].budget;
}

static void
find_best (KitLab *lab)
{
  lab->best = lab->kind == KIT_LAB_HEIGHT ? best_height (lab->design)
                                          : score_design (kit_tower_best_design (lab->design.materials));
}

static void
deal_course (KitLab *lab)
{
  lab->course = (KitLabCourse) (1 + kit_random_below (&lab->random, KIT_N_COURSES - 1));
  lab->design.materials = cars[lab->car];

  /* No two cars of a kind are quite alike. */
  double stiffness = kit_random_range (&lab->random, 0.85, 1.2);
  lab->design.materials.bend = (1 + cars[lab->car].bend) / (stiffness * stiffness) - 1;
  lab->design.materials.more_corners = courses[lab->course].more_corners;
  lab->design.materials.more_stop_s = courses[lab->course].more_stop_s;
  find_best (lab);
}

static void
start_endless (KitLab *lab, const KitLabLevel *level, guint32 seed, int round)
{
  /* The cars take turns, so that one good tower is no use for several rounds. */
  lab->car = (KitLabCar) (1 + (seed + (guint32) round) % (KIT_N_CARS - 1));
  lab->is_fresh = TRUE;
  if (lab->kind == KIT_LAB_HEIGHT) {
    lab->design.height_cm = kit_tower_min.height_cm;
    lab->design.pace_g = ENDLESS_PACE_G;
    lab->tries_allowed = KIT_LAB_HEIGHT_TRIES;
  } else {
    lab->design = poor_design;
    lab->tries_allowed = level->tries;
    lab->margin = level->margin;
  }
  deal_course (lab);
}

void
kit_lab_start (gpointer state, const KitLevel *level, guint32 seed, int round)
{
  KitLab *lab = state;

  lab->kind = ((const KitLabLevel *) level->data)->kind;
  lab->is_fresh = round > 0;
  lab->random = kit_random_for_round (seed, round);
  lab->area_m2 = FIRST_AREA_M2;
  lab->design = lab->kind == KIT_LAB_HEIGHT ? height_design : first_design;
  lab->tries_allowed = lab->kind == KIT_LAB_TEN_TRIES ? KIT_LAB_TRIES : 0;
  lab->race.budget = FIRST_BUDGET;
  lab->race.picked = -1;
  lab->margin = lab->kind == KIT_LAB_HEIGHT ? KIT_LAB_HEIGHT_MARGIN : KIT_LAB_TRIES_MARGIN;
  if (level->endless) {
    start_endless (lab, level->data, seed, round);
    return;
  }
  if (lab->is_fresh && lab->kind == KIT_LAB_HEIGHT) {
    vary_height_level (lab, round);
  } else if (lab->is_fresh && lab->kind == KIT_LAB_TEN_TRIES) {
    lab->kit = (KitLabKit) (KIT_THIN_PAPER + kit_random_case (seed, round, KIT_N_LAB_KITS - 1));
    lab->margin = KIT_LAB_LATER_TRIES_MARGIN;
    lab->design = poor_design;
    lab->design.materials = kits[lab->kit];
  } else if (lab->is_fresh) {
    vary_race (&lab->race, seed, round);
  }
  find_best (lab);
}

static void
judge_try (KitLab *lab)
{
  double best = lab->tries[kit_tries_best (lab->tries, lab->n_tries)].score;
  gboolean is_last = lab->tries_made == lab->tries_allowed;

  lab->score = lab->tries_made;
  if (lab->kind == KIT_LAB_INTAKE && kit_jet_forecast (lab->area_m2).speed_mph >= KIT_LAB_GOAL_MPH)
    lab->outcome = KIT_WON;
  if (lab->kind == KIT_LAB_HEIGHT) {
    double latest = lab->tries[lab->n_tries - 1].score;
    gboolean is_near = latest <= lab->best.score * (1 + lab->margin);

    if (is_last || (is_near && !lab->is_fresh))
      lab->outcome = is_near ? KIT_WON : KIT_LOST;
  }
  if (lab->kind == KIT_LAB_TEN_TRIES) {
    lab->score = best;
    if (is_last)
      lab->outcome = best <= lab->best.score * (1 + lab->margin) ? KIT_WON : KIT_LOST;
  }
}

static KitMoveResult
test (KitLab *lab)
{
  if (lab->n_tries == KIT_LAB_KEPT_TRIES) {
    lab->n_tries--;
    memmove (lab->tries, lab->tries + 1, lab->n_tries * sizeof *lab->tries);
    memmove (lab->areas_m2, lab->areas_m2 + 1, lab->n_tries * sizeof *lab->areas_m2);
  }
  lab->areas_m2[lab->n_tries] = lab->area_m2;
  lab->tries[lab->n_tries++] = score_design (lab->design);
  lab->tries_made++;
  lab->drive_seed = (guint32) kit_random_bits (&lab->random);
  if (lab->outcome == KIT_PLAYING)
    judge_try (lab);
  /* Where tries are counted, they cannot be undone. */
  return lab->kind == KIT_LAB_SANDBOX ? KIT_MOVE_DONE : KIT_MOVE_REVEALED;
}

static void
run_race (KitLabRace *race, KitRandom *random)
{
  double winning = G_MAXDOUBLE;

  for (KitOptimiser optimiser = 0; optimiser < KIT_N_OPTIMISERS; optimiser++) {
    double best = G_MAXDOUBLE;

    kit_optimiser_run (optimiser, random, race->latest[optimiser], race->budget);
    for (int i = 0; i < race->budget; i++) {
      best = MIN (best, race->latest[optimiser][i].score);
      race->totals[optimiser][i] += best;
    }
    if (best < winning) {
      winning = best;
      race->latest_winner = (int) optimiser;
    }
  }
  race->wins[race->latest_winner]++;
  race->races++;
}

KitOptimiser
kit_lab_leader (const KitLabRace *race)
{
  KitOptimiser leader = 0;

  for (KitOptimiser optimiser = 1; optimiser < KIT_N_OPTIMISERS; optimiser++)
    if (race->wins[optimiser] > race->wins[leader])
      leader = optimiser;
  return leader;
}

/* If the two were equally good, the gap would have a standard deviation of the square root of their total. */
gboolean
kit_lab_could_be_luck (int wins, int other_wins)
{
  return ABS (wins - other_wins) < 2 * sqrt (wins + other_wins);
}

KitOptimiser
kit_lab_answer (const KitLabRace *race)
{
  KitOptimiser worst = 0;

  if (race->question == KIT_ASK_MOST_WINS)
    return kit_lab_leader (race);
  for (KitOptimiser other = 1; other < KIT_N_OPTIMISERS; other++) {
    gboolean has_worse_average =
        race->totals[other][race->budget - 1] > race->totals[worst][race->budget - 1];

    if (race->question == KIT_ASK_FEWEST_WINS ? race->wins[other] < race->wins[worst] : has_worse_average)
      worst = other;
  }
  return worst;
}

/* A pick that only luck has kept from winning most is as good as the leader. */
gboolean
kit_lab_is_good_pick (const KitLabRace *race, int optimiser)
{
  KitOptimiser answer = kit_lab_answer (race);

  return optimiser == (int) answer || (race->question == KIT_ASK_MOST_WINS &&
                                       kit_lab_could_be_luck (race->wins[optimiser], race->wins[answer]));
}

static KitMoveResult
apply_to_race (KitLab *lab, const KitMove *move)
{
  KitLabRace *race = &lab->race;
  int value = kit_move_index (move, 0, MAX (KIT_LAB_MAX_BUDGET, KIT_LAB_MANY_RACES) + 1);
  gboolean is_optimiser = value >= 0 && value < KIT_N_OPTIMISERS;

  if (move->kind == KIT_LAB_PICK && race->races == 0 && is_optimiser) {
    race->picked = value;
    return KIT_MOVE_DONE;
  }
  if (move->kind == KIT_LAB_BUDGET && value >= KIT_LAB_MIN_BUDGET && !lab->is_fresh) {
    /* Races with another budget cannot be compared, so the results start again. */
    *race = (KitLabRace){ .budget = value, .picked = race->picked };
    return KIT_MOVE_DONE;
  }
  if (move->kind != KIT_LAB_RUN_RACES || value < 1 || race->picked < 0)
    return KIT_MOVE_REFUSED;
  for (int i = 0; i < value; i++)
    run_race (race, &lab->random);
  if (race->races >= KIT_LAB_MANY_RACES && lab->outcome == KIT_PLAYING)
    lab->outcome = kit_lab_is_good_pick (race, race->picked) ? KIT_WON : KIT_LOST;
  return KIT_MOVE_REVEALED;
}

static KitMoveResult
apply_to_sandbox (KitLab *lab, const KitMove *move, GError **error)
{
  if (move->kind == KIT_LAB_CLEAR) {
    lab->n_runs = lab->n_tries = lab->tries_made = 0;
    return KIT_MOVE_DONE;
  }
  if (move->kind != KIT_LAB_ADD_RUNS || move->text == NULL)
    return KIT_MOVE_REFUSED;
  return kit_runs_parse (move->text, lab->runs, &lab->n_runs, KIT_LAB_MAX_RUNS, error) ? KIT_MOVE_DONE
                                                                                       : KIT_MOVE_REFUSED;
}

KitMoveResult
kit_lab_apply (gpointer state, const KitMove *move, GError **error)
{
  KitLab *lab = state;

  if (lab->kind == KIT_LAB_RACE)
    return apply_to_race (lab, move);
  if (move->kind == KIT_LAB_TEST)
    return test (lab);
  if (lab->kind == KIT_LAB_INTAKE) {
    lab->area_m2 = CLAMP (move->values[0], KIT_JET_MIN_M2, KIT_JET_MAX_M2);
    return move->kind == KIT_LAB_SET_INTAKE ? KIT_MOVE_DONE : KIT_MOVE_REFUSED;
  }
  int last_slider = lab->kind == KIT_LAB_HEIGHT ? KIT_LAB_SET_HEIGHT : KIT_LAB_SET_PACE;
  if (move->kind <= last_slider) {
    kit_tower_set (&lab->design, (KitTowerChoice) move->kind, move->values[0]);
    return KIT_MOVE_DONE;
  }
  return lab->kind == KIT_LAB_SANDBOX ? apply_to_sandbox (lab, move, error) : KIT_MOVE_REFUSED;
}
