/* towerkit: the window's entry point. */
#include "platform/language.h"
#include "platform/program.h"
#include "ui/application.h"
#include "ui/shell/preferences.h"

/* ENVIRONMENT is as it was before the old language was put into it. */
static void
start_again (const char *program, const char *const *arguments, char **environment)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) command = g_strv_builder_end (builder);
  g_settings_sync ();
  if (!g_spawn_async (NULL, command, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &error))
    g_printerr ("%s\n", error->message);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) environment = g_get_environ ();

  kit_program_prepare ();

  g_autofree char *language = g_settings_get_string (kit_preferences (), "language");
  kit_language_init (language);
  gtk_disable_setlocale ();
  /* The canvases are drawn by Cairo anyway, and under the software GL of thin clients GTK's other
   * renderer shows them at a tenth of the speed. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  g_autoptr (KitApplication) application = kit_application_new ();
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  if (kit_application_get_restart_arguments (application) != NULL)
    start_again (argv[0], kit_application_get_restart_arguments (application), environment);
  return status;
}
