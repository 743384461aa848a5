/* Shows one part of a lesson at a time. */
#include "ui/lessons/lesson-view.h"

#include <glib/gi18n.h>

#include "lessons/folders.h"
#include "lessons/handout.h"
#include "lessons/pptx/pptx.h"
#include "lessons/read.h"
#include "platform/folders.h"
#include "platform/write.h"
#include "ui/lessons/block-widgets.h"
#include "ui/lessons/slide-list.h"
#include "ui/lessons/slide-show.h"
#include "ui/shell/host.h"
#include "ui/shell/print.h"
#include "ui/shell/widgets.h"

#define MAX_PROBLEMS_SHOWN 3

struct _KitLessonView {
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkWidget *back;
  GtkWidget *present;
  GtkWidget *print_pack;
  GtkBox *parts;
  GtkWidget *teams_tools, *sheet_tools, *version_tools;
  GtkSpinButton *teams;
  GtkDropDown *sheet_chooser;
  GtkSpinButton *version;
  GtkLabel *notes;
  GtkLabel *notice;
  GtkWidget *scroller;
  AdwBin *content;

  KitWindow *window;
  char *folder;
  KitLesson *lesson; /* NULL if it has a mistake in it. */
  KitRace *race;     /* As it was when the lesson was read; or NULL. */
  char *problems;    /* What does not fit, or the mistake; or NULL. */
  KitPart part;
  KitWorksheet sheet;
  KitWorksheet listed_sheets[KIT_N_WORKSHEETS]; /* In the chooser's order. */
  GtkWindow *slides;                            /* A weak pointer to the slide show, if there is one. */
};

G_DEFINE_FINAL_TYPE (KitLessonView, kit_lesson_view, ADW_TYPE_BIN)

static guint copied_signal;

static const KitRace *
present_race (KitLessonView *self)
{
  KitHost *host = kit_host_of (self->window);

  return host != NULL ? kit_host_get_race (host) : NULL;
}

static KitHandout
handout_of (KitLessonView *self, KitPart part)
{
  return (KitHandout){ .lesson = self->lesson, .part = part, .sheet = self->sheet };
}

static void
enable_actions (KitLessonView *self)
{
  gboolean readable = self->lesson != NULL;
  gboolean teaching = readable && !kit_window_is_for_pupils (self->window);
  gboolean has_slides = teaching && kit_lesson_has_part (self->lesson, KIT_PART_SLIDES, KIT_WORKSHEET_CORE);
  const struct {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "lessons.print", readable },       { "lessons.save", readable },
    { "lessons.print-pack", teaching },  { "lessons.save-pack", teaching },
    { "lessons.present", has_slides },   { "lessons.present-from", has_slides },
    { "lessons.save-pptx", has_slides }, { "lessons.save-deck", has_slides },
    { "lessons.copy", teaching },        { "lessons.timetable", teaching && self->lesson->timetable != NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, actions[i].enabled);
}

/* Returns how many worksheets the lesson has. */
static guint
list_sheets (KitLessonView *self)
{
  const char *titles[KIT_N_WORKSHEETS + 1] = { NULL };
  guint count = 0;
  guint selected = 0;

  for (KitWorksheet sheet = 0; sheet < KIT_N_WORKSHEETS; sheet++) {
    if (sheet != KIT_WORKSHEET_CORE && !kit_lesson_has_part (self->lesson, KIT_PART_WORKSHEET, sheet))
      continue;
    if (sheet == self->sheet || (sheet == KIT_WORKSHEET_CORE && self->sheet != KIT_WORKSHEET_SUPPORT))
      selected = count;
    self->listed_sheets[count] = sheet;
    titles[count++] = kit_worksheet_title (sheet);
  }
  self->sheet = self->listed_sheets[selected];
  kit_drop_down_set_quietly (self->sheet_chooser, self, titles, selected);
  return count;
}

/* Whether the slides would open a race of the wrong kind. */
static gboolean
needs_other_activity (KitLessonView *self)
{
  if (self->race == NULL || self->race->settings.activity == self->lesson->activity)
    return FALSE;
  for (guint i = 0; i < self->lesson->blocks->len; i++)
    if (((const KitBlock *) self->lesson->blocks->pdata[i])->slide_kind == KIT_SLIDE_RACE)
      return TRUE;
  return FALSE;
}

/* Returns NULL if there is nothing to say. */
static const char *
choose_notice (KitLessonView *self)
{
  if (self->lesson == NULL || self->problems != NULL)
    return self->problems;
  if (!kit_part_has_sheets (self->part) && needs_other_activity (self))
    return _ (
        "The open workshop is for a different kind of race. Change its activity in Workshop Settings before you present this lesson.");
  if (kit_part_has_sheets (self->part) && self->sheet == KIT_WORKSHEET_RESULTS &&
      self->lesson->sources.race_is_example)
    return _ (
        "These results are made up. Once two teams have scores in the open workshop, this sheet uses the class’s own.");
  return NULL;
}

static void
show_notice (KitLessonView *self)
{
  kit_label_show (self->notice, choose_notice (self));
}

static void
clear_content (KitLessonView *self)
{
  /* GTK 4.18 goes on using a focused link after it has been destroyed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->content)) != NULL)
    gtk_widget_grab_focus (self->back);
  adw_bin_set_child (self->content, NULL);
}

static void
show_part (KitLessonView *self)
{
  gboolean readable = self->lesson != NULL;
  gboolean has_sheets = readable && kit_part_has_sheets (self->part);

  clear_content (self);
  gtk_widget_set_visible (self->teams_tools, readable && self->part == KIT_PART_GUIDE);
  gtk_widget_set_visible (self->sheet_tools, has_sheets && list_sheets (self) > 1);
  gtk_widget_set_visible (self->version_tools,
                          has_sheets && self->lesson->has_numbers && self->sheet <= KIT_WORKSHEET_STRETCH);
  if (readable && self->part == KIT_PART_SLIDES &&
      kit_lesson_has_part (self->lesson, self->part, self->sheet))
    adw_bin_set_child (self->content, kit_slide_list_new (self->lesson));
  else if (readable)
    adw_bin_set_child (self->content, kit_lesson_part_new (self->lesson, self->part, self->sheet));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  show_notice (self);
}

static void
note_problems (KitLessonView *self, const GPtrArray *problems)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (problems->len, MAX_PROBLEMS_SHOWN); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) problems->pdata[i]);
  g_free (self->problems);
  self->problems = g_string_free (text, problems->len == 0);
  show_notice (self);
}

static char *
choose_file (KitLessonView *self)
{
  char *path = kit_lesson_folder_choose_file (self->folder);

  return path != NULL ? path : g_strdup (self->folder);
}

static void
read_lesson (KitLessonView *self)
{
  g_autofree char *path = choose_file (self);
  g_autoptr (GError) error = NULL;
  KitLessonOptions options = { .teams = gtk_spin_button_get_value_as_int (self->teams),
                               .version = gtk_spin_button_get_value_as_int (self->version),
                               .race = present_race (self) };

  clear_content (self);
  g_clear_pointer (&self->race, kit_race_unref);
  self->race = options.race != NULL ? kit_race_ref (options.race) : NULL;
  g_clear_pointer (&self->lesson, kit_lesson_free);
  self->lesson = kit_lesson_read (path, &options, &error);
  if (self->lesson == NULL) {
    g_free (self->problems);
    self->problems = g_strdup (error->message);
  }

  g_autofree char *facts = self->lesson != NULL ? kit_lesson_format_facts (self->lesson) : g_strdup ("");
  adw_window_title_set_title (self->title,
                              self->lesson != NULL ? self->lesson->title : _ ("This Lesson Has a Mistake"));
  adw_window_title_set_subtitle (self->title, facts);
  enable_actions (self);
  show_part (self);
}

static void
reload (KitLessonView *self)
{
  g_clear_pointer (&self->problems, g_free);
  read_lesson (self);
  if (self->lesson != NULL && !kit_window_is_for_pupils (self->window)) {
    g_autoptr (KitDeck) deck = kit_deck_new (self->lesson);

    note_problems (self, deck->problems);
  }
}

void
kit_lesson_view_open (KitLessonView *self, const char *folder)
{
  char *copy = g_strdup (folder);

  g_free (self->folder);
  self->folder = copy;
  reload (self);
}

/* The class may have raced since the page was last seen. */
static void
on_map (KitLessonView *self)
{
  if (self->folder != NULL && present_race (self) != self->race)
    read_lesson (self);
}

static void
on_number_changed (KitLessonView *self)
{
  if (self->folder != NULL)
    kit_widget_call_soon (self, G_CALLBACK (read_lesson));
}

static void
on_sheet_chosen (KitLessonView *self)
{
  guint index = gtk_drop_down_get_selected (self->sheet_chooser);

  if (index < KIT_N_WORKSHEETS && self->listed_sheets[index] != self->sheet) {
    self->sheet = self->listed_sheets[index];
    show_part (self);
  }
}

static void
on_part_toggled (KitLessonView *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->part = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "part"));
  show_part (self);
}

static void
reload_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  reload (KIT_LESSON_VIEW (widget));
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitLessonView *self = KIT_LESSON_VIEW (widget);
  g_autofree char *own = kit_documents_path (KIT_OWN_LESSONS_FOLDER);
  g_autoptr (GError) error = NULL;
  g_autofree char *copy = kit_lesson_folder_copy (self->folder, own, &error);

  if (copy == NULL) {
    kit_window_alert (self->window, _ ("That Did Not Work"), error->message);
    return;
  }
  g_autofree char *file = kit_lesson_folder_choose_file (copy);
  g_autofree char *shown = g_filename_display_name (file);
  g_autofree char *advice =
      g_strdup_printf (_ ("Edit “%s” in any text editor, and choose Reload to see your changes."), shown);
  kit_lesson_view_open (self, copy);
  g_signal_emit (self, copied_signal, 0, copy);
  kit_window_alert (self->window, _ ("The Lesson Is Yours"), advice);
}

static void
timetable_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitLessonView *self = KIT_LESSON_VIEW (widget);

  gtk_widget_activate_action (widget, "race.set-plan", "s", self->lesson->timetable);
  kit_window_toast (self->window, _ ("The workshop now has this lesson’s timetable"));
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitLessonView *self = KIT_LESSON_VIEW (widget);
  KitHandout handout =
      handout_of (self, g_str_equal (name, "lessons.print-pack") ? KIT_WHOLE_PACK : self->part);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);

  handout.problems = problems;
  GPtrArray *pages = kit_paper_lay_out (kit_print_lesson, &handout);
  if (problems->len > 0)
    note_problems (self, problems);
  kit_print_pages (self->window, self->lesson->title, pages);
}

/* Takes FILE. */
static void
write_file (KitLessonView *self, const char *path, GBytes *file)
{
  g_autoptr (GError) error = NULL;

  kit_file_write (path, file, &error);
  g_bytes_unref (file);
  kit_window_report_saving (self->window, path, error);
}

static void
save_handout (KitLessonView *self, const char *path, KitPart part)
{
  KitHandout handout = handout_of (self, part);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);

  /* The lesson may have been read again, with a mistake, while the file was being chosen. */
  if (self->lesson == NULL)
    return;
  handout.problems = problems;
  write_file (self, path, kit_paper_make_pdf (kit_print_lesson, &handout));
  if (problems->len > 0)
    note_problems (self, problems);
}

static void
save_deck (KitLessonView *self, const char *path, GBytes *(*make) (const KitDeck *deck))
{
  g_autoptr (KitDeck) deck = self->lesson != NULL ? kit_deck_new (self->lesson) : NULL;

  if (deck != NULL && deck->slides->len > 0)
    write_file (self, path, make (deck));
}

static void
save_part_to (const char *path, gpointer self)
{
  save_handout (self, path, KIT_LESSON_VIEW (self)->part);
}

static void
save_pack_to (const char *path, gpointer self)
{
  save_handout (self, path, KIT_WHOLE_PACK);
}

static void
save_pptx_to (const char *path, gpointer self)
{
  save_deck (self, path, kit_deck_make_pptx);
}

static void
save_deck_to (const char *path, gpointer self)
{
  save_deck (self, path, kit_deck_make_pdf);
}

static void
ask_where_to_save (KitLessonView *self, const char *what, const char *ending, KitFileChosen chosen)
{
  g_autofree char *name = g_strdup_printf ("%s - %s.%s", self->lesson->title, what, ending);
  g_autofree char *pattern = g_strconcat ("*.", ending, NULL);

  /* Windows allows none of these in a file's name. */
  g_strdelimit (name, "<>:\"/\\|?*", ' ');
  kit_window_choose_file (self->window, _ ("Export"), name, pattern, chosen, self);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KitLessonView *self = KIT_LESSON_VIEW (widget);
  KitHandout handout = handout_of (self, self->part);
  g_autofree char *subtitle = kit_handout_format_subtitle (&handout);

  if (g_str_equal (action, "lessons.save-pptx"))
    ask_where_to_save (self, kit_part_title (KIT_PART_SLIDES), "pptx", save_pptx_to);
  else if (g_str_equal (action, "lessons.save-deck"))
    ask_where_to_save (self, kit_part_title (KIT_PART_SLIDES), "pdf", save_deck_to);
  else if (g_str_equal (action, "lessons.save-pack"))
    ask_where_to_save (self, _ ("Whole Pack"), "pdf", save_pack_to);
  else if (self->part == KIT_PART_SLIDES)
    ask_where_to_save (self, _ ("Slides with Notes"), "pdf", save_part_to);
  else
    ask_where_to_save (self, kit_part_has_sheets (self->part) ? subtitle : kit_part_title (self->part), "pdf",
                       save_part_to);
}

static void
show_notes (KitLessonView *self, const char *markup)
{
  gtk_label_set_markup (self->notes, markup);
  gtk_widget_show (GTK_WIDGET (self->notes));
}

static void
present_action (GtkWidget *widget, const char *name, GVariant *first_slide)
{
  KitLessonView *self = KIT_LESSON_VIEW (widget);
  g_autofree char *path = choose_file (self);

  if (self->slides != NULL)
    gtk_window_destroy (self->slides);
  g_set_weak_pointer (&self->slides, kit_slide_show_new (self->window, path));
  if (self->slides == NULL) {
    /* The file has changed since the page read it. */
    kit_widget_call_soon (self, G_CALLBACK (reload));
    return;
  }
  g_signal_connect_object (self->slides, "turned", G_CALLBACK (show_notes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->slides, "unmap", G_CALLBACK (gtk_widget_hide), self->notes,
                           G_CONNECT_SWAPPED);
  kit_slide_show_go_to (KIT_SLIDE_SHOW (self->slides),
                        first_slide != NULL ? g_variant_get_int32 (first_slide) : 0);
  gtk_window_present (self->slides);
}

/* A presenter's clicker sends Page Up and Page Down. It should work the slides even while this window has the
 * focus. */
static gboolean
on_key (KitLessonView *self, guint key)
{
  gboolean is_clicker = key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up;

  if (self->slides == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->slides)) || !is_clicker)
    return GDK_EVENT_PROPAGATE;
  kit_slide_show_click (KIT_SLIDE_SHOW (self->slides), key == GDK_KEY_Page_Down);
  return GDK_EVENT_STOP;
}

static void
kit_lesson_view_finalize (GObject *object)
{
  KitLessonView *self = KIT_LESSON_VIEW (object);

  g_clear_weak_pointer (&self->slides);
  g_clear_pointer (&self->lesson, kit_lesson_free);
  g_clear_pointer (&self->race, kit_race_unref);
  g_free (self->problems);
  g_free (self->folder);
  G_OBJECT_CLASS (kit_lesson_view_parent_class)->finalize (object);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KIT_LESSON_VIEW (widget)->back);
}

static void
kit_lesson_view_class_init (KitLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_lesson_view_finalize;
  widget_class->grab_focus = grab_focus;
  copied_signal = g_signal_new ("copied", KIT_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_install_action (widget_class, "lessons.reload", NULL, reload_action);
  gtk_widget_class_install_action (widget_class, "lessons.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "lessons.timetable", NULL, timetable_action);
  gtk_widget_class_install_action (widget_class, "lessons.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "lessons.print-pack", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "lessons.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "lessons.save-pack", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "lessons.save-pptx", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "lessons.save-deck", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "lessons.present", NULL, present_action);
  gtk_widget_class_install_action (widget_class, "lessons.present-from", "i", present_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/lessons/lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, back);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, present);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, print_pack);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, parts);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, teams_tools);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, sheet_tools);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, version_tools);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, teams);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, sheet_chooser);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, version);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, notes);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, notice);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KitLessonView, content);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_chosen);
}

static void
kit_lesson_view_init (KitLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KitLessonView *
kit_lesson_view_new (KitWindow *window)
{
  KitLessonView *self = g_object_new (KIT_TYPE_LESSON_VIEW, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  gboolean teaching = !kit_window_is_for_pupils (window);

  self->window = window;
  self->part = teaching ? KIT_PART_GUIDE : KIT_PART_WORKSHEET;
  self->sheet = KIT_WORKSHEET_CORE;
  for (KitPart part = 0; part < KIT_N_PARTS && teaching; part++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", kit_part_title (part), "active", part == self->part,
                      "group", gtk_widget_get_first_child (GTK_WIDGET (self->parts)), NULL);

    g_object_set_data (G_OBJECT (button), "part", GINT_TO_POINTER (part));
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_part_toggled), self);
    gtk_box_append (self->parts, button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->parts), teaching);
  gtk_widget_set_visible (self->present, teaching);
  gtk_widget_set_visible (self->print_pack, teaching);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  return self;
}
