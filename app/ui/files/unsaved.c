/* Has the worker try once more to save, and then goes by what it reports. */
#include "ui/files/unsaved.h"

#include <glib/gi18n.h>

#include "ui/shell/edits.h"

#define DEPARTURE_KEY "kit-departure"

/* The host owns it. There is one at a time, and the latest wish replaces an earlier one. */
typedef struct {
  KitLeaveFunc leave; /* NULL if the leader is not leaving. */
  char *path;
  char *saved_in;    /* The workshop's path when the leader asked to leave. */
  GtkWindow *dialog; /* While the question is open. */
} Departure;

static void
departure_free (Departure *departure)
{
  g_free (departure->path);
  g_free (departure->saved_in);
  g_free (departure);
}

static Departure *
departure_of (KitHost *host)
{
  if (g_object_get_data (G_OBJECT (host), DEPARTURE_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (host), DEPARTURE_KEY, g_new0 (Departure, 1),
                            (GDestroyNotify) departure_free);
  return g_object_get_data (G_OBJECT (host), DEPARTURE_KEY);
}

static gboolean
leave_now (gpointer host)
{
  Departure *departure = departure_of (host);
  KitLeaveFunc leave = departure->leave;
  g_autofree char *path = g_steal_pointer (&departure->path);

  departure->leave = NULL;
  if (leave != NULL && kit_host_get_window (host) != NULL)
    leave (host, path);
  return G_SOURCE_REMOVE;
}

/* Leaving may destroy the window, which must not happen in the middle of a reply or a dialog's response. */
static void
leave_soon (KitHost *host)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, leave_now, g_object_ref (host), g_object_unref);
}

static void
on_response (KitHost *host, const char *response)
{
  departure_of (host)->dialog = NULL;
  if (g_str_equal (response, "discard")) {
    leave_soon (host);
    return;
  }
  departure_of (host)->leave = NULL;
  if (g_str_equal (response, "save-copy"))
    g_action_group_activate_action (kit_host_get_actions (host), "save-copy", NULL);
}

static GtkWindow *
ask (KitHost *host)
{
  const char *failure = kit_host_get_save_state (host)->failure;
  g_autofree char *text = g_strjoin (
      "\n\n",
      _ ("If you leave this workshop now, its latest results may be lost. A copy will hold them all."),
      failure, NULL);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      kit_window_get_front (kit_host_get_window (host)), _ ("Not Everything Is Saved"), text));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Leave Without Saving"),
                                    "save-copy", _ ("_Save a Copy…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save-copy", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save-copy");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), host);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

static void
on_saving_tried (const KitReply *reply, gpointer host)
{
  const KitSaveState *state = kit_host_get_save_state (host);
  Departure *departure = departure_of (host);
  gboolean just_rescued = state->rescue_notice != NULL && g_strcmp0 (state->path, departure->saved_in) != 0;

  if (departure->leave == NULL || departure->dialog != NULL)
    return;

  /* The leader must first see where a rescued workshop has gone. */
  if (just_rescued)
    departure->leave = NULL;
  else if (state->has_unsaved)
    departure->dialog = ask (host);
  else
    leave_soon (host);
}

/* A name on the Teams page is saved when the focus leaves it. */
static void
save_edits (KitHost *host)
{
  GtkWindow *window = GTK_WINDOW (kit_host_get_window (host));
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  if (window != NULL && GTK_IS_TEXT (gtk_window_get_focus (window)))
    gtk_window_set_focus (window, NULL);
  for (GList *item = windows; item != NULL; item = item->next)
    kit_edits_save_all (item->data);
}

void
kit_leave_when_saved (KitHost *host, KitLeaveFunc leave, const char *path)
{
  Departure *departure = departure_of (host);

  save_edits (host);

  g_free (departure->path);
  g_free (departure->saved_in);
  departure->leave = leave;
  departure->path = g_strdup (path);
  departure->saved_in = g_strdup (kit_host_get_path (host));
  kit_host_ask_full (host, &(KitRequest){ .kind = KIT_REQUEST_SAVE_NOW }, on_saving_tried, host);
}

static void
destroy_window (KitHost *host, const char *unused)
{
  gtk_window_destroy (GTK_WINDOW (kit_host_get_window (host)));
}

static gboolean
on_close_request (KitHost *host)
{
  kit_leave_when_saved (host, destroy_window, NULL);
  return GDK_EVENT_STOP;
}

void
kit_guard_closing (KitHost *host)
{
  g_signal_connect_swapped (kit_host_get_window (host), "close-request", G_CALLBACK (on_close_request), host);
}
