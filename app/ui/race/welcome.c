/* Takes the class's name, and offers the last workshop and the earlier classes again. */
#include "ui/race/welcome.h"

#include <glib/gi18n.h>

#include "platform/folders.h"
#include "ui/files/open.h"
#include "ui/race/settings-dialog.h"
#include "ui/shell/edits.h"
#include "ui/shell/preferences.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"
#include "workshop/files.h"

#define MAX_CLASSES_LISTED 12
#define MAX_NAME_CHARS 40

struct _KitWelcome {
  AdwBin parent_instance;
  GtkEditable *title;
  GtkLabel *problem;
  GtkWidget *last;
  GtkWidget *my_classes;
  GtkListBox *classes;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitWelcome, kit_welcome, ADW_TYPE_BIN)

/* With no PATH, the row opens the file chooser. */
static void
add_class_row (KitWelcome *self, const char *name, const char *path)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", MAX_NAME_CHARS, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_widget_add_css_class (label, "padded");
  kit_widget_set_accessible_name (row, name);
  g_object_set_data_full (G_OBJECT (row), "path", g_strdup (path), g_free);
  gtk_list_box_append (self->classes, row);
}

static void
list_classes (KitWelcome *self)
{
  g_autofree char *folder = kit_documents_path (NULL);
  g_auto (GStrv) paths = kit_workshops_list (folder);
  int n_listed = 0;

  kit_list_box_clear (self->classes);
  for (char **path = paths; *path != NULL && n_listed < MAX_CLASSES_LISTED; path++) {
    g_autofree char *name = kit_workshop_path_format (*path);

    if (g_strcmp0 (*path, kit_host_get_path (self->host)) != 0) {
      add_class_row (self, name, *path);
      n_listed++;
    }
  }
  add_class_row (self, _ ("Open another…"), NULL);
  gtk_widget_set_visible (self->my_classes, n_listed > 0);
}

static void
on_class_activated (KitWelcome *self, GObject *row)
{
  const char *path = g_object_get_data (row, "path");

  if (path != NULL)
    kit_open_workshop (self->host, path);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "race.open", NULL);
}

static void
show_title (KitWelcome *self)
{
  kit_edit_show (self->title, kit_host_get_race (self->host)->settings.title);
}

static void
refresh (KitWelcome *self)
{
  g_autofree char *path = g_settings_get_string (kit_preferences (), "last-workshop");
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *markup = g_markup_escape_text (name, -1);
  gboolean is_open = g_strcmp0 (path, kit_host_get_path (self->host)) == 0;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->last), markup);
  gtk_widget_set_visible (self->last, !is_open && g_file_test (path, G_FILE_TEST_IS_REGULAR));
  list_classes (self);
}

/* libadwaita lets every label wrap, even inside words, and GTK then lays each one out dozens of times: that
 * is a quarter of a whole start-up. Here the rows' lines are short, and no word is too long for a line. */
static void
wrap_sparingly (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    g_object_set (widget, "wrap", gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX) == NULL, "wrap-mode",
                  PANGO_WRAP_WORD, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    wrap_sparingly (child);
}

static void
kit_welcome_class_init (KitWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, KitWelcome, last);
  gtk_widget_class_bind_template_child (widget_class, KitWelcome, title);
  gtk_widget_class_bind_template_child (widget_class, KitWelcome, problem);
  gtk_widget_class_bind_template_child (widget_class, KitWelcome, my_classes);
  gtk_widget_class_bind_template_child (widget_class, KitWelcome, classes);
  gtk_widget_class_bind_template_callback (widget_class, on_class_activated);
}

static void
kit_welcome_init (KitWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wrap_sparingly (GTK_WIDGET (self));
}

GtkWidget *
kit_welcome_new (KitHost *host)
{
  KitWelcome *self = g_object_new (KIT_TYPE_WELCOME, NULL);

  self->host = host;
  kit_edit_attach (self->title, self->problem, kit_save_title, host);
  kit_watch (host, "notify::race", G_CALLBACK (show_title), self);
  kit_watch_while_shown (host, "notify::save-state", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
