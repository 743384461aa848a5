/* Shows the settings, and sends a command for each change as it is made. */
#include "ui/race/settings-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "race/name.h"
#include "ui/race/presets-group.h"
#include "ui/race/rules-group.h"
#include "ui/race/sound-row.h"
#include "ui/race/timetable-group.h"
#include "ui/shell/edits.h"
#include "ui/shell/host-windows.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define WORDS_CHARS 16

/* In the unit that is shown. */
typedef struct {
  double min, max, step;
} Range;

typedef struct {
  KitSettingId id;
  const char *title;
  const char *detail; /* Or NULL. */
  double scale;       /* How many of the stored unit make one of the unit that is shown. */
  Range range;
  gboolean is_for_timing; /* It goes on that page, and not among the rules. */
  gboolean is_for_towers;
  gboolean has_words_for_min; /* Its lowest value is shown as "No limit" or the like. */
} NumberSetting;

static const NumberSetting numbers[] = {
  {
      .id = KIT_SETTING_LAPS,
      .title = N_ ("Laps"),
      .scale = 1,
      .range = { .min = 1, .max = KIT_MAX_LAPS, .step = 1 },
      .is_for_towers = TRUE,
  },
  {
      .id = KIT_SETTING_DROP_PENALTY_MS,
      .title = N_ ("Penalty for each drop (s)"),
      .detail = N_ ("It is added to the time of every run, earlier ones too"),
      .scale = KIT_MS_PER_SECOND,
      .range = { .min = 0, .max = (double) KIT_MAX_DROP_PENALTY_MS / KIT_MS_PER_SECOND, .step = 0.5 },
      .is_for_towers = TRUE,
  },
  {
      .id = KIT_SETTING_MAX_ATTEMPTS,
      .title = N_ ("Attempts for each team"),
      .detail = N_ ("With no limit, the timetable says how many rounds there are"),
      .scale = 1,
      .range = { .min = 0, .max = KIT_MAX_ATTEMPTS, .step = 1 },
      .has_words_for_min = TRUE,
  },
  {
      .id = KIT_SETTING_FINALISTS,
      .title = N_ ("Teams in the final"),
      .detail = N_ ("The best teams run once more, and that run decides their places"),
      .scale = 1,
      .range = { .min = 0, .max = KIT_MAX_FINALISTS, .step = 1 },
      .has_words_for_min = TRUE,
  },
  {
      .id = KIT_SETTING_MIN_LAP_MS,
      .title = N_ ("Shortest lap (s)"),
      .detail = N_ ("A sooner crossing is kept but not counted"),
      .scale = KIT_MS_PER_SECOND,
      .range = { .min = 0, .max = 3600, .step = 0.5 },
      .is_for_timing = TRUE,
  },
  {
      .id = KIT_SETTING_CAP_MS,
      .title = N_ ("Time limit (s)"),
      .detail = N_ ("A longer run is offered “did not finish”"),
      .scale = KIT_MS_PER_SECOND,
      .range = { .min = 1, .max = 3600, .step = 10 },
      .is_for_timing = TRUE,
  },
  {
      .id = KIT_SETTING_BEAM_GAP_MM,
      .title = N_ ("From beam A to beam B (cm)"),
      .detail = N_ ("For the speed at the line; 0 if there is one beam"),
      .scale = KIT_MM_PER_CM,
      .range = { .min = 0, .max = 10000, .step = 0.5 },
      .is_for_timing = TRUE,
  },
  {
      .id = KIT_SETTING_TRANSPONDER,
      .title = N_ ("Car to time"),
      .detail = N_ ("For a racing club’s lap counter, which gives each car a number"),
      .scale = 1,
      .range = { .min = KIT_ANY_TRANSPONDER, .max = 99999999, .step = 1 },
      .is_for_timing = TRUE,
      .has_words_for_min = TRUE,
  },
};

struct _KitSettingsDialog {
  AdwPreferencesWindow parent_instance;
  GtkEditable *title;
  GtkDropDown *activity;
  GtkLabel *problem;
  AdwPreferencesPage *rules_page, *timetable_page, *presets_page;
  AdwPreferencesGroup *rules, *timing;
  GtkSwitch *countdown, *pupils_divide;
  AdwPreferencesGroup *sounds;

  KitHost *host;
  GtkSpinButton *numbers[G_N_ELEMENTS (numbers)];
  GtkWidget *rows[G_N_ELEMENTS (numbers)];
};

G_DEFINE_FINAL_TYPE (KitSettingsDialog, kit_settings_dialog, ADW_TYPE_PREFERENCES_WINDOW)

static void
set_number (KitSettingsDialog *self, KitSettingId id, gint64 number)
{
  kit_host_execute (self->host,
                    &(KitCommand){ .kind = KIT_COMMAND_SET, .set = { .id = id, .number = number } });
}

gboolean
kit_save_title (gpointer host, GtkEditable *field, GError **error)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (field)));
  g_autofree char *title = *typed != '\0' ? kit_name_tidy (typed, error) : g_strdup ("");

  if (title == NULL)
    return FALSE;
  if (!g_str_equal (title, kit_host_get_race (host)->settings.title))
    kit_host_execute (
        host, &(KitCommand){ .kind = KIT_COMMAND_SET, .set = { .id = KIT_SETTING_TITLE, .text = title } });
  return TRUE;
}

static void
on_pupils_divide_changed (KitSettingsDialog *self)
{
  set_number (self, KIT_SETTING_PUPILS_DIVIDE, gtk_switch_get_active (self->pupils_divide));
}

static void
on_activity_selected (KitSettingsDialog *self)
{
  set_number (self, KIT_SETTING_ACTIVITY, gtk_drop_down_get_selected (self->activity));
}

static void
on_countdown_changed (KitSettingsDialog *self)
{
  set_number (self, KIT_SETTING_COUNTDOWN, gtk_switch_get_active (self->countdown));
}

static void
on_number_changed (KitSettingsDialog *self, GtkSpinButton *spin)
{
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (self->numbers[i] == spin)
      set_number (self, numbers[i].id, llround (gtk_spin_button_get_value (spin) * numbers[i].scale));
}

static char *
format_words_for_min (const NumberSetting *number)
{
  return kit_setting_format_value (
      &(KitSettingEntry){ .id = number->id, .number = (gint64) number->range.min });
}

static gboolean
show_words_for_min (GtkSpinButton *spin, const NumberSetting *number)
{
  g_autofree char *words = format_words_for_min (number);

  if (gtk_spin_button_get_value (spin) > number->range.min)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (spin), words);
  return TRUE;
}

static int
read_words_for_min (GtkSpinButton *spin, double *value, const NumberSetting *number)
{
  g_autofree char *words = format_words_for_min (number);

  *value = number->range.min;
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (spin)), words);
}

static void
add_number_row (KitSettingsDialog *self, gsize index)
{
  const NumberSetting *number = &numbers[index];
  const char *detail = number->detail != NULL ? _ (number->detail) : "";
  GtkSpinButton *spin;

  self->rows[index] = kit_spin_row_new (_ (number->title), detail, number->range.min, number->range.max,
                                        number->range.step, &spin);
  self->numbers[index] = spin;
  if (number->has_words_for_min) {
    g_object_set (spin, "numeric", FALSE, "width-chars", WORDS_CHARS, "update-policy", GTK_UPDATE_IF_VALID,
                  NULL);
    g_signal_connect (spin, "output", G_CALLBACK (show_words_for_min), (gpointer) number);
    g_signal_connect (spin, "input", G_CALLBACK (read_words_for_min), (gpointer) number);
    show_words_for_min (spin, number);
  }
  adw_preferences_group_add (number->is_for_timing ? self->timing : self->rules, self->rows[index]);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_changed), self);
}

static void
refresh (KitSettingsDialog *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  const char *activities[] = {
    [KIT_ACTIVITY_TOWERS] = _ ("Racing Towers"),
    [KIT_ACTIVITY_DRAG] = _ ("Drag Race"),
    NULL,
  };

  kit_drop_down_set_quietly (self->activity, self, activities, race->settings.activity);
  gtk_widget_set_sensitive (GTK_WIDGET (self->activity), race->runs->len == 0);
  kit_widget_set_quietly (self->countdown, self, "active", race->settings.countdown, NULL);
  kit_widget_set_quietly (self->pupils_divide, self, "active", race->settings.pupils_divide, NULL);
  kit_edit_show (self->title, race->settings.title);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++) {
    gint64 stored = kit_settings_get (&race->settings, numbers[i].id).number;

    kit_widget_set_quietly (self->numbers[i], self, "value", (double) stored / numbers[i].scale, NULL);
    gtk_widget_set_visible (self->rows[i], !numbers[i].is_for_towers || !kit_race_is_drag (race) ||
                                               (numbers[i].id == KIT_SETTING_LAPS && stored > 1));
  }
}

static void
kit_settings_dialog_class_init (KitSettingsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/race/settings-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, activity);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, countdown);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, pupils_divide);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, timing);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, rules_page);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, timetable_page);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, presets_page);
  gtk_widget_class_bind_template_child (widget_class, KitSettingsDialog, sounds);
  gtk_widget_class_bind_template_callback (widget_class, on_pupils_divide_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activity_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_countdown_changed);
}

static void
kit_settings_dialog_init (KitSettingsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kit_settings_dialog_show (KitHost *host)
{
  KitSettingsDialog *self = g_object_new (KIT_TYPE_SETTINGS_DIALOG, NULL);

  self->host = host;
  kit_edit_attach (self->title, self->problem, kit_save_title, host);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    add_number_row (self, i);
  adw_preferences_page_add (self->rules_page, kit_rules_group_new (host));
  adw_preferences_page_add (self->timetable_page, kit_timetable_group_new (host));
  adw_preferences_page_add (self->presets_page, kit_presets_group_new (host));
  for (KitCue cue = 0; cue < KIT_N_RACE_CUES; cue++)
    adw_preferences_group_add (self->sounds, kit_sound_row_new (host, cue));

  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  kit_host_present (host, self);
}
