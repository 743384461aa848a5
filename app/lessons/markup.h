/* A lesson's text is Pango's markup with two more tags: <a> for a link, and <ins> round an answer. The caller
 * frees whatever these functions return. */
#pragma once

#include <glib.h>

typedef enum {
  KIT_ANSWERS_HIDDEN, /* Each leaves a blank to write on. */
  KIT_ANSWERS_SHOWN
} KitAnswers;

/* For GTK's labels, which understand links. */
char *kit_markup_for_label (const char *markup, KitAnswers answers);

/* For Pango alone. Links become underlined text. */
char *kit_markup_for_pango (const char *markup, KitAnswers answers);

/* The words alone, with the answers. */
char *kit_markup_to_text (const char *markup);

/* Whether all of MARKUP is one answer. */
gboolean kit_markup_is_answer (const char *markup);
gboolean kit_markup_has_answer (const char *markup);

/* TEXT as it can stand in XML, which has no way to hold most control characters. They are left out. */
char *kit_xml_escape (const char *text);
