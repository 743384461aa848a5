/* Puts the workshop's part of the window together: the host, its actions, the menu and the pages. */
#include "ui/pages.h"

#include <glib/gi18n.h>

#include "ui/demos/class-runs.h"
#include "ui/demos/team-bar.h"
#include "ui/files/day-window.h"
#include "ui/files/export-dialog.h"
#include "ui/files/export-job.h"
#include "ui/files/file-actions.h"
#include "ui/files/file-monitor.h"
#include "ui/files/open.h"
#include "ui/files/unsaved.h"
#include "ui/import/import.h"
#include "ui/projector/projector.h"
#include "ui/race/announcer.h"
#include "ui/race/race-actions.h"
#include "ui/race/race-page.h"
#include "ui/race/settings-dialog.h"
#include "ui/results/add-run-dialog.h"
#include "ui/results/results-page.h"
#include "ui/sensors/known-ports.h"
#include "ui/sensors/sensors-page.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/shortcuts.h"
#include "ui/shell/watch.h"
#include "ui/teams/pupil-menu.h"
#include "ui/teams/teams-page.h"

typedef struct {
  const char *id;
  const char *title;
  const char *icon_name;
  GtkWidget *(*build) (KitHost *host);
} WorkshopPage;

static const WorkshopPage pages[] = {
  { "race", N_ ("Race"), KIT_APP_ID "-symbolic", kit_race_page_new },
  { "teams", N_ ("Teams"), "system-users-symbolic", kit_teams_page_new },
  { "results", N_ ("Results"), "view-list-ordered-symbolic", kit_results_page_new },
  { "sensors", N_ ("Sensors"), "application-x-firmware-symbolic", kit_sensors_page_new },
};

static const struct {
  const char *label;
  const char *action;
} menu_items[] = {
  { N_ ("_Next Class"), "race.next-class" },
  { N_ ("_Open…"), "race.open" },
  { N_ ("Save a _Copy…"), "race.save-copy" },
  { N_ ("_Import a Sheet…"), "race.import" },
  { N_ ("Measure Every Team First…"), "race.measure-all" },
  { N_ ("_Export or Print…"), "race.export" },
  { N_ ("The _Day’s Table…"), "race.day" },
  { N_ ("_Remove Pupils’ Names…"), "race.remove-names" },
  { N_ ("Workshop _Settings"), "race.settings" },
  { N_ ("Try a _Practice Race"), "race.practice" },
};

/* The actions that need only the host, most of which open a dialog. */
static const struct {
  const char *action;
  void (*show) (KitHost *host);
} dialogs[] = {
  { "export", kit_export_dialog_show },
  { "settings", kit_settings_dialog_show },
  { "add-run", kit_add_run_dialog_show },
  { "import", kit_import_choose_file },
  { "paste", kit_import_clipboard },
  { "day", kit_day_window_show },
  { "export-everything", kit_export_everything_now },
  { "table-cards", kit_export_dialog_show_for_cards },
};

static void
add_dialog_actions (KitHost *host)
{
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (dialogs[i].action, NULL);

    g_signal_connect_swapped (action, "activate", G_CALLBACK (dialogs[i].show), host);
    g_action_map_add_action (G_ACTION_MAP (kit_host_get_actions (host)), G_ACTION (action));
  }
}

static void
add_menu (KitWindow *window)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (menu_items); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new (_ (menu_items[i].label), menu_items[i].action);
    const char *accelerator = kit_shortcuts_find_accelerator (menu_items[i].action);

    /* This only shows the shortcut beside the item. */
    if (accelerator != NULL)
      g_menu_item_set_attribute (item, "accel", "s", accelerator);
    g_menu_append_item (menu, item);
  }
  kit_window_prepend_menu (window, G_MENU_MODEL (menu));
}

static GtkWidget *
build_page (KitWindow *window, gconstpointer data)
{
  const WorkshopPage *page = data;

  return page->build (kit_host_of (window));
}

static void
add_pages (KitWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    KitPage page = {
      .id = pages[i].id,
      .title = _ (pages[i].title),
      .icon_name = pages[i].icon_name,
      .heading = i == 0 ? _ ("Workshop") : NULL,
      .build = build_page,
      .data = &pages[i],
      .shortcuts = "workshop",
    };

    kit_window_add_page (window, &page);
  }
}

/* The Tower Lab shows the class's runs beside its model, unless that would give hidden scores away. */
static void
share_runs_with_demos (KitHost *host)
{
  const KitRace *race = kit_host_get_race (host);
  g_autoptr (GArray) shared = g_array_new (FALSE, FALSE, sizeof (KitClassRun));
  gboolean may_share =
      !race->settings.hide_scores && !kit_race_awaits_division (race) && !kit_race_is_drag (race);

  for (guint i = 0; may_share && i < race->runs->len; i++) {
    const KitRun *run = race->runs->pdata[i];
    KitClassRun class_run = { .time_ms = kit_run_scored_ms (run), .height_mm = run->height_mm };

    if (kit_run_is_scored (run))
      g_array_append_val (shared, class_run);
  }
  kit_class_runs_set (kit_host_get_window (host), (const KitClassRun *) shared->data, shared->len);
}

/* The workshop's teams are the ones that take turns in class mode. */
static void
share_teams_with_demos (KitHost *host)
{
  const GPtrArray *teams = kit_race_without_names (kit_host_get_race (host))->teams;
  g_autofree const char **names = g_new0 (const char *, teams->len + 1);

  for (guint i = 0; i < teams->len; i++)
    names[i] = ((const KitTeam *) teams->pdata[i])->name;
  kit_scoreboard_set_names (kit_window_scoreboard (kit_host_get_window (host)), names);
}

void
kit_workshop_pages_add (KitWindow *window, const char *path)
{
  KitHost *host = kit_host_new (window);

  kit_race_actions_add (host);
  kit_projector_actions_add (host);
  kit_file_actions_add (host);
  kit_pupil_actions_add (host);
  add_dialog_actions (host);
  kit_host_attach_window (host, GTK_WINDOW (window));
  kit_announcer_attach (host);
  kit_guard_closing (host);
  kit_file_monitor_attach (host);
  kit_watch (host, "notify::race", G_CALLBACK (share_runs_with_demos), host);
  kit_watch (host, "notify::race", G_CALLBACK (share_teams_with_demos), host);
  add_menu (window);
  add_pages (window);

  kit_open_first_workshop (host, path);
  kit_known_ports_connect (host);
}
