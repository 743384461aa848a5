/* The front of the page has a card for each of the shipped lessons and the teacher's own. */
#include "ui/lessons/lessons-page.h"

#include <glib/gi18n.h>

#include "lessons/folders.h"
#include "platform/folders.h"
#include "ui/lessons/lesson-card.h"
#include "ui/lessons/lesson-view.h"
#include "ui/shell/widgets.h"

struct _KitLessonsPage {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *front;
  AdwWindowTitle *title;
  GtkFlowBox *cards;

  KitWindow *window;
  KitLessonView *view;
  GPtrArray *folders; /* Of paths, in the cards' order. */
  guint last_opened;
};

G_DEFINE_FINAL_TYPE (KitLessonsPage, kit_lessons_page, ADW_TYPE_BIN)

static void
open_lesson (KitLessonsPage *self, guint index)
{
  self->last_opened = index;
  kit_lesson_view_open (self->view, self->folders->pdata[index]);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_card_clicked (KitLessonsPage *self, GtkWidget *card)
{
  open_lesson (self, gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (card))));
}

static void
list_lessons (KitLessonsPage *self)
{
  g_autofree char *shipped = kit_folder_path (KIT_FOLDER_LESSONS, NULL);
  g_autofree char *own = kit_documents_path (KIT_OWN_LESSONS_FOLDER);

  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index (self->cards, 0)) != NULL;)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (child));
  g_clear_pointer (&self->folders, g_ptr_array_unref);
  self->folders = kit_lesson_folders_list (shipped);

  guint n_shipped = self->folders->len;
  g_ptr_array_extend_and_steal (self->folders, kit_lesson_folders_list (own));
  for (guint i = 0; i < self->folders->len; i++) {
    GtkWidget *card = kit_lesson_card_new (self->folders->pdata[i], i >= n_shipped,
                                           kit_window_is_for_pupils (self->window));

    g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_card_clicked), self);
    gtk_flow_box_append (self->cards,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL));
  }
}

/* GTK divides by the number of cards in a row, which is 0 until the page has first been laid out. */
static gboolean
on_move_cursor (GtkWidget *cards)
{
  if (gtk_widget_get_width (cards) > 0)
    return FALSE;
  g_signal_stop_emission_by_name (cards, "move-cursor");
  return TRUE;
}

static void
on_copied (KitLessonsPage *self, const char *folder)
{
  list_lessons (self);
  g_ptr_array_find_with_equal_func (self->folders, folder, g_str_equal, &self->last_opened);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  KitLessonsPage *self = KIT_LESSONS_PAGE (widget);
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->cards, (int) self->last_opened);

  if (gtk_stack_get_visible_child (self->stack) != self->front)
    return gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return child != NULL && gtk_widget_grab_focus (gtk_flow_box_child_get_child (child));
}

/* The teacher may have added or edited a lesson meanwhile, so they are listed again. */
static void
front_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KitLessonsPage *self = KIT_LESSONS_PAGE (widget);

  list_lessons (self);
  gtk_stack_set_visible_child (self->stack, self->front);
  grab_focus (widget);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *wanted)
{
  KitLessonsPage *self = KIT_LESSONS_PAGE (widget);

  for (guint i = 0; i < self->folders->len; i++) {
    g_autofree char *name = kit_lesson_folder_name (self->folders->pdata[i]);

    if (g_str_equal (name, g_variant_get_string (wanted, NULL))) {
      open_lesson (self, i);
      return;
    }
  }
  kit_window_toast (self->window, _ ("There is no such lesson."));
}

static void
kit_lessons_page_finalize (GObject *object)
{
  g_ptr_array_unref (KIT_LESSONS_PAGE (object)->folders);
  G_OBJECT_CLASS (kit_lessons_page_parent_class)->finalize (object);
}

static void
kit_lessons_page_class_init (KitLessonsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_lessons_page_finalize;
  gtk_widget_class_install_action (widget_class, "lessons.front", NULL, front_action);
  gtk_widget_class_install_action (widget_class, "lessons.open", "s", open_action);
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/lessons/lessons-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KitLessonsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KitLessonsPage, front);
  gtk_widget_class_bind_template_child (widget_class, KitLessonsPage, title);
  gtk_widget_class_bind_template_child (widget_class, KitLessonsPage, cards);
}

static void
kit_lessons_page_init (KitLessonsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_lessons_page_new (KitWindow *window, gconstpointer unused)
{
  KitLessonsPage *self = g_object_new (KIT_TYPE_LESSONS_PAGE, NULL);

  self->window = window;
  self->view = kit_lesson_view_new (window);
  g_signal_connect_swapped (self->view, "copied", G_CALLBACK (on_copied), self);
  g_signal_connect (self->cards, "move-cursor", G_CALLBACK (on_move_cursor), NULL);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->view));
  adw_window_title_set_title (self->title,
                              kit_window_is_for_pupils (window) ? _ ("Worksheets") : _ ("Lessons"));
  list_lessons (self);
  return GTK_WIDGET (self);
}
