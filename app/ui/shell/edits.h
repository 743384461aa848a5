/* Text fields whose edits are never lost. One is saved on Enter, when the focus leaves it, and when its
 * window closes. */
#pragma once

#include <gtk/gtk.h>

/* Saves FIELD's text, or returns FALSE with an error that says what is wrong with it. */
typedef gboolean (*KitSaveEditFunc) (gpointer owner, GtkEditable *field, GError **error);

/* An error is shown in PROBLEM. That and OWNER must last as long as FIELD is on the screen. */
void kit_edit_attach (GtkEditable *field, GtkLabel *problem, KitSaveEditFunc save, gpointer owner);

/* Shows what is saved, unless the user has typed something that is not saved yet. */
void kit_edit_show (GtkEditable *field, const char *text);

/* Saves every edit within WIDGET, and whatever has been typed in a spin button. Returns FALSE if one is
 * refused for the first time, so that the window can stay open to say why. Closing it again gives that edit
 * up. */
gboolean kit_edits_save_all (GtkWidget *widget);
