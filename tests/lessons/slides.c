/* What each click shows, and what happens to text that does not fit. */
#include "lessons/read.h"
#include "lessons/slides/deck.h"
#include "lessons/slides/vote.h"

#define START "# T\n\n## S {slides}\n\n"

static KitLesson *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  KitLesson *lesson = kit_lesson_parse ("en.md", text, strlen (text), NULL, &error);

  g_assert_no_error (error);
  return lesson;
}

/* SHOWN has the slide's words before the first click, and after each. */
static void
expect_clicks (const char *text, const char *const *shown)
{
  g_autoptr (KitLesson) lesson = parse (text);
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  const KitSlide *slide = deck->slides->pdata[0];

  g_assert_cmpint (slide->n_clicks, ==, (int) g_strv_length ((GStrv) shown) - 1);
  for (int click = 0; click <= slide->n_clicks; click++) {
    g_autofree char *words = kit_slide_describe (slide, click);

    g_assert_cmpstr (g_strdelimit (words, "\n", '/'), ==, shown[click]);
  }
}

static void
test_bullets_and_answer_wait (void)
{
  expect_clicks (
      START "### Why?\n\nAsk.\n\n- one\n- two\n\n[[So.]]\n\n> Note",
      (const char *[]){ "Why?/Ask.", "Why?/Ask./one", "Why?/Ask./one/two", "Why?/Ask./one/two/So.", NULL });
}

static void
test_instructions_do_not_wait (void)
{
  expect_clicks (START "### Do {task}\n\n- one\n- two", (const char *[]){ "Do/Task/one/two", NULL });
}

static void
test_right_choice_waits (void)
{
  expect_clicks (START "### Q {check}\n\n- [ ] no\n- [x] yes",
                 (const char *[]){ "Q/Quick check/no/A/yes/B", "Q/Quick check/no/A/yes/B/✓", NULL });
}

static void
test_answer_in_table_waits (void)
{
  expect_clicks (START "### Q\n\n| a | b |\n|---|---|\n| 1 | [[2]] |",
                 (const char *[]){ "Q/a/b/1", "Q/a/b/1/2", NULL });
}

static void
test_long_list_goes_on (void)
{
  g_autoptr (GString) text = g_string_new (START "### Short\n\nFine.\n\n### Long\n\n");
  g_autoptr (GString) shown = g_string_new (NULL);

  for (int point = 1; point <= 60; point++)
    g_string_append_printf (text, "- Point %d.\n", point);

  g_autoptr (KitLesson) lesson = parse (text->str);
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  for (guint i = 0; i < deck->slides->len; i++) {
    const KitSlide *slide = deck->slides->pdata[i];
    g_autofree char *words = kit_slide_describe (slide, slide->n_clicks);

    g_string_append (shown, words);
    for (guint j = 0; j < slide->shapes->len; j++) {
      KitRect box = ((const KitSlideShape *) slide->shapes->pdata[j])->box;

      g_assert_cmpfloat (box.y + box.height, <=, KIT_SLIDE_FOOTER.y);
    }
  }
  for (int point = 1; point <= 60; point++) {
    g_autofree char *words = g_strdup_printf ("Point %d.", point);

    g_assert_nonnull (strstr (shown->str, words));
  }
  g_assert_cmpuint (deck->problems->len, ==, 1);
  g_assert_cmpstr (deck->problems->pdata[0], ==,
                   "en.md, line 9: This slide has too much on it, so it goes on over more slides.");
}

static void
test_long_title_is_reported (void)
{
  g_autoptr (GString) text = g_string_new (START "###");

  for (int i = 0; i < 60; i++)
    g_string_append (text, " title");

  g_autoptr (KitLesson) lesson = parse (text->str);
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  g_assert_cmpuint (deck->problems->len, ==, 1);
  g_assert_true (
      g_str_has_prefix (deck->problems->pdata[0], "en.md, line 5: This slide’s title is too long"));
}

static void
test_vote_can_be_mended (void)
{
  g_autoptr (KitLesson) lesson = parse (START "### Q {vote}\n\n- [ ] no\n- [x] yes");
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  g_autoptr (KitPoll) vote = kit_vote_new (deck->slides->pdata[0]);

  /* Two hands for A and one for B; then the count is gone through again, for one more hand. */
  g_assert_false (kit_vote_click (vote, FALSE));
  for (const char *press = "FBBFBF"
                           "BFFBF";
       *press != '\0'; press++)
    g_assert_true (kit_vote_click (vote, *press == 'F'));
  g_assert_cmpint (vote->hands[0], ==, 2);
  g_assert_cmpint (vote->hands[1], ==, 2);
  g_assert_false (kit_vote_click (vote, TRUE));
}

/* The slide is drawn at half size, with 100 points spare above it. */
static void
test_pointer_finds_choice (void)
{
  g_autoptr (KitLesson) lesson = parse (START "### Q {vote}\n\nWhich?\n\n- [ ] no\n- [x] yes");
  g_autoptr (KitDeck) deck = kit_deck_new (lesson);
  const KitSlide *slide = deck->slides->pdata[0];
  KitRect screen = { 0, 0, KIT_SLIDE_WIDTH / 2, KIT_SLIDE_HEIGHT / 2 + 200 };
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < slide->shapes->len; i++) {
    const KitSlideShape *shape = slide->shapes->pdata[i];
    KitPoint centre = kit_rect_centre (shape->box);
    int choice = kit_vote_choice_at (slide, screen, (KitPoint){ centre.x / 2, centre.y / 2 + 100 });

    if (choice >= 0 && shape->paragraphs != NULL)
      g_string_append_printf (found, "%s=%d ", g_array_index (shape->paragraphs, KitParagraph, 0).markup,
                              choice);
  }
  g_assert_true (g_str_has_prefix (found->str, "no=0 A=0 yes=1 B=1 "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slides/bullets-and-the-answer-wait-for-a-click", test_bullets_and_answer_wait);
  g_test_add_func ("/slides/instructions-show-at-once", test_instructions_do_not_wait);
  g_test_add_func ("/slides/the-right-choice-is-marked-at-a-click", test_right_choice_waits);
  g_test_add_func ("/slides/an-answer-in-a-table-waits", test_answer_in_table_waits);
  g_test_add_func ("/slides/sixty-points-are-all-shown-and-reported", test_long_list_goes_on);
  g_test_add_func ("/slides/a-long-title-is-reported", test_long_title_is_reported);
  g_test_add_func ("/slides/a-vote-can-be-gone-through-again", test_vote_can_be_mended);
  g_test_add_func ("/slides/the-pointer-finds-each-choice-on-its-card", test_pointer_finds_choice);
  return g_test_run ();
}
