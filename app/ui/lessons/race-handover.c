/* The slides have a debrief of their own, so they come back when the projector would go on to its. */
#include "ui/lessons/race-handover.h"

#include "ui/projector/scene-choice.h"
#include "ui/shell/widgets.h"

#define HANDOVER_KEY "kit-race-handover"

typedef struct {
  KitHost *host;
  void (*returned) (GtkWindow *slides);
  KitSceneId scene; /* The last that the projector showed. */
} Handover;

static void
close_projector (GtkWindow *projector)
{
  gtk_window_close (projector);
}

/* In a drag race every car runs with no paper, and then the class builds. */
static gboolean
is_time_to_add_paper (KitHost *host)
{
  const KitRun *latest = kit_host_get_race (host)->latest;

  return latest != NULL && latest->clean && !kit_host_get_turn (host).clean;
}

static void
on_scene_changed (GtkWindow *slides, KitSceneChoice *choice)
{
  Handover *handover = g_object_get_data (G_OBJECT (slides), HANDOVER_KEY);
  GtkWindow *projector = kit_host_get_projector (handover->host);
  KitSceneId scene = kit_scene_choice_get_scene (choice);
  gboolean has_left_podium = handover->scene == KIT_SCENE_PODIUM && scene == KIT_SCENE_CHART;
  gboolean has_left_run = handover->scene == KIT_SCENE_RUN && scene != KIT_SCENE_RUN;

  if (projector != NULL && (has_left_podium || (has_left_run && is_time_to_add_paper (handover->host))))
    kit_widget_call_soon (projector, G_CALLBACK (close_projector));
  handover->scene = scene;
}

static void
on_projector_changed (GtkWindow *slides)
{
  Handover *handover = g_object_get_data (G_OBJECT (slides), HANDOVER_KEY);
  KitWindow *window = kit_host_get_window (handover->host);

  if (kit_host_get_projector (handover->host) != NULL)
    return;
  g_signal_handlers_disconnect_by_data (handover->host, slides);
  g_signal_handlers_disconnect_by_data (kit_scene_choice_of (handover->host), slides);
  if (window == NULL || !gtk_widget_get_realized (GTK_WIDGET (slides)))
    return;
  kit_window_show_page (window, "lessons");
  handover->returned (slides);
  gtk_window_present (slides);
}

void
kit_hand_over_to_race (KitHost *host, GtkWindow *slides, GCallback returned)
{
  Handover *handover = g_new (Handover, 1);
  KitSceneChoice *choice = kit_scene_choice_of (host);

  *handover =
      (Handover){ .host = host, .returned = (void (*) (GtkWindow *)) returned, .scene = KIT_SCENE_AUTO };
  g_object_set_data_full (G_OBJECT (slides), HANDOVER_KEY, handover, g_free);
  gtk_widget_hide (GTK_WIDGET (slides));

  /* With a second screen the keys go to the main window, where only the Race page passes them to the race. */
  kit_window_show_page (kit_host_get_window (host), "race");
  g_action_group_change_action_state (kit_host_get_actions (host), "scene", g_variant_new_string ("auto"));
  g_signal_connect_object (choice, "changed", G_CALLBACK (on_scene_changed), slides, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "notify::projector", G_CALLBACK (on_projector_changed), slides,
                           G_CONNECT_SWAPPED);
}
