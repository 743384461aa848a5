/* Turns the sandbox's controls and files into moves. */
#include "demos/streaks/view/sandbox-controls.h"

/* The first controls are the settings, in their order. */
enum {
  CONTROL_MARK = KIT_SET_TRIALS + 1,
  CONTROL_TOSSES,
  CONTROL_CLASS_TOSSES, /* This and the rest are for a class's own runs. */
  CONTROL_CLASS_RUNS,
  CONTROL_CLEAR
};

/* The numbers of turns at which that slider stops. */
static const int trial_counts[] = { 1,  2,   5,   10,  12,  20,  30,   36,   50,   60,
                                    72, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10000 };

enum {
  LAST_TRIAL_COUNT = G_N_ELEMENTS (trial_counts) - 1
};

const KitControl kit_sandbox_controls[KIT_N_SANDBOX_CONTROLS] = {
  [KIT_SET_LUCK] = { .kind = KIT_CHOICE,
                     .label = N_ ("Kind of luck"),
                     .choices =
                         (const char *const[]){ N_ ("Dice"), N_ ("A pity timer"), N_ ("A deck"), NULL } },
  /* A step of 1/300 lands on sixths as well as on each per cent. */
  [KIT_SET_P] = { .kind = KIT_SLIDER,
                  .label = N_ ("Chance of a win"),
                  .min = 0,
                  .max = 1,
                  .step = 1 / 300.0 },
  [KIT_SET_STEP] = { .kind = KIT_SLIDER,
                     .label = N_ ("Added by each loss"),
                     .min = 0,
                     .max = 0.25,
                     .step = 0.001 },
  [KIT_SET_SIZE] = { .kind = KIT_SLIDER, .label = N_ ("Cards"), .min = 1, .max = KIT_MAX_DECK, .step = 1 },
  [KIT_SET_WINS] = { .kind = KIT_SLIDER,
                     .label = N_ ("Winning cards"),
                     .min = 0,
                     .max = KIT_MAX_DECK,
                     .step = 1 },
  [KIT_SET_TRIALS] = { .kind = KIT_SLIDER,
                       .label = N_ ("Turns in a game"),
                       .min = 0,
                       .max = LAST_TRIAL_COUNT,
                       .step = 1 },
  [CONTROL_MARK] = { .kind = KIT_SLIDER, .label = N_ ("Losing streak"), .min = 1, .max = 100, .step = 1 },
  [CONTROL_TOSSES] = { .kind = KIT_FIELD, .label = N_ ("Your own tosses (H and T, or 1 and 0)") },
  [CONTROL_CLASS_TOSSES] = { .kind = KIT_SLIDER,
                             .label = N_ ("Tosses each"),
                             .min = 10,
                             .max = 100,
                             .step = 10 },
  [CONTROL_CLASS_RUNS] = { .kind = KIT_FIELD, .label = N_ ("Type many runs at once") },
  [CONTROL_CLEAR] = { .kind = KIT_BUTTON, .label = N_ ("Clear") },
};

void
kit_sandbox_read_control (gpointer data, KitStage *stage, int control, KitControlState *state)
{
  const KitStreaksGame *game = stage->state;
  const KitLuck *luck = &game->tracks[KIT_SANDBOX_MODEL].luck;
  gboolean has_deck = luck->kind == KIT_LUCK_DECK;
  int place = 0;

  while (trial_counts[place] < game->trials)
    place++;
  const KitControlState states[KIT_N_SANDBOX_CONTROLS] = {
    [KIT_SET_LUCK] = { .shown = TRUE, .value = luck->kind },
    [KIT_SET_P] = { .shown = !has_deck, .value = luck->p },
    [KIT_SET_STEP] = { .shown = luck->kind == KIT_LUCK_PITY, .value = luck->step },
    [KIT_SET_SIZE] = { .shown = has_deck, .value = luck->size },
    [KIT_SET_WINS] = { .shown = has_deck, .value = luck->wins },
    [KIT_SET_TRIALS] = { .shown = TRUE, .value = place },
    [CONTROL_MARK] = { .shown = TRUE, .value = game->mark },
    [CONTROL_TOSSES] = { .shown = TRUE },
    [CONTROL_CLASS_TOSSES] = { .shown = TRUE, .value = game->trials },
    [CONTROL_CLASS_RUNS] = { .shown = TRUE },
    [CONTROL_CLEAR] = { .shown = TRUE, .disabled = game->n_players == 0 },
  };
  if (game->setup.kind == (control >= CONTROL_CLASS_TOSSES ? KIT_GAME_CLASS : KIT_GAME_SANDBOX))
    *state = states[control];
  if (control == KIT_SET_P || control == KIT_SET_STEP)
    g_snprintf (state->readout, sizeof state->readout, "%.1f%%", 100 * state->value);
  else if (control == KIT_SET_TRIALS)
    g_snprintf (state->readout, sizeof state->readout, "%d", game->trials);
}

void
kit_sandbox_use_control (gpointer data, KitStage *stage, int control, double value, const char *text)
{
  if (control == CONTROL_TOSSES || control == CONTROL_CLASS_RUNS)
    kit_stage_move (stage, &(KitMove){ .kind = KIT_STREAKS_TYPE, .text = text });
  else if (control == CONTROL_CLASS_TOSSES)
    kit_stage_do (stage, KIT_STREAKS_SET, KIT_SET_TRIALS, value);
  else if (control == CONTROL_CLEAR)
    kit_stage_do (stage, KIT_STREAKS_CLEAR, 0);
  else if (control == CONTROL_MARK)
    kit_stage_do (stage, KIT_STREAKS_MARK, value);
  else
    kit_stage_do (stage, KIT_STREAKS_SET, control,
                  control == KIT_SET_TRIALS ? trial_counts[(int) value] : value);
}

gboolean
kit_sandbox_load (gpointer data, KitStage *stage, const char *contents, gsize length, GError **error)
{
  g_autofree KitTrack *track = g_new (KitTrack, 1);

  if (!kit_track_parse (track, contents, error))
    return FALSE;
  g_autofree char *tidy = kit_track_format (track);
  return kit_stage_move (stage, &(KitMove){ .kind = KIT_STREAKS_TYPE, .text = tidy });
}

char *
kit_sandbox_save (gpointer data, KitStage *stage)
{
  const KitStreaksGame *game = stage->state;
  gboolean saves_own = game->shows_own_tosses || game->tracks[KIT_SANDBOX_MODEL].count == 0;
  return kit_track_format (&game->tracks[saves_own ? KIT_SANDBOX_OWN_TOSSES : KIT_SANDBOX_MODEL]);
}
