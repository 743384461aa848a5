/* Shows a page with the lessons' widgets, and follows links between the pages. */
#include "ui/help/manual-window.h"

#include <glib/gi18n.h>

#include "export/paper-words.h"
#include "lessons/read.h"
#include "ui/lessons/block-widgets.h"
#include "ui/shell/widgets.h"

/* A page that has pictures and tables takes a few frames to settle at its height. */
#define FRAMES_TO_SETTLE 3

static const struct {
  const char *page, *title;
} contents[] = {
  { "leaders.md", N_ ("Running a workshop") },
  { "projector.md", N_ ("Projector") },
  { "doubts.md", N_ ("Doubtful runs") },
  { "teachers.md", N_ ("Score sheets") },
  { "importing.md", N_ ("Importing") },
  { "sensors.md", N_ ("Sensors") },
  { "hardware.md", N_ ("Building a gate") },
  { "lessons.md", N_ ("Lessons") },
  { "demos.md", N_ ("Demos") },
  { "pupils.md", N_ ("For pupils") },
};

struct _KitManualWindow {
  AdwWindow parent_instance;
  GtkWidget *back, *in_english;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  AdwBin *page;

  GPtrArray *history; /* Of addresses. The last is on show. */
  int frames_left;    /* In which to scroll to its heading. */
};

G_DEFINE_FINAL_TYPE (KitManualWindow, kit_manual_window, ADW_TYPE_WINDOW)

static const char *
present_address (KitManualWindow *self)
{
  return self->history->pdata[self->history->len - 1];
}

/* "Pupils' names" is linked to as "pupils-names". */
static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *letter = heading; *letter != '\0'; letter++) {
    if (g_ascii_isalnum (*letter))
      g_string_append_c (anchor, g_ascii_tolower (*letter));
    else if (*letter == ' ' || *letter == '-')
      g_string_append_c (anchor, '-');
  }
  return g_string_free (anchor, FALSE);
}

static GtkWidget *
find_heading (GtkWidget *page, const char *anchor)
{
  for (GtkWidget *child = gtk_widget_get_first_child (page); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    g_autofree char *own = GTK_IS_LABEL (child) ? make_anchor (gtk_label_get_text (GTK_LABEL (child))) : NULL;

    if (g_strcmp0 (own, anchor) == 0)
      return child;
  }
  return NULL;
}

static gboolean
scroll_to_heading (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  KitManualWindow *self = KIT_MANUAL_WINDOW (widget);
  const char *hash = strchr (present_address (self), '#');
  GtkWidget *page = adw_bin_get_child (self->page);
  GtkWidget *heading = hash != NULL && page != NULL ? find_heading (page, hash + 1) : NULL;
  graphene_rect_t bounds;

  if (heading == NULL ||
      !gtk_widget_compute_bounds (heading, gtk_widget_get_parent (GTK_WIDGET (self->page)), &bounds))
    bounds.origin.y = 0;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y);
  return --self->frames_left > 0;
}

static void
show_present_address (KitManualWindow *self)
{
  g_autofree char *page = g_strndup (present_address (self), strcspn (present_address (self), "#"));
  g_autoptr (GError) error = NULL;
  KitLesson *manual = kit_manual_read (page, &error);
  GtkWidget *content =
      manual != NULL ? kit_lesson_part_new (manual, KIT_PART_GUIDE, KIT_WORKSHEET_CORE) : NULL;

  if (content != NULL)
    g_object_set_data_full (G_OBJECT (content), "manual", manual, (GDestroyNotify) kit_lesson_free);
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  adw_bin_set_child (self->page, content);
  gtk_label_set_text (self->title, manual != NULL ? manual->title : error->message);
  gtk_widget_set_sensitive (self->back, self->history->len > 1);

  gtk_list_box_unselect_all (self->contents);
  for (gsize i = 0; i < G_N_ELEMENTS (contents); i++)
    if (g_str_equal (contents[i].page, page))
      gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, (int) i));
  self->frames_left = FRAMES_TO_SETTLE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_heading, NULL, NULL);
}

/* The label whose link was followed is still in use, so the page is not replaced until the event is over. */
static void
open_address (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitManualWindow *self = KIT_MANUAL_WINDOW (widget);
  const char *address = g_variant_get_string (parameter, NULL);
  int page_length = *address == '#' ? (int) strcspn (present_address (self), "#") : 0;

  g_ptr_array_add (self->history, g_strdup_printf ("%.*s%s", page_length, present_address (self), address));
  kit_widget_call_soon (self, G_CALLBACK (show_present_address));
}

static void
on_page_activated (KitManualWindow *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "manual.open", "s",
                              contents[gtk_list_box_row_get_index (row)].page);
}

static void
on_back (KitManualWindow *self)
{
  g_ptr_array_remove_index (self->history, self->history->len - 1);
  show_present_address (self);
}

static void
kit_manual_window_finalize (GObject *object)
{
  g_ptr_array_unref (KIT_MANUAL_WINDOW (object)->history);
  G_OBJECT_CLASS (kit_manual_window_parent_class)->finalize (object);
}

static void
kit_manual_window_class_init (KitManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_manual_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/help/manual-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, back);
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, in_english);
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, title);
  gtk_widget_class_bind_template_child (widget_class, KitManualWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_page_activated);
  gtk_widget_class_install_action (widget_class, "manual.open", "s", open_address);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kit_manual_window_init (KitManualWindow *self)
{
  self->history = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->in_english, !g_str_equal (kit_running_language (), "en"));
  for (gsize i = 0; i < G_N_ELEMENTS (contents); i++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (contents[i].title), "xalign", 0.0, NULL);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

    kit_widget_set_accessible_name (row, _ (contents[i].title));
    gtk_list_box_append (self->contents, row);
  }
}

void
kit_manual_window_show (GtkWindow *parent, const char *address)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (KIT_IS_MANUAL_WINDOW (item->data))
      gtk_window_destroy (item->data);

  /* A modal dialog would keep the keyboard from any window that was not modal too. */
  KitManualWindow *self =
      g_object_new (KIT_TYPE_MANUAL_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE, "modal",
                    gtk_window_get_modal (parent), NULL);
  g_ptr_array_add (self->history, g_strdup (address));
  show_present_address (self);
  gtk_window_present (GTK_WINDOW (self));
}
