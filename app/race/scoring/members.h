/* Works out from a log which pupils are in each team, who is absent, and who is to be kept apart. */
#pragma once

#include "race/log/status.h"
#include "race/scoring/race.h"

/* RACE must have its teams already. NEW_NAMES is from a pupil's id to the last name that they were given. */
void kit_race_read_members (KitRace *race, const KitLog *log, const KitLogStatus *status,
                            GHashTable *new_names);
