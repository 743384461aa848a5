/* A row for each slide. */
#include "ui/lessons/slide-list.h"

#include <glib/gi18n.h>

#include "lessons/slides/deck.h"
#include "ui/lessons/still-area.h"
#include "ui/shell/widgets.h"

#define WIDTH_PX 400
#define HEIGHT_PX 225

static void
draw_slide (cairo_t *cr, KitRect box, gconstpointer data)
{
  const KitSlide *slide = data;

  kit_slide_draw (slide, cr, box, slide->n_clicks);
}

static GtkWidget *
row_new (const KitSlide *slide)
{
  g_autofree char *words = kit_slide_describe (slide, slide->n_clicks);
  g_autofree char *notes = kit_blocks_join (slide->notes);
  g_autofree char *name = g_strdup_printf (_ ("Present from slide %d"), slide->number);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 15));
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", kit_still_area_new (WIDTH_PX, HEIGHT_PX, words, draw_slide, slide), "valign",
      GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, "tooltip-text", name, "css-classes",
      (const char *[]){ "card", "lesson-card", NULL }, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", slide->number - 1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lessons.present-from");
  kit_widget_set_accessible_name (button, name);
  gtk_box_append (row, button);
  gtk_box_append (row,
                  g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", notes, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL));
  return GTK_WIDGET (row);
}

GtkWidget *
kit_slide_list_new (const KitLesson *lesson)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 15);
  KitDeck *deck = kit_deck_new (lesson);

  g_object_set_data_full (G_OBJECT (list), "deck", deck, (GDestroyNotify) kit_deck_free);
  for (guint i = 0; i < deck->slides->len; i++)
    gtk_box_append (GTK_BOX (list), row_new (deck->slides->pdata[i]));
  return list;
}
