/* Turns the pointer and the keys into moves. */
#include "demos/flak/view/input.h"

#include "demos/flak/model/enemy.h"
#include "demos/flak/model/moves.h"
#include "demos/flak/view/draw-craft.h"
#include "demos/flak/view/live-gun.h"
#include "demos/flak/view/projection.h"

#define HANDLE_RADIUS 18.0
#define NUDGE_KM 8.0
#define FINE_NUDGE_KM 2.0
#define MIN_ZOOM 0.4
#define MAX_ZOOM 2.5
#define KEY_ZOOM 1.25

/* Ids of targets: the two ends of the tape, the craft, the tips of their arrows, and the bodies. */
enum {
  FIRST_TAPE_TARGET = 0,
  FIRST_CRAFT_TARGET = 2,
  FIRST_ARROW_TARGET = FIRST_CRAFT_TARGET + KIT_MAX_CRAFT,
  FIRST_BODY_TARGET = FIRST_ARROW_TARGET + KIT_MAX_CRAFT,
};

/* The arrows and WASD steer and aim. */
static const struct {
  gunichar key;
  KitVec direction;
} direction_keys[] = {
  { .key = KIT_KEY_LEFT, .direction = { -1, 0 } }, { .key = KIT_KEY_RIGHT, .direction = { 1, 0 } },
  { .key = KIT_KEY_UP, .direction = { 0, 1 } },    { .key = KIT_KEY_DOWN, .direction = { 0, -1 } },
  { .key = 'a', .direction = { -1, 0 } },          { .key = 'd', .direction = { 1, 0 } },
  { .key = 'w', .direction = { 0, 1 } },           { .key = 's', .direction = { 0, -1 } },
};

/* Returns zero for any other key. */
static KitVec
key_direction (gunichar key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (direction_keys); i++)
    if (direction_keys[i].key == key)
      return direction_keys[i].direction;
  return (KitVec){ 0 };
}

static gboolean
is_direction_key (gunichar key)
{
  return kit_vec_length (key_direction (key)) > 0;
}

static gboolean
is_press_or_drag (const KitInput *input)
{
  return input->kind == KIT_INPUT_PRESS || input->kind == KIT_INPUT_DRAG;
}

static gboolean
is_from_pointer_button (const KitInput *input)
{
  return is_press_or_drag (input) || input->kind == KIT_INPUT_RELEASE;
}

static gboolean
is_trigger (const KitInput *input)
{
  gboolean is_fire_key = input->key == ' ' || input->key == KIT_KEY_ENTER;
  return input->kind == KIT_INPUT_KEY_DOWN && is_fire_key;
}

/* Rounds to a tenth of a kilometre, which keeps logs short. */
static KitVec
place_under (const KitFlakView *view, KitPoint point)
{
  return kit_vec_round (kit_flak_place (view, point), 10);
}

static void
zoom_by (KitFlakView *view, double factor)
{
  view->zoom = CLAMP (view->zoom * factor, MIN_ZOOM, MAX_ZOOM);
}

/* Where the sight is drawn. It falls short of the aim if the gun cannot fire a shell that fast. */
static KitVec
sight_place (const KitFlak *game)
{
  return game->placed[KIT_OWN_CRAFT].motion.place + kit_flak_shell_velocity (game) * kit_flak_sight_s (game);
}

static gboolean
use_gunner_input (KitFlakView *view, const KitInput *input)
{
  const KitFlak *game = view->game;
  gboolean has_sight = game->setup.aiming == KIT_AIM_DRAG;
  /* Where shots are counted, a stray click must not cost one. */
  gboolean fires_on_release =
      game->setup.shots_allowed == 0 && (view->pressing || game->setup.aiming == KIT_AIM_RULE);

  if (is_trigger (input)) {
    if (!input->repeat)
      kit_stage_do (view->stage, KIT_FLAK_FIRE, 0);
    return TRUE;
  }
  if (has_sight && input->kind == KIT_INPUT_KEY_DOWN && is_direction_key (input->key)) {
    KitVec aim = sight_place (game) + key_direction (input->key) * (input->shift ? FINE_NUDGE_KM : NUDGE_KM);

    kit_stage_do (view->stage, KIT_FLAK_AIM, aim[0], aim[1]);
    return TRUE;
  }
  if (has_sight && is_press_or_drag (input)) {
    KitVec aim = place_under (view, input->at);

    view->pressing = kit_stage_do (view->stage, KIT_FLAK_AIM, aim[0], aim[1]);
    return TRUE;
  }
  if (input->kind == KIT_INPUT_RELEASE && fires_on_release) {
    view->pressing = FALSE;
    kit_stage_do (view->stage, KIT_FLAK_FIRE, 0);
    return TRUE;
  }
  return FALSE;
}

/* The result is one of a few directions, so that a hand that is nearly still makes few moves. It is in whole
 * numbers, which keeps logs short. */
static KitVec
direction_to_pointer (const KitFlakView *view)
{
  const double length = 100;
  int direction = kit_flak_direction (kit_flak_place (view, view->pointer) -
                                      view->game->craft[KIT_OWN_CRAFT].motion.place);

  return kit_vec_round (kit_vec_polar (length, kit_flak_direction_angle (direction)), 1);
}

static KitVec
direction_of_held_keys (const KitFlakView *view)
{
  KitVec way = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (direction_keys); i++) {
    /* In a duel the arrows are the gunner's. */
    gboolean is_gunners = kit_flak_has_live_gun (view->game) && direction_keys[i].key >= KIT_KEY_LEFT;

    if (!is_gunners && kit_stage_key_is_held (view->stage, direction_keys[i].key))
      way += direction_keys[i].direction;
  }
  return way;
}

void
kit_flak_steer (KitFlakView *view)
{
  const KitFlak *game = view->game;

  if (game->outcome != KIT_PLAYING || kit_flak_is_on_autopilot (game) || kit_flak_is_out_of_fuel (game))
    return;
  KitVec way = view->pressing ? direction_to_pointer (view) : direction_of_held_keys (view);
  gboolean has_changed = kit_vec_length (kit_vec_unit (way) - game->burn) > 1e-9;
  if (has_changed)
    kit_stage_do (view->stage, KIT_FLAK_BURN, way[0], way[1]);
}

/* Returns the enemy at which INPUT asks the pilot to fire, or −1. */
static int
enemy_to_shoot (const KitFlak *game, const KitInput *input)
{
  gboolean is_on_enemy = input->target > FIRST_CRAFT_TARGET + KIT_OWN_CRAFT;

  if (input->kind == KIT_INPUT_PRESS && game->setup.armed && is_on_enemy)
    return input->target - FIRST_CRAFT_TARGET;
  return is_trigger (input) ? kit_flak_nearest_enemy (game) : -1;
}

static gboolean
use_pilot_input (KitFlakView *view, const KitInput *input)
{
  const KitFlak *game = view->game;

  if (!is_from_pointer_button (input) && !is_trigger (input) && !is_direction_key (input->key))
    return FALSE;
  int enemy = enemy_to_shoot (game, input);
  if (enemy >= 0) {
    if (game->tick >= game->craft[KIT_OWN_CRAFT].ready_tick)
      kit_stage_do (view->stage, KIT_FLAK_SHOOT, enemy);
    return TRUE;
  }

  if (is_from_pointer_button (input))
    view->pointer = input->at;
  if (input->kind == KIT_INPUT_PRESS)
    view->pressing = TRUE;
  else if (input->kind == KIT_INPUT_RELEASE)
    view->pressing = FALSE;
  kit_flak_steer (view);

  /* Any new press launches a ship that is waiting to go. */
  gboolean is_waiting = !game->running && game->outcome == KIT_PLAYING;
  gboolean is_press = input->kind == KIT_INPUT_PRESS || input->kind == KIT_INPUT_KEY_DOWN;
  if (is_waiting && is_press && !input->repeat)
    kit_stage_do (view->stage, KIT_FLAK_GO, 0);
  return TRUE;
}

static void
pan (KitFlakView *view, const KitInput *input)
{
  if (input->kind == KIT_INPUT_DRAG)
    view->pan =
        kit_vec_limit (view->pan + kit_flak_place (view, view->pointer) - kit_flak_place (view, input->at),
                       KIT_SANDBOX_EDGE_KM);
  view->pointer = input->at;
}

static void
drag_in_sandbox (KitFlakView *view, int target, KitVec place)
{
  if (target >= FIRST_BODY_TARGET) {
    kit_stage_do (view->stage, KIT_FLAK_PLANET, target - FIRST_BODY_TARGET, place[0], place[1]);
  } else if (target >= FIRST_ARROW_TARGET) {
    int craft = target - FIRST_ARROW_TARGET;
    KitVec velocity = (place - view->game->placed[craft].motion.place) / KIT_ARROW_S;

    kit_stage_do (view->stage, KIT_FLAK_PUSH, craft, velocity[0], velocity[1]);
  } else {
    kit_stage_do (view->stage, KIT_FLAK_PLACE, target - FIRST_CRAFT_TARGET, place[0], place[1]);
  }
}

static gboolean
use_sandbox_input (KitFlakView *view, const KitInput *input)
{
  if (is_trigger (input) && !input->repeat)
    return kit_stage_do (view->stage, KIT_FLAK_FIRE, 0);
  if (is_press_or_drag (input) && input->pressed_target == KIT_NO_TARGET) {
    pan (view, input);
    return TRUE;
  }
  if (input->kind != KIT_INPUT_DRAG)
    return FALSE;
  drag_in_sandbox (view, input->pressed_target, place_under (view, input->at));
  return TRUE;
}

static gboolean
use_zoom_key (KitFlakView *view, gunichar key)
{
  switch (key) {
  case '+':
  case '=':
    zoom_by (view, KEY_ZOOM);
    return TRUE;
  case '-':
    zoom_by (view, 1 / KEY_ZOOM);
    return TRUE;
  case '0':
    view->zoom = 1;
    view->pan = (KitVec){ 0 };
    return TRUE;
  default:
    return FALSE;
  }
}

/* Zooming, panning and the tape change only the view, and work alike in every level. */
static gboolean
use_view_input (KitFlakView *view, const KitInput *input)
{
  gboolean is_on_tape =
      input->pressed_target >= FIRST_TAPE_TARGET && input->pressed_target < FIRST_CRAFT_TARGET;

  if (input->kind == KIT_INPUT_KEY_DOWN)
    return use_zoom_key (view, input->key);
  if (input->kind == KIT_INPUT_ZOOM) {
    zoom_by (view, input->zoom);
    return TRUE;
  }
  if (is_from_pointer_button (input) && input->secondary) {
    pan (view, input);
    return TRUE;
  }
  if (is_from_pointer_button (input) && is_on_tape) {
    kit_flak_tape_ends (view, view->tape);
    view->tape_moved = TRUE;
    view->tape[input->pressed_target - FIRST_TAPE_TARGET] = kit_flak_place (view, input->at);
    return TRUE;
  }
  return FALSE;
}

gboolean
kit_flak_input (gpointer data, KitStage *stage, const KitInput *input)
{
  KitFlakView *view = data;

  kit_flak_update_projection (view);
  if (use_view_input (view, input))
    return TRUE;
  if (kit_flak_has_live_gun (view->game) && kit_flak_use_live_gun (view, input))
    return TRUE;
  if (view->game->setup.goal == KIT_GOAL_WAVE || view->game->setup.goal == KIT_GOAL_PREDICT)
    return FALSE;
  if (kit_flak_is_sandbox (view->game))
    return use_sandbox_input (view, input);
  if (kit_flak_is_pilot (view->game))
    return use_pilot_input (view, input);
  return use_gunner_input (view, input);
}

static void
add_target (KitFlakView *view, int id, KitVec place, double radius, const char *label)
{
  kit_stage_add_target (view->stage, id, kit_rect_around (kit_flak_point (view, place), radius), label);
}

static void
list_sandbox_targets (KitFlakView *view)
{
  const KitFlak *game = view->game;

  for (int i = 1; i < game->sky.n_bodies; i++) {
    const KitBody *planet = &game->sky.bodies[i];

    add_target (view, FIRST_BODY_TARGET + i, kit_body_motion (planet, kit_flak_time (game)).place,
                MAX (HANDLE_RADIUS, planet->radius * view->scale), _ ("Planet"));
  }
  for (int i = 0; i < game->n_craft; i++) {
    const KitCraft *craft = &game->craft[i];

    if (craft->hull == 0)
      continue;
    add_target (view, FIRST_CRAFT_TARGET + i, craft->motion.place, HANDLE_RADIUS,
                kit_flak_craft_name (craft));
    if (!craft->anchored && kit_flak_shows (view, KIT_LAYER_ARROWS))
      add_target (view, FIRST_ARROW_TARGET + i, craft->motion.place + craft->motion.velocity * KIT_ARROW_S,
                  HANDLE_RADIUS / 2, _ ("Ship’s velocity"));
  }
}

/* These are large, since the pupil has to tap them while flying. */
static void
list_enemy_targets (KitFlakView *view)
{
  for (int i = 1; i < view->game->n_craft; i++) {
    const KitCraft *enemy = &view->game->craft[i];

    if (enemy->hull > 0)
      add_target (view, FIRST_CRAFT_TARGET + i, enemy->motion.place, 2 * HANDLE_RADIUS,
                  kit_flak_craft_name (enemy));
  }
}

void
kit_flak_list_targets (gpointer data, KitStage *stage)
{
  KitFlakView *view = data;

  kit_flak_update_projection (view);
  if (kit_flak_is_sandbox (view->game))
    list_sandbox_targets (view);
  else if (view->game->setup.armed)
    list_enemy_targets (view);
  if (kit_flak_shows (view, KIT_LAYER_TAPE)) {
    KitVec ends[2];

    kit_flak_tape_ends (view, ends);
    for (int i = 0; i < 2; i++)
      add_target (view, FIRST_TAPE_TARGET + i, ends[i], HANDLE_RADIUS * 2 / 3, _ ("Measuring tape"));
  }
}

/* Where the ghost hand drags the sight. */
static KitVec
suggest_aim (const KitFlak *game)
{
  KitVec sight = sight_place (game);
  KitMotion target = game->craft[KIT_TARGET_SHIP].motion;

  /* Where the sight gives only the speed and direction, swing it sideways so that the shell clears the body
   * in the middle. */
  if (game->setup.sight_s > 0) {
    double swing = game->setup.goal == KIT_GOAL_HIT ? 0.4 : -0.9;

    return sight + kit_vec_left (sight - game->craft[KIT_OWN_CRAFT].motion.place) * swing;
  }
  /* Under gravity, move the sight by as much as the last shot missed. */
  if (game->shot.ended && game->sky.n_bodies > 0)
    return sight + game->shot.target - game->shot.burst;
  return target.place + target.velocity * game->fuse_s;
}

gboolean
kit_flak_suggest (gpointer data, KitStage *stage, KitGesture *gesture)
{
  const double tap_ahead_km = 110;
  const KitVec sandbox_drag_km = { 40, 90 };
  KitFlakView *view = data;
  const KitFlak *game = view->game;
  KitMotion own = game->craft[KIT_OWN_CRAFT].motion;
  KitVec from, to;

  /* In a fresh round the hand would give the answer away. */
  if (game->is_fresh || game->running || game->outcome != KIT_PLAYING ||
      game->setup.aiming == KIT_AIM_NUMBERS)
    return FALSE;
  if (kit_flak_is_pilot (game)) {
    from = to = own.place + kit_vec_unit (own.velocity) * tap_ahead_km;
  } else if (kit_flak_is_sandbox (game)) {
    from = game->craft[KIT_TARGET_SHIP].motion.place;
    to = from + sandbox_drag_km;
  } else if (game->setup.aiming == KIT_AIM_RULE) {
    from = to = own.place;
  } else {
    from = sight_place (game);
    to = suggest_aim (game);
  }
  kit_flak_update_projection (view);
  *gesture = (KitGesture){ .from = kit_flak_point (view, from), .to = kit_flak_point (view, to) };
  return TRUE;
}
