/* A menu is made each time that it is opened, from the race as it then stands. */
#include "ui/teams/pupil-menu.h"

#include <glib/gi18n.h>

#define MEMBER_KEY "kit-member"
#define MOVED_KEY "kit-moved-member"
#define MAX_ITEMS 100

static void
move_pupil (GSimpleAction *action, GVariant *ids, gpointer host)
{
  KitCommand command = { .kind = KIT_COMMAND_MOVE };

  g_variant_get (ids, "(xx)", &command.move.member, &command.move.team);
  g_object_set_data (host, MOVED_KEY, GSIZE_TO_POINTER (command.move.member));
  kit_host_execute (host, &command);
}

gboolean
kit_pupil_take_focus (KitHost *host, gint64 member)
{
  if (g_object_get_data (G_OBJECT (host), MOVED_KEY) != GSIZE_TO_POINTER (member))
    return FALSE;
  g_object_set_data (G_OBJECT (host), MOVED_KEY, NULL);
  return TRUE;
}

static void
keep_apart (GSimpleAction *action, GVariant *ids, gpointer host)
{
  KitCommand command = { .kind = KIT_COMMAND_KEEP_APART };

  g_variant_get (ids, "(xx)", &command.keep_apart.member, &command.keep_apart.other);
  kit_host_execute (host, &command);
}

static void
mark_absent (GSimpleAction *action, GVariant *absence, gpointer host)
{
  KitCommand command = { .kind = KIT_COMMAND_MARK_ABSENT };

  g_variant_get (absence, "(xb)", &command.mark_absent.member, &command.mark_absent.absent);
  kit_host_execute (host, &command);
}

static void
remove_entry (GSimpleAction *action, GVariant *id, gpointer host)
{
  kit_host_execute (host,
                    &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = g_variant_get_int64 (id) });
}

static void
shuffle (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_SHUFFLE, .shuffle.seed = g_random_int () });
}

void
kit_pupil_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "move-pupil", .activate = move_pupil, .parameter_type = "(xx)" },
    { .name = "keep-apart", .activate = keep_apart, .parameter_type = "(xx)" },
    { .name = "mark-absent", .activate = mark_absent, .parameter_type = "(xb)" },
    { .name = "remove-entry", .activate = remove_entry, .parameter_type = "x" },
    { .name = "shuffle", .activate = shuffle },
  };

  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* An underscore in a name must not be taken to mark a shortcut. */
static void
add_named_item (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (name);

  g_string_replace (label, "_", "__", 0);
  add_item (menu, label->str, action, target);
}

/* The entry that keeps the two apart, or 0. */
static gint64
find_apart (const KitRace *race, const KitMember *a, const KitMember *b)
{
  for (guint i = 0; i < race->aparts->len; i++) {
    const KitApart *apart = &g_array_index (race->aparts, KitApart, i);

    if ((apart->member == a && apart->other == b) || (apart->member == b && apart->other == a))
      return apart->id;
  }
  return 0;
}

/* Adds the pupils of TEAM to one menu or the other. */
static void
add_classmates (const KitRace *race, const KitMember *member, const KitTeam *team, GMenu *together,
                GMenu *apart)
{
  for (guint i = 0; i < team->members->len && g_menu_model_get_n_items (G_MENU_MODEL (together)) < MAX_ITEMS;
       i++) {
    const KitMember *other = team->members->pdata[i];
    gint64 entry = find_apart (race, member, other);

    if (entry != 0)
      add_named_item (apart, other->name, "race.remove-entry", g_variant_new_int64 (entry));
    else if (other != member)
      add_named_item (together, other->name, "race.keep-apart",
                      g_variant_new ("(xx)", member->id, other->id));
  }
}

static void
add_submenu (GMenu *menu, const char *label, GMenu *submenu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
}

static void
make_menu (GtkMenuButton *button, gpointer host)
{
  const KitRace *race = kit_host_get_race (host);
  const KitMember *member = kit_race_get_member (
      race, (gint64) GPOINTER_TO_SIZE (g_object_get_data (G_OBJECT (button), MEMBER_KEY)));
  g_autoptr (GMenu) menu = g_menu_new (), teams = g_menu_new (), together = g_menu_new (),
                    apart = g_menu_new ();

  if (member == NULL)
    return;

  add_classmates (race, member, member->team, together, apart);
  for (guint i = 0; i < MIN (race->teams->len, MAX_ITEMS); i++) {
    const KitTeam *team = race->teams->pdata[i];

    if (team->id == member->team->id)
      continue;
    add_named_item (teams, team->name, "race.move-pupil", g_variant_new ("(xx)", member->id, team->id));
    add_classmates (race, member, team, together, apart);
  }

  add_submenu (menu, _ ("_Move To"), teams);
  add_submenu (menu, _ ("_Keep Apart From"), together);
  add_submenu (menu, _ ("_Stop Keeping Apart From"), apart);
  add_item (menu, member->absent ? _ ("Mark as _Here") : _ ("Mark as _Absent"), "race.mark-absent",
            g_variant_new ("(xb)", member->id, !member->absent));
  add_item (menu, _ ("_Remove From the Class"), "race.remove-entry", g_variant_new_int64 (member->id));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
kit_pupil_menu_button_new (KitHost *host, gint64 member)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", NULL);

  g_object_set_data (G_OBJECT (button), MEMBER_KEY, GSIZE_TO_POINTER (member));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_menu, host, NULL);
  return button;
}
