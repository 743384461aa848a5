/* Keeps the log, the file and the race in step. */
#include "workshop/workshop.h"

#include <glib/gstdio.h>

#include "store/store.h"

struct KitWorkshop {
  char *path;
  KitStore *store;
  KitLog *log;
  gint64 saved_length;
  KitRace *race; /* Made when asked for, so that scoring never delays an acknowledgement. */
  KitNow opened;
  gboolean provisional;
};

static const char *
computer_boot (void)
{
  static char *boot;

  if (g_once_init_enter (&boot)) {
    char *id = NULL;

    /* Where the system names no boot, the minute at which the monotonic clock began does. */
    if (!g_file_get_contents ("/proc/sys/kernel/random/boot_id", &id, NULL, NULL))
      id = g_strdup_printf ("%" G_GINT64_FORMAT,
                            (g_get_real_time () - g_get_monotonic_time ()) / G_TIME_SPAN_MINUTE);
    g_once_init_leave (&boot, g_strstrip (id));
  }
  return boot;
}

KitNow
kit_now (void)
{
  return (KitNow){ g_get_monotonic_time (), g_get_real_time () / 1000, computer_boot () };
}

gboolean
kit_workshop_create (const char *path, const KitSettings *settings, KitNow now, GError **error)
{
  g_autoptr (KitLog) log = kit_log_new ();

  kit_settings_write (settings, log);
  for (gint64 id = 1; id <= kit_log_length (log); id++)
    kit_log_get (log, id)->wall_ms = now.wall_ms;
  return kit_store_create (path, log, error);
}

/* What to add to today's monotonic clock to continue the one that ENTRY was stamped with. */
static gint64
offset_since (const KitWorkshop *workshop, const KitEntry *entry)
{
  if (g_strcmp0 (entry->key, workshop->opened.boot) == 0)
    return 0;
  return entry->host_us + MAX (0, workshop->opened.wall_ms - entry->wall_ms) * 1000 -
         workshop->opened.monotonic_us;
}

KitWorkshop *
kit_workshop_new_unsaved (KitLog *log, KitNow now)
{
  KitWorkshop *workshop = g_new (KitWorkshop, 1);

  *workshop = (KitWorkshop){ .log = log, .saved_length = kit_log_length (log), .opened = now };
  /* In memory only: phase clocks from an earlier boot are moved onto this one's. */
  for (gint64 id = 1; id <= workshop->saved_length; id++)
    if (kit_log_get (log, id)->kind == KIT_ENTRY_PHASE)
      kit_log_get (log, id)->host_us -= offset_since (workshop, kit_log_get (log, id));
  return workshop;
}

KitWorkshop *
kit_workshop_open (const char *path, KitNow now, GError **error)
{
  KitLog *log = NULL;
  KitStore *store = kit_store_open (path, &log, error);

  if (store == NULL)
    return NULL;
  KitWorkshop *workshop = kit_workshop_new_unsaved (log, now);
  workshop->store = store;
  workshop->path = g_canonicalize_filename (path, NULL);
  return workshop;
}

void
kit_workshop_close (KitWorkshop *workshop)
{
  gboolean unwanted = workshop->provisional && kit_race_is_blank (kit_workshop_get_race (workshop));

  g_clear_pointer (&workshop->store, kit_store_close);
  if (unwanted)
    g_unlink (workshop->path);
  g_clear_pointer (&workshop->race, kit_race_unref);
  kit_log_free (workshop->log);
  g_free (workshop->path);
  g_free (workshop);
}

void
kit_workshop_set_provisional (KitWorkshop *workshop)
{
  workshop->provisional = TRUE;
}

KitLog *
kit_workshop_read_log (const char *path, GError **error)
{
  return kit_store_read (path, error);
}

KitRace *
kit_workshop_read (const char *path, GError **error)
{
  g_autoptr (KitLog) log = kit_store_read (path, error);

  return log != NULL ? kit_race_new (log) : NULL;
}

const char *
kit_workshop_get_path (const KitWorkshop *workshop)
{
  return workshop->path;
}

const KitRace *
kit_workshop_get_race (KitWorkshop *workshop)
{
  if (workshop->race == NULL) {
    g_assert (kit_log_length (workshop->log) == workshop->saved_length);
    workshop->race = kit_race_new (workshop->log);
  }
  return workshop->race;
}

KitLog *
kit_workshop_get_log (KitWorkshop *workshop)
{
  kit_workshop_get_race (workshop);
  return workshop->log;
}

void
kit_workshop_discard (KitWorkshop *workshop)
{
  kit_log_truncate (workshop->log, workshop->saved_length);
}

gboolean
kit_workshop_commit (KitWorkshop *workshop, gboolean undoable, KitNow now, GError **error)
{
  gint64 length = kit_log_length (workshop->log);

  if (length == workshop->saved_length)
    return TRUE;
  for (gint64 id = workshop->saved_length + 1; id <= length; id++) {
    kit_log_get (workshop->log, id)->wall_ms = now.wall_ms;
    kit_log_get (workshop->log, id)->action = undoable ? workshop->saved_length + 1 : 0;
  }
  if (workshop->store != NULL &&
      !kit_store_append (workshop->store, workshop->log, workshop->saved_length, error)) {
    kit_workshop_discard (workshop);
    return FALSE;
  }
  workshop->saved_length = length;
  g_clear_pointer (&workshop->race, kit_race_unref);
  return TRUE;
}

gint64
kit_workshop_get_offset_us (KitWorkshop *workshop)
{
  const KitRun *latest = kit_workshop_get_race (workshop)->latest;

  return latest != NULL ? offset_since (workshop, kit_log_get (workshop->log, latest->id)) : 0;
}

gboolean
kit_workshop_erase_names (KitWorkshop *workshop, GError **error)
{
  g_clear_pointer (&workshop->race, kit_race_unref);
  return kit_store_erase_names (workshop->store, workshop->log, error);
}

gboolean
kit_workshop_save_copy (KitWorkshop *workshop, const char *path, GError **error)
{
  return kit_store_copy (workshop->store, path, error);
}
