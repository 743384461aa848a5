/* Where everything stands in each level. */
#pragma once

#include "demos/flak/model/game.h"

extern const KitFlakSetup kit_flak_still, kit_flak_lead, kit_flak_triangle, kit_flak_grid, kit_flak_fall,
    kit_flak_sun, kit_flak_correct, kit_flak_curve, kit_flak_spin, kit_flak_back, kit_flak_orbit,
    kit_flak_field, kit_flak_closer, kit_flak_spotters, kit_flak_raid, kit_flak_sandbox, kit_flak_easy_waves,
    kit_flak_medium_waves, kit_flak_hard_waves, kit_flak_duel;
