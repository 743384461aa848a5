/* Fresh rounds for pilots, waves and duels, and the table of every idea's. */
#include "demos/flak/model/fresh.h"

#include "demos/flak/model/fresh-shots.h"

#define COMPASS_POINTS 8
#define MAX_WAVE_KM_PER_S 210.0
#define SHIP_GAP_S 2.4

/* The ring is outside and inside by turns. Each round needs a push three compass points round from the last.
 */
static gboolean
vary_orbit (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const double half_burn_s = 0.6;
  gboolean is_inwards = draw->round % 2 == 1;
  double radius = is_inwards ? 280 : 150;
  double speed = sqrt (setup->bodies[0].mu / radius), sense = kit_pick_sign (draw);
  int point = (int) (draw->seed % COMPASS_POINTS) + 3 * draw->round % COMPASS_POINTS;
  KitVec push = kit_vec_polar (1, KIT_TURN * point / COMPASS_POINTS - sense * half_burn_s * speed / radius);
  KitVec forwards = is_inwards ? -push : push;

  setup->goal_km = is_inwards ? 130 : 290;
  setup->craft[KIT_OWN_CRAFT].motion =
      (KitMotion){ .place = kit_vec_left (forwards) * (-sense * radius), .velocity = forwards * speed };
  return TRUE;
}

/* One steady push would leave the ring, so the pilot must change between long ones. */
static gboolean
vary_dodge (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const int n_guns = 3;
  double first_radians = kit_pick_between (draw, 0, KIT_TURN);

  setup->goal = KIT_GOAL_SURVIVE;
  setup->goal_km = 270;
  setup->time_limit_s = 14;
  setup->view_km = 720;
  setup->craft[KIT_OWN_CRAFT].hull = 4;
  setup->craft[KIT_OWN_CRAFT].motion = (KitMotion){ .place = kit_pick_vector (draw, 20, 60) };
  setup->craft[n_guns + 1].kind = KIT_NO_CRAFT;
  for (int i = 0; i < n_guns; i++) {
    KitCraft *gun = &setup->craft[i + 1];

    gun->motion.place = kit_vec_polar (330, first_radians + KIT_TURN * i / n_guns) * (KitVec){ 1.3, 1 };
    gun->sight = gun->range = 800;
    gun->reload_s = 3;
    gun->ready_tick = i * KIT_FLAK_TICKS_PER_S;
  }
  return TRUE;
}

/* The straight way from each beacon to the next passes too close to the gun. */
static gboolean
vary_closer (KitFlakSetup *setup, KitFlakDraw *draw)
{
  double radians = kit_pick_between (draw, 0, KIT_TURN);
  double step = kit_pick_sign (draw) * 2.5;
  KitVec start = kit_vec_polar (310, radians - step / 5) * (KitVec){ 1.5, 1 };

  setup->craft[KIT_OWN_CRAFT].motion = (KitMotion){ .place = start, .velocity = kit_vec_unit (-start) * 30 };
  setup->craft[KIT_OWN_CRAFT].hull = 4;
  for (int i = 0; i < setup->n_beacons; i++)
    setup->beacons[i] = kit_vec_polar (kit_pick_between (draw, 210, 270), radians + i * step);
  return TRUE;
}

/* Flips the scene from side to side in odd rounds, and perhaps from top to bottom. */
static void
mirror (KitFlakSetup *setup, KitFlakDraw *draw)
{
  KitVec flip = { draw->round % 2 == 1 ? -1 : 1, kit_pick_sign (draw) };

  for (KitCraft *craft = setup->craft; craft < setup->craft + KIT_MAX_CRAFT; craft++) {
    craft->motion.place *= flip;
    craft->motion.velocity *= flip;
    craft->heading = kit_vec_angle (kit_vec_polar (1, craft->heading) * flip);
  }
  for (int i = 0; i < setup->n_beacons; i++)
    setup->beacons[i] *= flip;
}

/* There are two beacons, so no straight dash will do. */
static gboolean
vary_spotters (KitFlakSetup *setup, KitFlakDraw *draw)
{
  setup->craft[KIT_OWN_CRAFT].hull = 4;
  setup->n_beacons = 2;
  setup->beacons[0] = (KitVec){ 0, -260 } + kit_pick_place (draw, (KitVec){ 140, 30 });
  setup->beacons[1] = (KitVec){ 450, 150 } + kit_pick_place (draw, (KitVec){ 30, 90 });
  for (KitCraft *craft = setup->craft; craft < setup->craft + KIT_MAX_CRAFT; craft++)
    if (craft->kind == KIT_CRAFT_SPOTTER) {
      craft->motion.place += kit_pick_place (draw, (KitVec){ 50, 60 });
      craft->heading = kit_pick_between (draw, 0, KIT_TURN);
    }
  mirror (setup, draw);
  return TRUE;
}

/* The ship starts on its way into the sun, so drifting will not take it past the mother ship. */
static gboolean
vary_raid (KitFlakSetup *setup, KitFlakDraw *draw)
{
  setup->craft[KIT_OWN_CRAFT].motion.velocity = setup->craft[KIT_OWN_CRAFT].motion.place / -40;
  setup->bodies[1].phase = kit_pick_between (draw, 0, KIT_TURN);
  for (KitCraft *craft = setup->craft + 1; craft < setup->craft + KIT_MAX_CRAFT; craft++)
    craft->motion.place += kit_pick_place (draw, (KitVec){ 60, craft->kind == KIT_CRAFT_MOTHER ? 200 : 50 });
  mirror (setup, draw);
  return TRUE;
}

/* Every second wave has one more ship. The level's own count of shots is the number to spare. */
static int
count_ships (KitFlakSetup *setup, const KitFlakDraw *draw)
{
  int n_ships = MIN (3 + draw->round / 2, KIT_MAX_CRAFT - 1);

  setup->shots_allowed += n_ships;
  return n_ships;
}

static gboolean
vary_crossing_wave (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const double first_x = 480, lowest = -90, highest = 300;
  int n_ships = count_ships (setup, draw);
  double speed = MIN (MAX_WAVE_KM_PER_S, setup->wave_km_per_s * (1 + draw->round / 8.0));

  for (int i = 0; i < n_ships; i++) {
    double side = kit_pick_sign (draw);
    KitVec from = { side * first_x, kit_pick_between (draw, lowest, highest) };
    KitVec to = { -side * first_x, kit_pick_between (draw, lowest, highest) };
    KitVec velocity = kit_vec_unit (to - from) * (speed * kit_pick_between (draw, 0.85, 1.15));

    setup->craft[i + 1] =
        (KitCraft){ .kind = KIT_CRAFT_TARGET,
                    .motion = { .place = from - velocity * (i * SHIP_GAP_S), .velocity = velocity } };
  }
  return TRUE;
}

/* The sun gets heavier with each wave, so the ships go faster and turn more sharply. */
static gboolean
vary_orbiting_wave (KitFlakSetup *setup, KitFlakDraw *draw)
{
  const double typical_km = 200;
  int n_ships = count_ships (setup, draw);
  double speed = MIN (MAX_WAVE_KM_PER_S, setup->wave_km_per_s * (1 + draw->round / 12.0));

  setup->bodies[0].mu = speed * speed * typical_km;
  for (int i = 0; i < n_ships; i++) {
    KitVec place = kit_pick_vector (draw, 170, 290);
    double own_speed = sqrt (setup->bodies[0].mu / kit_vec_length (place)) * kit_pick_between (draw, 0.8, 1);

    setup->craft[i + 1] = (KitCraft){ .kind = KIT_CRAFT_TARGET,
                                      .motion = { .place = place,
                                                  .velocity = kit_vec_left (kit_vec_unit (place)) *
                                                              (own_speed * kit_pick_sign (draw)) } };
  }
  return TRUE;
}

static gboolean
vary_duel (KitFlakSetup *setup, KitFlakDraw *draw)
{
  double radians = kit_pick_between (draw, 0, KIT_TURN);

  for (int i = 0; i < setup->n_beacons; i++)
    setup->beacons[i] =
        kit_vec_polar (kit_pick_between (draw, 200, 270), radians + KIT_TURN * i / setup->n_beacons) *
        (KitVec){ 1.25, 1 };
  return TRUE;
}

gboolean
kit_flak_draw_setup (const KitFlakSetup *first, KitFlakDraw *draw, KitFlakSetup *setup)
{
  static gboolean (*const vary[KIT_N_IDEAS]) (KitFlakSetup *, KitFlakDraw *) = {
    [KIT_IDEA_LEAD] = kit_vary_lead,
    [KIT_IDEA_TRIANGLE] = kit_vary_triangle,
    [KIT_IDEA_GRID] = kit_vary_grid,
    [KIT_IDEA_FALL] = kit_vary_fall,
    [KIT_IDEA_SUN] = kit_vary_sun,
    [KIT_IDEA_CORRECT] = kit_vary_correct,
    [KIT_IDEA_CURVE] = kit_vary_curve,
    [KIT_IDEA_SPIN] = kit_vary_spin,
    [KIT_IDEA_BACK] = kit_vary_back,
    [KIT_IDEA_ORBIT] = vary_orbit,
    [KIT_IDEA_DODGE] = vary_dodge,
    [KIT_IDEA_CLOSER] = vary_closer,
    [KIT_IDEA_SPOTTERS] = vary_spotters,
    [KIT_IDEA_RAID] = vary_raid,
    [KIT_IDEA_CROSSING_WAVE] = vary_crossing_wave,
    [KIT_IDEA_ORBITING_WAVE] = vary_orbiting_wave,
    [KIT_IDEA_DUEL] = vary_duel,
  };

  *setup = *first;
  return vary[first->idea](setup, draw);
}
