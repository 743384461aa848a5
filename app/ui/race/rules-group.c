/* A field for each rule. Those that are left empty are dropped, and the rest close up. */
#include "ui/race/rules-group.h"

#include <glib/gi18n.h>

#include "race/scoring/rules.h"
#include "ui/shell/edits.h"
#include "ui/shell/watch.h"

struct _KitRulesGroup {
  AdwPreferencesGroup parent_instance;
  GtkWidget *usual;
  GtkLabel *problem;

  KitHost *host;
  GtkEditable *fields[KIT_MAX_RULES];
};

G_DEFINE_FINAL_TYPE (KitRulesGroup, kit_rules_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
set_rules (KitRulesGroup *self, const char *text, GError **error)
{
  KitSettingEntry change = { .id = KIT_SETTING_RULES, .text = text };

  if (!kit_setting_check (&change, error))
    return FALSE;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_SET, .set = change });
  return TRUE;
}

static gboolean
save_rules (gpointer owner, GtkEditable *field, GError **error)
{
  KitRulesGroup *self = owner;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < KIT_MAX_RULES; i++) {
    g_autofree char *rule =
        g_strstrip (g_strdelimit (g_strdup (gtk_editable_get_text (self->fields[i])), "\r\n", ' '));

    if (*rule != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", rule);
  }
  return set_rules (self, text->str, error);
}

static void
on_usual (KitRulesGroup *self)
{
  set_rules (self, "", NULL);
}

static void
refresh (KitRulesGroup *self)
{
  const KitSettings *settings = &kit_host_get_race (self->host)->settings;
  g_auto (GStrv) rules = kit_rules_list (settings);
  int n_rules = (int) g_strv_length (rules);

  for (int i = 0; i < KIT_MAX_RULES; i++)
    kit_edit_show (self->fields[i], i < n_rules ? rules[i] : "");
  gtk_widget_set_sensitive (self->usual, *settings->rules != '\0');
}

static void
kit_rules_group_class_init (KitRulesGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/race/rules-group.ui");
  gtk_widget_class_bind_template_child (widget_class, KitRulesGroup, usual);
  gtk_widget_class_bind_template_child (widget_class, KitRulesGroup, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_usual);
}

static void
kit_rules_group_init (KitRulesGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesGroup *
kit_rules_group_new (KitHost *host)
{
  KitRulesGroup *self = g_object_new (KIT_TYPE_RULES_GROUP, NULL);

  self->host = host;
  for (int i = 0; i < KIT_MAX_RULES; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Rule %d"), i + 1);

    self->fields[i] = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
    kit_edit_attach (self->fields[i], self->problem, save_rules, self);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->fields[i]));
  }
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  return ADW_PREFERENCES_GROUP (self);
}
