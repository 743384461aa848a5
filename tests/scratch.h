/* A folder that is removed when the test ends. (GLib's own isolated folders leak, and so fail under ASan.) */
#pragma once

#include <glib/gstdio.h>

static inline void
scratch_remove (gpointer path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    scratch_remove (g_build_filename (path, name, NULL));
  g_remove (path);
  g_free (path);
}

static inline const char *
scratch_folder (void)
{
  char *path = g_dir_make_tmp ("towerkit-test-XXXXXX", NULL);

  g_test_queue_destroy (scratch_remove, path);
  return path;
}
