/* The rounds that come from the seed. */
#pragma once

#include "demos/flak/model/pick.h"

/* Sets SETUP to a new case of FIRST's idea. Returns FALSE if it must be tried again. */
gboolean kit_flak_draw_setup (const KitFlakSetup *first, KitFlakDraw *draw, KitFlakSetup *setup);
