/* Reads numbers.txt. */
#include "lessons/numbers/definitions.h"

#include "demos/frame/demo.h"
#include "lessons/numbers/expression.h"

#define NEED "need "
#define MAX_TRIES 2000

static gboolean
read_definition (KitScope *scope, const char *line, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (line, "=", 2);
  KitLessonValue value;

  if (halves[1] == NULL || !g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_]*$", g_strstrip (halves[0]), 0, 0))
    /* Translators: leave "need" in English. */
    return kit_demo_refuse (error, _ ("Write a name and a sum, as “time = 24”, or “need” and a condition."));
  if (!kit_expression_evaluate (scope, g_strstrip (halves[1]), &value, error))
    return FALSE;
  kit_scope_set (scope, halves[0], value);
  return TRUE;
}

gboolean
kit_definitions_read (KitScope *scope, const char *text, int *line, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  int group_start = 0;
  int tries = 0;

  for (int i = 0; lines[i] != NULL; i++) {
    const char *content = g_strstrip (lines[i]);
    KitLessonValue is_met = { .number = TRUE };

    *line = i + 1;
    if (!kit_scope_spend (scope, 1, error))
      return FALSE;
    if (*content == '\0') {
      group_start = i + 1;
      tries = 0;
    } else if (g_str_has_prefix (content, NEED)) {
      if (!kit_expression_evaluate (scope, content + strlen (NEED), &is_met, error))
        return FALSE;
    } else if (*content != '#' && !read_definition (scope, content, error)) {
      return FALSE;
    }

    if (is_met.number == 0) {
      if (++tries == MAX_TRIES)
        return kit_demo_refuse (error, _ ("No numbers could be found that meet this need."));
      i = group_start - 1;
    }
  }
  return TRUE;
}
