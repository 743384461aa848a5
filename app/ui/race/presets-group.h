/* The part of the settings in which the rules are saved under a name, and taken up again. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_PRESETS_GROUP (kit_presets_group_get_type ())
G_DECLARE_FINAL_TYPE (KitPresetsGroup, kit_presets_group, KIT, PRESETS_GROUP, AdwPreferencesGroup)

AdwPreferencesGroup *kit_presets_group_new (KitHost *host);
