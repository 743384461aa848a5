/* The longest runs that a real class got with real coins. */
#pragma once

#include "demos/streaks/model/game.h"

#define KIT_MAX_CLASS_TOSSES 200

KitMoveResult kit_class_runs_apply (KitStreaksGame *game, const KitMove *move, GError **error);
