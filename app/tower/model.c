/* The formulas in model.h, and a search for the best design. */
#include "tower/model.h"

#include <math.h>

#define ONE_SHEET_BASE_CM 20.0
#define CUP_GRIP 6.0
#define TAPE_GRIP 20.0
#define BENDY_HEIGHT_CM 35.0
#define STOP_S 2.0
#define REACH_CM_PER_S 25.0
#define GRAVITY_M_PER_S2 9.81
#define CORNER_RADIUS_M 1.0
#define LAP_M 12.0

/* A real team corners this many times as hard as would be best. */
#define TEAM_PACE_FACTOR 1.15
/* The search's steps, as shares of each choice's range. */
#define FIRST_STEP (1.0 / 32)
#define FINEST_STEP 1e-7

const KitTowerDesign kit_tower_min = { .height_cm = 10, .base_cm = 5, .cup_sheets = 0.1, .pace_g = 0.1 };
const KitTowerDesign kit_tower_max = { .height_cm = 100, .base_cm = 30, .cup_sheets = 2, .pace_g = 0.9 };

/* Where each KitTowerChoice is in a design. Height comes first, so that a search can leave it out. */
static const gsize choices[] = {
  G_STRUCT_OFFSET (KitTowerDesign, height_cm),
  G_STRUCT_OFFSET (KitTowerDesign, base_cm),
  G_STRUCT_OFFSET (KitTowerDesign, cup_sheets),
  G_STRUCT_OFFSET (KitTowerDesign, pace_g),
};
#define CHOICE(design, i) G_STRUCT_MEMBER (double, design, choices[i])

double
kit_tower_get (const KitTowerDesign *design, KitTowerChoice choice)
{
  return CHOICE (design, choice);
}

void
kit_tower_set (KitTowerDesign *design, KitTowerChoice choice, double value)
{
  CHOICE (design, choice) = CLAMP (value, CHOICE (&kit_tower_min, choice), CHOICE (&kit_tower_max, choice));
}

static double
range_of (KitTowerChoice choice)
{
  return CHOICE (&kit_tower_max, choice) - CHOICE (&kit_tower_min, choice);
}

double
kit_tower_get_share (const KitTowerDesign *design, KitTowerChoice choice)
{
  return (CHOICE (design, choice) - CHOICE (&kit_tower_min, choice)) / range_of (choice);
}

void
kit_tower_set_share (KitTowerDesign *design, KitTowerChoice choice, double share)
{
  kit_tower_set (design, choice, CHOICE (&kit_tower_min, choice) + share * range_of (choice));
}

static double
square (double x)
{
  return x * x;
}

KitTowerForecast
kit_tower_forecast (const KitTowerDesign *design)
{
  double slenderness = design->height_cm / BENDY_HEIGHT_CM;
  KitTowerForecast forecast;

  forecast.base_sheets = square (design->base_cm / ONE_SHEET_BASE_CM);
  forecast.column_sheets = KIT_TOWER_SHEETS - design->cup_sheets - forecast.base_sheets;
  forecast.slide = design->pace_g / (CUP_GRIP * sqrt (design->cup_sheets));
  forecast.tip = design->pace_g * design->height_cm / (TAPE_GRIP * design->base_cm);
  forecast.bend = design->pace_g * square (slenderness) * slenderness / forecast.column_sheets;
  forecast.slide *= 1 + design->materials.slide;
  forecast.tip *= 1 + design->materials.tip;
  forecast.bend *= 1 + design->materials.bend;
  forecast.wobble = forecast.slide + forecast.tip + forecast.bend;

  double odds = square (square (forecast.wobble));
  forecast.drop_chance = odds / (1 + odds);
  forecast.drop_cost_s = STOP_S + design->materials.more_stop_s + design->height_cm / REACH_CM_PER_S;
  forecast.clean_lap_s = LAP_M / sqrt (design->pace_g * GRAVITY_M_PER_S2 * CORNER_RADIUS_M);
  forecast.mean_lap_s =
      forecast.clean_lap_s + kit_tower_corners_per_lap (design) * forecast.drop_chance * forecast.drop_cost_s;
  return forecast;
}

double
kit_tower_mean_score (const KitTowerDesign *design, int laps)
{
  return laps * kit_tower_forecast (design).mean_lap_s / design->height_cm;
}

/* Changes one choice by STEP of its range, if that lowers the score. Returns whether it did. */
static gboolean
try_step (KitTowerDesign *design, gsize choice, double step)
{
  KitTowerDesign trial = *design;

  kit_tower_set (&trial, choice, CHOICE (design, choice) + step * range_of (choice));
  if (kit_tower_mean_score (&trial, 1) >= kit_tower_mean_score (design, 1))
    return FALSE;
  *design = trial;
  return TRUE;
}

/* Improves the choices from FIRST_CHOICE on, in smaller and smaller steps. It starts from the slowest pace,
 * because at a pace that drops the ball at every corner, going faster still only seems to help. */
static KitTowerDesign
search_downhill (KitTowerMaterials materials, double height_cm, gsize first_choice)
{
  KitTowerDesign design = { .height_cm = height_cm,
                            .base_cm = ONE_SHEET_BASE_CM,
                            .cup_sheets = 1,
                            .pace_g = kit_tower_min.pace_g,
                            .materials = materials };

  for (double step = FIRST_STEP; step > FINEST_STEP;) {
    gboolean improved = FALSE;

    for (gsize i = first_choice; i < G_N_ELEMENTS (choices); i++)
      improved |= try_step (&design, i, step) || try_step (&design, i, -step);
    if (!improved)
      step /= 2;
  }
  return design;
}

KitTowerDesign
kit_tower_best_design (KitTowerMaterials materials)
{
  return search_downhill (materials, BENDY_HEIGHT_CM, KIT_TOWER_HEIGHT);
}

KitTowerDesign
kit_tower_best_at_height (double height_cm)
{
  return search_downhill ((KitTowerMaterials){ 0 },
                          CLAMP (height_cm, kit_tower_min.height_cm, kit_tower_max.height_cm),
                          KIT_TOWER_BASE);
}

KitTowerDesign
kit_tower_design_for_height (double height_cm)
{
  KitTowerDesign design = kit_tower_best_at_height (height_cm);

  design.pace_g = MIN (design.pace_g * TEAM_PACE_FACTOR, kit_tower_max.pace_g);
  return design;
}
