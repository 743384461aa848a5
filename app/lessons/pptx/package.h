/* An Office Open XML package (ECMA-376 part 2): a zip file of parts, with a list of their types, and for each
 * part a list of the others that it refers to. */
#pragma once

#include <glib.h>

typedef struct KitPackage KitPackage;

KitPackage *kit_package_new (void);

/* Frees the package, and returns its zip file for the caller to unref. */
GBytes *kit_package_finish (KitPackage *package);

/* PATH starts with a slash. TYPE is what follows "application/vnd.openxmlformats-" in its content type. */
void kit_package_add_xml (KitPackage *package, const char *path, const char *type, const char *xml);
void kit_package_add_png (KitPackage *package, const char *path, const GByteArray *png);

/* Says that the part FROM, or with "/" the package itself, refers to TO. KIND is the last word of the
 * relationship's type. Returns the number in its id, which counts from "rId1" for each part. */
int kit_package_relate (KitPackage *package, const char *from, const char *kind, const char *to);

/* A file of templates/, with "@1@", "@2@"… replaced by the pieces of XML that follow. The caller frees it. */
char *kit_fill_template (const char *name, ...) G_GNUC_NULL_TERMINATED;
