/* Each change sends the whole timetable, and the rows follow when it comes back. */
#include "ui/race/timetable-group.h"

#include <glib/gi18n.h>

#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitTimetableGroup {
  AdwPreferencesGroup parent_instance;
  GtkMenuButton *add;
  GtkListBox *phases;
  GtkActionable *short_timetable, *long_timetable;

  KitHost *host;
  KitTimetable timetable; /* The one whose phases are listed. */
  GtkSpinButton *minutes[KIT_MAX_PHASES];
  int row_to_focus; /* Once the rows have been made again; or KIT_NO_PHASE. */
};

G_DEFINE_FINAL_TYPE (KitTimetableGroup, kit_timetable_group, ADW_TYPE_PREFERENCES_GROUP)

/* The timetable with the minutes as they are on the screen, which may be ahead of what has been saved. */
static KitTimetable
read_timetable (KitTimetableGroup *self)
{
  KitTimetable timetable = self->timetable;

  for (int i = 0; i < timetable.n_phases; i++)
    timetable.phases[i].length_ms =
        (gint64) gtk_spin_button_get_value_as_int (self->minutes[i]) * KIT_MS_PER_MINUTE;
  return timetable;
}

static void
send_timetable (KitTimetableGroup *self, const KitTimetable *timetable)
{
  g_autofree char *text = kit_timetable_format (timetable);

  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_SET,
                                               .set = { .id = KIT_SETTING_TIMETABLE, .text = text } });
}

static void
on_minutes_changed (KitTimetableGroup *self)
{
  KitTimetable timetable = read_timetable (self);

  send_timetable (self, &timetable);
}

static int
index_of_row_with (GtkWidget *button)
{
  return gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)));
}

static void
on_remove (KitTimetableGroup *self, GtkWidget *button)
{
  KitTimetable timetable = read_timetable (self);

  self->row_to_focus = index_of_row_with (button);
  kit_timetable_remove (&timetable, self->row_to_focus);
  send_timetable (self, &timetable);
}

static void
on_move_up (KitTimetableGroup *self, GtkWidget *button)
{
  KitTimetable timetable = read_timetable (self);
  int index = index_of_row_with (button);
  KitPhase phase = timetable.phases[index];

  timetable.phases[index] = timetable.phases[index - 1];
  timetable.phases[index - 1] = phase;
  self->row_to_focus = index - 1;
  send_timetable (self, &timetable);
}

static void
add_phase (GtkWidget *widget, const char *name, GVariant *kind)
{
  KitTimetableGroup *self = KIT_TIMETABLE_GROUP (widget);
  KitTimetable timetable = read_timetable (self);

  self->row_to_focus = kit_timetable_add (&timetable, g_variant_get_int32 (kind));
  send_timetable (self, &timetable);
}

static void
add_row_button (KitTimetableGroup *self, GtkWidget *row, const char *icon_name, const char *format,
                gboolean is_enabled, GCallback func)
{
  g_autofree char *name = g_strdup_printf (format, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  GtkWidget *button = kit_icon_button_new (icon_name, name);

  gtk_widget_set_sensitive (button, is_enabled);
  g_signal_connect_swapped (button, "clicked", func, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static gboolean
have_same_phases (const KitTimetable *a, const KitTimetable *b)
{
  if (a->n_phases != b->n_phases)
    return FALSE;
  for (int i = 0; i < a->n_phases; i++)
    if (a->phases[i].kind != b->phases[i].kind)
      return FALSE;
  return TRUE;
}

static void
replace_rows (KitTimetableGroup *self, const KitTimetable *timetable)
{
  /* A spin button that is removed while it has the focus applies whatever has been typed in it. */
  for (int i = 0; i < self->timetable.n_phases; i++)
    g_signal_handlers_disconnect_by_data (self->minutes[i], self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->phases)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->add));
  kit_list_box_clear (self->phases);

  for (int i = 0; i < timetable->n_phases; i++) {
    g_autofree char *title = kit_phase_title (&timetable->phases[i]);
    GtkWidget *row = kit_spin_row_new (title, "", 1, KIT_MAX_PHASE_MINUTES, 1, &self->minutes[i]);

    add_row_button (self, row, "go-up-symbolic", _ ("Move %s earlier"), i > 0, G_CALLBACK (on_move_up));
    add_row_button (self, row, "user-trash-symbolic", _ ("Remove %s"), timetable->n_phases > 1,
                    G_CALLBACK (on_remove));
    gtk_list_box_append (self->phases, row);
    g_signal_connect_swapped (self->minutes[i], "value-changed", G_CALLBACK (on_minutes_changed), self);
  }
}

static void
refresh (KitTimetableGroup *self)
{
  const KitTimetable *timetable = &kit_host_get_race (self->host)->timetable;
  g_autofree char *total = g_strdup_printf (_ ("Timetable: %d min"), kit_timetable_total_minutes (timetable));

  if (!have_same_phases (timetable, &self->timetable))
    replace_rows (self, timetable);
  self->timetable = *timetable;
  for (int i = 0; i < timetable->n_phases; i++)
    kit_widget_set_quietly (self->minutes[i], self, "value",
                            (double) timetable->phases[i].length_ms / KIT_MS_PER_MINUTE, NULL);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), total);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "timetable.add", timetable->n_phases < KIT_MAX_PHASES);
  if (self->row_to_focus != KIT_NO_PHASE)
    gtk_widget_grab_focus (GTK_WIDGET (self->minutes[MIN (self->row_to_focus, timetable->n_phases - 1)]));
  self->row_to_focus = KIT_NO_PHASE;
}

static void
kit_timetable_group_class_init (KitTimetableGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/race/timetable-group.ui");
  gtk_widget_class_bind_template_child (widget_class, KitTimetableGroup, add);
  gtk_widget_class_bind_template_child (widget_class, KitTimetableGroup, phases);
  gtk_widget_class_bind_template_child (widget_class, KitTimetableGroup, short_timetable);
  gtk_widget_class_bind_template_child (widget_class, KitTimetableGroup, long_timetable);
  gtk_widget_class_install_action (widget_class, "timetable.add", "i", add_phase);
}

static void
kit_timetable_group_init (KitTimetableGroup *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (KitPhaseKind kind = 0; kind < KIT_N_PHASE_KINDS; kind++) {
    g_autofree char *title = kit_phase_title (&(KitPhase){ .kind = kind });
    g_autofree char *action = g_strdup_printf ("timetable.add(%d)", kind);

    g_menu_append (menu, title, action);
  }
  gtk_menu_button_set_menu_model (self->add, G_MENU_MODEL (menu));
  gtk_actionable_set_action_target (self->short_timetable, "s", KIT_TIMETABLE_50_MINUTES);
  gtk_actionable_set_action_target (self->long_timetable, "s", KIT_TIMETABLE_100_MINUTES);
  self->row_to_focus = KIT_NO_PHASE;
}

AdwPreferencesGroup *
kit_timetable_group_new (KitHost *host)
{
  KitTimetableGroup *self = g_object_new (KIT_TYPE_TIMETABLE_GROUP, NULL);

  self->host = host;
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  return ADW_PREFERENCES_GROUP (self);
}
