/* Reading a lesson: teachers' mistakes, and the lessons that they copied from earlier releases. */
#include <pango/pango.h>

#include "lessons/read.h"
#include "lessons/slides/deck.h"
#include "platform/folders.h"
#include "scratch.h"

static void
test_mistakes (void)
{
  static const struct {
    const char *text, *words;
  } mistakes[] = {
    { .text = "No title", .words = "line 1: A lesson starts" },
    { .text = "# Caf\xe9", .words = "not text in the encoding UTF-8" },
    { .text = "---\nages: 9\nshape: red\n---\n# T", .words = "line 3: Between" },
    { .text = "---\nages: 9\ncolour: red\n---\n# T", .words = "line 3: The colour must" },
    { .text = "---\ntimetable: lunch 5\n---\n# T", .words = "line 2: “lunch 5”" },
    { .text = "---\nages: 9\n", .words = "“---” is missing" },
    { .text = "---\nages: 9\n---\n# T\n\n## S {slids}", .words = "line 6: A heading" },
    { .text = "# T\r\n\r\ntext\r\n[a](demo:streaks/99)",
      .words = "line 4: The demo “streaks” has no level “99”" },
    { .text = "# T\n\n[a](file:///etc/passwd)", .words = "line 3: “file:///etc/passwd” is not a link" },
    { .text = "# T\n\n![a](../up.svg)", .words = "line 3: “../up.svg” is not a figure" },
    { .text = "# T\n\n![a](linked.svg)", .words = "is not an ordinary file" },
    { .text = "# T\n\n![a](broken.png)", .words = "is damaged" },
    { .text = "# T\n\n>>>>>>>>>>>>>>>>> deep", .words = "16 deep" },
    { .text = "# T\n\none\n\ntwo\n\n![](missing.svg)", .words = "line 7: " },
    { .text = "# T\n\none\n\ntwo\n\n[a]()", .words = "line 7: “” is not a link" },
    { .text = "# T\n\none\n\n\n|||||||||||||| \n|---|---|---|---|---|---|---|---|---|---|---|---|---|",
      .words = "line 6: A table" },
    { .text = "\n\n\nNo title", .words = "line 4: A lesson starts" },
    { .text = "# T\n\n![](demo:streaks/1 \"moves: fly\")", .words = "line 3: After “moves:”" },
    { .text = "# T\n\n![](box:99)", .words = "line 3: “box:99” needs a height" },
    { .text = "---\nsums: yes\n---\n# T\n\n{{1 +}}", .words = "line 6: The sum “1 +”" },
    { .text = "---\nsums: yes\n---\n# T\n\n{{each}}- {{n}}\n\n[a](b)", .words = "line 8: “b” is not a link" },
    { .text = "# T\n\n![](diagram:bad)", .words = "line 3: diagrams.txt, line 3: “point 1” cannot be drawn" },
  };
  const char *folder = scratch_folder ();
  g_autofree char *path = g_build_filename (folder, "en.md", NULL);
  g_autofree char *broken = g_build_filename (folder, "broken.png", NULL);
  g_autofree char *diagrams = g_build_filename (folder, "diagrams.txt", NULL);
  g_autofree char *outside = kit_folder_path (KIT_FOLDER_LESSONS, "4-flak/cover.svg");
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "linked.svg", NULL);
  g_autoptr (GError) link_error = NULL;

  /* GLib makes no links on Windows, where that figure is simply missing. */
  if (!g_file_make_symbolic_link (link, outside, NULL, &link_error))
    g_assert_error (link_error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
  g_assert_true (g_file_set_contents (broken, "not a picture", -1, NULL));
  g_assert_true (g_file_set_contents (diagrams, "[bad]\nframe\npoint 1\n", -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (kit_lesson_parse (path, mistakes[i].text, strlen (mistakes[i].text), NULL, &error));
    g_assert_true (g_str_has_prefix (error->message, path));
    if (strstr (error->message, mistakes[i].words) == NULL)
      g_test_fail_printf ("“%s” lacks “%s”", error->message, mistakes[i].words);
  }
}

static void
test_text_stays_text (void)
{
  static const char text[] =
      "# Café\r\n\r\n`5 x teams` <span size='9999999'>R&amp;D<!-- hidden --> [site](https://example.org/?a&b)";
  g_autoptr (KitLesson) lesson =
      kit_lesson_parse ("en.md", text, strlen (text), &(KitLessonOptions){ .teams = 7 }, NULL);

  g_assert_cmpstr (lesson->title, ==, "Café");
  g_assert_cmpstr (
      ((KitBlock *) lesson->blocks->pdata[0])->markup, ==,
      "<b>35</b> &lt;span size=&apos;9999999&apos;&gt;R&amp;D site (https://example.org/?a&amp;b)");
}

static void
test_unbalanced_spans (void)
{
  static const char text[] = "# T\n\nsee [w](https://a.b/X*n*b*s)* too";
  g_autoptr (KitLesson) lesson =
      kit_lesson_parse ("en.md", text, strlen (text), &(KitLessonOptions){ .teams = 7 }, NULL);
  g_autofree char *words = NULL;

  g_assert_true (
      pango_parse_markup (((KitBlock *) lesson->blocks->pdata[0])->markup, -1, 0, NULL, &words, NULL, NULL));
  g_assert_true (g_str_has_prefix (words, "see w"));
  g_assert_true (g_str_has_suffix (words, "too"));
}

/* The sample is Racing Towers as Copy to My Folder gave it in 0.1.0. */
static void
test_released (gconstpointer file_name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "lessons", "released", "racing-towers", file_name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KitLesson) lesson = kit_lesson_read (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (strstr (lesson->ages, "50"));
  g_assert_true (g_str_has_prefix (lesson->timetable, "briefing 6"));
  for (KitPart part = 0; part < KIT_N_PARTS; part++)
    g_assert_true (kit_lesson_has_part (lesson, part, KIT_WORKSHEET_CORE));

  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  g_assert_cmpuint (deck->slides->len, ==, 6);
  g_assert_cmpuint (deck->problems->len, ==, 0);
  g_assert_nonnull (((const KitSlide *) deck->slides->pdata[1])->figure);
}

/* A lesson from 0.1.0 has no "sums: yes", and may have used these signs as plain text. */
static void
test_older_text_keeps_its_meaning (void)
{
  static const char text[] = "# T\n\n{{not a sum}}\n\n## S {slides}\n\n### The set {1, 2}";
  g_autoptr (KitLesson) lesson = kit_lesson_parse ("en.md", text, strlen (text), NULL, NULL);

  g_assert_cmpstr (((KitBlock *) lesson->blocks->pdata[0])->markup, ==, "{{not a sum}}");
  g_assert_cmpstr (((KitBlock *) lesson->blocks->pdata[2])->markup, ==, "The set {1, 2}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/lessons/an-english-copy-from-the-first-release-opens", "en.md", test_released);
  g_test_add_data_func ("/lessons/a-welsh-copy-from-the-first-release-opens", "cy.md", test_released);
  g_test_add_func ("/lessons/older-text-keeps-its-meaning", test_older_text_keeps_its_meaning);
  g_test_add_func ("/lessons/a-mistake-names-its-file-and-line", test_mistakes);
  g_test_add_func ("/lessons/text-stays-text-and-the-kit-scales", test_text_stays_text);
  g_test_add_func ("/lessons/stars-in-an-address-do-not-break-the-markup", test_unbalanced_spans);
  return g_test_run ();
}
