/* Reads a lesson's front matter, which lies between two lines of "---", and then its Markdown. */
#include "lessons/read.h"

#include "lessons/markdown.h"
#include "platform/file.h"
#include "platform/folders.h"
#include "platform/text.h"
#include "race/timetable.h"

#define FENCE "---"

/* Returns the field that a line of front matter sets, or NULL. */
static char **
find_field (KitLesson *lesson, const char *name)
{
  if (g_ascii_strcasecmp (name, "ages") == 0)
    return &lesson->ages;
  if (g_ascii_strcasecmp (name, "timetable") == 0)
    return &lesson->timetable;
  return NULL;
}

static gboolean
read_property (KitLesson *lesson, char *line, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (g_strstrip (line), ":", 2);
  KitTimetable timetable;

  if (halves[0] == NULL)
    return TRUE;
  char **field = find_field (lesson, halves[0]);
  if (field == NULL || halves[1] == NULL)
    /* Translators: leave the words in quotation marks in English. */
    return kit_demo_refuse (
        error, _ ("Between the two lines of “---”, each line starts with “ages:” or “timetable:”."));
  g_free (*field);
  *field = g_strdup (g_strstrip (halves[1]));
  if (field == &lesson->timetable)
    return kit_timetable_parse (lesson->timetable, &timetable, error);
  return TRUE;
}

/* Returns a copy of the line at CURSOR, and moves CURSOR to the next. The line is overwritten with spaces, so
 * that the Markdown after it keeps its line numbers. */
static char *
take_line (char **cursor)
{
  gsize length = strcspn (*cursor, "\n");
  char *line = g_strndup (*cursor, length);

  memset (*cursor, ' ', length);
  *cursor += length;
  if (**cursor == '\n')
    (*cursor)++;
  return line;
}

/* Reads the front matter, if there is any, and blanks it out of TEXT. On failure, LINE says where. */
static gboolean
read_front_matter (KitLesson *lesson, char *text, int *line, GError **error)
{
  char *cursor = text + strspn (text, " \n");

  if (!g_str_has_prefix (cursor, FENCE))
    return TRUE;
  g_free (take_line (&cursor));
  for (;;) {
    *line = kit_markdown_line_at (text, cursor);
    if (*cursor == '\0')
      return kit_demo_refuse (error, _ ("The second line of “---” is missing."));

    g_autofree char *content = take_line (&cursor);
    if (g_str_has_prefix (content, FENCE))
      return TRUE;
    if (!read_property (lesson, content, error))
      return FALSE;
  }
}

KitLesson *
kit_lesson_parse (const char *path, const char *bytes, gsize length, int teams, GError **error)
{
  g_autoptr (KitLesson) lesson = kit_lesson_new (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = kit_text_decode (bytes, length, NULL, error);
  int line = 1;

  if (text == NULL) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  if (read_front_matter (lesson, text, &line, error) && kit_markdown_read (lesson, text, teams, &line, error))
    return g_steal_pointer (&lesson);
  g_prefix_error (error, _ ("%1$s, line %2$d: "), name, line);
  return NULL;
}

KitLesson *
kit_lesson_read (const char *path, int teams, GError **error)
{
  g_autoptr (GBytes) bytes = kit_read_plain_file (path, KIT_LESSON_MAX_MB, error);

  if (bytes == NULL)
    return NULL;
  return kit_lesson_parse (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), teams, error);
}

KitLesson *
kit_manual_read (const char *page, GError **error)
{
  g_autofree char *path = kit_folder_path (KIT_FOLDER_MANUAL, page);
  g_autofree char *text = kit_file_read_text (path, KIT_LESSON_MAX_MB, error);
  g_autoptr (KitLesson) manual = kit_lesson_new (path);
  int line;

  manual->is_manual = TRUE;
  if (text == NULL || !kit_markdown_read (manual, text, KIT_DEFAULT_TEAMS, &line, error))
    return NULL;
  return g_steal_pointer (&manual);
}
