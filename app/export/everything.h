/* Exports all that a teacher wants of a class, in one step. */
#pragma once

#include "export/document.h"

/* Writes the workbook, the results, the mark book and the certificates into a new folder within PARENT, which
 * is named after the class and its date. An earlier export is never replaced. DOCUMENT's kind is not used.
 * Returns the new folder's path, which the caller frees; or NULL, having left nothing behind. */
char *kit_export_everything (const KitDocument *document, const char *parent, GError **error);
