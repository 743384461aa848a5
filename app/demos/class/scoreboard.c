/* Keeps the teams' points, and whose turn it is. */
#include "demos/class/scoreboard.h"

#include <glib/gi18n.h>

#define USUAL_TEAMS 4

KitScoreboard *
kit_scoreboard_new (void)
{
  KitScoreboard *board = g_rc_box_new0 (KitScoreboard);

  board->n_teams = USUAL_TEAMS;
  return board;
}

static void
clear (gpointer board)
{
  g_strfreev (((KitScoreboard *) board)->names);
}

void
kit_scoreboard_unref (KitScoreboard *board)
{
  g_rc_box_release_full (board, clear);
}

/* Returns the team's place in BOARD, or −1. */
static int
find_team (const KitScoreboard *board, const char *name)
{
  for (int i = 0; board->names != NULL && i < board->n_teams; i++)
    if (g_str_equal (board->names[i], name))
      return i;
  return -1;
}

void
kit_scoreboard_set_names (KitScoreboard *board, const char *const *names)
{
  KitScoreboard before = *board;
  int count = MIN ((int) g_strv_length ((GStrv) names), KIT_MAX_CLASS_TEAMS);
  int n_new = 0;

  if (count == 0 && board->names == NULL)
    return;
  *board = (KitScoreboard){ .names = count > 0 ? g_strdupv ((GStrv) names) : NULL,
                            .n_teams = count > 0 ? count : USUAL_TEAMS };
  for (int i = 0; i < count; i++)
    n_new += find_team (&before, names[i]) < 0;
  for (int i = 0; i < count; i++) {
    int place = find_team (&before, names[i]);

    if (place < 0 && n_new == 1 && count == before.n_teams)
      place = i;
    if (place >= 0)
      board->points[i] = before.points[place];
    if (place == before.turn)
      board->turn = i;
  }
  g_strfreev (before.names);
}

void
kit_scoreboard_set_count (KitScoreboard *board, int n_teams)
{
  if (board->names != NULL)
    return;
  board->n_teams = CLAMP (n_teams, 1, KIT_MAX_CLASS_TEAMS);
  board->turn %= board->n_teams;
}

char *
kit_scoreboard_name (const KitScoreboard *board, int team)
{
  return board->names != NULL ? g_strdup (board->names[team]) : g_strdup_printf (_ ("Team %d"), team + 1);
}

void
kit_scoreboard_add (KitScoreboard *board, int team, int points)
{
  board->points[team] = MAX (0, board->points[team] + points);
}

void
kit_scoreboard_pass_turn (KitScoreboard *board)
{
  board->turn = (board->turn + 1) % board->n_teams;
}
