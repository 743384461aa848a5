/* Looks words up in the key file that the build makes from the translations. */
#include "export/paper-words.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* The build makes this function from paper-words.gresource.xml. */
GResource *kit_paper_words_get_resource (void);

static gpointer
load_words (gpointer unused)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      kit_paper_words_get_resource (), "/org/towerkit/Towerkit/export/paper-words.ini", 0, NULL);
  GKeyFile *words = g_key_file_new ();

  g_key_file_load_from_bytes (words, bytes, G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
  return words;
}

const char *
kit_running_language (void)
{
  /* Translators: the code of your language, as it is in po/LINGUAS. */
  return C_ ("language code", "en");
}

char *
kit_paper_word (const char *name, const char *language)
{
  static GOnce once = G_ONCE_INIT;
  GKeyFile *words = g_once (&once, load_words, NULL);

  return g_key_file_get_locale_string (words, name, "Name",
                                       language != NULL ? language : kit_running_language (), NULL);
}
