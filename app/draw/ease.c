/* Easing curves. */
#include "draw/ease.h"

#include <math.h>

double
kit_ease_in_out (double fraction)
{
  double t = CLAMP (fraction, 0, 1);

  return t * t * (3 - 2 * t);
}

double
kit_ease_out (double fraction)
{
  double left = 1 - CLAMP (fraction, 0, 1);

  return 1 - left * left * left;
}

double
kit_ease_pop (double fraction)
{
  const double overshoot = 1.75;
  double left = 1 - CLAMP (fraction, 0, 1);

  return 1 - (overshoot + 1) * left * left * left + overshoot * left * left;
}

gboolean
kit_ease_towards (double *value, double target, double elapsed_s, double half_life_s, double close_enough)
{
  if (*value == target)
    return FALSE;
  double gap = half_life_s > 0 ? (*value - target) * exp2 (-elapsed_s / half_life_s) : 0;
  *value = fabs (gap) > close_enough ? target + gap : target;
  return TRUE;
}
