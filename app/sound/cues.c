/* The cues' names. */
#include "sound/cues.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *title;
} cues[KIT_N_CUES] = {
  [KIT_CUE_COUNTDOWN] = { "countdown", N_ ("Countdown") },
  [KIT_CUE_GO] = { "go", N_ ("Go") },
  [KIT_CUE_LAP] = { "lap", N_ ("Lap") },
  [KIT_CUE_DROP] = { "drop", N_ ("Ball dropped") },
  [KIT_CUE_FINISH] = { "finish", N_ ("Finish") },
  [KIT_CUE_NEW_LEADER] = { "new-leader", N_ ("New leader") },
  [KIT_CUE_TIME_UP] = { "time-up", N_ ("Time up") },
  [KIT_CUE_TAP] = { "tap" },
  [KIT_CUE_RIGHT] = { "right" },
  [KIT_CUE_WRONG] = { "wrong" },
  [KIT_CUE_WIN] = { "win" },
  [KIT_CUE_COIN] = { "coin" },
  [KIT_CUE_DICE] = { "dice" },
  [KIT_CUE_CARD] = { "card" },
  [KIT_CUE_SPARK] = { "spark" },
  [KIT_CUE_WHOOSH] = { "whoosh" },
  [KIT_CUE_ENGINE] = { "engine" },
  [KIT_CUE_FIRE] = { "fire" },
  [KIT_CUE_HULL_HIT] = { "hull-hit" },
  [KIT_CUE_CREAK] = { "creak" },
};

const char *
kit_cue_name (KitCue cue)
{
  return cues[cue].name;
}

const char *
kit_cue_title (KitCue cue)
{
  return cues[cue].title != NULL ? _ (cues[cue].title) : cues[cue].name;
}
