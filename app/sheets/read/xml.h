/* Streams XML through GMarkup in bounded memory. Names are given without their namespace prefixes. */
#pragma once

#include "sheets/read/formats.h"

typedef struct {
  const char **names, **values;
} KitAttributes;

/* Any may be NULL. Setting ERROR stops the parse. */
typedef struct {
  void (*start) (gpointer data, const char *element, KitAttributes attributes, GError **error);
  void (*end) (gpointer data, const char *element, GError **error);
  void (*text) (gpointer data, const char *text, gsize length);
  /* If set, a large document is first skimmed for too many ROW_ELEMENTs that hold a VALUE_ELEMENT, so that
   * it can be refused in a fraction of the time. The count starts again at each SHEET_ELEMENT. */
  const char *sheet_element, *row_element, *value_elements[2];
} KitXmlHandlers;

gboolean kit_xml_parse (GsfInput *input, const KitXmlHandlers *handlers, gpointer data, GError **error);

/* NULL if absent. */
const char *kit_attribute (KitAttributes attributes, const char *name);

/* FALLBACK unless it is a whole number from 0 to 2^31 − 1. */
gint64 kit_attribute_number (KitAttributes attributes, const char *name, gint64 fallback);
