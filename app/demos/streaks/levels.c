/* The levels of the streaks demo. */
#include "demos/frame/demo.h"
#include "demos/streaks/model/game.h"
#include "demos/streaks/model/model.h"
#include "demos/streaks/view/view.h"

/* clang-format off */
#define COIN { .kind = KIT_LUCK_DICE, .p = 0.5 }
#define SETUP(...) (&(const KitGameSetup){ __VA_ARGS__ })
#define EVIDENCE N_ ("You had ideas, ran an experiment and let the evidence choose between them. That is how science works.")
#define MACHINES(...) .endless = TRUE, .score_label = N_ ("Most rounds won"), .explanation = EVIDENCE, \
  .maths = N_ ("Each round has four new rules, and ten fewer goes. You win if the rule that you name has at least four fifths of the evidence, or if it is the likeliest one when you have no goes left."), \
  .data = SETUP (.kind = KIT_GAME_MYSTERY, .luck = COIN, __VA_ARGS__)

static const KitLevel levels[] = {
  {
    .id = "toss",
    .chapter = N_ ("Real or fake?"),
    .title = N_ ("Four in a Row"),
    .text = N_ ("Tap the coin until it lands the same way four times running."),
    .maths = N_ ("The coin is fair, and each toss ignores the ones before. After any toss, the next three match it with chance ½ × ½ × ½ = 1 in 8. Every toss starts a new try, so a run soon turns up: after 15 tosses, on average."),
    .score_label = N_ ("Tosses"),
    .lower_is_better = TRUE,
    .seed = 1,
    .solution = "play 1; play 1; play 1; play 1; play 1; play 1; play 1; play 1",
    .data = SETUP (.kind = KIT_GAME_TOSS, .luck = COIN, .trials = 200),
  },
  {
    .id = "fake-it",
    .rounds = 2,
    .title = N_ ("Fake It"),
    .text = N_ ("Tap out 100 tosses that could pass for a real coin’s. The mind-reader guesses each one before you tap."),
    .explanation = N_ ("Your tosses could pass for a real coin’s. Most people swap between heads and tails too often, and never write six the same in a row."),
    /* xgettext:no-c-format */
    .maths = N_ ("A run is a stretch of one face. You pass if both your longest run and your number of runs lie in the green bands, each of which holds at least 95% of real coins. The curves are exact: they count every way that the coin could fall.\n\nThe mind-reader sees only your earlier taps. It looks for times when your last few were the same as now, and guesses what you did then. You also fail if it guesses far more than anyone could of a real coin, or if you have far too many of one face."),
    .score_label = N_ ("Guessed by the mind-reader"),
    .lower_is_better = TRUE,
    .seed = 1,
    .solution = "call 0; call 0; call 1; call 1; call 1; call 0; call 1; call 1; call 0; call 1; "
                "call 1; call 0; call 1; call 1; call 1; call 0; call 1; call 1; call 1; call 0; "
                "call 1; call 1; call 0; call 1; call 1; call 1; call 0; call 1; call 1; call 0; "
                "call 1; call 1; call 1; call 0; call 1; call 1; call 0; call 1; call 0; call 1; "
                "call 0; call 0; call 1; call 1; call 1; call 1; call 1; call 1; call 0; call 1; "
                "call 1; call 0; call 0; call 1; call 1; call 1; call 1; call 0; call 0; call 0; "
                "call 1; call 1; call 1; call 1; call 0; call 0; call 1; call 0; call 1; call 1; "
                "call 1; call 0; call 1; call 1; call 1; call 1; call 1; call 1; call 1; call 0; "
                "call 0; call 0; call 1; call 0; call 0; call 0; call 0; call 0; call 1; call 1; "
                "call 1; call 0; call 1; call 1; call 0; call 1; call 0; call 0; call 1; call 0",
    .data = SETUP (.kind = KIT_GAME_FAKE, .luck = COIN, .trials = 100),
  },
  {
    .id = "spot-the-fake",
    .rounds = 2,
    .title = N_ ("Spot the Fake"),
    .text = N_ ("One set is from a real coin and one is made up. Tap the fake, and get four out of five to win."),
    .explanation = N_ ("The fake is the tidy one. Real coins clump into long runs, which look wrong but are not."),
    .maths = N_ ("The faker is a program with two human habits: it changes face 6 times in 10, and never allows more than three in a row. The real coin is not chosen to look streaky, so now and then it looks tidy too.\n\nIn later rounds, half of the fakers overdo it, and change face only about 2 times in 10."),
    .score_label = N_ ("Fakes spotted"),
    .seed = 1,
    .solution = "pick 1; play 1; pick 1; play 1; pick 0; play 1; pick 1; play 1; pick 1",
    .data = SETUP (.kind = KIT_GAME_SPOT, .luck = COIN, .trials = 60, .slips_allowed = 1),
  },
  {
    .id = "how-unlucky",
    .rounds = 4,
    .chapter = N_ ("Bad luck"),
    .title = N_ ("How Unlucky?"),
    .text = N_ ("You toss a coin 100 times, and tails loses. Drag the marker to the longest losing streak that you expect."),
    /* xgettext:no-c-format */
    .maths = N_ ("The bars count 10,000 players. The curve is not a sample: it comes from following the chance of every possible streak, one toss at a time. You win if your guess is among the middle 70% of players.\n\nThese are runs of tails alone. Runs of either face are about one longer. Each time that the number of tosses doubles, the longest run grows by about one."),
    .score_label = N_ ("Distance from the middle"),
    .lower_is_better = TRUE,
    .seed = 1,
    .solution = "mark 3; +mark 4; +mark 5; +mark 6; play 1",
    .data = SETUP (.kind = KIT_GAME_UNLUCKY, .luck = COIN, .trials = 100, .max_mark = 16),
  },
  {
    .id = "waiting-for-a-six",
    .rounds = 4,
    .title = N_ ("Waiting for a Six"),
    .text = N_ ("You roll a die 100 times, and only a six wins. Drag the marker to the longest wait that you expect."),
    /* xgettext:no-c-format */
    .maths = N_ ("A six takes six rolls on average, but 100 rolls hold about 17 waits, and the worst of 17 is far longer than the average one. Each further miss has chance 5 in 6, so long waits fade away only slowly. Doubling the rolls adds about four to the longest wait. You win if your guess is among the middle 70% of players."),
    .score_label = N_ ("Distance from the middle"),
    .lower_is_better = TRUE,
    .seed = 1,
    .solution = "mark 6; +mark 10; +mark 14; +mark 17; play 1",
    .data = SETUP (.kind = KIT_GAME_UNLUCKY, .luck = { .kind = KIT_LUCK_DICE, .p = 1 / 6.0 }, .trials = 100,
                   .max_mark = 45),
  },
  {
    .id = "due-dice",
    .rounds = 3,
    .title = N_ ("Am I Due?"),
    .text = N_ ("The die stops whenever it has lost three or more in a row. Bet on what it does next."),
    .maths = N_ ("Each roll wins with chance 1 in 2, whatever came before. Believing otherwise is called the gambler’s fallacy. The chart counts 10,000 rolls. Its whiskers show where the true chance probably lies: 19 such whiskers in 20 catch it."),
    .seed = 1,
    .solution = "call 1; call 1; call 0; call 1; call 0; call 0; call 1; call 0; pick 1",
    .data = SETUP (.kind = KIT_GAME_DUE, .luck = COIN, .trials = KIT_MAX_TRIALS, .n_bets = KIT_MAX_BETS,
                   .slips_allowed = 1),
  },
  {
    .id = "due-deck",
    .rounds = 3,
    .title = N_ ("Am I Due Now?"),
    .text = N_ ("This time it is a deck of cards. After each losing run, look at the cards that are left, and bet on the likelier result."),
    .maths = N_ ("The next card’s chance is the stars left divided by the cards left. After three losses from a fresh deck that is 5 in 7. A run that spans a shuffle tells you less, so over the 10,000 cards in the chart the rate is a little lower."),
    .seed = 1,
    .data = SETUP (.kind = KIT_GAME_DUE, .luck = { .kind = KIT_LUCK_DECK, .size = 10, .wins = 5 },
                   .trials = KIT_MAX_TRIALS, .n_bets = KIT_MAX_BETS, .slips_allowed = 1),
  },
  {
    .id = "three-kinds",
    .rounds = 5,
    .chapter = N_ ("Kinds of luck"),
    .title = N_ ("Three Kinds of Luck"),
    .text = N_ ("All three win 1 turn in 6 in the long run. Play a while, watch the next chance, and then answer."),
    .explanation = N_ ("The die has the longest losing streaks, because nothing ever makes up for its bad luck. Games often use a pity timer or a deck so that they feel fairer."),
    /* xgettext:no-c-format */
    .maths = N_ ("The die always has chance 1 in 6. The pity timer starts at 2% and adds the same amount with each loss, chosen so that it too averages six turns a win. The deck is shuffled only when it runs out. The curves are exact, for games of 120 turns."),
    .seed = 1,
    .solution = "play 1; play 1; play 1; play 10; play 10; play 10; play 10; play 10; pick 0",
    .data = SETUP (.kind = KIT_GAME_KINDS, .luck = { .kind = KIT_LUCK_DECK, .size = 12, .wins = 2 },
                   .die_rate = 1 / 6.0, .pity_start = 0.02, .pity_rate = 1 / 6.0, .trials = 120),
  },
  {
    .id = "bears",
    .rounds = 3,
    .title = N_ ("The Forest of Bears"),
    .text = N_ ("Find four bears in twenty looks. Choose where to look: you win by choosing well, not by being lucky."),
    .maths = N_ ("In the wild wood each bush has the same chance of a bear, whatever the others hold, like a die. The fenced wood is a deck: its chance is the bears left divided by the bushes left.\n\nBefore each look, Towerkit works out your chance of finding enough bears if you go on as well as possible. You win if your choices throw away less than 1 in 20 of that chance."),
    .seed = 1,
    .solution = "pick 20; pick 27; pick 34; pick 21; pick 28; pick 35; pick 22; pick 29; pick 36; pick 23; "
                "pick 30; pick 37; pick 24; pick 31; pick 38; pick 25; pick 32; pick 39; pick 26",
    .data = SETUP (.kind = KIT_GAME_FOREST,
                   .forest = { .wild_chance = 1 / 5.0, .fenced_bears = 4, .bears_wanted = 4, .looks = KIT_BUSHES }),
  },
  {
    .id = "two-dice",
    .rounds = 4,
    .title = N_ ("Two Dice or a Deck"),
    .text = N_ ("In a board game, your farm pays when its number comes up, and a drought is a wait for it. Play a while, then choose your number."),
    .maths = N_ ("Two dice can fall in 36 ways, and the deck has one card for each. So every total is as common with the deck as with the dice, but the deck must give a 2 once in every 36 turns, and the dice need not. The averages are exact, for games of 144 turns."),
    .seed = 1,
    .solution = "play 1; play 1; play 10; play 10; play 10; play 10; pick 5",
    .data = SETUP (.kind = KIT_GAME_TOTALS, .luck = COIN, .trials = 144),
  },
  {
    .id = "mystery",
    .rounds = 3,
    .chapter = N_ ("Find out for yourself"),
    .title = N_ ("The Mystery Machine"),
    .text = N_ ("This machine hides one of four rules, and all four win half of the time. Play until the chart shows which rule it is, and then name it."),
    .explanation = EVIDENCE,
    .maths = N_ ("The rule was drawn at random before your first go, and does not change. Each rule starts with a quarter of the evidence. After every go, its share is multiplied by the chance that it gave to what happened, and the shares are scaled to add up to 1. This is Bayes’ rule. You win if the rule that you name has at least four fifths of the evidence.\n\nThe whiskers show where each true chance probably lies: 19 such whiskers in 20 catch it."),
    .score_label = N_ ("Goes"),
    .lower_is_better = TRUE,
    .seed = 1,
    .solution = "play 1; play 1; play 1; play 10; play 10; play 50; play 50; play 50; pick 1",
    .data = SETUP (.kind = KIT_GAME_MYSTERY, .luck = COIN, .trials = 1000),
  },
  {
    .id = "sandbox",
    .title = N_ ("Sandbox"),
    .text = N_ ("Change anything, and watch the exact curve follow. Or toss a real coin and type in what you get."),
    .maths = N_ ("The curve gives the exact chance that the longest run of losses has each length, and the bars are the games that you have played. Your own tosses are compared with every way that a fair coin could fall. A cross means that they are unusual, as about 1 honest set in 20 is."),
    .sandbox = TRUE,
    .data = SETUP (.kind = KIT_GAME_SANDBOX, .trials = 100, .max_mark = KIT_MAX_TRIALS,
                   .luck = { .kind = KIT_LUCK_DICE, .p = 0.5, .step = 0.05, .size = 36, .wins = 6 }),
  },
  {
    .id = "our-class",
    .title = N_ ("Your Class’s Coins"),
    .text = N_ ("Toss a real coin, and find your longest run of heads or of tails. Tap its column, or press its number, once for each pupil."),
    .maths = N_ ("The curve is exact: it is the chance of each longest run with a fair coin, multiplied by the number of pupils. A real class never fits it exactly, but a bigger one fits it better. If the pile is well to the left of the curve, somebody may have made their tosses up."),
    .sandbox = TRUE,
    .is_tally = TRUE,
    .data = SETUP (.kind = KIT_GAME_CLASS, .luck = COIN, .trials = 50),
  },
  {
    .id = "machines-easy",
    .chapter = N_ ("Endless"),
    .title = N_ ("Machines: Easy"),
    .text = N_ ("Its four rules win different amounts, so count the wins and then name the rule."),
    MACHINES (.trials = 200, .rule_strength = 0.5, .rates_differ = TRUE),
  },
  {
    .id = "machines-medium",
    .title = N_ ("Machines: Medium"),
    .text = N_ ("Its four rules all win equally often, so look at what happens after a loss."),
    MACHINES (.trials = 300, .rule_strength = 0.55),
  },
  {
    .id = "machines-hard",
    .title = N_ ("Machines: Hard"),
    .text = N_ ("Its four rules are very alike, so read the chart with care before you name one."),
    MACHINES (.trials = 400, .rule_strength = 0.28),
  },
};
/* clang-format on */

const KitDemo kit_demo_streaks = {
  .id = "streaks",
  .number = 3,
  .title = N_ ("Streaks"),
  .summary = N_ ("Can you fake a coin? Find out what luck really looks like."),
  .icon_name = "demo-streaks-symbolic",
  .model = &kit_streaks_model,
  .view = &kit_streaks_view,
  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .cover_level = 1,
};
