/* The part of the settings in which the leader words the rules that the room reads. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_RULES_GROUP (kit_rules_group_get_type ())
G_DECLARE_FINAL_TYPE (KitRulesGroup, kit_rules_group, KIT, RULES_GROUP, AdwPreferencesGroup)

AdwPreferencesGroup *kit_rules_group_new (KitHost *host);
