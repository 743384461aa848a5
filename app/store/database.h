/* SQLite, with GLib's manners. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Opens PATH as a plain file name, never as a URI. */
sqlite3 *kit_database_open (const char *path, int flags, GError **error);

gboolean kit_database_run (sqlite3 *database, const char *sql, GError **error);
sqlite3_stmt *kit_database_prepare (sqlite3 *database, const char *sql, GError **error);
gboolean kit_database_read_number (sqlite3 *database, const char *sql, gint64 *number, GError **error);

/* Explains the last failure in words for the user, and returns FALSE. */
gboolean kit_database_fail (sqlite3 *database, GError **error);
