/* The commands that arrange the pupils among the teams. */
#pragma once

#include "workshop/commands/context.h"

/* Refuses a team that has someone whom the pupil is being kept apart from. */
gboolean kit_handle_move (KitCommandContext *context, const KitPupilMoveEntry *move, GError **error);

gboolean kit_handle_mark_absent (KitCommandContext *context, const KitAbsenceEntry *absence, GError **error);

/* If the two are in one team and the racing has not begun, the other of them is moved. Striking the entry
 * lets them be together again. */
gboolean kit_handle_keep_apart (KitCommandContext *context, const KitApartEntry *apart, GError **error);

/* Refuses once there are results, since they would go to other pupils. */
gboolean kit_handle_shuffle (KitCommandContext *context, guint32 seed, GError **error);
