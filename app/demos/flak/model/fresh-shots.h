/* Fresh rounds for the gunner's levels. Each changes SETUP, which starts as the level's own, and returns
 * FALSE if it must be tried again. */
#pragma once

#include "demos/flak/model/pick.h"

gboolean kit_vary_lead (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_triangle (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_grid (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_fall (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_sun (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_correct (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_curve (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_spin (KitFlakSetup *setup, KitFlakDraw *draw);
gboolean kit_vary_back (KitFlakSetup *setup, KitFlakDraw *draw);
