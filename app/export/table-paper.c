/* Shares out a page's width, and draws rows. */
#include "export/table-paper.h"

/* Sizes are in points. */
#define TEXT_SIZE 9.5
#define LINE_HEIGHT (1.3 * TEXT_SIZE)
#define MIN_TEXT_COLUMN_WIDTH (4 * TEXT_SIZE)
#define NARROWING_STEP 2
#define CORNER_RADIUS 2
#define RULE_WIDTH 0.5
#define GAP_BELOW 8
#define PADDING 5.0
#define MAX_ROW_HEIGHT 200.0
#define ROWS_MEASURED 400
#define HEADING (-1)
/* A box on a form is at least this many times as wide as it is tall. */
#define TEXT_BOX_SHAPE 5
#define NUMBER_BOX_SHAPE 1.5
#define STRIPE_TINT 0.08

static const KitColour white = KIT_RGB (0xffffff);

typedef struct {
  KitPaper *paper;
  const KitTable *table;
  double *widths; /* 0 for a column that is left out. */
  double writing_height;
} Layout;

static char *
cell_text (const Layout *layout, int row, guint column)
{
  if (row != HEADING)
    return kit_table_format_cell (layout->table, row, column);

  /* A heading's unit goes on a line of its own. */
  char *title = g_strdup (kit_table_column (layout->table, column)->title);
  char *unit = strstr (title, " (");
  if (unit != NULL)
    *unit = '\n';
  return title;
}

static KitTextStyle
cell_style (const Layout *layout, int row, guint column)
{
  KitColumnKind kind = kit_table_column (layout->table, column)->kind;

  return (KitTextStyle){ .size = TEXT_SIZE,
                         .colour = row == HEADING ? white : layout->paper->palette->ink,
                         .anchor = kind == KIT_COLUMN_TEXT ? KIT_LEFT : KIT_RIGHT,
                         .bold = row == HEADING || kind == KIT_COLUMN_SCORE,
                         .width = MAX (0, layout->widths[column] - 2 * PADDING + 0.5),
                         .wrap = TRUE };
}

static double
natural_width (const Layout *layout, guint column)
{
  double widest = 0;

  for (int row = HEADING; row < (int) MIN (kit_table_count_rows (layout->table), ROWS_MEASURED); row++) {
    g_autofree char *text = cell_text (layout, row, column);
    KitTextStyle style = cell_style (layout, row, column);

    /* A heading may break between its words. */
    if (row == HEADING)
      g_strdelimit (text, " ", '\n');
    widest = MAX (widest, kit_text_measure ((KitPoint){ 0, 0 }, text, &style).width);
  }
  return widest + 2 * PADDING + 1;
}

static gboolean
holds_text (const Layout *layout, guint column)
{
  return kit_table_column (layout->table, column)->kind == KIT_COLUMN_TEXT;
}

/* Text can wrap, so its columns may be narrowed. Numbers never wrap. */
static double
narrowed_width (const Layout *layout, guint column, double max_text_width)
{
  return holds_text (layout, column) ? MIN (layout->widths[column], max_text_width) : layout->widths[column];
}

static double
total_width (const Layout *layout, double max_text_width)
{
  double total = 0;

  for (guint column = 0; column < layout->table->columns->len; column++)
    total += narrowed_width (layout, column, max_text_width);
  return total;
}

/* The widest columns of text are narrowed until the table fits, and any spare width is shared by all. */
static void
share_width (Layout *layout)
{
  const KitTable *table = layout->table;
  double available = layout->paper->free.width;
  double max_text_width = available;

  for (guint column = 0; column < table->columns->len; column++) {
    double box_width =
        layout->writing_height * (holds_text (layout, column) ? TEXT_BOX_SHAPE : NUMBER_BOX_SHAPE);

    if (kit_table_column (table, column)->is_long)
      continue;
    if (layout->writing_height > 0 || !kit_table_column_is_empty (table, column))
      layout->widths[column] = MAX (natural_width (layout, column), box_width);
  }
  while (max_text_width > MIN_TEXT_COLUMN_WIDTH && total_width (layout, max_text_width) > available)
    max_text_width -= NARROWING_STEP;

  double scale = available / total_width (layout, max_text_width);
  for (guint column = 0; column < table->columns->len; column++)
    layout->widths[column] = scale * narrowed_width (layout, column, max_text_width);
}

static double
cells_height (const Layout *layout, int row)
{
  double tallest = LINE_HEIGHT;

  for (guint column = 0; column < layout->table->columns->len; column++) {
    g_autofree char *text = cell_text (layout, row, column);
    KitTextStyle style = cell_style (layout, row, column);

    if (layout->widths[column] > 0 && *text != '\0' &&
        (row == HEADING || kit_table_cell (layout->table, row, column)->text != NULL))
      tallest = MAX (tallest, kit_text_measure ((KitPoint){ 0, 0 }, text, &style).height);
  }
  return CLAMP (tallest + 1.5 * PADDING, row == HEADING ? 0 : layout->writing_height, MAX_ROW_HEIGHT);
}

/* The text that goes under ROW, or NULL. */
static const char *
find_long_text (const Layout *layout, int row)
{
  for (guint column = 0; row != HEADING && column < layout->table->columns->len; column++) {
    const char *text = kit_table_cell (layout->table, row, column)->text;

    if (kit_table_column (layout->table, column)->is_long && *text != '\0')
      return text;
  }
  return NULL;
}

/* It begins under the second column. */
static KitTextStyle
long_text_style (const Layout *layout)
{
  return (KitTextStyle){ .size = TEXT_SIZE,
                         .colour = layout->paper->palette->dim,
                         .anchor = KIT_LEFT | KIT_TOP,
                         .width = layout->paper->free.width - layout->widths[0] - 2 * PADDING,
                         .height = MAX_ROW_HEIGHT,
                         .wrap = TRUE };
}

static double
long_text_height (const Layout *layout, int row)
{
  const char *text = find_long_text (layout, row);
  KitTextStyle style = long_text_style (layout);

  return text != NULL ? kit_text_measure ((KitPoint){ 0, 0 }, text, &style).height + PADDING : 0;
}

static double
row_height (const Layout *layout, int row)
{
  return cells_height (layout, row) + long_text_height (layout, row);
}

static void
draw_long_text (const Layout *layout, int row, KitRect strip)
{
  const char *text = find_long_text (layout, row);
  KitTextStyle style = long_text_style (layout);

  if (text != NULL)
    kit_text_draw (layout->paper->cr, (KitPoint){ strip.x + layout->widths[0] + PADDING, strip.y }, text,
                   &style);
}

static void
draw_row (const Layout *layout, int row, double height)
{
  KitPaper *paper = layout->paper;
  KitRect strip = kit_rect_cut_top (&paper->free, height, 0);
  KitColour blue = paper->palette->hues[KIT_BLUE];

  if (row == HEADING || (row % 2 == 1 && layout->writing_height == 0))
    kit_draw_rounded (paper->cr, strip, CORNER_RADIUS,
                      row == HEADING ? blue : kit_colour_mix (white, blue, STRIPE_TINT));
  draw_long_text (layout, row, kit_rect_cut_bottom (&strip, long_text_height (layout, row), 0));
  for (guint column = 0; column < layout->table->columns->len; column++) {
    g_autofree char *text = cell_text (layout, row, column);
    KitTextStyle style = cell_style (layout, row, column);
    KitRect box = kit_rect_cut_left (&strip, layout->widths[column], 0);

    if (box.width == 0)
      continue;
    if (row != HEADING && layout->writing_height > 0)
      kit_draw_outline (paper->cr, box, 0, RULE_WIDTH, paper->palette->dim);
    if (row != HEADING && kit_table_cell (layout->table, row, column)->text == NULL)
      style.wrap = FALSE;
    style.height = box.height;
    kit_text_draw (paper->cr,
                   (KitPoint){ style.anchor == KIT_LEFT ? box.x + PADDING : box.x + box.width - PADDING,
                               box.y + box.height / 2 },
                   text, &style);
  }
}

void
kit_paper_add_table (KitPaper *paper, const KitTable *table, double writing_height)
{
  g_autofree double *widths = g_new0 (double, table->columns->len);
  Layout layout = { .paper = paper, .table = table, .widths = widths, .writing_height = writing_height };

  share_width (&layout);
  double heading_height = row_height (&layout, HEADING);
  kit_paper_make_room (paper, 3 * heading_height);
  draw_row (&layout, HEADING, heading_height);
  for (int row = 0; row < (int) kit_table_count_rows (table); row++) {
    double height = row_height (&layout, row);

    if (kit_paper_make_room (paper, height))
      draw_row (&layout, HEADING, heading_height);
    draw_row (&layout, row, height);
  }
  kit_rect_cut_top (&paper->free, GAP_BELOW, 0);
}
