/* The six lessons. What they print is checked in cli/test_lessons.py. */
#include "demos/towerlab/model/optimisers.h"
#include "lessons/folders.h"
#include "lessons/numbers/definitions.h"
#include "lessons/read.h"
#include "lessons/results.h"
#include "lessons/slides/deck.h"
#include "platform/folders.h"

static GPtrArray *
list_shipped (void)
{
  g_autofree char *shipped = kit_folder_path (KIT_FOLDER_LESSONS, NULL);

  return kit_lesson_folders_list (shipped);
}

static KitLesson *
read_shipped (const char *folder, const char *file_name, int version)
{
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autoptr (GError) error = NULL;
  KitLesson *lesson = kit_lesson_read (path, &(KitLessonOptions){ .version = version }, &error);

  g_assert_no_error (error);
  return lesson;
}

static void
expect_full_deck (const KitLesson *lesson)
{
  static const KitSlideKind needed[] = { KIT_SLIDE_TITLE,   KIT_SLIDE_AIM,     KIT_SLIDE_WORDS,
                                         KIT_SLIDE_EXAMPLE, KIT_SLIDE_CHECK,   KIT_SLIDE_VOTE,
                                         KIT_SLIDE_TASK,    KIT_SLIDE_SUMMARY, KIT_SLIDE_EXIT };
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  int counts[KIT_N_SLIDE_KINDS] = { 0 };

  for (guint i = 0; i < deck->problems->len; i++)
    g_test_fail_printf ("%s", (const char *) deck->problems->pdata[i]);
  g_assert_cmpuint (deck->slides->len, >=, 14);
  for (guint i = 0; i < deck->slides->len; i++) {
    const KitSlide *slide = deck->slides->pdata[i];

    counts[slide->kind]++;
    g_assert_cmpuint (slide->notes->len, >, 0);
    g_assert_nonnull (slide->figure);
    g_assert_cmpfloat (slide->text_size, >=, 22);
    if (slide->kind == KIT_SLIDE_CHECK || slide->kind == KIT_SLIDE_EXIT || slide->kind == KIT_SLIDE_TRY)
      g_assert_cmpint (slide->answer_click, >, 0);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    g_assert_cmpint (counts[needed[i]], >, 0);
}

/* Reading a lesson fails if a figure is missing or a link names no level, so this checks those too. */
static void
test_whole (gconstpointer file_name)
{
  g_autoptr (GPtrArray) folders = list_shipped ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (folders->len, ==, 6);
  for (guint i = 0; i < folders->len; i++)
    g_hash_table_add (names, kit_lesson_folder_name (folders->pdata[i]));
  for (guint i = 0; i < folders->len; i++) {
    g_autoptr (KitLesson) lesson = read_shipped (folders->pdata[i], file_name, 1);

    g_assert_true (lesson->picture != NULL && lesson->ages != NULL && lesson->time != NULL &&
                   lesson->kit != NULL);
    for (guint j = 0; j < lesson->linked_lessons->len; j++)
      g_assert_true (g_hash_table_contains (names, lesson->linked_lessons->pdata[j]));
    for (KitWorksheet sheet = KIT_WORKSHEET_SUPPORT; sheet <= KIT_WORKSHEET_STRETCH; sheet++) {
      g_assert_true (kit_lesson_has_part (lesson, KIT_PART_WORKSHEET, sheet));
      g_assert_true (kit_lesson_has_part (lesson, KIT_PART_ANSWERS, sheet));
    }
    expect_full_deck (lesson);
  }
}

static char *
read_part (const char *folder, int version, KitPart part)
{
  g_autoptr (KitLesson) lesson = read_shipped (folder, "en.md", version);
  g_autoptr (GPtrArray) blocks = kit_lesson_list_blocks (lesson, part, KIT_WORKSHEET_CORE);

  return kit_blocks_join (blocks);
}

static void
test_versions (void)
{
  g_autoptr (GPtrArray) folders = list_shipped ();

  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *first = read_part (folders->pdata[i], 1, KIT_PART_ANSWERS);
    g_autofree char *fresh = read_part (folders->pdata[i], KIT_MAX_VERSION, KIT_PART_ANSWERS);
    g_autofree char *again = read_part (folders->pdata[i], KIT_MAX_VERSION, KIT_PART_ANSWERS);

    g_assert_cmpstr (fresh, !=, first);
    g_assert_cmpstr (fresh, ==, again);
  }
}

static void
test_every_version_has_numbers (void)
{
  g_autoptr (GPtrArray) folders = list_shipped ();
  g_autoptr (KitRace) race = kit_results_make_example (KIT_ACTIVITY_TOWERS);

  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *text = kit_read_lesson_text (folders->pdata[i], "numbers.txt", NULL);

    for (int version = 1; version <= KIT_MAX_VERSION; version++) {
      g_autoptr (KitScope) scope = kit_scope_new (race, version);
      g_autoptr (GError) error = NULL;
      int line;

      kit_definitions_read (scope, text, &line, &error);
      g_assert_no_error (error);
    }
  }
}

static KitOptimiser
race_optimisers (KitRandom *random)
{
  KitTowerTry tries[200];
  KitOptimiser winner = 0;
  double best = G_MAXDOUBLE;

  for (KitOptimiser each = 0; each < KIT_N_OPTIMISERS; each++) {
    kit_optimiser_run (each, random, tries, G_N_ELEMENTS (tries));

    double score = tries[kit_tries_best (tries, G_N_ELEMENTS (tries))].score;
    if (score < best) {
      best = score;
      winner = each;
    }
  }
  return winner;
}

/* These shares take too long to work out each time that the lesson is read, so they are typed into it. */
static void
test_chart_of_races (void)
{
  const int n_races = 400;
  /* A share of 400 races has a standard deviation of up to 2.5 points. */
  const double tolerance = 6;
  g_autofree char *folder = kit_folder_path (KIT_FOLDER_LESSONS, "3-tower-lab");
  g_autoptr (KitLesson) lesson = read_shipped (folder, "en.md", 1);
  KitIllustration *chart = kit_illustration_open (&lesson->sources, "diagram:races",
                                                  (const char *[]){ "", "", "", "", "", NULL }, NULL);
  KitRandom random = kit_random_new (1);
  int wins[KIT_N_OPTIMISERS] = { 0 };
  int n_bars = 0;

  for (int i = 0; i < n_races; i++)
    wins[race_optimisers (&random)]++;
  for (guint i = 0; i < chart->diagram->marks->len && n_bars < KIT_N_OPTIMISERS; i++) {
    const KitDiagramMark *mark = &g_array_index (chart->diagram->marks, KitDiagramMark, i);

    if (mark->kind == KIT_DIAGRAM_BAR)
      g_assert_cmpfloat_with_epsilon (mark->at.y, 100.0 * wins[n_bars++] / n_races, tolerance);
  }
  g_assert_cmpint (n_bars, ==, KIT_N_OPTIMISERS);
  kit_illustration_free (chart);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/shipped/each-english-lesson-has-every-part-and-fits", "en.md", test_whole);
  g_test_add_data_func ("/shipped/each-welsh-lesson-has-every-part-and-fits", "cy.md", test_whole);
  g_test_add_func ("/shipped/a-version-has-fresh-numbers-that-repeat", test_versions);
  g_test_add_func ("/shipped/the-chart-of-races-agrees-with-the-optimisers", test_chart_of_races);
  g_test_add_func ("/shipped/every-version-has-numbers", test_every_version_has_numbers);
  return g_test_run ();
}
