/* The formulas in jet.h. */
#include "tower/jet.h"

#include <math.h>

#define HALF_FED_M2 0.3
#define DRAG_PER_M2 1.2
#define IDEAL_MPH 1475.0

KitJetForecast
kit_jet_forecast (double area_m2)
{
  double push = area_m2 * area_m2 / (area_m2 * area_m2 + HALF_FED_M2 * HALF_FED_M2),
         drag = 1 + DRAG_PER_M2 * area_m2;

  return (KitJetForecast){ push, drag, IDEAL_MPH * sqrt (push / drag) };
}
