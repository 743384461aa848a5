/* The date that documents bear. */
#include "export/document.h"

#include "export/paper-words.h"

char *
kit_race_format_date (const KitRace *race, const char *language)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (race->created_ms / KIT_MS_PER_SECOND);

  if (date == NULL)
    return g_strdup ("");

  /* The months are Towerkit's own, because the computer may have no locale for the language. */
  g_autofree char *name = g_strdup_printf ("month-%d", g_date_time_get_month (date));
  g_autofree char *month = kit_paper_word (name, language);
  return g_strdup_printf ("%d %s %d", g_date_time_get_day_of_month (date), month,
                          g_date_time_get_year (date));
}
