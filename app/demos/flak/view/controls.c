/* The buttons, sliders and switches, and which of them each level has. */
#include "demos/flak/view/controls.h"

#include "demos/flak/model/moves.h"

enum {
  FIRE,
  SOLVE,
  GO,
  FIRE_BOTH,
  SALVO,
  RESET,
  TRY_AGAIN,
  WIPE,
  FIRST_SIDE,
  ROLE = FIRST_SIDE + KIT_N_BURST_SIDES,
  FUSE,
  LONG_FUSE,
  ACROSS,
  UP,
  GRAVITY,
  BLAST,
  PAIRS,
  SALVO_SIZE,
  HIT_RATE,
  TYPED_SHIP,
  TYPED_SHOT,
  FIRST_LAYER
};
G_STATIC_ASSERT (FIRST_LAYER + KIT_N_LAYERS == KIT_FLAK_N_CONTROLS);

const KitControl kit_flak_controls[KIT_FLAK_N_CONTROLS] = {
  [FIRE] = { .kind = KIT_BUTTON, .label = N_ ("Fire"), .suggested = TRUE },
  [SOLVE] = { .kind = KIT_BUTTON, .label = N_ ("Let the Computer Aim") },
  [GO] = { .kind = KIT_BUTTON, .label = N_ ("Launch"), .suggested = TRUE },
  [FIRE_BOTH] = { .kind = KIT_BUTTON, .label = N_ ("Fire Both Gunners"), .suggested = TRUE },
  [SALVO] = { .kind = KIT_BUTTON, .label = N_ ("Fire a Salvo") },
  [RESET] = { .kind = KIT_BUTTON, .label = N_ ("Cease Fire") },
  [TRY_AGAIN] = { .kind = KIT_BUTTON, .label = N_ ("Try Again") },
  [WIPE] = { .kind = KIT_BUTTON, .label = N_ ("Wipe the Trails") },
  [FIRST_SIDE + KIT_BURST_ON] = { .kind = KIT_BUTTON, .label = N_ ("On It"), .suggested = TRUE },
  [FIRST_SIDE + KIT_BURST_ABOVE] = { .kind = KIT_BUTTON, .label = N_ ("Above"), .suggested = TRUE },
  [FIRST_SIDE + KIT_BURST_BELOW] = { .kind = KIT_BUTTON, .label = N_ ("Below"), .suggested = TRUE },
  [FIRST_SIDE + KIT_BURST_LEFT] = { .kind = KIT_BUTTON, .label = N_ ("Left"), .suggested = TRUE },
  [FIRST_SIDE + KIT_BURST_RIGHT] = { .kind = KIT_BUTTON, .label = N_ ("Right"), .suggested = TRUE },
  [ROLE] = { .kind = KIT_CHOICE,
             .label = N_ ("What to do"),
             .choices = (const char *const[]){ N_ ("Set the scene"), N_ ("Aim the gun"), N_ ("Fly the ship"),
                                               NULL } },
  [TYPED_SHIP] = { .kind = KIT_FIELD, .label = N_ ("Type the first ship’s x, y and velocity across, up") },
  [TYPED_SHOT] = { .kind = KIT_FIELD, .label = N_ ("Type the shell’s velocity across, up") },
  [FUSE] = { .kind = KIT_SLIDER, .label = N_ ("Fuse"), .min = 0.5, .max = KIT_SHORT_FUSE_S, .step = 0.1 },
  [LONG_FUSE] = { .kind = KIT_SLIDER, .label = N_ ("Fuse"), .min = 0, .max = KIT_LONG_FUSE_S, .step = 0.1 },
  [ACROSS] = { .kind = KIT_SLIDER,
               .label = N_ ("Across each second"),
               .min = -KIT_MAX_SQUARES_PER_S,
               .max = KIT_MAX_SQUARES_PER_S,
               .step = 1 },
  [UP] = { .kind = KIT_SLIDER,
           .label = N_ ("Up each second"),
           .min = -KIT_MAX_SQUARES_PER_S,
           .max = KIT_MAX_SQUARES_PER_S,
           .step = 1 },
  [GRAVITY] = { .kind = KIT_SLIDER, .label = N_ ("Gravity"), .min = 0, .max = KIT_MAX_GRAVITY, .step = 0.1 },
  [BLAST] = { .kind = KIT_SLIDER,
              .label = N_ ("Blast radius"),
              .min = 1,
              .max = KIT_MAX_BLAST_KM,
              .step = 1 },
  [PAIRS] = { .kind = KIT_SLIDER, .label = N_ ("Guns and ships"), .min = 1, .max = KIT_MAX_PAIRS, .step = 1 },
  [SALVO_SIZE] = { .kind = KIT_SLIDER,
                   .label = N_ ("Shells in a salvo"),
                   .min = 10,
                   .max = 1000,
                   .step = 10 },
  [HIT_RATE] = { .kind = KIT_SLIDER, .label = N_ ("Hit rate"), .min = 0, .max = 100, .step = 5 },
  [FIRST_LAYER + KIT_LAYER_PATHS] = { .kind = KIT_TOGGLE, .label = N_ ("Predicted paths") },
  [FIRST_LAYER + KIT_LAYER_GHOSTS] = { .kind = KIT_TOGGLE, .label = N_ ("Ghosts") },
  [FIRST_LAYER + KIT_LAYER_ARROWS] = { .kind = KIT_TOGGLE, .label = N_ ("Velocity arrows") },
  [FIRST_LAYER + KIT_LAYER_RINGS] = { .kind = KIT_TOGGLE, .label = N_ ("Fuse rings") },
  [FIRST_LAYER + KIT_LAYER_CONES] = { .kind = KIT_TOGGLE, .label = N_ ("Sight cones") },
  [FIRST_LAYER + KIT_LAYER_FIELD] = { .kind = KIT_TOGGLE, .label = N_ ("Gravity field") },
  [FIRST_LAYER + KIT_LAYER_TAPE] = { .kind = KIT_TOGGLE, .label = N_ ("Measuring tape") },
  [FIRST_LAYER + KIT_LAYER_DANGER] = { .kind = KIT_TOGGLE, .label = N_ ("Danger map") },
  [FIRST_LAYER + KIT_LAYER_PAST_SHOTS] = { .kind = KIT_TOGGLE, .label = N_ ("Earlier shots") },
};

static gboolean
is_shown (const KitFlak *game, int control)
{
  const KitFlakSetup *setup = &game->setup;
  gboolean sandbox = kit_flak_is_sandbox (game);

  if (control >= FIRST_LAYER && (setup->hidden_layers >> (control - FIRST_LAYER) & 1))
    return FALSE;
  /* A wave or a duel needs the room, and leaves no hand free for switches. */
  if (kit_flak_has_live_gun (game))
    return control == GO;
  if (control >= FIRST_SIDE && control < ROLE)
    return setup->goal == KIT_GOAL_PREDICT && game->shots == 0;
  switch (control) {
  case FIRE:
    return kit_flak_is_gunner (game) && setup->goal != KIT_GOAL_PREDICT;
  case ROLE:
    return kit_flak_is_in_sandbox (game);
  case TRY_AGAIN:
    return game->role == KIT_ROLE_FLY;
  case RESET:
    return sandbox && game->running;
  case WIPE:
    return kit_flak_is_in_sandbox (game) && !game->running && game->n_past_shots + game->n_track_points > 0;
  case TYPED_SHOT:
    return game->role == KIT_ROLE_AIM;
  case FIRST_LAYER + KIT_LAYER_PAST_SHOTS:
    return !kit_flak_is_pilot (game) || kit_flak_is_in_sandbox (game);
  case SOLVE:
    return setup->computer_can_aim;
  case GO:
    return kit_flak_is_pilot (game);
  case FUSE:
    return setup->max_fuse_s > 0 && setup->max_fuse_s <= KIT_SHORT_FUSE_S;
  case LONG_FUSE:
    return setup->max_fuse_s > KIT_SHORT_FUSE_S;
  case ACROSS:
  case UP:
    return setup->aiming == KIT_AIM_NUMBERS;
  case GRAVITY:
    return sandbox || setup->goal == KIT_GOAL_HIT_FALLING;
  case HIT_RATE:
    return setup->goal == KIT_GOAL_RAID;
  case FIRST_LAYER + KIT_LAYER_CONES:
  case FIRST_LAYER + KIT_LAYER_DANGER:
    return kit_flak_is_pilot (game) && game->n_craft > 1;
  case FIRST_LAYER + KIT_LAYER_FIELD:
    return game->sky.n_bodies > 0 || setup->goal == KIT_GOAL_HIT_FALLING;
  default:
    return sandbox || control >= FIRST_LAYER;
  }
}

static KitVec
squares_per_s (const KitFlak *game)
{
  return kit_vec_round (kit_flak_shell_velocity (game) / KIT_GRID_KM, 1);
}

void
kit_flak_read_control (gpointer data, KitStage *stage, int control, KitControlState *state)
{
  const KitFlakView *view = data;
  const KitFlak *game = view->game;

  state->shown = is_shown (game, control);
  switch (control) {
  case FIRE:
    state->disabled = game->setup.shots_allowed > 0 && (game->running || game->outcome != KIT_PLAYING);
    break;
  case ROLE:
    state->value = game->role;
    break;
  case SOLVE:
    state->disabled = game->shots == 0;
    break;
  case GO:
    state->disabled = game->running || game->outcome != KIT_PLAYING;
    if (kit_flak_has_live_gun (game))
      g_strlcpy (state->readout, _ ("Start"), sizeof state->readout);
    break;
  case FUSE:
  case LONG_FUSE:
    state->value = game->fuse_s;
    g_snprintf (state->readout, sizeof state->readout, _ ("%.1f s"), state->value);
    break;
  case ACROSS:
  case UP:
    /* Adding zero turns −0, which a slider would show with its sign, into 0. */
    state->value = state->shown ? squares_per_s (game)[control - ACROSS] + 0.0 : 0;
    break;
  case GRAVITY:
    state->value = game->gravity;
    g_snprintf (state->readout, sizeof state->readout, "× %.1f", state->value);
    break;
  case BLAST:
    state->value = game->blast;
    g_snprintf (state->readout, sizeof state->readout, _ ("%.0f km"), state->value);
    break;
  case PAIRS:
    state->value = game->n_craft / 2.0;
    break;
  case SALVO_SIZE:
    state->value = view->salvo_size;
    break;
  case HIT_RATE:
    state->value = round (100 * game->hit_rate);
    g_snprintf (state->readout, sizeof state->readout, "%.0f%%", state->value);
    break;
  default:
    state->value = control >= FIRST_LAYER && kit_flak_shows (view, (KitLayer) (control - FIRST_LAYER));
  }
}

/* Reads numbers such as "(120, −40)" or "120 -40", with a point before any decimals. Returns FALSE unless
 * there are exactly COUNT, and nothing else. */
static gboolean
read_numbers (const char *text, double *numbers, int count)
{
  const char *gaps = " \t,;()";
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "−", "-", 0);
  char *next = plain->str;
  for (int i = 0; i < count; i++) {
    char *start = next + strspn (next, gaps);

    numbers[i] = g_ascii_strtod (start, &next);
    if (next == start || !(fabs (numbers[i]) <= KIT_SANDBOX_EDGE_KM))
      return FALSE;
  }
  return next[strspn (next, gaps)] == '\0';
}

static void
use_typed_numbers (KitFlakView *view, int control, const char *text)
{
  const KitFlak *game = view->game;
  double numbers[4];

  if (!read_numbers (text, numbers, control == TYPED_SHIP ? 4 : 2)) {
    kit_stage_say (view->stage, control == TYPED_SHIP
                                    ? _ ("Type four numbers from −900 to 900, such as 190, 90, −20, 40.")
                                    : _ ("Type two numbers from −900 to 900, such as 120, −40."));
  } else if (control == TYPED_SHIP) {
    kit_stage_do (view->stage, KIT_FLAK_PLACE, KIT_TARGET_SHIP, numbers[0], numbers[1]);
    kit_stage_do (view->stage, KIT_FLAK_PUSH, KIT_TARGET_SHIP, numbers[2], numbers[3]);
  } else {
    KitVec aim = game->placed[KIT_OWN_CRAFT].motion.place + (KitVec){ numbers[0], numbers[1] } * game->fuse_s;

    kit_stage_do (view->stage, KIT_FLAK_AIM, aim[0], aim[1]);
    kit_stage_do (view->stage, KIT_FLAK_FIRE, 0);
  }
}

void
kit_flak_use_control (gpointer data, KitStage *stage, int control, double value, const char *text)
{
  static const int moves[FIRST_LAYER] = {
    [FIRE] = KIT_FLAK_FIRE,      [SOLVE] = KIT_FLAK_SOLVE,     [GO] = KIT_FLAK_GO,
    [FIRE_BOTH] = KIT_FLAK_FIRE, [RESET] = KIT_FLAK_RESET,     [FUSE] = KIT_FLAK_FUSE,
    [LONG_FUSE] = KIT_FLAK_FUSE, [GRAVITY] = KIT_FLAK_GRAVITY, [BLAST] = KIT_FLAK_BLAST,
    [PAIRS] = KIT_FLAK_PAIRS,    [WIPE] = KIT_FLAK_WIPE,
  };
  KitFlakView *view = data;

  if (control >= FIRST_LAYER) {
    guint bit = 1U << (control - FIRST_LAYER);

    view->layers = value != 0 ? view->layers | bit : view->layers & ~bit;
    /* Switching the tape off puts it back where it began. */
    if (!kit_flak_shows (view, KIT_LAYER_TAPE))
      view->tape_moved = FALSE;
  } else if (control == ACROSS || control == UP) {
    KitVec velocity = squares_per_s (view->game);

    velocity[control - ACROSS] = round (value);
    kit_stage_do (stage, KIT_FLAK_VELOCITY, velocity[0], velocity[1]);
  } else if (control >= FIRST_SIDE && control < ROLE) {
    kit_stage_do (stage, KIT_FLAK_PREDICT, control - FIRST_SIDE);
  } else if (control == ROLE || control == TRY_AGAIN) {
    kit_stage_do (stage, KIT_FLAK_ROLE, control == ROLE ? value : view->game->role);
  } else if (control == TYPED_SHIP || control == TYPED_SHOT) {
    use_typed_numbers (view, control, text);
  } else if (control == SALVO_SIZE) {
    view->salvo_size = (int) value;
  } else if (control == SALVO) {
    kit_stage_do (stage, KIT_FLAK_SALVO, view->salvo_size);
  } else if (control == HIT_RATE) {
    kit_stage_do (stage, KIT_FLAK_HIT_RATE, value / 100);
  } else {
    kit_stage_do (stage, moves[control], kit_flak_controls[control].kind == KIT_SLIDER ? value : 0);
  }
}
