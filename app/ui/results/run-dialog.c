/* Shows one run. Each change is a command of its own, so that each can be undone. */
#include "ui/results/run-dialog.h"

#include <glib/gi18n.h>

#include "race/scoring/commentary.h"
#include "race/units.h"
#include "ui/results/run-timeline.h"
#include "ui/shell/edits.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/team-chooser.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define MAX_CROSSINGS_LISTED 200

struct _KitRunDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkLabel *sum;
  GtkLabel *doubts;
  GtkWidget *timeline;
  GtkLabel *problem;
  GtkDropDown *team;
  GtkEditable *height;
  GtkEditable *time;
  GtkEditable *drops;
  GtkSwitch *warm_up;
  GtkWidget *finish_button;
  GtkWidget *void_button;
  GtkBox *timed;
  GtkListBox *crossings;
  GtkEditable *extra;

  KitHost *host;
  gint64 run;
  KitTeamChooser *team_chooser;
};

G_DEFINE_FINAL_TYPE (KitRunDialog, kit_run_dialog, ADW_TYPE_WINDOW)

/* NULL if the run has been undone, or its team removed. */
static const KitRun *
get_run (KitRunDialog *self)
{
  return kit_race_get_run (kit_host_get_race (self->host), self->run);
}

static void
draw_timeline (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  if (get_run (self) != NULL)
    kit_run_timeline_draw (cr, get_run (self), kit_style_palette (),
                           (KitRect){ .width = width, .height = height });
}

static void
on_crossing_toggled (GtkButton *button, KitRunDialog *self)
{
  const KitCrossing *crossing = g_object_get_data (G_OBJECT (button), "crossing");
  KitCommand restore = { .kind = KIT_COMMAND_RESTORE, .restore.entry = crossing->entry_id };
  KitCommand strike = {
    .kind = KIT_COMMAND_STRIKE_CROSSING,
    .strike_crossing = { .run = self->run, .entry = crossing->entry_id },
  };

  kit_host_execute (self->host, crossing->verdict == KIT_CROSSING_STRUCK ? &restore : &strike);
}

/* Returns the row's button. */
static GtkWidget *
add_crossing_row (KitRunDialog *self, const KitRun *run, const KitCrossing *crossing)
{
  gboolean struck = crossing->verdict == KIT_CROSSING_STRUCK;
  g_autofree char *moment = g_strdup_printf ("%.*f s", crossing->by_hand ? 1 : kit_run_decimals (run),
                                             (double) (crossing->host_us - run->start_us) / G_USEC_PER_SEC);
  g_autofree char *verdict = kit_crossing_describe (run, crossing);
  g_autofree char *name =
      g_strdup_printf (struck ? _ ("Restore the crossing at %s") : _ ("Remove the crossing at %s"), moment);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", moment, "subtitle", verdict, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (struck ? _ ("Restore") : _ ("Remove")), "valign",
                    GTK_ALIGN_CENTER, NULL);

  kit_widget_set_class (row, "heading", crossing->verdict == KIT_CROSSING_COUNTED);
  kit_widget_set_accessible_name (button, name);
  g_object_set_data_full (G_OBJECT (button), "crossing", g_memdup2 (crossing, sizeof *crossing), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_crossing_toggled), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (self->crossings, row);
  return button;
}

/* The rows are made afresh, so the focus is put back on the same crossing's button. */
static void
list_crossings (KitRunDialog *self, const KitRun *run)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const KitCrossing *focused = focus != NULL ? g_object_get_data (G_OBJECT (focus), "crossing") : NULL;
  gint64 focused_entry = focused != NULL ? focused->entry_id : 0;

  if (focused != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  kit_list_box_clear (self->crossings);
  for (guint i = 0; i < MIN (run->crossings->len, MAX_CROSSINGS_LISTED); i++) {
    const KitCrossing *crossing = &g_array_index (run->crossings, KitCrossing, i);
    GtkWidget *button = add_crossing_row (self, run, crossing);

    if (crossing->entry_id == focused_entry)
      gtk_widget_grab_focus (button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->crossings), run->crossings->len > 0);
}

static void
fill_text_fields (KitRunDialog *self, const KitRun *run)
{
  g_autofree char *drops = g_strdup_printf ("%d", run->drops);

  kit_edit_show (self->height, run->height_mm > 0 ? kit_format_centimetres (run->height_mm).text : "");
  kit_edit_show (self->time, run->time_ms > 0 ? kit_run_format_time (run).text : "");
  kit_edit_show (self->drops, drops);
}

static void
show_summary (KitRunDialog *self, const KitRun *run)
{
  const KitRace *race = kit_host_get_race (self->host);
  g_auto (KitCommentary) commentary =
      kit_commentary (race, run, kit_host_get_run_time_us (self->host), kit_host_get_audience (self->host));
  g_autofree char *doubts = kit_run_format_doubts (run);
  g_autofree char *round = kit_race_format_round (race, run->round);
  g_autofree char *subtitle = g_strjoin (" · ", round, commentary.drivers, commentary.details, NULL);

  adw_window_title_set_title (self->title, run->team->name);
  adw_window_title_set_subtitle (self->title, subtitle);
  kit_label_show (self->sum, kit_run_is_open (run) ? commentary.progress : commentary.result);
  kit_label_show (self->doubts, doubts);
}

static void
show_buttons (KitRunDialog *self, const KitRun *run)
{
  gboolean marked_unfinished = run->dnf_entry != 0;
  /* Such a run is mended by typing its time. */
  gboolean typed_as_unfinished = run->state == KIT_RUN_DID_NOT_FINISH && !marked_unfinished;

  gtk_button_set_label (GTK_BUTTON (self->void_button),
                        run->voided ? _ ("Count This Run") : _ ("Don’t Count This Run"));
  gtk_button_set_label (GTK_BUTTON (self->finish_button),
                        marked_unfinished ? _ ("It Did Finish") : _ ("Did Not Finish"));
  gtk_widget_set_visible (self->finish_button, !typed_as_unfinished);
}

static void
refresh (KitRunDialog *self)
{
  const KitRun *run = get_run (self);

  if (run == NULL) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  show_summary (self, run);
  kit_team_chooser_show (self->team_chooser, run->team->id);
  kit_widget_set_quietly (self->warm_up, self, "active", run->warm_up, NULL);
  fill_text_fields (self, run);
  list_crossings (self, run);
  show_buttons (self, run);
  gtk_widget_set_visible (GTK_WIDGET (self->height), run->car == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->drops), run->car == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->time), run->typed);
  gtk_widget_set_visible (GTK_WIDGET (self->timed), !run->typed);
  gtk_widget_set_visible (self->timeline, !run->typed);
  gtk_widget_queue_draw (self->timeline);
}

static void
amend (KitRunDialog *self, KitAmendEntry change)
{
  change.run = self->run;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_AMEND, .amend = change });
}

static void
on_team_chosen (gint64 team, gpointer self)
{
  amend (self, (KitAmendEntry){ .field = KIT_AMEND_TEAM, .team = team });
}

static void
on_warm_up_changed (KitRunDialog *self)
{
  amend (self,
         (KitAmendEntry){ .field = KIT_AMEND_WARM_UP, .warm_up = gtk_switch_get_active (self->warm_up) });
}

static gboolean
save_height (gpointer self, GtkEditable *field, GError **error)
{
  gint64 height_mm = 0;

  if (!kit_parse_height (gtk_editable_get_text (field), KIT_CENTIMETRES, &height_mm, error))
    return FALSE;
  amend (self, (KitAmendEntry){ .field = KIT_AMEND_HEIGHT, .height_mm = height_mm });
  return TRUE;
}

static gboolean
save_time (gpointer self, GtkEditable *field, GError **error)
{
  gint64 time_ms = 0;

  if (!kit_parse_time (gtk_editable_get_text (field), KIT_SECONDS, &time_ms, error))
    return FALSE;
  amend (self, (KitAmendEntry){ .field = KIT_AMEND_TIME, .time_ms = time_ms });
  return TRUE;
}

static gboolean
save_drops (gpointer self, GtkEditable *field, GError **error)
{
  gint64 drops = 0;

  if (!kit_parse_count (gtk_editable_get_text (field), 0, KIT_MAX_DROPS, &drops, error))
    return FALSE;
  amend (self, (KitAmendEntry){ .field = KIT_AMEND_DROPS, .drops = (int) drops });
  return TRUE;
}

/* A minus sign puts the crossing before the present start, for a start that was missed. */
static gboolean
save_crossing (gpointer owner, GtkEditable *field, GError **error)
{
  KitRunDialog *self = owner;
  const char *text = gtk_editable_get_text (field);
  gboolean is_negative = *text == '-';
  gint64 time_ms = 0;

  if (*text == '\0')
    return TRUE;
  if (!kit_parse_duration (is_negative ? text + 1 : text, &time_ms, error))
    return FALSE;

  KitCommand command = {
    .kind = KIT_COMMAND_ADD_CROSSING,
    .add_crossing = { .run = self->run, .after_start_ms = is_negative ? -time_ms : time_ms },
  };
  kit_host_execute (self->host, &command);
  kit_edit_show (field, "");
  return TRUE;
}

static void
on_finish_toggled (KitRunDialog *self)
{
  gint64 dnf_entry = get_run (self)->dnf_entry;

  if (dnf_entry != 0)
    kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = dnf_entry });
  else
    kit_host_execute (self->host,
                      &(KitCommand){ .kind = KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = self->run });
}

static void
on_void_toggled (KitRunDialog *self)
{
  if (get_run (self)->voided)
    kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_RESTORE, .restore.entry = self->run });
  else
    kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = self->run });
}

static void
kit_run_dialog_class_init (KitRunDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/results/run-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, title);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, sum);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, doubts);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, timeline);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, team);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, height);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, time);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, drops);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, warm_up);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, finish_button);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, void_button);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, timed);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, crossings);
  gtk_widget_class_bind_template_child (widget_class, KitRunDialog, extra);

  gtk_widget_class_bind_template_callback (widget_class, on_warm_up_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_finish_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_void_toggled);
}

static void
kit_run_dialog_init (KitRunDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_run_dialog_show (KitHost *host, gint64 run)
{
  KitRunDialog *self = g_object_new (KIT_TYPE_RUN_DIALOG, NULL);

  self->host = host;
  self->run = run;
  kit_edit_attach (self->height, self->problem, save_height, self);
  kit_edit_attach (self->time, self->problem, save_time, self);
  kit_edit_attach (self->drops, self->problem, save_drops, self);
  kit_edit_attach (self->extra, self->problem, save_crossing, self);
  self->team_chooser = kit_team_chooser_attach (self->team, kit_host_get_teams (host), on_team_chosen, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->timeline), draw_timeline, self, NULL);
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  kit_host_present (host, self);
}
