/* What the view says: the caption, hints, and the scene for a screen reader. */
#include "demos/flak/view/descriptions.h"

#include "demos/flak/view/draw-craft.h"

char *
kit_flak_format_pair (KitVec pair)
{
  long x = lround (pair[0]), y = lround (pair[1]);

  return g_strdup_printf ("(%s%ld, %s%ld)", x < 0 ? "−" : "", labs (x), y < 0 ? "−" : "", labs (y));
}

char *
kit_flak_describe_miss (const KitFlak *game)
{
  KitVec miss = game->shot.target - game->shot.burst;

  if (game->setup.aiming == KIT_AIM_NUMBERS)
    return g_strdup_printf (_ ("Squares missed by: %.3g across, %.3g up"),
                            round (10 * fabs (miss[0]) / KIT_GRID_KM) / 10,
                            round (10 * fabs (miss[1]) / KIT_GRID_KM) / 10);
  /* A near miss must not be rounded down to the blast radius. */
  return game->shot.hit ? g_strdup_printf (_ ("A hit, %.0f km from the middle"), kit_vec_length (miss))
                        : g_strdup_printf (_ ("Missed by %.0f km"), ceil (kit_vec_length (miss)));
}

char *
kit_flak_describe (gpointer data, KitStage *stage)
{
  const KitFlak *game = stage->state;
  GString *text = g_string_new (NULL);

  for (const KitCraft *craft = game->craft; craft < game->craft + game->n_craft; craft++)
    if (craft->hull > 0)
      g_string_append_printf (text, _ ("%s: at %.0f, %.0f, moving %.0f, %.0f each second. "),
                              kit_flak_craft_name (craft), craft->motion.place[0], craft->motion.place[1],
                              craft->motion.velocity[0], craft->motion.velocity[1]);
  if (kit_flak_is_pilot (game))
    g_string_append_printf (text, _ ("Hits taken: %d."), game->hits_taken);
  else if (game->setup.goal == KIT_GOAL_WAVE)
    g_string_append_printf (text, _ ("Shells left: %d."), game->setup.shots_allowed - game->shots);
  else if (game->setup.aiming == KIT_AIM_RULE)
    g_string_append_printf (text, _ ("The fuse is %.1f seconds."), game->fuse_s);
  else
    g_string_append_printf (text, _ ("The sight is at %.0f, %.0f, and the fuse is %.1f seconds."),
                            game->aim[0], game->aim[1], game->fuse_s);
  if (game->setup.goal == KIT_GOAL_PREDICT)
    g_string_append_printf (text, _ (" Gravity pulls towards %.0f, %.0f. %s. %s."), game->sky.field[0],
                            game->sky.field[1],
                            game->setup.shell_ignores_field ? _ ("This shell’s engine cancels gravity")
                                                            : _ ("Gravity pulls this shell"),
                            game->setup.ship_ignores_field ? _ ("This ship’s engine cancels gravity")
                                                           : _ ("Gravity pulls this ship"));
  if (game->shot.ended && (!game->shot.hit || game->setup.goal == KIT_GOAL_LONGEST_FUSE)) {
    g_autofree char *miss = kit_flak_describe_miss (game);

    g_string_append_printf (text, " %s", miss);
  }
  return g_string_free (text, FALSE);
}

static const char *
why_pilot_lost (const KitFlak *game)
{
  const KitCraft *ship = &game->craft[KIT_OWN_CRAFT];

  if (game->setup.goal == KIT_GOAL_COMPARE && ship->motion.place[0] >= game->setup.goal_km)
    return _ (
        "You must take no more than half the hits that drifting took. Keep pushing one way until you are out of each ring.");
  if (ship->hull == 0)
    return _ ("Your ship is lost. Drag the time slider back a little to try again from there.");
  if (game->setup.goal == KIT_GOAL_SURVIVE)
    return _ ("You left the ring. Push one way for about two seconds, and then another way.");
  if (game->setup.goal == KIT_GOAL_ORBIT)
    return _ (
        "Your orbit does not reach the ring. Push forwards to go outwards, and backwards to go inwards.");
  return _ ("You drifted too long or too far. Drag the time slider back a little to try again from there.");
}

static char *
explain_sum (const KitFlak *game)
{
  KitMotion ship = game->placed[KIT_TARGET_SHIP].motion;
  KitVec end = (ship.place + ship.velocity * game->fuse_s) / KIT_GRID_KM;
  KitVec way = end - game->placed[KIT_OWN_CRAFT].motion.place / KIT_GRID_KM;
  g_autofree char *end_text = kit_flak_format_pair (end);
  g_autofree char *way_text = kit_flak_format_pair (way);
  g_autofree char *answer = kit_flak_format_pair (way / game->fuse_s);

  return g_strdup_printf (
      _ ("The ship reaches %s, which is %s from the gun. Shared over %g seconds, that is %s each second."),
      end_text, way_text, game->fuse_s, answer);
}

static const char *
explain_falling (const KitFlakSetup *setup)
{
  if (setup->ship_ignores_field == setup->shell_ignores_field)
    return setup->ship_ignores_field ? _ ("Neither of them fell, so the shell went just where it was aimed.")
                                     : _ ("They both fell by the same amount, so the shell still hit.");
  return setup->ship_ignores_field
             ? _ ("Only the shell fell, so it missed on the side that gravity pulls towards.")
             : _ ("Only the ship fell. The shell was left on the side that gravity pulls away from.");
}

/* Returns NULL where the level's own explanation will do. */
static char *
explain_round (const KitFlak *game)
{
  const KitFlakSetup *setup = &game->setup;
  gboolean is_won = game->outcome == KIT_WON;

  if (setup->goal == KIT_GOAL_DUEL)
    return g_strdup (_ ("Swap places, and see who does better the other way round."));
  if (setup->goal == KIT_GOAL_WAVE && is_won)
    return g_strdup (_ ("You stopped them all. The next wave is faster."));
  if (setup->goal == KIT_GOAL_WAVE)
    return g_strdup (
        game->shots == setup->shots_allowed
            ? _ ("You ran out of shells. The further away a ship is, the further ahead you must aim.")
            : _ ("A ship got away."));
  if (kit_flak_is_in_sandbox (game))
    return g_strdup (
        is_won
            ? _ ("Can a friend do it too? Choose Save in the ⋮ menu, and they can open this scene in their sandbox.")
            : _ ("Your flight is over. Choose Try Again, or change the scene."));
  if (kit_flak_is_pilot (game) && !is_won)
    return g_strdup (why_pilot_lost (game));
  if (!game->is_fresh)
    return NULL;
  if (setup->goal == KIT_GOAL_ORBIT && kit_flak_goal_is_inwards (game))
    return g_strdup (
        _ ("To go inwards, push backwards. Slowing down here lowers the far side of your orbit."));
  if (setup->goal == KIT_GOAL_PREDICT)
    return g_strdup (explain_falling (setup));
  if (setup->goal == KIT_GOAL_LONGEST_FUSE)
    return g_strdup_printf (
        _ ("The longest fuse that hits is %.1f seconds. Twice the fuse gives about four times the miss."),
        setup->good_fuse_s);
  if (setup->idea == KIT_IDEA_GRID)
    return explain_sum (game);
  if (setup->idea == KIT_IDEA_LEAD && !is_won)
    return g_strdup_printf (
        _ ("The fuse was %g seconds, so the ship flew %g times as far as its arrow. Aim there."),
        game->fuse_s, game->fuse_s);
  if (setup->idea == KIT_IDEA_TRIANGLE && !is_won)
    return g_strdup_printf (
        _ ("Your arrow must point at the end of the other two arrows. Its length is that distance divided by %g."),
        game->fuse_s);
  return is_won ? NULL : g_strdup (_ ("You have no shells left. The next round is a new puzzle."));
}

/* Returns NULL where the level's own text will do. */
static char *
introduce_fresh_round (const KitFlak *game)
{
  const KitFlakSetup *setup = &game->setup;

  switch (setup->idea) {
  case KIT_IDEA_LEAD:
    return g_strdup_printf (
        setup->hidden_layers & KIT_LAYER_BIT (PATHS)
            ? _ ("The fuse is %g seconds, and the arrow shows how far the ship goes in one. Aim where it will be.")
            : _ ("The fuse is now fixed at %g seconds. Aim where this ship will be by then."),
        game->fuse_s);
  case KIT_IDEA_TRIANGLE:
    return g_strdup_printf (
        _ ("Now your arrow shows only one second of the shell’s flight. Drag it so that %g of them would close the triangle."),
        game->fuse_s);
  case KIT_IDEA_GRID:
    return g_strdup_printf (
        _ ("The fuse is %g seconds. Work out how many squares the shell must go across and up each second."),
        game->fuse_s);
  case KIT_IDEA_FALL:
    return g_strdup (_ (
        "Gravity pulls the way that the small arrows point, and the gun aims as if there were none. Where will the shell burst?"));
  case KIT_IDEA_SUN:
    return g_strdup_printf (
        _ ("Find the longest fuse that still hits, to within 0.2 seconds. The blast reaches %.0f km, so see how far each shot is from the ship."),
        game->blast);
  case KIT_IDEA_CORRECT:
    return g_strdup (_ (
        "This time the computer cannot help. Fire, and then move the sight the way that the red arrow points, and just as far."));
  case KIT_IDEA_SPIN:
    return g_strdup_printf (
        _ ("This base goes round once every %.0f seconds. Watch how long your shell will take, and land it where the base will be."),
        KIT_TURN / fabs (setup->craft[KIT_TARGET_SHIP].spin));
  case KIT_IDEA_BACK:
    return g_strdup_printf (
        _ ("The fuse is stuck at %.1f seconds. Find a speed at which one trip round the sun takes just that long."),
        game->fuse_s);
  case KIT_IDEA_ORBIT:
    return kit_flak_goal_is_inwards (game)
               ? g_strdup (
                     _ ("This time the green ring is nearer the sun than you are. Which way must you push?"))
               : NULL;
  case KIT_IDEA_DODGE:
    return g_strdup_printf (
        _ ("Stay inside the green ring for %.0f seconds. Hold an arrow key to push, and keep out of the red rings."),
        setup->time_limit_s);
  case KIT_IDEA_RAID:
    return g_strdup (_ (
        "This time you are falling towards the sun. Steer round it, get close to the mother ship, and hit it four times."));
  case KIT_IDEA_SPOTTERS:
    return g_strdup (
        _ ("Now there are two beacons. Slip past the spotters, or press Space to shoot the nearest."));
  default:
    return NULL;
  }
}

char *
kit_flak_caption (gpointer data, KitStage *stage)
{
  const KitFlak *game = stage->state;
  KitFlakGoal goal = game->setup.goal;

  if (game->outcome != KIT_PLAYING)
    return explain_round (game);
  if (game->role == KIT_ROLE_AIM)
    return g_strdup (_ (
        "Hit the ship: drag the sight and let go, or type the shell’s velocity. Your earlier shots stay on the picture."));
  if (game->role == KIT_ROLE_FLY)
    return g_strdup (_ (
        "Fly with the arrow keys, and press Space to shoot when you are close. Hit the gun with bars over it three times."));
  if (goal == KIT_GOAL_HIT_FALLING && game->has_hit && game->gravity == 0)
    return g_strdup (_ ("With no gravity, of course it hits. Now turn gravity up."));
  if (goal == KIT_GOAL_COMPARE && game->flying_style == KIT_FLYING_WIGGLE)
    return g_strdup (_ ("Now the autopilot wiggles as fast as it can. Will that help?"));
  if (goal == KIT_GOAL_COMPARE && game->flying_style == KIT_FLYING_DODGE)
    return g_strdup (
        _ ("Your turn: hold the arrow keys, or press where you want to push. Stay out of the rings!"));
  if (kit_flak_is_out_of_fuel (game))
    return g_strdup (
        _ ("The tank is empty. If your path does not reach the ring, undo and push another way."));
  return game->is_fresh ? introduce_fresh_round (game) : NULL;
}

char *
kit_flak_hint (gpointer data, KitStage *stage)
{
  const KitFlak *game = stage->state;
  const KitFlakSetup *setup = &game->setup;

  if (setup->goal == KIT_GOAL_ORBIT && kit_flak_goal_is_inwards (game))
    return g_strdup (_ ("Push against the way that you are going, and watch the far side of your path."));
  if (setup->goal == KIT_GOAL_ORBIT)
    return g_strdup (_ ("Push the way that you are already going, and watch the far side of your path."));
  if (kit_flak_is_pilot (game))
    return g_strdup (_ ("When a gun fires, push one way and keep pushing until the shell has burst."));
  if (setup->goal == KIT_GOAL_PREDICT)
    return g_strdup (_ (
        "Without gravity they would meet at the outline of the ship. Which of them does gravity move away from there?"));
  if (setup->goal == KIT_GOAL_LONGEST_FUSE)
    return g_strdup (_ ("Half the fuse gives about a quarter of the miss."));
  if (setup->goal == KIT_GOAL_HIT_SELF && game->is_fresh)
    return g_strdup (_ ("Fire sideways. If the loop does not close in time, make the shell slower."));
  if (setup->goal == KIT_GOAL_HIT_SELF)
    return g_strdup (
        _ ("Fire sideways, so that the shell misses the sun. Then lengthen the fuse until the loop closes."));
  if (setup->aiming == KIT_AIM_RULE)
    return g_strdup (_ ("Change one slider, and fire again."));
  if (game->craft[KIT_TARGET_SHIP].anchored)
    return g_strdup (
        _ ("Aim wide of the planet, until the path passes through the ship. Then set the fuse."));
  if (setup->idea == KIT_IDEA_SPIN && game->is_fresh)
    return g_strdup (_ (
        "Take whole turns off your shell’s time. The numbers round the planet show where the base is after the time that is left."));
  if (setup->hidden_layers & KIT_LAYER_BIT (GHOSTS))
    return g_strdup (
        _ ("First find where the ship will be: add its arrow once for each second of the fuse."));
  if (setup->idea == KIT_IDEA_CORRECT)
    return g_strdup (
        _ ("If the shell bursts to the left of the ship, move the sight that far to the right."));
  return g_strdup (_ ("Turn on Ghosts to see where the target will be when the shell bursts."));
}
