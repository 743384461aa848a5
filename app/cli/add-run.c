/* towerkit-cli add-run: adds a result that was timed elsewhere. */
#include <stdio.h>

#include "cli/race-io.h"
#include "race/units.h"

static KitRunArguments arguments;
static char *time_text, *drops_text;
static gboolean as_json;

static const GOptionEntry options[] = {
  KIT_RUN_OPTIONS (arguments),
  KIT_TEXT_OPTION ("time", &time_text, N_ ("Such as 41.27, 1:00.001 or dnf"), N_ ("TIME")),
  KIT_TEXT_OPTION ("drops", &drops_text, N_ ("How often the ball fell"), "N"),
  KIT_JSON_OPTION (&as_json),
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_options (const KitRace *race, KitAddRunCommand *run, GError **error)
{
  gint64 drops = 0;

  if (!kit_run_arguments_check (&arguments, race, &run->height_mm, error))
    return FALSE;
  if (!kit_text_is_dnf (time_text) && !kit_parse_time (time_text, KIT_SECONDS, &run->time_ms, error))
    return kit_prefix_option_error ("--time", error);
  if (!kit_parse_count_option ("--drops", drops_text, 0, KIT_MAX_DROPS, &drops, error))
    return FALSE;

  run->team = arguments.team;
  run->car = arguments.car;
  run->clean = arguments.clean;
  run->warm_up = arguments.warm_up;
  run->drops = (int) drops;
  return TRUE;
}

static void
print_added_run (const KitRun *run)
{
  if (as_json) {
    g_autoptr (JsonBuilder) json = json_builder_new ();

    json_builder_begin_object (json);
    json_builder_add_int_value (json_builder_set_member_name (json, "id"), run->id);
    json_builder_end_object (json);
    kit_subcommand_print_json (json);
  } else {
    g_autofree char *sum = kit_run_format_sum (run, KIT_SHEET_DECIMALS);

    printf (_ ("Entry %1$d: %2$s\n"), (int) run->id, sum);
  }
}

static gboolean
add_run (char **operands, GError **error)
{
  KitCommand command = { .kind = KIT_COMMAND_ADD_RUN };
  g_auto (KitResult) result = { 0 };

  if (!kit_subcommand_require ("--time", time_text, error))
    return FALSE;

  g_autoptr (KitWorkshop) workshop = kit_workshop_open (operands[0], kit_now (), error);
  if (workshop == NULL || !read_options (kit_workshop_get_race (workshop), &command.add_run, error))
    return FALSE;
  if (!kit_workshop_execute (workshop, &command, kit_now (), &result, error))
    return FALSE;
  print_added_run (kit_race_get_run (kit_workshop_get_race (workshop), result.last_entry));
  return TRUE;
}

const KitSubcommand kit_subcommand_add_run = {
  .name = "add-run",
  .operands = "FILE",
  .summary = N_ ("Add a run that was timed elsewhere"),
  .n_operands = 1,
  .options = options,
  .run = add_run,
};
