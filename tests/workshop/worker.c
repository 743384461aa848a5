/* The worker's thread, with a real file and a real port, on a clock that the test moves. */
#include "workshop/worker.h"

#include <glib/gstdio.h>

#include "platform/file.h"
#include "platform/folders.h"
#include "refusal.h"
#include "scratch.h"
#include "sensor/protocols/list.h"
#include "store/error.h"
#include "workshop/rig.h"

typedef struct {
  KitWorker *worker;
  char *path;
  GAsyncQueue *reports;

  gint hold;            /* While this is set, the worker stops after each reply, */
  GAsyncQueue *resumes; /* until something is put here. */

  /* The latest of each thing that has been reported. */
  KitRace *race;
  guint workshop_number;
  GPtrArray *channels;
  GError *trouble;
  KitSaveState *save_state;
  KitReply reply;
} Fixture;

#define COMMAND(...) (&(KitRequest){ .kind = KIT_REQUEST_EXECUTE, .execute = { .kind = __VA_ARGS__ } })

#define WAIT_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  read_report (it)

/* Called on the worker's thread. */
static void
on_report (KitReport *report, gpointer user_data)
{
  Fixture *it = user_data;
  gboolean holds = report->has_reply && g_atomic_int_get (&it->hold);

  g_async_queue_push (it->reports, report);
  if (holds)
    g_async_queue_pop (it->resumes);
}

/* Waits for the next report, and returns whether it had a reply. */
static gboolean
read_report (Fixture *it)
{
  g_autoptr (KitReport) report = g_async_queue_timeout_pop (it->reports, TIMEOUT_US);

  g_assert_nonnull (report);
  if (report->race != NULL) {
    g_clear_pointer (&it->race, kit_race_unref);
    it->race = g_steal_pointer (&report->race);
    it->workshop_number = report->workshop_number;
  }
  if (report->channels != NULL) {
    g_clear_pointer (&it->channels, g_ptr_array_unref);
    it->channels = g_steal_pointer (&report->channels);
  }
  if (report->trouble != NULL) {
    g_clear_error (&it->trouble);
    it->trouble = g_steal_pointer (&report->trouble);
  }
  if (report->save_state != NULL) {
    g_clear_pointer (&it->save_state, kit_save_state_free);
    it->save_state = g_steal_pointer (&report->save_state);
  }
  if (report->has_reply) {
    kit_reply_clear (&it->reply);
    it->reply = report->reply;
    report->reply = (KitReply){ 0 };
  }
  return report->has_reply;
}

static const KitReply *
next_reply (Fixture *it)
{
  while (!read_report (it))
    continue;
  return &it->reply;
}

static const KitReply *
ask (Fixture *it, const KitRequest *request)
{
  kit_worker_ask (it->worker, request);
  return next_reply (it);
}

static const KitReply *
succeed (Fixture *it, const KitRequest *request)
{
  const KitReply *reply = ask (it, request);

  g_assert_no_error (reply->error);
  return reply;
}

/* Returns once the worker has had a whole turn at the present time. */
static void
wait_for_a_turn (Fixture *it)
{
  succeed (it, &(KitRequest){ .kind = KIT_REQUEST_DISCONNECT, .disconnect.channel = 0 });
}

/* Keeps the worker busy, as a slow disk would. */
static void
hold_worker (Fixture *it)
{
  g_atomic_int_set (&it->hold, TRUE);
  wait_for_a_turn (it);
}

static void
release_worker (Fixture *it)
{
  g_atomic_int_set (&it->hold, FALSE);
  g_async_queue_push (it->resumes, it);
}

static void
give_new_workshop (Fixture *it, guint number)
{
  KitWorkshop *workshop = open_new_workshop ();

  g_free (it->path);
  it->path = g_strdup (kit_workshop_get_path (workshop));
  kit_worker_take_workshop (it->worker, workshop, number);
}

static void
set_up (Fixture *it, gconstpointer data)
{
  it->reports = g_async_queue_new_full ((GDestroyNotify) kit_report_free);
  it->resumes = g_async_queue_new ();
  it->worker = kit_worker_start (clock_start (), on_report, it);
}

static void
tear_down (Fixture *it, gconstpointer data)
{
  g_clear_pointer (&it->worker, kit_worker_stop);
  g_async_queue_unref (it->reports);
  g_async_queue_unref (it->resumes);
  g_clear_pointer (&it->race, kit_race_unref);
  g_clear_pointer (&it->channels, g_ptr_array_unref);
  g_clear_error (&it->trouble);
  g_clear_pointer (&it->save_state, kit_save_state_free);
  kit_reply_clear (&it->reply);
  g_free (it->path);
}

static void
start_run (Fixture *it)
{
  succeed (it, COMMAND (KIT_COMMAND_ARM, .arm = { .team = "Owls", .height_mm = 385 }));
  clock_advance_ms (1000);
  succeed (it, COMMAND (KIT_COMMAND_CROSS));
}

/* Returns the channel's id. */
static guint
connect_to (Fixture *it, KitChannelKind kind, const char *path)
{
  KitChannelSpec spec = { .kind = kind, .path = path, .protocol = &kit_protocol_towerkit };

  return succeed (it, &(KitRequest){ .kind = KIT_REQUEST_CONNECT, .connect = spec })->channel;
}

static const KitChannelView *
only_channel (Fixture *it)
{
  g_assert_cmpint (it->channels->len, ==, 1);
  return it->channels->pdata[0];
}

static void
test_no_workshop (Fixture *it, gconstpointer data)
{
  const KitReply *reply = ask (it, COMMAND (KIT_COMMAND_CROSS));

  assert_refusal (reply->error, "No workshop is open");
  g_assert_null (it->race);
}

static void
test_order (Fixture *it, gconstpointer data)
{
  char name[] = "Owls";

  give_new_workshop (it, 1);
  hold_worker (it);
  kit_worker_ask (it->worker, COMMAND (KIT_COMMAND_ADD_TEAM, .add_team.name = name));
  kit_worker_ask (it->worker, COMMAND (KIT_COMMAND_ADD_TEAM, .add_team.name = name));
  strcpy (name, "Bats");
  kit_worker_ask (it->worker, COMMAND (KIT_COMMAND_ADD_TEAM, .add_team.name = name));
  release_worker (it);

  next_reply (it);
  g_assert_no_error (it->reply.error);
  g_assert_nonnull (kit_race_find_team (it->race, "Owls"));
  g_assert_null (kit_race_find_team (it->race, "Bats"));

  next_reply (it);
  assert_refusal (it->reply.error, "Owls");

  next_reply (it);
  g_assert_no_error (it->reply.error);
  g_assert_nonnull (kit_race_find_team (it->race, "Bats"));
}

static void
test_busy_worker (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);

  hold_worker (it);
  clock_advance_ms (12300);
  kit_worker_ask (it->worker, COMMAND (KIT_COMMAND_CROSS));
  clock_advance_ms (5000);
  release_worker (it);

  next_reply (it);
  g_assert_cmpint (it->race->latest->time_ms, ==, 12300);
}

static void
test_unsaved_press (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);

  disk_set_full (TRUE);
  clock_advance_ms (12300);
  ask (it, COMMAND (KIT_COMMAND_CROSS));
  disk_set_full (FALSE);
  g_assert_error (it->reply.error, KIT_STORE_ERROR, KIT_STORE_ERROR_FULL);
  g_assert_error (it->trouble, KIT_STORE_ERROR, KIT_STORE_ERROR_FULL);
  g_assert_cmpstr (it->save_state->failure, ==, it->trouble->message);
  g_assert_true (it->save_state->has_unsaved);

  clock_advance_ms (499);
  wait_for_a_turn (it);
  g_assert_cmpint (it->race->latest->state, ==, KIT_RUN_RUNNING);

  clock_advance_ms (1);
  WAIT_UNTIL (it->race->latest->state == KIT_RUN_FINISHED);
  g_assert_cmpint (it->race->latest->time_ms, ==, 12300);
  g_assert_null (it->save_state->failure);
  g_assert_false (it->save_state->has_unsaved);
}

/* Finishes the run with a press that the disk refuses. The disk then has room again. */
static void
finish_on_full_disk (Fixture *it)
{
  disk_set_full (TRUE);
  clock_advance_ms (12300);
  ask (it, COMMAND (KIT_COMMAND_CROSS));
  disk_set_full (FALSE);
}

static void
assert_first_run_is_saved (const char *path)
{
  g_autoptr (KitRace) race = kit_workshop_read (path, NULL);
  const KitRun *run = race->runs->pdata[0];

  g_assert_cmpint (run->state, ==, KIT_RUN_FINISHED);
  g_assert_cmpint (run->time_ms, ==, 12300);
}

static void
test_late_press (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);
  finish_on_full_disk (it);
  succeed (it, COMMAND (KIT_COMMAND_ARM, .arm = { .team = "Bats", .height_mm = 400 }));
  clock_advance_ms (1000);
  wait_for_a_turn (it);
  assert_first_run_is_saved (it->path);
  g_assert_cmpuint (it->race->latest->crossings->len, ==, 0);
}

static void
test_press_before_stopping (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);
  finish_on_full_disk (it);
  g_clear_pointer (&it->worker, kit_worker_stop);
  assert_first_run_is_saved (it->path);
}

static void
test_copy_of_unsaved (Fixture *it, gconstpointer data)
{
  g_autofree char *copy_path = g_build_filename (scratch_folder (), "copy.towerkit", NULL);

  give_new_workshop (it, 1);
  start_run (it);
  disk_set_full_for (it->path);
  clock_advance_ms (12300);
  ask (it, COMMAND (KIT_COMMAND_CROSS));
  g_assert_true (it->save_state->has_unsaved);

  succeed (it, COMMAND (KIT_COMMAND_SAVE_COPY, .save_copy.path = copy_path));
  assert_first_run_is_saved (copy_path);
  g_assert_cmpstr (it->save_state->path, ==, copy_path);
  g_assert_null (it->save_state->failure);
  g_assert_false (it->save_state->has_unsaved);
  g_clear_pointer (&it->worker, kit_worker_stop);
  disk_set_full_for (NULL);
}

static GBytes *
read_bytes (const char *path)
{
  return kit_file_read (path, 1, NULL);
}

static void
write_over (const char *path, GBytes *contents)
{
  FILE *file = g_fopen (path, "wb");

  fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), file);
  fclose (file);
}

static void
test_rescue_after_last_change (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  wait_for_a_turn (it);
  g_autoptr (GBytes) older = read_bytes (it->path);
  start_run (it);
  clock_advance_ms (12300);
  succeed (it, COMMAND (KIT_COMMAND_CROSS));

  write_over (it->path, older);
  clock_advance_ms (KIT_CHECK_INTERVAL_US / 1000);
  wait_for_a_turn (it);
  g_assert_true (g_str_has_suffix (it->save_state->path, G_DIR_SEPARATOR_S "w (rescued).towerkit"));
  g_assert_nonnull (strstr (it->save_state->rescue_notice, it->save_state->path));
  assert_first_run_is_saved (it->save_state->path);
  g_autoptr (GBytes) left = read_bytes (it->path);
  g_assert_true (g_bytes_equal (left, older));
}

static void
test_folder_gone (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);
  g_autofree char *folder = g_path_get_dirname (it->path);
  g_autofree char *elsewhere = g_build_filename (scratch_folder (), "stick", NULL);
  if (g_rename (folder, elsewhere) != 0) {
    g_test_skip ("This system moves no folder that has an open file in it.");
    return;
  }

  /* Nothing is copied until there is something new to save. */
  succeed (it, &(KitRequest){ .kind = KIT_REQUEST_SAVE_NOW });
  g_assert_cmpstr (it->save_state->path, ==, it->path);
  g_assert_nonnull (strstr (it->save_state->failure, "moved"));
  g_assert_true (it->save_state->has_unsaved);

  clock_advance_ms (12300);
  succeed (it, COMMAND (KIT_COMMAND_CROSS));
  g_autofree char *documents = kit_documents_path (NULL);
  g_assert_true (g_str_has_prefix (it->save_state->path, documents));
  g_assert_null (it->save_state->failure);
  assert_first_run_is_saved (it->save_state->path);
}

static void
test_acknowledgement (Fixture *it, gconstpointer data)
{
  const char *edge = "EDGE,7,1,1,A,1,5000000";
  Board *board = board_new ();

  give_new_workshop (it, 1);
  start_run (it);
  guint channel = connect_to (it, KIT_CHANNEL_PORT, board_get_path (board));

  disk_set_full (TRUE);
  board_say (board, edge);
  WAIT_UNTIL (it->trouble != NULL);
  disk_set_full (FALSE);

  /* Whatever was sent for the edge comes before this. */
  succeed (it, &(KitRequest){ .kind = KIT_REQUEST_RENUMBER,
                              .renumber = { .channel = channel, .node = 7, .new_number = 8 } });
  g_assert_null (strstr (board_wait_for (board, "ASSIGN,7,8"), "ACK"));
  g_assert_cmpint (count_saved (it->path, KIT_ENTRY_EDGE), ==, 0);

  clock_advance_ms (500);
  board_say (board, edge);
  board_wait_for (board, "ACK,7,1,1");
  g_assert_cmpint (count_saved (it->path, KIT_ENTRY_EDGE), ==, 1);
}

static void
test_batch (Fixture *it, gconstpointer data)
{
  Board *board = board_new ();
  int n_commits = 0;

  give_new_workshop (it, 1);
  connect_to (it, KIT_CHANNEL_PORT, board_get_path (board));
  hold_worker (it);
  for (int seq = 1; seq <= 100; seq++) {
    g_autofree char *edge = g_strdup_printf ("EDGE,7,1,%d,A,%d,%d", seq, seq % 2, seq * 1000);

    board_say (board, edge);
    board_wait_until_read (board);
  }
  release_worker (it);

  gint64 full_length = it->race->log_length + 100;
  while (it->race->log_length < full_length) {
    gint64 length_before = it->race->log_length;

    read_report (it);
    n_commits += it->race->log_length > length_before;
  }
  /* The port's thread may not have queued the last edge in time for the first commit. */
  g_assert_cmpint (n_commits, <=, 2);
}

static void
test_settling (Fixture *it, gconstpointer data)
{
  Board *silent_board = board_new ();

  give_new_workshop (it, 1);
  connect_to (it, KIT_CHANNEL_PORT, board_get_path (silent_board));
  start_run (it);
  clock_advance_ms (12300);
  succeed (it, COMMAND (KIT_COMMAND_CROSS));

  clock_advance_ms (1999);
  wait_for_a_turn (it);
  g_assert_false (it->race->latest->settled);

  clock_advance_ms (1);
  WAIT_UNTIL (it->race->latest->settled);
}

static void
test_playback (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  start_run (it);
  connect_to (it, KIT_CHANNEL_PLAYBACK, write_recording ());

  clock_advance_ms (1000);
  WAIT_UNTIL (!only_channel (it)->open);
  wait_for_a_turn (it);
  g_assert_cmpint (only_channel (it)->good_frames, ==, 2);
  g_assert_cmpint (count_saved (it->path, KIT_ENTRY_EDGE), ==, 0);
}

static void
test_lost_port (Fixture *it, gconstpointer data)
{
  Board *board = board_new ();
  guint channel = connect_to (it, KIT_CHANNEL_PORT, board_get_path (board));

  board_unplug (board);
  WAIT_UNTIL (!only_channel (it)->open);
  board_plug_in (board);
  WAIT_UNTIL (only_channel (it)->open);

  /* The port's thread is still sending events as its channel is closed. */
  for (int i = 0; i < 50; i++)
    board_say (board, "HELLO,7,1,1");
  succeed (it, &(KitRequest){ .kind = KIT_REQUEST_DISCONNECT, .disconnect.channel = channel });
  g_assert_cmpint (it->channels->len, ==, 0);
}

static void
test_next_workshop (Fixture *it, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  give_new_workshop (it, 1);
  start_run (it);
  g_assert_cmpint (it->workshop_number, ==, 1);

  g_autofree char *first_path = g_strdup (it->path);
  give_new_workshop (it, 2);
  WAIT_UNTIL (it->workshop_number == 2);
  g_assert_null (it->race->latest);

  g_autoptr (KitWorkshop) first = kit_workshop_open (first_path, clock_now (), &error);
  g_assert_no_error (error);
}

static void
test_stop (Fixture *it, gconstpointer data)
{
  give_new_workshop (it, 1);
  for (int i = 0; i < 20; i++) {
    g_autofree char *name = g_strdup_printf ("Team %d", i);

    kit_worker_ask (it->worker, COMMAND (KIT_COMMAND_ADD_TEAM, .add_team.name = name));
  }
  g_clear_pointer (&it->worker, kit_worker_stop);
  g_assert_cmpint (count_saved (it->path, KIT_ENTRY_TEAM), ==, 20);
}

static void
add_test (const char *name, void (*func) (Fixture *it, gconstpointer data))
{
  g_test_add (name, Fixture, NULL, set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  char *home = g_dir_make_tmp ("towerkit-test-XXXXXX", NULL);

  /* A rescue copy may be put in the user's own folder. */
  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test ("/worker/a-command-needs-a-workshop", test_no_workshop);
  add_test ("/worker/requests-are-copied-and-answered-in-order", test_order);
  add_test ("/worker/a-press-keeps-its-time-while-the-worker-is-busy", test_busy_worker);
  add_test ("/worker/a-press-that-the-disk-refused-is-saved-later", test_unsaved_press);
  add_test ("/worker/a-press-that-is-saved-late-goes-to-its-own-run", test_late_press);
  add_test ("/worker/a-press-is-tried-once-more-before-stopping", test_press_before_stopping);
  add_test ("/worker/a-copy-has-what-could-not-be-saved", test_copy_of_unsaved);
  add_test ("/worker/a-file-that-is-replaced-after-the-last-change-is-rescued",
            test_rescue_after_last_change);
  add_test ("/worker/a-workshop-whose-folder-has-gone-is-rescued-at-home", test_folder_gone);
  add_test ("/worker/an-edge-is-acknowledged-only-once-it-is-saved", test_acknowledgement);
  add_test ("/worker/edges-that-have-waited-share-a-commit", test_batch);
  add_test ("/worker/a-run-waits-two-seconds-for-a-silent-board", test_settling);
  add_test ("/worker/a-recording-is-played-but-not-saved", test_playback);
  add_test ("/worker/a-port-is-lost-found-and-closed", test_lost_port);
  add_test ("/worker/the-next-workshop-closes-the-last", test_next_workshop);
  add_test ("/worker/stopping-waits-for-every-request", test_stop);

  int status = g_test_run ();
  scratch_remove (home);
  return status;
}
