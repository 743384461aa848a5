/* A lesson, as a flat list of blocks. read.h makes one from Markdown, and docs/lesson-format.md describes
 * that format. */
#pragma once

#include "lessons/figures/illustration.h"
#include "lessons/markup.h"
#include "lessons/slide-kind.h"

#define KIT_LESSON_MAX_MB 1
#define KIT_LESSON_MAX_DEPTH 16
#define KIT_DEFAULT_TEAMS 8
#define KIT_MAX_VERSION 999

typedef enum {
  KIT_PART_GUIDE,
  KIT_PART_SLIDES,
  KIT_PART_WORKSHEET,
  KIT_PART_ANSWERS,
  KIT_N_PARTS
} KitPart;

typedef enum {
  KIT_WORKSHEET_SUPPORT,
  KIT_WORKSHEET_CORE,
  KIT_WORKSHEET_STRETCH,
  KIT_WORKSHEET_RECORD,  /* For teams that are waiting to race. */
  KIT_WORKSHEET_RESULTS, /* Made from the class's own results. */
  KIT_N_WORKSHEETS
} KitWorksheet;

/* For an item of a list that starts with [ ] or [x]. */
typedef enum {
  KIT_CHOICE_NONE,
  KIT_CHOICE_WRONG,
  KIT_CHOICE_RIGHT
} KitChoice;

typedef enum {
  KIT_BLOCK_SECTION,    /* ## */
  KIT_BLOCK_SUBSECTION, /* ### and below. Among the slides, it starts a new one. */
  KIT_BLOCK_PARAGRAPH,
  KIT_BLOCK_NOTE, /* A quotation. Among the slides, it is the speaker's notes. */
  KIT_BLOCK_ROW,  /* Of a table. */
  KIT_BLOCK_FIGURE,
  KIT_BLOCK_SPACE, /* Ruled lines to write on. */
} KitBlockKind;

typedef struct {
  KitBlockKind kind;
  KitPart part;
  KitWorksheet sheet; /* In a worksheet or its answers. */
  int line;
  char *markup; /* As markup.h describes. For a figure it is the caption. */
  int depth;    /* How many lists it is inside. */
  char *bullet; /* "•" or "3." if it starts an item of a list, and otherwise NULL. */
  KitChoice choice;

  /* For a slide's heading. */
  KitSlideKind slide_kind;

  /* For a row. */
  GPtrArray *cells; /* Of markup. */
  GArray *shares; /* Of double: each column's share of the width. The table's rows all have the same array. */
  gboolean is_heading_row;

  /* For a figure. */
  KitIllustration *figure;
} KitBlock;

typedef struct {
  char *path;
  char *title; /* Plain text. */

  /* From the front matter. Any of these pointers may be NULL. */
  char *ages, *time, *kit, *summary;
  char *timetable; /* A plan for the workshop's phase timers. */
  KitIllustration *picture;
  KitColour colour;
  KitActivity activity; /* The kind of race whose results it can use. */
  gboolean has_numbers; /* It has sums in it, and so has more than one version. */

  int version;
  KitFigureSources sources;
  gboolean is_manual; /* It is a page of the manual, which links to other pages and keeps its pictures in a
                         sub-folder. */
  GPtrArray *blocks;  /* Of KitBlock. */
  GPtrArray *linked_lessons; /* The names after "lesson:". */
} KitLesson;

/* Returns a lesson with nothing in it yet. PATH is copied. */
KitLesson *kit_lesson_new (const char *path);
void kit_lesson_free (KitLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitLesson, kit_lesson_free)

/* The word for PART in a heading's braces and on the command line. */
const char *kit_part_name (KitPart part);

/* These two are translated. */
const char *kit_part_title (KitPart part);
const char *kit_worksheet_title (KitWorksheet sheet);

/* Each returns FALSE if NAME is not the word for one. */
gboolean kit_part_find (const char *name, KitPart *part);
gboolean kit_worksheet_find (const char *name, KitWorksheet *sheet);

gboolean kit_part_has_sheets (KitPart part);
KitAnswers kit_part_answers (KitPart part);

/* What goes before BLOCK: its bullet, number or tick box; or NULL. */
const char *kit_block_bullet (const KitBlock *block, KitAnswers answers);
gboolean kit_block_has_answer (const KitBlock *block);

/* The blocks that are shown in PART; SHEET matters only if that has sheets. A part's own heading is left out,
 * except in the guide. The answers are the worksheet again, if it has answers written into it, and then any
 * that are listed apart. The caller unrefs the array. */
GPtrArray *kit_lesson_list_blocks (const KitLesson *lesson, KitPart part, KitWorksheet sheet);
gboolean kit_lesson_has_part (const KitLesson *lesson, KitPart part, KitWorksheet sheet);

/* "Ages 8 to 11 · 60 minutes". The caller frees it. */
char *kit_lesson_format_facts (const KitLesson *lesson);

/* MESSAGE, after the name of the lesson's file and LINE. The caller frees it. */
char *kit_lesson_format_problem (const KitLesson *lesson, int line, const char *message);
