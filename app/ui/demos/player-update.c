/* Makes a player's widgets show its game: the caption, the outcome, the rounds and the clock. */
#include "ui/demos/player-update.h"

#include <math.h>

#include "ui/demos/names.h"
#include "ui/demos/player-class.h"
#include "ui/demos/player-clicker.h"
#include "ui/demos/verdicts.h"
#include "ui/shell/sound.h"
#include "ui/shell/widgets.h"

/* From this size of text, the frame rearranges itself to leave as much room as it can for the canvas. */
#define LARGE_TEXT_SCALE 1.4

/* In the order of the drop-down in player.ui. */
static const double speeds[] = { 0.25, 0.5, 1, 2, 4 };

/* Hides LABEL if TEXT is NULL. It leaves the same text alone, so that a screen reader does not say it again.
 */
static void
set_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

/* Finding par plays the round again, so the rounds are counted only when the outcome or the score changes. */
void
kit_player_note_outcome (KitDemoPlayer *self, KitOutcome outcome, double score)
{
  const KitStage *game = self->game;

  self->announced = outcome;
  self->announced_score = score;
  self->rounds_with_game = outcome == KIT_PLAYING ? self->rounds
                                                  : kit_rounds_add (self->rounds, game->demo, game->level,
                                                                    game->seed, outcome, score);
  if (self->first_result.outcome == KIT_PLAYING)
    self->first_result = (KitChallengeResult){ .outcome = outcome, .score = score, .tries = self->tries };
}

static void
announce (KitDemoPlayer *self, KitOutcome outcome, double score)
{
  const KitLevel *level = self->game->level;
  gboolean is_new = outcome != self->announced;

  if (!is_new && (outcome == KIT_PLAYING || score == self->announced_score))
    return;
  kit_player_note_outcome (self, outcome, score);
  self->clicker_has_moved &= !is_new;

  gboolean someone_won = outcome == KIT_WON || (outcome == KIT_LOST && kit_level_is_for_two (level));
  if (someone_won && is_new && gtk_widget_get_mapped (GTK_WIDGET (self)))
    kit_window_play (kit_window_of (self),
                     kit_rounds_finish_level (self->rounds_with_game, level) ? KIT_CUE_WIN : KIT_CUE_RIGHT);
  if (kit_rounds_stars (self->rounds_with_game, level) > 0 && !self->in_class)
    g_signal_emit_by_name (self, "won");
}

static void
update_rounds (KitDemoPlayer *self, gboolean is_shown)
{
  const KitLevel *level = self->game->level;
  KitRounds rounds = self->rounds_with_game;
  gboolean is_finished = kit_rounds_finish_level (rounds, level);
  g_autofree char *marks = kit_format_round_marks (level, rounds);
  g_autofree char *count = kit_describe_rounds (level, rounds);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->stars)),
                          is_shown && (is_finished || kit_level_has_fresh_rounds (level)));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->round_count),
                               is_finished && level->score_label != NULL ? _ (level->score_label) : NULL);
  set_text (self->stars, marks);
  set_text (self->round_count, count);
}

static gboolean
has_more_rounds (KitDemoPlayer *self)
{
  const KitLevel *level = self->game->level;

  if (self->in_class)
    return !level->sandbox;
  if (self->challenge.demo != NULL || !kit_level_has_fresh_rounds (level))
    return FALSE;
  if (level->endless)
    return kit_rounds_lives_left (self->rounds_with_game) > 0;
  return !kit_rounds_finish_level (self->rounds_with_game, level);
}

static void
set_label (GtkWidget *button, const char *label)
{
  if (!g_str_equal (label, gtk_button_get_label (GTK_BUTTON (button))))
    gtk_button_set_label (GTK_BUTTON (button), label);
}

/* The buttons that lead away from this round. A class may leave at any time but during a vote. */
static void
update_ways_on (KitDemoPlayer *self, KitOutcome outcome, gboolean has_ended)
{
  const KitLevel *level = self->game->level;
  gboolean has_more = has_more_rounds (self);
  gboolean may_skip = !has_ended && level->endless && self->recording == NULL;
  gboolean class_is_free = self->in_class && kit_player_open_poll (self) == NULL;
  gboolean is_finished = has_ended && outcome == KIT_WON && !has_more && !level->sandbox;

  kit_widget_set_class (self->again, "suggested-action", outcome == KIT_LOST);
  gtk_widget_set_visible (self->again, has_ended && !has_more && !level->sandbox);
  gtk_widget_set_visible (self->next_round,
                          has_more && (self->in_class ? class_is_free : has_ended || may_skip));
  set_label (self->next_round, may_skip && !self->in_class ? _ ("Give Up This Round") : _ ("Next Round"));
  kit_widget_set_class (self->next_round, "suggested-action", has_ended);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.go-on", has_ended && has_more);
  gtk_widget_set_visible (self->next, self->in_class ? class_is_free : is_finished && self->has_next);
  set_label (self->next, self->in_class ? _ ("Go On") : _ ("Next Level"));
  kit_widget_set_class (self->next, "suggested-action", !self->in_class);
}

static void
update_help (KitDemoPlayer *self, KitStage *stage, KitOutcome outcome)
{
  const KitLevel *level = stage->level;
  gboolean is_contest =
      self->challenge.demo != NULL || kit_level_is_for_two (level) || (level->endless && !self->in_class);
  gboolean may_help = stage == self->game && !is_contest && outcome != KIT_WON && !stage->awaits_answer;
  gboolean view_has_hints = stage->demo->view->hint != NULL || stage->demo->view->suggest != NULL;
  gboolean has_hint = may_help && outcome == KIT_PLAYING && view_has_hints;

  gtk_widget_set_visible (self->hint, has_hint);
  gtk_widget_set_visible (self->show_me, may_help && !level->sandbox);
  gtk_widget_set_visible (self->maths_button, level->maths != NULL && !stage->awaits_answer);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.hint", has_hint);
}

static void
update_outcome (KitDemoPlayer *self, KitStage *stage)
{
  double score;
  KitOutcome outcome = kit_stage_outcome (stage, &score);

  if (stage == self->game)
    announce (self, outcome, score);

  gboolean has_ended = outcome != KIT_PLAYING && stage == self->game;
  gboolean in_challenge = self->challenge.demo != NULL;
  g_autofree char *verdict =
      has_ended ? kit_describe_outcome (stage->level, outcome, has_more_rounds (self)) : NULL;
  set_text (self->verdict, verdict);
  kit_widget_set_class (self->verdict, "success", outcome == KIT_WON || kit_level_is_for_two (stage->level));
  if (has_ended)
    self->knows_truth |= kit_prediction_bar_reveal (self->prediction);
  update_ways_on (self, outcome, has_ended);
  update_rounds (self, stage == self->game && !in_challenge &&
                           (!self->in_class || kit_level_is_for_two (stage->level)));
  update_help (self, stage, outcome);
  gtk_widget_set_visible (self->result, in_challenge && self->first_result.outcome != KIT_PLAYING);
  if (in_challenge && self->first_result.outcome != KIT_PLAYING) {
    g_autofree char *code = kit_challenge_result_format (&self->challenge, &self->first_result);

    set_text (self->result_code, code);
  }
}

static void
update_clock (KitDemoPlayer *self, KitStage *stage)
{
  GtkWidget *widget = GTK_WIDGET (self);
  KitTimeline timeline = kit_session_timeline (stage->session);
  const char *icon = stage->paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

  kit_stage_set_speed (stage,
                       speeds[MIN (gtk_drop_down_get_selected (self->speed), G_N_ELEMENTS (speeds) - 1)]);
  if (!g_str_equal (icon, gtk_button_get_icon_name (GTK_BUTTON (self->pause)))) {
    gtk_button_set_icon_name (GTK_BUTTON (self->pause), icon);
    gtk_widget_set_tooltip_text (self->pause, stage->paused ? _ ("Play") : _ ("Pause"));
    kit_name_from_tooltips (self->pause);
  }
  /* A still puzzle has nothing to pause, unless a recording of it is playing. */
  gboolean has_clock = stage->demo->model->tick != NULL || stage->scripted;
  gtk_widget_set_visible (self->clock, has_clock && !self->in_class);
  gtk_widget_action_set_enabled (widget, "player.pause", has_clock);
  gtk_widget_action_set_enabled (widget, "player.step", has_clock);
  if (!has_clock)
    kit_stage_set_speed (stage, 1);
  set_text (self->badge, stage->paused ? _ ("Paused") : NULL);

  /* A life that has been lost, or a round that the other player has won, cannot be wound back. */
  gboolean is_contest = stage->level->endless || kit_level_is_for_two (stage->level);
  gboolean is_final = is_contest && kit_session_outcome (stage->session, NULL) != KIT_PLAYING;
  gtk_widget_set_visible (self->scrubber, timeline.last > timeline.first && !stage->scripted && !is_contest &&
                                              !self->in_class);
  if (timeline.last > timeline.first) {
    double ticks_per_s = stage->demo->model->ticks_per_second;

    gtk_adjustment_configure (gtk_range_get_adjustment (GTK_RANGE (self->scrubber)), timeline.now,
                              timeline.first, timeline.last, ceil (ticks_per_s / 10), ticks_per_s, 0);
  }
  gboolean can_undo = (kit_session_can_undo (stage->session) && !is_final) ||
                      self->game_before_restart != NULL || kit_pen_has_drawn (self->pen);
  gtk_widget_action_set_enabled (widget, "player.undo", !stage->scripted && can_undo);
  gtk_widget_action_set_enabled (widget, "player.redo",
                                 !stage->scripted && kit_session_can_redo (stage->session));
}

static void
follow_text_size (KitDemoPlayer *self)
{
  gboolean is_large = kit_text_scale () >= LARGE_TEXT_SCALE;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->help), is_large && !self->in_class
                                                                   ? GTK_ORIENTATION_VERTICAL
                                                                   : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_wrap (self->verdict, is_large);
  kit_widget_set_class (self, "large-text", is_large);
}

static void
update_caption (KitDemoPlayer *self, KitStage *stage)
{
  const KitPoll *poll = kit_player_open_poll (self);
  g_autofree char *caption = kit_stage_caption (stage);

  if (kit_player_count_moves (stage) != self->hint_moves || kit_stage_outcome (stage, NULL) != KIT_PLAYING)
    g_clear_pointer (&self->hint_text, g_free);
  if (poll != NULL)
    set_text (self->caption, poll->question->text);
  else
    set_text (self->caption, self->hint_text != NULL ? self->hint_text : caption);
}

void
kit_player_update (KitDemoPlayer *self)
{
  if (self->game == NULL)
    return;
  KitStage *stage = kit_player_shown_stage (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

  if (self->in_class)
    kit_player_update_class (self);
  else
    kit_stage_set_question (self->game, NULL, kit_prediction_bar_is_asking (self->prediction));
  if (kit_player_count_moves (self->game) > 0)
    g_clear_pointer (&self->game_before_restart, kit_stage_free);
  update_caption (self, stage);
  gtk_widget_set_visible (self->play_bar, kit_player_open_poll (self) == NULL);
  gtk_widget_set_visible (self->panel, kit_controls_update (self->controls, stage, self->in_class));
  gtk_widget_set_visible (self->my_turn, self->recording != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.my-turn", self->recording != NULL);
  follow_text_size (self);
  update_clock (self, stage);
  update_outcome (self, stage);
  kit_player_update_clicker (self);

  /* If the focus was on a button that has just been hidden or disabled, the keyboard would stop working. */
  if (had_focus && !kit_widget_is_usable (gtk_root_get_focus (root)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "changed");
}
