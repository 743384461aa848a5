/* F1: opens the manual at the place that fits what the user is looking at. */
#pragma once

#include "ui/shell/window.h"

void kit_help_show (KitWindow *window);
