/* Checks each field, and stays open until all are right. */
#include "ui/results/add-run-dialog.h"

#include <glib/gi18n.h>

#include "race/name.h"
#include "race/units.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/widgets.h"

#define DRAFT_KEY "kit-run-draft"

struct _KitAddRunDialog {
  AdwWindow parent_instance;
  GtkWidget *add;
  GtkEditable *team;
  GtkEditable *time;
  GtkEditable *height;
  GtkEditable *drops;
  GtkEditable *car;
  GtkWidget *clean_row;
  GtkSwitch *clean;
  GtkLabel *problem;

  KitHost *host;
  gboolean is_added;
};

G_DEFINE_FINAL_TYPE (KitAddRunDialog, kit_add_run_dialog, ADW_TYPE_WINDOW)

static gboolean
read_name (KitAddRunDialog *self, GtkEditable *field, char **name)
{
  g_autoptr (GError) error = NULL;

  *name = kit_name_tidy (gtk_editable_get_text (field), &error);
  return kit_field_report (field, self->problem, error);
}

static gboolean
read_time (KitAddRunDialog *self, gint64 *time_ms)
{
  const char *text = gtk_editable_get_text (self->time);
  g_autoptr (GError) error = NULL;

  if (!kit_text_is_dnf (text))
    kit_parse_time (text, KIT_SECONDS, time_ms, &error);
  return kit_field_report (self->time, self->problem, error);
}

static gboolean
read_height_and_drops (KitAddRunDialog *self, KitAddRunCommand *run)
{
  g_autoptr (GError) error = NULL;
  gint64 drops = 0;

  kit_parse_height (gtk_editable_get_text (self->height), KIT_CENTIMETRES, &run->height_mm, &error);
  if (!kit_field_report (self->height, self->problem, error))
    return FALSE;
  kit_parse_count (gtk_editable_get_text (self->drops), 0, KIT_MAX_DROPS, &drops, &error);
  run->drops = (int) drops;
  return kit_field_report (self->drops, self->problem, error);
}

static void
on_add (KitAddRunDialog *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  gboolean drag = kit_race_is_drag (race);
  g_autofree char *team = NULL;
  g_autofree char *car = NULL;
  KitAddRunCommand run = { .clean = gtk_switch_get_active (self->clean),
                           .practice = race->settings.practice };

  if (!read_name (self, self->team, &team))
    return;
  if (drag && !read_name (self, self->car, &car))
    return;
  if (!read_time (self, &run.time_ms))
    return;
  if (!drag && !read_height_and_drops (self, &run))
    return;

  run.team = team;
  run.car = car;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_ADD_RUN, .add_run = run });
  self->is_added = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

/* A run that is closed without being added is offered again, as it was typed. */
static gboolean
keep_draft (KitAddRunDialog *self)
{
  const char *texts[] = { gtk_editable_get_text (self->team),   gtk_editable_get_text (self->time),
                          gtk_editable_get_text (self->height), gtk_editable_get_text (self->drops),
                          gtk_editable_get_text (self->car),    NULL };
  gboolean is_begun = *texts[1] != '\0' || *texts[2] != '\0';

  g_object_set_data_full (G_OBJECT (self->host), DRAFT_KEY,
                          is_begun && !self->is_added ? g_strdupv ((char **) texts) : NULL,
                          (GDestroyNotify) g_strfreev);
  return GDK_EVENT_PROPAGATE;
}

static void
show_draft (KitAddRunDialog *self)
{
  GtkEditable *fields[] = { self->team, self->time, self->height, self->drops, self->car };
  char **texts = g_object_get_data (G_OBJECT (self->host), DRAFT_KEY);

  for (gsize i = 0; texts != NULL && i < G_N_ELEMENTS (fields); i++)
    gtk_editable_set_text (fields[i], texts[i]);
}

static void
kit_add_run_dialog_class_init (KitAddRunDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/results/add-run-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, add);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, team);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, time);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, height);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, drops);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, car);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, clean_row);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, clean);
  gtk_widget_class_bind_template_child (widget_class, KitAddRunDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
kit_add_run_dialog_init (KitAddRunDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_add_run_dialog_show (KitHost *host)
{
  KitAddRunDialog *self = g_object_new (KIT_TYPE_ADD_RUN_DIALOG, NULL);
  KitTurn turn = kit_host_get_turn (host);
  gboolean drag = kit_race_is_drag (kit_host_get_race (host));

  self->host = host;
  gtk_editable_set_text (self->team, turn.team != NULL ? turn.team->name : "");
  gtk_editable_set_text (self->car, turn.owner != NULL ? turn.owner->name : "");
  gtk_switch_set_active (self->clean, turn.clean);
  gtk_widget_set_visible (GTK_WIDGET (self->height), !drag);
  gtk_widget_set_visible (GTK_WIDGET (self->drops), !drag);
  gtk_widget_set_visible (GTK_WIDGET (self->car), drag);
  gtk_widget_set_visible (self->clean_row, drag);
  show_draft (self);
  g_signal_connect (self, "close-request", G_CALLBACK (keep_draft), NULL);
  kit_host_present (host, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->team));
}
