/* A row for each preset. Undo cannot reach the presets' file, so removing or replacing one asks first. */
#include "ui/race/presets-group.h"

#include <glib/gi18n.h>

#include "race/name.h"
#include "ui/shell/widgets.h"
#include "workshop/presets.h"

#define NAME_KEY "preset"

struct _KitPresetsGroup {
  AdwPreferencesGroup parent_instance;
  GtkEditable *name;
  GtkLabel *problem;
  GtkListBox *list;

  KitHost *host;
};

G_DEFINE_FINAL_TYPE (KitPresetsGroup, kit_presets_group, ADW_TYPE_PREFERENCES_GROUP)

static void list_presets (KitPresetsGroup *self);

static void
report (KitPresetsGroup *self, const GError *error, const char *success)
{
  kit_widget_set_class (self->problem, "error", error != NULL);
  kit_label_show (self->problem, error != NULL ? error->message : success);
}

static void
on_used (const KitReply *reply, gpointer user_data)
{
  g_autoptr (KitPresetsGroup) self = user_data;

  /* The window may have been closed meanwhile. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    report (self, reply->error, reply->result.message);
}

static void
on_use (KitPresetsGroup *self, GObject *button)
{
  KitCommand command = { .kind = KIT_COMMAND_USE_PRESET,
                         .use_preset.name = g_object_get_data (button, NAME_KEY) };

  kit_host_ask_full (self->host, &(KitRequest){ .kind = KIT_REQUEST_EXECUTE, .execute = command }, on_used,
                     g_object_ref (self));
}

/* Calls FUNC (SELF, RESPONSE, DIALOG) if the leader says yes. The dialog holds NAME. */
static void
confirm (KitPresetsGroup *self, const char *name, const char *heading_format, const char *label,
         GCallback func)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, NULL, NULL));
  g_autofree char *heading = g_strdup_printf (heading_format, name);

  adw_message_dialog_set_heading (dialog, heading);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "yes", label, NULL);
  adw_message_dialog_set_response_appearance (dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), NAME_KEY, g_strdup (name), g_free);
  g_signal_connect_object (dialog, "response::yes", func, self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
remove_preset (KitPresetsGroup *self, const char *response, GObject *dialog)
{
  g_autoptr (GError) error = NULL;

  kit_preset_remove (g_object_get_data (dialog, NAME_KEY), &error);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  list_presets (self);
  report (self, error, NULL);
}

static void
on_remove (KitPresetsGroup *self, GObject *button)
{
  confirm (self, g_object_get_data (button, NAME_KEY), _ ("Remove “%s”?"), _ ("Remove"),
           G_CALLBACK (remove_preset));
}

static void
add_button (KitPresetsGroup *self, AdwActionRow *row, GtkWidget *button, const char *name, GCallback func)
{
  g_object_set_data_full (G_OBJECT (button), NAME_KEY, g_strdup (name), g_free);
  g_signal_connect_swapped (button, "clicked", func, self);
  adw_action_row_add_suffix (row, button);
}

static void
add_row (KitPresetsGroup *self, const char *name)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *use_name = g_strdup_printf (_ ("Use %s"), name);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *use =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Use")), "valign", GTK_ALIGN_CENTER, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  kit_widget_set_accessible_name (use, use_name);
  add_button (self, row, use, name, G_CALLBACK (on_use));
  add_button (self, row, kit_icon_button_new ("user-trash-symbolic", remove_name), name,
              G_CALLBACK (on_remove));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static void
list_presets (KitPresetsGroup *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = kit_presets_list (&error);

  kit_list_box_clear (self->list);
  for (char **name = names; name != NULL && *name != NULL; name++)
    add_row (self, *name);
  gtk_widget_set_visible (GTK_WIDGET (self->list), names != NULL && names[0] != NULL);
  report (self, error, NULL);
}

static void
save_preset (KitPresetsGroup *self)
{
  g_autoptr (GError) error = NULL;

  if (kit_preset_save (gtk_editable_get_text (self->name), &kit_host_get_race (self->host)->settings,
                       &error)) {
    gtk_editable_set_text (self->name, "");
    list_presets (self);
  }
  report (self, error, NULL);
}

static void
on_save (KitPresetsGroup *self)
{
  g_auto (GStrv) names = kit_presets_list (NULL);

  for (char **name = names; name != NULL && *name != NULL; name++) {
    if (kit_names_match (*name, gtk_editable_get_text (self->name))) {
      confirm (self, *name, _ ("Replace “%s”?"), _ ("Replace"), G_CALLBACK (save_preset));
      return;
    }
  }
  save_preset (self);
}

static void
kit_presets_group_class_init (KitPresetsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/race/presets-group.ui");
  gtk_widget_class_bind_template_child (widget_class, KitPresetsGroup, name);
  gtk_widget_class_bind_template_child (widget_class, KitPresetsGroup, problem);
  gtk_widget_class_bind_template_child (widget_class, KitPresetsGroup, list);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
kit_presets_group_init (KitPresetsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesGroup *
kit_presets_group_new (KitHost *host)
{
  KitPresetsGroup *self = g_object_new (KIT_TYPE_PRESETS_GROUP, NULL);

  self->host = host;
  list_presets (self);
  return ADW_PREFERENCES_GROUP (self);
}
