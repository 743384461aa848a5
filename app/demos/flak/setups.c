/* Where everything stands in each level. Logs replay against these numbers, so they must not change. */
#include "demos/flak/setups.h"

#define LAYER(name) KIT_LAYER_BIT (name)
#define GUNNER_LAYERS (LAYER (PATHS) | LAYER (ARROWS) | LAYER (RINGS) | LAYER (PAST_SHOTS))
#define PILOT_LAYERS (LAYER (PATHS) | LAYER (GHOSTS) | LAYER (RINGS) | LAYER (CONES))

/* clang-format off */
#define SHORT_FUSES .min_fuse_s = 0.5, .max_fuse_s = KIT_SHORT_FUSE_S
#define LONG_FUSES .max_fuse_s = KIT_LONG_FUSE_S
#define SUN { .mu = 4e5, .radius = 34 }
#define OWN_GUN(x, y) { .kind = KIT_CRAFT_OWN_GUN, .motion.place = { x, y }, .anchored = TRUE }
#define TARGET(x, y, vx, vy) \
  { .kind = KIT_CRAFT_TARGET, .motion = { .place = { x, y }, .velocity = { vx, vy } } }
#define PILOT(x, y, vx, vy, hits) \
  { .kind = KIT_CRAFT_PILOT, .motion = { .place = { x, y }, .velocity = { vx, vy } }, .hull = (hits) }
#define GUN(x, y, ...) \
  { .kind = KIT_CRAFT_GUN, .motion.place = { x, y }, .anchored = TRUE, __VA_ARGS__ }
#define SPOTTER(x, y, ...) \
  { .kind = KIT_CRAFT_SPOTTER, .motion.place = { x, y }, .anchored = TRUE, .sight = 210, \
    .cone = 0.5, __VA_ARGS__ }

const KitFlakSetup kit_flak_still = {
  .goal = KIT_GOAL_HIT, .view_km = 460, .layers = GUNNER_LAYERS, .blast = 40, .shell_speed = 600,
  .craft = { OWN_GUN (-260, -90), TARGET (220, 90, 0, 0) },
  .aim = { -90, -110 }, .fuse_s = 1.5, .preview_s = 1.5,
};

const KitFlakSetup kit_flak_lead = {
  .idea = KIT_IDEA_LEAD,
  .goal = KIT_GOAL_HIT, .view_km = 500, .layers = GUNNER_LAYERS, .blast = 28, .shell_speed = 150,
  .craft = { OWN_GUN (-60, -170), TARGET (-320, 130, 110, 10) },
  .short_reach = TRUE, .aim = { -150, -20 }, .fuse_s = 1.5, SHORT_FUSES, .preview_s = KIT_LONG_FUSE_S,
};

const KitFlakSetup kit_flak_triangle = {
  .idea = KIT_IDEA_TRIANGLE,
  .goal = KIT_GOAL_HIT, .centre = { 0, -20 }, .view_km = 540, .layers = LAYER (PATHS) | LAYER (RINGS),
  .blast = 16,
  .shell_speed = 900, .craft = { OWN_GUN (-280, -120), TARGET (-120, 160, 90, -40) },
  .aim = { -40, -120 }, .fuse_s = 2, SHORT_FUSES, .preview_s = KIT_LONG_FUSE_S, .shows_triangle = TRUE,
};

const KitFlakSetup kit_flak_grid = {
  .idea = KIT_IDEA_GRID,
  .goal = KIT_GOAL_HIT, .centre = { 240, 140 }, .view_km = 520, .layers = LAYER (ARROWS), .blast = 20,
  .shell_speed = 900, .craft = { OWN_GUN (40, 40), TARGET (160, 280, 80, -40) },
  .aiming = KIT_AIM_NUMBERS, .aim = { 160, 40 }, .fuse_s = 3,
};

const KitFlakSetup kit_flak_fall = {
  .idea = KIT_IDEA_FALL,
  .goal = KIT_GOAL_HIT_FALLING, .view_km = 560, .layers = GUNNER_LAYERS | LAYER (GHOSTS) | LAYER (FIELD),
  .field = { 0, -24 },
  .blast = 20, .shell_speed = 900, .craft = { OWN_GUN (-320, -110), TARGET (100, 150, 50, 10) },
  .aiming = KIT_AIM_RULE, .fuse_s = 3,
};

const KitFlakSetup kit_flak_sun = {
  .idea = KIT_IDEA_SUN,
  .goal = KIT_GOAL_HIT_AND_MISS, .centre = { 0, 60 }, .view_km = 560,
  .layers = GUNNER_LAYERS | LAYER (GHOSTS) | LAYER (FIELD),
  .bodies = { SUN }, .blast = 20, .shell_speed = 900,
  .craft = { OWN_GUN (-260, 60), TARGET (150, 160, -31, 29) },
  .aiming = KIT_AIM_RULE, .fuse_s = 1, SHORT_FUSES,
};

const KitFlakSetup kit_flak_correct = {
  .idea = KIT_IDEA_CORRECT,
  .goal = KIT_GOAL_HIT, .centre = { 0, 110 }, .view_km = 600, .layers = GUNNER_LAYERS | LAYER (GHOSTS),
  .bodies = { SUN }, .blast = 16, .shell_speed = 300,
  .craft = { OWN_GUN (-260, -20), TARGET (200, 50, -11, 42) },
  .aim = { 145, 260 }, .fuse_s = 5, .preview_s = 1.5, .computer_can_aim = TRUE,
};

const KitFlakSetup kit_flak_curve = {
  .idea = KIT_IDEA_CURVE,
  .goal = KIT_GOAL_HIT, .view_km = 540, .layers = GUNNER_LAYERS | LAYER (FIELD), .sunless = TRUE,
  .bodies = { { .mu = 1.6e6, .radius = 75 } }, .blast = 30, .shell_speed = 150,
  .craft = { OWN_GUN (-280, 0),
             { .kind = KIT_CRAFT_TARGET, .motion.place = { 210, -20 }, .anchored = TRUE, .heading = 2 } },
  .aim = { -130, 10 }, .sight_s = 1.6, .fuse_s = 5, LONG_FUSES, .preview_s = KIT_LONG_FUSE_S,
};

const KitFlakSetup kit_flak_spin = {
  .idea = KIT_IDEA_SPIN,
  .goal = KIT_GOAL_HIT, .centre = { -110, 0 }, .view_km = 480, .layers = LAYER (PATHS) | LAYER (RINGS),
  .sunless = TRUE,
  .bodies = { { .mu = 1e5, .radius = 100 } }, .blast = 34, .shell_speed = 64,
  .craft = { OWN_GUN (-400, 0),
             { .kind = KIT_CRAFT_BASE, .motion.place = { 0, 106 }, .heading = G_PI / 2, .spin = G_PI / 2 } },
  .aim = { -270, 50 }, .sight_s = 2.2, .fuse_s = 10, .preview_s = 10,
};

const KitFlakSetup kit_flak_back = {
  .idea = KIT_IDEA_BACK,
  .goal = KIT_GOAL_HIT_SELF, .view_km = 520, .layers = GUNNER_LAYERS,
  .bodies = { { .mu = 2.4e6, .radius = 34 } },
  .blast = 34, .shell_speed = 160, .craft = { OWN_GUN (-190, 0) },
  .aim = { -130, -50 }, .sight_s = 1.3, .fuse_s = 5, LONG_FUSES, .preview_s = KIT_LONG_FUSE_S,
};

const KitFlakSetup kit_flak_orbit = {
  .idea = KIT_IDEA_ORBIT,
  .goal = KIT_GOAL_ORBIT, .view_km = 760, .layers = LAYER (PATHS) | LAYER (ARROWS),
  .bodies = { { .mu = 9.6e5, .radius = 34 } },
  .craft = { PILOT (0, -150, 80, 0, 1) }, .blast = 24,
  .thrust = 10, .fuel_s = 1.6, .time_limit_s = 40, .goal_km = 290,
};

#define FIELD_GUN(x, y, first_tick) \
  GUN (x, y, .sight = 430, .range = 430, .reload_s = 2.2, .ready_tick = (first_tick))
const KitFlakSetup kit_flak_field = {
  .idea = KIT_IDEA_DODGE,
  .goal = KIT_GOAL_COMPARE, .view_km = 700, .layers = LAYER (PATHS) | LAYER (GHOSTS) | LAYER (RINGS),
  .craft = { PILOT (-440, 0, 95, 0, 1), FIELD_GUN (-200, 270, 20), FIELD_GUN (-60, -270, 60),
             FIELD_GUN (120, 270, 0), FIELD_GUN (260, -270, 0) },
  .blast = 24, .shell_speed = 170, .thrust = 50, .time_limit_s = 30, .goal_km = 440,
};

const KitFlakSetup kit_flak_closer = {
  .idea = KIT_IDEA_CLOSER,
  .goal = KIT_GOAL_BEACONS, .view_km = 720, .layers = PILOT_LAYERS | LAYER (DANGER),
  .craft = { PILOT (-480, 130, 45, 0, 6), GUN (0, 0, .sight = 400, .range = 400, .reload_s = 1.3) },
  .blast = 26, .shell_speed = 140, .thrust = 50, .time_limit_s = 90,
  .n_beacons = 3, .beacons = { { -260, 200 }, { 10, 215 }, { 125, 50 } }, .goal_km = 42,
};

const KitFlakSetup kit_flak_spotters = {
  .idea = KIT_IDEA_SPOTTERS,
  .goal = KIT_GOAL_BEACONS, .view_km = 720, .layers = PILOT_LAYERS,
  .craft = { PILOT (-500, -90, 35, 0, 3), GUN (0, 270, .sight = 150, .range = 750, .reload_s = 0.6, .hull = 3),
             SPOTTER (-200, -40, .heading = 0.5, .spin = 0.7), SPOTTER (40, -170, .heading = 2, .spin = -0.6),
             SPOTTER (250, 10, .heading = 4, .spin = 0.8) },
  .blast = 28, .shell_speed = 330, .thrust = 50, .time_limit_s = 90, .armed = TRUE,
  .n_beacons = 1, .beacons = { { 480, -90 } }, .goal_km = 55,
};

#define RAID_GUN(x, y, reload, manner) \
  GUN (x, y, .sight = 270, .range = 480, .reload_s = (reload), .temper = (manner))
const KitFlakSetup kit_flak_raid = {
  .idea = KIT_IDEA_RAID,
  .goal = KIT_GOAL_RAID, .view_km = 820, .layers = PILOT_LAYERS,
  .bodies = { SUN, { .mu = 3e4, .orbit_radius = 170, .phase = 2, .radius = 17 } },
  .craft = { PILOT (-520, -60, 20, -22, 8),
             { .kind = KIT_CRAFT_MOTHER, .motion.place = { 430, 40 }, .anchored = TRUE, .hull = 4,
               .heading = G_PI, .sight = 260 },
             RAID_GUN (-110, 250, 1.7, KIT_TEMPER_HASTY), RAID_GUN (60, -280, 2.2, KIT_TEMPER_PATIENT),
             RAID_GUN (330, 230, 2.8, KIT_TEMPER_CUNNING) },
  .blast = 26, .shell_speed = 170, .thrust = 55, .time_limit_s = 180, .armed = TRUE,
};

const KitFlakSetup kit_flak_sandbox = {
  .goal = KIT_GOAL_SANDBOX, .centre = { 150, 0 }, .view_km = 720, .layers = GUNNER_LAYERS | LAYER (GHOSTS),
  .bodies = { SUN, { .mu = 2e4, .orbit_radius = 120, .phase = 4, .radius = 13 },
              { .mu = 5e4, .orbit_radius = 310, .phase = 5.6, .radius = 21 } },
  .craft = { OWN_GUN (-270, 40), TARGET (190, 90, -19, 39), OWN_GUN (-120, -280), TARGET (-170, -110, 24, -37),
             OWN_GUN (230, 260), TARGET (-60, 260, -38, -9) },
  .blast = 22, .shell_speed = 140, .thrust = 50, .aiming = KIT_AIM_RULE, .fuse_s = 4, LONG_FUSES,
};

#define WAVE_GUN(x, y) { .kind = KIT_CRAFT_OWN_GUN, .motion.place = { x, y }, .anchored = TRUE, .reload_s = 0.3 }
#define WAVE .goal = KIT_GOAL_WAVE, .view_km = 720, .shell_speed = 300
const KitFlakSetup kit_flak_easy_waves = {
  .idea = KIT_IDEA_CROSSING_WAVE, WAVE, .layers = GUNNER_LAYERS, .hidden_layers = LAYER (GHOSTS),
  .craft = { WAVE_GUN (0, -290) }, .blast = 44, .wave_km_per_s = 60, .shots_allowed = 4, .time_limit_s = 60,
};

const KitFlakSetup kit_flak_medium_waves = {
  .idea = KIT_IDEA_CROSSING_WAVE, WAVE, .layers = GUNNER_LAYERS, .hidden_layers = LAYER (GHOSTS) | LAYER (PATHS),
  .craft = { WAVE_GUN (0, -290) }, .blast = 36, .wave_km_per_s = 85, .shots_allowed = 3, .time_limit_s = 60,
};

const KitFlakSetup kit_flak_hard_waves = {
  .idea = KIT_IDEA_ORBITING_WAVE, WAVE, .layers = GUNNER_LAYERS, .hidden_layers = LAYER (GHOSTS) | LAYER (PATHS),
  .bodies = { SUN },
  .craft = { WAVE_GUN (-430, -220) }, .blast = 34, .wave_km_per_s = 75, .shots_allowed = 3, .time_limit_s = 45,
};

const KitFlakSetup kit_flak_duel = {
  .idea = KIT_IDEA_DUEL, .goal = KIT_GOAL_DUEL, .view_km = 760, .layers = LAYER (PATHS) | LAYER (RINGS),
  .hidden_layers = LAYER (GHOSTS) | LAYER (CONES) | LAYER (DANGER),
  .craft = { PILOT (-480, -200, 20, 10, 4), GUN (0, 0, .reload_s = 1.1) },
  .blast = 38, .shell_speed = 240, .thrust = 75, .time_limit_s = 45, .n_beacons = 3, .goal_km = 45,
};
/* clang-format on */
