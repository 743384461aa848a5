/* The levels of the flak demo. */
#include "demos/flak/model/model.h"
#include "demos/flak/setups.h"
#include "demos/flak/view/view.h"
#include "demos/frame/demo.h"

#define SHOTS .score_label = N_ ("Shots"), .lower_is_better = TRUE
#define HITS .score_label = N_ ("Hits taken"), .lower_is_better = TRUE
#define ROUNDS_WON .endless = TRUE, .score_label = N_ ("Most rounds won")
#define WAVE_MATHS                                                                                           \
  N_ ("Your shell covers 300 km a second, and bursts where you clicked. The time beside the sight is how long it will take. Multiply that by the ship’s speed to find how far ahead to aim.")

/* clang-format off */
static const KitLevel levels[] = {
  {
    .id = "still", .chapter = N_ ("Gunner"), .title = N_ ("Sitting Duck"),
    .text = N_ ("Drag the sight onto the ship, and let go to fire."),
    .explanation = N_ ("The shell bursts when its fuse runs out, and harms whatever is inside the ring."),
    .maths = N_ ("Speed is distance ÷ time. The gun gives the shell just the speed that takes it to the sight as the fuse ends. With no air and no gravity, it flies straight and never slows."),
    SHOTS, .data = &kit_flak_still,
    .solution = "aim 220 90; fire; @150",
  },
  {
    .id = "lead", .rounds = 3, .title = N_ ("Aim Ahead"),
    .text = N_ ("This ship is moving, and the dots show where it will be each second. Set the fuse, then aim where it will be when the shell bursts."),
    .explanation = N_ ("You aimed at where the ship would be, not where it was. The longer the fuse, the further ahead you must aim."),
    .maths = N_ ("In t seconds a ship with velocity V moves t × V. This gun fires at up to 150 km a second, so its reach is 150 × t: the big ring. You need a fuse for which the ship ends up inside that ring."),
    SHOTS, .data = &kit_flak_lead,
    .solution = "fuse 3; aim 10 160; fire; @240",
  },
  {
    .id = "triangle", .rounds = 3, .title = N_ ("The Triangle"),
    .text = N_ ("One arrow goes to the ship, and the next is how far it flies before the burst. Drag your arrow to close the triangle."),
    .explanation = N_ ("That is the gunner’s rule: the way to the ship, plus the way it will go, divided by the time."),
    .maths = N_ ("The gun is at F, and the ship is at P with velocity V. After t seconds the ship is at P + tV. The shell has to travel P + tV − F in that time, so its velocity is (P + tV − F) ÷ t."),
    SHOTS, .data = &kit_flak_triangle,
    .solution = "fuse 3; aim 150 40; fire; @240",
  },
  {
    .id = "grid", .rounds = 3, .title = N_ ("By the Numbers"),
    .text = N_ ("The sight is broken, and the fuse is 3 seconds. Work out how many squares the shell must go across and up each second."),
    .explanation = N_ ("The ship reaches (10, 4), which is 9 across and 3 up from the gun. Shared over 3 seconds, that is 3 across and 1 up."),
    .maths = N_ ("Work on across and up separately. Start from the ship’s place, add 3 times its velocity, take away the gun’s place, and divide by 3."),
    SHOTS, .data = &kit_flak_grid,
    .solution = "velocity 3 1; fire; @240",
  },
  {
    .id = "fall", .rounds = 4, .chapter = N_ ("Gravity"), .title = N_ ("Falling Together"),
    .text = N_ ("The gun now aims itself, as if there were no gravity. Turn gravity up, and fire."),
    .explanation = N_ ("It still hits! Gravity is the same everywhere here, so the shell and the ship fall by exactly the same amount."),
    .maths = N_ ("With the same pull g everywhere, everything ends up ½gt² below where it would have been. That moves the ship and the shell alike, so it cancels. The puzzle is known as the monkey and the hunter."),
    SHOTS, .data = &kit_flak_fall,
    .solution = "gravity 2; fire; @240",
  },
  {
    .id = "sun", .rounds = 4, .title = N_ ("Here Comes the Sun"),
    .text = N_ ("The gun still aims as if there were no gravity. Find one fuse that hits and one that misses."),
    .explanation = N_ ("The sun pulls the shell and the ship differently, because they are in different places. The longer the flight, the more the difference grows."),
    .maths = N_ ("The sun’s pull points at the sun, and is a quarter as strong at twice the distance. For short flights the miss grows with the square of the fuse. The gun holds its place with its engines, and the ship coasts."),
    SHOTS, .data = &kit_flak_sun,
    .solution = "fire; @120 fuse 5; @120 fire; @480",
  },
  {
    .id = "correct", .rounds = 3, .title = N_ ("Closing In"),
    .text = N_ ("Fire, see which way you missed, and move the sight to make up for it. After one shot, the computer can take over."),
    .explanation = N_ ("Guess, measure the miss, correct, and repeat. Spacecraft are aimed in just this way."),
    .maths = N_ ("The computer uses Newton’s method. It flies a shell in its head, works out how the burst would move if the aim moved a little, and picks the change that should cancel the miss. Near the answer, each guess has about twice as many correct digits as the last."),
    SHOTS, .data = &kit_flak_correct,
    .solution = "fire; @360 solve; @360 fire; @720",
  },
  {
    .id = "curve", .rounds = 3, .title = N_ ("Round the Back"),
    .text = N_ ("The ship is hiding behind a planet. Let gravity bend your shot, and set the fuse to burst as it passes."),
    .explanation = N_ ("Gravity turned the shell for you. A slower or closer pass bends more."),
    .maths = N_ ("Near one heavy body, a path is an ellipse, a parabola or a hyperbola, depending on its speed. Planets here are far smaller and heavier than real ones, so that a flight takes seconds."),
    SHOTS, .data = &kit_flak_curve,
    .solution = "fuse 5; aim -196 -114; fire; @360",
  },
  {
    .id = "spin", .rounds = 3, .title = N_ ("Spinning Planet"),
    .text = N_ ("The base goes round once every 4 seconds, and your shell takes longer than that. Land it where the base will be."),
    .explanation = N_ ("Whole turns bring the base back to where it began. Only the part of a turn that is left over matters."),
    .maths = N_ ("Divide the flight time by 4 seconds and keep the remainder. A flight of 5 seconds is one turn and a quarter, and so is aimed like one of 9 seconds. A shell bursts as soon as it lands."),
    SHOTS, .data = &kit_flak_spin,
    .solution = "aim -328 -30; fire; @660",
  },
  {
    .id = "back", .rounds = 3, .title = N_ ("Own Goal"),
    .text = N_ ("Send a shell right round the sun, and hit yourself in the back."),
    .explanation = N_ ("An orbit is a closed loop, so whatever you throw comes back to where you threw it. Faster shells go further out and take longer."),
    .maths = N_ ("Kepler’s third law: the square of the time for one orbit is proportional to the cube of the orbit’s length from end to end. That length depends on the shell’s speed, but not on its direction."),
    SHOTS, .data = &kit_flak_back,
    .solution = "fuse 8; aim -262 -108; fire; @540",
  },
  {
    .id = "orbit", .rounds = 3, .chapter = N_ ("Pilot"), .title = N_ ("Higher Orbit"),
    .text = N_ ("Hold an arrow key, or press where you want to push. Reach the green ring before your fuel runs out."),
    .explanation = N_ ("To go outwards, push forwards. Speeding up here lifts the far side of your orbit."),
    .maths = N_ ("A push adds most energy when it is along the way that you are already going. A push straight outwards is at right angles to that, and adds almost none: with this much fuel it cannot reach the ring."),
    .score_label = N_ ("Seconds of fuel"), .score_decimals = 2, .lower_is_better = TRUE, .data = &kit_flak_orbit,
    .solution = "burn 1 0.4; @433",
  },
  {
    .id = "field", .rounds = 2, .title = N_ ("Drift, Wiggle, Dodge"),
    .text = N_ ("You will fly past the guns three times. First, launch and drift across with your engine off, and count the hits."),
    .explanation = N_ ("Quick wiggles cancel out, and leave you where the gun expected. A long push takes you out of the ring before the burst."),
    .maths = N_ ("The guns aim where you would be if you drifted. Pushing with acceleration a for the whole fuse t moves you ½at² from there. A dodge works when that is more than the blast radius: here, after about a second."),
    HITS, .data = &kit_flak_field,
    .solution = "go; @556 go; @1112 burn 1 0; @1222 burn -1 1; @1322 burn 0 -1; @1372 burn 0 -1; @1482 "
                "burn -1 1; @1512",
  },
  {
    .id = "closer", .rounds = 2, .title = N_ ("Too Close"),
    .text = N_ ("Collect the three beacons. Keep away from the crosses, where you are too close to the gun to dodge."),
    .explanation = N_ ("Nearer the gun, the fuse is shorter. With half the time, you can dodge only a quarter as far."),
    .maths = N_ ("The fuse is the range ÷ 140 km a second. Your engine gives 50 km/s², and the blast radius is 26 km. So ½at² beats the blast only if t is over 1.02 seconds, which means a range of over 143 km."),
    HITS, .data = &kit_flak_closer,
    .solution = "burn 1 1; @90 burn 1 -1; @200 burn -1 -1; @300 burn -1 -1; @361",
  },
  {
    .id = "spotters", .rounds = 2, .title = N_ ("Spotters"),
    .text = N_ ("The gun shoots further than it sees, so spotters look out for it. Slip past them to the beacon, or press Space to shoot the nearest."),
    .explanation = N_ ("A gun can only aim at what somebody sees. Without its spotters, its long range is no use."),
    .maths = N_ ("The rule needs your place and your velocity. A spotter passes both to the gun for as long as you are inside its cone. Your own gun aims itself, and reaches 230 km."),
    HITS, .data = &kit_flak_spotters,
    .solution = "burn 1 0; @80 burn 1 0; @80 shoot 2; @180 shoot 3; @190 burn -1 -1; @250 burn 0 1; @260 "
                "shoot 4; @320 burn -1 -1; @410 burn 0 1; @441",
  },
  {
    .id = "raid", .rounds = 2, .title = N_ ("The Mother Ship"),
    .text = N_ ("Get close to the mother ship and hit it four times, with Space or a tap. Each of its guns thinks differently."),
    .explanation = N_ ("You beat gunners who allow for gravity, by doing what they did not expect."),
    .maths = N_ ("Hasty fires as soon as it can. Patient waits until your engine is off. Cunning expects you to keep pushing the same way.\n\nAll three could hit a ship that does as they expect every time. The hit rate is the share of shots that they aim truly; the rest go wide on purpose."),
    HITS, .data = &kit_flak_raid,
    .solution = "burn 1 0; @60 burn 1 0; @170 burn -1 0; @220 shoot 3; @260 burn 0 1; @290 shoot 3; @360 "
                "burn 0 -1; @390 shoot 1; @410 burn 0 -1; @460 shoot 1; @500 burn 0 -1; @530 shoot 1; "
                "@560 burn -1 0; @600 shoot 1; @684",
  },
  {
    .id = "sandbox", .chapter = N_ ("Sandbox"), .title = N_ ("Sandbox"),
    .text = N_ ("Drag the planets, guns, ships and arrows to set a scene. Then fire, or take over the gun or the ship yourself."),
    .maths = N_ ("The sun stays still and the planets go round it in circles. All of them pull on ships and shells alike.\n\nThe first chart shows how far the straight-line shot misses the first ship as the fuse gets longer. The second shows how often that shot hits a ship that keeps swerving from side to side at 50 km/s², with no gravity."),
    .sandbox = TRUE, .data = &kit_flak_sandbox,
  },
  {
    .id = "waves-easy", .chapter = N_ ("Endless"), .title = N_ ("Waves: Easy"),
    .text = N_ ("Stop every ship before it gets across. Click where it will be when your shell gets there, or use the arrow keys and Space."),
    .maths = WAVE_MATHS, ROUNDS_WON, .data = &kit_flak_easy_waves,
  },
  {
    .id = "waves-medium", .title = N_ ("Waves: Medium"),
    .text = N_ ("These ships are faster, and have no dots. Each arrow shows how far its ship goes in one second."),
    .maths = WAVE_MATHS, ROUNDS_WON, .data = &kit_flak_medium_waves,
  },
  {
    .id = "waves-hard", .title = N_ ("Waves: Hard"),
    .text = N_ ("These ships curve round a sun, so their arrows do not show where they will be. Hit them all before the time is up."),
    .maths = WAVE_MATHS, ROUNDS_WON, .data = &kit_flak_hard_waves,
  },
  {
    .id = "duel", .chapter = N_ ("Two players"), .title = N_ ("Pilot Against Gunner"),
    .text = N_ ("Pilot: collect the three beacons with W, A, S and D. Gunner: aim with the mouse or the arrow keys, and click or press Space to fire."),
    .maths = N_ ("The pilot can get out of a blast only by pushing one way for about a second. So the gunner does best when the ship is close, or is slowing down for a beacon."),
    .sides = { N_ ("Pilot"), N_ ("Gunner") }, .data = &kit_flak_duel,
  },
};
/* clang-format on */

const KitDemo kit_demo_flak = {
  .id = "flak",
  .number = 1,
  .title = N_ ("Flak"),
  .summary = N_ ("Aim ahead, bend shots round a sun, and learn to dodge."),
  .icon_name = "demo-flak-symbolic",
  .model = &kit_flak_model,
  .view = &kit_flak_view,
  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .cover_level = 14,
  .prefers_dark = TRUE,
};
