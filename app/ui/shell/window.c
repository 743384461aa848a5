/* The sidebar and its pages, toasts and file choosers. */
#include "ui/shell/window.h"

#include <glib/gi18n.h>

#include "ui/shell/preferences.h"
#include "ui/shell/shortcuts.h"

#define ICON_TO_TITLE_PX 12
#define COVERED_KEY "kit-covered-window"

static guint toast_signal;

struct _KitWindow {
  AdwApplicationWindow parent_instance;
  KitToastBar *toast;
  GtkWidget *sidebar;
  GtkListBox *page_list;
  GtkStack *pages;
  GtkMenuButton *menu_button;
  GMenu *main_menu;
  GArray *entries;             /* Of PageEntry, in the sidebar's order. */
  const char *shown_shortcuts; /* The section for the page on show. */
  gboolean for_pupils;
  GtkWindow *cover; /* Or NULL. */
};

typedef struct {
  const char *id;
  const char *heading;
  KitPageBuilder build;
  gconstpointer data;
  const char *shortcuts;
} PageEntry;

G_DEFINE_FINAL_TYPE (KitWindow, kit_window, ADW_TYPE_APPLICATION_WINDOW)

static const PageEntry *
entry_of_row (KitWindow *self, GtkListBoxRow *row)
{
  return &g_array_index (self->entries, PageEntry, gtk_list_box_row_get_index (row));
}

static void
set_row_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *heading = entry_of_row (user_data, row)->heading;

  if (heading == NULL || gtk_list_box_row_get_header (row) != NULL)
    return;
  const char *classes[] = { "sidebar-heading", "caption-heading", "dim-label", NULL };
  gtk_list_box_row_set_header (
      row, g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "css-classes", classes, NULL));
}

void
kit_window_add_page (KitWindow *self, const KitPage *page)
{
  PageEntry entry = {
    .id = g_intern_string (page->id),
    .heading = g_intern_string (page->heading),
    .build = page->build,
    .data = page->data,
    .shortcuts = g_intern_string (page->shortcuts),
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ICON_TO_TITLE_PX);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", page->icon_name,
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (page->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, page->title, -1);
  g_array_append_val (self->entries, entry);
  gtk_list_box_append (self->page_list, row);
}

static GtkWidget *
show_page_at (KitWindow *self, guint index)
{
  const PageEntry *entry = &g_array_index (self->entries, PageEntry, index);
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, entry->id);

  if (page == NULL) {
    page = entry->build (self, entry->data);
    gtk_stack_add_named (self->pages, page, entry->id);
  }

  /* GTK would otherwise offer a screen reader every page that has ever been shown. */
  for (GtkWidget *other = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); other != NULL;
       other = gtk_widget_get_next_sibling (other))
    gtk_accessible_update_state (GTK_ACCESSIBLE (other), GTK_ACCESSIBLE_STATE_HIDDEN, other != page, -1);

  gtk_stack_set_visible_child (self->pages, page);
  self->shown_shortcuts = entry->shortcuts;
  gtk_list_box_select_row (self->page_list, gtk_list_box_get_row_at_index (self->page_list, (int) index));
  gtk_widget_grab_focus (page);
  return page;
}

GtkWidget *
kit_window_show_page (KitWindow *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (id == NULL || g_str_equal (g_array_index (self->entries, PageEntry, i).id, id))
      return show_page_at (self, i);
  return NULL;
}

const char *
kit_window_get_page_id (KitWindow *self)
{
  return gtk_stack_get_visible_child_name (self->pages);
}

void
kit_window_prepend_menu (KitWindow *self, GMenuModel *section)
{
  g_menu_prepend_section (self->main_menu, NULL, section);
}

static void
on_row_activated (KitWindow *self, GtkListBoxRow *row)
{
  show_page_at (self, gtk_list_box_row_get_index (row));
}

static void
page_action (GtkWidget *widget, const char *name, GVariant *id)
{
  kit_window_show_page (KIT_WINDOW (widget), g_variant_get_string (id, NULL));
}

static void
nth_page_action (GtkWidget *widget, const char *name, GVariant *index)
{
  KitWindow *self = KIT_WINDOW (widget);

  if (g_variant_get_uint32 (index) < self->entries->len)
    show_page_at (self, g_variant_get_uint32 (index));
}

static void
shortcuts_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  kit_shortcuts_show (GTK_WINDOW (widget), KIT_WINDOW (widget)->shown_shortcuts);
}

void
kit_window_set_full_screen (KitWindow *self, gboolean full)
{
  gtk_widget_set_visible (self->sidebar, !full);
  g_object_set (self, "fullscreened", full, NULL);
}

static void
fullscreen_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitWindow *self = KIT_WINDOW (widget);

  kit_window_set_full_screen (self, gtk_widget_get_visible (self->sidebar));
}

void
kit_window_set_cover (KitWindow *self, GtkWindow *cover)
{
  self->cover = cover;
  if (cover != NULL)
    g_object_set_data (G_OBJECT (cover), COVERED_KEY, self);
}

GtkWindow *
kit_window_get_front (KitWindow *self)
{
  return self->cover != NULL ? self->cover : GTK_WINDOW (self);
}

KitToastBar *
kit_window_toast (KitWindow *self, const char *text)
{
  kit_toast_bar_show (self->toast, text);
  g_signal_emit (self, toast_signal, 0, text);
  return self->toast;
}

AdwMessageDialog *
kit_window_alert (KitWindow *self, const char *heading, const char *text)
{
  GtkWidget *dialog = adw_message_dialog_new (kit_window_get_front (self), heading, text);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));

  /* A dialog that came before its window would lie behind it, and still take every click. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    g_signal_connect_object (self, "map", G_CALLBACK (gtk_window_present), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return ADW_MESSAGE_DIALOG (dialog);
}

void
kit_window_report_saving (KitWindow *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  if (error != NULL)
    kit_window_alert (self, _ ("Could Not Save"), error->message);
  else
    kit_window_toast (self, text);
}

typedef struct {
  KitFileChosen chosen;
  gpointer owner;
} FileRequest;

static void
on_file_response (GtkNativeDialog *dialog, int response, FileRequest *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    request->chosen (g_file_peek_path (file), request->owner);
  g_object_unref (request->owner);
  g_free (request);
  g_object_unref (dialog);
}

static GtkFileChooserNative *
new_file_chooser (KitWindow *self, const char *title, GtkFileChooserAction action, const char *suggested_name)
{
  const char *accept_labels[] = {
    [GTK_FILE_CHOOSER_ACTION_OPEN] = _ ("_Open"),
    [GTK_FILE_CHOOSER_ACTION_SAVE] = _ ("_Save"),
    [GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER] = _ ("_Choose"),
  };
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, kit_window_get_front (self), action,
                                                              accept_labels[action], _ ("_Cancel"));

  if (suggested_name != NULL) {
    const char *not_allowed_on_windows = "/\\:*?\"<>|";
    g_autofree char *name = g_strdelimit (g_strdup (suggested_name), not_allowed_on_windows, '-');

    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  }
  return dialog;
}

static void
show_file_chooser (GtkFileChooserNative *dialog, KitFileChosen chosen, gpointer owner)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ .chosen = chosen, .owner = g_object_ref (owner) };
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
kit_window_choose_in_folder (KitWindow *self, const char *title, const char *folder,
                             const char *suggested_name, KitFileChosen chosen, gpointer owner)
{
  GtkFileChooserAction action =
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
  GtkFileChooserNative *dialog = new_file_chooser (self, title, action, suggested_name);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), file, NULL);
  show_file_chooser (dialog, chosen, owner);
}

void
kit_window_choose_file (KitWindow *self, const char *title, const char *suggested_name, const char *patterns,
                        KitFileChosen chosen, gpointer owner)
{
  GtkFileChooserAction action =
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = new_file_chooser (self, title, action, suggested_name);

  if (patterns != NULL) {
    g_auto (GStrv) each = g_strsplit (patterns, ";", -1);
    g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

    for (char **pattern = each; *pattern != NULL; pattern++)
      gtk_file_filter_add_suffix (filter, *pattern + strlen ("*."));
    gtk_file_chooser_set_filter (GTK_FILE_CHOOSER (dialog), filter);
  }
  show_file_chooser (dialog, chosen, owner);
}

gboolean
kit_window_is_for_pupils (KitWindow *self)
{
  return self->for_pupils;
}

KitWindow *
kit_window_of (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && !KIT_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window) ?: g_object_get_data (G_OBJECT (window), COVERED_KEY);
  return KIT_WINDOW (window);
}

/* Building the menu takes time, so that waits until it is first opened. */
static void
make_menu_when_opened (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
kit_window_finalize (GObject *object)
{
  g_array_unref (KIT_WINDOW (object)->entries);

  G_OBJECT_CLASS (kit_window_parent_class)->finalize (object);
}

static void
kit_window_class_init (KitWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_window_finalize;
  toast_signal = g_signal_new ("toast", KIT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_STRING);
  g_type_ensure (KIT_TYPE_TOAST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, KitWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, KitWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, KitWindow, page_list);
  gtk_widget_class_bind_template_child (widget_class, KitWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, KitWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KitWindow, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "win.page", "s", page_action);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, fullscreen_action);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, shortcuts_action);
  gtk_widget_class_install_action (widget_class, "win.nth-page", "u", nth_page_action);
  kit_shortcuts_add_to_window_class (widget_class);
  for (guint key = GDK_KEY_1; key <= GDK_KEY_9; key++)
    gtk_widget_class_add_binding_action (widget_class, key, GDK_ALT_MASK, "win.nth-page", "u",
                                         key - GDK_KEY_1);
}

static void
kit_window_init (KitWindow *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (PageEntry));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu_when_opened, self->main_menu, NULL);
  gtk_list_box_set_header_func (self->page_list, set_row_heading, self, NULL);
  g_settings_bind (kit_preferences (), "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (kit_preferences (), "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (kit_preferences (), "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
}

KitWindow *
kit_window_new (GtkApplication *application, gboolean for_pupils)
{
  KitWindow *self = g_object_new (KIT_TYPE_WINDOW, "application", application, NULL);

  self->for_pupils = for_pupils;
  return self;
}
