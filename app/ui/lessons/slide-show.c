/* Draws a slide. A class vote is counted before its answer is shown. Once all of a slide has been revealed,
 * the next click plays its level in class mode, or hands over to the race. */
#include "ui/lessons/slide-show.h"

#include <glib/gi18n.h>

#include "lessons/read.h"
#include "lessons/slides/deck.h"
#include "lessons/slides/vote.h"
#include "ui/demos/player.h"
#include "ui/demos/poll-view.h"
#include "ui/lessons/block-widgets.h"
#include "ui/lessons/race-handover.h"
#include "ui/shell/monitor.h"
#include "ui/shell/widgets.h"

struct _KitSlideShow {
  GtkWindow parent_instance;
  GtkStack *stack;
  GtkWidget *canvas;
  AdwBin *player;
  GtkWidget *buttons;

  KitHost *host; /* NULL in the pupils' window. */
  KitRace *race; /* As it was when the lesson was read; or NULL. */
  KitLesson *lesson;
  KitDeck *deck;
  int index;
  int clicks;
  GPtrArray *votes; /* Of KitPoll, or NULL, for each slide. They last as long as the show. */
  KitCache cache;
  guint64 picture_key; /* It changes whenever the slide's picture does. */
};

G_DEFINE_FINAL_TYPE (KitSlideShow, kit_slide_show, GTK_TYPE_WINDOW)

static guint turned_signal;

static const KitSlide *
present_slide (const KitSlideShow *self)
{
  return self->deck->slides->pdata[self->index];
}

/* The slide's vote, once its choices are on show; or NULL. */
static KitPoll *
shown_vote (const KitSlideShow *self)
{
  KitPoll *vote = self->votes->pdata[self->index];

  return vote != NULL && self->clicks >= present_slide (self)->choice_cards[0]->click ? vote : NULL;
}

/* The same, until the answer is shown. */
static KitPoll *
open_vote (const KitSlideShow *self)
{
  KitPoll *vote = shown_vote (self);

  return vote != NULL && self->clicks == present_slide (self)->choice_cards[0]->click ? vote : NULL;
}

static KitRect
canvas_box (const KitSlideShow *self)
{
  return (KitRect){ 0, 0, gtk_widget_get_width (self->canvas), gtk_widget_get_height (self->canvas) };
}

static void
draw_slide (cairo_t *cr, gconstpointer data)
{
  const KitSlideShow *self = data;

  kit_slide_draw (present_slide (self), cr, canvas_box (self), self->clicks);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KitSlideShow *self = user_data;

  kit_cache_set_monitor_scale (cr, gtk_widget_get_scale_factor (self->canvas));
  kit_cache_paint_opaque (&self->cache, cr, canvas_box (self), self->picture_key, draw_slide, self);
  if (shown_vote (self) != NULL)
    kit_vote_draw (shown_vote (self), present_slide (self), cr, canvas_box (self), open_vote (self) != NULL);
}

static void
vote_free (gpointer vote)
{
  if (vote != NULL)
    kit_poll_free (vote);
}

/* A vote keeps its hands when the lesson is read again, unless that slide's choices have changed in number.
 */
static void
make_votes (KitSlideShow *self)
{
  g_ptr_array_set_size (self->votes, (int) self->deck->slides->len);
  for (guint i = 0; i < self->votes->len; i++) {
    const KitSlide *slide = self->deck->slides->pdata[i];
    KitPoll *vote = self->votes->pdata[i];

    if (vote == NULL || vote->question->n_answers != slide->n_choices) {
      vote_free (vote);
      self->votes->pdata[i] = kit_vote_new (slide);
    }
  }
}

/* Returns FALSE, and keeps the slides that it had, if the lesson cannot be read or has none. */
static gboolean
read_slides (KitSlideShow *self, const char *path)
{
  const KitRace *race = self->host != NULL ? kit_host_get_race (self->host) : NULL;
  g_autoptr (KitLesson) lesson = kit_lesson_read (path, &(KitLessonOptions){ .race = race }, NULL);

  g_clear_pointer (&self->race, kit_race_unref);
  self->race = race != NULL ? kit_race_ref (race) : NULL;
  if (lesson == NULL || !kit_lesson_has_part (lesson, KIT_PART_SLIDES, KIT_WORKSHEET_CORE))
    return FALSE;
  g_clear_pointer (&self->deck, kit_deck_free);
  g_clear_pointer (&self->lesson, kit_lesson_free);
  self->lesson = g_steal_pointer (&lesson);
  self->deck = kit_deck_new (self->lesson);
  make_votes (self);
  return TRUE;
}

static void
update_canvas (KitSlideShow *self)
{
  g_autofree char *slide = kit_slide_describe (present_slide (self), self->clicks);
  g_autofree char *hands = shown_vote (self) != NULL ? kit_vote_describe (shown_vote (self)) : NULL;
  g_autofree char *prompt = open_vote (self) != NULL ? kit_vote_format_prompt (open_vote (self)) : NULL;
  g_autofree char *words = g_strjoin ("\n", slide, hands, prompt, NULL);

  kit_widget_set_accessible_name (self->canvas, words);
  gtk_widget_queue_draw (self->canvas);
}

static void
show_clicks (KitSlideShow *self, int clicks)
{
  self->clicks = clicks;
  self->picture_key++;
  gtk_stack_set_visible_child (self->stack, self->canvas);
  gtk_widget_grab_focus (self->canvas);
  adw_bin_set_child (self->player, NULL);
  gtk_widget_show (self->buttons);
  update_canvas (self);
}

void
kit_slide_show_go_to (KitSlideShow *self, int index)
{
  /* A slide may show the class's results, which grow during the lesson. */
  if (self->host != NULL && kit_host_get_race (self->host) != self->race) {
    g_autofree char *path = g_strdup (self->lesson->path);

    read_slides (self, path);
  }
  self->index = CLAMP (index, 0, (int) self->deck->slides->len - 1);
  show_clicks (self, 0);

  const KitSlide *slide = present_slide (self);
  g_autofree char *notes = kit_blocks_join (slide->notes);
  g_autofree char *title = kit_markup_for_pango (slide->title, KIT_ANSWERS_SHOWN);
  g_autofree char *place = g_strdup_printf (_ ("Slide %1$d of %2$u"), slide->number, self->deck->slides->len);
  g_autofree char *prompt = g_strdup_printf ("<b>%s: %s</b>\n%s", place, title, notes);
  g_signal_emit (self, turned_signal, 0, prompt);
}

static void
go_to_next_slide (KitSlideShow *self)
{
  if (self->index + 1 < (int) self->deck->slides->len)
    kit_slide_show_go_to (self, self->index + 1);
  else
    show_clicks (self, present_slide (self)->n_clicks);
}

static KitDemoPlayer *
live_player (KitSlideShow *self)
{
  return KIT_DEMO_PLAYER (adw_bin_get_child (self->player));
}

static void
leave_level (KitSlideShow *self)
{
  show_clicks (self, self->clicks);
}

/* These two come from the player's own buttons, so it cannot be destroyed yet. */
static void
on_level_done (KitSlideShow *self)
{
  kit_widget_call_soon (self, G_CALLBACK (go_to_next_slide));
}

static void
leave_level_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  kit_widget_call_soon (widget, G_CALLBACK (leave_level));
}

static void
play_level (KitSlideShow *self, const KitIllustration *figure)
{
  GtkWidget *player = kit_lesson_player_new (figure);

  adw_bin_set_child (self->player, player);
  kit_demo_player_set_class_mode (KIT_DEMO_PLAYER (player), TRUE);
  kit_demo_player_set_leave_action (KIT_DEMO_PLAYER (player), "slides.leave-level");
  g_signal_connect_swapped (player, "next", G_CALLBACK (on_level_done), self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->player));
  gtk_widget_hide (self->buttons);
  gtk_widget_grab_focus (player);
}

static void
go_on (KitSlideShow *self)
{
  const KitSlide *slide = present_slide (self);
  gboolean has_level = slide->figure != NULL && slide->figure->kind == KIT_FIGURE_LEVEL;

  if (self->clicks < slide->n_clicks)
    show_clicks (self, self->clicks + 1);
  else if (has_level && live_player (self) == NULL)
    play_level (self, slide->figure);
  else if (slide->kind == KIT_SLIDE_RACE && self->host != NULL)
    kit_hand_over_to_race (self->host, GTK_WINDOW (self), G_CALLBACK (go_to_next_slide));
  else
    go_to_next_slide (self);
}

static void
go_back (KitSlideShow *self)
{
  if (live_player (self) != NULL) {
    leave_level (self);
  } else if (self->clicks > 0) {
    show_clicks (self, self->clicks - 1);
  } else if (self->index > 0) {
    kit_slide_show_go_to (self, self->index - 1);
    show_clicks (self, present_slide (self)->n_clicks);
  }
}

void
kit_slide_show_click (KitSlideShow *self, gboolean forward)
{
  gboolean is_playing = live_player (self) != NULL;

  if (is_playing && kit_demo_player_click (live_player (self), forward))
    return;
  if (!is_playing && open_vote (self) != NULL && kit_vote_click (open_vote (self), forward))
    update_canvas (self);
  else if (forward)
    go_on (self);
  else
    go_back (self);
}

/* On a choice, the left button adds a hand and the right takes one off. */
static void
on_released (KitSlideShow *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  gboolean is_secondary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;
  int choice = kit_vote_choice_at (present_slide (self), canvas_box (self), (KitPoint){ x, y });

  if (open_vote (self) != NULL && choice >= 0) {
    kit_poll_add_hands (open_vote (self), choice, is_secondary ? -1 : 1);
    update_canvas (self);
  } else if (!is_secondary) {
    kit_slide_show_click (self, TRUE);
  }
}

static void
go_to_previous_slide (KitSlideShow *self)
{
  kit_slide_show_go_to (self, self->index - 1);
}

/* Page Up and Page Down, which a presenter's clicker sends, always click. The other keys are left to a level
 * while one is being played. */
static gboolean
on_key (KitSlideShow *self, guint key)
{
  gboolean is_still = live_player (self) == NULL;
  gboolean is_counting = is_still && open_vote (self) != NULL && open_vote (self)->phase == KIT_POLL_COUNTING;
  gboolean means_forward = key == GDK_KEY_Right || key == GDK_KEY_space;

  if (is_counting && kit_poll_use_counting_key (open_vote (self), key))
    update_canvas (self);
  else if (key == GDK_KEY_Page_Down || (is_still && means_forward))
    kit_slide_show_click (self, TRUE);
  else if (key == GDK_KEY_Page_Up || (is_still && key == GDK_KEY_Left))
    kit_slide_show_click (self, FALSE);
  else if (is_still && key == GDK_KEY_Down)
    go_to_next_slide (self);
  else if (is_still && key == GDK_KEY_Up)
    go_to_previous_slide (self);
  else if (key == GDK_KEY_Escape && !is_still)
    leave_level (self);
  else if (key == GDK_KEY_Escape)
    gtk_window_close (GTK_WINDOW (self));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
kit_slide_show_finalize (GObject *object)
{
  KitSlideShow *self = KIT_SLIDE_SHOW (object);

  kit_cache_clear (&self->cache);
  g_ptr_array_unref (self->votes);
  g_clear_pointer (&self->deck, kit_deck_free);
  g_clear_pointer (&self->lesson, kit_lesson_free);
  g_clear_pointer (&self->race, kit_race_unref);
  G_OBJECT_CLASS (kit_slide_show_parent_class)->finalize (object);
}

static void
kit_slide_show_class_init (KitSlideShowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kit_slide_show_finalize;
  turned_signal = g_signal_new ("turned", KIT_TYPE_SLIDE_SHOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/lessons/slide-show.ui");
  gtk_widget_class_bind_template_child (widget_class, KitSlideShow, stack);
  gtk_widget_class_bind_template_child (widget_class, KitSlideShow, canvas);
  gtk_widget_class_bind_template_child (widget_class, KitSlideShow, player);
  gtk_widget_class_bind_template_child (widget_class, KitSlideShow, buttons);
  gtk_widget_class_bind_template_callback (widget_class, go_to_previous_slide);
  gtk_widget_class_bind_template_callback (widget_class, go_to_next_slide);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_install_action (widget_class, "slides.leave-level", NULL, leave_level_action);
}

static void
kit_slide_show_init (KitSlideShow *self)
{
  self->votes = g_ptr_array_new_with_free_func (vote_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
kit_slide_show_new (KitWindow *window, const char *path)
{
  KitSlideShow *self = g_object_new (KIT_TYPE_SLIDE_SHOW, NULL);

  self->host = kit_host_of (window);
  if (!read_slides (self, path)) {
    gtk_window_destroy (GTK_WINDOW (self));
    return NULL;
  }

  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw, self, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (window));
  kit_fill_other_monitor (GTK_WINDOW (self), GTK_WINDOW (window));
  return GTK_WINDOW (self);
}
