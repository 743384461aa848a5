/* A lesson's named numbers, which are the same in every language. */
#pragma once

#include "lessons/numbers/scope.h"

/* Reads lines of "name = sum" and "need condition" into SCOPE. The lines between two blank ones are tried
 * again, with fresh luck, until their needs are met. On failure, LINE says where. */
gboolean kit_definitions_read (KitScope *scope, const char *text, int *line, GError **error);
