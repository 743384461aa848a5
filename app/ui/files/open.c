/* Chooses which workshop to open, and remembers the last one in the preferences. */
#include "ui/files/open.h"

#include <glib/gi18n.h>

#include "platform/folders.h"
#include "ui/files/opening.h"
#include "ui/files/unsaved.h"
#include "ui/shell/preferences.h"
#include "ui/shell/watch.h"
#include "workshop/files.h"
#include "workshop/recover.h"

#define TITLE_KEY "kit-last-title"

enum {
  PRACTICE_TEAMS = 4,
  FIRST_PRACTICE_HEIGHT_MM = 385
};

static void on_opened (KitHost *host, KitOpening *opening);

/* Takes WORKSHOP. */
static void
show_workshop (KitHost *host, KitWorkshop *workshop)
{
  KitWindow *window = kit_host_get_window (host);
  g_autoptr (GError) practice_error = NULL;

  kit_host_take_workshop (host, workshop);
  if (kit_host_get_race (host)->settings.practice && !kit_host_start_practice (host, &practice_error))
    kit_window_alert (window, _ ("The Practice Track Cannot Start"), practice_error->message);
  kit_window_show_page (window, "race");
}

static AdwMessageDialog *
show_failure (KitHost *host, const GError *error)
{
  return kit_window_alert (kit_host_get_window (host), _ ("The Workshop Cannot Be Opened"), error->message);
}

static void
start_workshop (KitHost *host, const KitRace *previous, gboolean practice)
{
  g_autofree char *folder = practice ? kit_user_data_path ("practice") : kit_documents_path (NULL);
  g_autoptr (GError) error = NULL;
  KitWorkshop *workshop = kit_workshop_start (folder, previous, practice, kit_now (), &error);

  kit_opening_cancel (host);
  if (workshop != NULL)
    show_workshop (host, workshop);
  else
    show_failure (host, error);
}

static void
recover (KitHost *host, const char *path)
{
  kit_opening_start (host, (KitOpening){ .path = g_strdup (path), .recovers = TRUE }, on_opened);
}

static void
on_recovery_wanted (GObject *dialog, const char *response, KitHost *host)
{
  kit_leave_when_saved (host, recover, g_object_get_data (dialog, "path"));
}

static void
offer_recovery (KitHost *host, AdwMessageDialog *dialog, const char *path)
{
  adw_message_dialog_format_body (
      dialog, "%s\n\n%s", adw_message_dialog_get_body (dialog),
      _ ("If you have no other copy, Towerkit can put the sound part of this one in a new file."));
  adw_message_dialog_add_response (dialog, "recover", _ ("_Recover"));
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (path), g_free);
  g_signal_connect (dialog, "response::recover", G_CALLBACK (on_recovery_wanted), host);
}

static void
on_opened (KitHost *host, KitOpening *opening)
{
  if (opening->workshop != NULL)
    show_workshop (host, g_steal_pointer (&opening->workshop));
  else if (kit_host_get_path (host) == NULL)
    start_workshop (host, opening->last_race, FALSE);

  if (opening->error != NULL) {
    AdwMessageDialog *dialog = show_failure (host, opening->error);

    if (!opening->recovers && kit_recovery_may_help (opening->path, opening->error))
      offer_recovery (host, dialog, opening->path);
  } else if (opening->recovers) {
    kit_window_alert (kit_host_get_window (host), _ ("The Workshop Has Been Recovered"),
                      opening->recovery_account);
  }
}

static void
open_now (KitHost *host, const char *path)
{
  kit_opening_start (host, (KitOpening){ .path = g_strdup (path) }, on_opened);
}

void
kit_open_workshop (KitHost *host, const char *path)
{
  gboolean is_open_already = g_strcmp0 (path, kit_host_get_path (host)) == 0;

  if (!is_open_already)
    kit_leave_when_saved (host, open_now, path);
}

/* Empty if there has been none. */
static char *
dup_last_path (void)
{
  return g_settings_get_string (kit_preferences (), "last-workshop");
}

/* NULL if there has been none, or if it cannot be read. */
static KitRace *
read_last_workshop (void)
{
  g_autofree char *path = dup_last_path ();

  return *path != '\0' ? kit_workshop_read (path, NULL) : NULL;
}

static void
remember_workshop (KitHost *host)
{
  const KitRace *race = kit_host_get_race (host);
  const char *path = kit_host_get_path (host);

  if (path == NULL || race->settings.practice || kit_race_is_blank (race))
    return;

  /* The preferences can hold only UTF-8. */
  g_autofree char *last_path = dup_last_path ();
  if (!g_str_equal (path, last_path) && g_utf8_validate (path, -1, NULL))
    g_settings_set_string (kit_preferences (), "last-workshop", path);
}

/* This is asked for only when the title changes, so opening a file never renames it. */
static void
name_file_after_class (KitHost *host)
{
  const char *title = kit_host_get_race (host)->settings.title;
  const char *last_title = g_object_get_data (G_OBJECT (host), TITLE_KEY);

  if (last_title != NULL && !g_str_equal (title, last_title))
    kit_host_ask_full (host,
                       &(KitRequest){ .kind = KIT_REQUEST_EXECUTE, .execute.kind = KIT_COMMAND_NAME_FILE },
                       NULL, NULL);
  g_object_set_data_full (G_OBJECT (host), TITLE_KEY, g_strdup (title), g_free);
}

static void
forget_title (KitHost *host)
{
  g_object_set_data (G_OBJECT (host), TITLE_KEY, NULL);
}

void
kit_open_last_workshop (KitHost *host)
{
  g_autofree char *path = dup_last_path ();

  kit_open_workshop (host, path);
}

void
kit_open_first_workshop (KitHost *host, const char *path)
{
  g_signal_connect (host, "workshop-changed", G_CALLBACK (forget_title), NULL);
  g_signal_connect (host, "notify::race", G_CALLBACK (name_file_after_class), NULL);
  kit_watch (host, "notify::race", G_CALLBACK (remember_workshop), host);
  kit_watch (host, "notify::save-state", G_CALLBACK (remember_workshop), host);
  kit_opening_start (host, (KitOpening){ .path = g_strdup (path), .last_path = dup_last_path () }, on_opened);
}

/* This need not ask first, because the welcome page then offers the class that was left. */
static void
start_next_class (KitHost *host, const char *unused)
{
  const KitRace *race = kit_host_get_race (host);
  g_autoptr (KitRace) previous = race->settings.practice ? read_last_workshop () : kit_race_ref (race);

  start_workshop (host, previous, FALSE);
}

void
kit_start_next_class (KitHost *host)
{
  kit_leave_when_saved (host, start_next_class, NULL);
}

static void
start_practice_race (KitHost *host, const char *unused)
{
  g_autofree char *first_team = g_strdup_printf (_ ("Team %d"), 1);
  KitCommand make_teams = { .kind = KIT_COMMAND_NUMBER_TEAMS, .number_teams.count = PRACTICE_TEAMS };
  KitArmCommand arm = { .team = first_team, .height_mm = FIRST_PRACTICE_HEIGHT_MM, .practice = TRUE };

  start_workshop (host, NULL, TRUE);
  if (!kit_host_get_race (host)->settings.practice)
    return;

  /* The leader did not ask for the teams, so they get no toast. */
  kit_host_ask_full (host, &(KitRequest){ .kind = KIT_REQUEST_EXECUTE, .execute = make_teams }, NULL, NULL);
  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_ARM, .arm = arm });
}

void
kit_start_practice_race (KitHost *host)
{
  kit_leave_when_saved (host, start_practice_race, NULL);
}
