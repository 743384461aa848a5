/* The car, seen from the side: on certificates, on the projector and on the practice track. */
#pragma once

#include "draw/draw.h"

typedef enum {
  KIT_LOAD_TOWER_AND_BALL,
  KIT_LOAD_TOWER,
  KIT_LOAD_SAIL,
  KIT_LOAD_NOTHING,
} KitCarLoad;

/* GROUND is under the middle of the car. With its load it is 1.8 times as tall as it is long. */
void kit_draw_car (cairo_t *cr, const KitPalette *palette, KitPoint ground, double length, KitCarLoad load);
