/* Shows the phase and the time left. */
#include "ui/race/phase-bar.h"

#include <glib/gi18n.h>

#include "race/units.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitPhaseBar {
  AdwBin parent_instance;
  GtkLabel *clock;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *pause;
  GtkWidget *extend;
  GtkWidget *next;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitPhaseBar, kit_phase_bar, ADW_TYPE_BIN)

static void
on_tick (KitPhaseBar *self)
{
  const KitPhaseClock *clock = &kit_host_get_race (self->host)->phase_clock;
  gint64 now_us = g_get_monotonic_time ();
  g_autofree char *text = clock->phase != KIT_NO_PHASE ? kit_phase_clock_format (clock, now_us) : NULL;
  gboolean has_overrun = kit_phase_clock_left_ms (clock, now_us) < 0;

  kit_label_show (self->clock, text);
  kit_widget_set_class (self->clock, "error", has_overrun);
}

static void
describe_timetable (KitPhaseBar *self)
{
  const KitTimetable *timetable = &kit_host_get_race (self->host)->timetable;
  g_autoptr (GString) phases = g_string_new (NULL);

  for (int i = 0; i < timetable->n_phases; i++) {
    g_autofree char *title = kit_phase_title (&timetable->phases[i]);

    g_string_append_printf (phases, "%s%s", i > 0 ? " → " : "", title);
  }
  kit_label_printf (self->title, _ ("Timetable: %d min"), kit_timetable_total_minutes (timetable));
  kit_label_show (self->detail, phases->str);
  gtk_button_set_label (GTK_BUTTON (self->next), _ ("Start the Timetable"));
}

static char *
label_next_button (const KitTimetable *timetable, int index)
{
  if (index + 1 == timetable->n_phases)
    return g_strdup (_ ("End the Timetable"));

  g_autofree char *title = kit_phase_title (&timetable->phases[index + 1]);
  return g_strdup_printf (_ ("Next: %s"), title);
}

static void
describe_phase (KitPhaseBar *self, const KitTimetable *timetable, int index)
{
  g_autofree char *title = kit_phase_title (&timetable->phases[index]);
  g_autofree char *next = label_next_button (timetable, index);

  kit_label_show (self->title, title);
  kit_label_show (self->detail, kit_phase_instruction (&timetable->phases[index],
                                                       kit_race_is_drag (kit_host_get_race (self->host))));
  gtk_button_set_label (GTK_BUTTON (self->next), next);
}

static void
refresh (KitPhaseBar *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  gboolean started = race->phase_clock.phase != KIT_NO_PHASE;

  if (started)
    describe_phase (self, &race->timetable, race->phase_clock.phase);
  else
    describe_timetable (self);
  gtk_button_set_label (GTK_BUTTON (self->pause), race->phase_clock.running ? _ ("Pause") : _ ("Resume"));
  gtk_widget_set_visible (self->pause, started);
  gtk_widget_set_visible (self->extend, started);
  on_tick (self);
}

static void
kit_phase_bar_class_init (KitPhaseBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/phase-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, clock);
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, title);
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, detail);
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, pause);
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, extend);
  gtk_widget_class_bind_template_child (widget_class, KitPhaseBar, next);
}

static void
kit_phase_bar_init (KitPhaseBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_phase_bar_new (KitHost *host)
{
  KitPhaseBar *self = g_object_new (KIT_TYPE_PHASE_BAR, NULL);

  self->host = host;
  kit_watch (host, "notify::race", G_CALLBACK (refresh), self);
  g_signal_connect_object (host, "tick", G_CALLBACK (on_tick), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
