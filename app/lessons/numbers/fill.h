/* Puts the results of a lesson's sums into its text. */
#pragma once

#include "lessons/numbers/scope.h"

/* Returns Markdown with each {{sum}} or {{sum:decimals}} worked out, for the caller to free. A line that
 * starts with {{each}} is repeated for each result, with "n" counting from 1. The copies are parted by
 * carriage returns, so that counting line feeds still gives a line of the file. On failure, LINE says
 * where. */
char *kit_fill_in_sums (KitScope *scope, const char *text, int *line, GError **error);
