/* Follows the advice that the hints give. */
#include "demos/towerlab/model/player.h"

#include <math.h>

/* In a good tower, the column's bending is about this share of the wobble. */
#define GOOD_BEND_SHARE 0.66
/* A good driver loses about this share of the time to drops. */
#define GOOD_DROP_SHARE (1 / 9.0)
#define FEW_TRIES 60
/* With this wobble, the ball falls at 3 corners in 100. */
#define GOOD_WOBBLE 0.42
#define MIN_BEND 0.02
#define FIRST_HEIGHT_CM 35

static double
to_step (double value, double steps_in_one)
{
  return round (value * steps_in_one) / steps_in_one;
}

/* Changes the height until the wobble is right, and then repeats the best try. */
static double
choose_height_cm (const KitLab *lab)
{
  if (lab->n_tries == 0)
    return FIRST_HEIGHT_CM;
  if (lab->tries_made + 1 == lab->tries_allowed)
    return lab->tries[kit_tries_best (lab->tries, lab->n_tries)].design.height_cm;

  KitTowerForecast seen = kit_tower_forecast (&lab->design);
  KitTowerDesign usual = { .height_cm = lab->design.height_cm, .base_cm = 1, .cup_sheets = 1, .pace_g = 1 };
  /* Drops go as the fourth power of the wobble, so where they cost more there must be a little less of it. */
  double relative_cost = kit_tower_corners_per_lap (&lab->design) * seen.drop_cost_s /
                         (KIT_TOWER_CORNERS_PER_LAP * kit_tower_forecast (&usual).drop_cost_s);
  double bend_wanted = fmax (MIN_BEND, GOOD_WOBBLE / sqrt (sqrt (relative_cost)) - seen.slide - seen.tip);
  double height_cm = round (lab->design.height_cm * sqrt (sqrt (bend_wanted / seen.bend)));
  return MIN (height_cm, kit_tower_max.height_cm);
}

/* Gives more paper to whatever wobbles most, builds higher if the column has stiffness to spare, and corners
 * harder if the ball seldom falls. Each change is only part of the way, since the others change too. */
static KitTowerDesign
improve (KitTowerDesign design)
{
  KitTowerForecast seen = kit_tower_forecast (&design);
  double column = sqrt (seen.column_sheets * seen.bend);
  double base = sqrt (seen.base_sheets * seen.tip / 2), cup = sqrt (design.cup_sheets * seen.slide / 2);
  double sheets_each = KIT_TOWER_SHEETS / (column + base + cup);
  double drop_share = 1 - seen.clean_lap_s / seen.mean_lap_s;
  double raise = sqrt (GOOD_BEND_SHARE * seen.wobble / seen.bend);
  double hurry = sqrt (sqrt (sqrt (GOOD_DROP_SHARE / drop_share * (1 - drop_share) / (1 - GOOD_DROP_SHARE))));

  kit_tower_set (&design, KIT_TOWER_BASE,
                 to_step (design.base_cm * sqrt (base * sheets_each / seen.base_sheets), 2));
  kit_tower_set (&design, KIT_TOWER_CUP, to_step (cup * sheets_each, 20));
  kit_tower_set (&design, KIT_TOWER_HEIGHT, round (design.height_cm * MIN (raise, 1.4)));
  kit_tower_set (&design, KIT_TOWER_PACE, to_step (design.pace_g * CLAMP (hurry, 0.6, 1.4), 100));
  return design;
}

KitTowerDesign
kit_lab_choose_design (const KitLab *lab)
{
  KitTowerDesign design = lab->design;

  if (lab->kind != KIT_LAB_HEIGHT)
    return lab->n_tries == 0 ? design : improve (design);
  design.height_cm = choose_height_cm (lab);
  return design;
}

/* A climber is quick to start but can get stuck, a swarm is slow but sure, and guessing seldom wins. */
KitOptimiser
kit_lab_choose_optimiser (const KitLabRace *race)
{
  if (race->question == KIT_ASK_FEWEST_WINS)
    return KIT_RANDOM_SEARCH;
  return race->question == KIT_ASK_WORST_AVERAGE || race->budget < FEW_TRIES ? KIT_HILL_CLIMBING : KIT_SWARM;
}
