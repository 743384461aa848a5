/* Finds the sums in a lesson's text. */
#include "lessons/numbers/fill.h"

#include "demos/frame/demo.h"
#include "lessons/numbers/expression.h"

#define EACH "{{each}}"

/* A team's name must stay text, whatever Markdown would make of it. */
static void
append_escaped (GString *out, const char *text)
{
  for (; *text != '\0'; text++) {
    if (g_ascii_ispunct (*text))
      g_string_append_c (out, '\\');
    g_string_append_c (out, g_ascii_iscntrl (*text) ? ' ' : *text);
  }
}

static gboolean
append_sum (KitScope *scope, GString *out, char *sum, GError **error)
{
  char *colon = strrchr (g_strstrip (sum), ':');
  int decimals = KIT_ANY_DECIMALS;
  KitLessonValue value;

  if (colon != NULL && g_ascii_isdigit (colon[1]) && colon[2] == '\0') {
    decimals = g_ascii_digit_value (colon[1]);
    *colon = '\0';
  }
  if (!kit_expression_evaluate (scope, sum, &value, error))
    return FALSE;

  g_autofree char *text = kit_lesson_value_format (value, decimals);
  if (value.text != NULL)
    append_escaped (out, text);
  else
    g_string_append (out, text);
  return kit_scope_spend (scope, (int) strlen (text), error);
}

static gboolean
append_line (KitScope *scope, GString *out, const char *line, GError **error)
{
  for (const char *start; (start = strstr (line, "{{")) != NULL;) {
    const char *end = strstr (start, "}}");

    if (end == NULL)
      return kit_demo_refuse (error, _ ("A sum starts with “{{”, but has no “}}” on the same line."));

    g_autofree char *sum = g_strndup (start + 2, end - start - 2);
    g_string_append_len (out, line, start - line);
    if (!append_sum (scope, out, sum, error))
      return FALSE;
    line = end + 2;
  }
  g_string_append (out, line);
  return TRUE;
}

static gboolean
append_for_each_result (KitScope *scope, GString *out, const char *line, GError **error)
{
  gsize indent = strspn (line, " ");

  for (guint n = 1; n <= scope->runs->len; n++) {
    kit_scope_set_number (scope, "n", n);
    if (n > 1)
      g_string_append_c (out, '\r');
    g_string_append_len (out, line, (gssize) indent);
    if (!kit_scope_spend (scope, (int) strlen (line), error) ||
        !append_line (scope, out, line + indent + strlen (EACH), error))
      return FALSE;
  }
  return TRUE;
}

char *
kit_fill_in_sums (KitScope *scope, const char *text, int *line, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) out = g_string_new (NULL);

  for (int i = 0; lines[i] != NULL; i++) {
    gboolean repeats = g_str_has_prefix (lines[i] + strspn (lines[i], " "), EACH);

    *line = i + 1;
    if (!(repeats ? append_for_each_result : append_line) (scope, out, lines[i], error))
      return NULL;
    g_string_append_c (out, '\n');
  }
  return g_string_free (g_steal_pointer (&out), FALSE);
}
