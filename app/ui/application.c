/* Starts the window and fills its sidebar. */
#include "ui/application.h"

#include <glib/gi18n.h>

#include "ui/pages.h"
#include "ui/settings.h"

struct _KitApplication {
  AdwApplication parent_instance;
  gboolean for_pupils;
};

G_DEFINE_FINAL_TYPE (KitApplication, kit_application, ADW_TYPE_APPLICATION)

static void
kit_application_activate (GApplication *application)
{
  KitApplication *self = KIT_APPLICATION (application);
  KitWindow *window = kit_window_new (GTK_APPLICATION (self), self->for_pupils);

  if (kit_demo_pages_add != NULL)
    kit_demo_pages_add (window);
  if (kit_lesson_pages_add != NULL)
    kit_lesson_pages_add (window);
  kit_window_show_page (window, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static void
kit_application_class_init (KitApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->activate = kit_application_activate;
}

static void
kit_application_init (KitApplication *self)
{
  const GOptionEntry options[] = {
    { "pupil", 0, 0, G_OPTION_ARG_NONE, &self->for_pupils,
      N_ ("Show only the demos and the pupils’ sheets") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

KitApplication *
kit_application_new (void)
{
  return g_object_new (KIT_TYPE_APPLICATION, "application-id", KIT_APP_ID, "flags", G_APPLICATION_NON_UNIQUE,
                       NULL);
}
