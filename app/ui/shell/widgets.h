/* Small helpers for labels, fields, drop-downs and styles. */
#pragma once

#include <adwaita.h>

#include "draw/palette.h"

/* Sets a label's text, and hides the label if TEXT is NULL or empty. */
void kit_label_show (GtkLabel *label, const char *text);
void kit_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

void kit_widget_set_class (gpointer widget, const char *css_class, gboolean wanted);
void kit_widget_set_accessible_name (gpointer widget, const char *name);
void kit_list_box_clear (GtkListBox *list);

/* Shows ERROR's message in LABEL, and marks and focuses FIELD. If ERROR is NULL, clears the message and the
 * mark, and returns TRUE. */
gboolean kit_field_report (gpointer field, GtkLabel *label, const GError *error);

/* As g_object_set, but without running the handlers that OWNER has connected to WIDGET. It is for making a
 * control show what the model holds, which must not be taken for a change by the user. */
void kit_widget_set_quietly (gpointer widget, gpointer owner, const char *first_property,
                             ...) G_GNUC_NULL_TERMINATED;

/* Returns a new row with a spin button from MIN to MAX, and that button through SPIN. */
GtkWidget *kit_spin_row_new (const char *title, const char *detail, double min, double max, double step,
                             GtkSpinButton **spin);

/* A flat button with an icon, whose NAME is its tooltip too. */
GtkWidget *kit_icon_button_new (const char *icon_name, const char *name);

/* Has a drop-down show each item, an ITEM_TYPE, as its string PROPERTY, cut short if it is very long. */
void kit_drop_down_label_items (GtkDropDown *drop_down, GType item_type, const char *property);

/* Gives a drop-down copies of ITEMS, a list that ends with NULL, unless it has them already. */
void kit_drop_down_set_items (GtkDropDown *drop_down, const char *const *items);

/* The same, and selects one of them, without running the handlers that OWNER has connected to it. */
void kit_drop_down_set_quietly (GtkDropDown *drop_down, gpointer owner, const char *const *items,
                                guint selected);

/* Calls FUNC (WIDGET) once the present event is over, unless its window has gone. A spin button changes as
 * it loses the focus, and GTK would use freed memory if that destroyed the widget that was about to get it.
 */
void kit_widget_call_soon (gpointer widget, GCallback func);

/* The palette that matches the window's style. */
const KitPalette *kit_style_palette (void);

/* How many times larger than usual the user has asked for text to be, by scaling it or by choosing a font. */
double kit_text_scale (void);
