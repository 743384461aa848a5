/* What a scene of the projector is drawn from. Only "Find your team" shows pupils' names. */
#pragma once

#include "draw/draw.h"
#include "race/scoring/running-order.h"

typedef struct {
  cairo_t *cr;
  const KitPalette *palette;
  KitRect box; /* The room that is left to draw in. */

  /* Sizes are given in units, each a hundredth of the screen's height, so that a scene reads the same from
   * the back of the room at any resolution. This is one unit in pixels. */
  double unit;

  const KitRace *race;
  int step;           /* How many clicks the leader is into the scene. */
  gint64 now_us;      /* On the monotonic clock. */
  gint64 run_time_us; /* The same moment on the latest run's clock. */
  gint64 showing_us;  /* How long the scene has been up. */
  GHashTable *rows;   /* From a team's id to a double: the place, from 0, that its row has slid to so far. */
} KitScene;
