/* The host is what the workshop's pages, dialogs and projector share. It stands between them and the
 * controller: it sends their commands, shows what came of each, and offers the workshop as properties and
 * list models. It also keeps the leader's few choices that are not saved in the file.
 *
 * Each property has a getter below, which says what it is:
 *   "race", "save-state", "chosen-team", "what-if", "projector",
 *   "teams", "standings", "runs", "channels"
 *
 * Signals:
 *   "workshop-changed" ()  another workshop has been taken; emitted just before its race is notified
 *   "tick" ()              a clock on the screen has moved; not emitted while none is running
 *   "channels-updated" ()  there is news of the channels, a few times a second while there are any */
#pragma once

#include "export/debrief-chart.h"
#include "race/scoring/commentary.h"
#include "race/scoring/running-order.h"
#include "ui/shell/channel-item.h"
#include "ui/shell/table-model.h"
#include "ui/shell/team-item.h"
#include "ui/shell/window.h"
#include "workshop/controller.h"

#define KIT_TYPE_HOST (kit_host_get_type ())
G_DECLARE_FINAL_TYPE (KitHost, kit_host, KIT, HOST, GObject)

/* WINDOW owns the host. */
KitHost *kit_host_new (KitWindow *window);

/* The host of WINDOW, or NULL if that is the pupils' window. */
KitHost *kit_host_of (KitWindow *window);

/* NULL once the window has closed. From then on, commands and requests are ignored. */
KitWindow *kit_host_get_window (KitHost *self);

/* The workshop. */

/* Takes WORKSHOP in place of the present one. The race and the path change before this returns. */
void kit_host_take_workshop (KitHost *self, KitWorkshop *workshop);

/* Never NULL: an empty race stands in if no workshop is open. It lasts until "race" is next notified, unless
 * it is reffed. That is also notified when a command is refused, so that fields go back to what is saved. */
const KitRace *kit_host_get_race (KitHost *self);

/* Never NULL. It lasts until "save-state" is next notified. */
const KitSaveState *kit_host_get_save_state (KitHost *self);

/* Takes the rescue notice out of the save state, until there is another. */
void kit_host_dismiss_rescue_notice (KitHost *self);

/* The save state's path, which is NULL if no workshop is open. */
const char *kit_host_get_path (KitHost *self);

/* The present moment on the latest run's clock. */
gint64 kit_host_get_run_time_us (KitHost *self);

/* Whether the latest run was seen to end less than INTERVAL_US ago. */
gboolean kit_host_run_ended_within (KitHost *self, gint64 interval_us);

/* These list models belong to the host, and follow the race. */
GListModel *kit_host_get_teams (KitHost *self);        /* Of KitTeamItem. */
KitTableModel *kit_host_get_standings (KitHost *self); /* A row for each of the race's standings. */
KitTableModel *kit_host_get_runs (KitHost *self);      /* A row for each of the race's runs. */

/* Sensors. */

/* Of KitChannelItem: the ports that are connected, and any recordings that are being played. */
GListModel *kit_host_get_channels (KitHost *self);

/* Of the channels that time this workshop, the first with a problem, or else the last. NULL if there are
 * none. */
const KitChannelView *kit_host_find_channel_to_mention (KitHost *self);

/* These are as the controller's functions of the same names. */
gboolean kit_host_is_recording (KitHost *self, const KitChannelView *channel);
gboolean kit_host_start_practice (KitHost *self, GError **error);
gboolean kit_host_get_practice_car (KitHost *self, double *lap_fraction);

/* Commands and requests. They are copied, and these return at once. */

/* The outcome is shown as a toast, with Undo if that applies. A failed disk or port gets a dialog. */
void kit_host_execute (KitHost *self, const KitCommand *command);
void kit_host_ask (KitHost *self, const KitRequest *request);

/* Passes the outcome to FUNC and does not show it. With no FUNC, only a failure is shown. */
void kit_host_ask_full (KitHost *self, const KitRequest *request, KitReplyFunc func, gpointer user_data);

/* Actions, which widgets know by the prefix "race.". */

GActionGroup *kit_host_get_actions (KitHost *self);

/* Their callbacks get the host as their user data. */
void kit_host_add_actions (KitHost *self, const GActionEntry *entries, int n_entries);

/* NAME has no prefix. */
GSimpleAction *kit_host_lookup_action (KitHost *self, const char *name);

/* The leader's choices. */

/* The id of a team that is to go next in place of the running order's; or 0. It lasts for one run. */
gint64 kit_host_get_chosen_team (KitHost *self);
void kit_host_set_chosen_team (KitHost *self, gint64 team);

/* Who goes next, allowing for that choice. The turn's team is NULL if nobody does. */
KitTurn kit_host_get_turn (KitHost *self);

/* The debrief's imagined run; NULL until it has been moved in this workshop. */
const KitWhatIf *kit_host_get_what_if (KitHost *self);
void kit_host_set_what_if (KitHost *self, const KitWhatIf *what_if);

/* The projector's window while it is open, and otherwise NULL. The host does not own it. */
GtkWindow *kit_host_get_projector (KitHost *self);
void kit_host_set_projector (KitHost *self, GtkWindow *projector);

/* Who can see the main window: only the leader, if the projector is open on another screen. It can change
 * when "projector" is notified. */
KitAudience kit_host_get_audience (KitHost *self);

/* Whether the main window must not show the standings just now. */
gboolean kit_host_must_hide_scores (KitHost *self);
