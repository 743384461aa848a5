/* A widget for each kind of block. */
#include "ui/lessons/block-widgets.h"

#include "lessons/look.h"
#include "ui/demos/page.h"
#include "ui/demos/player.h"
#include "ui/lessons/still-area.h"

enum {
  INDENT_PX = 24,
  FIGURE_HEIGHT_PX = 300,
  FIGURE_WIDTH_PX = 720, /* A figure that would be wider than this is not so high. */
  FIGURE_PADDING_PX = 6,
  DIAGRAM_PX_PER_CM = 40,
  PLAYER_HEIGHT_PX = 560,
  GRID_COLUMNS = 48,
  MAX_BLOCKS = 1500
};

static gboolean
follow_link (GtkWidget *label, const char *address)
{
  const KitDemo *demo;
  const KitLevel *level =
      g_str_has_prefix (address, "demo:") ? kit_find_linked_level (address, &demo, NULL) : NULL;

  if (strchr (address, ':') == NULL)
    gtk_widget_activate_action (label, "manual.open", "s", address);
  else if (level != NULL)
    kit_demo_page_show_level (kit_window_show_demo (kit_window_of (label), demo), level);
  else
    gtk_widget_activate_action (label, "lessons.open", "s", address + strlen ("lesson:"));
  return GDK_EVENT_STOP;
}

static GtkWidget *
label_new (const char *lesson_markup, KitAnswers answers, const char *css_class)
{
  g_autofree char *markup = kit_markup_for_label (lesson_markup, answers);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand",
                                   TRUE, "css-classes", (const char *[]){ css_class, NULL }, NULL);

  g_signal_connect (label, "activate-link", G_CALLBACK (follow_link), NULL);
  return label;
}

/* Figures are drawn for paper, so they get a white ground in a dark window. */
static void
draw_layers (cairo_t *cr, KitRect box, const KitIllustration *illustration, int last)
{
  KitRect place = kit_illustration_fit (illustration, kit_rect_inset (box, FIGURE_PADDING_PX));

  kit_draw_rounded (cr, kit_rect_inset (place, -FIGURE_PADDING_PX), FIGURE_PADDING_PX, KIT_LOOK_WHITE);
  kit_illustration_draw (illustration, cr, place, 0, last);
}

static void
draw_question (cairo_t *cr, KitRect box, gconstpointer illustration)
{
  draw_layers (cr, box, illustration, 0);
}

static void
draw_whole (cairo_t *cr, KitRect box, gconstpointer illustration)
{
  draw_layers (cr, box, illustration, KIT_LAST_LAYER);
}

GtkWidget *
kit_lesson_player_new (const KitIllustration *figure)
{
  GtkWidget *player = kit_demo_player_new (figure->demo, figure->level);

  if (figure->moves != NULL)
    kit_stage_make_moves (kit_demo_player_get_game (KIT_DEMO_PLAYER (player)), figure->moves);
  return player;
}

/* A level is a picture until it is asked for, so that a page of them neither moves nor takes the scroll
 * wheel. */
static void
start_playing (GtkWidget *button, const KitIllustration *illustration)
{
  GtkWidget *player = kit_lesson_player_new (illustration);

  gtk_widget_set_size_request (player, -1, PLAYER_HEIGHT_PX);
  adw_bin_set_child (ADW_BIN (gtk_widget_get_ancestor (button, ADW_TYPE_BIN)), player);
  gtk_widget_grab_focus (player);
}

static GtkWidget *
figure_new (const KitBlock *block, KitAnswers answers)
{
  const KitIllustration *illustration = block->figure;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *caption = label_new (block->markup, answers, "dim-label");
  const char *caption_text = gtk_label_get_text (GTK_LABEL (caption));
  double wanted_px =
      illustration->diagram != NULL ? illustration->diagram->height_cm * DIAGRAM_PX_PER_CM : FIGURE_HEIGHT_PX;
  GtkWidget *area = kit_still_area_new (
      0, (int) MIN (wanted_px, FIGURE_WIDTH_PX / illustration->aspect) + 2 * FIGURE_PADDING_PX,
      *caption_text != '\0' ? caption_text : _ ("Figure"),
      answers == KIT_ANSWERS_HIDDEN ? draw_question : draw_whole, illustration);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", area, "hexpand", TRUE, NULL);

  gtk_widget_set_visible (caption, *caption_text != '\0');
  gtk_label_set_xalign (GTK_LABEL (caption), 0.5f);
  if (illustration->level != NULL) {
    g_autofree char *text = g_strdup_printf (_ ("Play “%s”"), _ (illustration->level->title));
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", text, "halign", GTK_ALIGN_CENTER, "valign",
                                      GTK_ALIGN_END, "margin-bottom", 12, "css-classes",
                                      (const char *[]){ "pill", "suggested-action", NULL }, NULL);

    g_signal_connect (button, "clicked", G_CALLBACK (start_playing), (gpointer) illustration);
    gtk_overlay_add_overlay (GTK_OVERLAY (overlay), button);
  }
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_BIN, "child", overlay, NULL));
  gtk_box_append (GTK_BOX (box), caption);
  return box;
}

/* The grid has many equal columns, of which each cell spans its share. */
static void
add_row (GtkGrid *grid, const KitBlock *block, int row, KitAnswers answers)
{
  for (int i = 0, column = 0; i < (int) block->cells->len; i++) {
    GtkWidget *cell = label_new (block->cells->pdata[i], answers, "lesson-cell");
    int span = MAX (1, (int) (g_array_index (block->shares, double, i) * GRID_COLUMNS + 0.5));

    if (block->is_heading_row)
      gtk_widget_add_css_class (cell, "heading");
    gtk_grid_attach (grid, cell, column, row, span, 1);
    column += span;
  }
}

static GtkWidget *
block_new (const KitBlock *block, KitAnswers answers)
{
  static const char *const classes[] = { [KIT_BLOCK_SECTION] = "lesson-section",
                                         [KIT_BLOCK_SUBSECTION] = "lesson-subsection",
                                         [KIT_BLOCK_PARAGRAPH] = "body",
                                         [KIT_BLOCK_NOTE] = "lesson-note" };

  if (block->kind == KIT_BLOCK_FIGURE)
    return figure_new (block, answers);
  if (block->kind == KIT_BLOCK_SPACE)
    return g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 18, "hexpand", TRUE, NULL);
  if (block->kind == KIT_BLOCK_ROW)
    return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  return label_new (block->markup, answers, classes[block->kind]);
}

/* Puts CONTENT on a line of its own, indented for BLOCK's lists and after its bullet. */
static GtkWidget *
line_new (const KitBlock *block, GtkWidget *content, KitAnswers answers)
{
  /* A bullet fills the last indent. */
  int n_indents = block->bullet != NULL ? block->depth - 1 : block->depth;

  /* GTK 4.18 measures a table wrongly inside a horizontal box, so only a bullet gets one. */
  if (block->bullet == NULL) {
    gtk_widget_set_margin_start (content, INDENT_PX * n_indents);
    return content;
  }

  GtkBox *line = g_object_new (GTK_TYPE_BOX, "margin-start", INDENT_PX * n_indents, NULL);
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", kit_block_bullet (block, answers),
                                      "width-request", INDENT_PX, "yalign", 0.0, "css-classes",
                                      (const char *[]){ "body", NULL }, NULL));
  gtk_box_append (line, content);
  return GTK_WIDGET (line);
}

GtkWidget *
kit_lesson_part_new (const KitLesson *lesson, KitPart part, KitWorksheet sheet)
{
  g_autoptr (GPtrArray) blocks = kit_lesson_list_blocks (lesson, part, sheet);
  KitAnswers answers = kit_part_answers (part);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));
  GtkWidget *content = NULL;
  int shown = 0;
  int row = 0;

  for (guint i = 0; i < blocks->len && shown < MAX_BLOCKS; i++) {
    const KitBlock *block = blocks->pdata[i];
    gboolean continues_table = block->kind == KIT_BLOCK_ROW && !block->is_heading_row;

    if (!continues_table) {
      content = block_new (block, answers);
      gtk_box_append (page, line_new (block, content, answers));
      row = 0;
    }
    if (block->kind == KIT_BLOCK_ROW)
      add_row (GTK_GRID (content), block, row++, answers);
    shown++;
  }
  if (shown == 0)
    gtk_box_append (page, label_new (_ ("This lesson has no such part."), answers, "dim-label"));
  else if (shown == MAX_BLOCKS)
    gtk_box_append (
        page, label_new (_ ("The rest is too long to show here, but it will print."), answers, "dim-label"));
  return GTK_WIDGET (page);
}
