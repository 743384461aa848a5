/* Reads a lesson's front matter, which lies between two lines of "---", then its numbers, and then its
 * Markdown. */
#include "lessons/read.h"

#include "lessons/look.h"
#include "lessons/markdown.h"
#include "lessons/numbers/definitions.h"
#include "lessons/numbers/fill.h"
#include "lessons/results.h"
#include "platform/file.h"
#include "platform/folders.h"
#include "platform/text.h"
#include "race/timetable.h"

#define FENCE "---"
#define NUMBERS_FILE "numbers.txt"

static gboolean
read_timetable (KitLesson *lesson, const char *value, GError **error)
{
  KitTimetable timetable;

  g_free (lesson->timetable);
  lesson->timetable = g_strdup (value);
  return kit_timetable_parse (value, &timetable, error);
}

static gboolean
read_picture (KitLesson *lesson, const char *value, GError **error)
{
  KitPictureFile *picture =
      kit_picture_file_open (lesson->sources.folder, value, (const char *[]){ NULL }, error);

  g_clear_pointer (&lesson->picture, kit_illustration_free);
  lesson->picture = kit_illustration_of_picture (picture);
  return lesson->picture != NULL;
}

static gboolean
read_colour (KitLesson *lesson, const char *value, GError **error)
{
  /* Translators: leave the names of the colours in English. */
  return kit_look_find_colour (value, &lesson->colour) ||
         kit_demo_refuse (error,
                          _ ("The colour must be blue, orange, green, purple, pink, teal, grey or black."));
}

static gboolean
read_activity (KitLesson *lesson, const char *value, GError **error)
{
  lesson->activity = g_ascii_strcasecmp (value, "drag") == 0 ? KIT_ACTIVITY_DRAG : KIT_ACTIVITY_TOWERS;
  /* Translators: leave the words in quotation marks in English. */
  return lesson->activity == KIT_ACTIVITY_DRAG || g_ascii_strcasecmp (value, "towers") == 0 ||
         kit_demo_refuse (error, _ ("The activity must be “towers” or “drag”."));
}

static gboolean
read_sums (KitLesson *lesson, const char *value, GError **error)
{
  lesson->has_numbers = g_ascii_strcasecmp (value, "yes") == 0;
  /* Translators: leave the words in quotation marks in English. */
  return lesson->has_numbers || g_ascii_strcasecmp (value, "no") == 0 ||
         kit_demo_refuse (error, _ ("After “sums:”, write “yes” or “no”."));
}

static const struct {
  const char *name;
  gsize text_offset; /* Of the lesson's field, for a property that is only text; */
  gboolean (*read) (KitLesson *lesson, const char *value, GError **error); /* or else this. */
} properties[] = {
  { .name = "ages", .text_offset = offsetof (KitLesson, ages) },
  { .name = "time", .text_offset = offsetof (KitLesson, time) },
  { .name = "kit", .text_offset = offsetof (KitLesson, kit) },
  { .name = "summary", .text_offset = offsetof (KitLesson, summary) },
  { .name = "picture", .read = read_picture },
  { .name = "colour", .read = read_colour },
  { .name = "timetable", .read = read_timetable },
  { .name = "activity", .read = read_activity },
  { .name = "sums", .read = read_sums },
};

static gboolean
read_property (KitLesson *lesson, char *line, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (g_strstrip (line), ":", 2);
  g_autoptr (GString) names = g_string_new (NULL);

  if (halves[0] == NULL)
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++) {
    g_string_append_printf (names, " %s:", properties[i].name);
    if (halves[1] == NULL || g_ascii_strcasecmp (g_strstrip (halves[0]), properties[i].name) != 0)
      continue;
    if (properties[i].read != NULL)
      return properties[i].read (lesson, g_strstrip (halves[1]), error);

    char **field = G_STRUCT_MEMBER_P (lesson, properties[i].text_offset);
    g_free (*field);
    *field = g_strdup (g_strstrip (halves[1]));
    return TRUE;
  }
  return kit_demo_refuse (error, _ ("Between the two lines of “---”, each line starts with one of these:%s"),
                          names->str);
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
  *line = kit_markdown_line_at (text, cursor);
  if (strstr (cursor, "\n" FENCE) == NULL)
    return kit_demo_refuse (error, _ ("The second line of “---” is missing."));
  g_free (take_line (&cursor));
  for (;;) {
    g_autofree char *content = take_line (&cursor);

    ++*line;
    if (g_str_has_prefix (content, FENCE))
      return TRUE;
    if (!read_property (lesson, content, error))
      return FALSE;
  }
}

static void
choose_results (KitLesson *lesson, const KitRace *race)
{
  KitFigureSources *sources = &lesson->sources;

  sources->race_is_example = !kit_results_are_usable (race, lesson->activity);
  if (sources->race_is_example)
    sources->race = kit_results_make_example (lesson->activity);
  else
    sources->race = kit_race_ref (kit_race_without_names (race));
  sources->scope = kit_scope_new (sources->race, lesson->version);
}

static gboolean
refuse_at (const char *path, int line, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, _ ("%1$s, line %2$d: "), name, line);
  return FALSE;
}

/* A lesson with sums need not name any numbers, so the file may be missing. */
static gboolean
read_numbers (KitLesson *lesson, GError **error)
{
  g_autofree char *path = g_build_filename (lesson->sources.folder, NUMBERS_FILE, NULL);
  int line = 1;

  if (!lesson->has_numbers || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autofree char *text = kit_read_lesson_text (lesson->sources.folder, NUMBERS_FILE, error);
  if (text == NULL)
    return FALSE;
  return kit_definitions_read (lesson->sources.scope, text, &line, error) || refuse_at (path, line, error);
}

static gboolean
read_text (KitLesson *lesson, char *text, const KitLessonOptions *options, GError **error)
{
  int line = 1;

  if (!read_front_matter (lesson, text, &line, error))
    return refuse_at (lesson->path, line, error);
  lesson->version = lesson->has_numbers ? MAX (options->version, 1) : 1;
  choose_results (lesson, options->race);
  if (!read_numbers (lesson, error))
    return FALSE;

  int teams = options->teams > 0 ? options->teams : KIT_DEFAULT_TEAMS;
  g_autofree char *filled =
      lesson->has_numbers ? kit_fill_in_sums (lesson->sources.scope, text, &line, error) : g_strdup (text);
  return (filled != NULL && kit_markdown_read (lesson, filled, teams, &line, error)) ||
         refuse_at (lesson->path, line, error);
}

KitLesson *
kit_lesson_parse (const char *path, const char *bytes, gsize length, const KitLessonOptions *options,
                  GError **error)
{
  g_autoptr (KitLesson) lesson = kit_lesson_new (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = kit_text_decode (bytes, length, NULL, error);

  if (text == NULL) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  if (!read_text (lesson, text, options != NULL ? options : &(KitLessonOptions){ 0 }, error))
    return NULL;
  return g_steal_pointer (&lesson);
}

KitLesson *
kit_lesson_read (const char *path, const KitLessonOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = kit_read_plain_file (path, KIT_LESSON_MAX_MB, error);

  if (bytes == NULL)
    return NULL;
  return kit_lesson_parse (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), options, error);
}

KitLesson *
kit_lesson_read_front (const char *path)
{
  g_autoptr (KitLesson) lesson = kit_lesson_new (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *text = kit_read_lesson_text (lesson->sources.folder, name, NULL);
  int line;

  if (text == NULL || !read_front_matter (lesson, text, &line, NULL))
    return NULL;

  /* The title is the first thing in a lesson, so a mistake that stops the reading after it does not matter.
   */
  char *first_section = strstr (text, "\n## ");
  if (first_section != NULL && strstr (text, "# ") < first_section)
    *first_section = '\0';
  kit_markdown_read (lesson, text, KIT_DEFAULT_TEAMS, &line, NULL);
  return lesson->title != NULL ? g_steal_pointer (&lesson) : NULL;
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
