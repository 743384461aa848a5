/* Works out a lesson's sums, such as score(24, 30) + 1. docs/lesson-format.md describes them. */
#pragma once

#include "lessons/numbers/scope.h"

/* TEXT must be one sum. Each of these returns FALSE or NULL, with an error, if it has a mistake. */
gboolean kit_expression_evaluate (KitScope *scope, const char *text, KitLessonValue *value, GError **error);

/* TEXT is any number of sums between commas. The caller unrefs the array of KitLessonValue. */
GArray *kit_expression_evaluate_list (KitScope *scope, const char *text, GError **error);
