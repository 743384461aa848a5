/* A field for each team. Each height is saved as it is left, and Enter goes on to the next. */
#include "ui/race/heights-dialog.h"

#include <glib/gi18n.h>

#include "ui/shell/edits.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define MAX_TEAMS_LISTED 100
#define FIELD_CHARS 10

struct _KitHeightsDialog {
  AdwWindow parent_instance;
  GtkListBox *list;
  GtkLabel *problem;
  GtkWidget *keep, *done;

  KitHost *host;
  GtkEditable *fields[MAX_TEAMS_LISTED];
  guint n_fields;
};

G_DEFINE_FINAL_TYPE (KitHeightsDialog, kit_heights_dialog, ADW_TYPE_WINDOW)

static gint64
team_of (GtkEditable *field)
{
  return (gint64) GPOINTER_TO_SIZE (g_object_get_data (G_OBJECT (field), "team"));
}

static gboolean
save_height (gpointer owner, GtkEditable *field, GError **error)
{
  KitHeightsDialog *self = owner;
  const char *text = gtk_editable_get_text (field);
  KitHeightEntry height = { .team = team_of (field) };

  if (*text != '\0' && !kit_parse_height (text, KIT_CENTIMETRES, &height.height_mm, error))
    return FALSE;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_MEASURE, .measure = height });
  return TRUE;
}

static void
on_activated (KitHeightsDialog *self, GtkWidget *text)
{
  GtkEditable *field = GTK_EDITABLE (gtk_widget_get_parent (text));

  for (guint i = 0; i < self->n_fields && !gtk_widget_has_css_class (GTK_WIDGET (field), "error"); i++)
    if (self->fields[i] == field)
      gtk_widget_grab_focus (i + 1 < self->n_fields ? GTK_WIDGET (self->fields[i + 1]) : self->done);
}

static void
add_row (KitHeightsDialog *self, const KitTeam *team)
{
  const KitRun *last = kit_team_get_last_run (team);
  g_autofree char *hint =
      last != NULL ? g_strdup_printf (_ ("was %s"), kit_format_centimetres (last->height_mm).text) : NULL;
  g_autofree char *name = g_strdup_printf (_ ("Ball height for %s (cm)"), team->name);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, "focusable", FALSE, NULL);
  GtkEditable *field =
      g_object_new (GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, "width-chars", FIELD_CHARS, "max-width-chars",
                    FIELD_CHARS, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "placeholder-text", hint, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), team->name);
  kit_widget_set_accessible_name (field, name);
  g_object_set_data (G_OBJECT (field), "team", GSIZE_TO_POINTER (team->id));
  kit_edit_attach (field, self->problem, save_height, self);
  g_signal_connect_object (gtk_editable_get_delegate (field), "activate", G_CALLBACK (on_activated), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (field));
  gtk_list_box_append (self->list, row);
  self->fields[self->n_fields++] = field;
}

static void
refresh (KitHeightsDialog *self)
{
  const KitRace *race = kit_host_get_race (self->host);

  gtk_widget_set_visible (self->keep, race->runs->len > 0);
  for (guint i = 0; i < self->n_fields; i++) {
    const KitTeam *team = kit_race_get_team (race, team_of (self->fields[i]));
    gint64 height_mm = team != NULL ? kit_team_next_height_mm (team) : 0;

    kit_edit_show (self->fields[i], height_mm > 0 ? kit_format_centimetres (height_mm).text : "");
  }
}

static void
kit_heights_dialog_class_init (KitHeightsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/race/heights-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitHeightsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, KitHeightsDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, KitHeightsDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, KitHeightsDialog, done);
}

static void
kit_heights_dialog_init (KitHeightsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_heights_dialog_show (KitHost *host)
{
  KitHeightsDialog *self = g_object_new (KIT_TYPE_HEIGHTS_DIALOG, NULL);
  const GPtrArray *teams = kit_host_get_race (host)->teams;

  self->host = host;
  for (guint i = 0; i < MIN (teams->len, MAX_TEAMS_LISTED); i++)
    add_row (self, teams->pdata[i]);
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  kit_host_present (host, self);
  if (self->n_fields > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->fields[0]));
}
