/* The main window: a sidebar, and pages that are built when first shown. */
#pragma once

#include "ui/shell/toast-bar.h"

#define KIT_TYPE_WINDOW (kit_window_get_type ())
G_DECLARE_FINAL_TYPE (KitWindow, kit_window, KIT, WINDOW, AdwApplicationWindow)

/* Makes a page, which brings its own AdwHeaderBar. */
typedef GtkWidget *(*KitPageBuilder) (KitWindow *window, gconstpointer data);

/* The strings are translated already, and are copied. */
typedef struct {
  const char *id;
  const char *title;
  const char *icon_name;
  const char *heading; /* Starts a group in the sidebar; or NULL. */
  KitPageBuilder build;
  gconstpointer data;
  const char *shortcuts; /* Its section for kit_shortcuts_show. */
} KitPage;

KitWindow *kit_window_new (GtkApplication *application, gboolean for_pupils);

/* The main window that holds WIDGET, or that WIDGET's dialog belongs to. */
KitWindow *kit_window_of (gpointer widget);

gboolean kit_window_is_for_pupils (KitWindow *self);

void kit_window_add_page (KitWindow *self, const KitPage *page);

/* Shows a page, or the first one if ID is NULL, and returns it; or NULL if there is no such page. The action
 * win.page does the same. */
GtkWidget *kit_window_show_page (KitWindow *self, const char *id);

const char *kit_window_get_page_id (KitWindow *self);

/* Fills the screen with the page alone, or brings the sidebar back. */
void kit_window_set_full_screen (KitWindow *self, gboolean full);

/* Puts SECTION at the top of the main menu. */
void kit_window_prepend_menu (KitWindow *self, GMenuModel *section);

/* Says that COVER, or with NULL nothing, fills the window's screen. Dialogs then open over that, and it
 * should show what the signal "toast" (const char *text) passes on. */
void kit_window_set_cover (KitWindow *self, GtkWindow *cover);

/* The window that the user can see: the cover, or else SELF. */
GtkWindow *kit_window_get_front (KitWindow *self);

/* Shows TEXT, which is not markup. Returns the toast, so that Undo can be offered. */
KitToastBar *kit_window_toast (KitWindow *self, const char *text);

/* Explains a failure in a dialog. Returns the dialog, so that a remedy can be offered. */
AdwMessageDialog *kit_window_alert (KitWindow *self, const char *heading, const char *text);

/* Says that PATH was saved; or with ERROR, why it was not. */
void kit_window_report_saving (KitWindow *self, const char *path, const GError *error);

/* Called with the chosen path, and not at all if the user cancels. */
typedef void (*KitFileChosen) (const char *path, gpointer user_data);

/* Asks for a file to open (SUGGESTED_NAME is NULL) or to save. PATTERNS, such as "*.csv;*.xlsx", may be NULL.
 * OWNER is a GObject that is kept alive meanwhile and passed to CHOSEN. */
void kit_window_choose_file (KitWindow *self, const char *title, const char *suggested_name,
                             const char *patterns, KitFileChosen chosen, gpointer owner);

/* Asks for a file to save, starting in FOLDER; or with no SUGGESTED_NAME, for another folder. */
void kit_window_choose_in_folder (KitWindow *self, const char *title, const char *folder,
                                  const char *suggested_name, KitFileChosen chosen, gpointer owner);
