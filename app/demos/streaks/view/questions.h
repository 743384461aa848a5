/* The questions that Streaks asks. Most of its games are predictions already, so their answers are its moves.
 */
#pragma once

#include "demos/streaks/view/state.h"

/* As a KitView's ask. The view's spots must be up to date. */
KitQuestion *kit_streaks_ask (KitStreaksView *view);
