/* The table of shortcuts, in the order in which they are explained. */
#include "ui/shell/shortcuts.h"

#include <glib/gi18n.h>

typedef enum {
  GROUP_RACE,
  GROUP_WORKSHOP,
  GROUP_PROJECTOR,
  GROUP_LESSON,
  GROUP_PLAYING,
  GROUP_LEVELS,
  GROUP_GENERAL,
  GROUP_SLIDES,
  N_GROUPS
} Group;

typedef struct {
  const char *name;
  const char *title;
  int max_height; /* In rows. */
  Group first_group, last_group;
} Section;

typedef struct {
  Group group;
  const char *accelerator;
  const char *title; /* NULL for another way to do something, which is not explained. */

  /* With no scope and no action, it is only explained here. The widget that it belongs to makes it work. */
  KitShortcutScope scope;
  const char *action;

  const char *shown_as; /* If one row explains several accelerators. */
} Shortcut;

static const char *const group_titles[N_GROUPS] = {
  [GROUP_RACE] = N_ ("Race"),       [GROUP_PROJECTOR] = N_ ("Projector"), [GROUP_WORKSHOP] = N_ ("Workshop"),
  [GROUP_PLAYING] = N_ ("Playing"), [GROUP_LEVELS] = N_ ("Levels"),       [GROUP_GENERAL] = N_ ("General"),
  [GROUP_SLIDES] = N_ ("Slides"),   [GROUP_LESSON] = N_ ("The Lesson"),
};

static const Section sections[] = {
  { .name = "workshop",
    .title = N_ ("Workshop"),
    .max_height = 12,
    .first_group = GROUP_RACE,
    .last_group = GROUP_WORKSHOP },
  { .name = "projector",
    .title = N_ ("Projector"),
    .max_height = 10,
    .first_group = GROUP_PROJECTOR,
    .last_group = GROUP_LESSON },
  { .name = "demos",
    .title = N_ ("Demos"),
    .max_height = 10,
    .first_group = GROUP_PLAYING,
    .last_group = GROUP_LEVELS },
  { .name = "general",
    .title = N_ ("General"),
    .max_height = 8,
    .first_group = GROUP_GENERAL,
    .last_group = GROUP_SLIDES },
};

static const Shortcut shortcuts[] = {
  { GROUP_RACE, "space", N_ ("Start, lap or finish by hand"), KIT_SHORTCUT_RACE, "race.cross" },
  { GROUP_RACE, "D", N_ ("Count a drop"), KIT_SHORTCUT_RACE, "race.drop" },
  { GROUP_RACE, "BackSpace", N_ ("Remove the last crossing"), KIT_SHORTCUT_RACE, "race.strike-last" },
  { GROUP_RACE, "Page_Down", N_ ("Clicker: the next step, or a lap"), KIT_SHORTCUT_RACE,
    "race.step-forward" },
  { GROUP_RACE, "Page_Up", N_ ("Clicker: take back the last step"), KIT_SHORTCUT_RACE, "race.step-back" },
  { GROUP_RACE, "F", N_ ("Answer a question: fix, keep or run again"), KIT_SHORTCUT_RACE, "race.answer-fix",
    .shown_as = "F K A" },
  { GROUP_RACE, "K", NULL, KIT_SHORTCUT_RACE, "race.answer-keep" },
  { GROUP_RACE, "A", NULL, KIT_SHORTCUT_RACE, "race.answer-again" },

  { GROUP_PROJECTOR, "F5", N_ ("Show the projector"), KIT_SHORTCUT_RACE, "race.projector" },
  { GROUP_PROJECTOR, "0...9", N_ ("Type the height") },
  { GROUP_PROJECTOR, "Return", N_ ("Get ready, or go on") },
  { GROUP_PROJECTOR, "Down", N_ ("Keep the height, and choose another team"), KIT_SHORTCUT_PROJECTOR,
    "race.next-team", .shown_as = "Up Down" },
  { GROUP_PROJECTOR, "Up", NULL, KIT_SHORTCUT_PROJECTOR, "race.previous-team" },
  { GROUP_PROJECTOR, "S", N_ ("Skip this team"), KIT_SHORTCUT_PROJECTOR, "race.skip" },
  { GROUP_PROJECTOR, "W", N_ ("Make the next run a warm-up"), KIT_SHORTCUT_PROJECTOR, "race.warm-up" },
  { GROUP_PROJECTOR, "X", N_ ("Did not finish"), KIT_SHORTCUT_PROJECTOR, "race.did-not-finish" },
  { GROUP_PROJECTOR, "C", N_ ("Cancel the run, or correct the last one"), KIT_SHORTCUT_PROJECTOR,
    "race.cancel-or-correct" },
  { GROUP_LESSON, "N", N_ ("Next phase of the timetable"), KIT_SHORTCUT_PROJECTOR, "race.next-phase" },
  { GROUP_LESSON, "P", N_ ("Pause the timetable"), KIT_SHORTCUT_PROJECTOR, "race.pause-phase" },
  { GROUP_LESSON, "plus", N_ ("Add a minute"), KIT_SHORTCUT_PROJECTOR, "race.extend-phase" },
  { GROUP_LESSON, "KP_Add", NULL, KIT_SHORTCUT_PROJECTOR, "race.extend-phase" },
  { GROUP_LESSON, "T", N_ ("Show who is in each team"), KIT_SHORTCUT_PROJECTOR, "race.find-your-team" },
  { GROUP_LESSON, "E", N_ ("Export everything"), KIT_SHORTCUT_PROJECTOR, "race.export-everything" },
  { GROUP_LESSON, "question", NULL, KIT_SHORTCUT_PROJECTOR, "race.projector-keys" },
  { GROUP_LESSON, "Left", N_ ("Choose what it shows"), KIT_SHORTCUT_PROJECTOR, "race.previous-scene",
    .shown_as = "Left Right" },
  { GROUP_LESSON, "Right", NULL, KIT_SHORTCUT_PROJECTOR, "race.next-scene" },
  { GROUP_LESSON, "R", N_ ("Hide or reveal the scores"), KIT_SHORTCUT_PROJECTOR, "race.hide-scores" },
  { GROUP_LESSON, "Escape", N_ ("Close the projector") },

  { GROUP_WORKSHOP, "<Control>Z", N_ ("Undo"), KIT_SHORTCUT_WORKSHOP, "race.undo" },
  { GROUP_WORKSHOP, "<Control><Shift>Z", N_ ("Redo"), KIT_SHORTCUT_WORKSHOP, "race.redo" },
  { GROUP_WORKSHOP, "<Control>Y", NULL, KIT_SHORTCUT_WORKSHOP, "race.redo" },
  { GROUP_WORKSHOP, "<Control>O", N_ ("Open a workshop"), KIT_SHORTCUT_WORKSHOP, "race.open" },
  { GROUP_WORKSHOP, "<Control>N", N_ ("Next class"), KIT_SHORTCUT_WORKSHOP, "race.next-class" },
  { GROUP_WORKSHOP, "<Control>I", N_ ("Import a sheet"), KIT_SHORTCUT_WORKSHOP, "race.import" },
  { GROUP_WORKSHOP, "<Control>V", NULL, KIT_SHORTCUT_WORKSHOP, "race.paste" },
  { GROUP_WORKSHOP, "<Control>E", N_ ("Export or print"), KIT_SHORTCUT_WORKSHOP, "race.export" },
  { GROUP_WORKSHOP, "<Control>P", NULL, KIT_SHORTCUT_WORKSHOP, "race.export" },
  { GROUP_WORKSHOP, "<Control>comma", N_ ("Workshop settings"), KIT_SHORTCUT_WORKSHOP, "race.settings" },

  { GROUP_PLAYING, "Left Right", N_ ("Choose, aim or steer") },
  { GROUP_PLAYING, "space", N_ ("Tap or fire") },
  { GROUP_PLAYING, "<Shift>Right", N_ ("Drag what is chosen") },
  { GROUP_PLAYING, "<Control>Z", N_ ("Undo") },
  { GROUP_PLAYING, "<Control><Shift>Z", N_ ("Redo") },
  { GROUP_PLAYING, "<Control>H", N_ ("Hint") },
  { GROUP_PLAYING, "P", N_ ("Pause") },
  { GROUP_PLAYING, "period", N_ ("Step") },

  { GROUP_LEVELS, "Page_Down", N_ ("Next level") },
  { GROUP_LEVELS, "Page_Up", N_ ("Previous level") },
  { GROUP_LEVELS, "<Control>R", N_ ("Restart") },
  { GROUP_LEVELS, "F5", N_ ("Class mode") },
  { GROUP_LEVELS, "<Control>K", N_ ("Set a class challenge") },
  { GROUP_LEVELS, "<Control><Shift>S", N_ ("Save a picture") },
  { GROUP_LEVELS, "<Control>O", N_ ("Open in the sandbox") },
  { GROUP_LEVELS, "<Control>S", N_ ("Save the sandbox") },

  /* M is the window's and not the application's, so that a text field or a demo can still have it. */
  { GROUP_GENERAL, "F8", N_ ("Mute"), KIT_SHORTCUT_APPLICATION | KIT_SHORTCUT_PROJECTOR, "app.muted",
    .shown_as = "F8 M" },
  { GROUP_GENERAL, "M", NULL, KIT_SHORTCUT_WINDOW | KIT_SHORTCUT_PROJECTOR, "app.muted" },
  { GROUP_GENERAL, "F1", N_ ("Help"), KIT_SHORTCUT_APPLICATION, "app.help" },
  { GROUP_GENERAL, "F11", N_ ("Full screen"), KIT_SHORTCUT_WINDOW, "win.fullscreen" },
  { GROUP_GENERAL, "F10", N_ ("Main menu") },
  { GROUP_GENERAL, "<Alt>1...9", N_ ("Go to a page") },
  { GROUP_GENERAL, "<Control>question", N_ ("Keyboard shortcuts"), KIT_SHORTCUT_WINDOW, "win.shortcuts" },
  { GROUP_GENERAL, "<Control>Q", N_ ("Quit"), KIT_SHORTCUT_APPLICATION, "app.quit" },

  { GROUP_SLIDES, "Page_Down", N_ ("Show what comes next") },
  { GROUP_SLIDES, "Page_Up", N_ ("Take back a click") },
  { GROUP_SLIDES, "Down", N_ ("Next slide") },
  { GROUP_SLIDES, "Up", N_ ("Previous slide") },
  { GROUP_SLIDES, "Escape", N_ ("Close the slides") },
};

/* Gets SHORTCUT's key and modifiers, if it is in SCOPE. */
static gboolean
parse_in_scope (const Shortcut *shortcut, KitShortcutScope scope, guint *key, GdkModifierType *modifiers)
{
  return (shortcut->scope & scope) != 0 && gtk_accelerator_parse (shortcut->accelerator, key, modifiers);
}

const char *
kit_shortcuts_find_action (KitShortcutScope scope, guint key, GdkModifierType modifiers)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    guint its_key;
    GdkModifierType its_modifiers;

    if (parse_in_scope (&shortcuts[i], scope, &its_key, &its_modifiers) && its_key == key &&
        its_modifiers == modifiers)
      return shortcuts[i].action;
  }
  return NULL;
}

const char *
kit_shortcuts_find_accelerator (const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (g_strcmp0 (shortcuts[i].action, action) == 0)
      return shortcuts[i].accelerator;
  return NULL;
}

void
kit_shortcuts_add_to_application (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const char *accelerators[] = { shortcuts[i].accelerator, NULL };

    if (shortcuts[i].scope & KIT_SHORTCUT_APPLICATION)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, accelerators);
  }
}

void
kit_shortcuts_add_to_window_class (GtkWidgetClass *window_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    guint key;
    GdkModifierType modifiers;

    if (parse_in_scope (&shortcuts[i], KIT_SHORTCUT_WINDOW, &key, &modifiers))
      gtk_widget_class_add_binding_action (window_class, key, modifiers, shortcuts[i].action, NULL);
  }
}

/* Before GTK 4.14, a shortcuts window can be filled only from GtkBuilder's XML. */

static void
append_property (GString *xml, const char *name, const char *value)
{
  g_autofree char *element = g_markup_printf_escaped ("<property name='%s'>%s</property>", name, value);

  g_string_append (xml, element);
}

static void
append_shortcut (GString *xml, const Shortcut *shortcut)
{
  g_string_append (xml, "<child><object class='GtkShortcutsShortcut'>");
  append_property (xml, "accelerator",
                   shortcut->shown_as != NULL ? shortcut->shown_as : shortcut->accelerator);
  append_property (xml, "title", _ (shortcut->title));
  g_string_append (xml, "</object></child>");
}

static void
append_group (GString *xml, Group group)
{
  g_string_append (xml, "<child><object class='GtkShortcutsGroup'>");
  append_property (xml, "title", _ (group_titles[group]));
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].group == group && shortcuts[i].title != NULL)
      append_shortcut (xml, &shortcuts[i]);
  g_string_append (xml, "</object></child>");
}

static void
append_section (GString *xml, const Section *section)
{
  g_autofree char *max_height = g_strdup_printf ("%d", section->max_height);

  g_string_append (xml, "<child><object class='GtkShortcutsSection'>");
  append_property (xml, "section-name", section->name);
  append_property (xml, "title", _ (section->title));
  append_property (xml, "max-height", max_height);
  for (Group group = section->first_group; group <= section->last_group; group++)
    append_group (xml, group);
  g_string_append (xml, "</object></child>");
}

void
kit_shortcuts_show (GtkWindow *parent, const char *section)
{
  g_autoptr (GString) xml = g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'>");

  append_property (xml, "title", _ ("Keyboard shortcuts"));
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    append_section (xml, &sections[i]);
  g_string_append (xml, "</object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  g_object_set (window, "section-name", section, NULL);
  gtk_window_set_modal (window, TRUE);
  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}
