/* A lesson, as a flat list of blocks. read.h makes one from Markdown, and docs/lessons.md describes that
 * format. */
#pragma once

#include "lessons/illustration.h"

#define KIT_LESSON_MAX_MB 1
#define KIT_LESSON_MAX_DEPTH 16
#define KIT_DEFAULT_TEAMS 8

typedef enum {
  KIT_PART_GUIDE,
  KIT_PART_SLIDES,
  KIT_PART_WORKSHEET,
  KIT_PART_ANSWERS,
  KIT_N_PARTS
} KitPart;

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
  char *markup; /* Pango's, with <a> for links. For a figure it is the caption. */
  int depth;    /* How many lists it is inside. */
  char *bullet; /* "•" or "3." if it starts an item of a list, and otherwise NULL. */

  /* For a row. */
  GPtrArray *cells; /* Of markup. */
  GArray *shares; /* Of double: each column's share of the width. The table's rows all have the same array. */
  gboolean is_heading_row;

  /* For a figure. */
  KitIllustration *figure;
} KitBlock;

typedef struct {
  char *path;
  char *title; /* Plain text, as are the next two. */
  char *ages;
  char *timetable;    /* A plan for the workshop's phase timers; or NULL. */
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

/* Translated. */
const char *kit_part_title (KitPart part);

/* Whether BLOCK is shown in PART. A part's own heading is not, except in the guide, since the part's title is
 * shown already. */
gboolean kit_block_is_in_part (const KitBlock *block, KitPart part);

/* GTK's labels understand links, but Pango alone does not. This returns the markup with its links as
 * underlined text, for the caller to free. */
char *kit_markup_without_links (const char *markup);
