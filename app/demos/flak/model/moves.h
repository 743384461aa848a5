/* Flak's moves. */
#pragma once

#include "demos/flak/model/game.h"

/* The comments give each move's values. */
enum {
  KIT_FLAK_AIM,      /* x y */
  KIT_FLAK_VELOCITY, /* x y, in squares a second */
  KIT_FLAK_FUSE,     /* seconds */
  KIT_FLAK_FIRE,
  KIT_FLAK_SOLVE,
  KIT_FLAK_GRAVITY, /* times the level's */
  KIT_FLAK_GO,
  KIT_FLAK_BURN,     /* x y */
  KIT_FLAK_SHOOT,    /* craft */
  KIT_FLAK_HIT_RATE, /* 0–1 */
  KIT_FLAK_BLAST,    /* km */
  KIT_FLAK_PLACE,    /* craft x y */
  KIT_FLAK_PUSH,     /* craft vx vy */
  KIT_FLAK_PLANET,   /* body x y */
  KIT_FLAK_PAIRS,    /* count */
  KIT_FLAK_SALVO,    /* count */
  KIT_FLAK_RESET,
  KIT_FLAK_PREDICT, /* a KitBurstSide; it also fires */
  KIT_FLAK_FIRE_AT, /* x y */
  KIT_FLAK_ROLE,    /* a KitSandboxRole */
  KIT_FLAK_WIPE,
};

/* This is as in a KitModel. */
KitMoveResult kit_flak_apply (gpointer state, const KitMove *move, GError **error);
