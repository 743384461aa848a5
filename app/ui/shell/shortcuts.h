/* The one list of keyboard shortcuts. The keys themselves, the main menu and the window that explains them
 * are all made from it. */
#pragma once

#include <gtk/gtk.h>

/* What makes a shortcut work. */
typedef enum {
  KIT_SHORTCUT_APPLICATION = 1 << 0, /* The application, before any widget sees the key. */
  KIT_SHORTCUT_WINDOW = 1 << 1,      /* The main window, if no widget wants the key. */
  KIT_SHORTCUT_WORKSHOP = 1 << 2,    /* keys.c, on the workshop's pages. */
  KIT_SHORTCUT_RACE = 1 << 3,        /* keys.c, according to how the race stands. */
  KIT_SHORTCUT_PROJECTOR = 1 << 4,   /* The projector's window. */
} KitShortcutScope;

/* Returns the full name of the action, such as "race.undo", or NULL if SCOPE has no such shortcut. KEY is in
 * lower case. */
const char *kit_shortcuts_find_action (KitShortcutScope scope, guint key, GdkModifierType modifiers);

/* Returns ACTION's first accelerator, such as "<Control>O", or NULL if it has none. */
const char *kit_shortcuts_find_accelerator (const char *action);

/* These make the shortcuts of the first two scopes work. */
void kit_shortcuts_add_to_application (GtkApplication *application);
void kit_shortcuts_add_to_window_class (GtkWidgetClass *window_class);

/* Opens the window that explains them, at SECTION: "workshop", "projector", "demos" or "general". */
void kit_shortcuts_show (GtkWindow *parent, const char *section);
