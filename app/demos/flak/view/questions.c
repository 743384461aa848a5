/* The predictions' answers are facts of the model, which the tests check. A shot is marked right by flying
 * it. */
#include "demos/flak/view/questions.h"

#include "demos/flak/model/model.h"
#include "demos/flak/model/moves.h"
#include "demos/flak/model/player.h"
#include "demos/flak/view/descriptions.h"
#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"
#include "demos/frame/move.h"

#define N_CHOICES 3
#define N_SHOTS 4
#define LETTER_SIZE 24
#define LETTER_GAP 12
#define PLACE_RADIUS 7

/* clang-format off */
static const struct {
  const char *question;
  const char *choices[N_CHOICES];
  int right;
} predictions[KIT_N_IDEAS] = {
  [KIT_IDEA_LEAD] = {
    N_ ("With a fuse of 1 second you would aim 110 km ahead of this ship. How far ahead must you aim with 3 seconds?"),
    { N_ ("Still 110 km"), N_ ("330 km"), N_ ("990 km") }, 1 },
  [KIT_IDEA_TRIANGLE] = {
    N_ ("If you make the fuse longer, how fast must the shell fly to hit this ship?"),
    { N_ ("Slower"), N_ ("Just as fast"), N_ ("Faster") }, 0 },
  [KIT_IDEA_GRID] = {
    N_ ("Where will the ship be after 3 seconds?"),
    { "(6, 6)", "(10, 10)", "(10, 4)" }, 2 },
  [KIT_IDEA_FALL] = {
    N_ ("Gravity will pull on the shell and on the ship. Where will the shell burst?"),
    { N_ ("Above the ship"), N_ ("On the ship"), N_ ("Below the ship") }, 1 },
  [KIT_IDEA_SUN] = {
    N_ ("Near a sun, which fuse is more likely to hit?"),
    { N_ ("A short one"), N_ ("A long one"), N_ ("It makes no difference") }, 0 },
  [KIT_IDEA_CORRECT] = {
    N_ ("The sun will pull on your shell. Where will it burst?"),
    { N_ ("Right on the sight"), N_ ("Further from the sun than the sight"), N_ ("Nearer the sun than the sight") }, 2 },
  [KIT_IDEA_CURVE] = {
    N_ ("Two shells are fired past the planet in the same direction. Which one does it turn more?"),
    { N_ ("The faster one"), N_ ("The slower one"), N_ ("It makes no difference") }, 1 },
  [KIT_IDEA_SPIN] = {
    N_ ("The base goes round once every 4 seconds. How far from its start will it be after 5 seconds?"),
    { N_ ("A quarter of a turn"), N_ ("Half a turn"), N_ ("A fifth of a turn") }, 0 },
  [KIT_IDEA_BACK] = {
    N_ ("If you fire a shell round the sun a little faster, when does it get back to you?"),
    { N_ ("Sooner"), N_ ("At the same time"), N_ ("Later") }, 2 },
  [KIT_IDEA_ORBIT] = {
    N_ ("You have fuel for one short push. Which push will take you furthest from the sun?"),
    { N_ ("Straight away from the sun"), N_ ("The way that you are going"), N_ ("Against the way that you are going") }, 1 },
  [KIT_IDEA_DODGE] = {
    N_ ("The guns aim at where you will be if you drift. Which way of flying will be hit least?"),
    { N_ ("Drifting"), N_ ("Quick wiggles"), N_ ("Long pushes") }, 2 },
  [KIT_IDEA_CLOSER] = {
    N_ ("At half the distance from the gun, you have half the time to dodge. How far can you dodge?"),
    { N_ ("A quarter as far"), N_ ("Half as far"), N_ ("Just as far") }, 0 },
  [KIT_IDEA_SPOTTERS] = {
    N_ ("The gun can shoot right across the picture. What happens if all its spotters are gone?"),
    { N_ ("It fires just as before"), N_ ("It fires only if you come close"), N_ ("It never fires again") }, 1 },
  [KIT_IDEA_RAID] = {
    N_ ("The gun called Cunning expects you to keep pushing the same way. How can you dodge its shell?"),
    { N_ ("Keep pushing"), N_ ("Push another way"), N_ ("You cannot") }, 1 },
};
/* clang-format on */

const char *
kit_burst_side_name (KitBurstSide side)
{
  static const char *const names[KIT_N_BURST_SIDES] = { N_ ("On the ship"), N_ ("Above the ship"),
                                                        N_ ("Below the ship"), N_ ("To its left"),
                                                        N_ ("To its right") };

  return _ (names[side]);
}

static KitQuestion *
ask_prediction (KitFlakIdea idea)
{
  if (predictions[idea].question == NULL)
    return NULL;

  KitQuestion *question = kit_question_new ("%s", _ (predictions[idea].question));
  for (int i = 0; i < N_CHOICES; i++)
    kit_question_add (question, i == predictions[idea].right, "%s", _ (predictions[idea].choices[i]));
  question->truth =
      g_strdup_printf (_ ("The answer is “%s”."), question->answers[predictions[idea].right].label);
  return question;
}

static KitAnswer *
add_shot (KitQuestion *question, const KitFlak *game, const char *label, const KitMove *moves, int count)
{
  g_autofree KitFlak *trial = g_memdup2 (game, sizeof *game);
  GString *text = g_string_new (NULL);

  kit_flak_try_moves (trial, moves, count);
  for (int i = 0; i < count; i++)
    kit_move_entry_format (&kit_flak_model, &(KitMoveEntry){ .move = moves[i] }, text);

  KitAnswer *answer = kit_question_add (question, trial->outcome == KIT_WON, "%s", label);
  answer->moves = g_string_free (text, FALSE);
  return answer;
}

static KitQuestion *
ask_where_it_bursts (const KitFlak *game)
{
  KitQuestion *question = kit_question_new (
      "%s",
      _ ("Gravity pulls the way that the small arrows point, and the gun aims as if there were none. Where will the shell burst?"));

  for (KitBurstSide side = 0; side < KIT_N_BURST_SIDES; side++)
    add_shot (question, game, kit_burst_side_name (side),
              &(KitMove){ .kind = KIT_FLAK_PREDICT, .values = { side } }, 1);
  return question;
}

static KitQuestion *
ask_for_longest_fuse (const KitFlak *game)
{
  const double step_s = 0.5;
  KitQuestion *question = kit_question_new (
      "%s",
      _ ("The gun aims as if there were no gravity. About how many seconds is the longest fuse that still hits?"));

  kit_question_add_numbers (question, step_s, KIT_SHORT_FUSE_S, step_s, game->setup.good_fuse_s);
  question->truth = g_strdup_printf (_ ("The longest is %.1f seconds."), game->setup.good_fuse_s);
  return question;
}

/* Sets AIMS to the good aim, and then to those that the usual mistakes give. */
static void
list_aims (const KitFlak *game, KitRandom *random, KitVec aims[N_SHOTS])
{
  const KitFlakSetup *setup = &game->setup;
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place, good = setup->good_aim;
  KitMotion ship = game->placed[KIT_TARGET_SHIP].motion;
  double either_way = kit_random_below (random, 2) == 0 ? -1 : 1;

  aims[0] = good;
  if (setup->idea == KIT_IDEA_LEAD) {
    aims[1] = ship.place;
    aims[2] = good - ship.velocity;
    aims[3] = either_way > 0 || game->fuse_s < 3 ? good + ship.velocity * 0.7 : good - ship.velocity * 2;
  } else if (setup->idea == KIT_IDEA_TRIANGLE) {
    aims[1] = gun + (ship.place - gun) / game->fuse_s;
    aims[2] = ship.place + ship.velocity * game->fuse_s;
    aims[3] = gun + (good - gun) * (1 + 0.5 * either_way);
  } else if (setup->idea == KIT_IDEA_GRID) {
    aims[1] = ship.velocity / KIT_GRID_KM;
    aims[2] = good - ship.velocity / KIT_GRID_KM;
    aims[3] = good + (KitVec){ 0, either_way };
  } else if (setup->idea == KIT_IDEA_CORRECT) {
    aims[1] = game->aim;
    aims[2] = game->aim - (good - game->aim);
    aims[3] = game->aim + kit_vec_left (good - game->aim) * either_way;
  } else if (setup->idea == KIT_IDEA_SPIN) {
    /* The lines fan out across the planet, so the good one has a place among them by where it lands. */
    const double gap_radians = 0.14, widest_radians = 0.3;
    double good_radians = kit_atan2 (kit_vec_cross (-gun, good - gun), kit_vec_dot (-gun, good - gun));

    for (int i = 1; i < N_SHOTS; i++) {
      int steps = good_radians + i * gap_radians <= widest_radians ? i : i - N_SHOTS;

      aims[i] = gun + kit_vec_turn (good - gun, steps * gap_radians) * kit_random_range (random, 0.85, 1.1);
    }
  } else if (setup->idea == KIT_IDEA_BACK) {
    aims[1] = gun + (good - gun) * 0.8;
    aims[2] = gun + (good - gun) * 1.12;
    aims[3] = gun + (good - gun) * (either_way > 0 ? 0.62 : 1.22);
  } else {
    KitVec across = kit_vec_left (kit_vec_unit (gun));
    KitVec mirrored = good - across * (2 * kit_vec_dot (good, across));

    aims[1] = gun + (good - gun) * (either_way > 0 ? 1.4 : 0.65);
    aims[2] = gun + (mirrored - gun) * 0.7;
    aims[3] = gun + (mirrored - gun) * 1.35;
  }
}

static gboolean
is_among (KitVec aim, const KitVec *aims, int count)
{
  for (int i = 0; i < count; i++)
    if (kit_vec_length (aim - aims[i]) == 0)
      return TRUE;
  return FALSE;
}

static double
fuse_for_vote_s (const KitFlak *game)
{
  return game->setup.max_fuse_s > 0 ? game->setup.good_fuse_s : game->fuse_s;
}

/* Where the sight alone would tell the class too little, each answer is a line that shows some of the flight.
 */
static gboolean
shows_flights (const KitFlak *game)
{
  return game->setup.sight_s > 0 && !game->setup.shows_triangle;
}

static KitQuestion *
new_shot_question (const KitFlak *game)
{
  double fuse_s = fuse_for_vote_s (game);

  if (game->setup.idea == KIT_IDEA_SPIN)
    return kit_question_new (
        _ ("The base goes round once every %.0f seconds. Each line shows where and when a shell would land: which one hits?"),
        KIT_TURN / fabs (game->placed[KIT_TARGET_SHIP].spin));
  if (shows_flights (game))
    return kit_question_new (
        "%s",
        game->setup.idea == KIT_IDEA_BACK
            ? _ ("Each line shows the first half of a shell’s flight. Which shell will be back at the gun when it bursts?")
            : _ ("Each line shows the first half of a shell’s flight. Which shell will hit the ship?"));
  if (game->setup.aiming == KIT_AIM_NUMBERS)
    return kit_question_new (
        _ ("The fuse is %g seconds. How many squares across and up must the shell go each second?"), fuse_s);
  return kit_question_new (
      game->setup.shows_triangle
          ? _ ("The fuse is %g seconds. To hit the ship, where must the shell be after one second?")
          : _ ("The fuse is %g seconds. Which letter should you aim at, to hit the ship?"),
      fuse_s);
}

static KitQuestion *
ask_for_shot (const KitFlak *game, KitRandom random)
{
  gboolean by_numbers = game->setup.aiming == KIT_AIM_NUMBERS;
  double fuse_s = fuse_for_vote_s (game);
  KitQuestion *question = new_shot_question (game);
  int order[N_SHOTS] = { 0, 1, 2, 3 };
  KitVec aims[N_SHOTS];

  list_aims (game, &random, aims);
  kit_random_shuffle (&random, order, N_SHOTS);
  for (int i = 0; i < N_SHOTS; i++) {
    KitVec aim = kit_vec_round (aims[order[i]], 1);
    g_autofree char *label =
        by_numbers ? kit_flak_format_pair (aim) : g_strdup_printf ("%c", 'A' + question->n_answers);
    const KitMove moves[] = { { .kind = KIT_FLAK_FUSE, .values = { fuse_s } },
                              { .kind = by_numbers ? KIT_FLAK_VELOCITY : KIT_FLAK_AIM,
                                .values = { aim[0], aim[1] } },
                              { .kind = KIT_FLAK_FIRE } };
    int first = game->setup.max_fuse_s > 0 ? 0 : 1;

    if (!is_among (aims[order[i]], aims, order[i]))
      add_shot (question, game, label, moves + first, (int) G_N_ELEMENTS (moves) - first)->place =
          (KitPoint){ aim[0], aim[1] };
  }
  return question;
}

KitQuestion *
kit_flak_ask (gpointer data, KitStage *stage)
{
  const KitFlak *game = stage->state;

  if (!game->is_fresh)
    return ask_prediction (game->setup.idea);
  if (!kit_flak_is_gunner (game) || kit_session_timeline (stage->session).n_moves > 0)
    return NULL;
  if (game->setup.goal == KIT_GOAL_PREDICT)
    return ask_where_it_bursts (game);
  if (game->setup.goal == KIT_GOAL_LONGEST_FUSE)
    return ask_for_longest_fuse (game);
  return ask_for_shot (game, kit_random_for_round (~stage->seed, stage->round));
}

gboolean
kit_flak_has_lettered_aims (const KitFlakView *view)
{
  const KitQuestion *question = view->stage->question;

  return question != NULL && kit_question_makes_moves (question) && view->game->setup.aiming == KIT_AIM_DRAG;
}

/* Returns the place that gets the letter, and sets TIME_S to when the shell is there. */
static KitVec
draw_flight (KitFlakView *view, cairo_t *cr, KitVec aim, double *time_s)
{
  const KitFlak *game = view->game;
  KitVec gun = game->placed[KIT_OWN_CRAFT].motion.place;
  KitMotion launch = { .place = gun,
                       .velocity =
                           kit_vec_limit ((aim - gun) / game->setup.sight_s, game->setup.shell_speed) };
  double span_s = fuse_for_vote_s (game) / (game->setup.idea == KIT_IDEA_SPIN ? 1 : 2);
  KitFlight flight = kit_flak_draw_path (view, cr, launch, 0, span_s, KIT_YELLOW, 1);

  *time_s = flight.time;
  return flight.motion.place;
}

void
kit_flak_draw_lettered_aims (KitFlakView *view, cairo_t *cr)
{
  const KitQuestion *question = view->stage->question;
  KitColour colour = view->stage->palette->hues[KIT_YELLOW];

  for (const KitAnswer *answer = question->answers; answer < question->answers + question->n_answers;
       answer++) {
    KitVec place = { answer->place.x, answer->place.y };
    double time_s = 0;
    KitPoint at =
        kit_flak_point (view, shows_flights (view->game) ? draw_flight (view, cr, place, &time_s) : place);
    g_autofree char *time = g_strdup_printf (_ ("%.1f s"), time_s);
    g_autofree char *label =
        g_strjoin (" ", answer->label, view->game->setup.idea == KIT_IDEA_SPIN ? time : NULL, NULL);
    KitTextStyle style = { .size = LETTER_SIZE, .bold = TRUE, .colour = kit_colour_ink_on (colour) };
    KitRect box = kit_text_measure (at, label, &style);

    /* The label stands beside its place, so that it hides nothing that is there. */
    box = (KitRect){ at.x + LETTER_GAP, MAX (0, at.y - box.height), box.width + LETTER_GAP, box.height };
    if (view->game->setup.idea == KIT_IDEA_SPIN && place[0] < 0)
      box.x -= box.width + 2 * LETTER_GAP;
    kit_draw_ring (cr, at, PLACE_RADIUS, 3, colour);
    kit_draw_rounded (cr, box, PLACE_RADIUS, colour);
    kit_text_draw (cr, kit_rect_centre (box), label, &style);
  }
}
