/* The names of teams, pupils, cars and workshops. */
#pragma once

#include <glib.h>

#define KIT_MAX_NAME_LENGTH 100

/* Returns TEXT as it will be shown: trimmed, with single spaces and no control characters or direction marks.
 * The caller frees it. Refuses, with KIT_RACE_ERROR and NULL, a name that is then empty or too long. */
char *kit_name_tidy (const char *text, GError **error);

/* Returns a key that is equal for names that differ only in case, spacing or Unicode form. The caller frees
 * it. */
char *kit_name_key (const char *name);

gboolean kit_names_match (const char *a, const char *b);

/* "Team 1’s", or "Owls’". The caller frees it. */
char *kit_name_possessive (const char *name);

/* NAME as a file may be called on any system: short enough, and with a dash for each character that Windows
 * forbids. The caller frees it. */
char *kit_name_for_file (const char *name);
