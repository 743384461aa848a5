/* The levels of the colouring demo. */
#include "demos/colouring/model/moves.h"
#include "demos/colouring/view/view.h"
#include "demos/frame/demo.h"

/* A ring is { count, radius, turn, x }: see KitDotRing. */
#define PUZZLE(...) (&(const KitPuzzle){ __VA_ARGS__ })
#define POINTS(array) .points = (array), .n_points = G_N_ELEMENTS (array)
#define BY_MOVES .score_label = N_ ("Moves"), .lower_is_better = TRUE
#define CUBE .rings = { { 4, 1, 0.5 }, { 4, 0.45, 0.5 } }, .edges = "ABCDA EFGHE AE BF CG DH"

static const KitPoint capitals[] = { { -0.05, 0.02 }, { 0.02, -0.58 }, { 0.52, -0.2 },   { 0.36, 0.46 },
                                     { -0.36, 0.52 }, { -0.62, -0.2 }, { -0.52, -0.82 }, { 0.68, -0.74 },
                                     { 0.95, 0.28 },  { 0.02, 0.98 } };
static const KitPoint middle[] = { { 0, 0 } };
static const char *const subjects[] = { N_ ("Maths"),   N_ ("Welsh"),   N_ ("Art"),   N_ ("Music"),
                                        N_ ("Science"), N_ ("History"), N_ ("French") };
static const char *const clubs[] = { N_ ("Choir"),  N_ ("Chess"), N_ ("Drama"), N_ ("Judo"),
                                     N_ ("Robots"), N_ ("Dance"), N_ ("Band") };
static const int hours[] = { 9, 12, 9, 11, 10, 14, 11, 13, 12, 16, 13, 17, 15, 17 };
static const int divisors[] = { 2, 3, 5, 4, 6, 10, 15, 12, 20, 30 };

#define ENDLESS(list)                                                                                        \
  .endless = TRUE, .score_label = N_ ("Most rounds won"),                                                    \
  .data = PUZZLE (.kinds = (list), .n_kinds = G_N_ELEMENTS (list))
#define GRAPH(dots, lines, clique, colours, grade)                                                           \
  .fresh = { .n_vertices = (dots),                                                                           \
             .n_edges = (lines),                                                                             \
             .omega = (clique),                                                                              \
             .chi = (colours),                                                                               \
             .reasoning = KIT_REASONING_##grade }

static const KitPuzzle easy_puzzles[] = {
  { .task = KIT_TASK_COLOUR, GRAPH (6, 8, 3, 3, NO_TRAPS) },
  { .task = KIT_TASK_COLOUR, GRAPH (7, 10, 3, 3, NO_TRAPS) },
  { .task = KIT_TASK_COLOUR,
    .source = KIT_FROM_MAP,
    POINTS (capitals),
    .fresh.reasoning = KIT_REASONING_NO_TRAPS },
  { .task = KIT_TASK_PROVE, GRAPH (8, 13, 3, 3, NO_TRAPS) },
  { .task = KIT_TASK_COLOUR, GRAPH (10, 17, 3, 3, NO_TRAPS) },
  { .task = KIT_TASK_PROVE, GRAPH (10, 20, 4, 4, NO_TRAPS) },
};
static const KitPuzzle medium_puzzles[] = {
  { .task = KIT_TASK_COLOUR, GRAPH (8, 13, 3, 3, SHALLOW_TRAP) },
  { .task = KIT_TASK_PROVE, GRAPH (9, 15, 3, 3, SHALLOW_TRAP) },
  { .task = KIT_TASK_HUNT, .source = KIT_FROM_CHANCE },
  { .task = KIT_TASK_COLOUR, GRAPH (11, 19, 3, 3, SHALLOW_TRAP) },
  { .task = KIT_TASK_WORST_ORDER, GRAPH (8, 13, 3, 3, ANY) },
  { .task = KIT_TASK_PROVE, GRAPH (11, 27, 4, 4, SHALLOW_TRAP) },
  { .task = KIT_TASK_HIDE, GRAPH (9, 14, 3, 3, ANY) },
};
static const KitPuzzle hard_puzzles[] = {
  { .task = KIT_TASK_COLOUR, GRAPH (11, 19, 3, 3, DEEP_TRAP) },
  { .task = KIT_TASK_MEND, GRAPH (9, 13, 3, 0, ANY) },
  { .task = KIT_TASK_PROVE, GRAPH (11, 26, 3, 4, DEEP_TRAP) },
  { .task = KIT_TASK_COLOUR, GRAPH (13, 23, 3, 3, DEEP_TRAP) },
  { .task = KIT_TASK_HUNT, .flipped = TRUE, .fresh.n_vertices = 10 },
  { .task = KIT_TASK_PROVE, GRAPH (13, 34, 4, 4, DEEP_TRAP) },
  { .task = KIT_TASK_COLOUR, GRAPH (15, 28, 3, 3, DEEP_TRAP) },
};

static const KitLevel
    levels[] = {
      {
          .id = "neighbours",
          .chapter = N_ ("Colour it"),
          .title = N_ ("Neighbours Differ"),
          .text = N_ ("Pick a colour, then tap or paint the dots. Two dots that are joined must not match."),
          .explanation = N_ ("Dots and lines like these are called a graph, and you have just coloured one."),
          .maths = N_ (
              "Mathematicians call the dots vertices and the lines edges. The fewest colours that will do is the graph’s chromatic number, written χ (“chi”)."),
          BY_MOVES,
          .solution = "paint 6 1; paint 0 2; paint 1 3; paint 2 2; paint 3 3; paint 4 2; paint 5 3",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .rings = { { 6, 1, 0.5 }, { 1 } },
                          .edges = "ABCDEFA AGB CGD EGF"),
      },
      {
          .id = "map",
          .rounds = 2,
          .title = N_ ("The Island"),
          .text = N_ (
              "Each country becomes a dot, and each border a line. Colour the map so that neighbours differ."),
          .explanation = N_ (
              "Four colours are enough for any flat map whose countries are each in one piece. It took over a century to prove."),
          BY_MOVES,
          .solution = "paint 0 1; paint 1 4; paint 2 3; paint 3 2; paint 4 3; paint 5 2; paint 6 1; "
                      "paint 7 1; paint 8 1; paint 9 1",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .source = KIT_FROM_MAP, POINTS (capitals)),
      },
      {
          .id = "exams",
          .rounds = 3,
          .title = N_ ("Exam Week"),
          .text = N_ (
              "Two exams are joined if a pupil sits both. Each colour is a day: give nobody two exams on one day."),
          .explanation = N_ (
              "You have fitted seven exams into three days. Making a timetable is the same problem as colouring a graph."),
          BY_MOVES,
          .solution = "paint 1 1; paint 6 2; paint 2 3; paint 3 1; paint 5 3; paint 4 2; paint 0 3",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .source = KIT_FROM_EXAMS, .rings = { { 7, 1 } },
                          .edges = "ABE BC CDG AD EF BFG", .names = subjects, .fresh = { .chi = 3 }),
      },
      {
          .id = "bookings",
          .rounds = 3,
          .title = N_ ("Book a Room"),
          .text = N_ (
              "Clubs whose times overlap are joined, and each colour is a room. Give every club a room, so that no two are in one at the same time."),
          .explanation =
              N_ ("Three clubs meet at once at the busiest times, and three rooms are enough all day."),
          BY_MOVES,
          .solution = "paint 2 1; paint 4 3; paint 3 2; paint 0 3; paint 5 2; paint 1 2; paint 6 1",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .source = KIT_FROM_BOOKINGS, .rings = { { 7, 1 } },
                          .numbers = hours, .names = clubs, .fresh = { .chi = 3 }),
      },
      {
          .id = "clique",
          .rounds = 2,
          .chapter = N_ ("Prove it"),
          .title = N_ ("Nobody Can Do Better"),
          .text = N_ (
              "Use as few colours as you can. Then prove it: use the Clique tool to choose dots that are all joined to each other."),
          .explanation = N_ (
              "The three dots of a triangle need three colours, and you used only three. That is a proof."),
          .maths = N_ (
              "A clique is a set of dots that are all joined to each other, so each needs its own colour. The size of the biggest is written ω (“omega”), and χ ≥ ω in every graph.\n\nA colouring shows that χ is at most some number, and a clique shows that it is at least some number. When the two meet, χ is known."),
          BY_MOVES,
          .solution = "paint 0 1; paint 1 2; paint 2 3; paint 3 2; paint 5 1; paint 4 3; mark 0; "
                      "mark 1; mark 2",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 3, 0.42 }, { 3, 1.15 } },
                          .edges = "ABCA DEFD AD BE CF",
                          .fresh = { .n_vertices = 7, .n_edges = 11, .omega = 3, .chi = 3 }),
      },
      {
          .id = "squeeze",
          .rounds = 2,
          .title = N_ ("Squeeze"),
          .text = N_ (
              "Colour it with as few colours as you can, and find the biggest clique. Make the two numbers the same."),
          .explanation = N_ (
              "Your colouring shows that four colours are enough, and your clique shows that fewer will not do."),
          BY_MOVES,
          .solution = "paint 0 4; paint 2 3; paint 5 2; paint 7 1; paint 1 2; paint 6 3; paint 8 2; "
                      "paint 4 1; paint 3 2; mark 0; mark 2; mark 5; mark 7",
          .data =
              PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 9, 1 } }, .edges = "ABCDEFGHIA ACFHAF CH BEI DG",
                      .fresh = { .n_vertices = 9, .n_edges = 17, .omega = 4, .chi = 4 }),
      },
      {
          .id = "crowd",
          .rounds = 2,
          .title = N_ ("Lost in the Crowd"),
          .text = N_ (
              "A big clique is hiding here. Find it first, and it will tell you how many colours to try."),
          .explanation =
              N_ ("So far, the biggest clique has always told you the number of colours. Must it always?"),
          BY_MOVES,
          .solution = "paint 0 5; paint 2 4; paint 4 3; paint 7 2; paint 9 1; paint 1 1; paint 3 2; "
                      "paint 5 2; paint 8 3; paint 10 2; paint 6 1; mark 0; mark 2; mark 4; mark 7; "
                      "mark 9",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 11, 1 } },
                          .edges = "ABCDEFGHIJKA ACEHJAEJCHA KBFIDGK",
                          .fresh = { .n_vertices = 11, .n_edges = 26, .omega = 5, .chi = 5 }),
      },
      {
          .id = "pentagon",
          .rounds = 2,
          .chapter = N_ ("The gap"),
          .title = N_ ("The Pentagon"),
          .text =
              N_ ("Find the fewest colours and the biggest clique. Can you make the two numbers the same?"),
          .explanation = N_ (
              "You cannot! The pentagon needs three colours, but its biggest clique has only two dots, and we call that a gap."),
          .maths = N_ (
              "With two colours, the dots must take turns all the way round. Five is odd, so the last dot matches the first. Here ω = 2 but χ = 3."),
          BY_MOVES,
          .solution = "paint 0 3; paint 1 2; paint 2 1; paint 3 2; paint 4 1; mark 0; mark 1",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 5, 1 } }, .edges = "ABCDEA",
                          .fresh = { .n_vertices = 7, .n_edges = 8, .omega = 2, .chi = 3 }),
      },
      {
          .id = "rings",
          .rounds = 2,
          .title = N_ ("Odd and Even"),
          .text = N_ ("Find the fewest colours and the biggest clique. Which ring causes the trouble?"),
          .explanation = N_ (
              "An odd ring of five or more dots, with no short cuts, is called an odd hole. On its own it needs three colours, though its biggest clique has only two dots."),
          BY_MOVES,
          .solution = "paint 0 2; paint 1 1; paint 2 2; paint 3 1; paint 4 2; paint 5 1; paint 6 3; "
                      "paint 7 2; paint 8 1; paint 9 2; paint 10 1; paint 11 2; paint 12 1; "
                      "mark 0; mark 1",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 6, 0.9, 0, -1.1 }, { 7, 1, 0, 1.1 } },
                          .edges = "ABCDEFA GHIJKLMG",
                          .fresh = { .n_vertices = 10, .n_edges = 12, .omega = 2, .chi = 3 }),
      },
      {
          .id = "antihole",
          .rounds = 2,
          .title = N_ ("Inside Out"),
          .text = N_ (
              "Here every pair is joined except the neighbours round the ring. Find the fewest colours and the biggest clique."),
          .explanation = N_ (
              "This is an odd antihole: an odd hole with its lines and gaps swapped. It leaves a gap too."),
          .maths = N_ (
              "Only neighbours round the ring can share a colour, so three colours cover at most six of the seven dots: χ = 4. A clique must miss out every other dot, so ω = 3."),
          BY_MOVES,
          .solution = "paint 0 1; paint 2 2; paint 4 3; paint 5 3; paint 3 2; paint 1 1; paint 6 4; "
                      "mark 0; mark 2; mark 4",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 7, 1 } }, .edges = "ACEGBDFA ADGCFBEA",
                          .fresh = { .n_vertices = 8, .n_edges = 16, .omega = 3, .chi = 4 }),
      },
      {
          .id = "grotzsch",
          .rounds = 2,
          .title = N_ ("Grötzsch’s Star"),
          .text = N_ ("Find the fewest colours and the biggest clique. How wide can the gap be?"),
          .explanation = N_ (
              "It needs four colours, and has not one triangle! With bigger graphs, you can make the gap as wide as you like."),
          BY_MOVES,
          .solution = "paint 10 1; paint 5 3; paint 1 2; paint 7 3; paint 0 3; paint 6 2; paint 9 4; "
                      "paint 3 2; paint 4 1; paint 2 1; paint 8 2; mark 0; mark 1",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .rings = { { 5, 1 }, { 5, 0.55 }, { 1 } },
                          .edges = "ABCDEA AGCIEFBHDJA FKG HKI JK",
                          .fresh = { .n_vertices = 10, .n_edges = 21, .omega = 3, .chi = 4 }),
      },
      {
          .id = "hide",
          .rounds = 3,
          .chapter = N_ ("Perfect"),
          .title = N_ ("Too Good to Be True"),
          .text = N_ (
              "This graph needs no more colours than its biggest clique has dots. Tap dots to hide them, until what is left has a gap."),
          .explanation = N_ (
              "The triangle needed three colours too, so it hid the pentagon’s gap. A graph is perfect only if no gap opens, whichever dots you hide."),
          BY_MOVES,
          .solution = "mark 0",
          .data = PUZZLE (.task = KIT_TASK_HIDE, .rings = { { 3, 0.8, 0, -1.2 }, { 5, 1, 0, 1 } },
                          .edges = "ABCA DEFGHD",
                          .fresh = { .n_vertices = 9, .n_edges = 14, .omega = 3, .chi = 3 }),
      },
      {
          .id = "hunt",
          .rounds = 2,
          .title = N_ ("Hunt the Hole"),
          .text = N_ (
              "Show that this graph is not perfect. Tap a ring of 5, 7 or 9 dots with no short cuts across it."),
          .explanation = N_ (
              "Hide everything else, and this ring would leave a gap. One odd hole spoils the whole graph."),
          BY_MOVES,
          .solution = "mark 1; mark 5; mark 7; mark 9; mark 10",
          .data = PUZZLE (.task = KIT_TASK_HUNT, .source = KIT_FROM_CHANCE, .fixed_seed = 3),
      },
      {
          .id = "flip",
          .rounds = 2,
          .title = N_ ("The Flip Side"),
          .text = N_ (
              "This graph is not perfect, yet it has no odd hole. Flip its lines and gaps, and hunt again."),
          .explanation = N_ (
              "Here is the surprise: odd holes, on one side or the other, are the only things that ever spoil a graph."),
          .maths = N_ (
              "Flipping gives the complement. Lovász proved in 1972 that the complement of a perfect graph is perfect.\n\nThe strong perfect graph theorem says that a graph is perfect exactly when neither it nor its complement has an odd hole. Berge guessed this in 1961. Chudnovsky, Robertson, Seymour and Thomas proved it in 2002, in about 150 pages."),
          BY_MOVES,
          .solution = "flip; mark 0; mark 1; mark 2; mark 4; mark 5; mark 6; mark 8",
          .data = PUZZLE (.task = KIT_TASK_HUNT, .rings = { { 9, 1 } }, .edges = "ABCDEFGHIA CE GI",
                          .flipped = TRUE, .fresh = { .n_vertices = 10 }),
      },
      {
          .id = "mend",
          .rounds = 2,
          .title = N_ ("Mend It"),
          .text = N_ (
              "Make the graph perfect with the fewest changes. Tap a line to cut it, or drag between dots to join them."),
          .explanation = N_ (
              "No odd hole is left on either side, so the graph is perfect. You need not check a single colouring."),
          BY_MOVES,
          .solution = "link 0 1; link 6 9",
          .data = PUZZLE (.task = KIT_TASK_MEND, .rings = { { 9, 1 }, { 1 } }, .edges = "ABCDEFGHIA AJD JG",
                          .fresh = { .n_vertices = 9, .n_edges = 13, .omega = 3 }),
      },
      {
          .id = "bipartite",
          .rounds = 2,
          .chapter = N_ ("Families"),
          .title = N_ ("Two Teams"),
          .text = N_ (
              "Colour this graph so that neighbours differ. It looks a tangle, but two colours are enough."),
          .explanation = N_ (
              "Every line runs between the two teams, so every ring is even. Such graphs are called bipartite, and all are perfect."),
          BY_MOVES,
          .solution = "paint 0 1; paint 3 2; paint 1 1; paint 5 2; paint 4 1; paint 8 2; paint 6 1; "
                      "paint 9 2; paint 2 2; paint 7 1",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .rings = { { 10, 1 } }, .edges = "ACGIBDHJEFA AD GJ BF EI",
                          .sorts = TRUE,
                          .fresh = { .family = KIT_FAMILY_BIPARTITE,
                                     .n_vertices = 10,
                                     .n_edges = 13,
                                     .omega = 2,
                                     .chi = 2 }),
      },
      {
          .id = "fixtures",
          .rounds = 2,
          .title = N_ ("The Fixture List"),
          .text = N_ (
              "Each dot is a match, joined to those that share a team, and each colour is a round. Find the fewest rounds, and prove it with a clique."),
          .explanation = N_ (
              "König’s theorem: between two leagues, you never need more rounds than the busiest team has matches."),
          .maths =
              N_ ("Turning each line of a graph into a dot gives its line graph. The line graph of a bipartite graph is always perfect."),
          BY_MOVES,
          .solution = "paint 0 3; paint 2 1; paint 1 2; paint 6 3; paint 5 1; paint 7 2; paint 9 2; "
                      "paint 8 1; paint 3 2; paint 4 1; mark 0; mark 1; mark 2",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .source = KIT_FROM_FIXTURES, .rings = { { 10, 1 } },
                          .edges = "AE AF AG BE BH CF CG CH DE DG", .fresh = { .chi = 3 }),
      },
      {
          .id = "chains",
          .rounds = 2,
          .title = N_ ("Chains"),
          .text = N_ ("Numbers are joined if neither divides the other, so each colour is a chain such as 2, 4, 12. Find the fewest chains, and prove it with a clique."),
          .explanation =
              N_ ("No number in your clique divides another, so each needs a chain of its own. Dilworth proved that you never need more chains than that."),
          BY_MOVES,
          .solution = "paint 3 1; paint 6 4; paint 4 2; paint 5 3; paint 1 2; paint 2 3; paint 0 1; "
                      "paint 7 1; paint 8 3; paint 9 2; mark 3; mark 4; mark 5; mark 6",
          .data = PUZZLE (.task = KIT_TASK_PROVE, .source = KIT_FROM_DIVISORS, .rings = { { 10, 1 } },
                          .numbers = divisors),
      },
      {
          .id = "chordal",
          .rounds = 2,
          .title = N_ ("Follow the Arrow"),
          .text = N_ ("Always colour the dot with the arrow, which has the most coloured neighbours. You will never get stuck."),
          .explanation =
              N_ ("Every long ring here has a short cut, so the graph is chordal. In this order, each dot’s coloured neighbours form a clique, which leaves a colour free."),
          BY_MOVES,
          .solution = "paint 0 4; paint 3 2; paint 4 1; paint 6 3; paint 5 3; paint 9 4; paint 1 4; "
                      "paint 7 2; paint 2 4; paint 8 1",
          .data = PUZZLE (.task = KIT_TASK_COLOUR, .rings = { { 3, 1.5, 0.5 }, { 3, 0.8 }, { 3, 0.8, 0.5 } },
                          POINTS (middle), .edges = "DEFD DAEBFCD DGEHFID AG BH CI DJE JF", .guided = TRUE,
                          .fresh = { .family = KIT_FAMILY_CHORDAL, .n_vertices = 9, .omega = 4, .chi = 4 }),
      },
      {
          .id = "build",
          .rounds = 3,
          .title = N_ ("Build Your Own"),
          .text = N_ ("Glue shapes onto lines, and swap dots for pairs. Build a graph of twelve dots or more that needs five colours."),
          .explanation =
              N_ ("However you build, no gap opens. Gluing a shape onto a line, or swapping a dot for a pair, keeps a perfect graph perfect."),
          BY_MOVES,
          .solution = "glue 0 1 4; glue 2 1 4; glue 3 0 4; split 0 1; split 0 1; split 3 1",
          .data = PUZZLE (.task = KIT_TASK_BUILD, .rings = { { 4, 1, 0.5 } }, .edges = "ABCDA"),
      },
      {
          .id = "best-order",
          .rounds = 3,
          .chapter = N_ ("Greedy"),
          .title = N_ ("The Best Order"),
          .text = N_ ("Watch how the dots get their colours. Then take all of yours, in an order that needs only two."),
          .explanation =
              N_ ("Each dot takes the lowest colour that is not beside it. This is greedy colouring, and some order always gives the best answer."),
          BY_MOVES,
          .solution = "take 0; take 2; take 5; take 7; take 1; take 3; take 4; take 6",
          .data = PUZZLE (.task = KIT_TASK_BEST_ORDER, CUBE, .shows_rule = TRUE,
                          .fresh = { .family = KIT_FAMILY_BIPARTITE,
                                     .n_vertices = 12,
                                     .n_edges = 16,
                                     .omega = 2,
                                     .chi = 2 }),
      },
      {
          .id = "worst-order",
          .rounds = 3,
          .title = N_ ("The Worst Order"),
          .text = N_ ("This is the same graph with the same rule. Now choose an order that tricks the rule into using four colours."),
          .explanation =
              N_ ("You made it use twice as many colours as it needs! The most that greedy colouring can be made to use is the graph’s Grundy number."),
          BY_MOVES,
          .solution = "take 2; take 4; take 3; take 5; take 1; take 0",
          .data = PUZZLE (.task = KIT_TASK_WORST_ORDER, CUBE, .shows_rule = TRUE,
                          .fresh = { .n_vertices = 8, .n_edges = 13, .omega = 3, .chi = 3 }),
      },
      {
          .id = "grid",
          .rounds = 3,
          .title = N_ ("Climb the Grid"),
          .text = N_ ("Each dot that you tap takes the lowest colour that is not beside it. Make one of them take colour 5."),
          .explanation = N_ ("No dot has more than four neighbours, so nobody can go higher."),
          BY_MOVES,
          .solution = "take 2; take 7; take 17; take 22; take 0; take 9; take 14; take 1; take 16; "
                      "take 15; take 8",
          .data = PUZZLE (.task = KIT_TASK_WORST_ORDER, .source = KIT_FROM_GRID),
      },
      {
          .id = "globe",
          .rounds = 2,
          .title = N_ ("Top of the World"),
          .text = N_ ("Drag to turn the globe, and tap to take a dot. Reach colour 7."),
          .explanation = N_ ("A dot gets colour 7 when its six neighbours have six different colours. No dot has more neighbours, so nobody can go higher."),
          BY_MOVES,
          .solution = "take 17; take 43; take 78; take 137; take 12; take 18; take 22; take 104; "
                      "take 63; take 105; take 4; take 29; take 60; take 76; take 106; take 64; "
                      "take 62; take 59",
          .data = PUZZLE (.task = KIT_TASK_WORST_ORDER, .source = KIT_FROM_GLOBE),
      },
      {
          .id = "endless-proofs",
          .rounds = 2,
          .chapter = N_ ("Keep going"),
          .title = N_ ("More Proofs"),
          .text = N_ ("A new graph every time. Colour it, and find a clique with as many dots as you used colours."),
          BY_MOVES,
          .seed = 1,
          .data = PUZZLE (.task = KIT_TASK_PROVE, .source = KIT_FROM_CHANCE),
      },
      {
          .id = "endless-holes",
          .rounds = 2,
          .title = N_ ("More Holes"),
          .text = N_ ("A new graph every time. Find an odd hole: the computer has checked that there is one."),
          BY_MOVES,
          .seed = 1,
          .data = PUZZLE (.task = KIT_TASK_HUNT, .source = KIT_FROM_CHANCE),
      },
      {
          .id = "sandbox",
          .title = N_ ("Sandbox"),
          .text = N_ ("Tap to add a dot, and drag between dots to join them. Then choose Paint It, to solve your graph or to save it for a friend."),
          .maths =
              N_ ("ω is the size of the biggest clique, χ the fewest colours, and α the most dots with no line between them. All three are exact, and you can tap each to see it on the graph. A graph is perfect exactly when α × ω is at least the number of dots, whichever dots you hide."),
          .sandbox = TRUE,
          .data = PUZZLE (.task = KIT_TASK_SANDBOX, .rings = { { 5, 0.8, 0, -0.3 }, { 1, 0, 0, 1.1 } },
                          .edges = "ABCDEA BFC"),
      },
      {
          .id = "endless-easy",
          .chapter = N_ ("Endless"),
          .title = N_ ("Puzzles: Easy"),
          .text = N_ ("Colour the graph so that neighbours differ."),
          .maths =
              N_ ("These puzzles have no traps. Colour a biggest clique first, and then always the dot with fewest choices, and you cannot go wrong."),
          ENDLESS (easy_puzzles),
      },
      {
          .id = "endless-medium",
          .title = N_ ("Puzzles: Medium"),
          .text = N_ ("Colour the graph so that neighbours differ."),
          .maths = N_ (
              "The graphs to colour have a trap: a colour that looks allowed, but leaves another dot with none. Before you choose, follow the colours that your choice would force."),
          ENDLESS (medium_puzzles),
      },
      {
          .id = "endless-hard",
          .title = N_ ("Puzzles: Hard"),
          .text = N_ ("Colour the graph so that neighbours differ."),
          .maths = N_ (
              "The graphs to colour have a deep trap: a wrong colour that shows itself only after you have made another choice. Expect to undo."),
          ENDLESS (hard_puzzles),
      },
      {
          .id = "contest",
          .chapter = N_ ("Two players"),
          .title = N_ ("Finish or Block"),
          .text = N_ (
              "Take turns to colour a dot. The finisher wins if all get a colour, and the blocker wins if a dot has all three colours beside it."),
          .maths = N_ (
              "This is the colouring game. The computer has tried every way that it can go: on this graph the finisher can always win, but only by starting on the right dot and making no mistake."),
          .sides = { N_ ("Finisher"), N_ ("Blocker") },
          .data = PUZZLE (.task = KIT_TASK_CONTEST,
                          .fresh = { .n_vertices = KIT_CONTEST_VERTICES, .n_edges = 11, .omega = 3 }),
      },
    };

const KitDemo kit_demo_colouring = {
  .id = "colouring",
  .number = 2,
  .title = N_ ("Colouring"),
  .summary = N_ ("Colour the dots so that neighbours differ, and find out what makes a graph perfect."),
  .icon_name = "demo-colouring-symbolic",
  .model = &kit_graph_model,
  .view = &kit_graph_view,
  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .cover_level = 10,
};
