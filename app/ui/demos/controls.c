/* Builds each kind of control, and keeps it in step with the view. */
#include "ui/demos/controls.h"

#include "ui/shell/widgets.h"

typedef struct {
  KitControls *owner;
  const KitControl *spec;
  GtkWidget *widget;
  GtkWidget *row;     /* The widget with its heading, or just the widget if it has none. */
  GtkWidget *readout; /* The label in that heading that shows the value, or NULL. */
} Control;

struct KitControls {
  const KitView *view;
  KitStage *stage;
  gboolean updating; /* The widgets are being set from the view, so their signals are not the user's doing. */
  Control each[];
};

static int
index_of (const Control *control)
{
  return (int) (control - control->owner->each);
}

static void
use (Control *control, double value, const char *text)
{
  KitControls *controls = control->owner;

  if (!controls->updating)
    kit_stage_use_control (controls->stage, index_of (control), value, text);
}

static void
on_clicked (Control *control)
{
  use (control, 1, NULL);
}

static void
on_toggled (Control *control, GtkCheckButton *button)
{
  use (control, gtk_check_button_get_active (button), NULL);
}

static void
on_slid (Control *control, GtkRange *range)
{
  const KitControl *spec = control->spec;
  double value = gtk_range_get_value (range);

  if (control->owner->updating)
    return;
  /* GTK's slider moves smoothly, so round to a step, and act only when the step changes. */
  if (spec->step > 0)
    value = MIN (spec->max, spec->min + round ((value - spec->min) / spec->step) * spec->step);
  if (value != kit_stage_read_control (control->owner->stage, index_of (control)).value)
    use (control, value, NULL);
}

static void
on_chosen (Control *control)
{
  use (control, gtk_drop_down_get_selected (GTK_DROP_DOWN (control->widget)), NULL);
}

static void
on_entered (Control *control)
{
  use (control, 0, gtk_editable_get_text (GTK_EDITABLE (control->widget)));
}

static GtkWidget *
build_button (Control *control)
{
  GtkWidget *button = gtk_button_new_with_label (_ (control->spec->label));

  if (control->spec->suggested)
    gtk_widget_add_css_class (button, "suggested-action");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), control);
  return button;
}

static GtkWidget *
build_toggle (Control *control)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_CHECK_BUTTON, "child",
                                    g_object_new (GTK_TYPE_LABEL, "label", _ (control->spec->label), "wrap",
                                                  TRUE, "xalign", 0.0, "margin-start", 4, NULL),
                                    NULL);

  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_toggled), control);
  return toggle;
}

static GtkWidget *
build_slider (Control *control)
{
  const KitControl *spec = control->spec;
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, spec->min, spec->max,
                                                spec->step > 0 ? spec->step : (spec->max - spec->min) / 100);

  gtk_range_set_round_digits (GTK_RANGE (slider), -1);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (on_slid), control);
  return slider;
}

static GtkWidget *
build_choice (Control *control)
{
  GtkStringList *choices = gtk_string_list_new (NULL);

  for (const char *const *choice = control->spec->choices; *choice != NULL; choice++)
    gtk_string_list_append (choices, _ (*choice));
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (choices), NULL);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_chosen), control);
  return drop_down;
}

static GtkWidget *
build_field (Control *control)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "secondary-icon-name", "go-next-symbolic",
                                   "secondary-icon-tooltip-text", _ ("Use This"), NULL);

  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_entered), control);
  g_signal_connect_swapped (entry, "icon-release", G_CALLBACK (on_entered), control);
  return entry;
}

static const struct {
  GtkWidget *(*build) (Control *control);
  gboolean has_heading;
} kinds[] = {
  [KIT_BUTTON] = { .build = build_button },
  [KIT_TOGGLE] = { .build = build_toggle },
  [KIT_SLIDER] = { .build = build_slider, .has_heading = TRUE },
  [KIT_CHOICE] = { .build = build_choice, .has_heading = TRUE },
  [KIT_FIELD] = { .build = build_field, .has_heading = TRUE },
};

static GtkWidget *
add_heading (Control *control)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, control->spec->kind == KIT_SLIDER ? 0 : 4);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  control->readout = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "numeric", NULL }, NULL);
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_LABEL, "label", _ (control->spec->label), "wrap",
                                                   TRUE, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (heading), control->readout);
  gtk_box_append (GTK_BOX (row), heading);
  gtk_box_append (GTK_BOX (row), control->widget);
  return row;
}

KitControls *
kit_controls_new (const KitView *view, GtkBox *buttons, GtkBox *panel)
{
  KitControls *controls = g_malloc0 (sizeof *controls + (gsize) view->n_controls * sizeof (Control));

  controls->view = view;
  for (int i = 0; i < view->n_controls; i++) {
    Control *control = &controls->each[i];
    KitControlKind kind = view->controls[i].kind;

    *control = (Control){ .owner = controls, .spec = &view->controls[i] };
    control->widget = kinds[kind].build (control);
    control->row = kinds[kind].has_heading ? add_heading (control) : control->widget;
    /* A click on a control leaves the keyboard with the game, unless the control needs typing. */
    gtk_widget_set_focus_on_click (control->widget, kind == KIT_FIELD);
    if (kind != KIT_BUTTON)
      kit_widget_set_accessible_name (control->widget, _ (control->spec->label));
    gtk_box_append (kind == KIT_BUTTON ? buttons : panel, control->row);
  }
  return controls;
}

void
kit_controls_free (KitControls *controls)
{
  controls->updating = TRUE;
  for (int i = 0; i < controls->view->n_controls; i++)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (controls->each[i].row)), controls->each[i].row);
  g_free (controls);
}

static void
show_value (Control *control, KitControlState *state)
{
  const KitControl *spec = control->spec;

  switch (spec->kind) {
  case KIT_BUTTON: {
    const char *label = *state->readout != '\0' ? state->readout : _ (spec->label);

    if (!g_str_equal (label, gtk_button_get_label (GTK_BUTTON (control->widget))))
      gtk_button_set_label (GTK_BUTTON (control->widget), label);
    break;
  }
  case KIT_TOGGLE:
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control->widget), state->value != 0);
    break;
  case KIT_SLIDER:
    gtk_range_set_value (GTK_RANGE (control->widget), state->value);
    if (*state->readout == '\0')
      g_snprintf (state->readout, sizeof state->readout, "%.6g", state->value);
    break;
  case KIT_CHOICE:
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control->widget), (guint) state->value);
    break;
  case KIT_FIELD:
    break;
  }
  if (control->readout != NULL &&
      !g_str_equal (state->readout, gtk_label_get_text (GTK_LABEL (control->readout))))
    gtk_label_set_text (GTK_LABEL (control->readout), state->readout);
}

gboolean
kit_controls_update (KitControls *controls, KitStage *stage, gboolean for_class)
{
  gboolean has_panel = FALSE;

  controls->stage = stage;
  controls->updating = TRUE;
  for (int i = 0; i < controls->view->n_controls; i++) {
    Control *control = &controls->each[i];
    KitControlState state = kit_stage_read_control (stage, i);

    gtk_widget_set_visible (control->row, state.shown);
    gtk_widget_set_sensitive (control->row, !state.disabled && !stage->scripted && !stage->awaits_answer);
    if (state.shown)
      show_value (control, &state);
    has_panel |=
        state.shown && control->spec->kind != KIT_BUTTON && !(for_class && control->spec->kind == KIT_TOGGLE);
  }
  controls->updating = FALSE;
  return has_panel && !(for_class && stage->awaits_answer);
}

GPtrArray *
kit_controls_list_for_clicker (KitControls *controls)
{
  GPtrArray *widgets = g_ptr_array_new ();

  for (int i = 0; i < controls->view->n_controls; i++)
    if (controls->each[i].spec->kind == KIT_BUTTON || controls->each[i].spec->kind == KIT_SLIDER)
      g_ptr_array_add (widgets, controls->each[i].widget);
  return widgets;
}
