/* Builds a lesson's card. */
#include "ui/lessons/lesson-card.h"

#include <glib/gi18n.h>

#include "lessons/folders.h"
#include "lessons/read.h"
#include "ui/lessons/still-area.h"
#include "ui/shell/widgets.h"

#define PICTURE_PX 168
#define TEXT_CHARS 18

/* The picture fills the box, and loses its edges if its shape differs. */
static void
draw_picture (cairo_t *cr, KitRect box, gconstpointer data)
{
  const KitLesson *lesson = data;

  kit_draw_rounded (cr, box, 0, lesson->colour);
  if (lesson->picture == NULL)
    return;

  double width = MAX (box.width, box.height * lesson->picture->aspect);
  double height = width / lesson->picture->aspect;
  kit_illustration_draw (lesson->picture, cr,
                         (KitRect){ (box.width - width) / 2, (box.height - height) / 2, width, height }, 0,
                         0);
}

static void
add_line (GtkBox *column, const char *text, const char *css_class)
{
  if (text != NULL && *text != '\0')
    gtk_box_append (column,
                    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "width-chars", TEXT_CHARS, "max-width-chars",
                                  TEXT_CHARS, "css-classes", (const char *[]){ css_class, NULL }, NULL));
}

static void
describe (GtkBox *column, const KitLesson *lesson, gboolean for_pupils)
{
  g_autofree char *facts = kit_lesson_format_facts (lesson);
  g_autofree char *kit = lesson->kit != NULL ? g_strdup_printf (_ ("You need: %s"), lesson->kit) : NULL;

  add_line (column, lesson->summary, "lesson-card-text");
  if (!for_pupils) {
    add_line (column, facts, "caption-heading");
    add_line (column, kit, "lesson-card-kit");
  }
}

GtkWidget *
kit_lesson_card_new (const char *folder, gboolean is_own_copy, gboolean for_pupils)
{
  g_autofree char *path = kit_lesson_folder_choose_file (folder);
  g_autofree char *name = kit_lesson_folder_name (folder);
  KitLesson *lesson = kit_lesson_read_front (path != NULL ? path : folder);
  const char *bare_title = lesson != NULL ? lesson->title : name;
  g_autofree char *title =
      is_own_copy ? g_strdup_printf (_ ("%s (my copy)"), bare_title) : g_strdup (bare_title);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 5,
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", row, "overflow", GTK_OVERFLOW_HIDDEN,
                                  "css-classes", (const char *[]){ "card", "lesson-card", NULL }, NULL);

  add_line (column, title, "title-4");
  if (lesson != NULL) {
    g_object_set_data_full (G_OBJECT (card), "lesson", lesson, (GDestroyNotify) kit_lesson_free);
    gtk_box_append (row, kit_still_area_new (PICTURE_PX, PICTURE_PX, _ ("Figure"), draw_picture, lesson));
    describe (column, lesson, for_pupils);
  } else {
    add_line (column, _ ("This Lesson Has a Mistake"), "error");
  }
  gtk_widget_add_css_class (GTK_WIDGET (column), "lesson-card-words");
  gtk_box_append (row, GTK_WIDGET (column));
  kit_widget_set_accessible_name (card, title);
  return card;
}
