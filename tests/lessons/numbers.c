/* A lesson's sums. The expected values are worked by hand, or are given in the manual. */
#include "lessons/numbers/definitions.h"
#include "lessons/numbers/fill.h"
#include "lessons/results.h"

static char *
fill (int version, const char *definitions, const char *text, GError **error)
{
  g_autoptr (KitRace) race = kit_results_make_example (KIT_ACTIVITY_TOWERS);
  g_autoptr (KitScope) scope = kit_scope_new (race, version);
  int line;

  if (!kit_definitions_read (scope, definitions, &line, error))
    return NULL;

  char *filled = kit_fill_in_sums (scope, text, &line, error);
  return filled != NULL ? g_strchomp (filled) : NULL;
}

static void
test_values (void)
{
  static const struct {
    const char *sum, *value;
  } sums[] = {
    { "{{1 + 2 × 3 − 8 ÷ 4}}", "5" },
    { "{{2 ^ 3 ^ 2}} {{-2 ^ 2}} {{8 / 4 / 2}}", "512 −4 1" },
    { "{{0.1 + 0.2 = 0.3 and 1 <> 2}}", "1" },
    { "{{1.005:2}} {{1234567.5}} {{-0.001:1}}", "1.01 1,234,567.5 0.0" },
    { "{{score(24, 30)}} {{slowdown(9, 3)}}", "0.8 3" },
    { "{{aim(1, 4, 2, 3)}} {{aim(1, 7, -1, 3)}}", "3 1" },
    /* Of the 16 results of four tosses, TTTH, HTTT and TTTT have three tails in a row. */
    { "{{16 * streak(0.5, 4, 3)}}", "3" },
    /* In two tosses the longest run of tails is 0, 1, 1 or 2. */
    { "{{mean_streak(0.5, 2)}}", "1" },
    { "{{next_card(10, 2, 2)}}", "0.25" },
    { "{{longest_run(\"HTTTH\")}} {{count_runs(\"HTTTH\")}}", "3 3" },
    { "{{colours(\"ABCDEA\")}} {{clique(\"ABCDEA\")}} {{colours(ring(6, 0))}}", "3 2 2" },
    { "{{clique_dots(\"AB BCDB\")}}", "B\\, C\\, D" },
    /* 1475 × √(0.8 ÷ 1.72) */
    { "{{jet(0.6):0}}", "1,006" },
    { "{{best_height():1}} {{best_base():1}}", "51.1 13.7" },
    { "{{results}} {{team(winner)}} {{height(tallest)}} {{time(quickest)}}", "6 Team 3 72 24" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *value = fill (1, "", sums[i].sum, &error);

    g_assert_no_error (error);
    g_assert_cmpstr (value, ==, sums[i].value);
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *definitions, *text, *words;
  } mistakes[] = {
    { "", "{{1 / 0}}", "cannot be worked out" },
    { "", "{{9 ^ 99}}", "cannot be worked out" },
    { "", "{{\"a\" * 2}}", "cannot be worked out" },
    { "", "{{hieght}}", "no number called “hieght”" },
    { "", "{{sqrt(4)}}", "no function called “sqrt”" },
    { "", "{{score(24)}}", "“score” cannot work" },
    { "", "{{team(7)}}", "“team” cannot work" },
    { "", "{{colours(\"abc\")}}", "is not a graph" },
    { "", "{{1 + 1", "has no “}}”" },
    { "time 24", "", "Write a name and a sum" },
    { "a = pick(1, 2)\nneed a > 2", "", "No numbers could be found" },
    { "a = colours(\"AB\") + colours(\"AB\")\nneed a = 0", "", "take too long" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (fill (2, mistakes[i].definitions, mistakes[i].text, &error));
    if (strstr (error->message, mistakes[i].words) == NULL)
      g_test_fail_printf ("“%s” lacks “%s”", error->message, mistakes[i].words);
  }
}

static void
test_versions_meet_their_needs (void)
{
  static const char definitions[] = "a = between(3, 1, 9, 2)\nb = pick(4, 2, 6, 8)\nneed b = a + 1";
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int version = 1; version <= 40; version++) {
    char *pair = fill (version, definitions, "{{a}}{{b}}", NULL);

    g_assert_true (g_strv_contains ((const char *[]){ "12", "34", "56", "78", NULL }, pair));
    if (version == 1)
      g_assert_cmpstr (pair, ==, "34");
    g_hash_table_add (seen, pair);
  }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/numbers/sums-have-their-known-values", test_values);
  g_test_add_func ("/numbers/a-bad-sum-says-why", test_refusals);
  g_test_add_func ("/numbers/every-version-meets-its-needs", test_versions_meet_their_needs);
  return g_test_run ();
}
