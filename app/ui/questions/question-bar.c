/* The same bar is on the Race page and on the projector. */
#include "ui/questions/question-bar.h"

#include <glib/gi18n.h>

#include "ui/questions/questions.h"
#include "ui/shell/next-run.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitQuestionBar {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkLabel *text;
  GtkButton *fix, *keep, *again;
  GtkLabel *clicker;

  KitHost *host;
  gboolean hides_names;
};

G_DEFINE_FINAL_TYPE (KitQuestionBar, kit_question_bar, ADW_TYPE_BIN)

static void
show_answer (GtkButton *button, const char *label, const char *key, gboolean is_chosen)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  kit_widget_set_class (button, "suggested-action", is_chosen);
  if (label != NULL)
    kit_label_printf (GTK_LABEL (gtk_button_get_child (button)), "%s (%s)", label, key);
}

static void
refresh (KitQuestionBar *self)
{
  g_auto (KitRunQuestion) question =
      self->hides_names ? kit_question_now_without_names (self->host) : kit_question_now (self->host);
  KitRunAnswer by_clicker = kit_question_get_clicker_answer (self->host, &question);
  KitRunAnswer chosen = by_clicker != KIT_N_ANSWERS ? by_clicker : question.likeliest;
  g_autofree char *clicker = NULL;

  if (by_clicker != KIT_N_ANSWERS)
    clicker = g_strdup_printf (_ ("Clicker: forward answers “%s”, and back chooses another."),
                               question.labels[by_clicker]);

  gtk_widget_set_visible (GTK_WIDGET (self), question.heading != NULL);
  kit_label_show (self->heading, question.heading);
  kit_label_show (self->text, question.text);
  kit_label_show (self->clicker, clicker);
  show_answer (self->fix, question.labels[KIT_ANSWER_FIX], "F", chosen == KIT_ANSWER_FIX);
  show_answer (self->keep, question.labels[KIT_ANSWER_KEEP], "K", chosen == KIT_ANSWER_KEEP);
  show_answer (self->again, question.labels[KIT_ANSWER_AGAIN], "A", chosen == KIT_ANSWER_AGAIN);
}

static void
kit_question_bar_class_init (KitQuestionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/questions/question-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, heading);
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, text);
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, fix);
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, keep);
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, again);
  gtk_widget_class_bind_template_child (widget_class, KitQuestionBar, clicker);
}

static void
kit_question_bar_init (KitQuestionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_question_bar_new (KitHost *host, gboolean hides_names)
{
  KitQuestionBar *self = g_object_new (KIT_TYPE_QUESTION_BAR, NULL);

  self->host = host;
  self->hides_names = hides_names;
  kit_watch (kit_next_run_of (host), "changed", G_CALLBACK (refresh), self);
  g_signal_connect_object (kit_host_get_actions (host), "action-state-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}
