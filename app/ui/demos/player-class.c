/* Class mode: the large layout, the polls, the teams and the pen. */
#include "ui/demos/player-class.h"

#include "demos/frame/stage-playback.h"
#include "ui/shell/widgets.h"

/* The canvas's labels are as large as they can be. */
#define CLASS_TEXT_SCALE 2

void
kit_player_end_turn (KitDemoPlayer *self)
{
  kit_poll_view_show (self->poll_view, NULL, NULL);
  g_clear_pointer (&self->turn, kit_class_turn_end);
  kit_pen_wipe (self->pen);
  self->clicker_has_moved = FALSE;
}

void
kit_player_update_class (KitDemoPlayer *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  KitScoreboard *board = kit_window_scoreboard (kit_window_of (self));
  gboolean was_shown = self->recording != NULL && kit_stage_script_has_ended (self->recording) &&
                       kit_stage_is_at_rest (self->recording);
  if (self->turn == NULL)
    self->turn = kit_class_turn_new (self->game, board);
  kit_class_turn_follow (self->turn, was_shown);

  /* While the class plays to see if its prediction was right, the canvas has the poll's room. */
  KitPoll *poll = self->turn->poll;
  gboolean is_put_away =
      poll != NULL && poll->phase == KIT_POLL_ANSWERED && !kit_question_makes_moves (poll->question);
  g_autofree char *team = kit_scoreboard_name (board, board->turn);
  kit_poll_view_show (self->poll_view, is_put_away ? NULL : poll, team);
  kit_team_bar_update (self->teams);
  gtk_widget_set_visible (GTK_WIDGET (self->teams), !self->game->level->sandbox);
  gtk_widget_set_visible (self->wipe, kit_pen_has_drawn (self->pen));
}

void
kit_player_toggle_pen (KitDemoPlayer *self)
{
  kit_pen_set_in_use (self->pen, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->pen_button)));
}

gboolean
kit_player_use_class_key (KitDemoPlayer *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_for_canvas = gtk_widget_has_focus (GTK_WIDGET (self->canvas));

  if (!self->in_class || !is_for_canvas || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  return kit_pen_use_key (self->pen, key, (modifiers & GDK_SHIFT_MASK) != 0) ||
         kit_poll_view_use_key (self->poll_view, key);
}

void
kit_player_set_in_class (KitDemoPlayer *self, gboolean in_class)
{
  g_autoptr (GtkWidget) help = g_object_ref (GTK_WIDGET (self->help));

  if (in_class == self->in_class)
    return;
  self->in_class = in_class;
  self->clicker_is_in_use = FALSE;
  kit_player_end_turn (self);
  kit_prediction_bar_ask (self->prediction, NULL);
  kit_stage_set_question (self->game, NULL, FALSE);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->pen_button), FALSE);

  /* The caption gets the whole width, so the buttons for help move down. */
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (help)), help);
  gtk_box_append (in_class ? self->class_help_place : self->help_place, help);
  gtk_widget_set_visible (self->class_bars, in_class);
  gtk_widget_set_visible (GTK_WIDGET (self->pen), in_class);
  kit_widget_set_class (self, "class-mode", in_class);
  kit_canvas_set_least_text_scale (self->canvas, in_class ? CLASS_TEXT_SCALE : 1);
}
