/* Flows blocks down pages. A heading stays with what follows it, and a question with its work space. */
#include "lessons/handout.h"

#include "lessons/block-layout.h"
#include "lessons/look.h"
#include "lessons/slides/deck.h"

#define TEXT_SIZE 9.8
#define ANSWERS_TEXT_SIZE 9.3
#define WORKSHEET_TEXT_SIZE 11.0
#define MAX_BLOCK_HEIGHT 735.0
#define MIN_TEXT_SIZE 1.0
#define SHRINK_STEP 0.8
/* Blocks that should stay together do so only up to this height, so that no page is left mostly empty. */
#define MAX_GROUP_HEIGHT 480.0
#define PAGE_SAVING_STEP 0.03
#define PAGE_SAVING_STEPS 3
#define MAX_PAGES_TO_SHRINK 3
#define SLIDE_WIDTH 224.0

#define HEAD_HEIGHT 54.0
#define TITLE_SIZE 22.0
#define NAME_WIDTH 190.0

typedef struct {
  const KitHandout *handout;
  KitPaper *paper;
  GPtrArray *blocks;
  KitBlockPen pen; /* For measuring. */
} Flow;

static double
measure (const Flow *flow, guint index)
{
  return kit_block_draw (flow->blocks->pdata[index], &flow->pen, flow->paper->free);
}

/* Whether there should be no page break before block INDEX. */
static gboolean
stays_with_last (const Flow *flow, guint index)
{
  const KitBlock *block = flow->blocks->pdata[index];
  const KitBlock *last = flow->blocks->pdata[index - 1];
  gboolean follows_heading = last->kind == KIT_BLOCK_SECTION || last->kind == KIT_BLOCK_SUBSECTION;
  gboolean is_row = block->kind == KIT_BLOCK_ROW;
  gboolean is_in_question = kit_part_has_sheets (flow->pen.part) &&
                            (last->kind == KIT_BLOCK_NOTE || block->kind == KIT_BLOCK_FIGURE ||
                             block->choice != KIT_CHOICE_NONE || (block->depth > 0 && block->bullet == NULL));

  return follows_heading || is_row || is_in_question || block->kind == KIT_BLOCK_SPACE;
}

/* The room needed before block FIRST is printed: its own HEIGHT, and that of any group that it starts. */
static double
room_needed (const Flow *flow, guint first, double height)
{
  double group_height = height;

  if (first > 0 && stays_with_last (flow, first))
    return height;
  for (guint i = first + 1;
       i < flow->blocks->len && group_height < MAX_GROUP_HEIGHT && stays_with_last (flow, i); i++)
    group_height += measure (flow, i);
  return MAX (height, MIN (group_height, MAX_GROUP_HEIGHT));
}

static void
report_too_tall (const KitHandout *handout, const KitBlock *block)
{
  if (handout->problems != NULL)
    g_ptr_array_add (
        handout->problems,
        kit_lesson_format_problem (handout->lesson, block->line,
                                   _ ("This is too long for one page, so it has been made smaller.")));
}

static void
print_block (const Flow *flow, guint index)
{
  const KitBlock *block = flow->blocks->pdata[index];
  KitPaper *paper = flow->paper;
  KitBlockPen pen = flow->pen;
  double height = measure (flow, index);

  if (height > MAX_BLOCK_HEIGHT)
    report_too_tall (flow->handout, block);
  while (height > MAX_BLOCK_HEIGHT && pen.em > MIN_TEXT_SIZE) {
    pen.em *= SHRINK_STEP;
    height = kit_block_draw (block, &pen, paper->free);
  }
  kit_paper_make_room (paper, room_needed (flow, index, height));
  pen.cr = paper->cr;
  kit_block_draw (block, &pen, paper->free);
  kit_rect_cut_top (&paper->free, height, 0);
}

static double
text_size_for (KitPart part)
{
  if (part == KIT_PART_WORKSHEET)
    return WORKSHEET_TEXT_SIZE;
  return part == KIT_PART_ANSWERS ? ANSWERS_TEXT_SIZE : TEXT_SIZE;
}

/* How many pages the blocks would take, starting from what is left of the present one. */
static int
count_pages (const Flow *flow)
{
  double room = flow->paper->free.height;
  int pages = 1;

  for (guint i = 0; i < flow->blocks->len; i++) {
    double height = measure (flow, i);

    if (room < room_needed (flow, i, height)) {
      pages++;
      room = MAX_BLOCK_HEIGHT;
    }
    room -= height;
  }
  return pages;
}

/* The text is made a little smaller if that saves a page, since a sheet may be copied for a whole class. */
static void
save_a_page (Flow *flow)
{
  Flow smaller = *flow;
  int pages = count_pages (flow);

  for (int step = 1; step <= PAGE_SAVING_STEPS && pages > 1 && pages <= MAX_PAGES_TO_SHRINK; step++) {
    smaller.pen.em = flow->pen.em * (1 - step * PAGE_SAVING_STEP);
    if (count_pages (&smaller) < pages) {
      *flow = smaller;
      return;
    }
  }
}

static void
print_blocks (KitPaper *paper, const KitHandout *handout, GPtrArray *blocks)
{
  Flow flow = {
    .handout = handout,
    .paper = paper,
    .blocks = blocks,
    .pen = { .em = text_size_for (handout->part), .colour = handout->lesson->colour, .part = handout->part }
  };

  if (handout->part != KIT_PART_SLIDES)
    save_a_page (&flow);
  for (guint i = 0; i < blocks->len; i++)
    print_block (&flow, i);
}

/* Each slide is small, with its notes beside it. Notes that are too long for that go underneath. */
static void
print_slide (KitPaper *paper, const KitHandout *handout, const KitSlide *slide)
{
  g_autofree char *notes = kit_blocks_join (slide->notes);
  KitTextStyle style = { .size = TEXT_SIZE - 0.8,
                         .colour = KIT_LOOK_INK,
                         .anchor = KIT_LEFT | KIT_TOP,
                         .markup = TRUE,
                         .wrap = TRUE,
                         .width = paper->free.width - SLIDE_WIDTH - TEXT_SIZE };
  double slide_height = SLIDE_WIDTH * KIT_SLIDE_HEIGHT / KIT_SLIDE_WIDTH;
  double notes_height = kit_text_measure ((KitPoint){ 0, 0 }, notes, &style).height;
  gboolean is_beside = notes_height <= MAX_GROUP_HEIGHT;
  double height = is_beside ? MAX (slide_height, notes_height) : slide_height;

  kit_paper_make_room (paper, height);
  KitRect strip = kit_rect_cut_top (&paper->free, height, TEXT_SIZE);
  KitRect picture = { strip.x, strip.y, SLIDE_WIDTH, slide_height };
  kit_slide_draw (slide, paper->cr, picture, slide->n_clicks);
  kit_draw_outline (paper->cr, picture, 0, 0.5, KIT_LOOK_DIM);
  if (is_beside)
    kit_text_draw (paper->cr, (KitPoint){ strip.x + SLIDE_WIDTH + TEXT_SIZE, strip.y }, notes, &style);
  else
    print_blocks (paper, handout, slide->notes);
}

static void
print_slides (KitPaper *paper, const KitHandout *handout)
{
  g_autoptr (KitDeck) deck = kit_deck_new (handout->lesson);

  for (guint i = 0; i < deck->slides->len; i++)
    print_slide (paper, handout, deck->slides->pdata[i]);
  for (guint i = 0; handout->problems != NULL && i < deck->problems->len; i++)
    g_ptr_array_add (handout->problems, g_strdup (deck->problems->pdata[i]));
}

static void
append_detail (GString *subtitle, const char *detail)
{
  if (*detail != '\0')
    g_string_append_printf (subtitle, " · %s", detail);
}

char *
kit_handout_format_subtitle (const KitHandout *handout)
{
  const KitLesson *lesson = handout->lesson;
  GString *subtitle = g_string_new (kit_part_title (handout->part));
  g_autofree char *facts = kit_lesson_format_facts (lesson);
  g_autofree char *version = g_strdup_printf (_ ("Version %d"), lesson->version);
  gboolean has_levels = kit_lesson_has_part (lesson, KIT_PART_WORKSHEET, KIT_WORKSHEET_SUPPORT) ||
                        kit_lesson_has_part (lesson, KIT_PART_WORKSHEET, KIT_WORKSHEET_STRETCH);

  if (!kit_part_has_sheets (handout->part)) {
    append_detail (subtitle, facts);
    return g_string_free (subtitle, FALSE);
  }
  if (handout->sheet != KIT_WORKSHEET_CORE || has_levels)
    append_detail (subtitle, kit_worksheet_title (handout->sheet));
  if (handout->sheet == KIT_WORKSHEET_RESULTS && lesson->sources.race_is_example)
    append_detail (subtitle, _ ("Made-up example"));
  if (handout->sheet <= KIT_WORKSHEET_STRETCH && lesson->version > 1)
    append_detail (subtitle, version);
  return g_string_free (subtitle, FALSE);
}

static void
begin_part (KitPaper *paper, const KitHandout *handout)
{
  const KitLesson *lesson = handout->lesson;
  g_autofree char *subtitle = kit_handout_format_subtitle (handout);

  g_free (paper->title);
  paper->title = g_strdup (lesson->title);
  kit_paper_new_page (paper);

  cairo_t *cr = paper->cr;
  KitRect head = kit_rect_cut_top (&paper->free, HEAD_HEIGHT, 6);
  kit_draw_rounded (cr, kit_rect_cut_top (&paper->free, 2.5, 5), 1.25, lesson->colour);
  if (lesson->picture != NULL) {
    KitRect picture = kit_rect_cut_left (&head, HEAD_HEIGHT, 12);

    cairo_save (cr);
    kit_path_rounded (cr, picture, 8);
    cairo_clip (cr);
    kit_illustration_draw (lesson->picture, cr, picture, 0, 0);
    cairo_restore (cr);
  }
  kit_text_in (cr, kit_rect_cut_top (&head, HEAD_HEIGHT * 0.6, 0), lesson->title, .size = TITLE_SIZE,
               .bold = TRUE, .colour = KIT_LOOK_INK, .anchor = KIT_LEFT);
  if (handout->part == KIT_PART_WORKSHEET)
    kit_text_in (cr, kit_rect_cut_right (&head, NAME_WIDTH, 6), _ ("Name: ______________________________"),
                 .size = TEXT_SIZE, .colour = KIT_LOOK_INK, .anchor = KIT_RIGHT);
  kit_text_in (cr, head, subtitle, .size = TEXT_SIZE + 1, .colour = KIT_LOOK_DIM, .anchor = KIT_LEFT);
}

static void
print_part (KitPaper *paper, const KitHandout *handout)
{
  g_autoptr (GPtrArray) blocks = kit_lesson_list_blocks (handout->lesson, handout->part, handout->sheet);

  begin_part (paper, handout);
  if (handout->part == KIT_PART_SLIDES)
    print_slides (paper, handout);
  else
    print_blocks (paper, handout, blocks);
}

static gboolean
belongs_in_pack (const KitHandout *handout)
{
  if (!kit_part_has_sheets (handout->part) && handout->sheet != KIT_WORKSHEET_CORE)
    return FALSE;
  if (handout->sheet == KIT_WORKSHEET_RESULTS && handout->lesson->sources.race_is_example)
    return FALSE;
  return handout->part == KIT_PART_GUIDE ||
         kit_lesson_has_part (handout->lesson, handout->part, handout->sheet);
}

void
kit_print_lesson (KitPaper *paper, gconstpointer data)
{
  KitHandout handout = *(const KitHandout *) data;

  if (handout.part != KIT_WHOLE_PACK) {
    print_part (paper, &handout);
    return;
  }
  for (handout.part = 0; handout.part < KIT_N_PARTS; handout.part++)
    for (handout.sheet = 0; handout.sheet < KIT_N_WORKSHEETS; handout.sheet++)
      if (belongs_in_pack (&handout))
        print_part (paper, &handout);
}
