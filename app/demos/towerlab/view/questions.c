/* The model works out each question's answer. */
#include "demos/towerlab/view/questions.h"

#include "demos/towerlab/view/draw-contest.h"

char *
kit_lab_describe_kit (const KitLab *lab)
{
  static const char *const kits[KIT_N_LAB_KITS] = {
    [KIT_THIN_PAPER] = N_ ("This paper is thin, and bends easily."),
    [KIT_STIFF_CARD] = N_ ("This is stiff card, which hardly bends."),
    [KIT_WEAK_TAPE] = N_ ("This tape is weak, so the base tips easily."),
    [KIT_SLIPPERY_BALL] = N_ ("This ball is slippery, and slides out easily."),
  };
  static const char *const cars[KIT_N_CARS] = {
    [KIT_BUGGY] = N_ ("This buggy bounces the ball about."),
    [KIT_MONSTER_TRUCK] = N_ ("This truck leans, so the base tips."),
    [KIT_RACER] = N_ ("This racing car jerks, so the column bends."),
    [KIT_LIMOUSINE] = N_ ("This car is so smooth that the column hardly bends."),
  };
  static const char *const courses[KIT_N_COURSES] = {
    [KIT_OVAL] = N_ ("The oval has only 4 corners a lap."),
    [KIT_SLALOM] = N_ ("The slalom has 12 corners a lap."),
    [KIT_PLAYGROUND] = N_ ("In the playground a dropped ball rolls far."),
    [KIT_CORRIDOR] = N_ ("In the corridor a dropped ball is soon back."),
  };

  if (lab->car != KIT_USUAL_CAR)
    return g_strjoin (" ", _ (cars[lab->car]), _ (courses[lab->course]), NULL);
  return lab->kit != KIT_USUAL_KIT ? g_strdup (_ (kits[lab->kit])) : NULL;
}

char *
kit_lab_ask_about_race (const KitLabRace *race)
{
  static const char *const questions[] = {
    [KIT_ASK_MOST_WINS] =
        N_ ("Each method gets %d tries to find the best tower. Which one will win most often?"),
    [KIT_ASK_FEWEST_WINS] =
        N_ ("Each method gets %d tries to find the best tower. Which one will win least often?"),
    [KIT_ASK_WORST_AVERAGE] = N_ (
        "Each method gets %d tries to find the best tower. Which one will have the worst score on average?"),
  };

  return g_strdup_printf (_ (questions[race->question]), race->budget);
}

/* The races go the same way whichever method is picked, so they need be run only once. */
static KitQuestion *
ask_for_optimiser (const KitLab *lab)
{
  g_autofree char *text = kit_lab_ask_about_race (&lab->race);
  g_autofree KitLab *trial = g_memdup2 (lab, sizeof *lab);
  KitQuestion *question = kit_question_new ("%s", text);

  kit_lab_apply (trial, &(KitMove){ .kind = KIT_LAB_PICK }, NULL);
  kit_lab_apply (trial, &(KitMove){ .kind = KIT_LAB_RUN_RACES, .values = { KIT_LAB_MANY_RACES } }, NULL);
  for (int i = 0; i < KIT_N_OPTIMISERS; i++)
    kit_question_add (question, kit_lab_is_good_pick (&trial->race, i), "%s",
                      kit_optimiser_name ((KitOptimiser) i))
        ->moves = g_strdup_printf ("back %d; race %d", i, KIT_LAB_MANY_RACES);
  return question;
}

static KitQuestion *
ask_for_intake (void)
{
  const int hundredths = 100;
  KitQuestion *question = kit_question_new (
      "%s",
      _ ("A bigger air intake feeds the engine more air, but holds the car back. How many square metres will be fastest?"));
  double best_m2 = KIT_JET_MIN_M2;

  for (int i = (int) (KIT_JET_MIN_M2 * hundredths); i <= KIT_JET_MAX_M2 * hundredths; i++)
    if (kit_jet_forecast ((double) i / hundredths).speed_mph > kit_jet_forecast (best_m2).speed_mph)
      best_m2 = (double) i / hundredths;
  kit_question_add_numbers (question, 0.2, 1.4, 0.2, best_m2);
  question->truth = g_strdup_printf (_ ("The fastest is %.2f m²."), best_m2);
  return question;
}

static KitQuestion *
ask_for_height (const KitLab *lab)
{
  const double step_cm = 10;
  g_autofree char *kit = kit_lab_describe_kit (lab);
  g_autofree char *text = g_strjoin (" ", kit != NULL ? kit : _ ("The lowest time ÷ height wins."),
                                     _ ("About how many centimetres tall will the best tower be?"), NULL);
  KitQuestion *question = kit_question_new ("%s", text);

  kit_question_add_numbers (question, kit_tower_min.height_cm, kit_tower_max.height_cm, step_cm,
                            lab->best.design.height_cm);
  question->truth = g_strdup_printf (_ ("The best is %.0f cm."), lab->best.design.height_cm);
  return question;
}

KitQuestion *
kit_lab_ask (gpointer data, KitStage *stage)
{
  const KitLab *lab = stage->state;

  if (lab->kind == KIT_LAB_SANDBOX || kit_session_timeline (stage->session).n_moves > 0)
    return NULL;
  if (lab->kind == KIT_LAB_RACE)
    return ask_for_optimiser (lab);
  return lab->kind == KIT_LAB_INTAKE ? ask_for_intake () : ask_for_height (lab);
}
