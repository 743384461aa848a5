/* A lesson's Markdown, sums and diagrams. Whatever is accepted must make sound markup. */
#include <pango/pango.h>

#include "lessons/numbers/definitions.h"
#include "lessons/read.h"
#include "lessons/results.h"
#include "lessons/slides/deck.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* These have files of their own, beside the Markdown. */
static void
read_as_numbers_and_diagram (const char *text)
{
  g_autoptr (KitRace) race = kit_results_make_example (KIT_ACTIVITY_TOWERS);
  g_autoptr (KitScope) scope = kit_scope_new (race, 2);
  int line;

  kit_definitions_read (scope, text, &line, NULL);
  g_autoptr (KitDiagram) diagram = kit_diagram_read (scope, text, "a", &line, NULL);
  g_assert_true (diagram == NULL || diagram->height_cm <= KIT_DIAGRAM_MAX_CM);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autoptr (KitLesson) lesson = kit_lesson_parse ("absent/en.md", (const char *) data, size, NULL, NULL);

  read_as_numbers_and_diagram (text);
  if (lesson == NULL)
    return 0;
  kit_deck_free (kit_deck_new (lesson));
  g_autofree char *markup = kit_blocks_join (lesson->blocks);
  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, NULL, NULL, NULL));
  return 0;
}
