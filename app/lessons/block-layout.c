/* Sizes here are in ems. */
#include "lessons/block-layout.h"

#define GAP 0.55
#define INDENT 1.6
#define WRITING_LINE 2.3
#define FIGURE_HEIGHT 17.0

typedef struct {
  cairo_t *cr;
  const KitPalette *palette;
  double em;
} Pen;

static double
draw_text (const Pen *pen, const char *markup, KitRect box, KitTextStyle style)
{
  g_autofree char *text = kit_markup_without_links (markup);
  KitPoint at = { box.x + (style.anchor & KIT_LEFT ? 0 : box.width / 2), box.y };

  style.anchor |= KIT_TOP;
  style.markup = style.wrap = TRUE;
  style.width = MAX (box.width, pen->em);
  style.height = box.height;
  return (pen->cr != NULL ? kit_text_draw (pen->cr, at, text, &style) : kit_text_measure (at, text, &style))
      .height;
}

static KitTextStyle
body_style (const Pen *pen)
{
  return (KitTextStyle){ .size = pen->em, .colour = pen->palette->ink, .anchor = KIT_LEFT };
}

static double
draw_heading (const Pen *pen, const KitBlock *block, KitRect box)
{
  gboolean section = block->kind == KIT_BLOCK_SECTION;
  double above = (section ? 0.9 : 0.4) * pen->em;

  box.y += above;
  return above +
         draw_text (pen, block->markup, box,
                    (KitTextStyle){ .size = pen->em * (section ? 1.4 : 1.1),
                                    .bold = TRUE,
                                    .anchor = KIT_LEFT,
                                    .colour = section ? pen->palette->hues[KIT_BLUE] : pen->palette->ink });
}

static double
draw_note (const Pen *pen, const KitBlock *block, KitRect box)
{
  KitRect rule = kit_rect_cut_left (&box, pen->em / 4, pen->em * 0.7);

  rule.height = draw_text (pen, block->markup, box, body_style (pen));
  if (pen->cr != NULL)
    kit_draw_rounded (pen->cr, rule, pen->em / 8, pen->palette->hues[KIT_ORANGE]);
  return rule.height;
}

static double
draw_cells (const Pen *pen, const KitBlock *block, KitRect box, double ruled_height)
{
  KitTextStyle style = body_style (pen);
  double tallest = 0, padding = pen->em * 0.35, x = box.x;

  style.bold = block->is_heading_row;
  for (guint i = 0; i < block->cells->len; i++) {
    const char *markup = block->cells->pdata[i];
    KitRect cell = { x, box.y, box.width * g_array_index (block->shares, double, i), box.height };

    /* A worksheet's empty cell is for writing in. */
    double height = *markup == '\0' && block->part == KIT_PART_WORKSHEET
                        ? WRITING_LINE * pen->em
                        : draw_text (pen, markup, kit_rect_inset (cell, padding), style) + 2 * padding;
    tallest = MAX (tallest, height);
    cell.height = ruled_height;
    if (pen->cr != NULL)
      kit_draw_outline (pen->cr, cell, 0, pen->em / 20, kit_colour_fade (pen->palette->dim, 0.6));
    x += cell.width;
  }
  return tallest;
}

static double
draw_row (const Pen *pen, const KitBlock *block, KitRect box)
{
  double height = draw_cells (&(Pen){ NULL, pen->palette, pen->em }, block, box, 0);

  if (pen->cr != NULL && block->is_heading_row)
    kit_draw_rounded (pen->cr, (KitRect){ box.x, box.y, box.width, height }, 0,
                      kit_colour_fade (pen->palette->hues[KIT_BLUE], 0.14));
  return pen->cr != NULL ? draw_cells (pen, block, box, height) : height;
}

static double
draw_figure (const Pen *pen, const KitBlock *block, KitRect box)
{
  double height = MIN (FIGURE_HEIGHT * pen->em, box.width / block->figure->aspect);
  KitRect picture = kit_rect_cut_top (&box, height, pen->em / 3);

  if (pen->cr != NULL)
    kit_illustration_draw (block->figure, pen->cr, picture);
  return height + pen->em / 3 +
         (*block->markup != '\0'
              ? draw_text (pen, block->markup, box,
                           (KitTextStyle){ .size = pen->em * 0.9, .colour = pen->palette->dim })
              : 0);
}

static double
draw_space (const Pen *pen, const KitBlock *block, KitRect box)
{
  double y = box.y + WRITING_LINE * pen->em * 0.8;

  if (pen->cr != NULL)
    kit_draw_line (pen->cr, (KitPoint){ box.x, y }, (KitPoint){ box.x + box.width, y }, pen->em / 20,
                   pen->palette->dim);
  return WRITING_LINE * pen->em * 0.8;
}

static double
draw_paragraph (const Pen *pen, const KitBlock *block, KitRect box)
{
  return draw_text (pen, block->markup, box, body_style (pen));
}

double
kit_block_draw (const KitBlock *block, cairo_t *cr, const KitPalette *palette, KitRect box, double text_size)
{
  static double (*const drawers[]) (const Pen *, const KitBlock *, KitRect) = {
    [KIT_BLOCK_SECTION] = draw_heading,
    [KIT_BLOCK_SUBSECTION] = draw_heading,
    [KIT_BLOCK_PARAGRAPH] = draw_paragraph,
    [KIT_BLOCK_NOTE] = draw_note,
    [KIT_BLOCK_ROW] = draw_row,
    [KIT_BLOCK_FIGURE] = draw_figure,
    [KIT_BLOCK_SPACE] = draw_space,
  };
  Pen pen = { cr, palette, text_size };

  kit_rect_cut_left (&box, MIN (block->depth * INDENT * text_size, box.width / 2), 0);
  /* The gap goes above, so that a table's rows can do without it. */
  double gap = block->kind == KIT_BLOCK_ROW && !block->is_heading_row
                   ? 0
                   : GAP * text_size * (block->bullet != NULL && block->part == KIT_PART_GUIDE ? 0.5 : 1);
  box.y += gap;
  if (cr != NULL && block->bullet != NULL)
    kit_text (cr, box.x - text_size * 0.45, box.y, block->bullet, .size = text_size, .bold = TRUE,
              .colour = palette->hues[KIT_BLUE], .anchor = KIT_RIGHT | KIT_TOP);
  return gap + drawers[block->kind](&pen, block, box);
}
