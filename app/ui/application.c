/* Starts the window and fills its sidebar. */
#include "ui/application.h"

#include <glib/gi18n.h>

#include "platform/desktop.h"
#include "ui/demos/pages.h"
#include "ui/help/help.h"
#include "ui/lessons/pages.h"
#include "ui/pages.h"
#include "ui/shell/access.h"
#include "ui/shell/host.h"
#include "ui/shell/popovers.h"
#include "ui/shell/preferences.h"
#include "ui/shell/shortcuts.h"

struct _KitApplication {
  AdwApplication parent_instance;
  gboolean for_pupils, start_muted;
  GStrv files;             /* From the command line; or NULL. */
  GStrv restart_arguments; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE (KitApplication, kit_application, ADW_TYPE_APPLICATION)

static KitWindow *
main_window (GtkApplication *application)
{
  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (KIT_IS_WINDOW (item->data))
      return item->data;
  return NULL;
}

static void
show_window (KitApplication *self, const char *path)
{
  KitWindow *window = kit_window_new (GTK_APPLICATION (self), self->for_pupils);

  if (!self->for_pupils)
    kit_workshop_pages_add (window, path);
  kit_demo_pages_add (window);
  kit_lesson_pages_add (window);
  kit_window_show_page (window, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

/* Called at the start, and again whenever Towerkit is started a second time with no file. */
static void
kit_application_activate (GApplication *application)
{
  KitApplication *self = KIT_APPLICATION (application);
  KitWindow *window = main_window (GTK_APPLICATION (application));

  if (window != NULL) {
    gtk_window_present (GTK_WINDOW (window));
  } else if (self->files != NULL) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (self->files[0]);

    show_window (self, g_file_peek_path (file));
  } else {
    show_window (self, NULL);
  }
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *sources[] = { _ ("Sean Walton, Swansea University: the workshops and the flak rule"),
                            _ ("Michael Brough: perfect graphs, streaks and the colouring puzzle"), NULL };
  GtkWidget *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", main_window (application), "application-name", "Towerkit",
      "application-icon", KIT_APP_ID, "version", KIT_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
      "developer-name", _ ("Maths and engineering workshops for schools"), "comments",
      _ ("Towerkit opens no network connection. Its Welsh is machine-translated and awaits a speaker’s review."),
      NULL);

  adw_about_window_add_acknowledgement_section (ADW_ABOUT_WINDOW (about), _ ("Ideas From"), sources);
  gtk_window_present (GTK_WINDOW (about));
}

static void
help_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  kit_help_show (main_window (application));
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_close (GTK_WINDOW (main_window (application)));
}

static AdwColorScheme
chosen_color_scheme (void)
{
  g_autofree char *name = g_settings_get_string (kit_preferences (), "color-scheme");

  if (g_str_equal (name, "dark"))
    return ADW_COLOR_SCHEME_FORCE_DARK;
  if (g_str_equal (name, "light"))
    return ADW_COLOR_SCHEME_FORCE_LIGHT;
  return ADW_COLOR_SCHEME_DEFAULT;
}

static void
apply_style (void)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), chosen_color_scheme ());
}

static void
on_muted_changed (GtkApplication *application, const char *name, GVariant *muted)
{
  KitWindow *window = main_window (application);

  if (window != NULL)
    kit_window_toast (window, g_variant_get_boolean (muted) ? _ ("Sound is off") : _ ("Sound is on"));
}

/* It comes back with the same workshop, unless that is blank, and so is not kept. */
static void
restart (KitApplication *self)
{
  KitWindow *window = main_window (GTK_APPLICATION (self));
  KitHost *host = kit_host_of (window);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();

  if (self->for_pupils)
    g_strv_builder_add (arguments, "--pupil");
  if (self->start_muted)
    g_strv_builder_add (arguments, "--mute");
  if (host != NULL && kit_host_get_path (host) != NULL && !kit_race_is_blank (kit_host_get_race (host)))
    g_strv_builder_add (arguments, kit_host_get_path (host));

  /* Closing may be called off if something is unsaved, and a later Quit must not then restart. */
  g_strfreev (self->restart_arguments);
  self->restart_arguments =
      host == NULL || !kit_host_get_save_state (host)->has_unsaved ? g_strv_builder_end (arguments) : NULL;
  gtk_window_close (GTK_WINDOW (window));
}

const char *const *
kit_application_get_restart_arguments (KitApplication *self)
{
  return (const char *const *) self->restart_arguments;
}

/* In both languages, since the user may not read the present one. */
static void
offer_restart (KitApplication *self, KitWindow *window)
{
  AdwMessageDialog *dialog = kit_window_alert (
      window, "Language · Iaith",
      "The language changes when Towerkit restarts. Nothing is lost. The Welsh is machine-translated and awaits a speaker’s review.\n\n"
      "Bydd yr iaith yn newid pan fydd Towerkit yn ailgychwyn. Ni chollir dim. Cyfieithiad peirianyddol yw’r Gymraeg, ac mae’n aros i siaradwr ei adolygu.");

  adw_message_dialog_set_response_label (dialog, "close", "Later · Wedyn");
  adw_message_dialog_add_response (dialog, "restart", "Restart · Ailgychwyn");
  adw_message_dialog_set_response_appearance (dialog, "restart", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "restart");
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  g_signal_connect_swapped (dialog, "response::restart", G_CALLBACK (restart), self);
}

static void
on_setting_changed (GtkApplication *application, const char *key)
{
  KitWindow *window = main_window (application);

  if (g_str_equal (key, "color-scheme"))
    apply_style ();
  else if (g_str_equal (key, "language") && window != NULL)
    offer_restart (KIT_APPLICATION (application), window);
}

/* A later start finds the open window by its name on the session bus. GApplication does not ask for that name
 * for a process that was given a file, so this does. If another has the name, it passes here when that one
 * ends. */
static void
queue_for_bus_name (GApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (application);

  if (bus != NULL && KIT_APPLICATION (application)->files != NULL)
    g_bus_own_name_on_connection (bus, g_application_get_application_id (application),
                                  G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL, NULL);
}

static void
add_actions (KitApplication *self)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = about_action },
    { .name = "help", .activate = help_action },
    { .name = "quit", .activate = quit_action },
  };
  static const GActionEntry muted_for_now = { .name = "muted", .state = "true" };
  static const char *const setting_keys[] = { "muted", "color-scheme", "language" };
  GActionMap *map = G_ACTION_MAP (self);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (setting_keys); i++) {
    g_autoptr (GAction) action = g_settings_create_action (kit_preferences (), setting_keys[i]);

    g_action_map_add_action (map, action);
  }

  /* This one is not saved, so that trying the pupils' launcher does not silence the next race. */
  if (self->start_muted)
    g_action_map_add_action_entries (map, &muted_for_now, 1, NULL);
}

static void
kit_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (kit_application_parent_class)->startup (application);
  queue_for_bus_name (application);
  kit_desktop_listen_for_other_processes (application);
  if (kit_desktop_get_font () != NULL)
    g_object_set (gtk_settings_get_default (), "gtk-font-name", kit_desktop_get_font (), NULL);
  kit_access_name_inner_parts ();
  kit_popovers_mend ();
  gtk_window_set_default_icon_name (KIT_APP_ID);
  add_actions (KIT_APPLICATION (application));
  kit_shortcuts_add_to_application (GTK_APPLICATION (application));
  g_signal_connect (application, "action-state-changed::muted", G_CALLBACK (on_muted_changed), NULL);
  g_signal_connect_object (kit_preferences (), "changed", G_CALLBACK (on_setting_changed), application,
                           G_CONNECT_SWAPPED);
  apply_style ();
}

/* Returns −1 to go on and start. */
static int
kit_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  KitApplication *self = KIT_APPLICATION (application);

  if (g_variant_dict_contains (options, "version")) {
    g_print ("towerkit %s\n", KIT_VERSION);
    return EXIT_SUCCESS;
  }
  /* The pupils' launcher must never bring up a leader's window, which shows pupils' names. */
  if (self->for_pupils)
    g_application_set_application_id (application, KIT_APP_ID ".Pupil");
  /* A file gets a window and a process of its own. */
  if (self->files != NULL)
    g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  else if (kit_desktop_activate_other_process (application))
    return EXIT_SUCCESS;
  return -1;
}

static void
kit_application_finalize (GObject *object)
{
  g_strfreev (KIT_APPLICATION (object)->files);
  g_strfreev (KIT_APPLICATION (object)->restart_arguments);
  G_OBJECT_CLASS (kit_application_parent_class)->finalize (object);
}

static void
kit_application_class_init (KitApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_application_finalize;
  G_APPLICATION_CLASS (klass)->handle_local_options = kit_application_handle_local_options;
  G_APPLICATION_CLASS (klass)->startup = kit_application_startup;
  G_APPLICATION_CLASS (klass)->activate = kit_application_activate;
}

static void
kit_application_init (KitApplication *self)
{
  const GOptionEntry options[] = {
    { .long_name = "pupil",
      .arg_data = &self->for_pupils,
      .description = N_ ("Show only the demos and the pupils’ sheets") },
    { .long_name = "mute", .arg_data = &self->start_muted, .description = N_ ("Start with the sound off") },
    { .long_name = "version", .description = N_ ("Print the version") },
    { .long_name = G_OPTION_REMAINING,
      .arg = G_OPTION_ARG_FILENAME_ARRAY,
      .arg_data = &self->files,
      .arg_description = "[FILE]" },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

KitApplication *
kit_application_new (void)
{
  return g_object_new (KIT_TYPE_APPLICATION, "application-id", KIT_APP_ID, NULL);
}
