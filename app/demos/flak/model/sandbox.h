/* The moves that only the sandbox has. Each returns FALSE to be refused, and the frame then puts the state
 * back.
 */
#pragma once

#include "demos/flak/model/game.h"

gboolean kit_flak_set_blast (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_place_craft (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_push (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_place_planet (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_set_pairs (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_salvo (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_set_role (KitFlak *game, const KitMove *move, GError **error);
gboolean kit_flak_wipe_trails (KitFlak *game, const KitMove *move, GError **error);

/* Fires one shell by the straight-line rule and one that allows for gravity, so that they can be compared. */
void kit_flak_fire_both_gunners (KitFlak *game, const KitCraft *gun, const KitCraft *ship);
