/* Puts the race's parts together, and says what is doing the timing. */
#include "ui/race/race-page.h"

#include <glib/gi18n.h>

#include "ui/import/import.h"
#include "ui/questions/question-bar.h"
#include "ui/race/arm-form.h"
#include "ui/race/phase-bar.h"
#include "ui/race/run-card.h"
#include "ui/race/running-order-list.h"
#include "ui/race/welcome.h"
#include "ui/shell/next-run.h"
#include "ui/shell/page-header.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

/* These are for text of the usual size, and grow with it. */
enum {
  NARROW_WIDTH_PX = 800,
  CRAMPED_HEIGHT_PX = 520,
  ROOMY_HEIGHT_PX = 860
};

struct _KitRacePage {
  AdwBin parent_instance;
  AdwBin *header;
  GtkStack *stack;
  AdwBin *welcome;
  GtkWidget *racing;
  AdwBin *phase;
  GtkBox *column;
  AdwBin *run;
  AdwBin *arm;
  GtkWidget *finish, *show_winners, *another_round;
  AdwBin *running_order;
  GtkLabel *sensor;

  KitHost *host;
  gboolean was_racing, was_over, had_teams;
};

G_DEFINE_FINAL_TYPE (KitRacePage, kit_race_page, ADW_TYPE_BIN)

static const char *
describe_timing (const KitChannelView *channel, gboolean is_drag_race)
{
  if (channel == NULL && is_drag_race)
    return _ ("Stopwatch: Space starts the clock, and Space stops it.");
  if (channel == NULL)
    return _ ("Stopwatch: Space starts, laps and finishes; D counts a drop.");
  if (channel->advice != NULL)
    return channel->advice;
  if (!channel->ready)
    return _ ("Waiting for the sensor to answer…");
  if (channel->kind == KIT_CHANNEL_PRACTICE)
    return _ ("Sensor ready: the real firmware, on a simulated board.");
  return _ ("Sensor ready.");
}

static void
show_sensor_state (KitRacePage *self)
{
  const KitChannelView *channel = kit_host_find_channel_to_mention (self->host);
  gboolean warn = channel != NULL && (!channel->ready || channel->advice != NULL);

  kit_label_printf (self->sensor, "%s%s", warn ? "⚠ " : "",
                    describe_timing (channel, kit_race_is_drag (kit_host_get_race (self->host))));
  kit_widget_set_class (self->sensor, "dim-label", !warn);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  KitRacePage *self = KIT_RACE_PAGE (widget);

  if (!self->had_teams)
    return gtk_widget_child_focus (GTK_WIDGET (self->welcome), GTK_DIR_TAB_FORWARD);
  if (self->was_racing)
    return gtk_widget_grab_focus (adw_bin_get_child (self->run));
  if (self->was_over)
    return gtk_widget_grab_focus (self->show_winners);
  kit_arm_form_focus (KIT_ARM_FORM (adw_bin_get_child (self->arm)));
  return TRUE;
}

/* In a narrow window the running order is hidden, since the form has a list of the teams too. */
static gboolean
fit_to_size (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  KitRacePage *self = KIT_RACE_PAGE (widget);
  double width_px = gtk_widget_get_width (self->racing) / kit_text_scale ();
  double height_px = gtk_widget_get_height (self->racing) / kit_text_scale ();

  gtk_widget_set_visible (GTK_WIDGET (self->running_order), width_px >= NARROW_WIDTH_PX);
  kit_widget_set_class (self, "cramped", height_px < CRAMPED_HEIGHT_PX);
  kit_widget_set_class (self, "roomy", height_px >= ROOMY_HEIGHT_PX);
  return G_SOURCE_REMOVE;
}

/* This is called in the middle of laying out, when nothing may be shown or hidden, so it waits a frame. */
static void
on_resized (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, fit_to_size, NULL, NULL);
}

/* The app usually starts at the welcome, so the rest of the page is not built until there are teams. */
static void
build_racing (KitRacePage *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (self->racing);

  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (scroller), "notify::page-size",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (scroller), "notify::page-size",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->phase, kit_phase_bar_new (self->host));
  gtk_box_prepend (self->column, kit_question_bar_new (self->host, FALSE));
  adw_bin_set_child (self->run, kit_run_card_new (self->host));
  adw_bin_set_child (self->arm, kit_arm_form_new (self->host));
  adw_bin_set_child (self->running_order, kit_running_order_list_new (self->host));
}

/* A flow box would keep an empty column for the hidden button. */
static void
offer_another_round (KitRacePage *self, gboolean is_allowed)
{
  gtk_widget_set_visible (self->another_round, is_allowed);
  gtk_flow_box_set_max_children_per_line (GTK_FLOW_BOX (gtk_widget_get_parent (self->another_round)),
                                          is_allowed ? 3 : 2);
}

static void
refresh (KitRacePage *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  gboolean racing = kit_run_is_open (race->latest);
  gboolean has_teams = race->teams->len > 0;
  gboolean is_over =
      kit_running_order_is_over (race) && !kit_next_run_is_wanted (kit_next_run_of (self->host));
  gboolean moved_on = racing != self->was_racing || is_over != self->was_over || has_teams != self->had_teams;

  if (has_teams && adw_bin_get_child (self->run) == NULL)
    build_racing (self);
  self->was_racing = racing;
  self->was_over = is_over;
  self->had_teams = has_teams;
  gtk_stack_set_visible_child (self->stack, has_teams ? self->racing : GTK_WIDGET (self->welcome));
  gtk_widget_set_visible (GTK_WIDGET (self->arm), !racing && !is_over);
  gtk_widget_set_visible (self->finish, is_over);
  offer_another_round (self, kit_running_order_next (race).team != NULL);
  show_sensor_state (self);
  if (moved_on && gtk_widget_get_mapped (GTK_WIDGET (self)))
    grab_focus (GTK_WIDGET (self));
}

static void
kit_race_page_class_init (KitRacePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/race-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, header);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, stack);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, welcome);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, racing);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, phase);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, column);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, run);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, arm);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, finish);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, show_winners);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, another_round);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, running_order);
  gtk_widget_class_bind_template_child (widget_class, KitRacePage, sensor);
}

static void
kit_race_page_init (KitRacePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_race_page_new (KitHost *host)
{
  KitRacePage *self = g_object_new (KIT_TYPE_RACE_PAGE, NULL);

  self->host = host;
  adw_bin_set_child (self->header, kit_page_header_new (host));
  adw_bin_set_child (self->welcome, kit_welcome_new (host));
  kit_import_accept_drops (host, GTK_WIDGET (self));
  kit_watch (kit_next_run_of (host), "changed", G_CALLBACK (refresh), self);
  g_signal_connect_object (host, "channels-updated", G_CALLBACK (show_sensor_state), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
