/* Takes everything that names a pupil out of a log. */
#pragma once

#include "race/log/log.h"

/* Sets to NULL every field that identifies a pupil, and every name that a pupil was given later. A team or a
 * car that is named after a pupil becomes "Competitor 1", and so on. */
void kit_log_erase_pupil_names (KitLog *log);

/* Whether any team or car has ever been named after a pupil. */
gboolean kit_log_has_competitors_named_after_pupils (const KitLog *log);

/* Every name that a pupil has had in LOG, and every name of a team or a car that is named after one. The
 * caller unrefs the array. */
GPtrArray *kit_log_list_private_names (const KitLog *log);
