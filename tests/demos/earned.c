/* A level is finished by a player who has its idea, and hardly ever by one who does not. The mindless players
 * use the stage as a pupil would, with its targets, keys and controls. */
#include "demos/catalogue/list.h"
#include "demos/frame/random.h"
#include "demos/frame/rounds.h"
#include "demos/frame/stage-input.h"
#include "demos/frame/stage-playback.h"
#include "demos/frame/stage-private.h"

/* `demos_earned -m thorough` tries every seed. The usual run tries a few, and so allows one more exception.
 */
#define N_SEEDS 200
#define N_QUICK_SEEDS 6
#define PARS_ALLOWED 3
/* A player gives up on a round after this many actions in a row that make no move. */
#define MAX_IDLE_ACTIONS 60
/* In a demo with a clock, each action takes this many frames, and a tap is held down for them. */
#define FRAMES_IN_ACTION 3
#define FRAME_S 0.1

typedef struct {
  const KitDemo *demo;
  const KitLevel *level;
} Which;

typedef struct {
  KitStage *stage;
  KitRandom random;
  guint n_actions; /* In the whole level. */
  gunichar key;    /* The one that is held. */
  GArray *to_copy; /* Of KitMoveEntry: the last winning moves. */
  guint n_copied;  /* In this round. */
} Player;

typedef void (*Act) (Player *player);

static GArray *
parse_par (const Which *which, guint32 seed, int round)
{
  g_autofree char *moves = kit_level_par_moves (which->demo, which->level, &seed, round);

  return kit_move_entries_parse (which->demo->model, moves, 1, NULL);
}

static int
count_gestures (const GArray *entries)
{
  int count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += !g_array_index (entries, KitMoveEntry, i).joined &&
             g_array_index (entries, KitMoveEntry, i).move.kind >= 0;
  return count;
}

static void
let_time_pass (Player *player)
{
  for (int i = 0; i < FRAMES_IN_ACTION && kit_session_is_running (player->stage->session); i++)
    kit_stage_advance (player->stage, FRAME_S);
}

static void
do_nothing (Player *player)
{
}

static void
hold_key (Player *player)
{
  kit_stage_input (player->stage, (KitInput){ .kind = KIT_INPUT_KEY_DOWN, .key = player->key });
}

/* A target, or the whole canvas, is tapped at that fraction of its width and height. A slider is set to it.
 */
static void
tap (Player *player, guint choice, KitPoint fraction)
{
  KitStage *stage = player->stage;
  const KitView *view = stage->demo->view;
  const GArray *targets = kit_stage_list_targets (stage);
  g_autoptr (GArray) controls = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < view->n_controls; i++) {
    KitControlState state = kit_stage_read_control (stage, i);

    if (state.shown && !state.disabled && view->controls[i].kind <= KIT_SLIDER)
      g_array_append_val (controls, i);
  }
  choice %= targets->len + 1 + controls->len;
  if (choice <= targets->len) {
    KitRect box =
        choice < targets->len ? g_array_index (targets, KitTarget, choice).box : kit_stage_bounds (stage);
    KitPoint at = { box.x + fraction.x * box.width, box.y + fraction.y * box.height };

    kit_stage_input (stage, (KitInput){ .kind = KIT_INPUT_PRESS, .at = at });
    let_time_pass (player);
    kit_stage_input (stage, (KitInput){ .kind = KIT_INPUT_RELEASE, .at = at });
  } else {
    int index = g_array_index (controls, int, choice - targets->len - 1);
    const KitControl *control = &view->controls[index];
    double value = control->kind == KIT_SLIDER ? control->min + fraction.x * (control->max - control->min)
                                               : kit_stage_read_control (stage, index).value == 0;

    kit_stage_use_control (stage, index, value, NULL);
  }
}

static void
tap_in_order (Player *player)
{
  tap (player, player->n_actions, (KitPoint){ 0.5, 0.5 });
}

static void
tap_at_random (Player *player)
{
  KitPoint fraction = { kit_random_unit (&player->random), kit_random_unit (&player->random) };

  tap (player, (guint) kit_random_below (&player->random, G_MAXINT), fraction);
}

static void
repeat_winning_moves (Player *player)
{
  const KitMoveEntry *entry =
      &g_array_index (player->to_copy, KitMoveEntry, player->n_copied++ % player->to_copy->len);

  kit_session_follow (player->stage->session, entry, FALSE, NULL);
}

/* Plays until the round ends or the moves run out. Returns FALSE in the second case. */
static gboolean
play_round (Player *player, Act act, int *moves_left)
{
  KitSession *session = player->stage->session;

  for (int n_idle = 0; kit_session_outcome (session, NULL) == KIT_PLAYING; player->n_actions++) {
    int moves_before = kit_session_timeline (session).n_moves;

    if (*moves_left <= 0 || n_idle == MAX_IDLE_ACTIONS)
      break;
    act (player);
    let_time_pass (player);

    gboolean has_moved = kit_session_timeline (session).n_moves > moves_before;
    *moves_left -= has_moved;
    n_idle = has_moved || kit_session_is_running (session) ? 0 : n_idle + 1;
  }
  while (kit_session_tick (session))
    continue;
  return kit_session_outcome (session, NULL) != KIT_PLAYING;
}

/* Endless play counts as finished when it has earned a star. */
static gboolean
is_finished (const KitLevel *level, KitRounds rounds)
{
  return level->endless ? kit_rounds_stars (rounds, level) > 0 : kit_rounds_finish_level (rounds, level);
}

static gboolean
is_game_over (const KitLevel *level, KitRounds rounds)
{
  return level->endless && kit_rounds_lives_left (rounds) == 0;
}

/* Unlike kit_rounds_add, this does not play each round again to find its par. */
static KitRounds
add_round (KitRounds rounds, const KitSession *session)
{
  gboolean is_won = kit_session_outcome (session, NULL) == KIT_WON;

  return (KitRounds){ .played = rounds.played + 1,
                      .won = rounds.won + is_won,
                      .in_a_row = is_won ? rounds.in_a_row + 1 : 0 };
}

/* The player who repeats starts with par's moves in the first round, as if they had watched Show Me. */
static gboolean
finishes_mindlessly (const Which *which, guint32 seed, Act act, int moves_left)
{
  static const gunichar keys[] = {
    KIT_KEY_RIGHT, KIT_KEY_LEFT, KIT_KEY_UP, KIT_KEY_DOWN, KIT_KEY_ENTER, ' '
  };
  g_autoptr (GArray) to_copy = act == repeat_winning_moves ? parse_par (which, seed, 0) : NULL;
  Player player = { .random = kit_random_new (seed + N_SEEDS),
                    .key = keys[seed % G_N_ELEMENTS (keys)],
                    .to_copy = to_copy };

  for (KitRounds rounds = { 0 }; !is_finished (which->level, rounds);) {
    g_autoptr (KitStage) stage =
        kit_stage_new_round (which->demo, which->level, seed, rounds.played, NULL, NULL);

    kit_stage_set_style (stage, stage->palette, TRUE);
    kit_session_stop_snapshots (stage->session);
    player.stage = stage;
    player.n_copied = 0;
    if (!play_round (&player, act, &moves_left))
      return FALSE;
    rounds = add_round (rounds, stage->session);
    if (is_game_over (which->level, rounds))
      return FALSE;
  }
  return TRUE;
}

/* Sets PAR to the moves that the level would take with no misses. */
static gboolean
finishes_with_the_idea (const Which *which, guint32 seed, int *par)
{
  int needed = which->level->endless ? KIT_WINS_FOR_ENDLESS_STAR : kit_level_rounds_needed (which->level);
  KitRounds rounds = { 0 };

  *par = 0;
  for (int round = 0; !is_game_over (which->level, rounds) && round < PARS_ALLOWED * needed; round++) {
    g_autoptr (GArray) entries = parse_par (which, seed, round);
    g_autoptr (KitSession) session = kit_session_new_round (which->demo, which->level, seed, round);

    kit_session_stop_snapshots (session);
    for (guint i = 0; i < entries->len; i++)
      g_assert_true (kit_session_follow (session, &g_array_index (entries, KitMoveEntry, i), TRUE, NULL));
    *par += round < needed ? count_gestures (entries) : 0;
    rounds = add_round (rounds, session);
    if (is_finished (which->level, rounds))
      return TRUE;
  }
  return FALSE;
}

static void
test_level (gconstpointer data)
{
  static const struct {
    const char *name;
    Act act;
  } mindless[] = { { "doing nothing", do_nothing },
                   { "holding a key", hold_key },
                   { "tapping in order", tap_in_order },
                   { "tapping at random", tap_at_random },
                   { "repeating", repeat_winning_moves } };
  int finishes[G_N_ELEMENTS (mindless)] = { 0 };
  int n_seeds = g_test_thorough () ? N_SEEDS : N_QUICK_SEEDS;
  int exceptions_allowed = n_seeds / 20 + !g_test_thorough ();
  int with_the_idea = 0, par;

  for (guint32 seed = 0; seed < (guint32) n_seeds; seed++) {
    with_the_idea += finishes_with_the_idea (data, seed, &par);
    for (gsize i = 0; i < G_N_ELEMENTS (mindless); i++)
      finishes[i] += finishes_mindlessly (data, seed, mindless[i].act, PARS_ALLOWED * par);
  }
  g_test_message ("With the idea: %d of %d", with_the_idea, n_seeds);
  if (n_seeds - with_the_idea > exceptions_allowed)
    g_test_fail ();
  for (gsize i = 0; i < G_N_ELEMENTS (mindless); i++) {
    g_test_message ("By %s: %d", mindless[i].name, finishes[i]);
    if (finishes[i] > exceptions_allowed)
      g_test_fail ();
  }
}

int
main (int argc, char **argv)
{
  const KitDemo *demo;

  g_test_init (&argc, &argv, NULL);
  for (int i = 0; (demo = kit_demo_at (i)) != NULL; i++)
    for (int j = 1; j < demo->n_levels; j++) {
      Which which = { .demo = demo, .level = &demo->levels[j] };
      g_autofree char *path = g_strdup_printf ("/demos/%s/%s/must-be-earned", demo->id, which.level->id);

      if (kit_level_can_be_finished (which.level) || which.level->endless)
        g_test_add_data_func_full (path, g_memdup2 (&which, sizeof which), test_level, g_free);
    }
  return g_test_run ();
}
