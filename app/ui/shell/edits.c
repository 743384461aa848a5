/* Keeps beside each field whether it has been typed in since it was last saved. */
#include "ui/shell/edits.h"

#include "ui/shell/widgets.h"

#define EDIT_KEY "kit-edit"

typedef struct {
  GtkEditable *field;
  GtkLabel *problem;
  KitSaveEditFunc save;
  gpointer owner;
  gboolean is_unsaved;
  gboolean has_kept_window_open;
} Edit;

static gboolean
save_edit (Edit *edit)
{
  g_autoptr (GError) error = NULL;

  if (!edit->is_unsaved)
    return TRUE;

  /* Saving may change the field's text, which is then not an edit. */
  edit->is_unsaved = FALSE;
  edit->is_unsaved = !edit->save (edit->owner, edit->field, &error);
  kit_widget_set_class (edit->field, "error", error != NULL);
  kit_label_show (edit->problem, error != NULL ? error->message : NULL);
  return !edit->is_unsaved;
}

static void
on_finished (Edit *edit)
{
  /* A field also loses the focus as its window is destroyed, when its owner is gone. */
  if (gtk_widget_get_mapped (GTK_WIDGET (edit->field)))
    save_edit (edit);
}

static void
on_changed (Edit *edit)
{
  edit->is_unsaved = TRUE;
  edit->has_kept_window_open = FALSE;
}

void
kit_edit_attach (GtkEditable *field, GtkLabel *problem, KitSaveEditFunc save, gpointer owner)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ .field = field, .problem = problem, .save = save, .owner = owner };
  g_object_set_data_full (G_OBJECT (field), EDIT_KEY, edit, g_free);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_changed), edit);
  g_signal_connect_swapped (gtk_editable_get_delegate (field), "activate", G_CALLBACK (on_finished), edit);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_finished), edit);
  gtk_widget_add_controller (GTK_WIDGET (field), focus);
}

void
kit_edit_show (GtkEditable *field, const char *text)
{
  Edit *edit = g_object_get_data (G_OBJECT (field), EDIT_KEY);

  if (edit->is_unsaved || g_str_equal (gtk_editable_get_text (field), text))
    return;
  gtk_editable_set_text (field, text);
  gtk_editable_set_position (field, -1);
  edit->is_unsaved = FALSE;
}

gboolean
kit_edits_save_all (GtkWidget *widget)
{
  Edit *edit = g_object_get_data (G_OBJECT (widget), EDIT_KEY);
  gboolean may_close = TRUE;

  if (GTK_IS_SPIN_BUTTON (widget) && gtk_widget_get_focus_child (widget) != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (widget));
  if (edit != NULL && !save_edit (edit) && !edit->has_kept_window_open) {
    edit->has_kept_window_open = TRUE;
    gtk_widget_grab_focus (widget);
    may_close = FALSE;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    may_close = kit_edits_save_all (child) && may_close;
  return may_close;
}
