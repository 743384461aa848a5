/* Tidies and matches names. */
#include "race/name.h"

#include <glib/gi18n.h>

#include "race/error.h"

/* No character is made of more than this many before it is composed. */
#define MAX_CHARACTERS_IN_ONE 4

enum {
  SOFT_HYPHEN = 0xAD,
  ZERO_WIDTH_SPACE = 0x200B,
  CURLY_APOSTROPHE = 0x2019,
  BYTE_ORDER_MARK = 0xFEFF,
  NONCHARACTER_FFFE = 0xFFFE,
  NONCHARACTER_FFFF = 0xFFFF,
};

static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_iscntrl (c);
}

/* These embed, override or isolate a direction of writing, or mark one. Left in a name, they could reorder
 * the text that stands around it. Letters carry their own direction, so the name itself does not need them.
 */
static gboolean
is_direction_mark (gunichar c)
{
  return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

/* The first three come in with pasted text. The next two cannot be written into a workbook's XML. */
static gboolean
is_invisible (gunichar c)
{
  return c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || c == SOFT_HYPHEN || c == NONCHARACTER_FFFE ||
         c == NONCHARACTER_FFFF || is_direction_mark (c);
}

char *
kit_name_tidy (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) name = g_string_new (NULL);
  gboolean space_due = FALSE;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (is_blank (c)) {
      space_due = name->len > 0;
    } else if (!is_invisible (c)) {
      if (space_due)
        g_string_append_c (name, ' ');
      g_string_append_unichar (name, c);
      space_due = FALSE;
    }
  }
  if (name->len == 0) {
    kit_refuse (error, _ ("The name is empty."));
    return NULL;
  }

  /* Composing takes quadratic time over a long row of accents, so a name that could not fit is refused first.
   */
  gboolean may_fit = g_utf8_strlen (name->str, -1) <= KIT_MAX_NAME_LENGTH * MAX_CHARACTERS_IN_ONE;
  g_autofree char *composed = may_fit ? g_utf8_normalize (name->str, -1, G_NORMALIZE_DEFAULT_COMPOSE) : NULL;
  if (composed == NULL || g_utf8_strlen (composed, -1) > KIT_MAX_NAME_LENGTH) {
    kit_refuse (error, _ ("The name is longer than %d characters."), KIT_MAX_NAME_LENGTH);
    return NULL;
  }
  return g_steal_pointer (&composed);
}

char *
kit_name_key (const char *name)
{
  /* Anything longer is no name, and would take too long to decompose. */
  const gsize max_bytes = KIT_MAX_NAME_LENGTH * MAX_CHARACTERS_IN_ONE * 4;
  g_autofree char *valid = g_utf8_make_valid (name, (gssize) MIN (strlen (name), max_bytes));
  gboolean is_ascii = g_str_is_ascii (valid);
  g_autofree char *decomposed = is_ascii ? NULL : g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  g_autofree char *folded = is_ascii ? g_ascii_strdown (valid, -1) : g_utf8_casefold (decomposed, -1);
  GString *key = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    /* Spreadsheets and phones curl an apostrophe as it is typed. */
    if (!is_blank (c) && !is_invisible (c))
      g_string_append_unichar (key, c == CURLY_APOSTROPHE ? '\'' : c);
  }
  return g_string_free (key, FALSE);
}

gboolean
kit_names_match (const char *a, const char *b)
{
  g_autofree char *key_a = kit_name_key (a);
  g_autofree char *key_b = kit_name_key (b);

  return g_str_equal (key_a, key_b);
}

char *
kit_name_possessive (const char *name)
{
  /* Translators: a team as the owner of a car or of some paper, when its name ends in s. */
  if (g_str_has_suffix (name, "s"))
    return g_strdup_printf (C_ ("owner", "%s’"), name);
  /* Translators: a team as the owner of a car or of some paper. */
  return g_strdup_printf (C_ ("owner", "%s’s"), name);
}

char *
kit_name_for_file (const char *name)
{
  const glong max_letters = 50; /* Each may take four of a file name's 255 bytes. */
  char *safe = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), max_letters));

  /* A name that begins with a dot would be hidden. */
  if (*safe == '.')
    *safe = '-';
  return g_strchomp (g_strdelimit (safe, "/\\:*?\"<>|", '-'));
}
