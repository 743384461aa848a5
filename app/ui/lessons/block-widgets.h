/* A part of a lesson as real widgets, which can be read aloud, enlarged and played. */
#pragma once

#include "lessons/lesson.h"
#include "ui/shell/window.h"

/* LESSON must outlive the widget. A link to another lesson activates "lessons.open" with that lesson's name,
 * and one to a page of the manual activates "manual.open" with its address.
 */
GtkWidget *kit_lesson_part_new (const KitLesson *lesson, KitPart part, KitWorksheet sheet);

/* A KitDemoPlayer for FIGURE, which must be a level. */
GtkWidget *kit_lesson_player_new (const KitIllustration *figure);
