/* Labels, fields and drop-downs. */
#include "ui/shell/widgets.h"

#define POINTS_PER_INCH 72
#define USUAL_DPI 96.0
#define USUAL_TEXT_POINTS 11
#define USUAL_TEXT_PX (USUAL_TEXT_POINTS * USUAL_DPI / POINTS_PER_INCH)

/* A name may be a hundred letters long, which is too wide for a drop-down. */
#define MAX_ITEM_CHARS 60
#define SPIN_CHARS 6

void
kit_label_show (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text != NULL ? text : "") != 0)
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
kit_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  kit_label_show (label, text);
}

void
kit_widget_set_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
kit_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
kit_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

gboolean
kit_field_report (gpointer field, GtkLabel *label, const GError *error)
{
  kit_widget_set_class (field, "error", error != NULL);
  kit_label_show (label, error != NULL ? error->message : NULL);
  if (error != NULL)
    gtk_widget_grab_focus (field);
  return error == NULL;
}

static void
block_handlers (gpointer widget, gpointer owner)
{
  g_signal_handlers_block_matched (widget, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

static void
unblock_handlers (gpointer widget, gpointer owner)
{
  g_signal_handlers_unblock_matched (widget, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

void
kit_widget_set_quietly (gpointer widget, gpointer owner, const char *first_property, ...)
{
  va_list arguments;

  block_handlers (widget, owner);
  va_start (arguments, first_property);
  g_object_set_valist (widget, first_property, arguments);
  va_end (arguments);
  unblock_handlers (widget, owner);
}

GtkWidget *
kit_spin_row_new (const char *title, const char *detail, double min, double max, double step,
                  GtkSpinButton **spin)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", detail, NULL);

  *spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (min, max, step));
  g_object_set (*spin, "valign", GTK_ALIGN_CENTER, "width-chars", SPIN_CHARS, NULL);
  kit_widget_set_accessible_name (*spin, title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (*spin));
  return row;
}

GtkWidget *
kit_icon_button_new (const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", name, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "flat");
  kit_widget_set_accessible_name (button, name);
  return button;
}

/* TEXT is an expression that gives a list item's text. */
static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item, GtkExpression *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", MAX_ITEM_CHARS, NULL);

  gtk_list_item_set_child (item, label);
  gtk_expression_bind (gtk_expression_ref (text), label, "label", item);
}

/* The open list is only as wide as its labels insist on, so there they insist on room for their text. */
static void
widen_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  gboolean is_too_long = g_utf8_strlen (gtk_label_get_text (label), -1) > MAX_ITEM_CHARS;

  gtk_label_set_ellipsize (label, is_too_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_width_chars (label, is_too_long ? MAX_ITEM_CHARS : -1);
}

static void
free_expression (gpointer expression, GClosure *closure)
{
  gtk_expression_unref (expression);
}

void
kit_drop_down_label_items (GtkDropDown *drop_down, GType item_type, const char *property)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkExpression *item = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");
  GtkExpression *text = gtk_property_expression_new (item_type, item, property);

  g_signal_connect_data (factory, "setup", G_CALLBACK (set_up_item), text, free_expression, 0);
  gtk_drop_down_set_factory (drop_down, factory);

  g_autoptr (GtkListItemFactory) list_factory = gtk_signal_list_item_factory_new ();
  g_signal_connect_data (list_factory, "setup", G_CALLBACK (set_up_item), gtk_expression_ref (text),
                         free_expression, 0);
  g_signal_connect (list_factory, "bind", G_CALLBACK (widen_item), NULL);
  gtk_drop_down_set_list_factory (drop_down, list_factory);
}

static gboolean
holds_strings (GtkStringList *list, const char *const *strings)
{
  guint count = g_strv_length ((char **) strings);

  if (g_list_model_get_n_items (G_LIST_MODEL (list)) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!g_str_equal (gtk_string_list_get_string (list, i), strings[i]))
      return FALSE;
  return TRUE;
}

void
kit_drop_down_set_items (GtkDropDown *drop_down, const char *const *items)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);

  if (model == NULL)
    kit_drop_down_label_items (drop_down, GTK_TYPE_STRING_OBJECT, "string");
  else if (holds_strings (GTK_STRING_LIST (model), items))
    return;

  g_autoptr (GtkStringList) list = gtk_string_list_new (items);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

void
kit_drop_down_set_quietly (GtkDropDown *drop_down, gpointer owner, const char *const *items, guint selected)
{
  block_handlers (drop_down, owner);
  kit_drop_down_set_items (drop_down, items);
  gtk_drop_down_set_selected (drop_down, selected);
  unblock_handlers (drop_down, owner);
}

typedef struct {
  GtkWidget *widget;
  void (*func) (gpointer widget);
} Call;

static gboolean
make_call (gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GtkWidget) widget = call->widget;

  if (gtk_widget_get_realized (widget))
    call->func (widget);
  return G_SOURCE_REMOVE;
}

void
kit_widget_call_soon (gpointer widget, GCallback func)
{
  Call call = { .widget = g_object_ref (widget), .func = (void (*) (gpointer)) func };

  g_idle_add_full (G_PRIORITY_HIGH, make_call, g_memdup2 (&call, sizeof call), NULL);
}

const KitPalette *
kit_style_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return kit_palette (adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style));
}

double
kit_text_scale (void)
{
  g_autofree char *font_name = NULL;
  int dpi_1024ths = 0;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi_1024ths, "gtk-font-name", &font_name, NULL);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (font_name != NULL ? font_name : "");
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double dpi = dpi_1024ths > 0 ? dpi_1024ths / 1024.0 : USUAL_DPI;
  double size_px = pango_font_description_get_size_is_absolute (font) ? size : size * dpi / POINTS_PER_INCH;
  return MAX (1, size_px / USUAL_TEXT_PX);
}
