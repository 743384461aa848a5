/* The functions that a lesson's sums can call. Most hand the work to the engines behind the race and the
 * demos, so that an answer sheet cannot disagree with them. docs/lesson-format.md lists them. */
#pragma once

#include "lessons/numbers/scope.h"

/* Returns FALSE, with an error, if there is no such function or the arguments do not suit it. */
gboolean kit_lesson_function_call (KitScope *scope, const char *name, const KitLessonValue *arguments,
                                   int n_arguments, KitLessonValue *result, GError **error);
