/* A lesson's parts and blocks. */
#include "lessons/lesson.h"

#include "lessons/look.h"

static const struct {
  const char *name, *title;
} parts[KIT_N_PARTS] = {
  [KIT_PART_GUIDE] = { .name = "guide", .title = N_ ("Teacher’s Guide") },
  [KIT_PART_SLIDES] = { .name = "slides", .title = N_ ("Slides") },
  [KIT_PART_WORKSHEET] = { .name = "worksheet", .title = N_ ("Worksheet") },
  [KIT_PART_ANSWERS] = { .name = "answers", .title = N_ ("Answers") },
};

static const struct {
  const char *name, *title;
} worksheets[KIT_N_WORKSHEETS] = {
  [KIT_WORKSHEET_SUPPORT] = { .name = "support", .title = N_ ("Support") },
  [KIT_WORKSHEET_CORE] = { .name = "core", .title = N_ ("Core") },
  [KIT_WORKSHEET_STRETCH] = { .name = "stretch", .title = N_ ("Stretch") },
  [KIT_WORKSHEET_RECORD] = { .name = "record", .title = N_ ("Race Record") },
  [KIT_WORKSHEET_RESULTS] = { .name = "results", .title = N_ ("Our Results") },
};

const char *
kit_part_name (KitPart part)
{
  return parts[part].name;
}

const char *
kit_part_title (KitPart part)
{
  return _ (parts[part].title);
}

gboolean
kit_part_find (const char *name, KitPart *part)
{
  for (KitPart each = 0; each < KIT_N_PARTS; each++)
    if (g_ascii_strcasecmp (name, parts[each].name) == 0) {
      *part = each;
      return TRUE;
    }
  return FALSE;
}

gboolean
kit_part_has_sheets (KitPart part)
{
  return part == KIT_PART_WORKSHEET || part == KIT_PART_ANSWERS;
}

KitAnswers
kit_part_answers (KitPart part)
{
  return part == KIT_PART_WORKSHEET ? KIT_ANSWERS_HIDDEN : KIT_ANSWERS_SHOWN;
}

const char *
kit_worksheet_title (KitWorksheet sheet)
{
  return _ (worksheets[sheet].title);
}

gboolean
kit_worksheet_find (const char *name, KitWorksheet *sheet)
{
  for (KitWorksheet each = 0; each < KIT_N_WORKSHEETS; each++)
    if (g_ascii_strcasecmp (name, worksheets[each].name) == 0) {
      *sheet = each;
      return TRUE;
    }
  return FALSE;
}

const char *
kit_block_bullet (const KitBlock *block, KitAnswers answers)
{
  if (block->choice == KIT_CHOICE_NONE)
    return block->bullet;
  return block->choice == KIT_CHOICE_RIGHT && answers == KIT_ANSWERS_SHOWN ? "☑" : "☐";
}

gboolean
kit_block_has_answer (const KitBlock *block)
{
  for (guint i = 0; block->cells != NULL && i < block->cells->len; i++)
    if (kit_markup_has_answer (block->cells->pdata[i]))
      return TRUE;
  return kit_markup_has_answer (block->markup) || block->choice == KIT_CHOICE_RIGHT ||
         (block->figure != NULL && block->figure->n_clicks > 0);
}

static gboolean
is_empty_row (const KitBlock *block)
{
  for (guint i = 0; block->cells != NULL && i < block->cells->len; i++)
    if (*(const char *) block->cells->pdata[i] != '\0')
      return FALSE;
  return block->kind == KIT_BLOCK_ROW;
}

/* Whether block INDEX is an empty row, or the headings of a table that has only those. */
static gboolean
is_row_to_fill (const GPtrArray *blocks, guint index)
{
  const KitBlock *block = blocks->pdata[index];

  if (!block->is_heading_row)
    return is_empty_row (block);
  for (guint i = index + 1; i < blocks->len && ((const KitBlock *) blocks->pdata[i])->shares == block->shares;
       i++)
    if (!is_empty_row (blocks->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_work_space (const GPtrArray *blocks, guint index)
{
  const KitBlock *block = blocks->pdata[index];
  const KitDiagram *diagram = block->figure != NULL ? block->figure->diagram : NULL;

  return block->kind == KIT_BLOCK_SPACE || (diagram != NULL && diagram->marks->len == 0) ||
         is_row_to_fill (blocks, index);
}

static gboolean
is_in_part (const KitBlock *block, KitPart part, KitWorksheet sheet)
{
  gboolean is_part_heading = block->kind == KIT_BLOCK_SECTION && part != KIT_PART_GUIDE;

  return block->part == part && !is_part_heading && (!kit_part_has_sheets (part) || block->sheet == sheet);
}

/* Adds the worksheet without its work spaces, if it has answers written into it. */
static void
add_answered_worksheet (GPtrArray *blocks, const KitLesson *lesson, KitWorksheet sheet)
{
  gboolean has_answers = FALSE;

  for (guint i = 0; i < lesson->blocks->len; i++) {
    KitBlock *block = lesson->blocks->pdata[i];

    if (is_in_part (block, KIT_PART_WORKSHEET, sheet) &&
        (!is_work_space (lesson->blocks, i) || block->bullet != NULL)) {
      g_ptr_array_add (blocks, block);
      has_answers = has_answers || kit_block_has_answer (block);
    }
  }
  if (!has_answers)
    g_ptr_array_set_size (blocks, 0);
}

GPtrArray *
kit_lesson_list_blocks (const KitLesson *lesson, KitPart part, KitWorksheet sheet)
{
  GPtrArray *blocks = g_ptr_array_new ();

  if (part == KIT_PART_ANSWERS)
    add_answered_worksheet (blocks, lesson, sheet);
  for (guint i = 0; i < lesson->blocks->len; i++) {
    KitBlock *block = lesson->blocks->pdata[i];
    gboolean is_hidden = part == KIT_PART_WORKSHEET && block->kind == KIT_BLOCK_PARAGRAPH &&
                         block->bullet == NULL && kit_markup_is_answer (block->markup);

    if (is_in_part (block, part, sheet) && !is_hidden)
      g_ptr_array_add (blocks, block);
  }
  return blocks;
}

gboolean
kit_lesson_has_part (const KitLesson *lesson, KitPart part, KitWorksheet sheet)
{
  g_autoptr (GPtrArray) blocks = kit_lesson_list_blocks (lesson, part, sheet);

  return blocks->len > 0;
}

char *
kit_lesson_format_facts (const KitLesson *lesson)
{
  if (lesson->ages == NULL)
    return g_strdup (lesson->time != NULL ? lesson->time : "");
  return g_strjoin (" · ", lesson->ages, lesson->time, NULL);
}

static void
block_free (KitBlock *block)
{
  g_clear_pointer (&block->cells, g_ptr_array_unref);
  g_clear_pointer (&block->shares, g_array_unref);
  g_clear_pointer (&block->figure, kit_illustration_free);
  g_free (block->markup);
  g_free (block->bullet);
  g_free (block);
}

KitLesson *
kit_lesson_new (const char *path)
{
  KitLesson *lesson = g_new0 (KitLesson, 1);

  lesson->path = g_strdup (path);
  lesson->sources.folder = g_path_get_dirname (path);
  lesson->version = 1;
  kit_look_find_colour ("blue", &lesson->colour);
  lesson->blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) block_free);
  lesson->linked_lessons = g_ptr_array_new_with_free_func (g_free);
  return lesson;
}

void
kit_lesson_free (KitLesson *lesson)
{
  g_ptr_array_unref (lesson->blocks);
  g_ptr_array_unref (lesson->linked_lessons);
  g_free (lesson->path);
  g_free (lesson->title);
  g_free (lesson->ages);
  g_free (lesson->time);
  g_free (lesson->kit);
  g_free (lesson->summary);
  g_clear_pointer (&lesson->picture, kit_illustration_free);
  g_clear_pointer (&lesson->sources.scope, kit_scope_free);
  g_clear_pointer (&lesson->sources.race, kit_race_unref);
  g_free (lesson->sources.folder);
  g_free (lesson->timetable);
  g_free (lesson);
}

char *
kit_lesson_format_problem (const KitLesson *lesson, int line, const char *message)
{
  g_autofree char *name = g_filename_display_name (lesson->path);
  g_autofree char *place = g_strdup_printf (_ ("%1$s, line %2$d: "), name, line);

  return g_strconcat (place, message, NULL);
}
