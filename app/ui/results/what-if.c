/* Moves the point in steps that a pupil could measure. The chart's axes are in centimetres and seconds. */
#include "ui/results/what-if.h"

#include <math.h>

#include "race/scoring/standings.h"
#include "race/units.h"

enum {
  DRAG_STEP_MS = 100,
  DRAG_STEP_MM = 5,
  KEY_STEP_MS = 1000,
  KEY_STEP_MM = 10
};

/* Until it is moved, the point is slow and low, where it is clear of most real runs. */
#define START_UP_TIME 0.75
#define START_ALONG_HEIGHT 0.25

static KitWhatIf
keep_on_chart (const KitChart *layout, KitWhatIf point)
{
  gint64 max_time_ms = llround (layout->y.max * KIT_MS_PER_SECOND);
  gint64 max_height_mm = llround (layout->x.max * KIT_MM_PER_CM);

  return (KitWhatIf){
    .time_ms = MIN (MAX (point.time_ms, KIT_MIN_TIME_MS), max_time_ms),
    .height_mm = MIN (MAX (point.height_mm, KIT_MIN_HEIGHT_MM), max_height_mm),
  };
}

KitWhatIf
kit_what_if_get_point (KitHost *host)
{
  const KitWhatIf *moved = kit_host_get_what_if (host);

  /* Only the ranges of the axes are wanted, and they do not depend on the size. */
  KitChart layout = kit_debrief_chart_place (&(KitDebriefChart){
      .race = kit_host_get_race (host), .palette = kit_palette (FALSE, FALSE), .text_size = 1 });
  if (moved != NULL)
    return keep_on_chart (&layout, *moved);
  return (KitWhatIf){
    .time_ms = llround (layout.y.max * START_UP_TIME) * KIT_MS_PER_SECOND,
    .height_mm = llround (layout.x.max * START_ALONG_HEIGHT) * KIT_MM_PER_CM,
  };
}

void
kit_what_if_draw (KitWhatIfChart *chart, cairo_t *cr, const KitDebriefChart *debrief)
{
  chart->layout = kit_debrief_chart_place (debrief);
  chart->has_point = !kit_race_is_drag (debrief->race) && kit_race_leader (debrief->race) != NULL &&
                     debrief->step >= KIT_DEBRIEF_WHAT_IF;
  kit_debrief_chart_draw (debrief, cr);
}

static void
move_point (const KitWhatIfChart *chart, KitWhatIf to)
{
  KitWhatIf point = keep_on_chart (&chart->layout, to);

  kit_host_set_what_if (chart->host, &point);
}

static void
on_dragged (KitWhatIfChart *chart, double unused_x, double unused_y, GtkGesture *drag)
{
  KitPoint pointer;

  gtk_widget_grab_focus (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (drag)));
  if (!chart->has_point)
    return;
  if (!gtk_gesture_get_point (drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)),
                              &pointer.x, &pointer.y))
    return;

  KitPoint value = kit_chart_value (&chart->layout, pointer);
  KitWhatIf point = {
    .time_ms = llround (value.y * KIT_MS_PER_SECOND / DRAG_STEP_MS) * DRAG_STEP_MS,
    .height_mm = llround (value.x * KIT_MM_PER_CM / DRAG_STEP_MM) * DRAG_STEP_MM,
  };
  move_point (chart, point);
}

gboolean
kit_what_if_handle_key (KitWhatIfChart *chart, guint key)
{
  if (!chart->has_point)
    return GDK_EVENT_PROPAGATE;

  KitWhatIf point = kit_what_if_get_point (chart->host);
  switch (key) {
  case GDK_KEY_Down:
    point.time_ms -= KEY_STEP_MS;
    break;
  case GDK_KEY_Up:
    point.time_ms += KEY_STEP_MS;
    break;
  case GDK_KEY_Left:
    point.height_mm -= KEY_STEP_MM;
    break;
  case GDK_KEY_Right:
    point.height_mm += KEY_STEP_MM;
    break;
  default:
    return GDK_EVENT_PROPAGATE;
  }
  move_point (chart, point);
  return GDK_EVENT_STOP;
}

void
kit_what_if_follow_pointer (KitWhatIfChart *chart, GtkWidget *canvas)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), chart);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), chart);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
}

void
kit_what_if_follow_keys (KitWhatIfChart *chart, GtkWidget *canvas)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (kit_what_if_handle_key), chart);
  gtk_widget_add_controller (canvas, keys);
}
