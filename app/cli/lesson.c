/* towerkit-cli lesson: lists the lessons, or writes one as a PDF or for PowerPoint. */
#include <stdio.h>

#include "cli/race-io.h"
#include "lessons/folders.h"
#include "lessons/handout.h"
#include "lessons/pptx/pptx.h"
#include "lessons/read.h"
#include "lessons/results.h"
#include "platform/folders.h"
#include "platform/write.h"
#include "workshop/files.h"

#define MAX_TEAMS 99
#define DECK "deck"

static char *part_name, *sheet_name, *teams_text, *seed_text, *results_path;

static const GOptionEntry options[] = {
  KIT_TEXT_OPTION ("part", &part_name, N_ ("Only this part"), "guide|slides|deck|worksheet|answers"),
  KIT_TEXT_OPTION ("sheet", &sheet_name, N_ ("Which worksheet, or whose answers (core)"),
                   "support|core|stretch|record|results"),
  KIT_TEXT_OPTION ("seed", &seed_text, N_ ("Which version of the worksheets’ numbers (1)"), "N"),
  KIT_TEXT_OPTION ("teams", &teams_text, N_ ("How many teams the kit list is for (8)"), "N"),
  {
      .long_name = "results",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &results_path,
      .description = N_ ("The workshop that has the class’s own results"),
      .arg_description = "FILE",
  },
  G_OPTION_ENTRY_NULL,
};

typedef enum {
  AS_HANDOUT,
  AS_DECK_PDF,
  AS_PPTX
} Form;

static void
list_lessons (const GPtrArray *folders)
{
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *name = kit_lesson_folder_name (folders->pdata[i]);
    g_autofree char *path = kit_lesson_folder_choose_file (folders->pdata[i]);
    g_autoptr (GError) error = NULL;
    g_autoptr (KitLesson) lesson = kit_lesson_read (path, NULL, &error);

    if (lesson != NULL)
      printf ("%-16s %s\n", name, lesson->title);
    else
      fprintf (stderr, "%s\n", error->message);
  }
}

/* WANTED is a shipped lesson's name, a lesson's folder, or its file. */
static char *
find_lesson_file (const GPtrArray *folders, const char *wanted)
{
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *name = kit_lesson_folder_name (folders->pdata[i]);

    if (g_str_equal (name, wanted))
      return kit_lesson_folder_choose_file (folders->pdata[i]);
  }
  char *in_folder = kit_lesson_folder_choose_file (wanted);
  return in_folder != NULL ? in_folder : g_strdup (wanted);
}

/* Sets FORM, and the handout's part and sheet, from the options and the name OUT. Returns FALSE if they do
 * not go together. */
static gboolean
choose_output (const char *out, Form *form, KitHandout *handout)
{
  g_autofree char *lower = g_ascii_strdown (out, -1);
  gboolean wants_deck = g_strcmp0 (part_name, DECK) == 0;

  *form = wants_deck ? AS_DECK_PDF : AS_HANDOUT;
  handout->part = sheet_name != NULL ? KIT_PART_WORKSHEET : KIT_WHOLE_PACK;
  handout->sheet = KIT_WORKSHEET_CORE;
  if (wants_deck)
    handout->part = KIT_PART_SLIDES;
  else if (part_name != NULL && !kit_part_find (part_name, &handout->part))
    return FALSE;
  if (sheet_name != NULL &&
      !(kit_part_has_sheets (handout->part) && kit_worksheet_find (sheet_name, &handout->sheet)))
    return FALSE;
  if (!g_str_has_suffix (lower, ".pptx"))
    return g_str_has_suffix (lower, ".pdf");
  *form = AS_PPTX;
  return handout->part == KIT_PART_SLIDES || handout->part == KIT_WHOLE_PACK;
}

static KitLesson *
read_lesson (const char *path, GError **error)
{
  gint64 teams = KIT_DEFAULT_TEAMS;
  gint64 seed = 1;

  if (!kit_parse_count_option ("--teams", teams_text, 1, MAX_TEAMS, &teams, error) ||
      !kit_parse_count_option ("--seed", seed_text, 1, KIT_MAX_VERSION, &seed, error))
    return NULL;

  g_autoptr (KitRace) race = results_path != NULL ? kit_workshop_read (results_path, error) : NULL;
  if (results_path != NULL && race == NULL)
    return NULL;

  g_autoptr (KitLesson) lesson = kit_lesson_read (
      path, &(KitLessonOptions){ .teams = (int) teams, .version = (int) seed, .race = race }, error);
  if (lesson != NULL && race != NULL && lesson->sources.race_is_example) {
    kit_demo_refuse (
        error,
        _ ("This lesson needs a workshop of its own activity, in which at least two teams have scores that are not hidden."));
    kit_prefix_option_error ("--results", error);
    return NULL;
  }
  return g_steal_pointer (&lesson);
}

static void
print_problems (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++)
    fprintf (stderr, "%s\n", (const char *) problems->pdata[i]);
}

static GBytes *
make_file (Form form, KitHandout handout, GError **error)
{
  gboolean is_needed = form != AS_HANDOUT || sheet_name != NULL;

  if (is_needed && !kit_lesson_has_part (handout.lesson, form != AS_HANDOUT ? KIT_PART_SLIDES : handout.part,
                                         handout.sheet)) {
    kit_demo_refuse (error, _ ("This lesson has no such part."));
    return NULL;
  }
  if (form == AS_HANDOUT) {
    g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);

    handout.problems = problems;
    GBytes *pdf = kit_paper_make_pdf (kit_print_lesson, &handout);
    print_problems (problems);
    return pdf;
  }

  g_autoptr (KitDeck) deck = kit_deck_new (handout.lesson);
  print_problems (deck->problems);
  return form == AS_PPTX ? kit_deck_make_pptx (deck) : kit_deck_make_pdf (deck);
}

static gboolean
run (char **operands, GError **error)
{
  g_autofree char *shipped = kit_folder_path (KIT_FOLDER_LESSONS, NULL);
  g_autoptr (GPtrArray) folders = kit_lesson_folders_list (shipped);
  KitHandout handout = { 0 };
  Form form;

  if (operands[0] == NULL) {
    list_lessons (folders);
    return TRUE;
  }
  if (g_strv_length (operands) != 2 || !choose_output (operands[1], &form, &handout)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: %s [OPTION…] %s"), g_get_prgname (),
                 "[--part guide|slides|deck|worksheet|answers] [--sheet support|core|stretch|record|results] "
                 "LESSON OUT.pdf | LESSON OUT.pptx");
    return FALSE;
  }

  g_autofree char *path = find_lesson_file (folders, operands[0]);
  g_autoptr (KitLesson) lesson = read_lesson (path, error);
  if (lesson == NULL)
    return FALSE;
  handout.lesson = lesson;

  g_autoptr (GBytes) file = make_file (form, handout, error);
  return file != NULL && kit_file_write (operands[1], file, error);
}

const KitSubcommand kit_subcommand_lesson = {
  .name = "lesson",
  .operands = "[LESSON OUT]",
  .summary = N_ ("List the lessons, or write one as a PDF or for PowerPoint"),
  .n_operands = KIT_ANY_OPERANDS,
  .options = options,
  .run = run,
};
