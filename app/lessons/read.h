/* Reads a lesson's file. */
#pragma once

#include "lessons/lesson.h"

/* Whatever is left as zero has its usual value. */
typedef struct {
  int teams;           /* For the kit list. */
  int version;         /* The seed of the worksheets' numbers. Version 1 has those that the author chose. */
  const KitRace *race; /* The class's results. An example stands in if they are missing or do not suit. */
} KitLessonOptions;

/* OPTIONS may be NULL. Returns NULL if the file cannot be read, or if it has a mistake, in which case the
 * message starts with the file's name and the line. The caller frees the lesson. */
KitLesson *kit_lesson_read (const char *path, const KitLessonOptions *options, GError **error);

/* The same for a file's contents. PATH is used for messages, and to find the files beside it. */
KitLesson *kit_lesson_parse (const char *path, const char *bytes, gsize length,
                             const KitLessonOptions *options, GError **error);

/* Reads only the front matter and the title, which is much quicker. Returns NULL if those have a mistake. */
KitLesson *kit_lesson_read_front (const char *path);

/* Reads a page of the manual, such as "leaders.md", as a lesson that has only a guide. */
KitLesson *kit_manual_read (const char *page, GError **error);
