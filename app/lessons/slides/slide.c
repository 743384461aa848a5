/* Holds a slide's shapes, and draws them with Cairo. */
#include "lessons/slides/slide.h"

#include "lessons/look.h"

/* The font's own lines are set for pages, and are too far apart on a slide. */
#define LINE_HEIGHT "0.88"

KitSlide *
kit_slide_new (const KitLesson *lesson, KitSlideKind kind, const char *title)
{
  KitSlide *slide = g_new0 (KitSlide, 1);

  slide->lesson = lesson;
  slide->kind = kind;
  slide->title = title;
  slide->notes = g_ptr_array_new ();
  slide->shapes = g_ptr_array_new_with_free_func (g_free);
  return slide;
}

void
kit_shape_clear (KitSlideShape *shape)
{
  g_clear_pointer (&shape->paragraphs, g_array_unref);
  g_clear_pointer (&shape->rows, g_array_unref);
}

void
kit_slide_free (KitSlide *slide)
{
  for (guint i = 0; i < slide->shapes->len; i++)
    kit_shape_clear (slide->shapes->pdata[i]);
  g_ptr_array_unref (slide->shapes);
  g_ptr_array_unref (slide->notes);
  g_free (slide);
}

KitSlideShape *
kit_slide_add (KitSlide *slide, KitSlideShape shape)
{
  KitSlideShape *copy = g_memdup2 (&shape, sizeof shape);

  g_ptr_array_add (slide->shapes, copy);
  slide->n_clicks = MAX (slide->n_clicks, shape.click);
  return copy;
}

static void
paragraph_clear (KitParagraph *paragraph)
{
  g_free (paragraph->markup);
}

void
kit_shape_add_paragraph (KitSlideShape *shape, const char *markup, const KitBlock *block, int click)
{
  KitParagraph paragraph = { .markup = kit_markup_for_pango (markup, KIT_ANSWERS_SHOWN), .click = click };

  if (block != NULL) {
    paragraph.bullet = kit_block_bullet (block, KIT_ANSWERS_SHOWN);
    paragraph.depth = block->depth;
  }
  if (shape->paragraphs == NULL) {
    shape->paragraphs = g_array_new (FALSE, FALSE, sizeof (KitParagraph));
    g_array_set_clear_func (shape->paragraphs, (GDestroyNotify) paragraph_clear);
  }
  g_array_append_val (shape->paragraphs, paragraph);
}

KitColour
kit_slide_background (const KitSlide *slide)
{
  return slide->kind == KIT_SLIDE_TITLE ? slide->lesson->colour : KIT_LOOK_PAPER;
}

/* If CR is NULL, it only measures. */
static double
draw_words (cairo_t *cr, KitPoint at, const char *markup, KitTextStyle style)
{
  g_autofree char *close_set = g_strdup_printf ("<span line_height='" LINE_HEIGHT "'>%s</span>", markup);

  style.markup = TRUE;
  style.anchor |= KIT_TOP;
  return (cr != NULL ? kit_text_draw (cr, at, close_set, &style) : kit_text_measure (at, close_set, &style))
      .height;
}

static double
indent_of (const KitSlideShape *shape, const KitParagraph *paragraph)
{
  return shape->left_padding +
         MIN (paragraph->depth * KIT_LIST_INDENT * shape->text_size, shape->box.width / 2);
}

gboolean
kit_shape_has_room_for_words (const KitSlideShape *shape)
{
  for (guint i = 0; shape->paragraphs != NULL && i < shape->paragraphs->len; i++) {
    const KitParagraph *paragraph = &g_array_index (shape->paragraphs, KitParagraph, i);
    KitTextStyle style = { .size = shape->text_size,
                           .bold = shape->bold,
                           .markup = TRUE,
                           .wrap = TRUE,
                           .width = MAX (1, shape->box.width - indent_of (shape, paragraph) -
                                                shape->right_padding) };
    KitRect shrunk = kit_text_measure ((KitPoint){ 0 }, paragraph->markup, &style);

    /* Text with a word that is too wide shrinks, unless it is told not to. */
    style.keeps_size = TRUE;
    if (kit_text_measure ((KitPoint){ 0 }, paragraph->markup, &style).height > shrunk.height)
      return FALSE;
  }
  return TRUE;
}

double
kit_shape_draw_text (const KitSlideShape *shape, cairo_t *cr, KitColour bullet_colour, int clicks)
{
  double em = shape->text_size;
  double top = shape->box.y + shape->top_padding;
  double height = 0;

  if (cr != NULL && shape->in_middle)
    top += (shape->box.height - kit_shape_draw_text (shape, NULL, bullet_colour, clicks)) / 2;
  for (guint i = 0; shape->paragraphs != NULL && i < shape->paragraphs->len; i++) {
    const KitParagraph *paragraph = &g_array_index (shape->paragraphs, KitParagraph, i);
    cairo_t *target = paragraph->click <= clicks ? cr : NULL;
    double indent = indent_of (shape, paragraph);
    KitTextStyle style = { .size = em,
                           .bold = shape->bold,
                           .colour = shape->ink,
                           .anchor = shape->centred ? KIT_CENTRE : KIT_LEFT,
                           .wrap = TRUE,
                           .width = MAX (1, shape->box.width - indent - shape->right_padding) };

    height += i > 0 ? KIT_PARAGRAPH_GAP * em : 0;
    KitPoint at = { shape->box.x + indent + (shape->centred ? style.width / 2 : 0), top + height };
    if (paragraph->bullet != NULL && target != NULL)
      draw_words (target, (KitPoint){ at.x - 0.35 * em, at.y }, paragraph->bullet,
                  (KitTextStyle){ .size = em, .bold = TRUE, .colour = bullet_colour, .anchor = KIT_RIGHT });
    height += draw_words (target, at, paragraph->markup, style);
  }
  return height;
}

KitSlideShape
kit_shape_of_cell (const KitSlideShape *table, const KitSlideRow *row, guint column, double top)
{
  const GArray *shares = row->block->shares;
  KitSlideShape cell = { .box = { table->box.x, top,
                                  table->box.width * g_array_index (shares, double, column), row->height },
                         .text_size = table->text_size,
                         .ink = row->block->is_heading_row ? KIT_LOOK_WHITE : KIT_LOOK_INK,
                         .bold = row->block->is_heading_row,
                         .centred = TRUE,
                         .in_middle = TRUE,
                         .left_padding = KIT_CELL_PADDING * table->text_size,
                         .right_padding = KIT_CELL_PADDING * table->text_size };

  for (guint i = 0; i < column; i++)
    cell.box.x += table->box.width * g_array_index (shares, double, i);
  kit_shape_add_paragraph (&cell, row->block->cells->pdata[column], NULL, 0);
  return cell;
}

static void
draw_table (const KitSlideShape *table, cairo_t *cr)
{
  double top = table->box.y;

  for (guint i = 0; i < table->rows->len; i++) {
    const KitSlideRow *row = &g_array_index (table->rows, KitSlideRow, i);

    for (guint column = 0; column < row->block->cells->len; column++) {
      g_auto (KitSlideShape) cell = kit_shape_of_cell (table, row, column, top);

      kit_draw_rounded (cr, cell.box, 0, row->block->is_heading_row ? table->fill : KIT_LOOK_WHITE);
      kit_draw_outline (cr, cell.box, 0, table->outline_width, table->outline);
      if (!kit_markup_has_answer (row->block->cells->pdata[column]))
        kit_shape_draw_text (&cell, cr, cell.ink, 0);
    }
    top += row->height;
  }
}

static void
draw_shape (const KitSlide *slide, const KitSlideShape *shape, cairo_t *cr, int clicks)
{
  if (shape->kind == KIT_SHAPE_TABLE) {
    draw_table (shape, cr);
  } else if (shape->kind == KIT_SHAPE_PICTURE) {
    gboolean is_covered =
        shape->figure->kind == KIT_FIGURE_DEBRIEF && shape->layer < MIN (clicks, shape->figure->n_clicks);

    if (!is_covered)
      kit_illustration_draw (shape->figure, cr, shape->box, shape->layer, shape->layer);
  } else {
    if (shape->fill.alpha > 0)
      kit_draw_rounded (cr, shape->box, shape->radius, shape->fill);
    if (shape->outline.alpha > 0)
      kit_draw_outline (cr, shape->box, shape->radius, shape->outline_width, shape->outline);
    kit_shape_draw_text (shape, cr, slide->kind == KIT_SLIDE_TITLE ? shape->ink : slide->lesson->colour,
                         clicks);
  }
}

cairo_matrix_t
kit_slide_transform (KitRect box)
{
  double scale = MIN (box.width / KIT_SLIDE_WIDTH, box.height / KIT_SLIDE_HEIGHT);
  KitPoint centre = kit_rect_centre (box);

  return (cairo_matrix_t){ .xx = scale,
                           .yy = scale,
                           .x0 = centre.x - scale * KIT_SLIDE_WIDTH / 2,
                           .y0 = centre.y - scale * KIT_SLIDE_HEIGHT / 2 };
}

void
kit_slide_draw (const KitSlide *slide, cairo_t *cr, KitRect box, int clicks)
{
  cairo_matrix_t transform = kit_slide_transform (box);
  double scale = transform.xx;

  if (scale <= 0)
    return;
  kit_draw_rounded (cr, box, 0, kit_slide_background (slide));
  /* On a screen that is taller than the slide, the bar still runs from top to bottom. */
  if (slide->kind != KIT_SLIDE_TITLE)
    kit_draw_rounded (cr, (KitRect){ box.x, box.y, KIT_SLIDE_BAR.width * scale, box.height }, 0,
                      slide->lesson->colour);
  cairo_save (cr);
  cairo_transform (cr, &transform);
  if (slide->kind != KIT_SLIDE_TITLE) {
    g_autofree char *number = g_strdup_printf ("%d", slide->number);

    kit_text_in (cr, KIT_SLIDE_FOOTER, slide->lesson->title, .size = KIT_SLIDE_FOOTER_TEXT,
                 .colour = KIT_LOOK_DIM, .anchor = KIT_LEFT);
    kit_text_in (cr, KIT_SLIDE_FOOTER, number, .size = KIT_SLIDE_FOOTER_TEXT, .colour = KIT_LOOK_DIM,
                 .anchor = KIT_RIGHT);
  }
  for (guint i = 0; i < slide->shapes->len; i++) {
    const KitSlideShape *shape = slide->shapes->pdata[i];

    if (shape->click <= clicks)
      draw_shape (slide, shape, cr, clicks);
  }
  cairo_restore (cr);
}

static void
append_line (GString *text, const char *markup)
{
  g_autofree char *words = kit_markup_to_text (markup);

  if (*words != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", words);
}

static void
describe_shape (GString *text, const KitSlideShape *shape, int clicks)
{
  if (shape->caption != NULL && shape->layer == 0)
    append_line (text, shape->caption);
  for (guint i = 0; shape->paragraphs != NULL && i < shape->paragraphs->len; i++)
    if (g_array_index (shape->paragraphs, KitParagraph, i).click <= clicks)
      append_line (text, g_array_index (shape->paragraphs, KitParagraph, i).markup);
  for (guint i = 0; shape->rows != NULL && i < shape->rows->len; i++) {
    const GPtrArray *cells = g_array_index (shape->rows, KitSlideRow, i).block->cells;

    for (guint column = 0; column < cells->len; column++)
      if (!kit_markup_has_answer (cells->pdata[column]))
        append_line (text, cells->pdata[column]);
  }
}

char *
kit_slide_describe (const KitSlide *slide, int clicks)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < slide->shapes->len; i++)
    if (((const KitSlideShape *) slide->shapes->pdata[i])->click <= clicks)
      describe_shape (text, slide->shapes->pdata[i], clicks);
  return g_string_free (text, FALSE);
}

char *
kit_blocks_join (const GPtrArray *blocks)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++) {
    const KitBlock *block = blocks->pdata[i];
    g_autofree char *markup = kit_markup_for_pango (block->markup, KIT_ANSWERS_SHOWN);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", markup);
    for (guint j = 0; block->cells != NULL && j < block->cells->len; j++) {
      g_autofree char *cell = kit_markup_for_pango (block->cells->pdata[j], KIT_ANSWERS_SHOWN);

      g_string_append_printf (text, "%s%s", j > 0 ? " · " : "", cell);
    }
  }
  return g_string_free (text, FALSE);
}
