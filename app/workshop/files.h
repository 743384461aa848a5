/* Workshops that are named after their class and date, and several workshops read together. */
#pragma once

#include "workshop/copy-paths.h"
#include "workshop/workshop.h"

/* Makes and opens a provisional workshop in FOLDER, named after the date and time. If PREVIOUS is not NULL,
 * this is the next class: it has the same rules and the same jobs for the sensors, but no teams. Fails with
 * KIT_STORE_ERROR. */
KitWorkshop *kit_workshop_start (const char *folder, const KitRace *previous, gboolean practice, KitNow now,
                                 GError **error);

/* Returns the path that the workshop at PATH should have now that it is RACE, such as "9B
 * 2027-03-25.towerkit". It is NULL if it has that already, has no title, or is not a file that Towerkit
 * named. */
char *kit_workshop_choose_path (const char *path, const KitRace *race);

/* The file's name without its suffix, for people. The caller frees it. */
char *kit_workshop_path_format (const char *path);

/* The paths of the workshops in FOLDER, the last to be changed first. The caller frees them. */
GStrv kit_workshops_list (const char *folder);

/* PATH, and the workshops beside it that are named after today or, if Towerkit did not name them, were
 * changed today. */
GStrv kit_workshops_list_todays (const char *path, KitNow now);

/* Returns the day's table for PATHS, which the caller unrefs. The list has at least one path, and ends with
 * NULL. A workshop that is there twice, even as a copy, counts once. Fails with KIT_STORE_ERROR, or with
 * KIT_RACE_ERROR if the classes cannot be compared. */
KitRace *kit_workshop_read_day (const char *const *paths, GError **error);
