/* GMarkup has no limits of its own on nesting or on the length of a token, so they are added here. */
#include "sheets/read/xml.h"

#define CHUNK_BYTES 65536
#define MAX_DEPTH 64
#define MAX_TOKEN_CHUNKS 8
#define SKIM_FROM_BYTES (4 * 1024 * 1024)
#define MAX_NAME_BYTES 16
/* No spreadsheet program writes more, even counting empty ones. */
#define MAX_WRITTEN_ROWS (1 << 20)

typedef struct {
  const KitXmlHandlers *handlers;
  gpointer data;
  int depth, chunks_in_token;
} Parse;

typedef struct {
  const KitXmlHandlers *handlers;
  char name[MAX_NAME_BYTES + 1], root[MAX_NAME_BYTES + 1];
  int name_length;
  gboolean in_name, closing, row_counted;
  gint64 rows, filled_rows;
} Skim;

static const char *
local_name (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != NULL ? colon + 1 : name;
}

const char *
kit_attribute (KitAttributes attributes, const char *name)
{
  for (int i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal (local_name (attributes.names[i]), name))
      return attributes.values[i];
  return NULL;
}

gint64
kit_attribute_number (KitAttributes attributes, const char *name, gint64 fallback)
{
  const char *text = kit_attribute (attributes, name);
  gint64 number;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT32, &number, NULL) ? number
                                                                                           : fallback;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
          gpointer data, GError **error)
{
  Parse *parse = data;

  parse->chunks_in_token = 0;
  if (++parse->depth > MAX_DEPTH)
    kit_book_refuse_damaged (error);
  else if (parse->handlers->start != NULL)
    parse->handlers->start (parse->data, local_name (element), (KitAttributes){ names, values }, error);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Parse *parse = data;

  parse->depth--;
  if (parse->handlers->end != NULL)
    parse->handlers->end (parse->data, local_name (element), error);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Parse *parse = data;

  if (!g_utf8_validate_len (text, length, NULL))
    kit_book_refuse_damaged (error);
  else if (parse->handlers->text != NULL)
    parse->handlers->text (parse->data, text, length);
}

/* Returns NULL at the end, or if the data cannot be inflated. */
static const char *
read_chunk (GsfInput *input, gsize *length)
{
  *length = MIN (gsf_input_remaining (input), CHUNK_BYTES);
  return *length > 0 ? (const char *) gsf_input_read (input, *length, NULL) : NULL;
}

static gboolean
is_named (const Skim *skim, const char *name)
{
  return name != NULL && name[0] == skim->name[0] && g_str_equal (name, skim->name);
}

static void
skim_element (Skim *skim, gboolean is_empty)
{
  const KitXmlHandlers *handlers = skim->handlers;

  if (skim->root[0] == '\0' && g_ascii_isalpha (skim->name[0]))
    g_strlcpy (skim->root, skim->name, sizeof skim->root);
  if (is_named (skim, handlers->row_element)) {
    skim->rows++;
    skim->row_counted = FALSE;
  } else if (is_named (skim, handlers->sheet_element)) {
    skim->rows = skim->filled_rows = 0;
  } else if (!skim->row_counted && !is_empty &&
             (is_named (skim, handlers->value_elements[0]) || is_named (skim, handlers->value_elements[1]))) {
    skim->row_counted = TRUE;
    skim->filled_rows++;
  }
}

static void
skim_chunk (Skim *skim, const char *chunk, const char *end)
{
  while (chunk < end) {
    char c = *chunk++;

    if (!skim->in_name) {
      chunk = c == '<' ? chunk : memchr (chunk, '<', end - chunk);
      if (chunk == NULL)
        return;
      chunk += c != '<';
      skim->in_name = TRUE;
      skim->closing = FALSE;
      skim->name_length = 0;
    } else if (c == ':' || (c == '/' && skim->name_length == 0)) {
      skim->closing |= c == '/';
      skim->name_length = 0;
    } else if (c > ' ' && c != '>' && c != '/' && skim->name_length < MAX_NAME_BYTES) {
      skim->name[skim->name_length++] = c;
    } else {
      skim->name[skim->name_length] = '\0';
      skim->in_name = FALSE;
      if (!skim->closing)
        skim_element (skim, c == '/');
    }
  }
}

/* Also refuses an entry that goes on past its declared size, which is seen by its not ending the document. */
static gboolean
skim_document (GsfInput *input, const KitXmlHandlers *handlers, GError **error)
{

  Skim skim = { handlers };
  const char *chunk;
  gsize length;

  while ((chunk = read_chunk (input, &length)) != NULL) {
    skim_chunk (&skim, chunk, chunk + length);
    if (skim.filled_rows > KIT_SHEET_MAX_ROWS || skim.rows > MAX_WRITTEN_ROWS)
      return kit_book_refuse_rows (error);
  }
  if (skim.in_name || !skim.closing || !is_named (&skim, skim.root) || gsf_input_seek (input, 0, G_SEEK_SET))
    return kit_book_refuse_damaged (error);
  return TRUE;
}

gboolean
kit_xml_parse (GsfInput *input, const KitXmlHandlers *handlers, gpointer data, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  Parse parse = { handlers, data };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, NULL);
  g_autoptr (GError) cause = NULL;
  gboolean sound = TRUE;
  const char *chunk;
  gsize length;

  if (gsf_input_size (input) > SKIM_FROM_BYTES && !skim_document (input, handlers, error))
    return FALSE;
  for (gboolean first = TRUE; sound && (chunk = read_chunk (input, &length)) != NULL; first = FALSE) {
    gsize skipped = first && length >= 3 && memcmp (chunk, byte_order_mark, 3) == 0 ? 3 : 0;

    sound = ++parse.chunks_in_token <= MAX_TOKEN_CHUNKS &&
            g_markup_parse_context_parse (context, chunk + skipped, length - skipped, &cause);
  }
  if (sound && gsf_input_eof (input) && g_markup_parse_context_end_parse (context, &cause))
    return TRUE;
  if (cause == NULL || cause->domain != KIT_SHEET_ERROR)
    return kit_book_refuse_damaged (error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
