/* The widget round a poll's picture. */
#include "ui/demos/poll-view.h"

#include <glib/gi18n.h>

#include "demos/class/draw-poll.h"
#include "ui/shell/widgets.h"

struct _KitPollView {
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkWidget *picture, *stop, *count_again, *give;
  KitPoll *poll;
};

G_DEFINE_FINAL_TYPE (KitPollView, kit_poll_view, GTK_TYPE_BOX)

static guint changed_signal;

static KitRect
picture_box (KitPollView *self)
{
  return kit_rect_inset (
      (KitRect){ 0, 0, gtk_widget_get_width (self->picture), gtk_widget_get_height (self->picture) }, 2);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KitPollView *self = data;

  if (self->poll != NULL)
    kit_poll_draw (self->poll, cr, kit_style_palette (), picture_box (self));
}

static char *
describe_phase (const KitPoll *poll, const char *team)
{
  const KitQuestion *question = poll->question;
  const KitAnswer *chosen = &question->answers[MIN (poll->chosen, question->n_answers - 1)];

  switch (poll->phase) {
  case KIT_POLL_ASKED:
    return g_strdup (_ ("Think first. What is your answer?"));
  case KIT_POLL_COUNTING:
    return g_strdup_printf (_ ("Hands up for: %s"), chosen->label);
  case KIT_POLL_HELD:
    return g_strdup_printf (_ ("Talk it over. %s, what is your answer?"), team);
  case KIT_POLL_ANSWERED:
    return g_strdup_printf (_ ("The answer given is: %s"), chosen->label);
  default:
    return g_strjoin (" ", chosen->is_right ? _ ("Right!") : _ ("Not this time."), question->truth, NULL);
  }
}

void
kit_poll_view_show (KitPollView *self, KitPoll *poll, const char *team)
{
  self->poll = poll;
  gtk_widget_set_visible (GTK_WIDGET (self), poll != NULL);
  if (poll == NULL)
    return;

  g_autofree char *heading = describe_phase (poll, team);
  g_autofree char *spoken = kit_poll_describe (poll);
  if (!g_str_equal (heading, gtk_label_get_text (self->heading)))
    gtk_label_set_text (self->heading, heading);
  kit_widget_set_accessible_name (self->picture, spoken);
  gtk_widget_set_visible (self->stop, poll->phase < KIT_POLL_HELD);
  gtk_button_set_label (GTK_BUTTON (self->stop),
                        kit_poll_count_hands (poll) > 0 ? _ ("Stop Counting") : _ ("Skip the Count"));
  gtk_widget_set_visible (self->count_again, poll->phase == KIT_POLL_HELD);
  gtk_widget_set_visible (self->give, poll->phase == KIT_POLL_HELD);
  kit_widget_set_class (self->count_again, "clicker-choice", poll->chosen == poll->question->n_answers);
  gtk_widget_queue_draw (self->picture);
}

static gboolean
note_change (KitPollView *self)
{
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static void
stop_count (KitPollView *self)
{
  kit_poll_hold (self->poll);
  note_change (self);
}

static void
count_again (KitPollView *self)
{
  kit_poll_count_again (self->poll);
  note_change (self);
}

static void
give_answer (KitPollView *self)
{
  kit_poll_pick_out (self->poll, self->poll->chosen);
  kit_poll_click (self->poll, TRUE);
  note_change (self);
}

/* While hands are counted, the left button adds one and the right takes one off. */
static void
on_pressed (KitPollView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  int answer = kit_poll_answer_at (self->poll, picture_box (self), (KitPoint){ x, y });
  gboolean takes_off = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;

  if (answer < 0)
    return;
  if (self->poll->phase == KIT_POLL_HELD && !takes_off)
    kit_poll_pick_out (self->poll, answer);
  else
    kit_poll_add_hands (self->poll, answer, takes_off ? -1 : 1);
  note_change (self);
}

gboolean
kit_poll_use_counting_key (KitPoll *poll, guint key)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  /* A clicker's third button, which is meant to blank the screen, sends one of the last two. */
  gboolean takes_off =
      key == GDK_KEY_Down || key == GDK_KEY_BackSpace || key == GDK_KEY_b || key == GDK_KEY_period;

  if (digit >= 0)
    kit_poll_type_digit (poll, digit);
  else if (key == GDK_KEY_Up || takes_off)
    kit_poll_add_hands (poll, poll->chosen, takes_off ? -1 : 1);
  else if (key == GDK_KEY_Left)
    kit_poll_pick_out (poll, poll->chosen - 1);
  else
    return FALSE;
  return TRUE;
}

gboolean
kit_poll_view_use_key (KitPollView *self, guint key)
{
  KitPoll *poll = self->poll;

  if (poll == NULL || !kit_poll_is_open (poll))
    return FALSE;
  if (key == GDK_KEY_Right)
    kit_poll_pick_out (poll, poll->chosen + (poll->phase != KIT_POLL_ASKED ? 1 : -1));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    kit_poll_click (poll, TRUE);
  else if (!kit_poll_use_counting_key (poll, key))
    return FALSE;
  return note_change (self);
}

static void
kit_poll_view_class_init (KitPollViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/demos/poll-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KitPollView, heading);
  gtk_widget_class_bind_template_child (widget_class, KitPollView, picture);
  gtk_widget_class_bind_template_child (widget_class, KitPollView, stop);
  gtk_widget_class_bind_template_child (widget_class, KitPollView, count_again);
  gtk_widget_class_bind_template_child (widget_class, KitPollView, give);
  gtk_widget_class_bind_template_callback (widget_class, stop_count);
  gtk_widget_class_bind_template_callback (widget_class, count_again);
  gtk_widget_class_bind_template_callback (widget_class, give_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_POLL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_poll_view_init (KitPollView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
}
