/* Page breaks, headings and footers. */
#include "draw/paper.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "draw/bytes.h"

#define MARGIN 42.0
#define FOOTER_HEIGHT 16.0
#define FOOTER_TEXT_SIZE 8
#define FOOTER_TITLE_WIDTH (KIT_A4_WIDTH * 0.65)

#define TITLE_HEIGHT 36
#define TITLE_TEXT_SIZE 26
#define SUBTITLE_HEIGHT 18
#define SUBTITLE_TEXT_SIZE 11
#define RULE_HEIGHT 3.0
#define GAP_ABOVE_RULE 6
#define GAP_BELOW_RULE 12

#define HEADING_HEIGHT 22
#define HEADING_TEXT_SIZE 14
#define GAP_ABOVE_HEADING 8
/* A heading with the gaps above and below it, and a little to spare. */
#define HEADING_ROOM 36
#define BODY_TEXT_SIZE 10
#define GAP_BELOW_TEXT 4

void
kit_paper_new_page (KitPaper *paper)
{
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, KIT_A4_WIDTH, KIT_A4_HEIGHT });

  g_clear_pointer (&paper->cr, cairo_destroy);
  g_ptr_array_add (paper->pages, page);
  paper->cr = cairo_create (page);
  paper->free = kit_rect_inset ((KitRect){ 0, 0, KIT_A4_WIDTH, KIT_A4_HEIGHT }, MARGIN);
  paper->free.height -= FOOTER_HEIGHT;
}

gboolean
kit_paper_make_room (KitPaper *paper, double height)
{
  gboolean turning = paper->free.height < height;

  if (turning)
    kit_paper_new_page (paper);
  return turning;
}

void
kit_paper_begin (KitPaper *paper, const char *title, const char *subtitle)
{
  const KitPalette *palette = paper->palette;

  g_free (paper->title);
  paper->title = g_strdup (title);
  kit_paper_new_page (paper);
  kit_text_in (paper->cr, kit_rect_cut_top (&paper->free, TITLE_HEIGHT, 0), title, .size = TITLE_TEXT_SIZE,
               .bold = TRUE, .colour = palette->ink, .anchor = KIT_LEFT);
  if (subtitle != NULL)
    kit_text_in (paper->cr, kit_rect_cut_top (&paper->free, SUBTITLE_HEIGHT, 0), subtitle,
                 .size = SUBTITLE_TEXT_SIZE, .colour = palette->dim, .anchor = KIT_LEFT);
  kit_rect_cut_top (&paper->free, GAP_ABOVE_RULE, 0);
  kit_draw_rounded (paper->cr, kit_rect_cut_top (&paper->free, RULE_HEIGHT, GAP_BELOW_RULE), RULE_HEIGHT / 2,
                    palette->hues[KIT_BLUE]);
}

void
kit_paper_add_heading (KitPaper *paper, const char *text, double room)
{
  if (!kit_paper_make_room (paper, HEADING_ROOM + room))
    kit_rect_cut_top (&paper->free, GAP_ABOVE_HEADING, 0);
  kit_text_in (paper->cr, kit_rect_cut_top (&paper->free, HEADING_HEIGHT, GAP_BELOW_TEXT), text,
               .size = HEADING_TEXT_SIZE, .bold = TRUE, .colour = paper->palette->hues[KIT_BLUE],
               .anchor = KIT_LEFT);
}

void
kit_paper_add_paragraph (KitPaper *paper, const char *text)
{
  KitTextStyle style = { .size = BODY_TEXT_SIZE,
                         .colour = paper->palette->ink,
                         .anchor = KIT_LEFT | KIT_TOP,
                         .width = paper->free.width,
                         .wrap = TRUE };
  double height = kit_text_measure ((KitPoint){ 0, 0 }, text, &style).height;

  kit_paper_make_room (paper, height);
  KitRect box = kit_rect_cut_top (&paper->free, height, GAP_BELOW_TEXT);
  kit_text_draw (paper->cr, (KitPoint){ box.x, box.y }, text, &style);
}

static void
draw_footer (const KitPaper *paper, guint index)
{
  cairo_t *cr = cairo_create (paper->pages->pdata[index]);
  g_autofree char *number = g_strdup_printf (_ ("Page %1$u of %2$u"), index + 1, paper->pages->len);
  double y = KIT_A4_HEIGHT - MARGIN + 4;

  kit_text (cr, MARGIN, y, paper->title, .size = FOOTER_TEXT_SIZE, .colour = paper->palette->dim,
            .anchor = KIT_LEFT, .width = FOOTER_TITLE_WIDTH);
  kit_text (cr, KIT_A4_WIDTH - MARGIN, y, number, .size = FOOTER_TEXT_SIZE, .colour = paper->palette->dim,
            .anchor = KIT_RIGHT);
  cairo_destroy (cr);
}

GPtrArray *
kit_paper_lay_out (KitPaperFunc func, gconstpointer data)
{
  KitPaper paper = { .palette = kit_palette (FALSE, FALSE),
                     .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };

  func (&paper, data);
  g_clear_pointer (&paper.cr, cairo_destroy);
  for (guint i = 0; paper.title != NULL && i < paper.pages->len; i++)
    draw_footer (&paper, i);
  g_free (paper.title);
  return paper.pages;
}

GBytes *
kit_paper_make_pdf (KitPaperFunc func, gconstpointer data)
{
  g_autoptr (GPtrArray) pages = kit_paper_lay_out (func, data);
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (kit_cairo_append_bytes, pdf, KIT_A4_WIDTH, KIT_A4_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Towerkit");
  for (guint i = 0; i < pages->len; i++) {
    cairo_set_source_surface (cr, pages->pdata[i], 0, 0);
    cairo_paint (cr);
    cairo_show_page (cr);
  }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (pdf);
}
