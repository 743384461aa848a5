/* A paper tower on a car. The model is made up to have the real trade-offs; it is not fitted to real cars.
 *
 *   column  = 5 sheets − cup − (base ÷ 20 cm)²
 *   wobble  = pace × (slide + tip + bend), where
 *               slide = 1 ÷ (6 √cup)               a deep cup holds the ball
 *               tip   = height ÷ (20 × base)       a wide base holds the tower
 *               bend  = (height ÷ 35 cm)³ ÷ column  a thick column is stiff
 *   chance of a drop at each corner = wobble⁴ ÷ (1 + wobble⁴)
 *   a drop costs 2 s + 1 s for each 25 cm
 *   speed   = √(pace × g × 1 m), round a 12 m lap with 6 corners
 *
 * It uses only arithmetic and square roots, so it gives the same bits on every machine. */
#pragma once

#include <glib.h>

#define KIT_TOWER_SHEETS 5.0
#define KIT_TOWER_CORNERS_PER_LAP 6

/* How much more than usual each part of the wobble is, with other paper, tape, balls or cars. Each is above
 * −1, and all are 0 for the usual kit. */
typedef struct {
  double slide, tip, bend;
  /* For other courses: how many more corners a lap has than usual, and how much longer a drop takes. */
  int more_corners;
  double more_stop_s;
} KitTowerMaterials;

typedef struct {
  double height_cm;
  double base_cm;
  double cup_sheets; /* The base takes what its width needs, and the column gets the rest. */
  double pace_g;     /* How hard the car corners. */
  KitTowerMaterials materials;
} KitTowerDesign;

typedef enum {
  KIT_TOWER_HEIGHT,
  KIT_TOWER_BASE,
  KIT_TOWER_CUP,
  KIT_TOWER_PACE,
  KIT_TOWER_N_CHOICES
} KitTowerChoice;

static inline int
kit_tower_corners_per_lap (const KitTowerDesign *design)
{
  return KIT_TOWER_CORNERS_PER_LAP + design->materials.more_corners;
}

double kit_tower_get (const KitTowerDesign *design, KitTowerChoice choice);

/* A VALUE outside the choice's range is brought within it. */
void kit_tower_set (KitTowerDesign *design, KitTowerChoice choice, double value);

/* The same, as a share of the way through the range. */
double kit_tower_get_share (const KitTowerDesign *design, KitTowerChoice choice);
void kit_tower_set_share (KitTowerDesign *design, KitTowerChoice choice, double share);

/* The ends of each range. Every design between them can be built. */
extern const KitTowerDesign kit_tower_min, kit_tower_max;

typedef struct {
  double base_sheets, column_sheets;
  double slide, tip, bend; /* Each is already multiplied by the pace, so they add up to the wobble. */
  double wobble;
  double drop_chance; /* At each corner. */
  double drop_cost_s;
  double clean_lap_s;
  double mean_lap_s; /* With the drops that are to be expected. */
} KitTowerForecast;

KitTowerForecast kit_tower_forecast (const KitTowerDesign *design);

/* The mean over many runs, in s/cm. */
double kit_tower_mean_score (const KitTowerDesign *design, int laps);

/* The design with the lowest mean score, which is the same for any number of laps. */
KitTowerDesign kit_tower_best_design (KitTowerMaterials materials);

/* The best design of this height among those that try to keep the ball on. A height outside the range is
 * brought within it, here and in the next function. */
KitTowerDesign kit_tower_best_at_height (double height_cm);

/* What a sensible team would build at this height, driven a little faster than is best. */
KitTowerDesign kit_tower_design_for_height (double height_cm);
