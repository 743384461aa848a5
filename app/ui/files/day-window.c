/* Offers the workshops beside the open one, with today's ticked. */
#include "ui/files/day-window.h"

#include <glib/gi18n.h>

#include "export/race-tables.h"
#include "race/error.h"
#include "ui/files/export-dialog.h"

#include "ui/shell/host-windows.h"
#include "ui/shell/table-view.h"
#include "ui/shell/widgets.h"
#include "workshop/files.h"

#define MAX_FILES_OFFERED 30
#define CHART_MARGIN_PX 10
#define CHART_TEXT_PX 12

struct _KitDayWindow {
  AdwWindow parent_instance;
  GtkWidget *export, *project;
  GtkBox *files;
  GtkLabel *problem;
  AdwBin *table;
  GtkWidget *chart;

  KitHost *host;
  KitRace *day; /* NULL if the files will not combine. */
  KitTableModel *standings;
};

G_DEFINE_FINAL_TYPE (KitDayWindow, kit_day_window, ADW_TYPE_WINDOW)

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KitDayWindow *self = user_data;
  KitRect bounds = kit_rect_inset ((KitRect){ .width = width, .height = height }, CHART_MARGIN_PX);

  if (self->day != NULL)
    kit_debrief_chart_draw (&(KitDebriefChart){ .race = self->day,
                                                .palette = kit_style_palette (),
                                                .bounds = bounds,
                                                .text_size = CHART_TEXT_PX,
                                                .step = KIT_DEBRIEF_UNBEATEN },
                            cr);
}

static GStrv
dup_ticked_paths (KitDayWindow *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GtkWidget *tick = gtk_widget_get_first_child (GTK_WIDGET (self->files)); tick != NULL;
       tick = gtk_widget_get_next_sibling (tick))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      g_strv_builder_add (paths, g_object_get_data (G_OBJECT (tick), "path"));
  return g_strv_builder_end (paths);
}

static void
combine (KitDayWindow *self)
{
  g_auto (GStrv) paths = dup_ticked_paths (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) read_error = NULL;

  g_clear_pointer (&self->day, kit_race_unref);
  if (kit_host_must_hide_scores (self->host))
    kit_refuse (&error, _ ("The Scores Are Hidden"));
  else if (paths[0] == NULL)
    kit_refuse (&error, _ ("Tick the workshops to combine."));
  else
    self->day = kit_workshop_read_day ((const char *const *) paths, &read_error);

  if (read_error != NULL)
    kit_refuse (&error, _ ("%s Untick a workshop to leave it out."), read_error->message);
  kit_label_show (self->problem, error != NULL ? error->message : NULL);
  if (self->day != NULL)
    kit_table_model_take (self->standings, kit_standings_table (self->day, KIT_TABLE_COMPACT));
  gtk_widget_set_visible (GTK_WIDGET (self->table), self->day != NULL);
  gtk_widget_set_sensitive (self->export, self->day != NULL);
  gtk_widget_set_sensitive (self->project, self->day != NULL);
  gtk_widget_queue_draw (self->chart);
}

static void
offer (KitDayWindow *self, const char *path, gboolean ticked)
{
  g_autofree char *name = kit_workshop_path_format (path);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", name, "active", ticked, NULL);

  g_object_set_data_full (G_OBJECT (tick), "path", g_strdup (path), g_free);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (combine), self);
  gtk_box_append (self->files, tick);
}

static void
offer_neighbours (KitDayWindow *self, const char *open_path)
{
  g_autofree char *folder = g_path_get_dirname (open_path);
  g_auto (GStrv) todays = kit_workshops_list_todays (open_path, kit_now ());
  g_auto (GStrv) paths = kit_workshops_list (folder);

  for (char **path = todays; *path != NULL; path++)
    offer (self, *path, TRUE);
  for (guint i = 0; i < MAX_FILES_OFFERED && paths[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) todays, paths[i]))
      offer (self, paths[i], FALSE);
}

static void
add_file (const char *path, gpointer self)
{
  /* The window may have been closed while the file was being chosen. */
  if (!gtk_widget_get_visible (self))
    return;
  offer (self, path, TRUE);
  combine (self);
}

static void
on_add (KitDayWindow *self)
{
  kit_window_choose_file (kit_host_get_window (self->host), _ ("Open a Workshop"), NULL,
                          "*" KIT_WORKSHOP_SUFFIX, add_file, self);
}

static void
on_export (KitDayWindow *self)
{
  kit_export_dialog_show_for (self->host, self->day);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_project (KitDayWindow *self)
{
  g_auto (GStrv) paths = dup_ticked_paths (self);
  GActionGroup *actions = kit_host_get_actions (self->host);

  gtk_window_close (GTK_WINDOW (self));
  g_action_group_activate_action (actions, "show-day",
                                  g_variant_new_bytestring_array ((const char *const *) paths, -1));
}

static void
kit_day_window_finalize (GObject *object)
{
  KitDayWindow *self = KIT_DAY_WINDOW (object);

  g_clear_pointer (&self->day, kit_race_unref);
  g_object_unref (self->standings);
  G_OBJECT_CLASS (kit_day_window_parent_class)->finalize (object);
}

static void
kit_day_window_class_init (KitDayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_day_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/files/day-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, export);
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, files);
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, table);
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, KitDayWindow, project);
  gtk_widget_class_bind_template_callback (widget_class, on_project);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
kit_day_window_init (KitDayWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_day_window_show (KitHost *host)
{
  KitDayWindow *self = g_object_new (KIT_TYPE_DAY_WINDOW, NULL);

  self->host = host;
  self->standings = kit_table_model_new (kit_table_new (""));
  adw_bin_set_child (self->table, kit_table_view_new (self->standings, NULL));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chart), draw_chart, self, NULL);
  if (kit_host_get_path (host) != NULL)
    offer_neighbours (self, kit_host_get_path (host));
  combine (self);
  kit_host_present (host, self);
}
