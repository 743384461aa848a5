/* Keeps a row for the team and for each pupil, and sends a command for each change. */
#include "ui/teams/team-card.h"

#include <glib/gi18n.h>

#include "export/emblem.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"
#include "ui/teams/pupil-menu.h"

/* A team's field shows at least this much of its name, and so sets the card's width. */
#define SHOWN_CHARS 12
#define ROW_SPACING_PX 2
#define MARKER_PX 22
#define MARKER_RADIUS_PX 8

struct _KitTeamCard {
  AdwBin parent_instance;
  GtkBox *title_row;
  GtkBox *members;
  GtkEditable *adder;

  KitHost *host;
  KitTeamItem *item;
};

G_DEFINE_FINAL_TYPE (KitTeamCard, kit_team_card, ADW_TYPE_BIN)

/* A row is a field and a button, for the team or for one member. */
typedef struct {
  KitHost *host;
  gint64 id;
  char *name; /* As it is saved; NULL while that is not known, and then the field sends nothing. */
  GtkEditable *field;
  GtkWidget *button; /* It removes the team, or opens a pupil's menu. */
  GtkLabel *absent;  /* Only for a pupil. */
} NameRow;

static void
name_row_free (NameRow *row)
{
  g_free (row->name);
  g_free (row);
}

static NameRow *
name_row_of (GtkWidget *box)
{
  return g_object_get_data (G_OBJECT (box), "name-row");
}

static void
rename_from_field (NameRow *row)
{
  const char *text = gtk_editable_get_text (row->field);

  if (row->name == NULL || g_str_equal (text, row->name))
    return;
  /* The old name is forgotten, so that the next refresh shows what is saved, even if this is refused. */
  g_clear_pointer (&row->name, g_free);
  kit_host_execute (
      row->host, &(KitCommand){ .kind = KIT_COMMAND_RENAME, .rename = { .target = row->id, .name = text } });
}

static void
remove_named (NameRow *row)
{
  kit_host_execute (row->host, &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = row->id });
}

static gint64
team_id (KitTeamCard *self)
{
  return kit_team_item_get_team (self->item)->id;
}

static void
draw_emblem (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  kit_draw_emblem (cr, kit_style_palette (), kit_team_item_get_team (item),
                   (KitPoint){ width / 2.0, height / 2.0 }, MARKER_RADIUS_PX);
}

static GtkWidget *
new_emblem (KitTeamCard *self)
{
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MARKER_PX, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (area, draw_emblem, g_object_ref (self->item), g_object_unref);
  return GTK_WIDGET (area);
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag, NameRow *row)
{
  GtkWidget *label = gtk_label_new (gtk_editable_get_text (row->field));

  gtk_widget_add_css_class (label, "chip");
  gtk_widget_add_css_class (label, "lit");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
}

/* Dragging in the field itself selects its text, so a pupil is dragged by this. */
static GtkWidget *
new_handle (NameRow *row)
{
  GtkWidget *handle = g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-drag-handle-symbolic", "width-request",
                                    MARKER_PX, "tooltip-text", _ ("Drag to another team"), "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_INT64, row->id);
  GtkDragSource *source =
      g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE, NULL);

  gtk_widget_set_cursor_from_name (handle, "grab");
  gtk_widget_add_css_class (handle, "dim-label");
  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), row);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  return handle;
}

static gboolean
on_drop (KitTeamCard *self, const GValue *member)
{
  kit_host_execute (
      self->host, &(KitCommand){ .kind = KIT_COMMAND_MOVE,
                                 .move = { .member = g_value_get_int64 (member), .team = team_id (self) } });
  return TRUE;
}

/* Makes BOX the row for the team or the pupil with that ID. */
static void
fill_row (KitTeamCard *self, GtkBox *box, gint64 id)
{
  gboolean is_team = id == team_id (self);
  GtkWidget *field = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  NameRow *row = g_new (NameRow, 1);

  *row = (NameRow){
    .host = self->host,
    .id = id,
    .field = GTK_EDITABLE (field),
    .button = is_team ? gtk_button_new_from_icon_name ("user-trash-symbolic")
                      : kit_pupil_menu_button_new (self->host, id),
  };
  gtk_widget_add_css_class (field, "quiet");
  kit_widget_set_class (field, "heading", is_team);
  g_object_set_data_full (G_OBJECT (box), "name-row", row, (GDestroyNotify) name_row_free);
  kit_widget_set_accessible_name (field, is_team ? _ ("Team’s name") : _ ("Pupil’s name"));
  gtk_widget_add_css_class (row->button, "flat");
  gtk_widget_add_controller (field, focus);
  g_signal_connect_swapped (field, "activate", G_CALLBACK (rename_from_field), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (rename_from_field), row);

  gtk_box_append (box, is_team ? new_emblem (self) : new_handle (row));
  gtk_box_append (box, field);
  if (is_team) {
    gtk_editable_set_width_chars (row->field, SHOWN_CHARS);
    g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (remove_named), row);
  } else {
    /* A pupil's field asks for no width of its own, so that "absent" takes its room from the field. */
    gtk_editable_set_width_chars (row->field, 1);
    gtk_editable_set_max_width_chars (row->field, 1);
    row->absent =
        g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "caption-heading", NULL }, NULL);
    gtk_box_append (box, GTK_WIDGET (row->absent));
  }
  gtk_box_append (box, row->button);
}

static void
show_name (NameRow *row, const char *name)
{
  if (g_strcmp0 (row->name, name) == 0)
    return;
  g_autofree char *purpose =
      g_strdup_printf (row->absent == NULL ? _ ("Remove %s") : _ ("Options for %s"), name);
  g_free (row->name);
  row->name = g_strdup (name);
  gtk_editable_set_text (row->field, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->field),
                               g_utf8_strlen (name, -1) > SHOWN_CHARS / 2 ? name : NULL);
  gtk_widget_set_tooltip_text (row->button, purpose);
  kit_widget_set_accessible_name (row->button, purpose);
}

/* Removes BOX, a pupil's row, and returns the next. */
static GtkWidget *
remove_member_row (KitTeamCard *self, GtkWidget *box)
{
  GtkWidget *next = gtk_widget_get_next_sibling (box);

  /* Its field may be about to lose the focus, which must not rename a pupil who has gone. */
  g_clear_pointer (&name_row_of (box)->name, g_free);
  gtk_box_remove (self->members, box);
  return next;
}

/* The rows and the members are both in order of id. A row that is still wanted is kept, and so keeps the
 * keyboard's focus. */
static void
show_members (KitTeamCard *self, const GPtrArray *members)
{
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self->members));
  GtkWidget *previous = NULL;

  for (guint i = 0; i < members->len; i++) {
    const KitMember *member = members->pdata[i];

    while (box != NULL && name_row_of (box)->id < member->id)
      box = remove_member_row (self, box);
    if (box == NULL || name_row_of (box)->id != member->id) {
      box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ROW_SPACING_PX);
      fill_row (self, GTK_BOX (box), member->id);
      gtk_box_insert_child_after (self->members, box, previous);
      if (kit_pupil_take_focus (self->host, member->id))
        gtk_widget_grab_focus (name_row_of (box)->button);
    }
    show_name (name_row_of (box), member->name);
    kit_label_show (name_row_of (box)->absent, member->absent ? _ ("absent") : NULL);
    kit_widget_set_class (name_row_of (box)->field, "dim-label", member->absent);
    previous = box;
    box = gtk_widget_get_next_sibling (box);
  }
  while (box != NULL)
    box = remove_member_row (self, box);
}

static void
refresh (KitTeamCard *self)
{
  const KitTeam *team = kit_team_item_get_team (self->item);
  g_autofree char *adding = g_strdup_printf (_ ("Add a pupil to %s"), team->name);

  show_name (name_row_of (GTK_WIDGET (self->title_row)), team->name);
  kit_widget_set_accessible_name (self->adder, adding);
  show_members (self, team->members);
}

static void
add_members (KitTeamCard *self)
{
  /* The field also loses the focus as the card is destroyed, and by then it is NULL. */
  if (self->adder == NULL || *gtk_editable_get_text (self->adder) == '\0')
    return;

  KitCommand command = {
    .kind = KIT_COMMAND_ADD_MEMBERS,
    .add_members = { .team = team_id (self), .names = gtk_editable_get_text (self->adder) },
  };
  kit_host_execute (self->host, &command);
  gtk_editable_set_text (self->adder, "");
}

KitTeamItem *
kit_team_card_get_item (KitTeamCard *self)
{
  return self->item;
}

static void
kit_team_card_finalize (GObject *object)
{
  g_object_unref (KIT_TEAM_CARD (object)->item);
  G_OBJECT_CLASS (kit_team_card_parent_class)->finalize (object);
}

static void
kit_team_card_class_init (KitTeamCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_team_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/teams/team-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KitTeamCard, title_row);
  gtk_widget_class_bind_template_child (widget_class, KitTeamCard, members);
  gtk_widget_class_bind_template_child (widget_class, KitTeamCard, adder);
  gtk_widget_class_bind_template_callback (widget_class, add_members);
}

static void
kit_team_card_init (KitTeamCard *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT64, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
kit_team_card_new (KitHost *host, KitTeamItem *item)
{
  KitTeamCard *self = g_object_new (KIT_TYPE_TEAM_CARD, NULL);

  self->host = host;
  self->item = g_object_ref (item);
  fill_row (self, self->title_row, team_id (self));
  kit_watch_while_shown (item, "notify::team", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
