/* Shows one dialog for each held run, the oldest first. */
#include "ui/questions/question-dialog.h"

#include <glib/gi18n.h>

#include "race/scoring/hold.h"
#include "ui/questions/questions.h"

static const char *const responses[KIT_N_ANSWERS] = { "fix", "keep", "again" };

typedef struct {
  KitHost *host;
  GWeakRef parent, object;
  char *skip_label;
  void (*func) (gpointer object);
  KitCommand commands[KIT_N_ANSWERS]; /* For the run that is being asked about. */
} Asking;

static void ask_next (Asking *asking);

static void
finish (Asking *asking, gboolean go_on)
{
  g_autoptr (GObject) object = g_weak_ref_get (&asking->object);

  if (go_on && object != NULL)
    asking->func (object);
  g_weak_ref_clear (&asking->parent);
  g_weak_ref_clear (&asking->object);
  g_object_unref (asking->host);
  g_free (asking->skip_label);
  g_free (asking);
}

static void
on_reply (const KitReply *reply, gpointer asking)
{
  ask_next (asking);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Asking *asking)
{
  g_signal_handlers_disconnect_by_data (dialog, asking);
  for (int i = 0; i < KIT_N_ANSWERS; i++) {
    if (g_str_equal (response, responses[i]) && kit_host_get_window (asking->host) != NULL) {
      KitRequest request = { .kind = KIT_REQUEST_EXECUTE, .execute = asking->commands[i] };

      kit_host_ask_full (asking->host, &request, on_reply, asking);
      return;
    }
  }
  finish (asking, g_str_equal (response, "skip"));
}

static void
ask_next (Asking *asking)
{
  const KitRace *race = kit_host_get_race (asking->host);
  g_autoptr (GPtrArray) held = kit_race_list_held (race);
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&asking->parent);

  if (held->len == 0 || parent == NULL) {
    finish (asking, held->len == 0);
    return;
  }

  g_auto (KitRunQuestion) question = kit_question_about (race, held->pdata[0]);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question.heading, question.text));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  if (asking->skip_label != NULL)
    adw_message_dialog_add_response (dialog, "skip", asking->skip_label);
  for (int i = KIT_N_ANSWERS; i-- > 0;) {
    asking->commands[i] = kit_answer_command (question.held_run, i);
    if (question.labels[i] != NULL)
      adw_message_dialog_add_response (dialog, responses[i], question.labels[i]);
  }
  adw_message_dialog_set_response_appearance (dialog, responses[question.likeliest], ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), asking);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
kit_ask_about_held_runs (KitHost *host, GtkWindow *parent, const char *skip_label, GCallback func,
                         gpointer object)
{
  Asking *asking = g_new0 (Asking, 1);

  asking->host = g_object_ref (host);
  asking->skip_label = g_strdup (skip_label);
  asking->func = (void (*) (gpointer)) func;
  g_weak_ref_init (&asking->parent, parent);
  g_weak_ref_init (&asking->object, object);
  ask_next (asking);
}
