/* The levels of the Tower Lab. */
#include "demos/frame/demo.h"
#include "demos/towerlab/model/lab.h"
#include "demos/towerlab/model/model.h"
#include "demos/towerlab/view/view.h"

#define KIND(...) (&(const KitLabLevel){ .kind = __VA_ARGS__ })
#define ROUNDS_WON .endless = TRUE, .score_label = N_ ("Most rounds won")

/* clang-format off */
#define TOWER_MATHS N_ ("The column gets what is left of five sheets after the cup and the base. A base takes (width ÷ 20 cm)² sheets.\n\nWobble is the cornering force, in g, times the sum of three things. The base tips: height ÷ (20 × width). The column bends: (height ÷ 35 cm)³ ÷ its sheets. The ball slides: 1 ÷ (6 × √sheets in the cup).\n\nAt each of 18 corners, the ball falls with chance wobble⁴ ÷ (1 + wobble⁴). That costs 2 seconds, and 1 more for each 25 cm of height. The car covers 36 m at √(9.81 × cornering) metres a second.\n\nYou watch one run, speeded up, but the score is the average of all the runs that could happen. In later rounds, other paper, tape, balls or cars multiply one part of the wobble, and other courses change the number of corners or the cost of a drop.")

static const KitLevel levels[] = {
  {
    .id = "intake", .chapter = N_ ("Trade-offs"), .title = N_ ("The Air Intake"),
    .text = N_ ("Drag along the chart to size the jet car’s air intake, and let go to test it. Can you reach 1,000 mph?"),
    .explanation = N_ ("A small intake gives the engine too little air, and a big one slows the car down. The best size lies in between, which is called a trade-off."),
    .maths = N_ ("The engine’s push is area² ÷ (area² + 0.09), which levels off as the intake grows. Drag is 1 + 1.2 × area, which keeps growing. Top speed is 1475 × √(push ÷ drag) miles an hour."),
    .score_label = N_ ("Tries"), .lower_is_better = TRUE, .data = KIND (KIT_LAB_INTAKE),
    .solution = "test; intake 0.25; test; intake 0.85; test; intake 0.6; test",
  },
  {
    .id = "height", .rounds = 3, .title = N_ ("How Tall?"),
    /* xgettext:no-c-format */
    .text = N_ ("A car races three laps with a ball on a paper tower, and the lowest time ÷ height wins. Find a height that scores within 2% of the best."),
    /* xgettext:no-c-format */
    .explanation = N_ ("A short tower has too little height, and a tall one keeps dropping the ball. The best one takes a small risk: its ball falls at about 3% of corners."),
    .maths = TOWER_MATHS,
    .score_label = N_ ("Tries"), .lower_is_better = TRUE, .data = KIND (KIT_LAB_HEIGHT),
    .solution = "test; height 70; test; height 33; test; height 46; test",
  },
  {
    .id = "ten-tries", .rounds = 3, .chapter = N_ ("Searching"), .title = N_ ("Ten Tries"),
    /* xgettext:no-c-format */
    .text = N_ ("Now you have four sliders, and only ten tries. Get within 5% of the best possible score."),
    .maths = TOWER_MATHS,
    .score_label = N_ ("Score (s/cm)"), .score_decimals = 4, .lower_is_better = TRUE, .data = KIND (KIT_LAB_TEN_TRIES),
    .solution = "test; height 35; test; pace 0.55; test; height 60; test; pace 0.42; test; pace 0.2; test; "
                "height 80; test; height 45; pace 0.33; test; base 14; pace 0.41; cup 0.6; test; height 38; pace 0.47; test",
  },
  {
    .id = "optimisers", .rounds = 5, .title = N_ ("Race of the Optimisers"),
    .text = N_ ("Four computer methods will hunt for the best tower, without seeing the map. Tap the one that you think will win most often."),
    .maths = N_ ("Each method chooses all four numbers, and learns only the scores of the towers that it tries. The maps show two of the numbers, coloured by the best that the other two allow. Every race uses new random numbers.\n\nA hill climber that starts badly can get stuck, racing a very tall tower and dropping the ball at every corner. That is why it can win many races and still have a poor average."),
    .data = KIND (KIT_LAB_RACE), .seed = 1,
    .solution = "back 3; race 1; race 200",
  },
  {
    .id = "sandbox", .chapter = N_ ("Sandbox"), .title = N_ ("Model and Real Life"),
    .text = N_ ("Test any tower you like. Runs from the open workshop appear on the chart, and you can type in your own."),
    .maths = TOWER_MATHS,
    .sandbox = TRUE, .data = KIND (KIT_LAB_SANDBOX),
  },
  {
    .id = "courses-easy", .chapter = N_ ("Endless"), .title = N_ ("New Courses: Easy"),
    .text = N_ ("Find the best height for each new car and course."),
    .maths = TOWER_MATHS, ROUNDS_WON, .data = KIND (KIT_LAB_HEIGHT),
  },
  {
    .id = "courses-medium", .title = N_ ("New Courses: Medium"),
    .text = N_ ("Design a whole tower for each new car and course."),
    .maths = TOWER_MATHS, ROUNDS_WON, .data = KIND (KIT_LAB_TEN_TRIES, .tries = 10, .margin = 0.05),
  },
  {
    .id = "courses-hard", .title = N_ ("New Courses: Hard"),
    .text = N_ ("Design a whole tower for each new car and course."),
    .maths = TOWER_MATHS, ROUNDS_WON, .data = KIND (KIT_LAB_TEN_TRIES, .tries = 8, .margin = 0.02),
  },
};
/* clang-format on */

const KitDemo kit_demo_towerlab = {
  .id = "towerlab",
  .number = 4,
  .title = N_ ("Tower Lab"),
  .summary = N_ ("Tall and slow, or short and fast? Design a tower and test it."),
  .icon_name = "demo-towerlab-symbolic",
  .model = &kit_lab_model,
  .view = &kit_lab_view,
  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .cover_level = 1,
};
