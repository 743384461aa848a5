/* Reads a graph from letters. */
#include "lessons/numbers/graph-text.h"

#include "demos/frame/demo.h"

KitLetteredGraph *
kit_lettered_graph_parse (const char *text, GError **error)
{
  static const char allowed[] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  g_autoptr (GString) letters = g_string_new (NULL);

  for (const char *letter = allowed + 1; *letter != '\0'; letter++)
    if (strchr (text, *letter) != NULL)
      g_string_append_c (letters, *letter);
  if (text[strspn (text, allowed)] != '\0' || letters->len == 0 || letters->len > KIT_MAX_LETTERED_DOTS) {
    kit_demo_refuse (error, _ ("“%1$s” is not a graph. Write up to %2$d capital letters, as “ABCA CD”."),
                     text, KIT_MAX_LETTERED_DOTS);
    return NULL;
  }

  KitLetteredGraph *self = g_new0 (KitLetteredGraph, 1);
  g_strlcpy (self->letters, letters->str, sizeof self->letters);
  kit_graph_init (&self->graph, (int) letters->len);
  for (const char *pair = text; pair[1] != '\0'; pair++)
    if (pair[0] != ' ' && pair[1] != ' ' && pair[0] != pair[1])
      kit_graph_join (&self->graph, (int) (strchr (self->letters, pair[0]) - self->letters),
                      (int) (strchr (self->letters, pair[1]) - self->letters));
  kit_graph_study (&self->graph, &self->facts, NULL);
  return self;
}
