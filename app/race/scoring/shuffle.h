/* Deals the pupils into the teams afresh, and keeps apart those whom the leader has asked to. */
#pragma once

#include "race/scoring/race.h"

/* Returns a KitPupilMoveEntry for each pupil whose team changes. The teams end up as even as they can be in
 * pupils who are here. The caller unrefs the array. Refuses with KIT_RACE_ERROR if no way is found. */
GArray *kit_shuffle_pupils (const KitRace *race, guint32 seed, GError **error);

/* A pupil in TEAM whom MEMBER is to be kept apart from, or NULL. */
const KitMember *kit_member_find_clash (const KitRace *race, const KitMember *member, const KitTeam *team);

/* A pupil in another team who could change places with MEMBER and leave no clash; or NULL. */
const KitMember *kit_member_find_swap (const KitRace *race, const KitMember *member);
