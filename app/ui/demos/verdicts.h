/* How a round ended, and how the rounds stand, in words and marks. The caller frees each text. */
#pragma once

#include "demos/frame/rounds.h"

char *kit_describe_outcome (const KitLevel *level, KitOutcome outcome, gboolean has_more_rounds);

/* A row of stars, dots or hearts, or the two players' scores; and the line that goes under it. */
char *kit_format_round_marks (const KitLevel *level, KitRounds rounds);
char *kit_describe_rounds (const KitLevel *level, KitRounds rounds);

char *kit_format_stars (int count);
