/* Passes commands to the controller, and turns its news into properties and list models. */
#include "ui/shell/host.h"

#include <glib/gi18n.h>

#include "export/race-tables.h"
#include "platform/desktop.h"
#include "platform/folders.h"
#include "race/error.h"
#include "race/scoring/from-log.h"

#define HOST_KEY "kit-host"

enum {
  RUN_TICK_MS = 50,
  PHASE_TICK_MS = 250,
  TROUBLE_TOAST_INTERVAL_US = 4000000,
};

struct _KitHost {
  GObject parent_instance;
  KitWindow *window;         /* NULL once it has closed, */
  KitController *controller; /* as is this. */
  GSimpleActionGroup *actions;

  KitRace *race;
  KitSaveState *save_state;
  char *dismissed_notice; /* The rescue notice that the leader has read; or NULL. */
  guint workshop_number;
  gint64 run_ended_us; /* When the latest run was seen to end; or 0. */

  /* The first three are NULL until they are asked for, so that starting up does not wait for them. */
  GListStore *teams;
  KitTableModel *standings;
  KitTableModel *runs;
  GListStore *channels;

  gint64 chosen_team;

  KitWhatIf what_if; /* Zero until it is moved. */
  GtkWindow *projector;

  guint tick_source;
  guint tick_ms; /* 0 while no clock is running. */
  guint inhibit_cookie;
  gint64 next_trouble_toast_us;
  gint64 toasted_action; /* What the toast's Undo takes back. */
};

enum {
  PROP_RACE = 1,
  PROP_SAVE_STATE,
  PROP_CHOSEN_TEAM,
  PROP_WHAT_IF,
  PROP_PROJECTOR,
  PROP_TEAMS,
  PROP_STANDINGS,
  PROP_RUNS,
  PROP_CHANNELS,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

enum {
  WORKSHOP_CHANGED,
  TICK,
  CHANNELS_UPDATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KitHost, kit_host, G_TYPE_OBJECT)

static void
notify (KitHost *self, int property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static gboolean
on_tick (gpointer self)
{
  g_signal_emit (self, signals[TICK], 0);
  return G_SOURCE_CONTINUE;
}

static guint
wanted_tick_ms (KitHost *self)
{
  if (self->window == NULL)
    return 0;
  if (kit_run_is_open (self->race->latest))
    return RUN_TICK_MS;
  return self->race->phase_clock.running ? PHASE_TICK_MS : 0;
}

static void
update_ticking (KitHost *self)
{
  guint tick_ms = wanted_tick_ms (self);

  if (tick_ms == self->tick_ms)
    return;
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->tick_ms = tick_ms;
  if (tick_ms > 0)
    self->tick_source = g_timeout_add (tick_ms, on_tick, self);
}

/* Keeps the screen on and the computer awake once a workshop has begun. */
static void
update_inhibiting (KitHost *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  gboolean has_begun =
      self->race->latest != NULL || kit_race_get_phase (self->race) != NULL || self->projector != NULL;
  gboolean wanted = self->window != NULL && has_begun;

  kit_desktop_keep_awake (wanted);
  if (wanted && self->inhibit_cookie == 0) {
    self->inhibit_cookie = gtk_application_inhibit (
        application, GTK_WINDOW (self->window),
        GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A workshop is under way"));
  } else if (!wanted && self->inhibit_cookie != 0) {
    gtk_application_uninhibit (application, self->inhibit_cookie);
    self->inhibit_cookie = 0;
  }
}

static KitTable *
make_standings_table (const KitRace *race)
{
  return kit_standings_table (race, KIT_TABLE_NAMES | KIT_TABLE_COMPACT);
}

static KitTable *
make_runs_table (const KitRace *race)
{
  return kit_runs_table (race, KIT_TABLE_COMPACT | KIT_TABLE_EVERY_RUN);
}

/* The list models go first, so that whatever watches the race finds them in step with it. */
static void
publish_race (KitHost *self)
{
  if (self->teams != NULL)
    kit_team_items_update (self->teams, self->race);
  if (self->standings != NULL)
    kit_table_model_take (self->standings, make_standings_table (self->race));
  if (self->runs != NULL)
    kit_table_model_take (self->runs, make_runs_table (self->race));
  notify (self, PROP_RACE);
}

static void
copy_save_state (KitHost *self)
{
  kit_save_state_free (self->save_state);
  self->save_state = kit_save_state_copy (kit_controller_get_save_state (self->controller));
  if (g_strcmp0 (self->save_state->rescue_notice, self->dismissed_notice) == 0)
    g_clear_pointer (&self->save_state->rescue_notice, g_free);
}

static void
on_save_state_changed (KitHost *self)
{
  copy_save_state (self);
  notify (self, PROP_SAVE_STATE);
}

static void
on_race_changed (KitHost *self)
{
  g_autoptr (KitRace) before = self->race;
  guint workshop_number = kit_controller_get_workshop_number (self->controller);
  gboolean is_new_workshop = workshop_number != self->workshop_number;
  gboolean was_racing = kit_run_is_open (before->latest);

  /* Nothing hears of the changes below until they have all been made. */
  self->race = kit_race_ref (kit_controller_get_race (self->controller));
  gboolean moved_on = is_new_workshop || was_racing != kit_run_is_open (self->race->latest);
  if (moved_on) {
    self->run_ended_us = was_racing ? g_get_monotonic_time () : 0;
    self->chosen_team = 0;
  }
  if (is_new_workshop) {
    self->workshop_number = workshop_number;
    copy_save_state (self);
    self->what_if = (KitWhatIf){ 0 };
  }
  update_ticking (self);
  update_inhibiting (self);

  if (is_new_workshop) {
    /* A team here may have the same id as one in the last workshop, but it is another team. */
    if (self->teams != NULL)
      g_list_store_remove_all (self->teams);
    g_signal_emit (self, signals[WORKSHOP_CHANGED], 0);
    notify (self, PROP_SAVE_STATE);
  }
  publish_race (self);
  if (is_new_workshop)
    notify (self, PROP_WHAT_IF);
  if (moved_on)
    notify (self, PROP_CHOSEN_TEAM);
}

static void
on_channels_changed (KitHost *self)
{
  kit_channel_items_update (self->channels, kit_controller_get_channels (self->controller));
  g_signal_emit (self, signals[CHANNELS_UPDATED], 0);
}

/* The header's banner says why saving is failing, so a toast need not. */
static gboolean
is_in_banner (KitHost *self, const char *message)
{
  return g_strcmp0 (message, self->save_state->failure) == 0;
}

/* This is a toast and not a dialog, which would take the keyboard from the stopwatch. Nothing is lost
 * meanwhile, since the sensors keep their edges until they are saved. */
static void
on_trouble (KitHost *self, const char *message)
{
  gint64 now_us = g_get_monotonic_time ();

  if (now_us < self->next_trouble_toast_us || is_in_banner (self, message))
    return;
  self->next_trouble_toast_us = now_us + TROUBLE_TOAST_INTERVAL_US;
  kit_window_toast (self->window, message);
}

static void
undo_toasted_action (KitHost *self)
{
  kit_host_execute (self, &(KitCommand){ .kind = KIT_COMMAND_UNDO, .undo.action = self->toasted_action });
}

static void
show_failure (KitHost *self, const GError *error)
{
  gboolean is_refusal = error->domain == KIT_RACE_ERROR;

  if (is_in_banner (self, error->message) && kit_run_is_open (self->race->latest))
    return;

  /* In mid-run, a dialog would take the keyboard from the stopwatch. */
  if (is_refusal || kit_run_is_open (self->race->latest))
    kit_window_toast (self->window, error->message);
  else
    kit_window_alert (self->window, _ ("That Did Not Work"), error->message);
}

static void
show_reply (const KitReply *reply, gpointer user_data)
{
  KitHost *self = user_data;

  if (reply->error != NULL) {
    show_failure (self, reply->error);
    publish_race (self);
  } else if (reply->result.message != NULL) {
    KitToastBar *toast = kit_window_toast (self->window, reply->result.message);

    self->toasted_action = reply->result.action;
    if (self->toasted_action != 0)
      kit_toast_bar_offer_undo (toast, G_CALLBACK (undo_toasted_action), self);
  }
}

void
kit_host_ask_full (KitHost *self, const KitRequest *request, KitReplyFunc func, gpointer user_data)
{
  if (self->controller != NULL)
    kit_controller_ask (self->controller, request, func, user_data);
}

void
kit_host_ask (KitHost *self, const KitRequest *request)
{
  kit_host_ask_full (self, request, show_reply, self);
}

void
kit_host_execute (KitHost *self, const KitCommand *command)
{
  kit_host_ask (self, &(KitRequest){ .kind = KIT_REQUEST_EXECUTE, .execute = *command });
}

KitWindow *
kit_host_get_window (KitHost *self)
{
  return self->window;
}

void
kit_host_take_workshop (KitHost *self, KitWorkshop *workshop)
{
  g_return_if_fail (self->controller != NULL);

  kit_controller_take_workshop (self->controller, workshop);
}

const KitRace *
kit_host_get_race (KitHost *self)
{
  return self->race;
}

const KitSaveState *
kit_host_get_save_state (KitHost *self)
{
  return self->save_state;
}

void
kit_host_dismiss_rescue_notice (KitHost *self)
{
  if (self->save_state->rescue_notice == NULL)
    return;
  g_free (self->dismissed_notice);
  self->dismissed_notice = g_steal_pointer (&self->save_state->rescue_notice);
  notify (self, PROP_SAVE_STATE);
}

const char *
kit_host_get_path (KitHost *self)
{
  return self->save_state->path;
}

gint64
kit_host_get_run_time_us (KitHost *self)
{
  return self->controller != NULL ? kit_controller_get_run_time_us (self->controller) : 0;
}

gboolean
kit_host_run_ended_within (KitHost *self, gint64 interval_us)
{
  return self->run_ended_us != 0 && g_get_monotonic_time () - self->run_ended_us < interval_us;
}

GListModel *
kit_host_get_teams (KitHost *self)
{
  if (self->teams == NULL) {
    self->teams = g_list_store_new (KIT_TYPE_TEAM_ITEM);
    kit_team_items_update (self->teams, self->race);
  }
  return G_LIST_MODEL (self->teams);
}

KitTableModel *
kit_host_get_standings (KitHost *self)
{
  if (self->standings == NULL)
    self->standings = kit_table_model_new (make_standings_table (self->race));
  return self->standings;
}

KitTableModel *
kit_host_get_runs (KitHost *self)
{
  if (self->runs == NULL)
    self->runs = kit_table_model_new (make_runs_table (self->race));
  return self->runs;
}

GListModel *
kit_host_get_channels (KitHost *self)
{
  return G_LIST_MODEL (self->channels);
}

gboolean
kit_host_is_recording (KitHost *self, const KitChannelView *channel)
{
  return self->controller != NULL && kit_controller_is_recording (self->controller, channel);
}

const KitChannelView *
kit_host_find_channel_to_mention (KitHost *self)
{
  GListModel *channels = G_LIST_MODEL (self->channels);
  const KitChannelView *found = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (channels); i++) {
    const KitChannelView *channel = kit_channel_items_get_view (channels, i);

    if (!kit_host_is_recording (self, channel))
      continue;
    if (!channel->ready || channel->advice != NULL)
      return channel;
    found = channel;
  }
  return found;
}

gboolean
kit_host_start_practice (KitHost *self, GError **error)
{
  g_autofree char *image = kit_folder_path (KIT_FOLDER_FIRMWARE, KIT_FIRMWARE_IMAGE);

  return kit_controller_start_practice (self->controller, image, error);
}

gboolean
kit_host_get_practice_car (KitHost *self, double *lap_fraction)
{
  *lap_fraction = 0;
  return self->controller != NULL && kit_controller_get_practice_car (self->controller, lap_fraction);
}

GActionGroup *
kit_host_get_actions (KitHost *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
kit_host_add_actions (KitHost *self, const GActionEntry *entries, int n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, n_entries, self);
}

GSimpleAction *
kit_host_lookup_action (KitHost *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

gint64
kit_host_get_chosen_team (KitHost *self)
{
  return self->chosen_team;
}

void
kit_host_set_chosen_team (KitHost *self, gint64 team)
{
  if (team == self->chosen_team)
    return;
  self->chosen_team = team;
  notify (self, PROP_CHOSEN_TEAM);
}

KitTurn
kit_host_get_turn (KitHost *self)
{
  const KitTeam *chosen = kit_race_get_team (self->race, self->chosen_team);

  if (chosen != NULL)
    return kit_running_order_turn_of (self->race, chosen);

  return kit_running_order_next (self->race);
}

const KitWhatIf *
kit_host_get_what_if (KitHost *self)
{
  return self->what_if.time_ms > 0 ? &self->what_if : NULL;
}

void
kit_host_set_what_if (KitHost *self, const KitWhatIf *what_if)
{
  self->what_if = *what_if;
  notify (self, PROP_WHAT_IF);
}

GtkWindow *
kit_host_get_projector (KitHost *self)
{
  return self->projector;
}

void
kit_host_set_projector (KitHost *self, GtkWindow *projector)
{
  self->projector = projector;
  update_inhibiting (self);
  notify (self, PROP_PROJECTOR);
}

KitAudience
kit_host_get_audience (KitHost *self)
{
  gboolean has_own_screen = self->window != NULL && self->projector != NULL &&
                            kit_window_get_front (self->window) != self->projector;

  return has_own_screen ? KIT_FOR_LEADER : KIT_FOR_ROOM;
}

gboolean
kit_host_must_hide_scores (KitHost *self)
{
  gboolean are_secret = self->race->settings.hide_scores || kit_race_awaits_division (self->race);

  return are_secret && kit_host_get_audience (self) == KIT_FOR_ROOM;
}

static void
on_window_unrealized (KitHost *self)
{
  self->window = NULL;
  update_ticking (self);
  update_inhibiting (self);
  if (self->projector != NULL)
    gtk_window_destroy (self->projector);

  /* This waits for the worker to finish writing, so that the program does not end first. */
  g_signal_handlers_disconnect_by_data (self->controller, self);
  g_clear_object (&self->controller);
}

static void
kit_host_get_property (GObject *object, guint property, GValue *value, GParamSpec *spec)
{
  KitHost *self = KIT_HOST (object);

  switch (property) {
  case PROP_RACE:
    g_value_set_pointer (value, self->race);
    break;
  case PROP_SAVE_STATE:
    g_value_set_pointer (value, self->save_state);
    break;
  case PROP_CHOSEN_TEAM:
    g_value_set_int64 (value, self->chosen_team);
    break;

  case PROP_WHAT_IF:
    g_value_set_pointer (value, (gpointer) kit_host_get_what_if (self));
    break;
  case PROP_PROJECTOR:
    g_value_set_object (value, self->projector);
    break;
  case PROP_TEAMS:
    g_value_set_object (value, kit_host_get_teams (self));
    break;
  case PROP_STANDINGS:
    g_value_set_object (value, kit_host_get_standings (self));
    break;
  case PROP_RUNS:
    g_value_set_object (value, kit_host_get_runs (self));
    break;
  case PROP_CHANNELS:
    g_value_set_object (value, self->channels);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, spec);
  }
}

static void
kit_host_finalize (GObject *object)
{
  KitHost *self = KIT_HOST (object);

  g_clear_object (&self->teams);
  g_clear_object (&self->standings);
  g_clear_object (&self->runs);
  g_object_unref (self->channels);
  g_object_unref (self->actions);
  kit_race_unref (self->race);
  g_free (self->dismissed_notice);
  kit_save_state_free (self->save_state);
  G_OBJECT_CLASS (kit_host_parent_class)->finalize (object);
}

static guint
new_signal (const char *name)
{
  return g_signal_new (name, KIT_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_host_class_init (KitHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = kit_host_get_property;
  object_class->finalize = kit_host_finalize;

  properties[PROP_RACE] = g_param_spec_pointer ("race", NULL, NULL, flags);
  properties[PROP_SAVE_STATE] = g_param_spec_pointer ("save-state", NULL, NULL, flags);
  properties[PROP_CHOSEN_TEAM] = g_param_spec_int64 ("chosen-team", NULL, NULL, 0, G_MAXINT64, 0, flags);

  properties[PROP_WHAT_IF] = g_param_spec_pointer ("what-if", NULL, NULL, flags);
  properties[PROP_PROJECTOR] = g_param_spec_object ("projector", NULL, NULL, GTK_TYPE_WINDOW, flags);
  properties[PROP_TEAMS] = g_param_spec_object ("teams", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  properties[PROP_STANDINGS] = g_param_spec_object ("standings", NULL, NULL, KIT_TYPE_TABLE_MODEL, flags);
  properties[PROP_RUNS] = g_param_spec_object ("runs", NULL, NULL, KIT_TYPE_TABLE_MODEL, flags);
  properties[PROP_CHANNELS] = g_param_spec_object ("channels", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[WORKSHOP_CHANGED] = new_signal ("workshop-changed");
  signals[TICK] = new_signal ("tick");
  signals[CHANNELS_UPDATED] = new_signal ("channels-updated");
}

static void
kit_host_init (KitHost *self)
{
  g_autoptr (KitLog) empty_log = kit_log_new ();

  self->race = kit_race_from_log (empty_log);
  self->save_state = g_new0 (KitSaveState, 1);
  self->channels = g_list_store_new (KIT_TYPE_CHANNEL_ITEM);
  self->actions = g_simple_action_group_new ();
  self->controller = kit_controller_new (&kit_system_time);
  g_signal_connect_swapped (self->controller, "race-changed", G_CALLBACK (on_race_changed), self);
  g_signal_connect_swapped (self->controller, "save-state-changed", G_CALLBACK (on_save_state_changed), self);
  g_signal_connect_swapped (self->controller, "channels-changed", G_CALLBACK (on_channels_changed), self);
  g_signal_connect_swapped (self->controller, "trouble", G_CALLBACK (on_trouble), self);
}

KitHost *
kit_host_new (KitWindow *window)
{
  KitHost *self = g_object_new (KIT_TYPE_HOST, NULL);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), HOST_KEY, self, g_object_unref);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_window_unrealized), self);
  return self;
}

KitHost *
kit_host_of (KitWindow *window)
{
  return g_object_get_data (G_OBJECT (window), HOST_KEY);
}
