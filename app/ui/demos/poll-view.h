/* Shows a poll, with a heading and the buttons for its phase, and lets the pointer and the keys work it. It
 * emits "changed" when they have. */
#pragma once

#include <gtk/gtk.h>

#include "demos/class/poll.h"

#define KIT_TYPE_POLL_VIEW (kit_poll_view_get_type ())
G_DECLARE_FINAL_TYPE (KitPollView, kit_poll_view, KIT, POLL_VIEW, GtkBox)

/* Shows POLL as it now stands, and TEAM as the one that answers. It does not take POLL, so give it another,
 * or NULL, before you free that. */
void kit_poll_view_show (KitPollView *self, KitPoll *poll, const char *team);

/* These return whether the key had a use. The first has only the keys that count hands, which a slide's vote
 * shares. */
gboolean kit_poll_use_counting_key (KitPoll *poll, guint key);
gboolean kit_poll_view_use_key (KitPollView *self, guint key);
