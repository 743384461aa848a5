/* Lists the turns to come. */
#include "ui/race/running-order-list.h"

#include <glib/gi18n.h>

#include "race/units.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define MAX_TURNS_LISTED 60
#define MAX_ROW_CHARS 24

struct _KitRunningOrderList {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkLabel *ending;
  GtkListBox *list;
  GtkWidget *measure_all, *start_final;

  KitHost *host;
  char *rows_key; /* Sums up the rows, so that they are made again only if they have changed. */
};

G_DEFINE_FINAL_TYPE (KitRunningOrderList, kit_running_order_list, ADW_TYPE_BIN)

static void
show_ending (KitRunningOrderList *self, const GArray *turns)
{
  gint64 left_ms = kit_running_order_estimate_ms (kit_host_get_race (self->host), turns->len);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) end = g_date_time_add (now, left_ms * KIT_US_PER_MS);
  g_autofree char *time = g_date_time_format (end, "%H:%M");

  g_autofree char *round = kit_turn_format_round (&g_array_index (turns, KitTurn, 0));

  kit_label_show (self->heading, round);
  kit_label_printf (
      self->ending,
      ngettext ("%1$u run to go, ending at about %2$s", "%1$u runs to go, ending at about %2$s", turns->len),
      turns->len, time);
}

static void
add_row (KitRunningOrderList *self, const char *text, gint64 team)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", MAX_ROW_CHARS, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "tooltip-text", _ ("Let this team go next"), NULL);

  kit_widget_set_accessible_name (row, text);
  g_object_set_data (G_OBJECT (row), "team", GSIZE_TO_POINTER (team));
  gtk_list_box_append (self->list, row);
}

static char *
format_turn (const KitTurn *turn, guint index)
{
  const char *driver = kit_turn_get_driver (turn)->name;
  gint64 height_mm = kit_team_next_height_mm (turn->team);

  if (turn->owner != NULL)
    return g_strdup_printf (turn->clean ? _ ("%1$u.  %2$s, no paper") : _ ("%1$u.  %2$s, with paper"),
                            index + 1, driver);
  if (height_mm > 0)
    return g_strdup_printf ("%u.  %s, %s cm", index + 1, driver, kit_format_centimetres (height_mm).text);
  return g_strdup_printf ("%u.  %s", index + 1, driver);
}

static void
refresh (KitRunningOrderList *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  g_autoptr (GArray) turns = kit_running_order_turns (race);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) key = g_string_new (NULL);

  gboolean has_heats_left = turns->len > 0 && !g_array_index (turns, KitTurn, 0).in_final;
  gtk_widget_set_visible (self->measure_all, turns->len > 0 && !kit_race_is_drag (race));
  gtk_widget_set_visible (self->start_final, race->settings.finalists > 0 && has_heats_left);
  if (turns->len == 0 || g_array_index (turns, KitTurn, 0).is_extra) {
    g_array_set_size (turns, 0);
    kit_label_show (self->heading, _ ("No more runs to come"));
    kit_label_show (self->ending, NULL);
  } else {
    show_ending (self, turns);
  }
  for (guint i = 0; i < MIN (turns->len, MAX_TURNS_LISTED); i++) {
    const KitTurn *turn = &g_array_index (turns, KitTurn, i);
    char *text = format_turn (turn, i);

    g_ptr_array_add (texts, text);
    g_string_append_printf (key, "%s %d\n", text, (int) turn->team->id);
  }
  if (g_strcmp0 (key->str, self->rows_key) == 0)
    return;
  g_free (self->rows_key);
  self->rows_key = g_strdup (key->str);
  kit_list_box_clear (self->list);
  for (guint i = 0; i < texts->len; i++)
    add_row (self, texts->pdata[i], g_array_index (turns, KitTurn, i).team->id);
}

static void
on_row_activated (KitRunningOrderList *self, GtkListBoxRow *row)
{
  gint64 team = (gint64) GPOINTER_TO_SIZE (g_object_get_data (G_OBJECT (row), "team"));

  kit_host_set_chosen_team (self->host, team);

  /* Showing the page again puts the focus back in the form. */
  kit_window_show_page (kit_host_get_window (self->host), "race");
}

static void
kit_running_order_list_finalize (GObject *object)
{
  KitRunningOrderList *self = KIT_RUNNING_ORDER_LIST (object);

  g_free (self->rows_key);
  G_OBJECT_CLASS (kit_running_order_list_parent_class)->finalize (object);
}

static void
kit_running_order_list_class_init (KitRunningOrderListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_running_order_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/race/running-order-list.ui");
  gtk_widget_class_bind_template_child (widget_class, KitRunningOrderList, heading);
  gtk_widget_class_bind_template_child (widget_class, KitRunningOrderList, ending);
  gtk_widget_class_bind_template_child (widget_class, KitRunningOrderList, list);
  gtk_widget_class_bind_template_child (widget_class, KitRunningOrderList, measure_all);
  gtk_widget_class_bind_template_child (widget_class, KitRunningOrderList, start_final);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
kit_running_order_list_init (KitRunningOrderList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_running_order_list_new (KitHost *host)
{
  KitRunningOrderList *self = g_object_new (KIT_TYPE_RUNNING_ORDER_LIST, NULL);

  self->host = host;
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
