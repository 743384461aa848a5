/* Speaks to whoever holds the controls, and rounds a slow-down to the nearest half. */
#include "race/scoring/drag-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "race/name.h"

/* A slow-down that is this near to a half shows as that half with two decimals. */
#define EXACT_ENOUGH 0.005

char *
kit_drag_format_call (const char *saboteurs, const char *car, gboolean clean)
{
  return g_strdup_printf (_ ("%s, drive!"), clean ? saboteurs : car);
}

char *
kit_drag_format_task (const char *saboteurs, const char *car, gboolean clean)
{
  g_autofree char *whose = kit_name_possessive (car);

  if (clean)
    /* Translators: %s is an owner, such as "Team 1’s". */
    return g_strdup_printf (_ ("Drive %s car as fast as you can"), whose);
  return g_strdup_printf (_ ("%s slowed your car down"), saboteurs);
}

char *
kit_drag_format_slow_down (double slow_down)
{
  int halves = (int) lround (2 * slow_down);
  gboolean is_exact = fabs (slow_down - halves / 2.0) < EXACT_ENOUGH;

  if (slow_down <= 1)
    return g_strdup (_ ("no slower"));
  if (halves == 2)
    return g_strdup (_ ("a little slower"));
  if (halves == 4)
    return g_strdup (is_exact ? _ ("twice as slow") : _ ("about twice as slow"));

  g_autofree char *times = g_strdup_printf ("%d%s", halves / 2, halves % 2 == 1 ? "½" : "");
  return g_strdup_printf (is_exact ? _ ("%s times as slow") : _ ("about %s times as slow"), times);
}
