/* Plays class mode from a clicker's two buttons. One thing is always picked out: forward uses it, and back
 * picks out the next. Until the teacher moves it, it is whatever they are likeliest to want. */
#include "ui/demos/player-clicker.h"

#include "demos/class/draw-poll.h"
#include "demos/frame/stage-input.h"
#include "demos/frame/stage-playback.h"
#include "ui/shell/widgets.h"

/* With no more targets than this, the class can play a level by clicker about as quickly as by pointer. */
#define FEW_TARGETS 3
#define SLIDER_STEPS 10

static const KitClickerChoice no_choice = { .target = KIT_NO_TARGET };

static KitClickerChoice
choose_widget (GtkWidget *widget)
{
  return (KitClickerChoice){ .widget = widget, .target = KIT_NO_TARGET };
}

static gboolean
is_drawing (KitDemoPlayer *self)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->pen_button));
}

static gboolean
is_same (KitClickerChoice a, KitClickerChoice b)
{
  return a.widget == b.widget && a.target == b.target;
}

/* Returns an array of KitClickerChoice. The stage's targets come first, and N_TARGETS is set to their number.
 */
static GArray *
list_choices (KitDemoPlayer *self, guint *n_targets)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (KitClickerChoice));
  g_autoptr (GPtrArray) widgets = kit_controls_list_for_clicker (self->controls);
  GtkWidget *own[] = { self->hint, self->show_me,    self->my_turn, self->next_round,
                       self->next, self->pen_button, self->wipe };
  gboolean can_play =
      self->recording == NULL && (kit_stage_outcome (self->game, NULL) == KIT_PLAYING || is_drawing (self));
  KitClickerChoice choice = no_choice;

  while (can_play && (choice.target = kit_stage_next_target (self->game, choice.target)) != KIT_NO_TARGET)
    g_array_append_val (choices, choice);
  *n_targets = choices->len;
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    g_ptr_array_add (widgets, own[i]);
  for (guint i = 0; i < widgets->len; i++)
    if (kit_widget_is_usable (widgets->pdata[i])) {
      choice = choose_widget (widgets->pdata[i]);
      g_array_append_val (choices, choice);
    }
  return choices;
}

/* Pressing forward again and again plays as many rounds as the level has, and then goes on. */
static KitClickerChoice
find_likeliest (KitDemoPlayer *self, const GArray *choices, guint n_targets)
{
  const KitLevel *level = self->game->level;
  gboolean has_missed = self->turn->was_voted_on && n_targets == 0;
  gboolean has_ended =
      self->recording != NULL || kit_stage_outcome (self->game, NULL) != KIT_PLAYING || has_missed;
  int rounds_wanted = kit_level_can_be_finished (level) ? kit_level_rounds_needed (level) : KIT_LIVES;

  if (level->sandbox)
    return level->is_tally ? g_array_index (choices, KitClickerChoice, 0) : choose_widget (self->next);
  if (has_ended)
    return choose_widget (self->game->round + 1 < rounds_wanted ? self->next_round : self->next);
  if (n_targets > 0 && n_targets <= FEW_TARGETS)
    return g_array_index (choices, KitClickerChoice, 0);
  return choose_widget (kit_widget_is_usable (self->show_me) ? self->show_me : self->next);
}

/* Returns the length of CHOICES if CHOICE is not among them. */
static guint
find_place (const GArray *choices, KitClickerChoice choice)
{
  guint place = 0;

  while (place < choices->len && !is_same (g_array_index (choices, KitClickerChoice, place), choice))
    place++;
  return place;
}

static void
pick_out (KitDemoPlayer *self, KitClickerChoice choice)
{
  if (is_same (choice, self->choice))
    return;
  if (self->choice.widget != NULL)
    gtk_widget_remove_css_class (self->choice.widget, "clicker-choice");
  if (choice.widget != NULL)
    gtk_widget_add_css_class (choice.widget, "clicker-choice");
  g_set_weak_pointer (&self->choice.widget, choice.widget);
  self->choice.target = choice.target;
  kit_stage_show_focus (self->game, choice.target);
}

/* A column of a tally is counted as one of a poll is. */
static gboolean
is_counting (KitDemoPlayer *self)
{
  return self->game->level->is_tally && self->choice.target != KIT_NO_TARGET && !is_drawing (self);
}

static const char *
explain_buttons (KitDemoPlayer *self)
{
  if (kit_player_open_poll (self) != NULL)
    return kit_poll_explain_clicker (kit_player_open_poll (self));
  if (!self->clicker_is_in_use)
    return _ ("Press forward to play with a clicker.");
  if (is_counting (self))
    return _ ("Back adds a hand, and forward goes on.");
  return _ ("Back moves the outline, and forward presses.");
}

void
kit_player_update_clicker (KitDemoPlayer *self)
{
  guint n_targets;

  if (self->turn == NULL || !self->clicker_is_in_use || kit_player_open_poll (self) != NULL) {
    pick_out (self, no_choice);
    self->clicker_has_moved = FALSE;
  } else {
    g_autoptr (GArray) choices = list_choices (self, &n_targets);

    self->clicker_has_moved &= find_place (choices, self->choice) < choices->len;
    if (!self->clicker_has_moved)
      pick_out (self, find_likeliest (self, choices, n_targets));
  }
  if (self->in_class && !g_str_equal (explain_buttons (self), gtk_label_get_text (self->clicker_note)))
    gtk_label_set_text (self->clicker_note, explain_buttons (self));
}

static void
pick_out_next (KitDemoPlayer *self)
{
  guint n_targets;
  g_autoptr (GArray) choices = list_choices (self, &n_targets);

  guint place = (find_place (choices, self->choice) + 1) % choices->len;

  /* After a tally's last column, forward must not go on to change its settings. */
  pick_out (self, is_counting (self) && place >= n_targets
                      ? choose_widget (self->next)
                      : g_array_index (choices, KitClickerChoice, place));
  self->clicker_has_moved = TRUE;
}

/* A slider goes up a step at a time, and then back to its start. */
static void
step_slider (GtkRange *slider)
{
  GtkAdjustment *range = gtk_range_get_adjustment (slider);
  double low = gtk_adjustment_get_lower (range), high = gtk_adjustment_get_upper (range);
  double step = MAX ((high - low) / SLIDER_STEPS, gtk_adjustment_get_step_increment (range));
  double value = gtk_range_get_value (slider);

  gtk_range_set_value (slider, value >= high ? low : value + step);
}

static void
use_choice (KitDemoPlayer *self)
{
  KitClickerChoice choice = self->choice;

  if (GTK_IS_RANGE (choice.widget))
    step_slider (GTK_RANGE (choice.widget));
  else if (choice.widget != NULL)
    g_signal_emit_by_name (choice.widget, "clicked");
  else if (is_drawing (self))
    kit_pen_circle (self->pen, self->game, kit_stage_find_target (self->game, choice.target)->box);
  else
    kit_stage_tap (self->game, choice.target);
}

/* The answer that a vote gave is still being played out. */
static gboolean
is_revealing (KitDemoPlayer *self)
{
  const KitPoll *poll = self->turn->poll;

  return poll != NULL && poll->phase == KIT_POLL_ANSWERED && kit_question_makes_moves (poll->question) &&
         !self->game->paused;
}

static gboolean
is_showing_how (KitDemoPlayer *self)
{
  return self->recording != NULL && !kit_stage_script_has_ended (self->recording);
}

gboolean
kit_player_use_clicker (KitDemoPlayer *self, gboolean forward)
{
  gboolean was_in_use = self->clicker_is_in_use;

  if (self->turn == NULL)
    return FALSE;
  /* Forward skips to the end of Show Me, so that the class never misses the answer to its prediction. */
  if (forward && is_showing_how (self) && !self->clicker_has_moved) {
    kit_stage_pose (self->recording, 1);
    return TRUE;
  }

  KitPoll *poll = kit_player_open_poll (self);
  gboolean is_untouched = !was_in_use && (poll == NULL || poll->phase == KIT_POLL_ASKED);
  if (forward ? poll == NULL && self->choice.widget == self->next && !is_revealing (self) : is_untouched)
    return FALSE;
  self->clicker_is_in_use = TRUE;
  if (poll != NULL) {
    kit_poll_click (poll, forward);
  } else if (was_in_use && !is_revealing (self)) {
    if (forward == is_counting (self))
      pick_out_next (self);
    else
      use_choice (self);
  }
  return TRUE;
}
