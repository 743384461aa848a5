/* Moves between a demo's levels, and records wins. */
#include "ui/demos/page.h"

#include "ui/demos/challenge-window.h"
#include "ui/demos/files.h"
#include "ui/demos/kept-sandbox.h"
#include "ui/demos/level-map.h"
#include "ui/demos/names.h"
#include "ui/demos/window-progress.h"
#include "ui/shell/widgets.h"

struct _KitDemoPage {
  GtkBox parent_instance;
  KitDemoPlayer *player;
  AdwWindowTitle *title;
  GtkWidget *header, *levels;
  GtkPopover *level_popover;
  GtkScrolledWindow *level_scroller;
  KitWindow *window;
  const KitDemo *demo;
  const KitLevel *level;
  KitKeptSandbox *kept; /* NULL outside a sandbox. */
  gboolean in_class;
  gboolean warned_of_saving;
};

G_DEFINE_FINAL_TYPE (KitDemoPage, kit_demo_page, GTK_TYPE_BOX)

static int
level_index (KitDemoPage *self)
{
  return (int) (self->level - self->demo->levels);
}

static void
set_level (KitDemoPage *self, const KitLevel *level, const char *subtitle)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->level = level;
  adw_window_title_set_title (self->title, _ (level->title));
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_action_set_enabled (widget, "demo.previous", level_index (self) > 0);
  gtk_widget_action_set_enabled (widget, "demo.next", level_index (self) + 1 < self->demo->n_levels);
  gtk_widget_action_set_enabled (widget, "demo.open", level->sandbox);
  gtk_widget_action_set_enabled (widget, "demo.save", level->sandbox);
  gtk_widget_action_set_enabled (widget, "demo.challenge",
                                 kit_level_can_be_finished (level) &&
                                     !kit_window_is_for_pupils (self->window));
  if (level->sandbox)
    self->kept = kit_kept_sandbox_open (self->player, self->window);
  gtk_popover_popdown (self->level_popover);
  gtk_widget_grab_focus (widget);
}

void
kit_demo_page_show_level (KitDemoPage *self, const KitLevel *level)
{
  int number = (int) (level - self->demo->levels) + 1;
  g_autofree char *subtitle =
      g_strdup_printf (_ ("%s, level %d of %d"), _ (self->demo->title), number, self->demo->n_levels);

  g_clear_pointer (&self->kept, kit_kept_sandbox_close);
  kit_demo_player_start (self->player, self->demo, level, number < self->demo->n_levels);
  set_level (self, level, subtitle);
}

void
kit_demo_page_start_challenge (KitDemoPage *self, const KitChallenge *challenge)
{
  g_autofree char *code = kit_challenge_format (challenge);
  g_autofree char *subtitle = g_strdup_printf (_ ("Challenge %s"), code);

  g_clear_pointer (&self->kept, kit_kept_sandbox_close);
  kit_demo_player_start_challenge (self->player, challenge);
  set_level (self, challenge->level, subtitle);
}

KitDemoPage *
kit_window_show_demo (KitWindow *window, const KitDemo *demo)
{
  return KIT_DEMO_PAGE (kit_window_show_page (window, demo->id));
}

/* A log may be of any demo, so it is played on that demo's page. */
static void
watch_log (const char *path, gpointer data)
{
  KitDemoPage *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (KitReplay) replay = kit_replay_read (path, &error);

  if (replay == NULL) {
    kit_window_alert (self->window, _ ("Could Not Open"), error->message);
    return;
  }
  KitDemoPage *page = kit_window_show_demo (self->window, replay->demo);
  if (replay->level != page->level)
    kit_demo_page_show_level (page, replay->level);
  kit_demo_player_watch (page->player, replay);
}

static void
ask_for_log (KitDemoPage *self)
{
  kit_window_choose_file (self->window, _ ("Watch a Move Log"), NULL, "*.moves;*.log;*.txt", watch_log, self);
}

static void
fill_levels (KitDemoPage *self)
{
  GtkWidget *current;

  gtk_scrolled_window_set_child (
      self->level_scroller,
      kit_level_map_new (self->demo, self->level, kit_window_progress (self->window), &current));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->level_scroller)),
                                    TRUE);
  kit_widget_call_soon (current, G_CALLBACK (gtk_widget_grab_focus));
}

/* Progress is saved at every win, so a folder that cannot be written is reported only once. */
static void
warn_once (KitDemoPage *self, const GError *error)
{
  if (error == NULL || self->warned_of_saving)
    return;
  g_autofree char *text = g_strdup_printf (_ ("Your progress could not be saved: %s"), error->message);
  kit_window_toast (self->window, text);
  self->warned_of_saving = TRUE;
}

static void
on_won (KitDemoPage *self)
{
  const KitStage *stage = kit_demo_player_get_stage (self->player);
  KitRounds rounds = kit_demo_player_get_rounds (self->player);
  g_autoptr (GError) error = NULL;

  kit_progress_record_win (kit_window_progress (self->window), stage->demo, stage->level,
                           kit_rounds_score (rounds, stage->level), kit_rounds_stars (rounds, stage->level),
                           &error);
  warn_once (self, error);
}

static void
undo_reset (KitDemoPage *self)
{
  g_autoptr (GError) error = NULL;

  kit_progress_undo_reset (kit_window_progress (self->window), self->demo, &error);
  warn_once (self, error);
}

static void
reset_progress (KitDemoPage *self)
{
  g_autoptr (GError) error = NULL;

  kit_progress_reset (kit_window_progress (self->window), self->demo, &error);
  kit_demo_page_show_level (self, self->demo->levels);
  kit_toast_bar_offer_undo (kit_window_toast (self->window, _ ("Progress was reset")),
                            G_CALLBACK (undo_reset), self);
  warn_once (self, error);
}

static void
previous_level (KitDemoPage *self)
{
  if (level_index (self) > 0)
    kit_demo_page_show_level (self, self->level - 1);
}

static void
next_level (KitDemoPage *self)
{
  if (level_index (self) + 1 < self->demo->n_levels)
    kit_demo_page_show_level (self, self->level + 1);
}

static void
page_up (KitDemoPage *self)
{
  if (!kit_demo_player_click (self->player, FALSE))
    previous_level (self);
}

static void
page_down (KitDemoPage *self)
{
  if (!kit_demo_player_click (self->player, TRUE))
    next_level (self);
}

static void
toggle_class_mode (KitDemoPage *self)
{
  self->in_class = !self->in_class;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "demo.leave-class", self->in_class);
  gtk_widget_set_visible (self->header, !self->in_class);
  kit_window_set_full_screen (self->window, self->in_class);
  kit_demo_player_set_class_mode (self->player, self->in_class);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
leave_class_mode (KitDemoPage *self)
{
  if (self->in_class)
    toggle_class_mode (self);
}

static void
set_challenge (KitDemoPage *self)
{
  kit_challenge_window_present (self->window, self->demo, self->level);
}

static const struct {
  const char *name;
  /* Each action has one of these two. */
  void (*on_page) (KitDemoPage *self);
  void (*on_player) (KitDemoPlayer *player);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { .name = "demo.previous", .on_page = previous_level },
  { .name = "demo.next", .on_page = next_level },
  { .name = "demo.page-up", .on_page = page_up },
  { .name = "demo.page-down", .on_page = page_down },
  { .name = "demo.class", .on_page = toggle_class_mode, .key = GDK_KEY_F5 },
  { .name = "demo.leave-class", .on_page = leave_class_mode, .key = GDK_KEY_Escape },
  { .name = "demo.challenge", .on_page = set_challenge, .key = GDK_KEY_k, .modifiers = GDK_CONTROL_MASK },
  { .name = "demo.reset", .on_page = reset_progress },
  { .name = "demo.open",
    .on_player = kit_player_open_sandbox,
    .key = GDK_KEY_o,
    .modifiers = GDK_CONTROL_MASK },
  { .name = "demo.save",
    .on_player = kit_player_save_sandbox,
    .key = GDK_KEY_s,
    .modifiers = GDK_CONTROL_MASK },
  { .name = "demo.save-picture",
    .on_player = kit_player_save_picture,
    .key = GDK_KEY_s,
    .modifiers = GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { .name = "demo.save-log", .on_player = kit_player_save_log },
  { .name = "demo.watch-log", .on_page = ask_for_log },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KitDemoPage *self = KIT_DEMO_PAGE (widget);
  gsize i = 0;

  while (!g_str_equal (actions[i].name, name))
    i++;
  if (actions[i].on_page != NULL)
    actions[i].on_page (self);
  else
    actions[i].on_player (self->player);
}

static void
level_action (GtkWidget *widget, const char *name, GVariant *index)
{
  KitDemoPage *self = KIT_DEMO_PAGE (widget);

  kit_demo_page_show_level (self, &self->demo->levels[g_variant_get_int32 (index)]);
}

static gboolean
kit_demo_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KIT_DEMO_PAGE (widget)->player));
}

static void
kit_demo_page_dispose (GObject *object)
{
  g_clear_pointer (&KIT_DEMO_PAGE (object)->kept, kit_kept_sandbox_close);
  G_OBJECT_CLASS (kit_demo_page_parent_class)->dispose (object);
}

static void
kit_demo_page_class_init (KitDemoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kit_demo_page_dispose;
  widget_class->grab_focus = kit_demo_page_grab_focus;
  g_type_ensure (KIT_TYPE_DEMO_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/towerkit/Towerkit/ui/demos/page.ui");
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, header);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, title);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, levels);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, level_popover);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, level_scroller);
  gtk_widget_class_bind_template_child (widget_class, KitDemoPage, player);
  gtk_widget_class_bind_template_callback (widget_class, fill_levels);
  gtk_widget_class_install_action (widget_class, "demo.level", "i", level_action);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, run_action);
    if (actions[i].key != 0)
      gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                           actions[i].name, NULL);
  }
}

static void
kit_demo_page_init (KitDemoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kit_name_from_tooltips (GTK_WIDGET (self));
  kit_widget_set_accessible_name (self->levels, _ ("Levels"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "demo.leave-class", FALSE);
  kit_demo_player_set_leave_action (self->player, "demo.leave-class");
  g_signal_connect_swapped (self->player, "won", G_CALLBACK (on_won), self);
  g_signal_connect_swapped (self->player, "next", G_CALLBACK (next_level), self);
}

GtkWidget *
kit_demo_page_new (KitWindow *window, gconstpointer demo)
{
  KitDemoPage *self = g_object_new (KIT_TYPE_DEMO_PAGE, NULL);

  self->window = window;
  self->demo = demo;
  kit_demo_page_show_level (self, kit_progress_next (kit_window_progress (window), demo));
  return GTK_WIDGET (self);
}
