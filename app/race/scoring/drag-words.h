/* A drag race in words that a child of eight can read. The caller frees what each of these returns. */
#pragma once

#include <glib.h>

/* CAR is the name of the team that owns it. */

/* "Team 4, drive!" */
char *kit_drag_format_call (const char *saboteurs, const char *car, gboolean clean);

/* "Team 3 slowed your car down" */
char *kit_drag_format_task (const char *saboteurs, const char *car, gboolean clean);

/* "twice as slow", "about 2½ times as slow" or "a little slower". */
char *kit_drag_format_slow_down (double slow_down);
