/* Holds a lesson's values, and starts with those that describe the class's results. */
#include "lessons/numbers/scope.h"

#include <math.h>

#include "demos/frame/demo.h"
#include "lessons/results.h"

#define MAX_WORK 1000000
#define USUAL_DECIMALS 3
/* 1.005 is held as a little less than that, but should still round up. */
#define ROUNDING_SLACK 1e-9

void
kit_scope_set (KitScope *scope, const char *name, KitLessonValue value)
{
  g_hash_table_insert (scope->values, g_strdup (name), g_memdup2 (&value, sizeof value));
}

void
kit_scope_set_number (KitScope *scope, const char *name, double number)
{
  kit_scope_set (scope, name, (KitLessonValue){ .number = number });
}

KitLessonValue
kit_scope_keep_text (KitScope *scope, const char *text)
{
  return (KitLessonValue){ .text = g_string_chunk_insert_const (scope->texts, text) };
}

gboolean
kit_scope_spend (KitScope *scope, int work, GError **error)
{
  scope->work_left -= work;
  return scope->work_left >= 0 || kit_demo_refuse (error, _ ("The lesson’s sums take too long to work out."));
}

static int
compare_times (const KitRun *a, const KitRun *b)
{
  return kit_compare_numbers (kit_run_scored_ms (a), kit_run_scored_ms (b));
}

static int
compare_heights (const KitRun *a, const KitRun *b)
{
  return kit_compare_numbers (b->height_mm, a->height_mm);
}

static int
compare_times_backwards (const KitRun *a, const KitRun *b)
{
  return compare_times (b, a);
}

static int
compare_scores_backwards (const KitRun *a, const KitRun *b)
{
  return kit_run_compare (b, a);
}

/* NAME becomes the number of the team that comes first by COMPARE, and NAME_names lists all that tie. */
static void
name_the_first (KitScope *scope, const char *name, int (*compare) (const KitRun *, const KitRun *))
{
  g_autofree char *list_name = g_strconcat (name, "_names", NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  guint first = 0;

  for (guint i = 1; i < scope->runs->len; i++)
    if (compare (scope->runs->pdata[i], scope->runs->pdata[first]) < 0)
      first = i;
  for (guint i = first; i < scope->runs->len; i++) {
    const KitRun *run = scope->runs->pdata[i];

    if (compare (run, scope->runs->pdata[first]) == 0)
      g_string_append_printf (names, "%s%s", i > first ? ", " : "", run->team->name);
  }
  kit_scope_set_number (scope, name, first + 1);
  kit_scope_set (scope, list_name, kit_scope_keep_text (scope, names->str));
}

KitScope *
kit_scope_new (const KitRace *race, int version)
{
  KitScope *scope = g_new0 (KitScope, 1);

  scope->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  scope->texts = g_string_chunk_new (256);
  scope->runs = kit_results_list_runs (race);
  scope->random = kit_random_new (version);
  scope->is_first_version = version == 1;
  scope->work_left = MAX_WORK;

  kit_scope_set_number (scope, "results", scope->runs->len);
  name_the_first (scope, "winner", kit_run_compare);
  name_the_first (scope, "last", compare_scores_backwards);
  name_the_first (scope, "quickest", compare_times);
  name_the_first (scope, "slowest", compare_times_backwards);
  name_the_first (scope, "tallest", compare_heights);
  return scope;
}

void
kit_scope_free (KitScope *scope)
{
  g_hash_table_unref (scope->values);
  g_string_chunk_free (scope->texts);
  g_ptr_array_unref (scope->runs);
  g_free (scope);
}

char *
kit_lesson_value_format (KitLessonValue value, int decimals)
{
  if (value.text != NULL)
    return g_strdup (value.text);

  int places = decimals == KIT_ANY_DECIMALS ? USUAL_DECIMALS : decimals;
  double scaled = round (fabs (value.number) * pow (10, places) + ROUNDING_SLACK);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%0*.0f", places + 1, scaled);
  for (; decimals == KIT_ANY_DECIMALS && places > 0 && g_str_has_suffix (text->str, "0"); places--)
    g_string_truncate (text, text->len - 1);

  gssize point = (gssize) text->len - places;
  if (places > 0)
    g_string_insert_c (text, point, '.');
  for (gssize comma = point - 3; comma > 0; comma -= 3)
    g_string_insert_c (text, comma, ',');
  if (value.number < 0 && scaled > 0)
    g_string_prepend (text, "−");
  return g_string_free (text, FALSE);
}
