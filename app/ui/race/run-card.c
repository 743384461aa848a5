/* Shows the latest run. */
#include "ui/race/run-card.h"

#include <glib/gi18n.h>

#include "race/scoring/commentary.h"
#include "race/units.h"
#include "ui/race/track-view.h"
#include "ui/results/run-dialog.h"
#include "ui/shell/next-run.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitRunCard {
  AdwBin parent_instance;
  GtkWidget *picture;
  GtkLabel *team;
  GtkLabel *drivers;
  GtkLabel *clock;
  GtkLabel *result;
  GtkLabel *progress;
  GtkLabel *splits;
  GtkLabel *target;
  GtkLabel *ball;
  GtkLabel *details;
  AdwBin *track;
  GtkBox *doubt;
  GtkLabel *doubt_text;
  GtkWidget *rerun;
  GtkWidget *give_up;
  GtkFlowBox *controls;
  GtkWidget *cross;
  GtkWidget *drop;
  GtkWidget *reveal;
  GtkBox *after_run;
  GtkWidget *reopen;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitRunCard, kit_run_card, ADW_TYPE_BIN)

/* Once the run has finished, its doubts are the question bar's. */
static void
show_doubts (KitRunCard *self, const KitRun *run)
{
  gint64 cap_ms = kit_host_get_race (self->host)->settings.cap_ms;
  gint64 elapsed_ms = kit_run_elapsed_ms (run, kit_host_get_run_time_us (self->host));
  gboolean overdue = kit_run_is_open (run) && elapsed_ms > cap_ms;
  g_autofree char *doubts = NULL;

  if (overdue)
    doubts =
        g_strdup_printf (_ ("This run has passed the time limit of %s."), kit_format_minutes (cap_ms).text);
  else if (kit_run_is_open (run))
    doubts = kit_run_format_doubts (run);

  kit_label_show (self->doubt_text, doubts);
  gtk_widget_set_visible (GTK_WIDGET (self->doubt), doubts != NULL);
  gtk_widget_set_visible (self->rerun, !overdue);
  gtk_widget_set_visible (self->give_up, overdue);
}

static char *
format_splits (const KitRace *race, const KitRun *run, KitAudience audience)
{
  /* The laps of a finished run would give its hidden time away. */
  gboolean hidden = race->settings.hide_scores && audience == KIT_FOR_ROOM && !kit_run_is_open (run);

  if (run->voided || hidden || run->laps_wanted == 1 || run->laps_ms->len == 0)
    return NULL;

  g_autofree char *laps = kit_run_format_laps (run);
  return g_strdup_printf (_ ("Laps: %s s"), laps);
}

/* This is the part that changes as the clock runs. */
static void
show_run (KitRunCard *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  const KitRun *run = race->latest;

  if (run == NULL)
    return;

  g_auto (KitCommentary) commentary =
      kit_commentary (race, run, kit_host_get_run_time_us (self->host), kit_host_get_audience (self->host));
  g_autofree char *splits = format_splits (race, run, kit_host_get_audience (self->host));
  kit_label_show (self->team, commentary.headline);
  kit_label_show (self->drivers, commentary.drivers);
  kit_label_show (self->clock, commentary.clock);
  kit_label_show (self->result, commentary.result);
  kit_label_show (self->progress, kit_run_is_open (run) ? commentary.progress : commentary.verdict);
  kit_label_show (self->splits, splits);
  kit_label_show (self->target, commentary.target);
  kit_label_show (self->details, commentary.details);
  show_doubts (self, run);
}

static void
show_no_run (KitRunCard *self)
{
  GtkLabel *unused[] = {
    self->clock, self->result, self->progress, self->splits, self->target, self->details
  };

  for (gsize i = 0; i < G_N_ELEMENTS (unused); i++)
    kit_label_show (unused[i], NULL);
  const KitRace *race = kit_host_get_race (self->host);
  gboolean is_over =
      kit_running_order_is_over (race) && !kit_next_run_is_wanted (kit_next_run_of (self->host));

  kit_label_show (self->team, is_over ? _ ("Every Team Has Raced") : _ ("Ready to Race"));
  if (is_over)
    kit_label_show (self->drivers, _ ("The Results page lists the runs."));
  else if (kit_race_is_drag (race))
    kit_label_show (self->drivers, _ ("Press Get Ready when the car is at the start."));
  else
    kit_label_show (
        self->drivers,
        _ ("Measure from the floor to the top of the ball, type the height above, and press Enter."));
  gtk_widget_hide (GTK_WIDGET (self->doubt));
}

/* NULL if there is no ball, or no sensor to say where it is. */
static const char *
describe_ball (KitRunCard *self, const KitRun *run)
{
  gboolean has_sensor = g_list_model_get_n_items (kit_host_get_channels (self->host)) > 0;

  if (!kit_run_is_open (run) || run->car != NULL || !has_sensor)
    return NULL;
  return run->ball_off ? _ ("Ball off!") : _ ("Ball on");
}

static const char *
label_crossing_button (const KitRun *run)
{
  if (run->state == KIT_RUN_ARMED)
    return _ ("Start (Space)");
  if ((int) run->laps_ms->len + 1 == run->laps_wanted)
    return _ ("Finish (Space)");
  return _ ("Lap (Space)");
}

static void
refresh (KitRunCard *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  const KitRun *run = race->latest;
  gboolean racing = kit_run_is_open (run);

  if (run == NULL)
    show_no_run (self);
  else
    show_run (self);
  if (racing)
    gtk_button_set_label (GTK_BUTTON (self->cross), label_crossing_button (run));
  kit_label_show (self->ball, describe_ball (self, run));
  kit_widget_set_class (self->ball, "alarm", run != NULL && racing && run->ball_off);

  gtk_widget_set_visible (self->picture, run == NULL && !kit_race_is_drag (race));
  gtk_widget_set_visible (self->drop, !kit_race_is_drag (race));
  gtk_widget_set_visible (self->reveal, kit_race_awaits_division (race));
  gtk_widget_set_visible (GTK_WIDGET (self->controls), racing);
  gtk_widget_set_visible (GTK_WIDGET (self->after_run), run != NULL && !racing);
  gtk_widget_set_visible (self->reopen, run != NULL && !run->voided && run->state == KIT_RUN_FINISHED);
  gtk_widget_set_visible (GTK_WIDGET (self->track), racing && race->settings.practice);
}

/* Once its run is void, the team is at the head of the running order again. */
static void
on_rerun (KitRunCard *self)
{
  const KitRun *run = kit_host_get_race (self->host)->latest;

  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = run->id });
}

static void
on_correct (KitRunCard *self)
{
  kit_run_dialog_show (self->host, kit_host_get_race (self->host)->latest->id);
}

static void
kit_run_card_class_init (KitRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/run-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, picture);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, team);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, drivers);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, clock);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, result);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, progress);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, splits);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, target);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, ball);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, details);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, track);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, doubt);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, doubt_text);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, rerun);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, give_up);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, controls);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, cross);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, drop);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, reveal);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, after_run);
  gtk_widget_class_bind_template_child (widget_class, KitRunCard, reopen);
  gtk_widget_class_bind_template_callback (widget_class, on_rerun);
  gtk_widget_class_bind_template_callback (widget_class, on_correct);
}

static void
kit_run_card_init (KitRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_run_card_new (KitHost *host)
{
  KitRunCard *self = g_object_new (KIT_TYPE_RUN_CARD, NULL);

  self->host = host;
  adw_bin_set_child (self->track, kit_track_view_new (host));
  kit_watch (kit_next_run_of (host), "changed", G_CALLBACK (refresh), self);
  g_signal_connect_object (host, "notify::projector", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "tick", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
