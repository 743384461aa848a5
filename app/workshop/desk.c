/* Brings the clerk's reports back to the main thread. */
#include "workshop/desk.h"

#include "workshop/practice.h"

struct _KitDesk {
  GObject parent_instance;
  KitClerk *clerk;
  GAsyncQueue *reports;
  GSource *doorbell;
  GQueue replies; /* Of Reply, one for each request not yet answered. */

  gconstpointer workshop; /* The clerk's; only ever compared. */
  char *path;
  KitRace *race;
  gint64 offset_us;
  GPtrArray *channels;
  KitPractice *practice;
};

typedef struct {
  KitReplyFunc func;
  gpointer user_data;
} Reply;

enum {
  CHANGED,
  SENSORS_CHANGED,
  TROUBLE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KitDesk, kit_desk, G_TYPE_OBJECT)

static void
set_race (KitDesk *self, const KitRace *race, gint64 offset_us)
{
  g_autoptr (KitRace) before = self->race;

  self->race = kit_race_ref (race);
  self->offset_us = offset_us;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
read_report (KitDesk *self, KitReport *report)
{
  if (report->race != NULL && report->workshop == self->workshop)
    set_race (self, report->race, report->offset_us);
  if (report->channels != NULL && report->channels->len + self->channels->len > 0) {
    g_ptr_array_unref (self->channels);
    self->channels = g_steal_pointer (&report->channels);
    g_signal_emit (self, signals[SENSORS_CHANGED], 0);
  }
  if (self->practice != NULL && self->race != NULL)
    kit_practice_follow (self->practice, self->race, kit_desk_get_run_time_us (self));

  g_autofree Reply *reply = report->is_reply ? g_queue_pop_head (&self->replies) : NULL;
  if (reply != NULL && reply->func != NULL)
    reply->func (&report->receipt, report->error, reply->user_data);
  else if (report->error != NULL)
    g_signal_emit (self, signals[TROUBLE], 0, report->error->message);
}

static gboolean
answer_doorbell (GSource *source, GSourceFunc unused, gpointer user_data)
{
  g_autoptr (KitDesk) self = g_object_ref (user_data);
  KitReport *report;

  g_source_set_ready_time (source, -1);
  while ((report = g_async_queue_try_pop (self->reports)) != NULL) {
    read_report (self, report);
    kit_report_free (report);
  }
  return G_SOURCE_CONTINUE;
}

static void
on_report (KitReport *report, gpointer user_data)
{
  KitDesk *self = user_data;

  g_async_queue_push (self->reports, report);
  g_source_set_ready_time (self->doorbell, 0);
}

void
kit_desk_ask (KitDesk *self, const KitRequest *request, KitReplyFunc reply, gpointer user_data)
{
  KitRequest stamped = *request;

  stamped.now = kit_now ();
  g_queue_push_tail (&self->replies, g_memdup2 (&(Reply){ reply, user_data }, sizeof (Reply)));
  kit_clerk_ask (self->clerk, &stamped);
}

static void
keep_reply (const KitReceipt *receipt, const GError *error, gpointer user_data)
{
  KitReport *kept = user_data;

  kept->is_reply = TRUE;
  kept->receipt = (KitReceipt){ receipt->id, receipt->action, g_strdup (receipt->message) };
  kept->error = error != NULL ? g_error_copy (error) : NULL;
}

gboolean
kit_desk_ask_and_wait (KitDesk *self, const KitRequest *request, KitReceipt *receipt, GError **error)
{
  g_autoptr (KitReport) kept = g_new0 (KitReport, 1);

  kit_desk_ask (self, request, keep_reply, kept);
  while (!kept->is_reply)
    g_main_context_iteration (g_source_get_context (self->doorbell), TRUE);
  if (kept->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&kept->error));
    return FALSE;
  }
  if (receipt != NULL)
    *receipt =
        (KitReceipt){ kept->receipt.id, kept->receipt.action, g_steal_pointer (&kept->receipt.message) };
  return TRUE;
}

static void
stop_practice (KitDesk *self)
{
  for (guint i = 0; i < self->channels->len; i++) {
    const KitChannelView *channel = self->channels->pdata[i];

    if (channel->kind == KIT_CHANNEL_PRACTICE)
      kit_desk_ask (self, &(KitRequest){ KIT_REQUEST_DISCONNECT, .channel = channel->id }, NULL, NULL);
  }
  g_clear_pointer (&self->practice, kit_practice_free);
}

void
kit_desk_take_workshop (KitDesk *self, KitWorkshop *workshop)
{
  g_autoptr (KitRace) race = kit_race_ref (kit_workshop_get_race (workshop));
  gint64 offset_us = kit_workshop_get_offset_us (workshop);

  if (!race->settings.practice)
    stop_practice (self);
  g_free (self->path);
  self->path = g_strdup (kit_workshop_get_path (workshop));
  self->workshop = workshop;
  kit_desk_ask (self, &(KitRequest){ KIT_REQUEST_TAKE_WORKSHOP, .workshop = workshop }, NULL, NULL);
  set_race (self, race, offset_us);
}

gboolean
kit_desk_start_practice (KitDesk *self, const char *image_path, GError **error)
{
  if (self->practice != NULL)
    return TRUE;
  if ((self->practice = kit_practice_start (image_path, error)) == NULL)
    return FALSE;
  kit_desk_ask (self,
                &(KitRequest){ KIT_REQUEST_CONNECT, .channel_kind = KIT_CHANNEL_PRACTICE,
                               .path = kit_practice_get_port (self->practice),
                               .protocol = &kit_protocol_towerkit },
                NULL, NULL);
  return TRUE;
}

gboolean
kit_desk_get_practice_car (KitDesk *self, double *lap_fraction)
{
  return self->practice != NULL && kit_practice_get_car (self->practice, lap_fraction);
}

const char *
kit_desk_get_path (KitDesk *self)
{
  return self->path;
}

const KitRace *
kit_desk_get_race (KitDesk *self)
{
  return self->race;
}

gint64
kit_desk_get_run_time_us (KitDesk *self)
{
  return g_get_monotonic_time () + self->offset_us;
}

const GPtrArray *
kit_desk_get_channels (KitDesk *self)
{
  return self->channels;
}

gboolean
kit_desk_is_recording (KitDesk *self, const KitChannelView *channel)
{
  return self->race != NULL &&
         channel->kind == (self->race->settings.practice ? KIT_CHANNEL_PRACTICE : KIT_CHANNEL_PORT);
}

static void
kit_desk_finalize (GObject *object)
{
  KitDesk *self = KIT_DESK (object);

  kit_clerk_stop (self->clerk);
  g_clear_pointer (&self->practice, kit_practice_free);
  g_source_destroy (self->doorbell);
  g_source_unref (self->doorbell);
  g_async_queue_unref (self->reports);
  g_queue_clear_full (&self->replies, g_free);
  g_clear_pointer (&self->race, kit_race_unref);
  g_ptr_array_unref (self->channels);
  g_free (self->path);
  G_OBJECT_CLASS (kit_desk_parent_class)->finalize (object);
}

static void
kit_desk_class_init (KitDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_desk_finalize;
  signals[CHANGED] =
      g_signal_new ("changed", KIT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SENSORS_CHANGED] =
      g_signal_new ("sensors-changed", KIT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TROUBLE] = g_signal_new ("trouble", KIT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
kit_desk_init (KitDesk *self)
{
  static GSourceFuncs doorbell_funcs = { .dispatch = answer_doorbell };

  self->channels = g_ptr_array_new ();
  self->reports = g_async_queue_new_full ((GDestroyNotify) kit_report_free);
  self->doorbell = g_source_new (&doorbell_funcs, sizeof (GSource));
  g_source_set_callback (self->doorbell, NULL, self, NULL);
  g_source_attach (self->doorbell, g_main_context_get_thread_default ());
  self->clerk = kit_clerk_start (on_report, self);
}

KitDesk *
kit_desk_new (void)
{
  return g_object_new (KIT_TYPE_DESK, NULL);
}
