/* Shows a node, and lets it be given a job or a new number. */
#include "ui/sensors/node-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "race/log/describe.h"
#include "race/units.h"
#include "ui/shell/widgets.h"

/* The drop-down lists the roles in their order, and then the teams. The last role, a team's car with no team,
 * is shown as "Not in use". */
#define FIRST_TEAM (KIT_ROLE_TEAM_CAR + 1)

/* The rate of answers is rounded to this, so that the number does not flicker. */
#define ANSWER_STEP_PERCENT 5

/* A clock error that is smaller than this is shown as +0.000, never as -0.000. */
#define MIN_SHOWN_ERROR_PERCENT 0.0005

struct _KitNodeRow {
  AdwBin parent_instance;
  GtkLabel *title;
  GtkLabel *health;
  GtkBox *lamps;
  GtkLabel *lamp_a;
  GtkLabel *lamp_b;
  GtkLabel *lamp_ball;
  GtkDropDown *job;
  GtkWidget *renumber;
  GtkSpinButton *new_number;

  KitHost *host;
  guint channel;
  int number;
};

G_DEFINE_FINAL_TYPE (KitNodeRow, kit_node_row, ADW_TYPE_BIN)

static void
show_lamp (GtkLabel *lamp, gboolean lit, const char *lit_text, const char *dark_text)
{
  kit_label_show (lamp, lit ? lit_text : dark_text);
  kit_widget_set_class (lamp, "lit", lit);
}

static void
show_job (KitNodeRow *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  KitAssignment assignment = kit_race_get_assignment (race, self->number);
  const KitTeam *own_team = kit_race_get_team (race, assignment.team);
  g_autofree const char **jobs = g_new0 (const char *, FIRST_TEAM + race->teams->len + 1);

  for (KitRole role = 0; role < KIT_ROLE_TEAM_CAR; role++)
    jobs[role] = kit_role_title (role);
  jobs[KIT_ROLE_TEAM_CAR] = _ ("Not in use");
  for (guint i = 0; i < race->teams->len; i++) {
    const KitTeam *team = race->teams->pdata[i];

    jobs[FIRST_TEAM + i] = team->name;
  }

  guint selected = own_team != NULL ? FIRST_TEAM + own_team->index : assignment.role;
  kit_drop_down_set_quietly (self->job, self, jobs, selected);
}

static void
show_health (KitNodeRow *self, const KitNodeView *node)
{
  int answer_percent = (int) lround (node->answer_rate * 100 / ANSWER_STEP_PERCENT) * ANSWER_STEP_PERCENT;
  double round_trip_ms = (double) node->round_trip_us / KIT_US_PER_MS;
  double error_percent = fabs (node->fast_percent) < MIN_SHOWN_ERROR_PERCENT ? 0 : node->fast_percent;

  if (!node->present)
    kit_label_show (self->health, _ ("Not answering"));
  else if (!node->has_inputs)
    kit_label_show (self->health, _ ("Listening"));
  else if (!node->rate_known)
    kit_label_show (self->health, _ ("Measuring its clock…"));
  else
    kit_label_printf (self->health, _ ("Answers %1$d %% in %2$.0f ms · clock error %3$+.3f %%, corrected"),
                      answer_percent, round_trip_ms, error_percent);
}

void
kit_node_row_update (KitNodeRow *self, const KitChannelView *channel, const KitNodeView *node)
{
  gboolean assignable = node->has_inputs && channel->kind == KIT_CHANNEL_PORT;

  self->channel = channel->id;
  self->number = node->number;
  if (node->has_inputs)
    kit_label_printf (self->title, _ ("Sensor %d"), node->number);
  else
    kit_label_show (self->title, _ (channel->protocol->title));
  show_health (self, node);
  show_lamp (self->lamp_a, node->levels[KIT_SENSED_A], _ ("A broken"), _ ("A clear"));
  show_lamp (self->lamp_b, node->levels[KIT_SENSED_B], _ ("B broken"), _ ("B clear"));
  show_lamp (self->lamp_ball, !node->levels[KIT_SENSED_BALL], _ ("Ball off!"), _ ("Ball on"));
  gtk_widget_set_visible (GTK_WIDGET (self->lamps), node->has_inputs && node->present);
  gtk_widget_set_visible (GTK_WIDGET (self->job), assignable);
  gtk_widget_set_visible (self->renumber, assignable);
  show_job (self);
}

static void
on_job_selected (KitNodeRow *self)
{
  const GPtrArray *teams = kit_host_get_race (self->host)->teams;
  guint index = gtk_drop_down_get_selected (self->job);
  KitAssignment assignment = { .node = self->number };

  if (index < FIRST_TEAM) {
    assignment.role = (KitRole) index;
  } else if (index - FIRST_TEAM < teams->len) {
    const KitTeam *team = teams->pdata[index - FIRST_TEAM];

    assignment.role = KIT_ROLE_TEAM_CAR;
    assignment.team = team->id;
  } else {
    return;
  }
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_ASSIGN, .assign = assignment });
}

static void
on_renumber (KitNodeRow *self)
{
  gtk_spin_button_update (self->new_number);

  KitRequest request = {
    .kind = KIT_REQUEST_RENUMBER,
    .renumber.channel = self->channel,
    .renumber.node = self->number,
    .renumber.new_number = gtk_spin_button_get_value_as_int (self->new_number),
  };
  kit_host_ask (self->host, &request);
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->renumber));
}

static void
kit_node_row_class_init (KitNodeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/sensors/node-row.ui");
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, title);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, health);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, lamps);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, lamp_a);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, lamp_b);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, lamp_ball);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, job);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, renumber);
  gtk_widget_class_bind_template_child (widget_class, KitNodeRow, new_number);
  gtk_widget_class_bind_template_callback (widget_class, on_job_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_renumber);
}

static void
kit_node_row_init (KitNodeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_node_row_new (KitHost *host)
{
  KitNodeRow *self = g_object_new (KIT_TYPE_NODE_ROW, NULL);

  self->host = host;
  return GTK_WIDGET (self);
}
