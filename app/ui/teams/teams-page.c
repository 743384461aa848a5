/* Keeps a card for each team. */
#include "ui/teams/teams-page.h"

#include <glib/gi18n.h>

#include "ui/import/import.h"
#include "ui/shell/page-header.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"
#include "ui/teams/team-card.h"

#define MAX_CARDS 100

struct _KitTeamsPage {
  AdwBin parent_instance;
  AdwBin *header;
  GtkEditable *name;
  GtkSpinButton *count;
  GtkWidget *pupil_tools;
  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *filled;
  GtkFlowBox *cards;
  GtkLabel *overflow;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitTeamsPage, kit_teams_page, ADW_TYPE_BIN)

/* Gives the slot at INDEX a card for TEAM, or hides it if TEAM is NULL. The flow box is not bound to the list
 * of teams, because slots must never be removed: GTK 4.8 keeps a pointer to the last one that had the cursor,
 * and an arrow key would follow it. */
static void
fill_slot (KitTeamsPage *self, guint index, KitTeamItem *team)
{
  GtkFlowBoxChild *slot = gtk_flow_box_get_child_at_index (self->cards, (int) index);

  if (slot == NULL) {
    slot = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, NULL);
    gtk_flow_box_append (self->cards, GTK_WIDGET (slot));
  }

  GtkWidget *card = gtk_flow_box_child_get_child (slot);
  KitTeamItem *shown = card != NULL ? kit_team_card_get_item (KIT_TEAM_CARD (card)) : NULL;
  if (team != shown)
    gtk_flow_box_child_set_child (slot, team != NULL ? kit_team_card_new (self->host, team) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (slot), team != NULL);
}

static void
refresh (KitTeamsPage *self)
{
  GListModel *teams = kit_host_get_teams (self->host);
  guint n_teams = g_list_model_get_n_items (teams);
  guint n_cards = MIN (n_teams, MAX_CARDS);

  for (guint i = 0; i < n_cards; i++) {
    g_autoptr (KitTeamItem) team = g_list_model_get_item (teams, i);

    fill_slot (self, i, team);
  }
  for (guint i = n_cards; gtk_flow_box_get_child_at_index (self->cards, (int) i) != NULL; i++)
    fill_slot (self, i, NULL);

  if (n_cards < n_teams)
    kit_label_printf (self->overflow,
                      _ ("Only the first %u teams are shown here. Results and exports have them all."),
                      n_cards);
  else
    kit_label_show (self->overflow, NULL);
  gtk_widget_set_visible (self->pupil_tools, n_teams > 0);
  gtk_stack_set_visible_child (self->stack, n_teams > 0 ? self->filled : self->empty);
}

static void
add_team (KitTeamsPage *self)
{
  const char *name = gtk_editable_get_text (self->name);

  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_ADD_TEAM, .add_team.name = name });
  gtk_editable_set_text (self->name, "");
}

static void
number_teams (KitTeamsPage *self)
{
  gtk_spin_button_update (self->count);

  int count = gtk_spin_button_get_value_as_int (self->count);
  kit_host_execute (self->host,
                    &(KitCommand){ .kind = KIT_COMMAND_NUMBER_TEAMS, .number_teams.count = count });
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KIT_TEAMS_PAGE (widget)->name));
}

static void
kit_teams_page_class_init (KitTeamsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/teams/teams-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, header);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, name);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, count);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, pupil_tools);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, filled);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, cards);
  gtk_widget_class_bind_template_child (widget_class, KitTeamsPage, overflow);
  gtk_widget_class_bind_template_callback (widget_class, add_team);
  gtk_widget_class_bind_template_callback (widget_class, number_teams);
}

static void
kit_teams_page_init (KitTeamsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_teams_page_new (KitHost *host)
{
  KitTeamsPage *self = g_object_new (KIT_TYPE_TEAMS_PAGE, NULL);

  self->host = host;
  adw_bin_set_child (self->header, kit_page_header_new (host));
  kit_import_accept_drops (host, GTK_WIDGET (self));
  kit_watch_while_shown (kit_host_get_teams (host), "items-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
