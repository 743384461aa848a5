/* A question, with a button for each answer. */
#include "ui/demos/prediction-bar.h"

#include <glib/gi18n.h>

#define GAP 6

struct _KitPredictionBar {
  GtkBox parent_instance;
  GtkLabel *text;
  GtkBox *buttons;
  KitQuestion *question;
  const KitAnswer *given; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE (KitPredictionBar, kit_prediction_bar, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_answered (GtkWidget *button, gpointer answer)
{
  KitPredictionBar *self = KIT_PREDICTION_BAR (gtk_widget_get_ancestor (button, KIT_TYPE_PREDICTION_BAR));

  self->given = answer;
  g_signal_emit (self, changed_signal, 0);
  gtk_widget_hide (GTK_WIDGET (self));
}

void
kit_prediction_bar_ask (KitPredictionBar *self, KitQuestion *question)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->buttons))) != NULL)
    gtk_box_remove (self->buttons, old);
  g_clear_pointer (&self->question, kit_question_free);
  self->question = question;
  self->given = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), question != NULL);
  if (question == NULL)
    return;

  g_autofree char *text = g_strdup_printf (_ ("Predict first: %s"), question->text);
  gtk_label_set_text (self->text, text);
  gtk_widget_add_css_class (GTK_WIDGET (self), "asking");
  gtk_widget_show (GTK_WIDGET (self->buttons));
  /* GTK mismeasures a box of equal parts whose labels wrap. */
  gtk_box_set_homogeneous (self->buttons, question->is_number);
  for (int i = 0; i < question->n_answers; i++) {
    GtkWidget *button = gtk_button_new_with_label (question->answers[i].label);

    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", !question->is_number, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_hexpand (button, TRUE);
    g_signal_connect (button, "clicked", G_CALLBACK (on_answered), &question->answers[i]);
    gtk_box_append (self->buttons, button);
  }
}

gboolean
kit_prediction_bar_is_asking (KitPredictionBar *self)
{
  return self->question != NULL && self->given == NULL;
}

gboolean
kit_prediction_bar_reveal (KitPredictionBar *self)
{
  if (self->given == NULL)
    return FALSE;

  g_autofree char *verdict =
      g_strdup_printf (self->given->is_right ? _ ("You predicted “%s”, and you were right.")
                                             : _ ("You predicted “%s”, which was not right."),
                       self->given->label);
  g_autofree char *text =
      g_strjoin (" ", verdict, kit_question_truth_after (self->question, self->given), NULL);
  if (!g_str_equal (text, gtk_label_get_text (self->text)))
    gtk_label_set_text (self->text, text);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "asking");
  gtk_widget_hide (GTK_WIDGET (self->buttons));
  gtk_widget_show (GTK_WIDGET (self));
  return TRUE;
}

static gboolean
kit_prediction_bar_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (KIT_PREDICTION_BAR (widget)->buttons));

  return first != NULL && gtk_widget_grab_focus (first);
}

static void
kit_prediction_bar_finalize (GObject *object)
{
  g_clear_pointer (&KIT_PREDICTION_BAR (object)->question, kit_question_free);
  G_OBJECT_CLASS (kit_prediction_bar_parent_class)->finalize (object);
}

static void
kit_prediction_bar_class_init (KitPredictionBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_prediction_bar_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = kit_prediction_bar_grab_focus;
  changed_signal = g_signal_new ("changed", KIT_TYPE_PREDICTION_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
kit_prediction_bar_init (KitPredictionBar *self)
{
  self->text = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", GAP, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", GAP, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "prediction");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->text));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons));
}
