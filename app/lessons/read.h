/* Reads a lesson's file. */
#pragma once

#include "lessons/lesson.h"

/* TEAMS scales the kit list. Returns NULL if the file cannot be read, or if it has a mistake, in which case
 * the message starts with the file's name and the line. The caller frees the lesson. */
KitLesson *kit_lesson_read (const char *path, int teams, GError **error);

/* The same for a file's contents. PATH is used for messages, and to find the figures beside it. */
KitLesson *kit_lesson_parse (const char *path, const char *bytes, gsize length, int teams, GError **error);

/* Reads a page of the manual, such as "leaders.md", as a lesson that has only a guide. */
KitLesson *kit_manual_read (const char *page, GError **error);
