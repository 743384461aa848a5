/* Shows the teams' points, and lets the teacher change them. */
#include "ui/demos/team-bar.h"

#include <glib/gi18n.h>

#include "ui/shell/widgets.h"

#define SCOREBOARD_KEY "kit-scoreboard"
#define MAX_TEAMS_IN_ROW 8
#define GAP 4

typedef struct {
  GtkWidget *button;
  GtkLabel *name, *points;
} Tile;

struct _KitTeamBar {
  GtkGrid parent_instance;
  int n_tiles;
  Tile tiles[KIT_MAX_CLASS_TEAMS];
};

G_DEFINE_FINAL_TYPE (KitTeamBar, kit_team_bar, GTK_TYPE_GRID)

static guint changed_signal;

KitScoreboard *
kit_window_scoreboard (KitWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), SCOREBOARD_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (window), SCOREBOARD_KEY, kit_scoreboard_new (),
                            (GDestroyNotify) kit_scoreboard_unref);
  return g_object_get_data (G_OBJECT (window), SCOREBOARD_KEY);
}

static void
add_point (KitScoreboard *board, int team)
{
  kit_scoreboard_add (board, team, 1);
}

static void
take_point (KitScoreboard *board, int team)
{
  kit_scoreboard_add (board, team, -1);
}

static void
give_turn (KitScoreboard *board, int team)
{
  board->turn = team;
}

static void
add_team (KitScoreboard *board, int team)
{
  kit_scoreboard_set_count (board, board->n_teams + 1);
}

static void
remove_team (KitScoreboard *board, int team)
{
  kit_scoreboard_set_count (board, board->n_teams - 1);
}

static void
clear_points (KitScoreboard *board, int team)
{
  memset (board->points, 0, sizeof board->points);
}

static const struct {
  const char *name, *label;
  void (*run) (KitScoreboard *board, int team);
} actions[] = {
  { "teams.add-point", N_ ("Add a Point"), add_point },
  { "teams.take-point", N_ ("Take a Point Away"), take_point },
  { "teams.give-turn", N_ ("Make It This Team’s Turn"), give_turn },
  { "teams.add", N_ ("Add Another Team"), add_team },
  { "teams.remove", N_ ("Remove the Last Team"), remove_team },
  { "teams.clear", N_ ("Set Every Team’s Points to 0"), clear_points },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *team)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (kit_window_scoreboard (kit_window_of (widget)), g_variant_get_int32 (team));
  g_signal_emit (widget, changed_signal, 0);
}

static void
make_menu_when_opened (GtkMenuButton *button, gpointer team)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new (_ (actions[i].label), NULL);

    g_menu_item_set_action_and_target (item, actions[i].name, "i", GPOINTER_TO_INT (team));
    g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
    g_menu_append_item (menu, item);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static Tile
new_tile (int team)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", GAP, NULL);
  Tile tile = {
    .button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", box, "direction", GTK_ARROW_UP, "focus-on-click",
                            FALSE, NULL),
    .name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0, "hexpand", TRUE,
                          NULL),
    .points = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "team-points", NULL }, NULL),
  };

  gtk_widget_add_css_class (tile.button, "team-tile");
  gtk_box_append (box, GTK_WIDGET (tile.name));
  gtk_box_append (box, GTK_WIDGET (tile.points));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (tile.button), make_menu_when_opened,
                                         GINT_TO_POINTER (team), NULL);
  return tile;
}

/* A tile is hidden and never removed, since its own menu may be what has taken its team away. */
static void
lay_out (KitTeamBar *self, int n_teams)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int n_rows = (n_teams + MAX_TEAMS_IN_ROW - 1) / MAX_TEAMS_IN_ROW;
  int in_row = (n_teams + n_rows - 1) / n_rows;

  for (; self->n_tiles < n_teams; self->n_tiles++) {
    self->tiles[self->n_tiles] = new_tile (self->n_tiles);
    gtk_grid_attach (GTK_GRID (self), self->tiles[self->n_tiles].button, 0, 0, 1, 1);
  }
  for (int i = 0; i < self->n_tiles; i++) {
    GtkGridLayoutChild *place =
        GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (layout, self->tiles[i].button));

    gtk_grid_layout_child_set_column (place, i < n_teams ? i % in_row : 0);
    gtk_grid_layout_child_set_row (place, i < n_teams ? i / in_row : 0);
    gtk_widget_set_visible (self->tiles[i].button, i < n_teams);
  }
}

void
kit_team_bar_update (KitTeamBar *self)
{
  const KitScoreboard *board = kit_window_scoreboard (kit_window_of (self));

  lay_out (self, board->n_teams);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "teams.add", board->names == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "teams.remove", board->names == NULL);
  for (int i = 0; i < board->n_teams; i++) {
    const Tile *tile = &self->tiles[i];
    int points = board->points[i];
    g_autofree char *name = kit_scoreboard_name (board, i);
    g_autofree char *label = g_strconcat (i == board->turn ? "▸ " : "", name, NULL);
    g_autofree char *number = g_strdup_printf ("%d", points);
    g_autofree char *spoken =
        g_strdup_printf (ngettext ("%s, %d point", "%s, %d points", (gulong) points), name, points);

    if (g_str_equal (label, gtk_label_get_text (tile->name)) &&
        g_str_equal (number, gtk_label_get_text (tile->points)))
      continue;
    gtk_label_set_text (tile->name, label);
    gtk_label_set_text (tile->points, number);
    kit_widget_set_class (tile->button, "has-turn", i == board->turn);
    kit_widget_set_accessible_name (tile->button, spoken);
  }
}

static void
kit_team_bar_class_init (KitTeamBarClass *klass)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), actions[i].name, "i", run_action);
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_TEAM_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_team_bar_init (KitTeamBar *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", GAP, "row-spacing", GAP, NULL);
}
