/* towerkit-cli time: times one run from the sensors. */
#include <signal.h>
#include <stdio.h>

#include "cli/race-io.h"
#include "platform/folders.h"
#include "race/error.h"
#include "race/units.h"
#include "sensor/protocols/list.h"
#include "workshop/controller.h"
#include "workshop/resume.h"

#define PRACTICE_PORT "practice"
#define MIN_BAUD 2400
#define MAX_BAUD 4000000
#define WAKE_EVERY_MS 50

/* A finish from just within the time cap may take this long to arrive. */
#define CAP_GRACE_US 2000000

static volatile sig_atomic_t interrupted;
static KitRunArguments arguments;
static char **ports, *protocol_name, *baud_text, *follow_text;

static const GOptionEntry options[] = {
  KIT_RUN_OPTIONS (arguments),
  {
      .long_name = "port",
      .arg = G_OPTION_ARG_FILENAME_ARRAY,
      .arg_data = &ports,
      .description = N_ ("A serial port, or “practice”; may be given more than once"),
      .arg_description = N_ ("PORT"),
  },
  KIT_TEXT_OPTION ("protocol", &protocol_name, N_ ("towerkit (the default), plain, zround or robitronic"),
                   N_ ("NAME")),
  KIT_TEXT_OPTION ("baud", &baud_text, N_ ("The link’s speed, if not the protocol’s usual one"), "N"),
  KIT_TEXT_OPTION ("follow", &follow_text, N_ ("With a lap counter, the transponder to time"), "N"),
  G_OPTION_ENTRY_NULL,
};

/* What has been printed so far. */
typedef struct {
  guint n_laps;
  char *advice;
  char *trouble;
  char *rescue_notice;
} Printed;

/* Prints MESSAGE unless it is NULL or the same as the LAST one. */
static void
print_if_new (char **last, const char *message)
{
  if (message != NULL && g_strcmp0 (*last, message) != 0)
    fprintf (stderr, "%s\n", message);
  g_free (*last);
  *last = g_strdup (message);
}

static void
on_trouble (KitController *controller, const char *message, Printed *printed)
{
  print_if_new (&printed->trouble, message);
}

static const char *
first_advice (const GPtrArray *channels)
{
  for (guint i = 0; i < channels->len; i++) {
    const KitChannelView *channel = channels->pdata[i];

    if (channel->advice != NULL)
      return channel->advice;
  }
  return NULL;
}

static const KitRun *
latest_run (KitController *controller)
{
  return kit_controller_get_race (controller)->latest;
}

static void
print_progress (KitController *controller, Printed *printed)
{
  const GArray *laps_ms = latest_run (controller)->laps_ms;

  while (printed->n_laps < laps_ms->len) {
    gint64 lap_ms = g_array_index (laps_ms, gint64, printed->n_laps);

    printed->n_laps++;
    printf (_ ("lap %1$u: %2$s s\n"), printed->n_laps, kit_format_seconds_to (lap_ms, 3).text);
  }
  fflush (stdout);
  print_if_new (&printed->advice, first_advice (kit_controller_get_channels (controller)));
  print_if_new (&printed->rescue_notice, kit_controller_get_save_state (controller)->rescue_notice);
}

static void
on_interrupt (int number)
{
  interrupted = TRUE;
}

static gboolean
wake_up (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

/* A sensor that is out of touch may be holding the finish, so the cap waits until it has been back a while.
 */
static gboolean
has_passed_cap (KitController *controller, gint64 in_touch_since_us)
{
  const KitRun *run = latest_run (controller);
  gint64 settled_up_to_us = kit_controller_get_run_time_us (controller) - CAP_GRACE_US;

  return run->state == KIT_RUN_RUNNING && in_touch_since_us < settled_up_to_us &&
         kit_run_elapsed_ms (run, settled_up_to_us) > kit_controller_get_race (controller)->settings.cap_ms;
}

/* Returns when the run has settled, or while it is still open if it is interrupted or passes the time cap. */
static void
follow_run (KitController *controller)
{
  Printed printed = { 0 };
  gulong handler = g_signal_connect (controller, "trouble", G_CALLBACK (on_trouble), &printed);
  guint timer = g_timeout_add (WAKE_EVERY_MS, wake_up, NULL);
  gint64 in_touch_since_us = kit_controller_get_run_time_us (controller);

  print_progress (controller, &printed);
  while (!latest_run (controller)->settled && !has_passed_cap (controller, in_touch_since_us)) {
    if (interrupted && kit_run_is_open (latest_run (controller)))
      break;
    g_main_context_iteration (NULL, TRUE);
    print_progress (controller, &printed);
    if (printed.advice != NULL)
      in_touch_since_us = kit_controller_get_run_time_us (controller);
  }
  g_source_remove (timer);
  g_signal_handler_disconnect (controller, handler);
  g_free (printed.advice);
  g_free (printed.trouble);
  g_free (printed.rescue_notice);
}

static gboolean
execute (KitController *controller, KitCommand command, GError **error)
{
  KitRequest request = { .kind = KIT_REQUEST_EXECUTE, .execute = command };

  return kit_controller_ask_and_wait (controller, &request, error);
}

static gboolean
end_open_run (KitController *controller, GError **error)
{
  gint64 id = latest_run (controller)->id;

  if (!kit_run_is_open (latest_run (controller)))
    return TRUE;
  if (interrupted)
    return execute (controller, (KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = id }, error) &&
           kit_refuse (error, _ ("The run was abandoned. “restore” with entry %d brings it back."), (int) id);

  fprintf (stderr, _ ("This run has passed the cap of %s."),
           kit_format_minutes (kit_controller_get_race (controller)->settings.cap_ms).text);
  fputc ('\n', stderr);
  return execute (controller, (KitCommand){ .kind = KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = id },
                  error);
}

/* Standard output has a line for each lap and nothing after them, so the result goes to standard error. */
static void
print_result (const KitRun *run)
{
  g_autofree char *sum = kit_run_format_sum (run, KIT_SHEET_DECIMALS);

  fprintf (stderr, "%s: %s\n", run->team->name, sum);
  if (run->held)
    kit_print_question (run);
}

static gboolean
read_link_options (KitChannelSpec *spec, GError **error)
{
  gint64 baud = 0;

  spec->protocol = protocol_name != NULL ? kit_protocol_find (protocol_name) : kit_protocols[0];
  if (spec->protocol == NULL) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--protocol is towerkit, plain, zround or robitronic, not “%s”."), protocol_name);
    return FALSE;
  }
  if (!kit_parse_count_option ("--baud", baud_text, MIN_BAUD, MAX_BAUD, &baud, error))
    return FALSE;
  spec->baud = (int) baud;
  return TRUE;
}

static gboolean
connect_ports (KitController *controller, GError **error)
{
  KitRequest request = { .kind = KIT_REQUEST_CONNECT, .connect.kind = KIT_CHANNEL_PORT };

  if (!read_link_options (&request.connect, error))
    return FALSE;
  for (const char *const *port = (const char *const *) ports; *port != NULL; port++) {
    gboolean is_given_again = g_strv_contains (port + 1, *port);

    request.connect.path = *port;
    if (!is_given_again && !kit_controller_ask_and_wait (controller, &request, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_arm_options (const KitRace *race, KitArmCommand *arm, GError **error)
{
  if (!kit_run_arguments_check (&arguments, race, &arm->height_mm, error))
    return FALSE;
  if (!kit_parse_count_option ("--follow", follow_text, 0, G_MAXUINT32, &arm->transponder, error))
    return FALSE;

  arm->follows_transponder = follow_text != NULL;
  arm->team = arguments.team;
  arm->car = arguments.car;
  arm->clean = arguments.clean;
  arm->warm_up = arguments.warm_up;
  arm->practice = g_strv_contains ((const char *const *) ports, PRACTICE_PORT);
  if (arm->practice && g_strv_length (ports) > 1)
    return kit_refuse (error, _ ("The practice track cannot be used together with real ports."));
  return TRUE;
}

static gboolean
start_practice (KitController *controller, GError **error)
{
  g_autofree char *image = kit_folder_path (KIT_FOLDER_FIRMWARE, KIT_FIRMWARE_IMAGE);

  return kit_controller_start_practice (controller, image, error);
}

static gboolean
arm_or_resume (KitController *controller, const char *path, GError **error)
{
  g_autoptr (KitWorkshop) workshop = kit_workshop_open (path, kit_now (), error);
  KitArmCommand arm = { 0 };

  if (workshop == NULL || !read_arm_options (kit_workshop_get_race (workshop), &arm, error))
    return FALSE;

  /* The controller gets the workshop only once every port is open, so that a refusal changes nothing. */
  if (!arm.practice && !connect_ports (controller, error))
    return FALSE;
  kit_controller_take_workshop (controller, g_steal_pointer (&workshop));
  if (arm.practice && !start_practice (controller, error))
    return FALSE;

  const KitRace *race = kit_controller_get_race (controller);
  if (kit_resume_instead_of_arming (race, &arm, kit_controller_get_run_time_us (controller))) {
    fprintf (stderr, _ ("Resuming the run by %s that was left open. Ctrl+C abandons it.\n"),
             race->latest->team->name);
    return TRUE;
  }
  return execute (controller, (KitCommand){ .kind = KIT_COMMAND_ARM, .arm = arm }, error);
}

static gboolean
time_run (char **operands, GError **error)
{
  g_autoptr (KitController) controller = kit_controller_new (&kit_system_time);

  signal (SIGINT, on_interrupt);
  if (!kit_subcommand_require ("--port", ports, error) || !arm_or_resume (controller, operands[0], error))
    return FALSE;

  /* Other programs wait for this word, so it is not translated. */
  puts ("armed");
  follow_run (controller);
  if (!end_open_run (controller, error))
    return FALSE;
  print_result (latest_run (controller));
  return TRUE;
}

const KitSubcommand kit_subcommand_time = {
  .name = "time",
  .operands = "FILE",
  .summary = N_ ("Time one run"),
  .n_operands = 1,
  .options = options,
  .run = time_run,
};
