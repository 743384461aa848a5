/* Words for certificates, in any language that Towerkit has, whichever one it is running in. */
#pragma once

#include <glib.h>

/* NAME is a group in data/paper-words.desktop.in. LANGUAGE is a code such as "cy", or NULL for the one that
 * Towerkit is running in. The caller frees the word. */
char *kit_paper_word (const char *name, const char *language);

/* The code of the language that Towerkit is running in. */
const char *kit_running_language (void);
