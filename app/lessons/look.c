/* The colours that a lesson can name. */
#include "lessons/look.h"

#include <math.h>

static const struct {
  const char *name;
  KitColour colour;
} colours[] = {
  { .name = "blue", .colour = KIT_RGB (0x0b63a8) },  { .name = "orange", .colour = KIT_RGB (0xbf4d00) },
  { .name = "green", .colour = KIT_RGB (0x00765a) }, { .name = "purple", .colour = KIT_RGB (0x5b45b0) },
  { .name = "pink", .colour = KIT_RGB (0xb0336f) },  { .name = "teal", .colour = KIT_RGB (0x07707f) },
  { .name = "grey", .colour = KIT_RGB (0x566074) },  { .name = "black", .colour = KIT_RGB (0x1b2545) },
};

gboolean
kit_look_find_colour (const char *name, KitColour *colour)
{
  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    if (g_ascii_strcasecmp (name, colours[i].name) == 0) {
      *colour = colours[i].colour;
      return TRUE;
    }
  return FALSE;
}

KitColour
kit_look_tint (KitColour colour)
{
  return kit_colour_mix (colour, KIT_LOOK_WHITE, 0.87);
}

char *
kit_look_format_hex (KitColour colour)
{
  return g_strdup_printf ("%02X%02X%02X", (int) round (colour.red * 255), (int) round (colour.green * 255),
                          (int) round (colour.blue * 255));
}
