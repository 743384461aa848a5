/* The drawing area of a demo. It asks for frames only while its stage is moving. */
#include "ui/demos/canvas.h"

#include "demos/frame/stage-input.h"
#include "demos/frame/stage-playback.h"
#include "ui/demos/class-runs.h"
#include "ui/shell/sound.h"
#include "ui/shell/widgets.h"

#define GHOST_AFTER_MS 5000
#define CHANGED_EVERY_US (G_USEC_PER_SEC / 10)
/* A screen reader says each new description. So while the scene keeps moving, it is described only this
 * often. */
#define DESCRIBED_EVERY_US (3 * G_USEC_PER_SEC)
#define ZOOM_PER_NOTCH 1.15
#define FAR_AWAY_PX (-1e5)
#define N_KEYCODES 512

struct _KitCanvas {
  GtkDrawingArea parent_instance;
  KitStage *stage;
  gboolean frozen;
  double least_text_scale;
  gboolean woken; /* The stage has changed since the last frame. */
  guint tick_id, ghost_timer;
  gint64 frame_us;                 /* When the last frame was, or 0 if the canvas was at rest. */
  gint64 changed_us, described_us; /* When it last emitted "changed", and last described itself. */
  char *description;
  gboolean looping[KIT_N_CUES];
  KitPoint pointer;
  double pinch; /* The scale that the present pinch has reached. */
  /* What each key meant when it went down. It must mean the same when it comes up, whatever Shift has done.
   */
  gunichar keys_down[N_KEYCODES];
};

G_DEFINE_FINAL_TYPE (KitCanvas, kit_canvas, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static gboolean
is_playable (KitCanvas *self)
{
  return gtk_widget_get_focusable (GTK_WIDGET (self)) && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
describe (KitCanvas *self)
{
  g_autofree char *description = kit_stage_describe (self->stage);

  if (g_strcmp0 (description, self->description) == 0)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description, -1);
  g_free (self->description);
  self->description = g_steal_pointer (&description);
}

static void
fit_stage (KitCanvas *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkWidget *widget = GTK_WIDGET (self);
  AdwColorScheme scheme = adw_style_manager_get_color_scheme (style);
  gboolean demo_wants_dark = self->stage->demo->prefers_dark && scheme != ADW_COLOR_SCHEME_FORCE_LIGHT;
  gboolean dark = adw_style_manager_get_dark (style) || demo_wants_dark;
  /* Large text would only crowd a small picture in the gallery, which is not there to be read. */
  double text_scale =
      gtk_widget_get_focusable (widget) ? fmax (kit_text_scale (), self->least_text_scale) : 1;

  kit_class_runs_pass_on (widget, self->stage);
  kit_stage_set_size (self->stage, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  kit_stage_set_style (
      self->stage,
      kit_palette_enlarge (kit_palette (dark, adw_style_manager_get_high_contrast (style)), text_scale),
      !adw_get_enable_animations (widget));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  KitCanvas *self = KIT_CANVAS (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);
  double elapsed_s = self->frame_us != 0 ? (double) (now_us - self->frame_us) / G_USEC_PER_SEC : 0;
  gboolean was_woken = self->woken;

  self->woken = FALSE;
  fit_stage (self);
  gboolean moving = kit_stage_advance (self->stage, elapsed_s) || self->woken;
  self->frame_us = moving ? now_us : 0;
  if (!moving)
    self->tick_id = 0;
  gtk_widget_queue_draw (widget);

  /* A move, and coming to rest, are passed on at once. Steady movement is passed on only now and then. */
  gboolean is_news = was_woken || !moving;
  gboolean should_describe = is_news || now_us - self->described_us > DESCRIBED_EVERY_US;
  if (should_describe && is_playable (self)) {
    self->described_us = now_us;
    describe (self);
  }
  if (is_news || now_us - self->changed_us > CHANGED_EVERY_US) {
    self->changed_us = now_us;
    g_signal_emit (self, changed_signal, 0);
  }
  return moving;
}

static void
wake (gpointer host)
{
  KitCanvas *self = host;
  gboolean can_run = self->stage != NULL && !self->frozen && gtk_widget_get_mapped (host);
  self->woken = TRUE;
  gtk_widget_queue_draw (host);
  if (can_run && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (host, on_frame, NULL, NULL);
}

static void
play (gpointer host, KitCue cue)
{
  if (is_playable (host))
    kit_window_play (kit_window_of (host), cue);
}

static void
loop (gpointer host, KitCue cue, double gain)
{
  if (!is_playable (host))
    return;
  KIT_CANVAS (host)->looping[cue] = gain > 0;
  kit_window_loop (kit_window_of (host), cue, gain);
}

static void
say (gpointer host, const char *text)
{
  if (is_playable (host))
    kit_window_toast (kit_window_of (host), text);
}

const KitStageHost kit_canvas_host = { .wake = wake, .play = play, .loop = loop, .say = say };

static void
show_ghost (gpointer data)
{
  KitCanvas *self = data;

  self->ghost_timer = 0;
  if (kit_session_timeline (self->stage->session).n_moves == 0)
    kit_stage_show_ghost (self->stage);
}

static void
restart_ghost_timer (KitCanvas *self)
{
  g_clear_handle_id (&self->ghost_timer, g_source_remove);
  if (self->stage != NULL && is_playable (self))
    self->ghost_timer = g_timeout_add_once (GHOST_AFTER_MS, show_ghost, self);
}

static void
release_keys (KitCanvas *self)
{
  if (self->stage != NULL)
    kit_stage_release_keys (self->stage);
}

/* Pauses and silences the game, which must not play on while it is out of sight. */
static void
stop (KitCanvas *self)
{
  release_keys (self);
  if (self->stage != NULL && !self->stage->scripted && kit_session_is_running (self->stage->session))
    kit_stage_set_paused (self->stage, TRUE);
  for (KitCue cue = 0; cue < KIT_N_CUES; cue++)
    if (self->looping[cue])
      loop (self, cue, 0);
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
  self->frame_us = 0;
  g_clear_handle_id (&self->ghost_timer, g_source_remove);
}

void
kit_canvas_set_stage (KitCanvas *self, KitStage *stage)
{
  stop (self);
  self->stage = stage;
  if (stage == NULL)
    return;
  fit_stage (self);
  wake (self);
  restart_ghost_timer (self);
}

void
kit_canvas_set_least_text_scale (KitCanvas *self, double scale)
{
  self->least_text_scale = scale;
  wake (self);
}

void
kit_canvas_set_frozen (KitCanvas *self, gboolean frozen)
{
  self->frozen = frozen;
  if (frozen)
    stop (self);
  else
    wake (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  KitCanvas *self = KIT_CANVAS (area);

  if (self->stage == NULL)
    return;
  fit_stage (self);
  kit_cache_set_monitor_scale (cr, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  kit_stage_draw (self->stage, cr);
}

/* Input. */

static gboolean
send (KitCanvas *self, KitInput input)
{
  if (self->stage == NULL || !is_playable (self))
    return FALSE;
  if (input.kind != KIT_INPUT_HOVER)
    restart_ghost_timer (self);
  return kit_stage_input (self->stage, input);
}

static void
on_drag_begin (KitCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (send (self, (KitInput){ .kind = KIT_INPUT_PRESS,
                              .at = { x, y },
                              .secondary =
                                  gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY }))
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
send_drag (KitCanvas *self, KitInputKind kind, double right, double down, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  send (self, (KitInput){ .kind = kind, .at = { x + right, y + down } });
}

static void
on_drag_update (KitCanvas *self, double right, double down, GtkGestureDrag *gesture)
{
  send_drag (self, KIT_INPUT_DRAG, right, down, gesture);
}

static void
on_drag_end (KitCanvas *self, double right, double down, GtkGestureDrag *gesture)
{
  send_drag (self, KIT_INPUT_RELEASE, right, down, gesture);
}

static void
on_motion (KitCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after each frame, which would otherwise keep the frames coming. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (KitPoint){ x, y };
  send (self, (KitInput){ .kind = KIT_INPUT_HOVER, .at = self->pointer });
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), self->stage != NULL && self->stage->hover != KIT_NO_TARGET ? "pointer" : NULL);
}

static void
on_leave (KitCanvas *self)
{
  on_motion (self, FAR_AWAY_PX, FAR_AWAY_PX);
}

static gboolean
on_scroll (KitCanvas *self, double right, double down, GtkEventControllerScroll *controller)
{
  const double pixels_per_notch = 20;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    down /= pixels_per_notch;
  return send (
      self, (KitInput){ .kind = KIT_INPUT_ZOOM, .at = self->pointer, .zoom = pow (ZOOM_PER_NOTCH, -down) });
}

static void
on_pinch_begin (KitCanvas *self)
{
  self->pinch = 1;
}

static void
on_pinch (KitCanvas *self, double scale, GtkGesture *gesture)
{
  KitInput input = { .kind = KIT_INPUT_ZOOM, .zoom = scale / self->pinch };

  gtk_gesture_get_bounding_box_center (gesture, &input.at.x, &input.at.y);
  self->pinch = scale;
  send (self, input);
}

static gunichar
key_of (guint keyval)
{
  /* Rows are GDK's name for a key and ours. */
  static const struct {
    guint keyval;
    gunichar key;
  } named[] = {
    { GDK_KEY_Left, KIT_KEY_LEFT },     { GDK_KEY_Right, KIT_KEY_RIGHT },
    { GDK_KEY_Up, KIT_KEY_UP },         { GDK_KEY_Down, KIT_KEY_DOWN },
    { GDK_KEY_KP_Left, KIT_KEY_LEFT },  { GDK_KEY_KP_Right, KIT_KEY_RIGHT },
    { GDK_KEY_KP_Up, KIT_KEY_UP },      { GDK_KEY_KP_Down, KIT_KEY_DOWN },
    { GDK_KEY_Return, KIT_KEY_ENTER },  { GDK_KEY_KP_Enter, KIT_KEY_ENTER },
    { GDK_KEY_Delete, KIT_KEY_DELETE }, { GDK_KEY_BackSpace, KIT_KEY_DELETE },
    { GDK_KEY_Escape, KIT_KEY_ESCAPE },
  };
  gunichar character = gdk_keyval_to_unicode (keyval);

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    if (named[i].keyval == keyval)
      return named[i].key;
  return g_unichar_isprint (character) ? g_unichar_tolower (character) : 0;
}

static gboolean
on_key_pressed (KitCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK))
    return FALSE;
  gunichar key = key_of (keyval);
  self->keys_down[keycode % N_KEYCODES] = key;
  return send (
      self, (KitInput){ .kind = KIT_INPUT_KEY_DOWN, .key = key, .shift = (modifiers & GDK_SHIFT_MASK) != 0 });
}

static void
on_key_released (KitCanvas *self, guint keyval, guint keycode)
{
  send (self, (KitInput){ .kind = KIT_INPUT_KEY_UP, .key = self->keys_down[keycode % N_KEYCODES] });
}

/* The widget. */

static void
kit_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (kit_canvas_parent_class)->map (widget);
  kit_class_runs_watch (widget, G_CALLBACK (wake));
  wake (widget);
  restart_ghost_timer (KIT_CANVAS (widget));
}

static void
kit_canvas_unmap (GtkWidget *widget)
{
  stop (KIT_CANVAS (widget));
  GTK_WIDGET_CLASS (kit_canvas_parent_class)->unmap (widget);
}

static void
kit_canvas_finalize (GObject *object)
{
  g_free (KIT_CANVAS (object)->description);
  G_OBJECT_CLASS (kit_canvas_parent_class)->finalize (object);
}

static void
kit_canvas_class_init (KitCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->map = kit_canvas_map;
  GTK_WIDGET_CLASS (klass)->unmap = kit_canvas_unmap;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_canvas_init (KitCanvas *self)
{
  gpointer drag = gtk_gesture_drag_new (), pinch = gtk_gesture_zoom_new (),
           motion = gtk_event_controller_motion_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gpointer keys = gtk_event_controller_key_new (), focus = gtk_event_controller_focus_new ();
  /* Rows are a controller, one of its signals and the handler. */
  const struct {
    gpointer controller;
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { drag, "drag-begin", G_CALLBACK (on_drag_begin) },
    { drag, "drag-update", G_CALLBACK (on_drag_update) },
    { drag, "drag-end", G_CALLBACK (on_drag_end) },
    { pinch, "begin", G_CALLBACK (on_pinch_begin) },
    { pinch, "scale-changed", G_CALLBACK (on_pinch) },
    { motion, "motion", G_CALLBACK (on_motion) },
    { motion, "leave", G_CALLBACK (on_leave) },
    { scroll, "scroll", G_CALLBACK (on_scroll) },
    { keys, "key-pressed", G_CALLBACK (on_key_pressed) },
    { keys, "key-released", G_CALLBACK (on_key_released) },
    { focus, "leave", G_CALLBACK (release_keys) },
  };

  /* Button 0 means any button. */
  gtk_gesture_single_set_button (drag, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++) {
    g_signal_connect_swapped (handlers[i].controller, handlers[i].signal, handlers[i].handler, self);
    if (gtk_event_controller_get_widget (handlers[i].controller) == NULL)
      gtk_widget_add_controller (GTK_WIDGET (self), handlers[i].controller);
  }
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "resize", G_CALLBACK (wake), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (wake), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (wake), self, G_CONNECT_SWAPPED);
}
