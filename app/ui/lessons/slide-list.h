/* A lesson's slides in small, each with its notes beside it. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/lesson.h"

/* LESSON must outlive the widget. A slide activates "lessons.present-from" with its index. */
GtkWidget *kit_slide_list_new (const KitLesson *lesson);
