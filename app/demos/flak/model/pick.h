/* Random numbers for making one round. Make one call to a statement, since C does not say in which order a
 * function's arguments are worked out. */
#pragma once

#include "demos/flak/model/game.h"

typedef struct {
  KitRandom random;
  guint32 seed;
  int round;
} KitFlakDraw;

static inline double
kit_pick_between (KitFlakDraw *draw, double low, double high)
{
  return kit_random_range (&draw->random, low, high);
}

static inline double
kit_pick_sign (KitFlakDraw *draw)
{
  return kit_random_below (&draw->random, 2) == 0 ? -1 : 1;
}

/* In any direction, with a length from LOW to HIGH. */
static inline KitVec
kit_pick_vector (KitFlakDraw *draw, double low, double high)
{
  double length = kit_pick_between (draw, low, high);

  return kit_vec_polar (length, kit_pick_between (draw, 0, KIT_TURN));
}

/* Each part is within that of REACH, either way. */
static inline KitVec
kit_pick_place (KitFlakDraw *draw, KitVec reach)
{
  double x = kit_pick_between (draw, -reach[0], reach[0]);

  return (KitVec){ x, kit_pick_between (draw, -reach[1], reach[1]) };
}
