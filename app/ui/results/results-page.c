/* Switches between the two tables and the debrief, and opens a run that is chosen. */
#include "ui/results/results-page.h"

#include <glib/gi18n.h>

#include "ui/import/import.h"
#include "ui/results/debrief-view.h"
#include "ui/results/run-dialog.h"
#include "ui/shell/page-header.h"
#include "ui/shell/table-view.h"
#include "ui/shell/watch.h"

struct _KitResultsPage {
  AdwBin parent_instance;
  AdwBin *header;
  GtkWidget *switcher;
  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *hidden;
  GtkActionable *reveal;
  GtkStack *views;
  AdwBin *standings;
  AdwBin *runs;
  AdwBin *debrief;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitResultsPage, kit_results_page, ADW_TYPE_BIN)

static void
open_team (KitResultsPage *self, guint row)
{
  const KitTeam *team = kit_host_get_race (self->host)->standings->pdata[row];
  const KitRun *shown = kit_team_get_shown_run (team);
  const KitRun *run = shown != NULL ? shown : kit_team_get_last_run (team);

  if (run != NULL)
    kit_run_dialog_show (self->host, run->id);
}

static void
open_run (KitResultsPage *self, guint row)
{
  const KitRun *run = kit_host_get_race (self->host)->runs->pdata[row];

  kit_run_dialog_show (self->host, run->id);
}

static GtkWidget *
new_table (KitResultsPage *self, KitTableModel *model, const char *hint, GCallback on_row_activated)
{
  GtkWidget *table = kit_table_view_new (model, hint);

  g_signal_connect_swapped (table, "row-activated", on_row_activated, self);
  return table;
}

/* The table of runs can be long, so it is not made until it is looked at. */
static void
on_view_changed (KitResultsPage *self)
{
  gboolean shows_runs = gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->runs);

  if (shows_runs && adw_bin_get_child (self->runs) == NULL)
    adw_bin_set_child (self->runs,
                       new_table (self, kit_host_get_runs (self->host),
                                  _ ("Choose a run to see or correct it."), G_CALLBACK (open_run)));
}

static GtkWidget *
content_for (KitResultsPage *self, const KitRace *race)
{
  if (race->runs->len == 0)
    return self->empty;
  if (kit_host_must_hide_scores (self->host))
    return self->hidden;
  return GTK_WIDGET (self->views);
}

static void
refresh (KitResultsPage *self)
{
  const KitRace *race = kit_host_get_race (self->host);

  gtk_stack_set_visible_child (self->stack, content_for (self, race));

  /* A screen reader can reach the pages of a stack that are not on show, so hidden scores need this too. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->views), GTK_ACCESSIBLE_STATE_HIDDEN,
                               kit_host_must_hide_scores (self->host), -1);
  gtk_actionable_set_action_name (self->reveal,
                                  race->settings.hide_scores ? "race.hide-scores" : "race.reveal-score");
}

/* The first control on the page is Undo, which must not get the focus: a stray Space would press it. */
static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (KIT_RESULTS_PAGE (widget)->switcher));
}

static void
kit_results_page_class_init (KitResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/results/results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, header);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, hidden);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, reveal);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, views);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, standings);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, runs);
  gtk_widget_class_bind_template_child (widget_class, KitResultsPage, debrief);
}

static void
kit_results_page_init (KitResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_results_page_new (KitHost *host)
{
  KitResultsPage *self = g_object_new (KIT_TYPE_RESULTS_PAGE, NULL);

  self->host = host;
  adw_bin_set_child (self->header, kit_page_header_new (host));
  adw_bin_set_child (self->standings,
                     new_table (self, kit_host_get_standings (host),
                                _ ("Choose a team to see or correct its best run."), G_CALLBACK (open_team)));
  adw_bin_set_child (self->debrief, kit_debrief_view_new (host));
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  kit_import_accept_drops (host, GTK_WIDGET (self));
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  kit_watch_while_shown (host, "notify::projector", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
