/* Asks for a file or for confirmation where one is needed, and then does what was chosen. */
#include "ui/files/file-actions.h"

#include <glib/gi18n.h>

#include "ui/files/open.h"
#include "ui/questions/question-dialog.h"
#include "workshop/files.h"
#include "workshop/practice.h"

#define WORKSHOP_PATTERN "*" KIT_WORKSHOP_SUFFIX

static void
on_workshop_chosen (const char *path, gpointer host)
{
  kit_open_workshop (host, path);
}

static void
choose_workshop (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_window_choose_file (kit_host_get_window (host), _ ("Open a Workshop"), NULL, WORKSHOP_PATTERN,
                          on_workshop_chosen, host);
}

static void
open_last (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_open_last_workshop (host);
}

static void
next_class (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_ask_about_held_runs (host, kit_window_get_front (kit_host_get_window (host)), _ ("Leave It Unranked"),
                           G_CALLBACK (kit_start_next_class), host);
}

static void
try_practice (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_start_practice_race (host);
}

static void
on_copy_path_chosen (const char *path, gpointer host)
{
  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_SAVE_COPY, .save_copy.path = path });
}

static void
save_copy (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  g_autofree char *title = kit_race_format_title (kit_host_get_race (host));
  g_autofree char *name = g_strconcat (title, KIT_WORKSHOP_SUFFIX, NULL);

  kit_window_choose_file (kit_host_get_window (host), _ ("Save a Copy"), name, WORKSHOP_PATTERN,
                          on_copy_path_chosen, host);
}

static void
on_removal_confirmed (KitHost *host)
{
  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_ERASE_NAMES });
}

/* Undo cannot take this back, so it asks first. */
static void
remove_names (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  GtkWidget *widget = adw_message_dialog_new (
      GTK_WINDOW (kit_host_get_window (host)), _ ("Remove Pupils’ Names?"),
      _ ("They will be erased from this workshop’s file for good. Teams and results stay. Copies and exports that you have made keep the names."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "remove", _ ("_Remove Names"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_swapped (dialog, "response::remove", G_CALLBACK (on_removal_confirmed), host);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
kit_file_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "open", .activate = choose_workshop },  { .name = "open-last", .activate = open_last },
    { .name = "next-class", .activate = next_class }, { .name = "practice", .activate = try_practice },
    { .name = "save-copy", .activate = save_copy },   { .name = "remove-names", .activate = remove_names },
  };

  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
  g_simple_action_set_enabled (kit_host_lookup_action (host, "practice"), kit_practice_is_built ());
}
