/* Turns a lesson's markup into what each reader of it understands. */
#include "lessons/markup.h"

#include <pango/pango.h>

#include "lessons/look.h"

#define ANSWER_START "<ins>"
#define ANSWER_END "</ins>"
#define BLANK "__________"

/* Replaces everything from each START to the next END. */
static void
replace_spans (GString *markup, const char *start, const char *end, const char *replacement)
{
  g_auto (GStrv) pieces = g_strsplit (markup->str, start, -1);

  g_string_assign (markup, pieces[0] != NULL ? pieces[0] : "");
  for (int i = 1; pieces[0] != NULL && pieces[i] != NULL; i++) {
    const char *rest = strstr (pieces[i], end);

    g_string_append (markup, replacement);
    g_string_append (markup, rest != NULL ? rest + strlen (end) : pieces[i]);
  }
}

/* STYLE is the attributes of the span round an answer that is shown. */
static GString *
treat_answers (const char *markup, KitAnswers answers, const char *style)
{
  GString *result = g_string_new (markup);

  if (answers == KIT_ANSWERS_HIDDEN) {
    replace_spans (result, ANSWER_START, ANSWER_END, BLANK);
  } else {
    g_autofree char *colour = kit_look_format_hex (KIT_LOOK_ANSWER);
    g_autofree char *span = g_strdup_printf ("<span weight='bold' foreground='#%s' %s>", colour, style);

    replace_spans (result, ANSWER_START, "", span);
    replace_spans (result, ANSWER_END, "", "</span>");
  }
  return result;
}

char *
kit_markup_for_label (const char *markup, KitAnswers answers)
{
  /* The window may be dark, so an answer brings its own background. */
  g_autofree char *fill = kit_look_format_hex (KIT_LOOK_ANSWER_FILL);
  g_autofree char *style = g_strdup_printf ("background='#%s'", fill);

  return g_string_free (treat_answers (markup, answers, style), FALSE);
}

char *
kit_markup_for_pango (const char *markup, KitAnswers answers)
{
  GString *result = treat_answers (markup, answers, "");

  replace_spans (result, "<a ", ">", "<u>");
  replace_spans (result, "</a>", "", "</u>");
  return g_string_free (result, FALSE);
}

char *
kit_markup_to_text (const char *markup)
{
  g_autofree char *for_pango = kit_markup_for_pango (markup, KIT_ANSWERS_SHOWN);
  char *text = NULL;

  return pango_parse_markup (for_pango, -1, 0, NULL, &text, NULL, NULL) ? text : g_strdup ("");
}

gboolean
kit_markup_is_answer (const char *markup)
{
  const char *end = strstr (markup, ANSWER_END);

  return g_str_has_prefix (markup, ANSWER_START) && end != NULL && g_str_equal (end, ANSWER_END);
}

gboolean
kit_markup_has_answer (const char *markup)
{
  return strstr (markup, ANSWER_START) != NULL;
}

char *
kit_xml_escape (const char *text)
{
  g_autoptr (GString) allowed = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar letter = g_utf8_get_char (text);

    if ((letter >= ' ' || letter == '\t' || letter == '\n') && letter != 0xfffe && letter != 0xffff)
      g_string_append_unichar (allowed, letter);
  }
  return g_markup_escape_text (allowed->str, -1);
}
