/* Turns md4c's callbacks into blocks. Text is escaped as it goes into markup. HTML is shown as it was typed,
 * except for comments, which are left out. */
#include "lessons/markdown.h"

#include <math.h>
#include <md4c.h>
#include <pango/pango.h>

enum {
  MAX_COLUMNS = 12,
  MAX_FIGURES = 100,
  MAX_PER_TEAM = 1000,
  MIN_COLUMN_CHARS = 5,
  MAX_COLUMN_CHARS = 60,
  MAX_PARAGRAPH_BYTES = 2500 /* A longer one is broken in two, so that it can be printed whole. */
};

#define MANUAL_IMAGES "images"

/* Before md4c sees the text, these take the place of the double brackets round an answer. */
#define ANSWER_START "\001"
#define ANSWER_END "\002"

/* What a callback returns. md4c stops for certain only at a negative number. */
enum {
  GO_ON = 0,
  STOP = -1
};

typedef struct {
  KitLesson *lesson;
  const char *text, *end;
  const char *place;   /* How far md4c is known to have got. It gives no line numbers itself. */
  const char *counted; /* The lines have been counted as far as this, */
  int line;            /* which is on this one. */
  int teams;
  GError *error;
  gboolean
      awaits_place; /* The error is in a block that has only just begun, so its first text is the place. */

  GString *markup, *plain; /* The text of the block so far, with its markup and without. */
  KitPart part;
  KitWorksheet sheet;
  KitChoice choice; /* For the next block, as BULLET is. */
  gboolean in_heading, in_answer;
  int quotes, lists, open_spans;           /* How many of each are open. */
  int nesting;                             /* How many are open in all. */
  int figures;                             /* So far in the lesson. */
  guint numbers[KIT_LESSON_MAX_DEPTH + 1]; /* The next item's number in each open list; 0 for bullets. */
  char *bullet;                            /* For the next block, if that starts an item. */
  gboolean in_comment;
  gsize code_start, code_plain_start; /* Where the latest span began, in MARKUP and in PLAIN. */
  KitIllustration *figure;            /* Waiting for the end of its caption. */
  KitBlock *row;                      /* The row that is being read, or NULL outside a table. */
  GArray *shares;                     /* The widths of that table's columns so far. */
} Reader;

int
kit_markdown_line_at (const char *text, const char *place)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

/* Some of the text that md4c passes is its own, such as a line break, and says nothing about the place. */
static void
note_place (Reader *reader, const char *place)
{
  if (place >= reader->text && place < reader->end)
    reader->place = place;
}

static int
line_of_place (Reader *reader)
{
  /* A link may be defined anywhere in the file, so the place can go backwards. */
  for (; reader->counted < reader->place; reader->counted++)
    reader->line += *reader->counted == '\n';
  for (; reader->counted > reader->place; reader->counted--)
    reader->line -= reader->counted[-1] == '\n';
  return reader->line;
}

/* Moves the place on to the next WANTED, for something whose own text md4c does not point to. */
static void
find_place (Reader *reader, const char *from, const char *wanted)
{
  const char *found = strstr (from, wanted);

  if (found != NULL)
    reader->place = found;
}

static gboolean
is_valid_markup (const char *markup, KitAnswers answers)
{
  g_autofree char *for_pango = kit_markup_for_pango (markup, answers);

  return pango_parse_markup (for_pango, -1, 0, NULL, NULL, NULL, NULL);
}

/* Returns the markup so far, for the caller to free, and starts afresh. */
static char *
take_markup (Reader *reader)
{
  const char *so_far = reader->markup->str;
  /* md4c can close a span that it never opened, as with stars in a link's address. The markup is then
   * invalid, so only the words are kept. */
  gboolean is_valid = is_valid_markup (so_far, KIT_ANSWERS_SHOWN) &&
                      (!kit_markup_has_answer (so_far) || is_valid_markup (so_far, KIT_ANSWERS_HIDDEN));
  char *markup = g_strstrip (is_valid ? g_strdup (so_far) : g_markup_escape_text (reader->plain->str, -1));

  g_string_truncate (reader->markup, 0);
  g_string_truncate (reader->plain, 0);
  reader->in_answer = FALSE;
  return markup;
}

static KitBlock *
add_block (Reader *reader, KitBlockKind kind)
{
  KitBlock block = { .kind = kind,
                     .part = reader->part,
                     .sheet = reader->sheet,
                     .line = line_of_place (reader),
                     .markup = take_markup (reader),
                     .depth = reader->lists,
                     .bullet = g_steal_pointer (&reader->bullet),
                     .choice = reader->choice };
  KitBlock *copy = g_memdup2 (&block, sizeof block);

  reader->choice = KIT_CHOICE_NONE;
  g_ptr_array_add (reader->lesson->blocks, copy);
  return copy;
}

static void
end_paragraph (Reader *reader)
{
  gboolean has_words = reader->plain->str[strspn (reader->plain->str, " \n")] != '\0';
  if (has_words)
    add_block (reader, reader->quotes > 0 ? KIT_BLOCK_NOTE : KIT_BLOCK_PARAGRAPH);
  g_free (take_markup (reader));
}

/* The brace that opens the words at the end of a heading, as in "Slides {slides}"; or NULL. */
static char *
find_heading_brace (const Reader *reader)
{
  char *markup = reader->markup->str;

  return g_str_has_suffix (markup, "}") ? strrchr (markup, '{') : NULL;
}

/* "## Slides {slides}" starts that part, and any other "##" goes back to the guide. A worksheet and its
 * answers may say which they are, as in {worksheet support}. */
static gboolean
end_section_heading (Reader *reader)
{
  char *brace = find_heading_brace (reader);
  g_autofree char *name =
      brace != NULL ? g_strndup (brace + 1, strlen (brace) - 2) : g_strdup (kit_part_name (KIT_PART_GUIDE));
  g_auto (GStrv) words = g_strsplit (name, " ", 2);

  reader->sheet = KIT_WORKSHEET_CORE;
  if (words[0] == NULL || !kit_part_find (words[0], &reader->part) ||
      (words[1] != NULL &&
       !(kit_part_has_sheets (reader->part) && kit_worksheet_find (words[1], &reader->sheet))))
    /* Translators: leave the words in braces in English. */
    return kit_demo_refuse (
        &reader->error,
        _ ("A heading may end with {slides}, {worksheet}, {worksheet support}, {worksheet stretch}, {worksheet record}, {worksheet results} or {answers}, but not {%s}."),
        name);
  if (brace != NULL)
    g_string_truncate (reader->markup, (gsize) (brace - reader->markup->str));
  add_block (reader, KIT_BLOCK_SECTION);
  return TRUE;
}

/* A slide's heading may end with its kind, as in "Which wins? {check}". Other braces are part of the title.
 */
static void
end_subsection_heading (Reader *reader)
{
  char *brace = reader->part == KIT_PART_SLIDES ? find_heading_brace (reader) : NULL;
  g_autofree char *name = brace != NULL ? g_strndup (brace + 1, strlen (brace) - 2) : NULL;
  KitSlideKind kind = KIT_SLIDE_PLAIN;

  if (name != NULL && kit_slide_kind_find (name, &kind))
    g_string_truncate (reader->markup, (gsize) (brace - reader->markup->str));
  add_block (reader, KIT_BLOCK_SUBSECTION)->slide_kind = kind;
}

static gboolean
end_heading (Reader *reader, guint level)
{
  if (level == 1 && reader->lesson->title == NULL) {
    reader->lesson->title = g_strdup (reader->plain->str);
    g_free (take_markup (reader));
  } else if (level > 2) {
    end_subsection_heading (reader);
  } else {
    return end_section_heading (reader);
  }
  return TRUE;
}

static void
end_cell (Reader *reader)
{
  double *share = &g_array_index (reader->shares, double, reader->row->cells->len);
  double chars = (double) g_utf8_strlen (reader->plain->str, -1) + 2;
  /* A column with longer text gets more room, but less than in proportion, since its text can wrap. */
  double width = pow (CLAMP (chars, MIN_COLUMN_CHARS, MAX_COLUMN_CHARS), 0.8);

  *share = MAX (*share, width);
  reader->row->line = line_of_place (reader);
  g_ptr_array_add (reader->row->cells, take_markup (reader));
}

static void
end_table (Reader *reader)
{
  double total = 0;

  for (guint i = 0; i < reader->shares->len; i++)
    total += g_array_index (reader->shares, double, i);
  for (guint i = 0; i < reader->shares->len; i++)
    g_array_index (reader->shares, double, i) /= total;
  g_clear_pointer (&reader->shares, g_array_unref);
  reader->row = NULL;
}

static gboolean
go_deeper (Reader *reader)
{
  reader->nesting++;
  if (reader->nesting <= KIT_LESSON_MAX_DEPTH)
    return TRUE;
  reader->awaits_place = TRUE;
  return kit_demo_refuse (&reader->error, _ ("Lists and quotations may be nested %d deep at most."),
                          KIT_LESSON_MAX_DEPTH);
}

static gboolean
begin_table (Reader *reader, guint columns)
{
  reader->shares = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), MIN (columns, MAX_COLUMNS));
  if (columns <= MAX_COLUMNS)
    return TRUE;
  /* The heading's cells may all be empty, so the place is the first bar after any text so far. */
  gboolean is_first_line = reader->place == reader->text;
  find_place (reader, reader->place + (is_first_line ? 0 : strcspn (reader->place, "\n")), "|");
  return kit_demo_refuse (&reader->error, _ ("A table may have %d columns at most."), MAX_COLUMNS);
}

static void
begin_item (Reader *reader, const MD_BLOCK_LI_DETAIL *item)
{
  g_free (reader->bullet);
  reader->bullet = reader->numbers[reader->lists] > 0
                       ? g_strdup_printf ("%u.", reader->numbers[reader->lists]++)
                       : g_strdup ("•");
  reader->choice = KIT_CHOICE_NONE;
  if (item->is_task)
    reader->choice = item->task_mark == ' ' ? KIT_CHOICE_WRONG : KIT_CHOICE_RIGHT;
}

/* What a callback returns once there is an error. */
static int
stop_if_placed (const Reader *reader)
{
  return reader->awaits_place ? GO_ON : STOP;
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;
  gboolean first_row = reader->row == NULL;

  if (reader->awaits_place)
    return GO_ON;
  reader->in_heading = type == MD_BLOCK_H;
  /* A tight list's item has no paragraph round its text. */
  end_paragraph (reader);
  switch (type) {
  case MD_BLOCK_QUOTE:
    reader->quotes++;
    return go_deeper (reader) ? GO_ON : stop_if_placed (reader);
  case MD_BLOCK_UL:
  case MD_BLOCK_OL:
    if (!go_deeper (reader))
      return stop_if_placed (reader);
    reader->numbers[++reader->lists] =
        type == MD_BLOCK_OL ? MAX (1, ((MD_BLOCK_OL_DETAIL *) detail)->start) : 0;
    break;
  case MD_BLOCK_LI:
    begin_item (reader, detail);
    break;
  case MD_BLOCK_HR:
    add_block (reader, KIT_BLOCK_SPACE);
    break;
  case MD_BLOCK_TABLE:
    return begin_table (reader, ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count) ? GO_ON : STOP;
  case MD_BLOCK_TR:
    reader->row = add_block (reader, KIT_BLOCK_ROW);
    reader->row->cells = g_ptr_array_new_with_free_func (g_free);
    reader->row->shares = g_array_ref (reader->shares);
    reader->row->is_heading_row = first_row;
    break;
  default:
    break;
  }
  return GO_ON;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (reader->awaits_place) {
    /* The block ended with no text in it, so the place is the line after the last that had any. */
    reader->place += strcspn (reader->place, "\n");
    reader->place += strspn (reader->place, " \n");
    return STOP;
  }
  if (type == MD_BLOCK_H)
    return end_heading (reader, ((MD_BLOCK_H_DETAIL *) detail)->level) ? GO_ON : STOP;
  if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    end_cell (reader);
  if (type == MD_BLOCK_TABLE)
    end_table (reader);
  if (type == MD_BLOCK_CODE && reader->lesson->is_manual)
    g_string_append (g_string_prepend (reader->markup, "<tt>"), "</tt>");
  end_paragraph (reader);
  reader->in_comment = FALSE;
  reader->open_spans = 0;
  if (type == MD_BLOCK_QUOTE)
    reader->quotes--;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    reader->lists--;
  reader->nesting = reader->quotes + reader->lists;
  return GO_ON;
}

static void
add_text (Reader *reader, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (reader->markup, escaped);
  g_string_append_len (reader->plain, text, length);
}

/* Adds TEXT with its answers marked, and starts a new paragraph at a space if this one has grown too long. */
static void
add_words (Reader *reader, const char *text)
{
  while (*text != '\0') {
    gsize length = strcspn (text, " " ANSWER_START ANSWER_END);
    gboolean may_break =
        reader->open_spans == 0 && reader->row == NULL && !reader->in_heading && !reader->in_answer;

    add_text (reader, text, (gssize) length);
    text += length;
    if (*text == '\0')
      break;
    if (*text != ' ') {
      reader->in_answer = *text == *ANSWER_START;
      g_string_append (reader->markup, reader->in_answer ? "<ins>" : "</ins>");
    } else if (may_break && reader->plain->len > MAX_PARAGRAPH_BYTES) {
      end_paragraph (reader);
    } else {
      add_text (reader, " ", 1);
    }
    text++;
  }
}

static gboolean
is_web_address (const char *address)
{
  return g_str_has_prefix (address, "https://") || g_str_has_prefix (address, "http://");
}

/* The caller frees it. */
static char *
link_address (const MD_SPAN_A_DETAIL *link)
{
  return g_strndup (link->href.size > 0 ? link->href.text : "", link->href.size);
}

/* md4c passes a copy of an address that is empty or has an escape in it. */
static void
note_address (Reader *reader, const char *address)
{
  if (address >= reader->text && address < reader->end)
    reader->place = address;
  else
    find_place (reader, reader->place + (reader->place < reader->end), "](");
}

/* The manual also links to files of the source, which are not installed. */
static gboolean
is_outside_manual (const Reader *reader, const char *address)
{
  return reader->lesson->is_manual && strchr (address, '/') != NULL && !is_web_address (address);
}

static gboolean
begin_link (Reader *reader, const MD_SPAN_A_DETAIL *link)
{
  g_autofree char *address = link_address (link);
  const KitDemo *demo;

  note_address (reader, link->href.text);
  if (is_web_address (address) || is_outside_manual (reader, address))
    return TRUE;

  g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", address);
  g_string_append (reader->markup, tag);
  if (reader->lesson->is_manual)
    return TRUE;
  if (g_str_has_prefix (address, "demo:"))
    return kit_find_linked_level (address, &demo, &reader->error) != NULL;
  if (!g_str_has_prefix (address, "lesson:"))
    return kit_demo_refuse (&reader->error,
                            _ ("“%s” is not a link. Write “demo:flak/3”, “lesson:flak” or a web address."),
                            address);
  g_ptr_array_add (reader->lesson->linked_lessons, g_strdup (address + strlen ("lesson:")));
  return TRUE;
}

/* Towerkit opens no connections, so a web address cannot be clicked. It is written out after its text. */
static void
end_link (Reader *reader, const MD_SPAN_A_DETAIL *link)
{
  g_autofree char *address = link_address (link);
  g_autofree char *written_out = g_markup_printf_escaped (" (%s)", address);

  note_place (reader, link->href.text);
  if (!is_outside_manual (reader, address))
    g_string_append (reader->markup, is_web_address (address) ? written_out : "</a>");
}

static gboolean
begin_figure (Reader *reader, const MD_SPAN_IMG_DETAIL *image)
{
  g_autofree char *source = g_strndup (image->src.size > 0 ? image->src.text : "", image->src.size);
  g_autofree char *title = g_strndup (image->title.size > 0 ? image->title.text : "", image->title.size);
  g_auto (GStrv) labels = g_strsplit (title, "|", -1);
  KitFigureSources *sources = &reader->lesson->sources;

  note_address (reader, image->src.text);
  for (char **label = labels; *label != NULL; label++)
    g_strstrip (*label);
  reader->figures++;
  gboolean is_inside_something = reader->open_spans > 1 || reader->row != NULL;
  if (is_inside_something || reader->figures > MAX_FIGURES)
    return kit_demo_refuse (&reader->error,
                            _ ("A figure needs a line of its own, and a lesson may have %d at most."),
                            MAX_FIGURES);
  end_paragraph (reader);
  g_clear_pointer (&reader->figure, kit_illustration_free);
  if (reader->lesson->is_manual && g_str_has_prefix (source, MANUAL_IMAGES "/")) {
    g_autofree char *images = g_build_filename (sources->folder, MANUAL_IMAGES, NULL);

    reader->figure =
        kit_illustration_open (&(KitFigureSources){ .folder = images }, source + strlen (MANUAL_IMAGES "/"),
                               (const char *const *) labels, &reader->error);
  } else {
    reader->figure = kit_illustration_open (sources, source, (const char *const *) labels, &reader->error);
  }
  if (reader->figure != NULL)
    reader->figure->is_for_screen = reader->part == KIT_PART_SLIDES;
  return reader->figure != NULL;
}

/* In a kit list, code such as `5 × teams` is replaced by the number that it comes to. */
static void
end_code (Reader *reader)
{
  const char *code = reader->plain->str + MIN (reader->code_plain_start, reader->plain->len);
  char *rest;
  gint64 each = g_ascii_strtoll (code, &rest, 10);
  gboolean is_per_team =
      g_str_equal (rest, " × teams") || g_str_equal (rest, " x teams") || g_str_equal (rest, " * teams");
  if (is_per_team && !reader->lesson->is_manual && each > 0 && each <= MAX_PER_TEAM)
    g_string_append_printf (g_string_truncate (reader->markup, reader->code_start), "<b>%d</b>",
                            (int) each * reader->teams);
  else
    g_string_append (reader->markup, "</tt>");
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (reader->awaits_place)
    return GO_ON;
  reader->open_spans++;
  reader->code_start = reader->markup->len;
  reader->code_plain_start = reader->plain->len;
  if (!go_deeper (reader))
    return stop_if_placed (reader);
  switch (type) {
  case MD_SPAN_A:
    return begin_link (reader, detail) ? GO_ON : STOP;
  case MD_SPAN_IMG:
    return begin_figure (reader, detail) ? GO_ON : STOP;
  case MD_SPAN_CODE:
    g_string_append (reader->markup, "<tt>");
    return GO_ON;
  default:
    g_string_append (reader->markup, type == MD_SPAN_STRONG ? "<b>" : "<i>");
    return GO_ON;
  }
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (reader->awaits_place)
    return GO_ON;
  reader->open_spans--;
  reader->nesting--;
  if (type == MD_SPAN_A)
    end_link (reader, detail);
  else if (type == MD_SPAN_IMG && reader->figure != NULL)
    add_block (reader, KIT_BLOCK_FIGURE)->figure = g_steal_pointer (&reader->figure);
  else if (type == MD_SPAN_CODE)
    end_code (reader);
  else
    g_string_append (reader->markup, type == MD_SPAN_STRONG ? "</b>" : "</i>");
  return GO_ON;
}

static int
on_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *user_data)
{
  static const struct {
    const char *entity, *text;
  } entities[] = { { .entity = "&amp;", .text = "&" },
                   { .entity = "&lt;", .text = "<" },
                   { .entity = "&gt;", .text = ">" },
                   { .entity = "&quot;", .text = "\"" },
                   { .entity = "&nbsp;", .text = "\u00A0" } };
  Reader *reader = user_data;
  g_autofree char *piece = g_utf8_make_valid (text, size);

  note_place (reader, text);
  if (reader->awaits_place)
    return STOP;
  gboolean starts_comment = type == MD_TEXT_HTML && g_str_has_prefix (piece, "<!--");
  if (reader->in_comment || starts_comment) {
    reader->in_comment = strstr (piece, "-->") == NULL;
    return GO_ON;
  }
  const char *shown = type == MD_TEXT_SOFTBR ? " " : piece;
  for (gsize i = 0; type == MD_TEXT_ENTITY && i < G_N_ELEMENTS (entities); i++)
    if (g_str_equal (piece, entities[i].entity))
      shown = entities[i].text;
  add_words (reader, shown);
  return GO_ON;
}

/* The "]]" that ends the answer whose words begin at TEXT; or NULL if there is a line's end or another
 * bracket before it. */
static char *
find_answer_end (char *text)
{
  for (; *text != '\0' && strchr ("[]\n\r", *text) == NULL; text++)
    if (text[0] == '\\' && g_ascii_ispunct (text[1]))
      text++;
  return text[0] == ']' && text[1] == ']' ? text : NULL;
}

/* Returns a copy of SOURCE, for the caller to free, in which each [[answer]] is marked. */
static char *
mark_answers (const char *source)
{
  char *text = g_strdelimit (g_strdup (source), ANSWER_START ANSWER_END, ' ');
  char *out = text;

  for (char *in = text; *in != '\0';) {
    char *end = in[0] == '[' && in[1] == '[' ? find_answer_end (in + 2) : NULL;

    if (end == NULL) {
      *out++ = *in++;
      continue;
    }
    *out++ = *ANSWER_START;
    for (in += 2; in < end;)
      *out++ = *in++;
    *out++ = *ANSWER_END;
    in += 2;
  }
  *out = '\0';
  return text;
}

gboolean
kit_markdown_read (KitLesson *lesson, const char *source, int teams, int *line, GError **error)
{
  g_autofree char *text = lesson->is_manual ? g_strdup (source) : mark_answers (source);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GString) plain = g_string_new (NULL);
  Reader reader = { .lesson = lesson,
                    .text = text,
                    .end = text + strlen (text),
                    .place = text,
                    .counted = text,
                    .line = 1,
                    .teams = teams,
                    .markup = markup,
                    .plain = plain };
  MD_PARSER parser = { .flags = MD_FLAG_TABLES |
                                (lesson->is_manual ? 0 : MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_TASKLISTS),
                       .enter_block = enter_block,
                       .leave_block = leave_block,
                       .enter_span = enter_span,
                       .leave_span = leave_span,
                       .text = on_text };

  md_parse (text, (MD_SIZE) strlen (text), &parser, &reader);
  g_free (reader.bullet);
  g_clear_pointer (&reader.figure, kit_illustration_free);
  g_clear_pointer (&reader.shares, g_array_unref);
  /* With no error so far, the only one left is a missing title, which belongs at the first words. */
  *line = kit_markdown_line_at (text, reader.error != NULL ? reader.place : text + strspn (text, " \n"));
  if (reader.error != NULL) {
    g_propagate_error (error, reader.error);
    return FALSE;
  }
  if (lesson->title == NULL)
    return kit_demo_refuse (error, _ ("A lesson starts with its title, as “# Racing Towers”."));
  return TRUE;
}
