/* The part of the settings in which the timetable's phases are timed, added, moved and removed. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_TIMETABLE_GROUP (kit_timetable_group_get_type ())
G_DECLARE_FINAL_TYPE (KitTimetableGroup, kit_timetable_group, KIT, TIMETABLE_GROUP, AdwPreferencesGroup)

AdwPreferencesGroup *kit_timetable_group_new (KitHost *host);
