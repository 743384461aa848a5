/* Vectors in the plane, with y upwards. They add, subtract and scale with the ordinary operators. */
#pragma once

#include <glib.h>
#include <math.h>

#include "demos/frame/maths.h"

typedef double KitVec __attribute__ ((vector_size (16), aligned (8)));

#define KIT_TURN (2 * G_PI)

static inline double
kit_vec_dot (KitVec a, KitVec b)
{
  return a[0] * b[0] + a[1] * b[1];
}

/* Positive if B lies anticlockwise of A. */
static inline double
kit_vec_cross (KitVec a, KitVec b)
{
  return a[0] * b[1] - a[1] * b[0];
}

static inline double
kit_vec_length (KitVec a)
{
  return sqrt (kit_vec_dot (a, a));
}

static inline double
kit_vec_angle (KitVec a)
{
  return kit_atan2 (a[1], a[0]);
}

/* A quarter turn anticlockwise. */
static inline KitVec
kit_vec_left (KitVec a)
{
  return (KitVec){ -a[1], a[0] };
}

static inline KitVec
kit_vec_polar (double length, double radians)
{
  return (KitVec){ kit_cos (radians), kit_sin (radians) } * length;
}

/* Zero stays zero. */
static inline KitVec
kit_vec_unit (KitVec a)
{
  double length = kit_vec_length (a);

  return length > 0 ? a / length : a;
}

static inline KitVec
kit_vec_limit (KitVec a, double longest)
{
  return kit_vec_length (a) > longest ? kit_vec_unit (a) * longest : a;
}

/* Each part goes to the nearest multiple of 1 ÷ STEPS_IN_ONE. That keeps logs short. */
static inline KitVec
kit_vec_round (KitVec a, double steps_in_one)
{
  return (KitVec){ round (a[0] * steps_in_one), round (a[1] * steps_in_one) } / steps_in_one;
}

static inline KitVec
kit_vec_turn (KitVec a, double radians)
{
  return a * kit_cos (radians) + kit_vec_left (a) * kit_sin (radians);
}
