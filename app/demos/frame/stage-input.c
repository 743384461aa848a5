/* Passes input to the view, and lets the keyboard do whatever the pointer can. */
#include "demos/frame/stage-input.h"

#include "demos/frame/stage-private.h"

/* How far Shift with an arrow key drags a target. */
#define KEYBOARD_DRAG 12

static gboolean
send_to_view (KitStage *stage, const KitInput *input)
{
  KitStageParts *parts = stage->parts;
  gboolean is_new_key = input->kind == KIT_INPUT_KEY_DOWN && !input->repeat;

  if (input->kind == KIT_INPUT_PRESS || is_new_key) {
    kit_stage_begin_gesture (stage);
    kit_stage_hide_ghost (stage);
  }
  parts->in_gesture = input->kind != KIT_INPUT_HOVER && input->kind != KIT_INPUT_ZOOM;
  gboolean used = stage->demo->view->input (stage->view, stage, input);
  parts->in_gesture = FALSE;
  return used;
}

/* Acts as if the pointer had dragged TARGET a little in DIRECTION, or had tapped it if that is zero. */
static void
drag_by_keyboard (KitStage *stage, const KitTarget *target, KitPoint direction)
{
  KitPoint centre = kit_rect_centre (target->box);
  KitInput input = {
    .kind = KIT_INPUT_PRESS, .at = centre, .from = centre, .target = target->id, .pressed_target = target->id
  };

  send_to_view (stage, &input);
  if (direction.x != 0 || direction.y != 0) {
    input.kind = KIT_INPUT_DRAG;
    input.at = (KitPoint){ centre.x + KEYBOARD_DRAG * direction.x, centre.y + KEYBOARD_DRAG * direction.y };
    send_to_view (stage, &input);
  }
  input.kind = KIT_INPUT_RELEASE;
  send_to_view (stage, &input);
}

/* Keys that the view has not used move the focus, or tap or drag the target that has it. */
static gboolean
use_key_on_targets (KitStage *stage, const KitInput *input)
{
  KitPoint direction = kit_key_direction (input->key);
  gboolean is_arrow = direction.x != 0 || direction.y != 0;
  gboolean is_tap = input->key == KIT_KEY_ENTER || input->key == ' ';

  if (!is_tap && !is_arrow)
    return FALSE;
  const GArray *targets = kit_stage_list_targets (stage);
  if (targets->len == 0)
    return FALSE;

  const KitTarget *focus = kit_targets_find (targets, stage->focus);
  stage->parts->focus_is_shown = TRUE;
  if (focus == NULL)
    stage->focus = g_array_index (targets, KitTarget, 0).id;
  else if (is_tap || input->shift)
    drag_by_keyboard (stage, focus, direction);
  else
    stage->focus = kit_targets_neighbour_id (targets, focus, direction);
  return TRUE;
}

/* Replaces OLD_KEY with NEW_KEY among the held keys, where zero stands for a free place. Returns FALSE if
 * OLD_KEY is not there. */
static gboolean
replace_held_key (KitStageParts *parts, gunichar old_key, gunichar new_key)
{
  for (int i = 0; i < KIT_MAX_HELD_KEYS; i++)
    if (parts->held_keys[i] == old_key) {
      parts->held_keys[i] = new_key;
      return TRUE;
    }
  return FALSE;
}

static gboolean
use_key (KitStage *stage, KitInput input)
{
  gboolean is_down = input.kind == KIT_INPUT_KEY_DOWN;

  /* Once a round has ended, Enter is the host's, to go on to the next. */
  gboolean has_ended = !stage->level->sandbox && kit_session_outcome (stage->session, NULL) != KIT_PLAYING;
  if (is_down && input.key == KIT_KEY_ENTER && has_ended && kit_level_has_fresh_rounds (stage->level))
    return FALSE;

  /* A key that there is no room to hold is ignored, and so is the release of a key that was not held. */
  input.repeat = is_down && kit_stage_key_is_held (stage, input.key);
  if (is_down && !input.repeat && !replace_held_key (stage->parts, 0, input.key))
    return FALSE;
  if (!is_down && !replace_held_key (stage->parts, input.key, 0))
    return FALSE;

  input.target = input.pressed_target = stage->focus;
  gboolean used = send_to_view (stage, &input);
  if (!used && is_down)
    used = use_key_on_targets (stage, &input);
  kit_stage_wake (stage);
  return used;
}

void
kit_stage_release_keys (KitStage *stage)
{
  for (int i = 0; i < KIT_MAX_HELD_KEYS; i++)
    if (stage->parts->held_keys[i] != 0)
      use_key (stage, (KitInput){ .kind = KIT_INPUT_KEY_UP, .key = stage->parts->held_keys[i] });
}

int
kit_stage_next_target (KitStage *stage, int target)
{
  const GArray *targets = kit_stage_list_targets (stage);
  const KitTarget *from = kit_targets_find (targets, target);
  gsize next = from != NULL ? (gsize) (from - (const KitTarget *) targets->data) + 1 : 0;

  return next < targets->len ? g_array_index (targets, KitTarget, next).id : KIT_NO_TARGET;
}

const KitTarget *
kit_stage_find_target (KitStage *stage, int target)
{
  return kit_targets_find (kit_stage_list_targets (stage), target);
}

void
kit_stage_show_focus (KitStage *stage, int target)
{
  stage->focus = target;
  stage->parts->focus_is_shown = target != KIT_NO_TARGET;
  kit_stage_wake (stage);
}

void
kit_stage_tap (KitStage *stage, int target)
{
  const KitTarget *found = kit_stage_find_target (stage, target);

  if (found != NULL)
    drag_by_keyboard (stage, found, (KitPoint){ 0 });
  kit_stage_wake (stage);
}

static gboolean
use_pointer (KitStage *stage, KitInput input)
{
  KitStageParts *parts = stage->parts;
  gboolean continues_press = input.kind == KIT_INPUT_DRAG || input.kind == KIT_INPUT_RELEASE;

  if (continues_press && !parts->pressed)
    return FALSE;
  if (input.kind == KIT_INPUT_HOVER && parts->pressed)
    return FALSE;

  input.from = input.at = (KitPoint){ input.at.x / parts->scale, input.at.y / parts->scale };
  input.pressed_target = input.target = kit_targets_id_at (kit_stage_list_targets (stage), input.at);
  if (input.kind == KIT_INPUT_PRESS) {
    parts->press = input;
    parts->pressed = TRUE;
    parts->focus_is_shown = FALSE;
    stage->focus = input.target;
  } else if (continues_press) {
    input.from = parts->press.at;
    input.pressed_target = parts->press.target;
    input.secondary = parts->press.secondary;
    parts->pressed = input.kind == KIT_INPUT_DRAG;
  }

  gboolean hover_changed = stage->hover != input.target;
  stage->hover = input.target;
  gboolean used = send_to_view (stage, &input);
  /* A pointer that only passes over the canvas should not cost a frame. */
  gboolean is_idle_hover = input.kind == KIT_INPUT_HOVER && !used && !hover_changed;
  if (!is_idle_hover)
    kit_stage_wake (stage);
  return used;
}

gboolean
kit_stage_input (KitStage *stage, KitInput input)
{
  if (input.kind == KIT_INPUT_KEY_DOWN || input.kind == KIT_INPUT_KEY_UP)
    return input.key != 0 && use_key (stage, input);
  return use_pointer (stage, input);
}
