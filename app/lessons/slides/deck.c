/* Groups blocks into slides, and finds the largest text with which each fits. */
#include "lessons/slides/deck.h"

#include <cairo-pdf.h>

#include "draw/bytes.h"
#include "lessons/slides/layout.h"

#define MAX_TEXT_SIZE 28
/* A single paragraph cannot go on to another slide, so it is made as small as this if need be. */
#define LAST_RESORT_SIZE 2

static void
report (KitDeck *deck, int line, const char *message)
{
  g_ptr_array_add (deck->problems, kit_lesson_format_problem (deck->lesson, line, message));
}

/* Returns NULL if the content does not fit at any size from MAX_TEXT_SIZE down to SMALLEST. */
static KitSlide *
fit (const KitSlideContent *content, int smallest)
{
  for (int size = MAX_TEXT_SIZE; size >= smallest; size--) {
    gboolean fits;
    KitSlide *slide = kit_slide_lay_out (content, size, &fits);

    if (fits || size == LAST_RESORT_SIZE)
      return slide;
    kit_slide_free (slide);
  }
  return NULL;
}

/* Makes a slide of as many of the content's blocks as fit, and takes those out of it. */
static KitSlide *
take_what_fits (KitSlideContent *content)
{
  KitSlideContent start = *content;
  gboolean fits = TRUE;

  for (start.n_body = 2; start.n_body <= content->n_body; start.n_body++) {
    kit_slide_free (kit_slide_lay_out (&start, KIT_MIN_SLIDE_TEXT, &fits));
    if (!fits)
      break;
  }
  start.n_body = MIN (start.n_body - 1, content->n_body);
  content->body += start.n_body;
  content->n_body -= start.n_body;
  content->figure = NULL;
  return fit (&start, LAST_RESORT_SIZE);
}

static void
append (KitDeck *deck, KitSlide *slide)
{
  g_ptr_array_add (deck->slides, slide);
  slide->number = (int) deck->slides->len;
}

/* BLOCKS are those of one slide as it was written, from its heading if it has one. */
static void
add_slide (KitDeck *deck, KitBlock *const *blocks, guint n_blocks)
{
  g_autoptr (GPtrArray) body = g_ptr_array_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();
  KitSlideContent content = { .lesson = deck->lesson, .title = "" };
  guint first = deck->slides->len;

  for (guint i = 0; i < n_blocks; i++) {
    if (blocks[i]->kind == KIT_BLOCK_SUBSECTION) {
      content.title = blocks[i]->markup;
      content.kind = blocks[i]->slide_kind;
    } else if (blocks[i]->kind == KIT_BLOCK_FIGURE && content.figure == NULL) {
      content.figure = blocks[i];
    } else if (blocks[i]->kind != KIT_BLOCK_SPACE) {
      g_ptr_array_add (blocks[i]->kind == KIT_BLOCK_NOTE ? notes : body, blocks[i]);
    }
  }
  content.n_body = body->len;
  /* An array that has never held anything has no address to count from. */
  content.body = body->len > 0 ? (KitBlock *const *) body->pdata : blocks;

  KitSlide *whole = fit (&content, KIT_MIN_SLIDE_TEXT);
  append (deck, whole != NULL ? whole : take_what_fits (&content));
  while (whole == NULL && content.n_body > 0 && deck->slides->len <= KIT_MAX_SLIDES)
    append (deck, take_what_fits (&content));

  KitSlide *slide = deck->slides->pdata[first];
  g_ptr_array_extend (slide->notes, notes, NULL, NULL);
  if (kit_slide_title_is_too_long (slide))
    report (deck, blocks[0]->line, _ ("This slide’s title is too long, so it has been made very small."));
  if (deck->slides->len > first + 1)
    report (deck, blocks[0]->line, _ ("This slide has too much on it, so it goes on over more slides."));
  else if (whole == NULL)
    report (deck, blocks[0]->line,
            _ ("This slide has too much on it, so its text has been made very small."));
}

KitDeck *
kit_deck_new (const KitLesson *lesson)
{
  KitDeck *deck = g_new (KitDeck, 1);
  g_autoptr (GPtrArray) list = kit_lesson_list_blocks (lesson, KIT_PART_SLIDES, KIT_WORKSHEET_CORE);
  KitBlock *const *blocks = (KitBlock *const *) list->pdata;

  *deck = (KitDeck){ .lesson = lesson,
                     .slides = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_slide_free),
                     .problems = g_ptr_array_new_with_free_func (g_free) };
  for (guint start = 0, end = 1; start < list->len; start = end++) {
    while (end < list->len && blocks[end]->kind != KIT_BLOCK_SUBSECTION)
      end++;
    add_slide (deck, blocks + start, end - start);
    if (deck->slides->len > KIT_MAX_SLIDES) {
      g_autofree char *message = g_strdup_printf (
          _ ("A lesson may have %d slides at most, so the rest are left out."), KIT_MAX_SLIDES);

      g_ptr_array_set_size (deck->slides, KIT_MAX_SLIDES);
      report (deck, blocks[start]->line, message);
      break;
    }
  }
  return deck;
}

void
kit_deck_free (KitDeck *deck)
{
  g_ptr_array_unref (deck->slides);
  g_ptr_array_unref (deck->problems);
  g_free (deck);
}

static void
add_page (cairo_t *cr, const KitSlide *slide, int clicks)
{
  kit_slide_draw (slide, cr, (KitRect){ 0, 0, KIT_SLIDE_WIDTH, KIT_SLIDE_HEIGHT }, clicks);
  cairo_show_page (cr);
}

/* On a slide to think about, the points are the answers. */
static gboolean
asks_first (const KitSlide *slide)
{
  if (slide->kind == KIT_SLIDE_THINK)
    return slide->n_clicks > 0;
  return slide->answer_click > 0 && slide->kind != KIT_SLIDE_EXAMPLE && slide->kind != KIT_SLIDE_EXPLAIN;
}

GBytes *
kit_deck_make_pdf (const KitDeck *deck)
{
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (kit_cairo_append_bytes, pdf, KIT_SLIDE_WIDTH, KIT_SLIDE_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Towerkit");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, deck->lesson->title);
  for (guint i = 0; i < deck->slides->len; i++) {
    const KitSlide *slide = deck->slides->pdata[i];

    if (asks_first (slide))
      add_page (cr, slide, slide->n_choices > 0 ? slide->choice_cards[0]->click : 0);
    add_page (cr, slide, slide->n_clicks);
  }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (pdf);
}
