/* From Markdown to a lesson's blocks. */
#pragma once

#include "lessons/lesson.h"

/* Adds the title and the blocks to LESSON. If SOURCE has a mistake, it returns FALSE with a KIT_DEMO_ERROR,
 * and sets LINE to where. */
gboolean kit_markdown_read (KitLesson *lesson, const char *source, int teams, int *line, GError **error);

/* The line of TEXT that PLACE is on, from 1. */
int kit_markdown_line_at (const char *text, const char *place);
