/* A pupil who races alone gives a team their name, and so may a leader who types one in. Such a name is found
 * by comparing it with every name that a pupil has had in the log. */
#include "race/log/erase.h"

#include <glib/gi18n.h>

#include "race/log/fields.h"
#include "race/name.h"
#include "race/pupil-name.h"

/* The most words that are tried together as a pupil's name. */
#define MAX_WORDS_IN_NAME 6

static gboolean
renames_pupil (const KitLog *log, const KitEntry *entry)
{
  const KitEntry *target = entry->kind == KIT_ENTRY_RENAME ? kit_log_get (log, entry->rename.target) : NULL;

  return target != NULL && target->kind == KIT_ENTRY_MEMBER;
}

/* Returns the field of ENTRY that names a team or a car, or NULL. */
static const char **
find_competitor_field (const KitLog *log, KitEntry *entry)
{
  switch (entry->kind) {
  case KIT_ENTRY_TEAM:
    return &entry->team.name;
  case KIT_ENTRY_RENAME:
    return renames_pupil (log, entry) ? NULL : &entry->rename.name;
  case KIT_ENTRY_TYPED_RUN:
    return &entry->typed_run.setup.car;
  case KIT_ENTRY_ARM:
    return &entry->arm.setup.car;
  default:
    return NULL;
  }
}

/* The name that ENTRY gives a pupil, or NULL. */
static const char *
find_pupil_name (const KitLog *log, const KitEntry *entry)
{
  if (entry->kind == KIT_ENTRY_MEMBER)
    return entry->member.name;
  return renames_pupil (log, entry) ? entry->rename.name : NULL;
}

static GHashTable *
list_pupil_keys (const KitLog *log)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gint64 id = 1; id <= kit_log_length (log); id++) {
    const char *name = find_pupil_name (log, kit_log_get (log, id));

    if (name != NULL)
      g_hash_table_add (keys, kit_pupil_name_key (name));
  }
  return keys;
}

static gboolean
is_pupil (GHashTable *pupils, const char *text)
{
  g_autofree char *key = kit_pupil_name_key (text);

  if (g_str_has_suffix (key, "'s") && !g_hash_table_contains (pupils, key))
    key[strlen (key) - strlen ("'s")] = '\0';
  return g_hash_table_contains (pupils, key);
}

/* "Alys", "Alys & Ben", "Alys (9A)" and "Alys Morgan's Team" are all named after pupils. One word among
 * others is not enough, so "Max Power" is not named after Max. */
static gboolean
is_named_after_pupil (GHashTable *pupils, const char *name)
{
  if (name == NULL || g_hash_table_size (pupils) == 0)
    return FALSE;

  g_auto (GStrv) parts = g_strsplit_set (name, "&+/(", -1);
  g_auto (GStrv) words = g_strsplit (name, " ", -1);
  gboolean found = is_pupil (pupils, name);

  for (char **part = parts; !found && *part != NULL; part++)
    found = is_pupil (pupils, *part);
  for (char **first = words; !found && *first != NULL; first++) {
    g_autoptr (GString) phrase = g_string_new (*first);

    for (int n = 1; !found && n < MAX_WORDS_IN_NAME && first[n] != NULL; n++) {
      g_string_append_printf (phrase, " %s", first[n]);
      found = is_pupil (pupils, phrase->str);
    }
  }
  return found;
}

gboolean
kit_log_has_competitors_named_after_pupils (const KitLog *log)
{
  g_autoptr (GHashTable) pupils = list_pupil_keys (log);

  for (gint64 id = 1; g_hash_table_size (pupils) > 0 && id <= kit_log_length (log); id++) {
    const char **name = find_competitor_field (log, (KitEntry *) kit_log_get (log, id));

    if (name != NULL && is_named_after_pupil (pupils, *name))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
kit_log_list_private_names (const KitLog *log)
{
  g_autoptr (GHashTable) pupils = list_pupil_keys (log);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (gint64 id = 1; g_hash_table_size (pupils) > 0 && id <= kit_log_length (log); id++) {
    KitEntry *entry = (KitEntry *) kit_log_get (log, id);
    const char *pupil = find_pupil_name (log, entry);
    const char **competitor = find_competitor_field (log, entry);

    if (pupil != NULL)
      g_ptr_array_add (names, g_strdup (pupil));
    else if (competitor != NULL && is_named_after_pupil (pupils, *competitor))
      g_ptr_array_add (names, g_strdup (*competitor));
  }
  return names;
}

/* Returns the next "Competitor N" that is not among the keys of NAMES. */
static char *
make_free_name (GHashTable *names, int *number)
{
  for (;;) {
    /* Translators: this stands for a pupil who races alone, wherever pupils' names are left out. */
    g_autofree char *name = g_strdup_printf (_ ("Competitor %d"), ++*number);
    g_autofree char *key = kit_name_key (name);

    if (!g_hash_table_contains (names, key))
      return g_steal_pointer (&name);
  }
}

static void
rename_competitors (KitLog *log)
{
  g_autoptr (GHashTable) pupils = list_pupil_keys (log);
  /* From the key of each name to the one that stands in for it, or to NULL. */
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int number = 0;

  for (int pass = 0; pass < 2; pass++)
    for (gint64 id = 1; id <= kit_log_length (log); id++) {
      const char **name = find_competitor_field (log, kit_log_get_mutable (log, id));

      if (name == NULL || *name == NULL || (pass == 1 && !is_named_after_pupil (pupils, *name)))
        continue;

      char *key = kit_name_key (*name);
      const char *stand_in = g_hash_table_lookup (names, key);
      if (pass == 1)
        *name = stand_in = stand_in ?: kit_log_keep_text (log, make_free_name (names, &number));
      g_hash_table_insert (names, key, (gpointer) stand_in);
    }
}

void
kit_log_erase_pupil_names (KitLog *log)
{
  rename_competitors (log);
  for (gint64 id = 1; id <= kit_log_length (log); id++) {
    KitEntry *entry = kit_log_get_mutable (log, id);

    for (const KitField *field = kit_entry_kind_fields (entry->kind); field->name != NULL; field++)
      if (field->identifies_pupil)
        kit_field_set_text (field, entry, NULL);
    if (renames_pupil (log, entry))
      entry->rename.name = NULL;
  }
}
