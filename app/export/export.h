/* Saves and prints score sheets and certificates. */
#pragma once

#include "export/document.h"

/* Writes the format that PATH ends with, whole or not at all. Certificates and table cards are only ever PDF.
 */
gboolean kit_document_export (const KitDocument *document, const char *path, GError **error);

/* Returns its pages for a printer, as A4 recording surfaces. The caller unrefs the array. */
GPtrArray *kit_document_lay_out (const KitDocument *document);

/* Refuses a document that cannot be made in any format. Call it before kit_document_lay_out. */
gboolean kit_document_check (const KitDocument *document, GError **error);

/* Refuses certificates while a run is held, since its answer may change the places. */
gboolean kit_document_check_places_known (const KitDocument *document, GError **error);
