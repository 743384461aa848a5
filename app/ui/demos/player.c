/* The frame round a canvas. This file changes the game and has the actions. player-update.c shows the game,
 * and player-class.c and player-clicker.c are class mode. */
#include "ui/demos/player.h"

#include <glib/gstdio.h>
#include <math.h>

#include "demos/catalogue/sandbox-log.h"
#include "demos/frame/stage-playback.h"
#include "platform/folders.h"
#include "ui/demos/names.h"
#include "ui/demos/player-class.h"
#include "ui/demos/player-clicker.h"
#include "ui/demos/player-update.h"
#include "ui/shell/widgets.h"

G_DEFINE_FINAL_TYPE (KitDemoPlayer, kit_demo_player, GTK_TYPE_BOX)

KitStage *
kit_demo_player_get_stage (KitDemoPlayer *self)
{
  return kit_player_shown_stage (self);
}

KitRounds
kit_demo_player_get_rounds (KitDemoPlayer *self)
{
  return self->rounds_with_game;
}

KitStage *
kit_demo_player_get_game (KitDemoPlayer *self)
{
  return self->game;
}

/* Keeps the game's log in the user's data folder. The file is opened at the first move, so that looking
 * through the levels leaves the last game's log alone. */
static void
write_log (const char *text, gpointer data)
{
  KitDemoPlayer *self = data;

  if (self->log_file == NULL) {
    g_autofree char *name = g_strconcat (self->game->demo->id, ".moves", NULL);
    g_autofree char *path = kit_user_data_path (name);

    self->log_file = g_fopen (path, "wb");
    if (self->log_file == NULL)
      return;
    /* A new file needs the whole log, with its heading. */
    text = kit_session_log (self->game->session);
  }
  fputs (text, self->log_file);
  fflush (self->log_file);
}

/* Changing the stage. */

/* Takes RECORDING, or goes back to the pupil's game if it is NULL. */
static void
watch (KitDemoPlayer *self, KitStage *recording)
{
  /* The canvas still uses the old recording until it is given another stage, so that is freed only on return.
   */
  g_autoptr (KitStage) finished = self->recording;

  self->recording = recording;
  g_clear_pointer (&self->hint_text, g_free);
  kit_canvas_set_stage (self->canvas, kit_demo_player_get_stage (self));
  kit_player_update (self);
}

/* A pupil alone predicts once in a level, before its first round. A demo's first level is only for playing.
 */
static KitQuestion *
find_prediction (KitDemoPlayer *self)
{
  KitStage *game = self->game;
  gboolean is_alone = !self->in_class && self->challenge.demo == NULL;
  gboolean is_start =
      game->round == 0 && game->level != game->demo->levels && kit_level_can_be_finished (game->level);
  g_autoptr (KitQuestion) question = is_alone && is_start && !self->knows_truth ? kit_stage_ask (game) : NULL;

  return question != NULL && !kit_question_makes_moves (question) ? g_steal_pointer (&question) : NULL;
}

/* Takes STAGE, which follows ROUNDS, and returns the one that it replaces (or NULL) for the caller to free.
 */
static KitStage *
replace_game (KitDemoPlayer *self, KitStage *stage, KitRounds rounds)
{
  KitStage *old = self->game;
  double score;
  KitOutcome outcome = kit_stage_outcome (stage, &score);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  kit_player_end_turn (self);
  kit_canvas_set_stage (self->canvas, NULL);
  g_clear_pointer (&self->log_file, fclose);
  g_clear_pointer (&self->game_before_restart, kit_stage_free);
  if (old == NULL || old->demo != stage->demo) {
    g_clear_pointer (&self->controls, kit_controls_free);
    self->controls = kit_controls_new (stage->demo->view, self->buttons, self->panel_box);
  }
  if (old != NULL)
    kit_session_set_sink (old->session, NULL, NULL);
  self->game = stage;
  self->rounds = rounds;
  kit_player_note_outcome (self, outcome, score);
  kit_session_set_sink (stage->session, write_log, self);
  gtk_label_set_text (self->maths, stage->level->maths != NULL ? _ (stage->level->maths) : "");
  self->choice.target = KIT_NO_TARGET;
  kit_prediction_bar_ask (self->prediction, find_prediction (self));
  watch (self, NULL);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return old;
}

static KitStage *
start_round (KitDemoPlayer *self, const KitDemo *demo, const KitLevel *level, guint32 seed, KitRounds rounds)
{
  return replace_game (
      self, kit_stage_new_round (demo, level, seed, rounds.played, &kit_canvas_host, self->canvas), rounds);
}

void
kit_demo_player_start (KitDemoPlayer *self, const KitDemo *demo, const KitLevel *level, gboolean has_next)
{
  self->challenge = (KitChallenge){ 0 };
  self->has_next = has_next;
  self->knows_truth = self->clicker_is_in_use = FALSE;
  g_autoptr (KitStage) old = start_round (self, demo, level, g_random_int (), (KitRounds){ 0 });
}

static void restart (KitDemoPlayer *self);

void
kit_demo_player_start_challenge (KitDemoPlayer *self, const KitChallenge *challenge)
{
  /* Typing the same code again is another try. */
  if (self->challenge.level == challenge->level && self->challenge.seed == challenge->seed) {
    restart (self);
    return;
  }
  self->challenge = *challenge;
  self->tries = 1;
  self->first_result = (KitChallengeResult){ .outcome = KIT_PLAYING };
  self->has_next = FALSE;
  g_autoptr (KitStage) old =
      start_round (self, challenge->demo, challenge->level, challenge->seed, (KitRounds){ 0 });
}

void
kit_demo_player_watch (KitDemoPlayer *self, const KitReplay *replay)
{
  KitStage *recording = kit_stage_new_round (replay->demo, replay->level, replay->seed, replay->round,
                                             &kit_canvas_host, self->canvas);

  kit_stage_set_script (recording, replay->entries);
  kit_prediction_bar_ask (self->prediction, NULL);
  watch (self, recording);
}

gboolean
kit_demo_player_restore_sandbox (KitDemoPlayer *self, const char *log, GError **error)
{
  kit_session_set_sink (self->game->session, NULL, NULL);
  gboolean is_loaded = kit_sandbox_log_load (self->game, log, error);
  kit_session_set_sink (self->game->session, write_log, self);
  return is_loaded;
}

/* Class mode. */

void
kit_demo_player_set_class_mode (KitDemoPlayer *self, gboolean in_class)
{
  kit_player_set_in_class (self, in_class);
  kit_player_update (self);
}

gboolean
kit_demo_player_click (KitDemoPlayer *self, gboolean forward)
{
  kit_player_update (self);
  if (!kit_player_use_clicker (self, forward))
    return FALSE;
  kit_player_update (self);
  return TRUE;
}

void
kit_demo_player_set_leave_action (KitDemoPlayer *self, const char *action)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->leave), action);
  gtk_widget_show (self->leave);
}

/* Actions. */

static void
restart (KitDemoPlayer *self)
{
  const KitStage *game = self->game;
  KitRounds rounds_before = self->rounds;
  gboolean in_challenge = self->challenge.demo != NULL;
  /* A game in which nothing has happened is not a try, and is not worth bringing back. */
  gboolean is_untouched =
      kit_player_count_moves (game) == 0 && kit_session_outcome (game->session, NULL) == KIT_PLAYING;

  if (is_untouched && in_challenge)
    return;

  /* After a challenge the pupil has seen the first round's answer, so they get a later round if there is one.
   */
  KitRounds rounds = { .played = in_challenge && game->level->rounds > 1 };
  g_autoptr (KitStage) old = start_round (self, game->demo, game->level, g_random_int (), rounds);
  if (is_untouched && rounds_before.played == 0)
    return;
  self->tries++;
  self->game_before_restart = g_steal_pointer (&old);
  self->rounds_before_restart = rounds_before;
  kit_player_update (self);
}

/* A round that is left unfinished is lost. */
static void
next_round (KitDemoPlayer *self)
{
  const KitStage *game = self->game;
  KitRounds rounds = self->rounds_with_game;

  if (self->announced == KIT_PLAYING)
    rounds = kit_rounds_add (self->rounds, game->demo, game->level, game->seed, KIT_LOST, 0);
  if (!kit_level_has_fresh_rounds (game->level)) {
    kit_stage_free (start_round (self, game->demo, game->level, g_random_int (), (KitRounds){ 0 }));
  } else if (game->level->endless && !self->in_class && kit_rounds_lives_left (rounds) == 0) {
    g_autofree char *text =
        g_strdup_printf (ngettext ("That was your last life. You won %d round.",
                                   "That was your last life. You won %d rounds.", (gulong) rounds.won),
                         rounds.won);

    kit_window_toast (kit_window_of (self), text);
    restart (self);
  } else {
    kit_stage_free (start_round (self, game->demo, game->level, game->seed, rounds));
  }
}

static void
wipe (KitDemoPlayer *self)
{
  kit_pen_wipe (self->pen);
  kit_player_update (self);
}

static void
undo (KitDemoPlayer *self)
{
  if (kit_pen_undo (self->pen)) {
    kit_player_update (self);
    return;
  }
  if (self->game_before_restart == NULL || kit_player_count_moves (self->game) > 0) {
    kit_stage_undo (self->game);
    return;
  }
  /* Undoing a restart takes its try back, unless the pupil has run the new game's clock and so seen what
   * happens. */
  if (kit_session_timeline (self->game->session).last == 0)
    self->tries--;
  kit_stage_free (
      replace_game (self, g_steal_pointer (&self->game_before_restart), self->rounds_before_restart));
}

static void
redo (KitDemoPlayer *self)
{
  kit_stage_redo (self->game);
}

static void
toggle_pause (KitDemoPlayer *self)
{
  KitStage *stage = kit_demo_player_get_stage (self);

  kit_stage_set_paused (stage, !stage->paused);
}

static void
step (KitDemoPlayer *self)
{
  kit_stage_step (kit_demo_player_get_stage (self));
}

static void
give_hint (KitDemoPlayer *self)
{
  g_free (self->hint_text);
  self->hint_text = kit_stage_hint (self->game);
  self->hint_moves = kit_player_count_moves (self->game);
  kit_player_update (self);
}

/* A pupil is shown the first round, so that the later ones are still theirs to solve. A class is shown its
 * own. */
static void
show_me (KitDemoPlayer *self)
{
  const KitStage *game = self->game;

  watch (self, self->in_class ? kit_stage_new_at_par (game, &kit_canvas_host, self->canvas)
                              : kit_stage_new_solving (game->demo, game->level, game->seed, &kit_canvas_host,
                                                       self->canvas));
}

static void
my_turn (KitDemoPlayer *self)
{
  watch (self, NULL);
}

static void
next (KitDemoPlayer *self)
{
  g_signal_emit_by_name (self, "next");
}

static const struct {
  const char *name;
  void (*run) (KitDemoPlayer *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { .name = "player.undo", .run = undo, .key = GDK_KEY_z, .modifiers = GDK_CONTROL_MASK },
  { .name = "player.redo", .run = redo, .key = GDK_KEY_z, .modifiers = GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { .name = "player.restart", .run = restart, .key = GDK_KEY_r, .modifiers = GDK_CONTROL_MASK },
  { .name = "player.pause", .run = toggle_pause, .key = GDK_KEY_p },
  { .name = "player.step", .run = step, .key = GDK_KEY_period },
  { .name = "player.hint", .run = give_hint, .key = GDK_KEY_h, .modifiers = GDK_CONTROL_MASK },
  { .name = "player.my-turn", .run = my_turn, .key = GDK_KEY_Escape },
  { .name = "player.show-me", .run = show_me },
  { .name = "player.next-round", .run = next_round },
  { .name = "player.go-on", .run = next_round, .key = GDK_KEY_Return },
  { .name = "player.wipe", .run = wipe },
  { .name = "player.next", .run = next },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (KIT_DEMO_PLAYER (widget));
}

static gboolean
on_scrubbed (KitDemoPlayer *self, GtkScrollType scroll, double tick)
{
  kit_stage_seek (self->game, (int) round (tick));
  return FALSE;
}

/* The widget. */

static gboolean
kit_demo_player_grab_focus (GtkWidget *widget)
{
  KitDemoPlayer *self = KIT_DEMO_PLAYER (widget);

  return gtk_widget_grab_focus (kit_prediction_bar_is_asking (self->prediction)
                                    ? GTK_WIDGET (self->prediction)
                                    : GTK_WIDGET (self->canvas));
}

static void
on_predicted (KitDemoPlayer *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  kit_player_update (self);
}

static void
kit_demo_player_dispose (GObject *object)
{
  KitDemoPlayer *self = KIT_DEMO_PLAYER (object);

  if (self->game != NULL) {
    kit_player_end_turn (self);
    kit_canvas_set_stage (self->canvas, NULL);
  }
  g_clear_weak_pointer (&self->choice.widget);
  g_clear_pointer (&self->controls, kit_controls_free);
  g_clear_pointer (&self->game, kit_stage_free);
  g_clear_pointer (&self->game_before_restart, kit_stage_free);
  g_clear_pointer (&self->recording, kit_stage_free);
  g_clear_pointer (&self->hint_text, g_free);
  g_clear_pointer (&self->log_file, fclose);
  G_OBJECT_CLASS (kit_demo_player_parent_class)->dispose (object);
}

static void
kit_demo_player_class_init (KitDemoPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kit_demo_player_dispose;
  widget_class->grab_focus = kit_demo_player_grab_focus;
  g_type_ensure (KIT_TYPE_CANVAS);
  g_type_ensure (KIT_TYPE_PEN);
  g_type_ensure (KIT_TYPE_POLL_VIEW);
  g_type_ensure (KIT_TYPE_PREDICTION_BAR);
  g_type_ensure (KIT_TYPE_TEAM_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/demos/player.ui");
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, verdict);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, caption);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, result);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, result_code);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, help);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, hint);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, show_me);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, maths_button);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, maths);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, canvas);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, badge);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, panel);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, panel_box);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, pause);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, speed);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, scrubber);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, buttons);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, again);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, next);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, next_round);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, round_count);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, stars);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, clock);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, my_turn);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, help_place);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, prediction);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, class_bars);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, play_bar);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, pen_button);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, wipe);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, leave);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, class_help_place);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, clicker_note);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, pen);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, poll_view);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPlayer, teams);
  gtk_widget_class_bind_template_callback (widget_class, kit_player_update);
  gtk_widget_class_bind_template_callback (widget_class, kit_player_use_class_key);
  gtk_widget_class_bind_template_callback (widget_class, kit_player_toggle_pen);
  gtk_widget_class_bind_template_callback (widget_class, on_predicted);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, run_action);
    if (actions[i].key != 0)
      gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                           actions[i].name, NULL);
  }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "player.redo", NULL);
  for (const char *const *name = (const char *const[]){ "won", "next", "changed", NULL }; *name != NULL;
       name++)
    g_signal_new (*name, KIT_TYPE_DEMO_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_demo_player_init (KitDemoPlayer *self)
{
  self->choice.target = KIT_NO_TARGET;
  gtk_widget_init_template (GTK_WIDGET (self));
  kit_name_from_tooltips (GTK_WIDGET (self));
  kit_widget_set_accessible_name (self->maths_button, _ ("The Maths"));
}

GtkWidget *
kit_demo_player_new (const KitDemo *demo, const KitLevel *level)
{
  KitDemoPlayer *self = g_object_new (KIT_TYPE_DEMO_PLAYER, NULL);

  kit_demo_player_start (self, demo, level, FALSE);
  return GTK_WIDGET (self);
}
