/* Draws or measures each kind of block. */
#include "lessons/block-layout.h"

#include "lessons/figures/diagram-draw.h"
#include "lessons/look.h"

/* Sizes are in ems. */
#define GAP 0.55
#define INDENT 1.8
#define BULLET_GAP 0.45
#define SECTION_SIZE 1.45
#define SUBSECTION_SIZE 1.15
#define GAP_ABOVE_SECTION 0.9
#define GAP_ABOVE_SUBSECTION 0.4
#define NOTE_PADDING 0.6
#define CELL_PADDING 0.35
#define WRITING_LINE 2.1
#define FIGURE_HEIGHT 16.0
#define ANSWER_FIGURE_HEIGHT 20.0
#define CAPTION_SIZE 0.9
/* A diagram is printed at its own size when the text is this large, and shrinks with smaller text. */
#define FULL_SIZE_EM 11.0

/* This and the other functions that draw each return the height that they took. */
static double
draw_text (const KitBlockPen *pen, const char *markup, KitRect box, KitTextStyle style)
{
  g_autofree char *text = kit_markup_for_pango (markup, kit_part_answers (pen->part));
  KitPoint at = { box.x + (style.anchor & KIT_LEFT ? 0 : box.width / 2), box.y };

  style.anchor |= KIT_TOP;
  style.markup = style.wrap = TRUE;
  style.width = MAX (box.width, pen->em);
  if (pen->cr == NULL)
    return kit_text_measure (at, text, &style).height;
  return kit_text_draw (pen->cr, at, text, &style).height;
}

static KitBlockPen
measuring (const KitBlockPen *pen)
{
  return (KitBlockPen){ .em = pen->em, .colour = pen->colour, .part = pen->part };
}

/* Only its top left corner and its width are right. */
static KitRect
pad (KitRect box, double padding)
{
  return (KitRect){ box.x + padding, box.y + padding, box.width - 2 * padding, 0 };
}

static KitTextStyle
body_style (const KitBlockPen *pen)
{
  return (KitTextStyle){ .size = pen->em, .colour = KIT_LOOK_INK, .anchor = KIT_LEFT };
}

static double
draw_heading (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  gboolean is_section = block->kind == KIT_BLOCK_SECTION;
  double above = (is_section ? GAP_ABOVE_SECTION : GAP_ABOVE_SUBSECTION) * pen->em;
  KitTextStyle style = { .size = pen->em * (is_section ? SECTION_SIZE : SUBSECTION_SIZE),
                         .bold = TRUE,
                         .anchor = KIT_LEFT,
                         .colour = is_section || pen->part != KIT_PART_GUIDE ? pen->colour : KIT_LOOK_INK };

  box.y += above;
  return above + draw_text (pen, block->markup, box, style);
}

static double
draw_note (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  double padding = pen->em * NOTE_PADDING;
  KitBlockPen ruler = measuring (pen);

  box.height = draw_text (&ruler, block->markup, pad (box, padding), body_style (pen)) + 2 * padding;
  if (pen->cr != NULL) {
    kit_draw_rounded (pen->cr, box, padding, kit_look_tint (pen->colour));
    draw_text (pen, block->markup, pad (box, padding), body_style (pen));
  }
  return box.height;
}

/* Draws a row's cells, each as high as BOX. Returns the height that the tallest needs. */
static double
draw_cells (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  KitTextStyle style = body_style (pen);
  double tallest = 0;
  double padding = pen->em * CELL_PADDING;
  double x = box.x;

  style.bold = block->is_heading_row;
  for (guint i = 0; i < block->cells->len; i++) {
    const char *markup = block->cells->pdata[i];
    KitRect cell = { x, box.y, box.width * g_array_index (block->shares, double, i), box.height };
    gboolean is_for_writing =
        pen->part == KIT_PART_WORKSHEET && (*markup == '\0' || kit_markup_is_answer (markup));

    double height = is_for_writing ? WRITING_LINE * pen->em
                                   : draw_text (pen, markup, pad (cell, padding), style) + 2 * padding;
    tallest = MAX (tallest, height);
    if (pen->cr != NULL)
      kit_draw_outline (pen->cr, cell, 0, pen->em / 20, kit_colour_mix (KIT_LOOK_DIM, KIT_LOOK_WHITE, 0.4));
    x += cell.width;
  }
  return tallest;
}

static double
draw_row (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  KitBlockPen ruler = measuring (pen);

  box.height = draw_cells (&ruler, block, box);
  if (pen->cr != NULL && block->is_heading_row)
    kit_draw_rounded (pen->cr, box, 0, kit_look_tint (pen->colour));
  return pen->cr != NULL ? draw_cells (pen, block, box) : box.height;
}

static double
draw_figure (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  const KitIllustration *figure = block->figure;
  double wanted = figure->diagram != NULL
                      ? figure->diagram->height_cm * KIT_POINTS_PER_CM * pen->em / FULL_SIZE_EM
                      : FIGURE_HEIGHT * pen->em;

  /* Nobody draws on the answers. */
  if (pen->part == KIT_PART_ANSWERS && wanted > ANSWER_FIGURE_HEIGHT * pen->em)
    wanted = ANSWER_FIGURE_HEIGHT * pen->em;
  box.height = MIN (wanted, box.width / figure->aspect);
  if (pen->cr != NULL)
    kit_illustration_draw (figure, pen->cr, box, 0, pen->part == KIT_PART_WORKSHEET ? 0 : KIT_LAST_LAYER);
  if (*block->markup == '\0')
    return box.height;

  KitTextStyle caption = { .size = pen->em * CAPTION_SIZE, .colour = KIT_LOOK_DIM };
  box.y += box.height + pen->em / 3;
  return box.height + pen->em / 3 + draw_text (pen, block->markup, box, caption);
}

static double
draw_space (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  /* The gap above the block makes up the rest of a writing line. */
  double height = (WRITING_LINE - GAP) * pen->em;
  double y = box.y + height;

  if (pen->cr != NULL)
    kit_draw_line (pen->cr, (KitPoint){ box.x, y }, (KitPoint){ box.x + box.width, y }, pen->em / 22,
                   kit_colour_mix (KIT_LOOK_DIM, KIT_LOOK_WHITE, 0.3));
  return height;
}

static double
draw_paragraph (const KitBlockPen *pen, const KitBlock *block, KitRect box)
{
  /* A blank needs room above it to write in. */
  gboolean has_blank = pen->part == KIT_PART_WORKSHEET && kit_markup_has_answer (block->markup);
  g_autofree char *markup = has_blank ? g_strdup_printf ("<span line_height='1.35'>%s</span>", block->markup)
                                      : g_strdup (block->markup);
  const char *bullet = kit_block_bullet (block, kit_part_answers (pen->part));
  double drop = has_blank ? pen->em * 0.24 : 0;

  if (pen->cr != NULL && bullet != NULL)
    kit_text (pen->cr, box.x - pen->em * BULLET_GAP, box.y + drop, bullet, .size = pen->em, .bold = TRUE,
              .colour = pen->colour, .anchor = KIT_RIGHT | KIT_TOP);
  return draw_text (pen, markup, box, body_style (pen));
}

/* The gap goes above each block, so that a table's rows can do without it. */
static double
gap_above (const KitBlockPen *pen, const KitBlock *block)
{
  if (block->kind == KIT_BLOCK_ROW && !block->is_heading_row)
    return 0;
  /* The guide is long, so its lists are set close. */
  if (block->bullet != NULL && (pen->part == KIT_PART_GUIDE || block->choice != KIT_CHOICE_NONE))
    return GAP * pen->em / 2;
  return GAP * pen->em * (block->bullet != NULL && block->depth == 1 ? 1.5 : 1);
}

double
kit_block_draw (const KitBlock *block, const KitBlockPen *pen, KitRect box)
{
  static double (*const drawers[]) (const KitBlockPen *, const KitBlock *, KitRect) = {
    [KIT_BLOCK_SECTION] = draw_heading,
    [KIT_BLOCK_SUBSECTION] = draw_heading,
    [KIT_BLOCK_PARAGRAPH] = draw_paragraph,
    [KIT_BLOCK_NOTE] = draw_note,
    [KIT_BLOCK_ROW] = draw_row,
    [KIT_BLOCK_FIGURE] = draw_figure,
    [KIT_BLOCK_SPACE] = draw_space,
  };
  double gap = gap_above (pen, block);

  kit_rect_cut_left (&box, MIN (block->depth * INDENT * pen->em, box.width / 2), 0);
  box.y += gap;
  if (pen->cr != NULL && block->bullet != NULL && block->kind != KIT_BLOCK_PARAGRAPH)
    kit_text (pen->cr, box.x - pen->em * BULLET_GAP, box.y, block->bullet, .size = pen->em, .bold = TRUE,
              .colour = pen->colour, .anchor = KIT_RIGHT | KIT_TOP);
  return gap + drawers[block->kind](pen, block, box);
}
