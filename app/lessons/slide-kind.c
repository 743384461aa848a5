/* The table of slides' kinds. */
#include "lessons/slide-kind.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *label;
  gboolean shows_all, is_question;
} kinds[KIT_N_SLIDE_KINDS] = {
  [KIT_SLIDE_PLAIN] = { .name = "plain" },
  [KIT_SLIDE_TITLE] = { .name = "title", .shows_all = TRUE },
  [KIT_SLIDE_AIM] = { .name = "aim", .label = NC_ ("slide", "Today"), .shows_all = TRUE },
  [KIT_SLIDE_WORDS] = { .name = "words", .label = NC_ ("slide", "Key words") },
  [KIT_SLIDE_THINK] = { .name = "think", .label = NC_ ("slide", "Think and talk") },
  [KIT_SLIDE_EXPLAIN] = { .name = "explain", .label = NC_ ("slide", "The big idea") },
  [KIT_SLIDE_EXAMPLE] = { .name = "example", .label = NC_ ("slide", "Worked example") },
  [KIT_SLIDE_TRY] = { .name = "try", .label = NC_ ("slide", "Your turn"), .shows_all = TRUE },
  [KIT_SLIDE_CHECK] = { .name = "check", .label = NC_ ("slide", "Quick check"), .is_question = TRUE },
  [KIT_SLIDE_VOTE] = { .name = "vote", .label = NC_ ("slide", "Class vote"), .is_question = TRUE },
  [KIT_SLIDE_PLAY] = { .name = "play", .label = NC_ ("slide", "Play together"), .shows_all = TRUE },
  [KIT_SLIDE_TASK] = { .name = "task", .label = NC_ ("slide", "Task"), .shows_all = TRUE },
  [KIT_SLIDE_SAFETY] = { .name = "safety", .label = NC_ ("slide", "Stay safe"), .shows_all = TRUE },
  [KIT_SLIDE_RACE] = { .name = "race", .label = NC_ ("slide", "Time to race"), .shows_all = TRUE },
  [KIT_SLIDE_SUMMARY] = { .name = "summary", .label = NC_ ("slide", "Summing up") },
  [KIT_SLIDE_EXIT] = { .name = "exit", .label = NC_ ("slide", "Exit question"), .is_question = TRUE },
};

gboolean
kit_slide_kind_find (const char *name, KitSlideKind *kind)
{
  for (KitSlideKind each = 0; each < KIT_N_SLIDE_KINDS; each++)
    if (g_ascii_strcasecmp (name, kinds[each].name) == 0) {
      *kind = each;
      return TRUE;
    }
  return FALSE;
}

const char *
kit_slide_kind_label (KitSlideKind kind)
{
  return kinds[kind].label != NULL ? g_dpgettext2 (NULL, "slide", kinds[kind].label) : NULL;
}

gboolean
kit_slide_kind_shows_all (KitSlideKind kind)
{
  return kinds[kind].shows_all;
}

gboolean
kit_slide_kind_is_question (KitSlideKind kind)
{
  return kinds[kind].is_question;
}
