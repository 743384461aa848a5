/* The teams that take turns in class mode, and their points. */
#pragma once

#include <glib.h>

#define KIT_MAX_CLASS_TEAMS 24

/* Anyone may read these. */
typedef struct {
  GStrv names; /* The workshop's teams; or NULL, and then the teams are numbered. */
  int n_teams;
  int turn;
  int points[KIT_MAX_CLASS_TEAMS];
} KitScoreboard;

/* It starts with four numbered teams. It is a GRcBox, so g_rc_box_acquire adds a reference. */
KitScoreboard *kit_scoreboard_new (void);
void kit_scoreboard_unref (KitScoreboard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitScoreboard, kit_scoreboard_unref)

/* Copies NAMES, or goes back to numbered teams if there are none. A team keeps its points if it keeps its
 * name, or if it is the only one to be renamed. */
void kit_scoreboard_set_names (KitScoreboard *board, const char *const *names);

/* For numbered teams. There is always at least one, and a team that is taken away and put back has its
 * points. */
void kit_scoreboard_set_count (KitScoreboard *board, int n_teams);

/* The caller frees the name. */
char *kit_scoreboard_name (const KitScoreboard *board, int team);

/* POINTS may be negative, but no team goes below 0. */
void kit_scoreboard_add (KitScoreboard *board, int team, int points);
void kit_scoreboard_pass_turn (KitScoreboard *board);
