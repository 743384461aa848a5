/* The measuring table: every team's height, typed in before a round so that a clicker alone can run it. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_HEIGHTS_DIALOG (kit_heights_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KitHeightsDialog, kit_heights_dialog, KIT, HEIGHTS_DIALOG, AdwWindow)

void kit_heights_dialog_show (KitHost *host);
