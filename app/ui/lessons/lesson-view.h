/* One lesson: to read, present, print, export and copy. Pupils see only its worksheets. It emits "copied"
 * (const char *folder) when the teacher has made a copy of their own. */
#pragma once

#include "ui/shell/window.h"

#define KIT_TYPE_LESSON_VIEW (kit_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (KitLessonView, kit_lesson_view, KIT, LESSON_VIEW, AdwBin)

#define KIT_OWN_LESSONS_FOLDER "Lessons"

KitLessonView *kit_lesson_view_new (KitWindow *window);

/* Reads the lesson in FOLDER, and shows it or its mistake. */
void kit_lesson_view_open (KitLessonView *self, const char *folder);
