/* A lesson on A4. */
#pragma once

#include "draw/paper.h"
#include "lessons/lesson.h"

/* In place of a part: the guide, the slides with their notes, every worksheet, and then their answers. The
 * sheet of the class's results is left out while there are none. */
#define KIT_WHOLE_PACK KIT_N_PARTS

typedef struct {
  const KitLesson *lesson;
  KitPart part;
  KitWorksheet sheet;
  GPtrArray *problems; /* A message is added to this, unless it is NULL, for whatever does not fit. */
} KitHandout;

/* A KitPaperFunc whose data is a KitHandout. */
void kit_print_lesson (KitPaper *paper, gconstpointer handout);

/* What is said under the lesson's title: "Worksheet · Support · Version 2". The caller frees it. */
char *kit_handout_format_subtitle (const KitHandout *handout);
