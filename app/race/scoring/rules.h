/* The rules as the room reads them. The caller frees what these return. */
#pragma once

#include "race/log/settings.h"

/* The leader's own wording, or else the usual rules for these settings, translated. */
GStrv kit_rules_list (const KitSettings *settings);

/* One line on the limit on attempts and the final; NULL if there is neither. */
char *kit_rules_format_rounds (const KitSettings *settings);

/* "time ÷ height of the ball" */
char *kit_rules_format_score (const KitSettings *settings);
