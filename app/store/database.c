/* Runs statements, and names the cause when one fails. */
#include "store/database.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "store/store.h"

G_DEFINE_QUARK (kit - store - error, kit_store_error)

static gboolean
explain (const char *path, int code, int system_error, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (code == SQLITE_FULL ||
      (code == SQLITE_IOERR && (system_error == ENOSPC || system_error == EDQUOT || system_error == EFBIG)))
    g_set_error (
        error, KIT_STORE_ERROR, KIT_STORE_ERROR_FULL,
        _ ("There is no space left to save “%s”: the disk is full. What was saved before is safe. Free some space and try again."),
        name);
  else if (code == SQLITE_NOTADB)
    g_set_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_FOREIGN, _ ("“%s” is not a Towerkit workshop."),
                 name);
  else if (code == SQLITE_CORRUPT || code == SQLITE_ERROR)
    g_set_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_DAMAGED,
                 _ ("“%s” is damaged or cut short, and has been left as it is. Try another copy of it."),
                 name);
  else if (code == SQLITE_READONLY)
    g_set_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_READ_ONLY,
                 _ ("“%s” is read-only, or has been moved. Copy it to a folder of your own to change it."),
                 name);
  else if (code == SQLITE_BUSY || code == SQLITE_CONSTRAINT)
    g_set_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_IN_USE,
                 _ ("“%s” is locked by another program. Close it there and try again."), name);
  else
    g_set_error (error, KIT_STORE_ERROR, KIT_STORE_ERROR_FAILED, _ ("“%1$s” cannot be used: %2$s."), name,
                 system_error != 0 ? g_strerror (system_error) : sqlite3_errstr (code));
  return FALSE;
}

gboolean
kit_database_fail (sqlite3 *database, GError **error)
{
  /* Not every path through SQLite records errno with the connection; the file's handle always has it. */
  int system_error = sqlite3_system_errno (database), code = sqlite3_errcode (database) & 0xFF;

  if (system_error == 0)
    sqlite3_file_control (database, "main", SQLITE_FCNTL_LAST_ERRNO, &system_error);
  return explain (sqlite3_db_filename (database, "main"), code, system_error, error);
}

sqlite3 *
kit_database_open (const char *path, int flags, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (sqlite3) database = NULL;
  int code = sqlite3_open_v2 (absolute, &database, flags, NULL);

  if (code != SQLITE_OK) {
    explain (path, code, sqlite3_system_errno (database), error);
    return NULL;
  }
  /* A file from elsewhere may bring triggers and views of its own. */
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  return g_steal_pointer (&database);
}

gboolean
kit_database_run (sqlite3 *database, const char *sql, GError **error)
{
  return sqlite3_exec (database, sql, NULL, NULL, NULL) == SQLITE_OK || kit_database_fail (database, error);
}

sqlite3_stmt *
kit_database_prepare (sqlite3 *database, const char *sql, GError **error)
{
  sqlite3_stmt *statement = NULL;

  if (sqlite3_prepare_v2 (database, sql, -1, &statement, NULL) != SQLITE_OK)
    kit_database_fail (database, error);
  return statement;
}

gboolean
kit_database_read_number (sqlite3 *database, const char *sql, gint64 *number, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = kit_database_prepare (database, sql, error);

  if (statement == NULL)
    return FALSE;
  if (sqlite3_step (statement) != SQLITE_ROW)
    return kit_database_fail (database, error);
  *number = sqlite3_column_int64 (statement, 0);
  return TRUE;
}
