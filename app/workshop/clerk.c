/* The clerk's loop. */
#include "workshop/clerk.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "store/store.h"
#include "workshop/recorder.h"

enum {
  TICK_US = 20000,
  VIEW_GAP_US = 250000,
  RETRY_US = 500000
};

struct KitClerk {
  GThread *thread;
  GAsyncQueue *requests;
  KitReportFunc func;
  gpointer user_data;

  KitWorkshop *workshop;
  KitRecorder *recorder;
  GPtrArray *channels;
  GPtrArray *recorded; /* Those of the channels whose links the recorder has. */
  GQueue unsaved;      /* Stopwatch presses that the disk refused: they cannot be made again. */
  KitRace *reported_race;
  gint64 viewed_us, failed_us;
};

void
kit_report_free (KitReport *report)
{
  g_clear_pointer (&report->race, kit_race_unref);
  g_clear_pointer (&report->channels, g_ptr_array_unref);
  g_clear_error (&report->error);
  kit_receipt_clear (&report->receipt);
  g_free (report);
}

static void
request_free (KitRequest *request)
{
  g_clear_pointer (&request->order.intake, kit_intake_free);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_free ((char *) request->order.key);
  g_free ((char *) request->order.text);
  g_free ((char *) request->path);
  g_free (request);
}

void
kit_clerk_ask (KitClerk *clerk, const KitRequest *request)
{
  KitRequest *copy = g_memdup2 (request, sizeof *request);

  copy->order.key = g_strdup (request->order.key);
  copy->order.text = g_strdup (request->order.text);
  copy->path = g_strdup (request->path);
  g_async_queue_push (clerk->requests, copy);
}

static void
on_port_event (guint channel_id, KitPortEvent event, const guint8 *bytes, gsize length, gint64 at_us,
               gpointer clerk)
{
  kit_clerk_ask (clerk, &(KitRequest){ KIT_REQUEST_PORT_EVENT, .channel = channel_id, .event = event,
                                       .bytes = g_bytes_new (bytes, length), .now.monotonic_us = at_us });
}

static KitChannel *
find_channel (KitClerk *clerk, guint id)
{
  for (guint i = 0; i < clerk->channels->len; i++)
    if (((KitChannel *) clerk->channels->pdata[i])->id == id)
      return clerk->channels->pdata[i];
  return NULL;
}

static void
stop_recording (KitClerk *clerk, KitChannel *channel)
{
  if (g_ptr_array_remove (clerk->recorded, channel))
    kit_recorder_remove_link (clerk->recorder, channel->link);
}

/* Real sensors speak only to real workshops, the practice track only to its own, and recordings to none. */
static void
choose_recorded (KitClerk *clerk, KitNow now)
{
  KitChannelKind wanted =
      clerk->workshop != NULL && kit_workshop_get_race (clerk->workshop)->settings.practice
          ? KIT_CHANNEL_PRACTICE
          : KIT_CHANNEL_PORT;

  for (guint i = 0; i < clerk->channels->len; i++) {
    KitChannel *channel = clerk->channels->pdata[i];

    if (clerk->workshop == NULL || channel->kind != wanted) {
      stop_recording (clerk, channel);
      g_array_set_size (channel->link->edges, 0);
    } else if (!g_ptr_array_find (clerk->recorded, channel, NULL)) {
      g_ptr_array_add (clerk->recorded, channel);
      kit_recorder_add_link (clerk->recorder, channel->link, now);
    }
  }
}

static void
take_workshop (KitClerk *clerk, KitWorkshop *workshop)
{
  g_ptr_array_set_size (clerk->recorded, 0);
  g_queue_clear_full (&clerk->unsaved, g_free);
  g_clear_pointer (&clerk->recorder, kit_recorder_free);
  g_clear_pointer (&clerk->workshop, kit_workshop_close);
  clerk->workshop = workshop;
  clerk->recorder = workshop != NULL ? kit_recorder_new (workshop) : NULL;
}

static void
obey (KitClerk *clerk, const KitRequest *request, KitReport *reply)
{
  gboolean is_press = request->order.kind == KIT_ORDER_CROSS || request->order.kind == KIT_ORDER_DROP;

  if (clerk->workshop == NULL) {
    kit_refuse (&reply->error, _ ("No workshop is open."));
    return;
  }
  if (!kit_recorder_obey (clerk->recorder, &request->order, request->now, &reply->receipt, &reply->error) &&
      is_press && reply->error->domain == KIT_STORE_ERROR)
    g_queue_push_tail (&clerk->unsaved, g_memdup2 (request, sizeof *request));
}

static void
save_traffic (const KitChannel *channel, const char *path, KitReport *reply)
{
  g_autofree char *text = kit_traffic_format (channel->traffic);
  g_autofree char *name = g_filename_display_basename (path);

  if (g_file_set_contents (path, text, -1, &reply->error))
    reply->receipt.message = g_strdup_printf (_ ("Saved “%s”"), name);
}

static void
hear_port (KitClerk *clerk, KitChannel *channel, const KitRequest *request)
{
  gsize length;
  const guint8 *bytes = g_bytes_get_data (request->bytes, &length);

  kit_channel_handle (channel, request->event, bytes, length, request->now.monotonic_us);
  if (request->event == KIT_PORT_LOST && g_ptr_array_find (clerk->recorded, channel, NULL))
    kit_recorder_note_break (clerk->recorder, channel->link, request->now);
  if (request->event != KIT_PORT_BYTES || channel->link->edges->len > 0)
    clerk->viewed_us = 0;
}

static void
carry_out (KitClerk *clerk, const KitRequest *request, KitReport *report)
{
  KitChannel *channel = find_channel (clerk, request->channel);

  report->is_reply = request->kind != KIT_REQUEST_PORT_EVENT;
  if (request->channel != 0 && channel == NULL)
    return; /* It has been closed since. */
  switch (request->kind) {
  case KIT_REQUEST_TAKE_WORKSHOP:
    take_workshop (clerk, request->workshop);
    break;
  case KIT_REQUEST_ORDER:
    obey (clerk, request, report);
    break;
  case KIT_REQUEST_CONNECT:
    channel = kit_channel_open (request->channel_kind, request->path, request->protocol, request->number,
                                on_port_event, clerk, &report->error);
    if (channel != NULL) {
      g_ptr_array_add (clerk->channels, channel);
      report->receipt.id = channel->id;
    }
    break;
  case KIT_REQUEST_DISCONNECT:
    stop_recording (clerk, channel);
    g_ptr_array_remove (clerk->channels, channel);
    break;
  case KIT_REQUEST_RENUMBER:
    kit_link_renumber (channel->link, request->number, request->new_number);
    break;
  case KIT_REQUEST_SAVE_TRAFFIC:
    save_traffic (channel, request->path, report);
    break;
  default:
    hear_port (clerk, channel, request);
  }
}

static gboolean
save_presses (KitClerk *clerk, GError **error)
{
  for (const KitRequest *press; (press = g_queue_peek_head (&clerk->unsaved)) != NULL;
       g_free (g_queue_pop_head (&clerk->unsaved))) {
    g_autoptr (GError) failure = NULL;

    if (!kit_workshop_obey (clerk->workshop, &press->order, press->now, NULL, &failure) &&
        failure->domain == KIT_STORE_ERROR) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  }
  return TRUE;
}

static void
record (KitClerk *clerk)
{
  g_autoptr (GError) error = NULL;
  KitNow now = kit_now ();

  choose_recorded (clerk, now);
  gboolean recording =
      clerk->workshop != NULL && (clerk->failed_us == 0 || now.monotonic_us - clerk->failed_us >= RETRY_US);
  gboolean saved =
      recording && save_presses (clerk, &error) && kit_recorder_save_edges (clerk->recorder, now, &error);
  for (guint i = 0; i < clerk->channels->len; i++)
    kit_channel_tick (clerk->channels->pdata[i]);
  if (saved && kit_recorder_review (clerk->recorder, kit_now (), &error))
    clerk->failed_us = 0;
  if (error != NULL) {
    clerk->failed_us = now.monotonic_us;
    clerk->func (g_memdup2 (&(KitReport){ .error = g_steal_pointer (&error) }, sizeof (KitReport)),
                 clerk->user_data);
  }
}

static void
add_news (KitClerk *clerk, KitReport *report)
{
  gint64 now_us = g_get_monotonic_time ();

  if (clerk->workshop != NULL && kit_workshop_get_race (clerk->workshop) != clerk->reported_race) {
    g_clear_pointer (&clerk->reported_race, kit_race_unref);
    clerk->reported_race = kit_race_ref (kit_workshop_get_race (clerk->workshop));
    report->workshop = clerk->workshop;
    report->race = kit_race_ref (clerk->reported_race);
    report->offset_us = kit_workshop_get_offset_us (clerk->workshop);
  }
  if (report->is_reply || now_us - clerk->viewed_us >= VIEW_GAP_US) {
    clerk->viewed_us = now_us;
    report->channels = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_channel_view_free);
    for (guint i = 0; i < clerk->channels->len; i++)
      g_ptr_array_add (report->channels, kit_channel_view (clerk->channels->pdata[i], now_us));
  }
}

static gpointer
work (gpointer data)
{
  KitClerk *clerk = data;

  for (;;) {
    /* With no sensor and nothing to retry, it sleeps until it is asked. */
    gboolean busy = clerk->channels->len > 0 || clerk->unsaved.length > 0;
    KitRequest *request =
        busy ? g_async_queue_timeout_pop (clerk->requests, TICK_US) : g_async_queue_pop (clerk->requests);
    g_autoptr (KitReport) report = g_new0 (KitReport, 1);

    if (request != NULL && request->kind == KIT_REQUEST_STOP) {
      request_free (request);
      return NULL;
    }
    if (request != NULL)
      carry_out (clerk, request, report);
    g_clear_pointer (&request, request_free);
    record (clerk);
    add_news (clerk, report);
    if (report->is_reply || report->race != NULL || report->channels != NULL)
      clerk->func (g_steal_pointer (&report), clerk->user_data);
  }
}

KitClerk *
kit_clerk_start (KitReportFunc func, gpointer user_data)
{
  KitClerk *clerk = g_new (KitClerk, 1);

  *clerk = (KitClerk){ .requests = g_async_queue_new_full ((GDestroyNotify) request_free),
                       .func = func,
                       .user_data = user_data,
                       .channels = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_channel_close),
                       .recorded = g_ptr_array_new () };
  clerk->thread = g_thread_new ("clerk", work, clerk);
  return clerk;
}

void
kit_clerk_stop (KitClerk *clerk)
{
  kit_clerk_ask (clerk, &(KitRequest){ KIT_REQUEST_STOP });
  g_thread_join (clerk->thread);
  take_workshop (clerk, NULL);
  g_ptr_array_unref (clerk->channels);
  g_ptr_array_unref (clerk->recorded);
  g_async_queue_unref (clerk->requests);
  g_clear_pointer (&clerk->reported_race, kit_race_unref);
  g_free (clerk);
}
