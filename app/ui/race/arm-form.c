/* Shows the next run, and passes on whatever the leader types or chooses for it. */
#include "ui/race/arm-form.h"

#include <glib/gi18n.h>

#include "race/scoring/drag-words.h"
#include "ui/shell/next-run.h"
#include "ui/shell/team-chooser.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

struct _KitArmForm {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkDropDown *team;
  GtkBox *height_box;
  GtkEditable *height;
  GtkCheckButton *warm_up;
  GtkWidget *arm_button;
  GtkLabel *drivers;
  GtkLabel *problem;

  KitHost *host;
  KitNextRun *next_run;
  KitTeamChooser *team_chooser;
};

G_DEFINE_FINAL_TYPE (KitArmForm, kit_arm_form, ADW_TYPE_BIN)

/* A height that is known is used if none is typed. Towers are rebuilt between runs, so the team's last height
 * is only a hint. */
static char *
format_height_hint (KitArmForm *self, const KitTeam *team)
{
  gint64 known_mm = kit_next_run_get_known_height_mm (self->next_run);
  const KitRun *last = kit_team_get_last_run (team);

  if (known_mm > 0)
    return g_strdup_printf ("%s ✓", kit_format_centimetres (known_mm).text);
  if (last != NULL)
    return g_strdup_printf (_ ("was %s"), kit_format_centimetres (last->height_mm).text);
  return NULL;
}

static void
refresh_height (KitArmForm *self, const KitTeam *team)
{
  const char *text = kit_next_run_get_text (self->next_run);
  const char *problem = kit_next_run_get_problem (self->next_run);
  g_autofree char *hint = format_height_hint (self, team);
  gboolean was_typed_elsewhere = !g_str_equal (text, gtk_editable_get_text (self->height));

  g_object_set (self->height, "placeholder-text", hint, NULL);
  kit_widget_set_class (self->height, "error", problem != NULL);
  kit_label_show (self->problem, problem);
  if (!was_typed_elsewhere)
    return;

  kit_widget_set_quietly (self->height, self, "text", text, NULL);
  gtk_editable_set_position (self->height, -1);
  if (*text != '\0' && gtk_widget_get_mapped (GTK_WIDGET (self)))
    kit_arm_form_focus (self);
}

static char *
format_drivers (const KitTurn *turn)
{
  if (turn->owner == NULL)
    return NULL;

  g_autofree char *call = kit_drag_format_call (turn->team->name, turn->owner->name, turn->clean);
  g_autofree char *task = kit_drag_format_task (turn->team->name, turn->owner->name, turn->clean);
  return g_strjoin (" ", call, task, NULL);
}

static void
refresh (KitArmForm *self)
{
  KitTurn turn = kit_host_get_turn (self->host);
  g_autofree char *drivers = format_drivers (&turn);

  if (turn.team == NULL)
    return;

  if (turn.in_final)
    kit_label_show (self->heading, _ ("Next in the final"));
  else
    kit_label_printf (self->heading, _ ("Next in round %d"), turn.round);
  kit_label_show (self->drivers, drivers);
  kit_team_chooser_show (self->team_chooser, turn.team->id);
  kit_widget_set_quietly (self->warm_up, self, "active", kit_next_run_get_warm_up (self->next_run), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->height_box), turn.owner == NULL);
  refresh_height (self, turn.team);
}

static void
on_team_chosen (gint64 team, gpointer user_data)
{
  KitArmForm *self = user_data;

  kit_host_set_chosen_team (self->host, team);
}

static void
on_height_changed (KitArmForm *self)
{
  kit_next_run_set_text (self->next_run, gtk_editable_get_text (self->height));
}

static void
on_height_entered (KitArmForm *self)
{
  gboolean must_reveal = kit_next_run_get_step (self->next_run) == KIT_STEP_REVEAL_SCORE;

  gtk_widget_activate_action (GTK_WIDGET (self), must_reveal ? "race.reveal-score" : "race.arm", NULL);
}

static void
on_warm_up_toggled (KitArmForm *self)
{
  kit_next_run_set_warm_up (self->next_run, gtk_check_button_get_active (self->warm_up));
}

static void
on_skip (KitArmForm *self)
{
  kit_next_run_skip (self->next_run);
  kit_arm_form_focus (self);
}

void
kit_arm_form_focus (KitArmForm *self)
{
  if (kit_race_is_drag (kit_host_get_race (self->host)))
    gtk_widget_grab_focus (self->arm_button);
  else
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->height));
}

static void
kit_arm_form_class_init (KitArmFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/arm-form.ui");
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, heading);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, team);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, height_box);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, height);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, warm_up);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, arm_button);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, drivers);
  gtk_widget_class_bind_template_child (widget_class, KitArmForm, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_height_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_warm_up_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_height_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_skip);
}

static void
kit_arm_form_init (KitArmForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_arm_form_new (KitHost *host)
{
  KitArmForm *self = g_object_new (KIT_TYPE_ARM_FORM, NULL);

  self->host = host;
  self->next_run = kit_next_run_of (host);
  self->team_chooser = kit_team_chooser_attach (self->team, kit_host_get_teams (host), on_team_chosen, self);
  kit_watch (self->next_run, "changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
