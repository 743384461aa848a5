/* From Markdown to a lesson's blocks. */
#pragma once

#include "lessons/lesson.h"

/* Adds the title and the blocks. On a refusal, LINE says where. */
gboolean kit_markdown_read (KitLesson *lesson, const char *text, int teams, int *line, GError **error);

/* The line of TEXT that PLACE is on, from 1. */
int kit_markdown_line_at (const char *text, const char *place);
