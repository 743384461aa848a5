/* The caption always has room for two lines, so that the chart stays still from step to step. Sizes are in
 * the scene's units. */
#include "ui/projector/debrief-scene.h"

#include <glib/gi18n.h>

#include "race/name.h"
#include "race/scoring/drag-words.h"
#include "race/scoring/standings.h"

#define CAPTION_HEIGHT 10.5
#define CAPTION_TEXT 3.6
#define CHART_TEXT 2.9

static const KitTeam *
find_team (const KitRace *race, int step, gint64 picked_team)
{
  const KitTeam *team = kit_race_get_team (race, picked_team);

  return team != NULL && team->best != NULL ? team : kit_debrief_choose_team (race, step);
}

char *
kit_debrief_scene_format_caption (const KitRace *race, int step, gint64 picked_team, const KitWhatIf *what_if)
{
  if (kit_race_is_drag (race)) {
    const KitTeam *winners = kit_race_leader (race);
    g_autofree char *slow_down = kit_drag_format_slow_down (kit_run_score (winners->best));
    g_autofree char *whose = kit_name_possessive (winners->name);

    /* Translators: %1$s is an owner, such as "Team 1’s". */
    return g_strdup_printf (_ ("%1$s paper made the car %2$s.\nWhat shape did they make?"), whose, slow_down);
  }

  g_autofree char *caption = kit_debrief_format_caption (race, step, find_team (race, step, picked_team));
  g_autofree char *imagined =
      step == KIT_DEBRIEF_WHAT_IF && what_if != NULL ? kit_what_if_format (what_if, race) : NULL;
  return g_strjoin ("\n", caption, imagined, NULL);
}

KitDebriefChart
kit_scene_begin_debrief (KitScene *scene, gint64 picked_team, const KitWhatIf *what_if)
{
  g_autofree char *caption =
      kit_debrief_scene_format_caption (scene->race, scene->step, picked_team, what_if);
  KitRect box = scene->box;

  kit_text_in (scene->cr, kit_rect_cut_bottom (&box, CAPTION_HEIGHT * scene->unit, 0), caption,
               .size = CAPTION_TEXT * scene->unit, .bold = TRUE, .colour = scene->palette->ink, .wrap = TRUE);
  return (KitDebriefChart){
    .race = scene->race,
    .palette = scene->palette,
    .bounds = box,
    .text_size = CHART_TEXT * scene->unit,
    .step = scene->step,
    .team = find_team (scene->race, scene->step, picked_team),
    .what_if = what_if,
  };
}
