/* GTK 4.8 would otherwise call an icon button "GtkButton". */
#include "ui/demos/names.h"

void
kit_name_control (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (GTK_IS_DROP_DOWN (widget))
    kit_name_control (gtk_widget_get_first_child (widget), name);
}

void
kit_name_from_tooltips (GtkWidget *widget)
{
  if (gtk_widget_get_tooltip_text (widget) != NULL)
    kit_name_control (widget, gtk_widget_get_tooltip_text (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    kit_name_from_tooltips (child);
}
