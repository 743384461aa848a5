/* Lays the levels out in a grid, which the arrow keys move round. */
#include "ui/demos/level-map.h"

#include "ui/demos/verdicts.h"
#include "ui/shell/widgets.h"

#define LEVELS_IN_ROW 4
#define TITLE_CHARACTERS 14
#define CHAPTER_CHARACTERS 10
#define GAP 6

static GtkWidget *
new_label (const char *text, int width_characters, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                       "width-chars", width_characters, "max-width-chars", width_characters, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
new_button (const KitDemo *demo, int index, KitProgress *progress)
{
  const KitLevel *level = &demo->levels[index];
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-target",
                                    g_variant_new_int32 (index), "action-name", "demo.level", NULL);
  int stars = kit_progress_stars (progress, demo, level);
  g_autofree char *title = g_strdup_printf ("%d. %s", index + 1, _ (level->title));
  g_autofree char *marks = kit_format_stars (stars);
  /* Translators: a level's title, and its stars. */
  g_autofree char *name =
      g_strdup_printf (ngettext ("%s, %d star", "%s, %d stars", (gulong) stars), title, stars);
  double best;

  gtk_widget_add_css_class (button, "level-tile");
  gtk_box_append (box, new_label (title, TITLE_CHARACTERS, NULL));
  if (kit_level_can_be_finished (level) || level->endless)
    gtk_box_append (box, new_label (marks, TITLE_CHARACTERS, "demo-stars"));
  if (kit_progress_is_won (progress, demo, level, &best) && level->score_label != NULL) {
    g_autofree char *score =
        g_strdup_printf ("%s: %.*f", _ (level->score_label), level->score_decimals, best);

    gtk_widget_set_tooltip_text (button, score);
  }
  kit_widget_set_accessible_name (button, stars > 0 ? name : title);
  return button;
}

GtkWidget *
kit_level_map_new (const KitDemo *demo, const KitLevel *current, KitProgress *progress,
                   GtkWidget **current_button)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", GAP, "column-spacing", GAP, NULL);
  int row = -1, column = LEVELS_IN_ROW;

  for (int i = 0; i < demo->n_levels; i++) {
    const KitLevel *level = &demo->levels[i];
    GtkWidget *button = new_button (demo, i, progress);

    if (level->chapter != NULL || column == LEVELS_IN_ROW) {
      row++;
      column = 0;
    }
    if (level->chapter != NULL)
      gtk_grid_attach (grid, new_label (_ (level->chapter), CHAPTER_CHARACTERS, "heading"), 0, row, 1, 1);
    gtk_grid_attach (grid, button, ++column, row, 1, 1);
    if (level == current) {
      gtk_widget_add_css_class (button, "suggested-action");
      *current_button = button;
    }
  }
  return GTK_WIDGET (grid);
}
