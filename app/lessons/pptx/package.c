/* Collects the parts in memory, and zips them with libgsf. */
#include "lessons/pptx/package.h"

#include <gio/gio.h>
#include <gsf/gsf.h>

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"

/* The build makes this function from templates.gresource.xml. */
GResource *kit_pptx_get_resource (void);

struct KitPackage {
  GsfOutput *memory;
  GHashTable *folders;   /* From a path to a GsfOutfile. "/" is the zip file itself. */
  GPtrArray *opened;     /* The same folders, each after the one that holds it. */
  GString *types;        /* The elements of [Content_Types].xml. */
  GHashTable *relations; /* From a part's path to a GPtrArray of its elements. */
  GPtrArray *related;    /* Those paths in order, so that the same deck always makes the same list. */
};

KitPackage *
kit_package_new (void)
{
  KitPackage *self = g_new (KitPackage, 1);

  self->memory = gsf_output_memory_new ();
  self->folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->opened = g_ptr_array_new_with_free_func (g_object_unref);
  self->types = g_string_new (NULL);
  self->relations = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->related = g_ptr_array_new_with_free_func (g_free);

  /* Left to itself, libgsf makes room for Zip64 in every header, which some readers take for damage. */
  GsfOutfile *zip = g_object_new (GSF_OUTFILE_ZIP_TYPE, "sink", self->memory, "zip64", FALSE, NULL);
  g_ptr_array_add (self->opened, zip);
  g_hash_table_insert (self->folders, g_strdup ("/"), zip);
  return self;
}

/* Makes the file or folder at PATH, and any folders above it. */
static GsfOutput *
make_entry (KitPackage *self, const char *path, gboolean is_folder)
{
  const char *slash = strrchr (path, '/');
  g_autofree char *above = g_strndup (path, MAX (slash - path, 1));
  GsfOutfile *folder = g_hash_table_lookup (self->folders, above);

  if (folder == NULL) {
    folder = GSF_OUTFILE (make_entry (self, above, TRUE));
    g_ptr_array_add (self->opened, folder);
    g_hash_table_insert (self->folders, g_steal_pointer (&above), folder);
  }
  return gsf_outfile_new_child (folder, slash + 1, is_folder);
}

static void
add_file (KitPackage *self, const char *path, const void *bytes, gsize length)
{
  GsfOutput *file = make_entry (self, path, FALSE);

  gsf_output_write (file, length, bytes);
  gsf_output_close (file);
  g_object_unref (file);
}

void
kit_package_add_xml (KitPackage *package, const char *path, const char *type, const char *xml)
{
  add_file (package, path, xml, strlen (xml));
  g_string_append_printf (package->types,
                          "<Override PartName=\"%s\" ContentType=\"application/vnd.openxmlformats-%s+xml\"/>",
                          path, type);
}

void
kit_package_add_png (KitPackage *package, const char *path, const GByteArray *png)
{
  add_file (package, path, png->data, png->len);
}

int
kit_package_relate (KitPackage *package, const char *from, const char *kind, const char *to)
{
  GPtrArray *elements = g_hash_table_lookup (package->relations, from);
  const char *family = g_str_equal (kind, "core-properties") ? "package/2006/relationships/metadata"
                                                             : "officeDocument/2006/relationships";
  g_autoptr (GString) target = g_string_new (NULL);

  if (elements == NULL) {
    char *path = g_strdup (from);

    elements = g_ptr_array_new_null_terminated (0, g_free, TRUE);
    g_ptr_array_add (package->related, path);
    g_hash_table_insert (package->relations, path, elements);
  }

  /* The way there is up from FROM's folder to the nearest that holds both, and then down. */
  gsize shared = 0;
  for (gsize i = 0; from[i] != '\0' && from[i] == to[i]; i++)
    shared = from[i] == '/' ? i + 1 : shared;
  for (const char *slash = strchr (from + shared, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    g_string_append (target, "../");
  g_string_append (target, to + shared);
  g_ptr_array_add (elements,
                   g_strdup_printf ("<Relationship Id=\"rId%u\" Type=\"" SCHEMAS "%s/%s\" Target=\"%s\"/>",
                                    elements->len + 1, family, kind, target->str));
  return (int) elements->len;
}

static void
add_relations (KitPackage *self, const char *part)
{
  const GPtrArray *elements = g_hash_table_lookup (self->relations, part);
  const char *name = strrchr (part, '/') + 1;
  g_autofree char *path = g_strdup_printf ("%.*s_rels/%s.rels", (int) (name - part), part, name);
  g_autofree char *joined = g_strjoinv ("", (GStrv) elements->pdata);
  g_autofree char *xml =
      g_strconcat (XML_DECLARATION "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">", joined,
                   "</Relationships>", NULL);

  add_file (self, path, xml, strlen (xml));
}

GBytes *
kit_package_finish (KitPackage *package)
{
  g_string_prepend (package->types, XML_DECLARATION
                    "<Types xmlns=\"" SCHEMAS "package/2006/content-types\">"
                    "<Default Extension=\"rels\" "
                    "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                    "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
                    "<Default Extension=\"png\" ContentType=\"image/png\"/>");
  g_string_append (package->types, "</Types>");
  add_file (package, "/[Content_Types].xml", package->types->str, package->types->len);
  for (guint i = 0; i < package->related->len; i++)
    add_relations (package, package->related->pdata[i]);
  for (guint i = package->opened->len; i-- > 0;)
    gsf_output_close (package->opened->pdata[i]);

  GBytes *zip = g_bytes_new (gsf_output_memory_get_bytes (GSF_OUTPUT_MEMORY (package->memory)),
                             gsf_output_size (package->memory));
  g_hash_table_unref (package->folders);
  g_ptr_array_unref (package->opened);
  g_hash_table_unref (package->relations);
  g_ptr_array_unref (package->related);
  g_string_free (package->types, TRUE);
  g_object_unref (package->memory);
  g_free (package);
  return zip;
}

char *
kit_fill_template (const char *name, ...)
{
  g_autofree char *path = g_strconcat ("/org/towerkit/Towerkit/lessons/pptx/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kit_pptx_get_resource (), path, 0, NULL);
  const char *rest = g_bytes_get_data (bytes, NULL);
  GString *xml = g_string_new (NULL);
  va_list pieces;

  /* The places come in order, and only the template is searched, so a piece may hold any text. */
  va_start (pieces, name);
  for (const char *piece; (piece = va_arg (pieces, const char *)) != NULL;) {
    const char *place = strchr (rest, '@');

    g_string_append_len (xml, rest, place - rest);
    g_string_append (xml, piece);
    rest = place + strlen ("@1@");
  }
  va_end (pieces);
  g_string_append (xml, rest);
  return g_string_free (xml, FALSE);
}
