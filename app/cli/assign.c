/* towerkit-cli assign: gives a sensor node its job. */
#include "cli/race-io.h"
#include "race/error.h"

#define MAX_NODE_NUMBER 255

static gboolean gate, clip_on;
static char *team_name;

static const GOptionEntry options[] = {
  KIT_FLAG_OPTION ("gate", &gate, N_ ("It stands at the line")),
  KIT_FLAG_OPTION ("clip-on", &clip_on, N_ ("It rides on whichever car is racing")),
  KIT_TEXT_OPTION ("team", &team_name, N_ ("It rides on this team’s car"), N_ ("NAME")),
  G_OPTION_ENTRY_NULL,
};

static KitRole
chosen_role (void)
{
  if (gate)
    return KIT_ROLE_GATE;
  if (clip_on)
    return KIT_ROLE_CLIP_ON;
  if (team_name != NULL)
    return KIT_ROLE_TEAM_CAR;
  return KIT_ROLE_UNASSIGNED;
}

static gboolean
assign (char **operands, GError **error)
{
  KitCommand command = { .kind = KIT_COMMAND_ASSIGN, .assign.role = chosen_role () };
  int n_roles_given = gate + clip_on + (team_name != NULL);

  if (n_roles_given > 1) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Give only one of --gate, --clip-on and --team."));
    return FALSE;
  }
  if (!kit_parse_count_option ("NODE", operands[1], 0, MAX_NODE_NUMBER, &command.assign.node, error))
    return FALSE;

  g_autoptr (KitWorkshop) workshop = kit_workshop_open (operands[0], kit_now (), error);
  if (workshop == NULL)
    return FALSE;
  if (team_name != NULL) {
    const KitTeam *team = kit_race_find_team (kit_workshop_get_race (workshop), team_name);

    if (team == NULL)
      return kit_refuse (error, _ ("There is no team called “%s”."), team_name);
    command.assign.team = team->id;
  }
  return kit_workshop_execute (workshop, &command, kit_now (), NULL, error);
}

const KitSubcommand kit_subcommand_assign = {
  .name = "assign",
  .operands = "FILE NODE",
  .summary = N_ ("Give a sensor its job"),
  .n_operands = 2,
  .options = options,
  .run = assign,
};
