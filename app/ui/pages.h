/* The three parts of the sidebar. Each is filled by its own folder. */
#pragma once

#include "ui/window.h"

void kit_demo_pages_add (KitWindow *window) __attribute__ ((weak));
void kit_lesson_pages_add (KitWindow *window) __attribute__ ((weak));
