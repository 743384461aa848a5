/* Chooses what to ask, and turns the answers into commands. */
#include "ui/questions/questions.h"

#include <glib/gi18n.h>

#include "race/scoring/hold.h"
#include "race/scoring/question.h"
#include "race/units.h"
#include "ui/shell/next-run.h"
#include "ui/shell/watch.h"

/* By this time nobody remembers whose laps they were. */
#define OFFER_LASTS_MS (15 * KIT_MS_PER_MINUTE)

static const char *const answer_actions[KIT_N_ANSWERS] = { "answer-fix", "answer-keep", "answer-again" };

/* Two numbers are kept as the states of actions: "turned-down" is the id of the last offer that the leader
 * said no to, and "next-answer" is how many times the clicker has moved on from the likeliest answer. */

static gint64
get_number (KitHost *host, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (kit_host_get_actions (host), action);

  return g_variant_get_int64 (state);
}

static void
set_number (KitHost *host, const char *action, gint64 number)
{
  g_simple_action_set_state (kit_host_lookup_action (host, action), g_variant_new_int64 (number));
}

static gboolean
offers_unarmed_run (KitHost *host)
{
  const KitUnarmedRun *run = &kit_host_get_race (host)->unarmed_run;
  gint64 age_ms = g_get_real_time () / KIT_US_PER_MS - run->wall_ms;

  return run->time_ms > 0 && age_ms < OFFER_LASTS_MS && run->finish_id != get_number (host, "turned-down");
}

static gboolean
offers_true_start (KitHost *host)
{
  const KitRace *race = kit_host_get_race (host);

  return race->true_start.n_crossings > 0 && race->latest->id != get_number (host, "turned-down");
}

static KitRunQuestion
ask_about_unarmed_run (KitHost *host, const KitTeam *team)
{
  const KitRace *race = kit_host_get_race (host);
  const KitUnarmedRun *run = &race->unarmed_run;
  g_autofree char *whose =
      g_strdup_printf (ngettext ("A car did %1$u lap in %2$.1f s. Whose was it?",
                                 "A car did %1$u laps in %2$.1f s. Whose was it?", run->n_laps),
                       run->n_laps, (double) run->time_ms / KIT_MS_PER_SECOND);

  return (KitRunQuestion){
    .heading = g_strdup (_ ("Laps with no team")),
    .text =
        g_strjoin (" ", whose,
                   kit_run_is_open (race->latest) ? NULL : _ ("Choose the team, and type its height."), NULL),
    .labels[KIT_ANSWER_FIX] = g_strdup_printf (_ ("Give It to %s"), team->name),
    .labels[KIT_ANSWER_KEEP] = g_strdup (_ ("Nobody’s")),
  };
}

static KitRunQuestion
ask_about_true_start (const KitRace *race)
{
  double early_s = (double) (race->latest->armed_us - race->true_start.crossings_us[0]) / G_USEC_PER_SEC;

  return (KitRunQuestion){
    .heading = g_strdup (_ ("Did the car start early?")),
    .text = g_strdup_printf (
        _ ("Something crossed the line %.1f s before you were ready. Was that the car starting?"), early_s),
    .labels[KIT_ANSWER_FIX] = g_strdup (_ ("Start From There")),
    .labels[KIT_ANSWER_KEEP] = g_strdup (_ ("No")),
  };
}

KitRunQuestion
kit_question_about (const KitRace *race, const KitRun *held_run)
{
  g_autoptr (GPtrArray) held = kit_race_list_held (race);
  KitRunQuestion question = {
    .text = kit_question_format (held_run),
    .labels[KIT_ANSWER_FIX] = kit_question_format_mend (held_run),
    .labels[KIT_ANSWER_KEEP] = g_strdup (_ ("It Was Right")),
    .labels[KIT_ANSWER_AGAIN] = g_strdup (_ ("Run Again")),
    .likeliest = KIT_ANSWER_FIX,
    .held_run = held_run,
  };

  if (held->len > 1)
    question.heading = g_strdup_printf (_ ("To be checked: %1$s, round %2$d (and %3$u more)"),
                                        held_run->team->name, held_run->round, held->len - 1);
  else
    question.heading =
        g_strdup_printf (_ ("To be checked: %1$s, round %2$d"), held_run->team->name, held_run->round);
  if (question.labels[KIT_ANSWER_FIX] == NULL)
    question.likeliest = held_run->doubt.mend == KIT_MEND_NONE ? KIT_ANSWER_KEEP : KIT_ANSWER_AGAIN;
  return question;
}

/* What has only just happened comes first, while the leader remembers it. */
/* RACE is the host's, with or without its pupils' names. */
static KitRunQuestion
find_question (KitHost *host, const KitRace *race)
{
  const KitTeam *team = kit_run_is_open (race->latest) ? race->latest->team : kit_host_get_turn (host).team;
  g_autoptr (GPtrArray) held = kit_race_list_held (race);

  if (offers_unarmed_run (host) && team != NULL)
    return ask_about_unarmed_run (host, kit_race_get_team (race, team->id));
  if (offers_true_start (host))
    return ask_about_true_start (race);
  if (held->len > 0)
    return kit_question_about (race, held->pdata[held->len - 1]);
  return (KitRunQuestion){ 0 };
}

KitRunQuestion
kit_question_now (KitHost *host)
{
  return find_question (host, kit_host_get_race (host));
}

KitRunQuestion
kit_question_now_without_names (KitHost *host)
{
  return find_question (host, kit_race_without_names (kit_host_get_race (host)));
}

void
kit_question_clear (KitRunQuestion *question)
{
  g_free (question->heading);
  g_free (question->text);
  for (int i = 0; i < KIT_N_ANSWERS; i++)
    g_free (question->labels[i]);
}

KitCommand
kit_answer_command (const KitRun *held_run, KitRunAnswer answer)
{
  /* The height is a question of its own. */
  KitRunFlags asked = held_run->doubt.flag == KIT_FLAG_ODD_HEIGHT ? KIT_FLAG_ODD_HEIGHT
                                                                  : held_run->flags & ~KIT_FLAG_ODD_HEIGHT;

  if (answer == KIT_ANSWER_FIX)
    return (KitCommand){ .kind = KIT_COMMAND_MEND,
                         .mend = { .run = held_run->id, .shown = held_run->doubt } };
  if (answer == KIT_ANSWER_KEEP)
    return (KitCommand){ .kind = KIT_COMMAND_ACCEPT, .accept = { .run = held_run->id, .flags = asked } };
  return (KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = held_run->id };
}

/* A leader who is timing a run, or has typed the next height, wants the clicker for that. */
KitRunAnswer
kit_question_get_clicker_answer (KitHost *host, const KitRunQuestion *question)
{
  KitRunAnswer answer = question->likeliest;

  if (question->held_run == NULL || kit_run_is_open (kit_host_get_race (host)->latest) ||
      kit_next_run_is_typed (kit_next_run_of (host)))
    return KIT_N_ANSWERS;
  for (gint64 moves = get_number (host, "next-answer"); moves > 0;) {
    answer = (answer + 1) % KIT_N_ANSWERS;
    if (question->labels[answer] != NULL)
      moves--;
  }
  return answer;
}

static void
answer_offer (KitHost *host, KitRunAnswer answer)
{
  const KitRace *race = kit_host_get_race (host);
  const KitRun *run = race->latest;

  if (answer == KIT_ANSWER_KEEP) {
    set_number (host, "turned-down", offers_unarmed_run (host) ? race->unarmed_run.finish_id : run->id);
  } else if (!offers_unarmed_run (host)) {
    kit_host_execute (host,
                      &(KitCommand){ .kind = KIT_COMMAND_USE_TRUE_START, .use_true_start.run = run->id });
  } else if (kit_run_is_open (run)) {
    KitClaimRunCommand claim = { .finish_id = race->unarmed_run.finish_id,
                                 .team = run->team->name,
                                 .warm_up = run->warm_up,
                                 .height_mm = run->height_mm };

    kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_CLAIM_RUN, .claim_run = claim });
  } else {
    kit_next_run_claim_laps (kit_next_run_of (host));
  }
}

static void
give_answer (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  g_auto (KitRunQuestion) question = kit_question_now (host);
  KitRunAnswer answer = kit_question_get_clicker_answer (host, &question);

  for (KitRunAnswer i = 0; i < KIT_N_ANSWERS; i++)
    if (g_str_equal (answer_actions[i], g_action_get_name (G_ACTION (action))))
      answer = i;
  if (answer == KIT_N_ANSWERS || question.labels[answer] == NULL)
    return;

  set_number (host, "next-answer", 0);
  if (question.held_run != NULL) {
    KitCommand command = kit_answer_command (question.held_run, answer);

    kit_host_execute (host, &command);
  } else {
    answer_offer (host, answer);
  }
}

static void
move_to_next_answer (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  set_number (host, "next-answer", get_number (host, "next-answer") + 1);
}

static void
update_actions (KitHost *host)
{
  g_auto (KitRunQuestion) question = kit_question_now (host);
  gboolean has_clicker = kit_question_get_clicker_answer (host, &question) != KIT_N_ANSWERS;

  for (KitRunAnswer i = 0; i < KIT_N_ANSWERS; i++)
    g_simple_action_set_enabled (kit_host_lookup_action (host, answer_actions[i]),
                                 question.labels[i] != NULL);
  g_simple_action_set_enabled (kit_host_lookup_action (host, "answer-by-clicker"), has_clicker);
  if (!has_clicker)
    set_number (host, "next-answer", 0);
}

static void
forget_offers (KitHost *host)
{
  set_number (host, "turned-down", 0);
}

void
kit_question_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "answer-fix", .activate = give_answer },
    { .name = "answer-keep", .activate = give_answer },
    { .name = "answer-again", .activate = give_answer },
    { .name = "answer-by-clicker", .activate = give_answer },
    { .name = "next-answer", .activate = move_to_next_answer, .state = "int64 0" },
    { .name = "turned-down", .state = "int64 0" },

  };

  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
  kit_watch (kit_next_run_of (host), "changed", G_CALLBACK (update_actions), host);
  g_signal_connect (host, "workshop-changed", G_CALLBACK (forget_offers), NULL);
  g_signal_connect_object (kit_host_get_actions (host), "action-state-changed::turned-down",
                           G_CALLBACK (update_actions), host, G_CONNECT_SWAPPED);
}
