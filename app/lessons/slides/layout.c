/* The words go on the left and the figure on the right, or above and below if the figure is wide. An answer
 * at the end gets a band along the foot. A bullet or an answer waits for a click, and the figure's layers
 * come with the same clicks. */
#include "lessons/slides/layout.h"

#include "lessons/look.h"

#define GAP 14.0
#define RADIUS 12.0
#define LABEL_BOX ((KitRect){ KIT_SLIDE_MARGIN, 20, 0, 27 })
#define LABEL_TEXT 16.0
#define TITLE_TEXT 36.0
#define MIN_TITLE_TEXT 22.0
#define COVER_TITLE_TEXT 54.0
#define COVER_TITLE_HEIGHT 200.0
#define COVER_TOP 70.0
#define COVER_TEXT_SHARE 0.85

#define TEXT_WIDTH 396.0       /* Beside a figure, */
#define LEVEL_TEXT_WIDTH 270.0 /* and beside a level, which needs more room. */
#define COLUMN_GAP 24.0
/* A figure that is more than this many times as wide as it is high goes under the text. */
#define WIDE_ASPECT 2.0
#define MIN_WIDE_FIGURE_HEIGHT 185.0
#define EXTRA_FIGURE_HEIGHT 6.0 /* In ems. */
#define TABLE_TEXT_SHARE 0.92
#define BAND_TEXT_SHARE 0.92
#define SMALLER_BAND_SHARE 0.87
#define ONE_LINE_LESS 0.7

#define CARD_PADDING 8.0
#define MIN_CARD_HEIGHT 48.0
#define BADGE 32.0
#define MAX_KEY_WORDS 4

typedef struct {
  KitSlide *slide;
  const KitSlideContent *content;
  double em;
  int click; /* That of the latest thing to be placed. */
  gboolean fits;

  /* The body, in order. Each may be missing. */
  guint n_lead;
  KitBlock *const *choices;
  const KitBlock *band;
} Layout;

static double
measure (const KitSlideShape *shape)
{
  return kit_shape_draw_text (shape, NULL, shape->ink, 0);
}

/* In a narrow box, a long word is a reason to make all the text smaller, but not to go on to another slide.
 */
static void
prefer_whole_words (Layout *layout, const KitSlideShape *shape)
{
  if (layout->em > KIT_MIN_SLIDE_TEXT && !kit_shape_has_room_for_words (shape))
    layout->fits = FALSE;
}

/* Takes HEIGHT off the top of ROOM, which is left with a negative height if it had too little. */
static void
use_height (KitRect *room, double height)
{
  room->y += height;
  room->height -= height;
}

static KitSlideShape *
add_text (Layout *layout, KitSlideShape shape, const char *markup)
{
  KitSlideShape *added = kit_slide_add (layout->slide, shape);

  kit_shape_add_paragraph (added, markup, NULL, 0);
  return added;
}

static int
next_click (Layout *layout, gboolean is_answer)
{
  KitSlide *slide = layout->slide;

  layout->click++;
  slide->n_clicks = MAX (slide->n_clicks, layout->click);
  if (is_answer && slide->answer_click == 0)
    slide->answer_click = layout->click;
  return layout->click;
}

static void
add_title (Layout *layout, KitRect box, double size, KitColour ink)
{
  KitSlideShape *title = add_text (layout,
                                   (KitSlideShape){ .kind = KIT_SHAPE_TITLE,
                                                    .box = box,
                                                    .text_size = size,
                                                    .ink = ink,
                                                    .bold = TRUE,
                                                    .in_middle = TRUE },
                                   layout->content->title);

  while (title->text_size > 2 && (measure (title) > box.height || !kit_shape_has_room_for_words (title)))
    title->text_size -= 2;
}

static void
add_label (Layout *layout)
{
  KitSlideKind kind = layout->content->kind;
  const char *label = kit_slide_kind_label (kind);

  if (label == NULL)
    return;

  g_autofree char *markup = g_markup_escape_text (label, -1);
  gboolean stands_out = kit_slide_kind_is_question (kind) || kind == KIT_SLIDE_SAFETY;
  KitRect box = LABEL_BOX;
  box.width =
      box.height +
      kit_text_measure ((KitPoint){ 0 }, label, &(KitTextStyle){ .size = LABEL_TEXT, .bold = TRUE }).width;
  add_text (layout,
            (KitSlideShape){ .box = box,
                             .radius = box.height / 2,
                             .fill = stands_out ? KIT_LOOK_HIGHLIGHT : layout->content->lesson->colour,
                             .ink = stands_out ? KIT_LOOK_INK : KIT_LOOK_WHITE,
                             .text_size = LABEL_TEXT,
                             .bold = TRUE,
                             .centred = TRUE,
                             .in_middle = TRUE },
            markup);
}

/* Layer 0 is there from FIRST_CLICK, and each later one a click after the last. */
static void
add_figure (Layout *layout, const KitBlock *block, KitRect box, int first_click)
{
  for (int layer = 0; layer <= block->figure->n_clicks; layer++)
    kit_slide_add (layout->slide, (KitSlideShape){ .kind = KIT_SHAPE_PICTURE,
                                                   .box = kit_illustration_fit (block->figure, box),
                                                   .click = first_click + layer,
                                                   .figure = block->figure,
                                                   .layer = layer,
                                                   .caption = block->markup });
}

/* Each of the next three adds a block at the top of ROOM, and takes its height out of ROOM. OPEN is the shape
 * that the block before it went into, or NULL. They return the shape that the next block may join. */

static KitSlideShape *
add_paragraph (Layout *layout, const KitBlock *block, KitSlideShape *open, KitRect *room)
{
  gboolean is_answer = kit_markup_is_answer (block->markup);
  gboolean starts_item = block->bullet != NULL && !kit_slide_kind_shows_all (layout->content->kind);
  gboolean is_cover = layout->content->kind == KIT_SLIDE_TITLE;

  if (is_answer || starts_item)
    next_click (layout, kit_markup_has_answer (block->markup));
  if (open == NULL || open->kind != KIT_SHAPE_BODY) {
    use_height (room, open != NULL ? GAP : 0);
    open = kit_slide_add (layout->slide, (KitSlideShape){ .kind = KIT_SHAPE_BODY,
                                                          .box = { room->x, room->y, room->width, 0 },
                                                          .text_size = layout->em,
                                                          .ink = is_cover ? KIT_LOOK_WHITE : KIT_LOOK_INK });
  }
  kit_shape_add_paragraph (open, block->markup, block, layout->click);

  double height = measure (open);
  use_height (room, height - open->box.height);
  open->box.height = height;
  return open;
}

static KitSlideShape *
add_row (Layout *layout, const KitBlock *block, KitSlideShape *open, KitRect *room)
{
  KitSlideRow row = { .block = block };

  if (open == NULL || open->kind != KIT_SHAPE_TABLE || block->is_heading_row) {
    use_height (room, open != NULL ? GAP : 0);
    open = kit_slide_add (layout->slide, (KitSlideShape){ .kind = KIT_SHAPE_TABLE,
                                                          .box = { room->x, room->y, room->width, 0 },
                                                          .click = layout->click,
                                                          .fill = layout->content->lesson->colour,
                                                          .outline = KIT_LOOK_RULE,
                                                          .outline_width = 1.5,
                                                          .text_size = layout->em * TABLE_TEXT_SHARE,
                                                          .rows = g_array_new (FALSE, FALSE, sizeof row) });
  }
  for (guint column = 0; column < block->cells->len; column++) {
    g_auto (KitSlideShape) cell = kit_shape_of_cell (open, &row, column, 0);

    prefer_whole_words (layout, &cell);
    row.height = MAX (row.height, measure (&cell) + 2 * KIT_CELL_PADDING * open->text_size);
  }
  if (kit_block_has_answer (block))
    next_click (layout, TRUE);
  for (guint column = 0; column < block->cells->len; column++)
    if (kit_markup_has_answer (block->cells->pdata[column])) {
      KitSlideShape answer = kit_shape_of_cell (open, &row, column, room->y);

      answer.click = layout->click;
      kit_slide_add (layout->slide, answer);
    }
  g_array_append_val (open->rows, row);
  open->box.height += row.height;
  use_height (room, row.height);
  return open;
}

static KitSlideShape *
add_extra_figure (Layout *layout, const KitBlock *block, KitSlideShape *open, KitRect *room)
{
  double height = EXTRA_FIGURE_HEIGHT * layout->em;

  add_figure (layout, block, (KitRect){ room->x, room->y + GAP, room->width, height }, layout->click);
  use_height (room, GAP + height);
  return layout->slide->shapes->pdata[layout->slide->shapes->len - 1];
}

/* Leaves ROOM with a negative height if the blocks do not fit. */
static void
add_lead (Layout *layout, KitRect *room)
{
  KitSlideShape *open = NULL;

  for (guint i = 0; i < layout->n_lead && room->height >= 0; i++) {
    const KitBlock *block = layout->content->body[i];

    if (block->kind == KIT_BLOCK_ROW)
      open = add_row (layout, block, open, room);
    else if (block->kind == KIT_BLOCK_FIGURE)
      open = add_extra_figure (layout, block, open, room);
    else
      open = add_paragraph (layout, block, open, room);
  }
}

static KitSlideShape
make_card (const Layout *layout, KitRect box, const char *markup)
{
  KitSlideShape card = { .box = box,
                         .fill = KIT_LOOK_WHITE,
                         .outline = KIT_LOOK_RULE,
                         .outline_width = 2,
                         .radius = RADIUS,
                         .text_size = layout->em,
                         .ink = KIT_LOOK_INK,
                         .in_middle = TRUE,
                         .left_padding = BADGE + 2.5 * CARD_PADDING,
                         .right_padding =
                             layout->content->kind == KIT_SLIDE_VOTE ? KIT_HANDS_WIDTH : CARD_PADDING };

  kit_shape_add_paragraph (&card, markup, NULL, 0);
  return card;
}

static double
measure_choice (const Layout *layout, int index, double width)
{
  g_auto (KitSlideShape) card =
      make_card (layout, (KitRect){ .width = width }, layout->choices[index]->markup);

  return MAX (MIN_CARD_HEIGHT, measure (&card) + 2 * CARD_PADDING);
}

static void
add_badge (Layout *layout, KitPoint centre, const char *text, KitColour fill, int click)
{
  add_text (layout,
            (KitSlideShape){ .box = kit_rect_around (centre, BADGE / 2),
                             .click = click,
                             .fill = fill,
                             .radius = BADGE / 2,
                             .ink = KIT_LOOK_WHITE,
                             .text_size = BADGE * 0.6,
                             .bold = TRUE,
                             .centred = TRUE,
                             .in_middle = TRUE },
            text);
}

/* The right choice is marked at the click after the present one. */
static void
add_choice (Layout *layout, int index, KitRect box)
{
  char letter[] = { (char) ('A' + index), '\0' };
  KitSlideShape card = make_card (layout, box, layout->choices[index]->markup);

  card.click = layout->click;
  prefer_whole_words (layout, &card);
  layout->slide->choice_cards[index] = kit_slide_add (layout->slide, card);
  add_badge (layout, (KitPoint){ box.x + 1.25 * CARD_PADDING + BADGE / 2, box.y + box.height / 2 }, letter,
             layout->content->lesson->colour, layout->click);
  if (layout->choices[index]->choice == KIT_CHOICE_RIGHT) {
    kit_slide_add (layout->slide, (KitSlideShape){ .box = box,
                                                   .click = layout->click + 1,
                                                   .radius = RADIUS,
                                                   .outline = KIT_LOOK_ANSWER,
                                                   .outline_width = 5 });
    add_badge (layout, (KitPoint){ box.x + box.width, box.y + CARD_PADDING / 2 }, "✓", KIT_LOOK_ANSWER,
               layout->click + 1);
  }
}

static void
stack_choices (Layout *layout, KitRect *room)
{
  for (int i = 0; i < layout->slide->n_choices; i++) {
    double height = measure_choice (layout, i, room->width);
    double gap = i == 0 ? GAP : CARD_PADDING;

    add_choice (layout, i, (KitRect){ room->x, room->y + gap, room->width, height });
    use_height (room, gap + height);
  }
}

static void
line_up_choices (Layout *layout, KitRect *room)
{
  int count = layout->slide->n_choices;
  double height = 0;

  if (count == 0)
    return;
  for (int i = 0; i < count; i++)
    height = MAX (height, measure_choice (layout, i, kit_rect_cell (*room, count, 1, i, GAP).width));
  room->height -= height + GAP;
  for (int i = 0; i < count; i++)
    add_choice (layout, i,
                kit_rect_cell ((KitRect){ room->x, room->y + room->height + GAP, room->width, height }, count,
                               1, i, GAP));
}

/* Moves the shapes from FIRST on down, so that they sit a little above the middle of their room. */
static void
use_spare_height (Layout *layout, guint first, double spare)
{
  for (guint i = first; i < layout->slide->shapes->len && spare > 0; i++)
    ((KitSlideShape *) layout->slide->shapes->pdata[i])->box.y += spare * 0.42;
  layout->fits = layout->fits && spare >= 0;
}

static void
arrange_side_by_side (Layout *layout, KitRect room)
{
  const KitBlock *figure = layout->content->figure;
  gboolean is_level = figure != NULL && figure->figure->kind == KIT_FIGURE_LEVEL;
  KitRect column = room;

  /* The text gets whatever width the figure does not need. */
  if (figure != NULL && layout->n_lead + layout->slide->n_choices > 0) {
    double max_width = room.width - COLUMN_GAP - (is_level ? LEVEL_TEXT_WIDTH : TEXT_WIDTH);

    room = kit_rect_cut_right (&column, MIN (max_width, room.height * figure->figure->aspect), COLUMN_GAP);
  }
  if (figure != NULL)
    add_figure (layout, figure, room, 0);

  guint first = layout->slide->shapes->len;
  add_lead (layout, &column);
  stack_choices (layout, &column);
  use_spare_height (layout, first, column.height);
}

static void
arrange_in_rows (Layout *layout, KitRect room)
{
  const KitBlock *figure = layout->content->figure;

  add_lead (layout, &room);
  use_height (&room, layout->n_lead > 0 ? GAP : 0);
  line_up_choices (layout, &room);
  layout->fits =
      layout->fits && room.height >= MIN (MIN_WIDE_FIGURE_HEIGHT, room.width / figure->figure->aspect);
  room.height = MAX (room.height, 1);
  add_figure (layout, figure, room, 0);
}

static gboolean
has_key_words (const Layout *layout)
{
  for (guint i = 0; i < layout->n_lead; i++)
    if (layout->content->body[i]->bullet == NULL ||
        !g_str_has_prefix (layout->content->body[i]->markup, "<b>"))
      return FALSE;
  return layout->content->kind == KIT_SLIDE_WORDS && layout->n_lead > 0 && layout->n_lead <= MAX_KEY_WORDS;
}

/* Each item is a word in bold and then its meaning. They stand in a row of cards, under the figure. */
static void
arrange_key_words (Layout *layout, KitRect room)
{
  const KitBlock *figure = layout->content->figure;
  g_autofree char *colour = kit_look_format_hex (layout->content->lesson->colour);

  if (figure != NULL)
    add_figure (layout, figure,
                kit_rect_cut_top (&room, MIN (room.width / figure->figure->aspect, room.height / 2), GAP), 0);
  for (guint i = 0; i < layout->n_lead; i++) {
    g_auto (GStrv) halves = g_strsplit (layout->content->body[i]->markup, "</b>", 2);
    const char *meaning = halves[1] + strspn (halves[1], ": ");
    g_autofree char *markup =
        g_strdup_printf ("<big><span foreground='#%s'>%s</b></span></big>\n%s", colour, halves[0], meaning);
    KitSlideShape card =
        make_card (layout, kit_rect_cell (room, (int) layout->n_lead, 1, (int) i, GAP), markup);

    card.click = next_click (layout, FALSE);
    card.centred = TRUE;
    card.in_middle = FALSE;
    card.left_padding = CARD_PADDING;
    card.top_padding = GAP;
    layout->fits = layout->fits && measure (&card) + 2 * GAP <= card.box.height;
    prefer_whole_words (layout, &card);
    kit_slide_add (layout->slide, card);
  }
}

static void
arrange_cover (Layout *layout)
{
  const KitBlock *figure = layout->content->figure;
  KitRect room = { 0, 0, KIT_SLIDE_WIDTH, KIT_SLIDE_HEIGHT };

  if (figure != NULL)
    add_figure (layout, figure, kit_rect_cut_right (&room, KIT_SLIDE_HEIGHT, 0), 0);
  room = (KitRect){ KIT_SLIDE_MARGIN, COVER_TOP, room.width - 1.5 * KIT_SLIDE_MARGIN,
                    room.height - 1.4 * COVER_TOP };
  add_title (layout, kit_rect_cut_top (&room, COVER_TITLE_HEIGHT, GAP), COVER_TITLE_TEXT, KIT_LOOK_WHITE);
  kit_slide_add (
      layout->slide,
      (KitSlideShape){ .box = { room.x, room.y, 96, 8 }, .radius = 4, .fill = KIT_LOOK_HIGHLIGHT });
  kit_rect_cut_top (&room, 2 * GAP, 0);
  layout->n_lead = layout->content->n_body;
  layout->em *= COVER_TEXT_SHARE;
  add_lead (layout, &room);
  layout->fits = layout->fits && room.height >= 0;
}

/* Finds the band, and the choices just before it. */
static void
divide_body (Layout *layout)
{
  const KitSlideContent *content = layout->content;
  guint end = content->n_body;

  if (end > 0 && content->body[end - 1]->kind == KIT_BLOCK_PARAGRAPH &&
      content->body[end - 1]->bullet == NULL && kit_markup_is_answer (content->body[end - 1]->markup))
    layout->band = content->body[--end];

  guint start = end;
  while (start > 0 && end - start <= KIT_MAX_SLIDE_CHOICES &&
         content->body[start - 1]->choice != KIT_CHOICE_NONE)
    start--;
  gboolean is_vote =
      kit_slide_kind_is_question (content->kind) && end - start >= 2 && end - start <= KIT_MAX_SLIDE_CHOICES;
  layout->n_lead = is_vote ? start : end;
  layout->choices = content->body + layout->n_lead;
  for (guint i = layout->n_lead; i < end; i++)
    layout->slide->choices[layout->slide->n_choices++] = content->body[i];
}

/* Returns the band, at the foot of ROOM, for the caller to add once its click is known. */
static KitSlideShape
make_band (Layout *layout, KitRect *room)
{
  KitSlideShape band = { .box = *room,
                         .fill = KIT_LOOK_ANSWER_FILL,
                         .radius = RADIUS,
                         .text_size = layout->em * BAND_TEXT_SHARE,
                         .centred = TRUE,
                         .in_middle = TRUE,
                         .ink = KIT_LOOK_INK,
                         .left_padding = GAP,
                         .right_padding = GAP };

  kit_shape_add_paragraph (&band, layout->band->markup, NULL, 0);

  /* Slightly smaller text is better than a second line with one word on it. */
  KitSlideShape smaller = band;
  smaller.text_size = MAX (band.text_size * SMALLER_BAND_SHARE, MIN (band.text_size, KIT_MIN_SLIDE_TEXT));
  if (measure (&smaller) < measure (&band) * ONE_LINE_LESS)
    band = smaller;

  double height = measure (&band) + 2.5 * CARD_PADDING;
  gboolean is_alone = layout->content->n_body == 1 && layout->content->figure == NULL;
  layout->fits = height <= room->height * (is_alone ? 1 : 0.25);
  band.box = kit_rect_cut_bottom (room, MIN (height, room->height), GAP);
  return band;
}

static gboolean
has_right_choice (const KitSlide *slide)
{
  for (int i = 0; i < slide->n_choices; i++)
    if (slide->choices[i]->choice == KIT_CHOICE_RIGHT)
      return TRUE;
  return FALSE;
}

static void
arrange_body (Layout *layout)
{
  const KitBlock *figure = layout->content->figure;
  KitRect room = KIT_SLIDE_BODY_BOX;
  KitSlideShape band = { 0 };

  divide_body (layout);
  if (layout->band != NULL)
    band = make_band (layout, &room);
  if (has_key_words (layout))
    arrange_key_words (layout, room);
  else if (figure != NULL && figure->figure->aspect > WIDE_ASPECT)
    arrange_in_rows (layout, room);
  else
    arrange_side_by_side (layout, room);

  /* A figure with clicks to spare uses them first, and its last comes with the answer. */
  if (figure != NULL && layout->slide->n_choices == 0)
    layout->click = MAX (layout->click, figure->figure->n_clicks - 1);
  if (layout->band != NULL || has_right_choice (layout->slide))
    band.click = next_click (layout, TRUE);
  if (layout->band != NULL)
    kit_slide_add (layout->slide, band);
}

KitSlide *
kit_slide_lay_out (const KitSlideContent *content, double text_size, gboolean *fits)
{
  Layout layout = { .slide = kit_slide_new (content->lesson, content->kind, content->title),
                    .content = content,
                    .em = text_size,
                    .fits = TRUE };

  layout.slide->text_size = text_size;
  layout.slide->figure = content->figure != NULL ? content->figure->figure : NULL;
  if (content->kind == KIT_SLIDE_TITLE) {
    arrange_cover (&layout);
  } else {
    add_title (&layout, KIT_SLIDE_TITLE_BOX, TITLE_TEXT, KIT_LOOK_INK);
    add_label (&layout);
    arrange_body (&layout);
  }
  *fits = layout.fits;
  return layout.slide;
}

gboolean
kit_slide_title_is_too_long (const KitSlide *slide)
{
  for (guint i = 0; i < slide->shapes->len; i++) {
    const KitSlideShape *shape = slide->shapes->pdata[i];

    if (shape->kind == KIT_SHAPE_TITLE)
      return shape->text_size < MIN_TITLE_TEXT;
  }
  return FALSE;
}
