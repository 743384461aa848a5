/* A slide that has been laid out, as a list of shapes. The screen, the PDF and the PowerPoint file are all
 * made from that list, so they agree. Sizes are in points. */
#pragma once

#include "lessons/lesson.h"

#define KIT_SLIDE_WIDTH 960.0
#define KIT_SLIDE_HEIGHT 540.0
#define KIT_SLIDE_MARGIN 48.0

/* Every slide but a title has a bar down its left edge, and a footer. */
#define KIT_SLIDE_BAR ((KitRect){ 0, 0, 14, KIT_SLIDE_HEIGHT })
#define KIT_SLIDE_FOOTER ((KitRect){ KIT_SLIDE_MARGIN, 514, KIT_SLIDE_WIDTH - 2 * KIT_SLIDE_MARGIN, 20 })
#define KIT_SLIDE_FOOTER_TEXT 12.0
#define KIT_SLIDE_TITLE_BOX ((KitRect){ KIT_SLIDE_MARGIN, 48, KIT_SLIDE_WIDTH - 2 * KIT_SLIDE_MARGIN, 58 })
#define KIT_SLIDE_BODY_BOX ((KitRect){ KIT_SLIDE_MARGIN, 112, KIT_SLIDE_WIDTH - 2 * KIT_SLIDE_MARGIN, 394 })

/* In ems. */
#define KIT_PARAGRAPH_GAP 0.5
#define KIT_LIST_INDENT 1.3
#define KIT_CELL_PADDING 0.3

#define KIT_MAX_SLIDE_CHOICES 6
/* In a class vote, this much of each choice is kept free for its number of hands. */
#define KIT_HANDS_WIDTH 52.0

typedef enum {
  KIT_SHAPE_BOX, /* It may have a fill, an outline and text. */
  KIT_SHAPE_TITLE,
  KIT_SHAPE_BODY,
  KIT_SHAPE_PICTURE,
  KIT_SHAPE_TABLE
} KitSlideShapeKind;

typedef struct {
  char *markup;       /* Pango's alone. */
  const char *bullet; /* Or NULL. */
  int depth;
  int click; /* How many clicks it waits for. */
} KitParagraph;

typedef struct {
  const KitBlock *block;
  double height;
} KitSlideRow;

typedef struct {
  KitSlideShapeKind kind;
  KitRect box;
  int click;

  KitColour fill, outline; /* Left as zero, they are not drawn. */
  double outline_width, radius;

  GArray *paragraphs; /* Of KitParagraph. */
  double text_size;
  KitColour ink;
  gboolean bold, centred, in_middle;
  double left_padding, right_padding, top_padding;

  const KitIllustration *figure;
  int layer;
  const char *caption; /* Markup. */

  GArray *rows; /* Of KitSlideRow. A cell with an answer is left empty, for a box to cover. */
} KitSlideShape;

/* It borrows from its lesson, which must outlive it. */
typedef struct {
  const KitLesson *lesson;
  KitSlideKind kind;
  const char *title; /* Markup. */
  int number;        /* From 1. */
  GPtrArray *notes;  /* Of KitBlock. */
  GPtrArray *shapes; /* Of KitSlideShape, from back to front. */
  int n_clicks;
  int answer_click; /* The first that gives an answer away, or 0. */
  double text_size;

  const KitIllustration *figure; /* Or NULL. */
  const KitBlock *choices[KIT_MAX_SLIDE_CHOICES];
  const KitSlideShape *choice_cards[KIT_MAX_SLIDE_CHOICES];
  int n_choices;
} KitSlide;

KitSlide *kit_slide_new (const KitLesson *lesson, KitSlideKind kind, const char *title);
void kit_slide_free (KitSlide *slide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitSlide, kit_slide_free)

/* Adds a copy of SHAPE, and returns that. */
KitSlideShape *kit_slide_add (KitSlide *slide, KitSlideShape shape);

/* BLOCK, which may be NULL, gives the bullet and the depth. */
void kit_shape_add_paragraph (KitSlideShape *shape, const char *markup, const KitBlock *block, int click);

KitColour kit_slide_background (const KitSlide *slide);

/* Draws the shape's paragraphs that are on show after CLICKS, and returns the height of them all. If CR is
 * NULL, it only measures. */
double kit_shape_draw_text (const KitSlideShape *shape, cairo_t *cr, KitColour bullet_colour, int clicks);

/* Whether each of the shape's words fits across it. One that does not would have to be broken. */
gboolean kit_shape_has_room_for_words (const KitSlideShape *shape);

/* A shape for the text of one of ROW's cells, when that row starts at TOP. The
 * caller clears it. */
KitSlideShape kit_shape_of_cell (const KitSlideShape *table, const KitSlideRow *row, guint column,
                                 double top);
void kit_shape_clear (KitSlideShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitSlideShape, kit_shape_clear)

/* From a slide's points to BOX, in whose middle it is as large as it can be. */
cairo_matrix_t kit_slide_transform (KitRect box);

/* Draws it as it is after CLICKS, as large as it can be in BOX, whose rest it fills too. */
void kit_slide_draw (const KitSlide *slide, cairo_t *cr, KitRect box, int clicks);

/* The words that are on show after CLICKS, for a screen reader. The caller frees them. */
char *kit_slide_describe (const KitSlide *slide, int clicks);

/* Returns Pango's markup of some blocks, one to a line. The caller frees it. */
char *kit_blocks_join (const GPtrArray *blocks);
