/* Decides whether a key is meant for the race just now, or for the widget that has the focus. */
#include "ui/shell/keys.h"

#include "ui/shell/next-run.h"
#include "ui/shell/shortcuts.h"

enum {
  BOUNCE_US = 350000,      /* A second press this soon is a bounce of the finger. */
  JUST_ENDED_US = 1500000, /* A key that is pressed this soon after a finish was still meant for that run. */
};

typedef struct {
  KitHost *host;
  GtkWindow *window;
  guint held_code; /* The hardware code of a race key that is still down; or 0. */
  guint last_code; /* Of the last key that was caught, */
  gint64 last_us;  /* and when. */
} Keys;

typedef enum {
  PASS_ON,  /* Leave the key to the widgets. */
  SWALLOW,  /* Do nothing, and keep it from the widgets. */
  ACTIVATE, /* Activate its action. */
} Decision;

static gboolean
is_main_window (const Keys *keys)
{
  return keys->window == GTK_WINDOW (kit_host_get_window (keys->host));
}

static gboolean
is_projector (const Keys *keys)
{
  return keys->window == kit_host_get_projector (keys->host);
}

static gboolean
is_on_page (const Keys *keys, const char *id)
{
  return is_main_window (keys) && g_str_equal (kit_window_get_page_id (KIT_WINDOW (keys->window)), id);
}

static gboolean
is_on_workshop_page (const Keys *keys)
{
  return is_on_page (keys, "race") || is_on_page (keys, "teams") || is_on_page (keys, "results") ||
         is_on_page (keys, "sensors");
}

/* The text field that has the focus, or NULL. */
static GtkEditable *
focused_field (const Keys *keys)
{
  GtkWidget *focus = gtk_window_get_focus (keys->window);

  if (focus == NULL || !GTK_IS_TEXT (focus) || !gtk_widget_get_mapped (focus))
    return NULL;
  return GTK_EDITABLE (focus);
}

static Decision
activate_if (gboolean wanted)
{
  return wanted ? ACTIVATE : PASS_ON;
}

static Decision
decide_workshop_key (const Keys *keys, const char *action)
{
  GtkEditable *field = focused_field (keys);

  /* These two work in dialogs as well. The demos have their own Undo, as has a field with text. */
  if (g_str_equal (action, "race.undo") || g_str_equal (action, "race.redo")) {
    gboolean field_has_text = field != NULL && *gtk_editable_get_text (field) != '\0';

    return activate_if (!field_has_text && (is_on_workshop_page (keys) || !is_main_window (keys)));
  }
  if (is_projector (keys))
    return activate_if (g_str_equal (action, "race.export") || g_str_equal (action, "race.settings") ||
                        g_str_equal (action, "race.next-class"));
  if (g_str_equal (action, "race.paste") && field != NULL)
    return PASS_ON;
  return activate_if (is_on_workshop_page (keys));
}

static gboolean
is_enabled (const Keys *keys, const char *action)
{
  return g_action_group_get_action_enabled (kit_host_get_actions (keys->host), action + strlen ("race."));
}

static gboolean
is_looking_at_race (const Keys *keys)
{
  /* Until there are teams, the Race page is the welcome. */
  return is_projector (keys) || (is_on_page (keys, "race") && kit_host_get_race (keys->host)->teams->len > 0);
}

/* The clicker is the race's, unless a question has it, or a scene that is built up in steps. For a question,
 * forward gives the chosen answer and back chooses another. On the projector Enter is like forward, but never
 * times a run or answers. */
static const char *
find_race_action (const Keys *keys, guint key)
{
  const char *action = kit_shortcuts_find_action (KIT_SHORTCUT_RACE, key, 0);
  gboolean has_question = is_looking_at_race (keys) && is_enabled (keys, "race.answer-by-clicker");
  gboolean sees_scene = is_looking_at_race (keys) || is_on_page (keys, "results");
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (is_enter && is_projector (keys) && !kit_run_is_open (kit_host_get_race (keys->host)->latest)) {
    action = "race.step-forward";
    has_question = FALSE;
  }

  if (g_strcmp0 (action, "race.step-forward") == 0) {
    if (has_question)
      return "race.answer-by-clicker";
    if (sees_scene && is_enabled (keys, "race.scene-forward"))
      return "race.scene-forward";
  } else if (g_strcmp0 (action, "race.step-back") == 0) {
    if (has_question)
      return "race.next-answer";
    if (sees_scene && is_enabled (keys, "race.scene-back"))
      return "race.scene-back";
  }
  return action;
}

static Decision
decide_race_key (const Keys *keys, const char *action)
{
  const KitRun *run = kit_host_get_race (keys->host)->latest;
  gboolean racing = kit_run_is_open (run);
  gboolean just_ended = kit_host_run_ended_within (keys->host, JUST_ENDED_US);
  gboolean looking_at_race = is_looking_at_race (keys);
  gboolean in_field = focused_field (keys) != NULL;
  /* After a finish the height's field has the focus, but the keys stay the race's until a height is typed. */
  KitNextRun *next_run = kit_next_run_of (keys->host);
  gboolean typing = in_field && (!looking_at_race || kit_next_run_is_typed (next_run));

  if (g_str_equal (action, "race.projector"))
    return activate_if (is_on_page (keys, "race") || is_on_page (keys, "results"));
  if (g_str_has_prefix (action, "race.scene-"))
    return ACTIVATE;
  if (!racing && !looking_at_race)
    return PASS_ON;

  /* No height has these letters in it, so they work in its field. A click that was meant for the finish must
   * not answer the question that the finish raised. */
  if (g_str_equal (action, "race.answer-by-clicker"))
    return just_ended ? SWALLOW : ACTIVATE;
  if (g_str_equal (action, "race.next-answer"))
    return ACTIVATE;
  if (g_str_has_prefix (action, "race.answer-"))
    return activate_if (looking_at_race && is_enabled (keys, action));

  /* The clicker's two keys type nothing, so they work in a field too. One press too many must not arm the
   * next run. */
  if (g_str_equal (action, "race.step-forward"))
    return !racing && just_ended && !kit_next_run_is_wanted (next_run) ? SWALLOW : ACTIVATE;
  if (g_str_equal (action, "race.step-back"))
    return ACTIVATE;

  if (typing)
    return PASS_ON;
  if (g_str_equal (action, "race.drop"))
    return activate_if ((racing || just_ended) && !kit_race_is_drag (kit_host_get_race (keys->host)));
  if (g_str_equal (action, "race.strike-last"))
    return activate_if (run != NULL);

  /* That leaves Space. One too many must neither press a button nor go into the height's field. */
  if (racing)
    return ACTIVATE;
  return just_ended || in_field ? SWALLOW : PASS_ON;
}

static gboolean
handle_workshop_key (Keys *keys, guint key, guint code, GdkModifierType modifiers)
{
  const char *action =
      kit_shortcuts_find_action (KIT_SHORTCUT_WORKSHOP, key, modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK));

  if (action == NULL || decide_workshop_key (keys, action) == PASS_ON)
    return GDK_EVENT_PROPAGATE;

  /* These may repeat, so that holding Ctrl+Z undoes several steps. */
  keys->held_code = 0;
  keys->last_code = code;
  keys->last_us = g_get_monotonic_time ();
  gtk_widget_activate_action (GTK_WIDGET (keys->window), action, NULL);
  return GDK_EVENT_STOP;
}

static gboolean
handle_race_key (Keys *keys, guint key, guint code)
{
  const char *action = find_race_action (keys, key);
  Decision decision = action != NULL ? decide_race_key (keys, action) : PASS_ON;
  gint64 now_us = g_get_monotonic_time ();
  gboolean is_bounce = code == keys->last_code && now_us - keys->last_us < BOUNCE_US;

  if (decision == PASS_ON)
    return GDK_EVENT_PROPAGATE;

  keys->held_code = code;
  keys->last_code = code;
  keys->last_us = now_us;
  if (decision == ACTIVATE && !is_bounce)
    gtk_widget_activate_action (GTK_WIDGET (keys->window), action, NULL);
  return GDK_EVENT_STOP;
}

/* A digit goes to the height wherever the focus is. The height's own field needs no help, nor does an open
 * list. */
static gboolean
handle_height_key (Keys *keys, guint key)
{
  const KitRace *race = kit_host_get_race (keys->host);
  KitNextRun *next_run = kit_next_run_of (keys->host);
  GtkWidget *focus = gtk_window_get_focus (keys->window);
  gunichar character = gdk_keyval_to_unicode (key);
  gboolean is_in_list = focus != NULL && gtk_widget_get_mapped (focus) &&
                        gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  if (!is_looking_at_race (keys) || focused_field (keys) != NULL || is_in_list || race->teams->len == 0 ||
      kit_race_is_drag (race) || kit_run_is_open (race->latest))
    return GDK_EVENT_PROPAGATE;

  /* Some clickers have a button that sends a full stop, so that cannot begin a height. */
  gboolean is_digit = character >= '0' && character <= '9';
  gboolean is_point = (character == '.' || character == ',') && *kit_next_run_get_text (next_run) != '\0';
  gboolean is_deletion = key == GDK_KEY_BackSpace && kit_next_run_is_typed (next_run);
  if (!is_digit && !is_point && !is_deletion)
    return GDK_EVENT_PROPAGATE;

  /* The Enter that follows is no bounce of the one before. */
  keys->last_code = 0;
  kit_next_run_type (next_run, is_deletion ? '\b' : (char) character);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (Keys *keys, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_repeat = code == keys->held_code;

  if (kit_host_get_window (keys->host) == NULL || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (is_repeat)
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_Escape && !is_main_window (keys)) {
    gtk_window_close (keys->window);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_F1 && !is_main_window (keys))
    return gtk_widget_activate_action (GTK_WIDGET (keys->window), "app.help", NULL);
  if (modifiers & GDK_CONTROL_MASK)
    return handle_workshop_key (keys, gdk_keyval_to_lower (key), code, modifiers);
  return handle_height_key (keys, key) || handle_race_key (keys, gdk_keyval_to_lower (key), code);
}

static void
on_key_released (Keys *keys, guint key, guint code)
{
  if (code == keys->held_code)
    keys->held_code = 0;
}

/* A window that loses the keyboard never hears that the key was released. */
static void
on_active_changed (Keys *keys)
{
  keys->held_code = 0;
}

void
kit_keys_attach (KitHost *host, GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keys *keys = g_new (Keys, 1);

  *keys = (Keys){ .host = host, .window = window };
  g_object_set_data_full (G_OBJECT (window), "kit-keys", keys, g_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), keys);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), keys);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
