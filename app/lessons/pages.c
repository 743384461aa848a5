/* Flows blocks down pages. A heading stays with what follows it, and a question with its answer lines. */
#include "lessons/pages.h"

#include "lessons/block-layout.h"
#include "lessons/slide.h"

#define TEXT_SIZE 9.8
#define WORKSHEET_TEXT_SIZE 11.5
#define TALLEST_BLOCK 700.0
#define TALLEST_GROUP 420.0
#define SLIDE_WIDTH 275.0

static double
size_for (const KitBlock *block)
{
  return block->part == KIT_PART_WORKSHEET ? WORKSHEET_TEXT_SIZE : TEXT_SIZE;
}

static double
measure (const KitPaper *paper, const KitBlock *block)
{
  return kit_block_draw (block, NULL, paper->palette, (KitRect){ 0, 0, paper->free.width, TALLEST_BLOCK },
                         size_for (block));
}

static gboolean
clings_to (const KitBlock *block, const KitBlock *next)
{
  return block->kind == KIT_BLOCK_SECTION || block->kind == KIT_BLOCK_SUBSECTION ||
         next->kind == KIT_BLOCK_SPACE || next->kind == KIT_BLOCK_ROW ||
         (next->part == KIT_PART_WORKSHEET && next->kind == KIT_BLOCK_FIGURE);
}

static void
print_blocks (KitPaper *paper, const GPtrArray *all, KitPart part)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++) {
    KitBlock *block = all->pdata[i];

    /* The other parts' own headings are in the title block. */
    if (block->part == part && (part == KIT_PART_GUIDE || block->kind != KIT_BLOCK_SECTION))
      g_ptr_array_add (blocks, block);
  }
  for (guint i = 0; i < blocks->len; i++) {
    double own = measure (paper, blocks->pdata[i]), group = own;
    gboolean leads = i == 0 || !clings_to (blocks->pdata[i - 1], blocks->pdata[i]);

    for (guint j = i; leads && j + 1 < blocks->len && group < TALLEST_GROUP &&
                      clings_to (blocks->pdata[j], blocks->pdata[j + 1]);
         j++)
      group += measure (paper, blocks->pdata[j + 1]);
    kit_paper_make_room (paper, MAX (own, MIN (group, TALLEST_GROUP)));
    kit_block_draw (blocks->pdata[i], paper->cr, paper->palette,
                    (KitRect){ paper->free.x, paper->free.y, paper->free.width, TALLEST_BLOCK },
                    size_for (blocks->pdata[i]));
    kit_rect_cut_top (&paper->free, own, 0);
  }
}

/* Each slide is small, with its notes beside it. */
static void
print_slides (KitPaper *paper, const KitLesson *lesson)
{
  g_autoptr (GPtrArray) slides = kit_lesson_slides (lesson);

  for (guint i = 0; i < slides->len; i++) {
    const KitSlide *slide = slides->pdata[i];
    g_autofree char *notes = kit_blocks_join (slide->notes);
    KitTextStyle style = { .size = TEXT_SIZE - 0.5,
                           .colour = paper->palette->ink,
                           .anchor = KIT_LEFT | KIT_TOP,
                           .markup = TRUE,
                           .wrap = TRUE,
                           .width = paper->free.width - SLIDE_WIDTH - TEXT_SIZE,
                           .height = TALLEST_BLOCK };
    double slide_height = SLIDE_WIDTH * 9 / 16,
           height = MAX (slide_height, kit_text_measure ((KitPoint){ 0, 0 }, notes, &style).height);

    kit_paper_make_room (paper, height);
    KitRect strip = kit_rect_cut_top (&paper->free, height, TEXT_SIZE),
            picture = { strip.x, strip.y, SLIDE_WIDTH, slide_height };
    kit_slide_draw (slide, paper->cr, paper->palette, picture);
    kit_draw_outline (paper->cr, picture, 0, 0.5, paper->palette->dim);
    kit_text_draw (paper->cr, (KitPoint){ strip.x + SLIDE_WIDTH + TEXT_SIZE, strip.y }, notes, &style);
  }
}

void
kit_print_lesson (KitPaper *paper, gconstpointer data)
{
  const KitHandout *handout = data;
  const KitLesson *lesson = handout->lesson;

  for (KitPart part = 0; part < KIT_N_PARTS; part++) {
    if (handout->part != part && handout->part != KIT_N_PARTS)
      continue;
    const char *extra = part == KIT_PART_WORKSHEET ? _ ("Name: ______________________________")
                        : part == KIT_PART_GUIDE   ? lesson->ages
                                                   : NULL;
    g_autofree char *subtitle = g_strjoin ("  ·  ", kit_part_title (part), extra, NULL);

    kit_paper_begin (paper, lesson->title, subtitle);
    if (part == KIT_PART_SLIDES)
      print_slides (paper, lesson);
    else
      print_blocks (paper, lesson->blocks, part);
  }
}
