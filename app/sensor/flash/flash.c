/* Runs avrdude at each speed in turn, and reads its progress and its complaints. */
#include "sensor/flash/flash.h"

#include <glib/gi18n.h>

#define MARKS_PER_BAR 50
#define READ_BYTES 256

/* Optiboot, then the older Nanos' bootloader; and each again, since a board can miss its first reset. */
static const char *const bauds[] = { "115200", "57600", "115200", "57600" };

/* What avrdude says when another speed would not help. Each message takes the port's name. */
static const struct {
  const char *clue;
  GIOErrorEnum code;
  const char *message;
} causes[] = {
  { "Permission denied", G_IO_ERROR_PERMISSION_DENIED,
    N_ ("You are not allowed to use %s. Ask to be added to the “dialout” group, then log in again.") },
  { "resource busy", G_IO_ERROR_BUSY,
    N_ ("Another program is using %s. Close it, or wait half a minute, and try again.") },
  { "No such file", G_IO_ERROR_NOT_FOUND, N_ ("There is no port %s. Check that the board is plugged in.") },
  { "cannot set attributes", G_IO_ERROR_INVALID_ARGUMENT, N_ ("%s is not a serial port.") },
  { "expected signature", G_IO_ERROR_NOT_SUPPORTED,
    N_ ("The board on %s is not an Arduino Uno or Nano with an ATmega328P, so it was left as it was.") },
};

typedef struct {
  char *port, *operation;
  KitFlashProgress progress;
  gpointer data;
  guint attempt;
  GSubprocess *avrdude;
  GString *output;
} Job;

static void start_attempt (GTask *task);

const char *
kit_flash_stage_describe (KitFlashStage stage)
{
  static const char *const descriptions[] = {
    [KIT_FLASH_CONNECTING] = N_ ("Looking for the board…"),
    [KIT_FLASH_WRITING] = N_ ("Writing the firmware…"),
    [KIT_FLASH_CHECKING] = N_ ("Checking what was written…"),
  };

  return _ (descriptions[stage]);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->port);
  g_free (job->operation);
  g_clear_object (&job->avrdude);
  g_string_free (job->output, TRUE);
  g_free (job);
}

/* avrdude draws "Writing | ####…", and then "Reading | ####…" as it checks. */
static void
report_progress (GTask *task)
{
  Job *job = g_task_get_task_data (task);
  const char *writing = strstr (job->output->str, "Writing | ");
  int marks = 0;

  if (job->progress == NULL || g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return;
  for (const char *c = writing; c != NULL && *c != '\0'; c++)
    marks += *c == '#';
  job->progress (writing == NULL          ? KIT_FLASH_CONNECTING
                 : marks <= MARKS_PER_BAR ? KIT_FLASH_WRITING
                                          : KIT_FLASH_CHECKING,
                 MIN (1, marks / (2.0 * MARKS_PER_BAR)), job->data);
}

/* Returns NULL if it is worth trying again. */
static GError *
explain_failure (const Job *job)
{
  if (strstr (job->output->str, "Writing | ") != NULL)
    return g_error_new (
        G_IO_ERROR, G_IO_ERROR_FAILED,
        _ ("The firmware did not reach the board on %s whole. Check the cable and try again."), job->port);
  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (strstr (job->output->str, causes[i].clue) != NULL)
      return g_error_new (G_IO_ERROR, causes[i].code, _ (causes[i].message), job->port);
  if (job->attempt + 1 < G_N_ELEMENTS (bauds))
    return NULL;
  return g_error_new (
      G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
      _ ("No Arduino answered on %s at either speed. Unplug any radio from pins 0 and 1, and try again."),
      job->port);
}

static void
on_ended (GObject *avrdude, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  GError *error;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (g_subprocess_get_successful (job->avrdude)) {
    g_task_return_boolean (task, TRUE);
    return;
  }
  g_debug ("avrdude said: %s", job->output->str);
  error = explain_failure (job);
  if (error != NULL) {
    g_task_return_error (task, error);
    return;
  }
  job->attempt++;
  start_attempt (task);
}

static void
on_output (GObject *pipe, GAsyncResult *result, gpointer data)
{
  GTask *task = data;
  Job *job = g_task_get_task_data (task);
  g_autoptr (GBytes) bytes = g_input_stream_read_bytes_finish (G_INPUT_STREAM (pipe), result, NULL);

  if (bytes == NULL)
    g_subprocess_force_exit (job->avrdude);
  if (bytes == NULL || g_bytes_get_size (bytes) == 0) {
    g_subprocess_wait_async (job->avrdude, NULL, on_ended, task);
    return;
  }
  g_string_append_len (job->output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  report_progress (task);
  g_input_stream_read_bytes_async (G_INPUT_STREAM (pipe), READ_BYTES, G_PRIORITY_DEFAULT,
                                   g_task_get_cancellable (task), on_output, task);
}

static void
start_attempt (GTask *task)
{
  Job *job = g_task_get_task_data (task);

  g_clear_object (&job->avrdude);
  g_string_truncate (job->output, 0);
  report_progress (task);
  /* Left to itself, avrdude would spend a minute on the wrong speed. */
  job->avrdude = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                                   "avrdude", "-p", "atmega328p", "-c", "arduino", "-x", "attempts=1", "-D",
                                   "-P", job->port, "-b", bauds[job->attempt], "-U", job->operation, NULL);
  if (job->avrdude == NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("Flashing needs the program avrdude. Install it and try again."));
  else
    g_input_stream_read_bytes_async (g_subprocess_get_stdout_pipe (job->avrdude), READ_BYTES,
                                     G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_output,
                                     g_object_ref (task));
}

void
kit_flash_async (const char *port, const char *image_path, GCancellable *cancellable,
                 KitFlashProgress progress, GAsyncReadyCallback done, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  Job job = { g_strdup (port), g_strdup_printf ("flash:w:%s:i", image_path), progress, data,
              .output = g_string_new (NULL) };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  if (!g_file_test (image_path, G_FILE_TEST_IS_REGULAR))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("The firmware image “%s” is missing or damaged."), image_path);
  /* avrdude would take such a name for a host to connect to. */
  else if (g_str_has_prefix (port, "net:"))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("%s is not a serial port."),
                             port);
  else
    start_attempt (task);
}

gboolean
kit_flash_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
