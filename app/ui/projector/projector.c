/* Draws the chosen scene, animates it only while something moves, and takes the keys that only the projector
 * has. */
#include "ui/projector/projector.h"

#include <glib/gi18n.h>

#include "ui/projector/debrief-scene.h"
#include "ui/projector/prompt.h"
#include "ui/projector/scene-choice.h"
#include "ui/projector/scenes.h"
#include "ui/projector/standings-scenes.h"
#include "ui/questions/question-bar.h"
#include "ui/results/what-if.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/monitor.h"
#include "ui/shell/shortcuts.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define NOTICE_S 7

/* The leaderboard shows the old order for a moment, so that the room sees the rows move. */
#define SLIDE_WAIT_US 600000
#define SLIDE_HALF_LIFE_S 0.15
#define SLIDE_TOLERANCE_ROWS 0.002

struct _KitProjector {
  GtkWindow parent_instance;
  GtkBox *column;
  GtkWidget *canvas;

  KitHost *host;
  KitWindow *main_window;
  KitSceneChoice *choice;
  KitSceneId scene; /* The one on show. */
  gint64 scene_us;  /* When it was put up. */
  gint64 last_frame_us;
  GHashTable *rows; /* As in KitScene. */
  KitWhatIfChart chart;
  guint frame_callback; /* While something is moving. */
  guint timer;          /* While the scene or its page is due to change by itself. */
  char *notice;         /* The main window's last toast, while it lasts; or NULL. */
  guint notice_timer;
  char *trouble; /* The prompt's notice as it was last drawn; or NULL. */
};

G_DEFINE_FINAL_TYPE (KitProjector, kit_projector, GTK_TYPE_WINDOW)

static gboolean
is_animated (KitProjector *self)
{
  return adw_get_enable_animations (GTK_WIDGET (self));
}

/* Moves the leaderboard's rows towards their places, and returns whether any has further to go. While the
 * scores are hidden, the rows jump to the teams' own order. */
static gboolean
slide_rows (KitProjector *self, double elapsed_s)
{
  const KitRace *race = kit_host_get_race (self->host);
  const GPtrArray *teams = race->settings.hide_scores ? race->teams : race->standings;
  gboolean may_slide = is_animated (self) && !race->settings.hide_scores;
  gboolean moving = FALSE;

  for (guint i = 0; i < teams->len; i++) {
    const KitTeam *team = teams->pdata[i];
    double *row = g_hash_table_lookup (self->rows, GSIZE_TO_POINTER (team->id));
    double place = i;

    if (row != NULL && may_slide) {
      kit_ease_towards (row, place, elapsed_s, SLIDE_HALF_LIFE_S, SLIDE_TOLERANCE_ROWS);
      moving = moving || *row != place;
    } else {
      g_hash_table_insert (self->rows, GSIZE_TO_POINTER (team->id), g_memdup2 (&place, sizeof place));
    }
  }
  return moving;
}

static gboolean
shows_what_if (KitProjector *self)
{
  return self->scene == KIT_SCENE_CHART && kit_scene_choice_get_step (self->choice) == KIT_DEBRIEF_WHAT_IF;
}

static void
draw_debrief (KitProjector *self, KitScene *scene)
{
  KitWhatIf point = kit_what_if_get_point (self->host);
  KitDebriefChart chart =
      kit_scene_begin_debrief (scene, kit_scene_choice_get_picked_team (self->choice), &point);

  kit_what_if_draw (&self->chart, scene->cr, &chart);
}

static const KitRace *
race_to_show (KitProjector *self)
{
  const KitRace *race =
      self->scene == KIT_SCENE_DAY ? kit_scene_choice_get_day (self->choice) : kit_host_get_race (self->host);

  return self->scene == KIT_SCENE_TEAMS ? race : kit_race_without_names (race);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  static void (*const painters[KIT_N_SCENES]) (KitScene * scene) = {
    [KIT_SCENE_RULES] = kit_scene_draw_rules,   [KIT_SCENE_CLOCK] = kit_scene_draw_clock,
    [KIT_SCENE_RUN] = kit_scene_draw_run,       [KIT_SCENE_BOARD] = kit_scene_draw_board,
    [KIT_SCENE_DAY] = kit_scene_draw_day,       [KIT_SCENE_REVEAL] = kit_scene_draw_reveal,
    [KIT_SCENE_PODIUM] = kit_scene_draw_podium, [KIT_SCENE_TEAMS] = kit_scene_draw_teams,
  };
  KitProjector *self = user_data;
  gint64 now_us = g_get_monotonic_time ();
  g_auto (KitPrompt) prompt = kit_prompt_now (self->host, self->notice);
  KitScene scene = {
    .cr = cr,
    .palette = kit_style_palette (),
    .race = race_to_show (self),
    .step = kit_scene_choice_get_step (self->choice),
    .now_us = now_us,
    .run_time_us = kit_host_get_run_time_us (self->host),
    .showing_us = now_us - self->scene_us,
    .rows = self->rows,
  };

  if (self->scene == KIT_SCENE_PODIUM && !is_animated (self))
    scene.showing_us = KIT_PODIUM_RISE_US;
  kit_scene_begin (&scene, width, height);
  kit_scene_draw_frame (&scene, &prompt, self->scene != KIT_SCENE_CLOCK);
  self->chart.has_point = FALSE;
  if (self->scene == KIT_SCENE_CHART)
    draw_debrief (self, &scene);
  else
    painters[self->scene](&scene);
}

static void
add_line (GString *text, const char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

/* Gives a screen reader the scene's name, and the words on it that change. */
static void
describe (KitProjector *self)
{
  const KitRace *race = race_to_show (self);
  g_auto (KitPrompt) prompt = kit_prompt_now (self->host, self->notice);
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->scene == KIT_SCENE_RUN) {
    g_auto (KitCommentary) commentary =
        kit_commentary (race, race->latest, kit_host_get_run_time_us (self->host), KIT_FOR_ROOM);

    add_line (text, commentary.headline);
    add_line (text, commentary.progress);
    add_line (text, commentary.result);
    add_line (text, commentary.verdict);
  } else if (self->scene == KIT_SCENE_CHART) {
    KitWhatIf point = kit_what_if_get_point (self->host);
    g_autofree char *caption =
        kit_debrief_scene_format_caption (race, kit_scene_choice_get_step (self->choice),
                                          kit_scene_choice_get_picked_team (self->choice), &point);

    add_line (text, caption);
  }
  add_line (text, prompt.call);
  add_line (text, prompt.height);
  add_line (text, prompt.hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  kit_scene_title (self->scene), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

/* Returns whether anything is still moving. */
static gboolean
advance_animation (KitProjector *self, gint64 now_us)
{
  gint64 showing_us = now_us - self->scene_us;
  double elapsed_s = (double) (now_us - self->last_frame_us) / G_USEC_PER_SEC;

  if (self->scene == KIT_SCENE_BOARD)
    return slide_rows (self, showing_us < SLIDE_WAIT_US ? 0 : elapsed_s);
  return self->scene == KIT_SCENE_PODIUM && showing_us < KIT_PODIUM_RISE_US;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  KitProjector *self = user_data;
  gint64 now_us = g_get_monotonic_time ();
  gboolean moving = advance_animation (self, now_us);

  self->last_frame_us = now_us;
  gtk_widget_queue_draw (self->canvas);
  if (moving)
    return G_SOURCE_CONTINUE;
  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
on_timer (gpointer user_data)
{
  KitProjector *self = user_data;

  self->timer = 0;
  kit_scene_choice_follow_time (self->choice);
  return G_SOURCE_REMOVE;
}

static void
refresh (KitProjector *self)
{
  KitSceneId scene = kit_scene_choice_get_scene (self->choice);
  gboolean has_pages =
      scene == KIT_SCENE_BOARD && kit_host_get_race (self->host)->teams->len > KIT_BOARD_TEAMS;

  self->last_frame_us = g_get_monotonic_time ();
  if (scene != self->scene)
    self->scene_us = self->last_frame_us;
  self->scene = scene;
  slide_rows (self, 0);
  describe (self);
  gtk_widget_queue_draw (self->canvas);

  if (self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (self->canvas, on_frame, self, NULL);
  if (self->timer == 0 && (scene == KIT_SCENE_RUN || has_pages))
    self->timer = g_timeout_add_seconds (1, on_timer, self);
}

static gboolean
on_notice_timer (gpointer user_data)
{
  KitProjector *self = user_data;

  self->notice_timer = 0;
  g_clear_pointer (&self->notice, g_free);
  refresh (self);
  return G_SOURCE_REMOVE;
}

static void
on_toast (KitProjector *self, const char *text)
{
  g_free (self->notice);
  self->notice = g_strdup (text);
  g_clear_handle_id (&self->notice_timer, g_source_remove);
  self->notice_timer = g_timeout_add_seconds (NOTICE_S, on_notice_timer, self);
  refresh (self);
}

/* News of the sensors comes several times a second, so the screen is drawn again only if it changes the
 * prompt. */
static void
on_channels_updated (KitProjector *self)
{
  g_auto (KitPrompt) prompt = kit_prompt_now (self->host, self->notice);
  const char *trouble = prompt.is_notice ? prompt.hint : NULL;

  if (g_strcmp0 (trouble, self->trouble) == 0)
    return;
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  refresh (self);
}

static gboolean
on_key (KitProjector *self, guint key, guint code, GdkModifierType modifiers)
{
  const char *action = kit_shortcuts_find_action (KIT_SHORTCUT_PROJECTOR, gdk_keyval_to_lower (key), 0);
  gboolean has_modifier = (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 && key != GDK_KEY_question;

  if (shows_what_if (self) && kit_what_if_handle_key (&self->chart, key))
    return GDK_EVENT_STOP;
  if (action == NULL || has_modifier)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  return GDK_EVENT_STOP;
}

static void
on_unrealize (KitProjector *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->notice_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (self->choice, self);
  g_signal_handlers_disconnect_by_data (self->main_window, self);
  kit_window_set_cover (self->main_window, NULL);
  kit_host_set_projector (self->host, NULL);
}

static void
kit_projector_finalize (GObject *object)
{
  KitProjector *self = KIT_PROJECTOR (object);

  g_hash_table_unref (self->rows);
  g_free (self->notice);
  g_free (self->trouble);
  G_OBJECT_CLASS (kit_projector_parent_class)->finalize (object);
}

static void
kit_projector_class_init (KitProjectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_projector_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/projector/projector.ui");
  gtk_widget_class_bind_template_child (widget_class, KitProjector, column);
  gtk_widget_class_bind_template_child (widget_class, KitProjector, canvas);
}

static void
kit_projector_init (KitProjector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* This happens once, as it opens. The leader will type a height next, which is for the laptop's screen. */
static void
give_keyboard_back (KitProjector *self)
{
  KitWindow *main_window = kit_host_get_window (self->host);

  if (!gtk_window_is_active (GTK_WINDOW (self)) || main_window == NULL)
    return;
  g_signal_handlers_disconnect_by_func (self, give_keyboard_back, NULL);
  gtk_window_present (GTK_WINDOW (main_window));
}

static void
redraw (KitProjector *self)
{
  gtk_widget_queue_draw (self->canvas);
}

static void
open_projector (KitHost *host)
{
  KitProjector *self = g_object_new (KIT_TYPE_PROJECTOR, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->host = host;
  self->main_window = kit_host_get_window (host);
  self->choice = kit_scene_choice_of (host);
  gtk_box_append (self->column, kit_question_bar_new (host, TRUE));
  self->chart.host = host;

  self->rows = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  if (kit_fill_other_monitor (GTK_WINDOW (self), GTK_WINDOW (self->main_window))) {
    g_signal_connect (self, "notify::is-active", G_CALLBACK (give_keyboard_back), NULL);
  } else {
    kit_window_set_cover (self->main_window, GTK_WINDOW (self));
    g_signal_connect_swapped (self->main_window, "toast", G_CALLBACK (on_toast), self);
  }
  kit_host_set_projector (host, GTK_WINDOW (self));

  g_signal_connect (self, "unrealize", G_CALLBACK (on_unrealize), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw, self, NULL);
  kit_watch (self->choice, "changed", G_CALLBACK (refresh), self);
  kit_watch (host, "notify::what-if", G_CALLBACK (refresh), self);
  kit_watch (host, "notify::save-state", G_CALLBACK (refresh), self);
  kit_watch (host, "channels-updated", G_CALLBACK (on_channels_updated), self);
  kit_watch (host, "tick", G_CALLBACK (redraw), self);

  kit_what_if_follow_pointer (&self->chart, self->canvas);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  kit_host_present (host, self);
  gtk_widget_grab_focus (self->canvas);
}

static void
show_projector (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  GtkWindow *projector = kit_host_get_projector (host);

  if (projector == NULL)
    open_projector (host);
  else if (kit_host_get_audience (host) == KIT_FOR_ROOM && !gtk_window_is_active (projector))
    gtk_window_present (projector);
}

static void
show_keys (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_shortcuts_show (kit_window_get_front (kit_host_get_window (host)), "projector");
}

void
kit_projector_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "projector", .activate = show_projector },
    { .name = "projector-keys", .activate = show_keys },
  };

  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
  kit_scene_actions_add (host);
}
