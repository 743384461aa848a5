/* Runs whichever scene the level has. It gives them all spots to tap, a marker to drag, one animation for
 * each move and a cached backdrop. */
#include "demos/streaks/view/view.h"

#include "demos/streaks/view/questions.h"
#include "demos/streaks/view/sandbox-controls.h"
#include "demos/streaks/view/scene.h"
#include "demos/streaks/view/sprites.h"

static const KitStreaksScene *const scenes[KIT_N_GAMES] = {
  [KIT_GAME_TOSS] = &kit_streaks_scene_toss,       [KIT_GAME_FAKE] = &kit_streaks_scene_fake,
  [KIT_GAME_SPOT] = &kit_streaks_scene_spot,       [KIT_GAME_UNLUCKY] = &kit_streaks_scene_unlucky,
  [KIT_GAME_DUE] = &kit_streaks_scene_due,         [KIT_GAME_KINDS] = &kit_streaks_scene_kinds,
  [KIT_GAME_FOREST] = &kit_streaks_scene_forest,   [KIT_GAME_TOTALS] = &kit_streaks_scene_totals,
  [KIT_GAME_MYSTERY] = &kit_streaks_scene_mystery, [KIT_GAME_SANDBOX] = &kit_streaks_scene_sandbox,
  [KIT_GAME_CLASS] = &kit_streaks_scene_class,
};

static const KitStreaksScene *
scene_of (const KitStreaksView *view)
{
  return scenes[view->game->setup.kind];
}

/* Where the scene's top left corner is on the stage. */
static KitPoint
scene_origin (const KitStage *stage)
{
  return (KitPoint){ floor ((stage->width - KIT_STAGE_WIDTH) / 2),
                     floor ((stage->height - KIT_STAGE_HEIGHT) / 2) };
}

static KitRect
on_stage (const KitStage *stage, KitRect box)
{
  return (KitRect){ box.x + scene_origin (stage).x, box.y + scene_origin (stage).y, box.width, box.height };
}

static void
update_layout (KitStreaksView *view)
{
  view->palette = view->stage->palette;
  view->n_spots = 0;
  if (scene_of (view)->place_chart != NULL)
    scene_of (view)->place_chart (view);
  if (!kit_streaks_is_over (view))
    scene_of (view)->list_spots (view);
}

static void
changed (gpointer data, KitStage *stage, const KitMove *move)
{
  KitStreaksView *view = data;

  view->count_before = view->count;
  view->count = view->game->tracks[KIT_MAIN_TRACK].count;
  view->players_before = view->players;
  view->players = view->game->n_players;
  if (scene_of (view)->prepare != NULL)
    scene_of (view)->prepare (view);
  double length_s = move != NULL ? scene_of (view)->react (view, move) : 0;
  view->age_s = 0;
  view->length_s = stage->reduced_motion ? 0 : length_s;
  /* The result waits for the last animation, and a recording waits for any long one. */
  gboolean is_long_in_recording = stage->scripted && length_s > 1;
  if (kit_streaks_is_over (view) || is_long_in_recording)
    kit_stage_hold (stage, view->length_s);
}

static void
open_view (gpointer data, KitStage *stage)
{
  *(KitStreaksView *) data =
      (KitStreaksView){ .stage = stage, .game = stage->state, .palette = stage->palette };
  changed (data, stage, NULL);
  kit_stage_set_focus (stage, 0);
}

static void
close_view (gpointer data)
{
  KitStreaksView *view = data;

  kit_cache_clear (&view->backdrop);
  for (int i = 0; i < KIT_N_SPRITES; i++)
    kit_cache_clear (&view->sprites[i]);
  for (int i = 0; i < KIT_MAX_DISTRIBUTIONS; i++)
    g_clear_pointer (&view->distributions[i], g_array_unref);
}

static gboolean
animate (gpointer data, KitStage *stage, double elapsed_s)
{
  KitStreaksView *view = data;

  view->age_s += elapsed_s;
  return view->age_s < view->length_s;
}

static void
draw_backdrop (cairo_t *cr, gconstpointer data)
{
  KitStreaksView *view = (KitStreaksView *) data;

  kit_set_colour (cr, view->palette->background);
  cairo_paint (cr);
  cairo_translate (cr, scene_origin (view->stage).x, scene_origin (view->stage).y);
  scene_of (view)->draw_backdrop (view, cr);
  for (int i = 0; i < view->n_spots; i++)
    if (view->spots[i].is_button)
      kit_draw_button (view, cr, view->spots[i].box, view->spots[i].label,
                       view->spots[i].move.kind == KIT_STREAKS_PLAY);
}

/* Returns NULL if TARGET is not a spot. */
static const KitSpot *
find_spot (const KitStreaksView *view, int target)
{
  return target >= 0 && target < view->n_spots ? &view->spots[target] : NULL;
}

static void
draw (gpointer data, KitStage *stage, cairo_t *cr)
{
  KitStreaksView *view = data;
  const KitStreaksScene *scene = scene_of (view);
  int n_buttons = 0;

  update_layout (view);
  for (int i = 0; i < view->n_spots; i++)
    n_buttons += view->spots[i].is_button;
  const guint64 key[] = { GPOINTER_TO_SIZE (view->palette), (guint64) n_buttons,
                          scene->backdrop_key != NULL ? scene->backdrop_key (view) : 0 };
  kit_cache_paint_opaque (&view->backdrop, cr, kit_stage_bounds (stage), kit_cache_key (0, key, sizeof key),
                          draw_backdrop, view);
  cairo_translate (cr, scene_origin (stage).x, scene_origin (stage).y);
  scene->draw (view, cr);

  const KitSpot *hovered = find_spot (view, stage->hover);
  if (hovered != NULL && hovered->move.kind != KIT_STREAKS_MARK)
    kit_draw_outline (cr, hovered->box, KIT_PANEL_CORNER, 2, kit_colour_fade (view->palette->ink, 0.6));
}

static void
list_targets (gpointer data, KitStage *stage)
{
  KitStreaksView *view = data;

  update_layout (view);
  for (int i = 0; i < view->n_spots; i++)
    kit_stage_add_target (stage, i, on_stage (stage, view->spots[i].box), view->spots[i].label);
}

/* Whether TARGET is a chart along which the marker can be dragged. */
static gboolean
is_marker (const KitStreaksView *view, int target)
{
  const KitSpot *spot = find_spot (view, target);
  return spot != NULL && spot->move.kind == KIT_STREAKS_MARK && !spot->is_button;
}

static gboolean
move_marker (KitStreaksView *view, double to)
{
  int mark = (int) CLAMP (round (to), 1, view->game->setup.max_mark);

  if (mark != view->game->mark)
    kit_stage_do (view->stage, KIT_STREAKS_MARK, mark);
  return TRUE;
}

static gboolean
tap (KitStreaksView *view, int target)
{
  if (find_spot (view, target) == NULL)
    return FALSE;
  /* This is a copy, since the spots may be listed again during the move. */
  KitMove move = view->spots[target].move;
  kit_stage_move (view->stage, &move);
  return TRUE;
}

static gboolean
use_key (KitStreaksView *view, const KitInput *input)
{
  double sideways = kit_key_direction (input->key).x;
  gboolean is_tap = input->key == KIT_KEY_ENTER || input->key == ' ';

  if (is_marker (view, input->target) && sideways != 0)
    return move_marker (view, view->game->mark + sideways);
  /* The spot after a marker is its Play button, so Enter on the marker plays. */
  if (is_marker (view, input->target) && is_tap)
    return tap (view, input->target + 1);
  for (int i = 0; i < view->n_spots; i++)
    if (view->spots[i].key == input->key)
      return input->repeat || tap (view, i);
  return FALSE;
}

static gboolean
input (gpointer data, KitStage *stage, const KitInput *event)
{
  KitStreaksView *view = data;

  update_layout (view);
  if (event->kind == KIT_INPUT_KEY_DOWN)
    return use_key (view, event);

  gboolean is_held = event->kind == KIT_INPUT_PRESS || event->kind == KIT_INPUT_DRAG;
  if (is_held && is_marker (view, event->pressed_target)) {
    KitPoint in_scene = { event->at.x - scene_origin (stage).x, 0 };

    return move_marker (view, kit_chart_value (&view->chart, in_scene).x);
  }
  return event->kind == KIT_INPUT_PRESS && tap (view, event->target);
}

static gboolean
suggest (gpointer data, KitStage *stage, KitGesture *gesture)
{
  KitStreaksView *view = data;

  update_layout (view);
  if (view->n_spots == 0 || stage->level->is_tally)
    return FALSE;
  gboolean drags = is_marker (view, 0) && kit_session_timeline (stage->session).n_moves == 0;
  /* Once the marker has been moved, the hand taps the Play button that follows it. */
  int target = is_marker (view, 0) && !drags ? 1 : 0;
  gesture->from = gesture->to = kit_rect_centre (on_stage (stage, view->spots[target].box));
  if (drags)
    gesture->from.x = scene_origin (stage).x + kit_chart_point (&view->chart, view->game->mark, 0).x;
  return TRUE;
}

static KitQuestion *
ask (gpointer data, KitStage *stage)
{
  update_layout (data);
  return kit_streaks_ask (data);
}

static char *
describe (gpointer data, KitStage *stage)
{
  return scene_of (data)->describe (data);
}

static char *
caption (gpointer data, KitStage *stage)
{
  KitStreaksView *view = data;

  if (kit_streaks_is_over (view) && !kit_streaks_is_settled (view))
    return g_strdup (_ ("Let’s see…"));
  char *text = scene_of (view)->caption != NULL ? scene_of (view)->caption (view) : NULL;
  /* The frame shows the explanation only after a win, but a pupil who guessed wrong needs it as much. */
  if (text == NULL && kit_streaks_is_over (view) && stage->level->explanation != NULL)
    return g_strdup (_ (stage->level->explanation));
  return text;
}

const KitView kit_streaks_view = {
  .view_size = sizeof (KitStreaksView),
  .open = open_view,
  .close = close_view,
  .changed = changed,
  .animate = animate,
  .draw = draw,
  .input = input,
  .list_targets = list_targets,
  .describe = describe,
  .caption = caption,
  .suggest = suggest,
  .ask = ask,
  .controls = kit_sandbox_controls,
  .n_controls = KIT_N_SANDBOX_CONTROLS,
  .read_control = kit_sandbox_read_control,
  .use_control = kit_sandbox_use_control,
  .file_patterns = "*.txt;*.csv",
  .file_name = "tosses.txt",
  .load = kit_sandbox_load,
  .save = kit_sandbox_save,
};
