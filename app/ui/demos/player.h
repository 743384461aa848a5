/* One playable level, with its text and controls. It must end up inside a KitWindow, or a window of one.
 * It emits "won" when the pupil earns stars, "next" when they ask for the next level or a class asks to go
 * on, and "changed" after anything has happened in the game. */
#pragma once

#include <adwaita.h>

#include "demos/catalogue/codes.h"
#include "demos/catalogue/replay.h"
#include "demos/frame/rounds.h"
#include "demos/frame/stage.h"

#define KIT_TYPE_DEMO_PLAYER (kit_demo_player_get_type ())
G_DECLARE_FINAL_TYPE (KitDemoPlayer, kit_demo_player, KIT, DEMO_PLAYER, GtkBox)

/* It expands to fill its place, so give it a height request (560 suits a page) inside anything that scrolls.
 */
GtkWidget *kit_demo_player_new (const KitDemo *demo, const KitLevel *level);

/* Starts LEVEL with a fresh seed. HAS_NEXT offers a button once it is won. */
void kit_demo_player_start (KitDemoPlayer *self, const KitDemo *demo, const KitLevel *level,
                            gboolean has_next);

/* Starts a challenge, which is the level's first round with no help. The result code at the end is that of
 * the first try to be finished, and later tries get fresh cases. */
void kit_demo_player_start_challenge (KitDemoPlayer *self, const KitChallenge *challenge);

/* Plays REPLAY, which must be of the player's present level. The pupil's own game waits meanwhile. The caller
 * may free REPLAY. */
void kit_demo_player_watch (KitDemoPlayer *self, const KitReplay *replay);

/* The level's rounds so far, with the present one if it has ended. */
KitRounds kit_demo_player_get_rounds (KitDemoPlayer *self);

/* The stage on show, which belongs to the player. It may be freed at the next restart or change of level. */
KitStage *kit_demo_player_get_stage (KitDemoPlayer *self);

/* The same, but never a recording. */
KitStage *kit_demo_player_get_game (KitDemoPlayer *self);

/* Class mode is for one projector: large text, a show of hands at each question, teams that take turns, and a
 * pen. Wins are not recorded in it. */
void kit_demo_player_set_class_mode (KitDemoPlayer *self, gboolean in_class);

/* Gives class mode a button for leaving it, which activates ACTION. */
void kit_demo_player_set_leave_action (KitDemoPlayer *self, const char *action);

/* In class mode, takes a press of a clicker. Returns FALSE if it is the caller's to act on, by going to the
 * next or the previous level or slide: forward on Go On, and back before anything else has been pressed. */
gboolean kit_demo_player_click (KitDemoPlayer *self, gboolean forward);

/* Like kit_sandbox_log_load, for a sandbox that has just been started. The last game's log is left alone. */
gboolean kit_demo_player_restore_sandbox (KitDemoPlayer *self, const char *log, GError **error);
