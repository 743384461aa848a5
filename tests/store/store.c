/* The workshop file. Refusals of bad files are tried from outside, in cli/test_workshop_file.py. */
#include "store/store.h"

#include <glib/gstdio.h>

#include "scratch.h"
#include "store/database.h"

static char *
new_file (const char *name)
{
  g_autoptr (KitLog) log = kit_log_new ();
  char *path = g_build_filename (scratch_folder (), name, NULL);

  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .text = "'); DROP TABLE log; --" });
  g_assert_true (kit_store_create (path, log, NULL));
  return path;
}

static void
test_one_writer (void)
{
  g_autofree char *path = new_file ("a.towerkit");
  g_autoptr (KitLog) log = NULL, unused = NULL, again = NULL;
  g_autoptr (GError) error = NULL;
  KitStore *first = kit_store_open (path, &log, NULL);
  g_autoptr (KitLog) read = kit_store_read (path, NULL);

  g_assert_cmpstr (kit_log_get (read, 1)->text, ==, "'); DROP TABLE log; --");
  g_assert_null (kit_store_open (path, &unused, &error));
  g_assert_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_IN_USE);
  g_assert_nonnull (strstr (error->message, g_get_user_name ()));
  kit_store_close (first);
  g_autoptr (KitStore) second = kit_store_open (path, &again, NULL);
  g_assert_nonnull (second);
}

static gpointer
let_go_soon (gpointer reader)
{
  g_usleep (200000);
  sqlite3_close (reader);
  return NULL;
}

static void
test_slow_reader (void)
{
  g_autofree char *path = new_file ("a.towerkit");
  g_autoptr (KitLog) log = NULL;
  g_autoptr (KitStore) store = kit_store_open (path, &log, NULL);
  sqlite3 *reader = kit_database_open (path, SQLITE_OPEN_READONLY, NULL);

  g_assert_true (kit_database_run (reader, "BEGIN; SELECT * FROM log", NULL));
  GThread *thread = g_thread_new ("reader", let_go_soon, reader);
  kit_log_add (
      log,
      &(KitEntry){ .kind = KIT_ENTRY_EDGE, .node_us = G_GINT64_CONSTANT (1) << 40, .rate_ppb = -5000000 });
  g_assert_true (kit_store_append (store, log, 1, NULL));
  g_thread_join (thread);
  g_autoptr (KitLog) read = kit_store_read (path, NULL);
  g_assert_cmpint (kit_log_get (read, 2)->node_us, ==, G_GINT64_CONSTANT (1) << 40);
  g_assert_cmpint (kit_log_get (read, 2)->rate_ppb, ==, -5000000);
}

static void
test_copy (void)
{
  g_autofree char *path = new_file ("a.towerkit"), *copy = new_file ("older copy.towerkit");
  g_autoptr (KitLog) log = NULL;
  g_autoptr (KitStore) store = kit_store_open (path, &log, NULL);

  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_TEAM, .text = "B" });
  g_assert_true (kit_store_append (store, log, 1, NULL));
  g_assert_true (kit_store_copy (store, copy, NULL));
  g_assert_false (kit_store_copy (store, path, NULL));
  g_autoptr (KitLog) read = kit_store_read (copy, NULL);
  g_assert_cmpint (kit_log_length (read), ==, 2);
}

static void
test_erase (void)
{
  g_autofree char *path = new_file ("a.towerkit"), *bytes = NULL;
  g_autoptr (KitLog) log = NULL;
  g_autoptr (KitStore) store = kit_store_open (path, &log, NULL);
  gsize length;

  for (int i = 0; i < 200; i++)
    kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_RENAME,
                                   .text = "Pupil renamed",
                                   .target = kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_MEMBER,
                                                                            .team = 1,
                                                                            .text = "Pupil named" }) });
  kit_log_add (log, &(KitEntry){ .kind = KIT_ENTRY_RENAME, .text = "Team renamed", .target = 1 });
  g_assert_true (kit_store_append (store, log, 1, NULL) && kit_store_erase_names (store, log, NULL));
  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  for (gsize i = 0; i < length; i++)
    bytes[i] = g_ascii_isprint (bytes[i]) ? bytes[i] : '.';
  g_assert_null (strstr (bytes, "Pupil"));
  g_assert_nonnull (strstr (bytes, "Team renamed"));
  g_assert_null (kit_log_get (log, 3)->text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/a-second-writer-is-told-who-has-it", test_one_writer);
  g_test_add_func ("/store/a-commit-waits-for-a-reader", test_slow_reader);
  g_test_add_func ("/store/a-copy-is-whole-and-never-replaces-the-original", test_copy);
  g_test_add_func ("/store/erased-names-leave-no-bytes", test_erase);
  return g_test_run ();
}
