/* The race desk: the one way in which the window and the command line run a workshop. Nothing here
 * blocks. It answers, and emits its signals, in the main context of the thread that made it.
 *
 *   "changed" ()                    the race is new
 *   "sensors-changed" ()            so are the channels; a few times a second while there are any
 *   "trouble" (const char *message) what the sensors say cannot be saved; repeated while that lasts */
#pragma once

#include <gio/gio.h>

#include "workshop/clerk.h"

#define KIT_TYPE_DESK (kit_desk_get_type ())
G_DECLARE_FINAL_TYPE (KitDesk, kit_desk, KIT, DESK, GObject)

/* ERROR is NULL unless the request was refused. The race is up to date by then. */
typedef void (*KitReplyFunc) (const KitReceipt *receipt, const GError *error, gpointer user_data);

KitDesk *kit_desk_new (void);

/* Takes WORKSHOP, and closes the one before. Ports stay open. */
void kit_desk_take_workshop (KitDesk *self, KitWorkshop *workshop);

/* Both are NULL until there is a workshop. The race lasts until the next "changed", unless it is reffed. */
const char *kit_desk_get_path (KitDesk *self);
const KitRace *kit_desk_get_race (KitDesk *self);

/* The present moment on the latest run's clock. */
gint64 kit_desk_get_run_time_us (KitDesk *self);

/* Of KitChannelView. */
const GPtrArray *kit_desk_get_channels (KitDesk *self);

/* Whether a channel is one whose edges go into this workshop. */
gboolean kit_desk_is_recording (KitDesk *self, const KitChannelView *channel);

/* Passes a request to the clerk, stamped with the time. REPLY may be NULL, and is dropped if the desk goes
 * first. */
void kit_desk_ask (KitDesk *self, const KitRequest *request, KitReplyFunc reply, gpointer user_data);

/* The same, but runs the main context until the reply comes. RECEIPT may be NULL. */
gboolean kit_desk_ask_and_wait (KitDesk *self, const KitRequest *request, KitReceipt *receipt,
                                GError **error);

/* Starts the practice track and connects to it. It stops when a workshop of real runs is taken. */
gboolean kit_desk_start_practice (KitDesk *self, const char *image_path, GError **error);

/* Returns FALSE unless the practice car is driving. */
gboolean kit_desk_get_practice_car (KitDesk *self, double *lap_fraction);
