/* Lays out the standings, the debrief chart and the runs. */
#include "export/report.h"

#include <glib/gi18n.h>

#include "export/debrief-chart.h"
#include "export/drag-chart.h"
#include "export/race-tables.h"
#include "export/table-paper.h"
#include "race/scoring/debrief.h"
#include "race/scoring/rules.h"
#include "race/scoring/standings.h"

/* Sizes are in points. */
#define CHART_HEIGHT 330.0
#define CHART_GAP 6.0
#define CHART_TEXT_SIZE 9.0
#define TABLE_START_HEIGHT 70.0 /* A table is not begun with less room than this on the page. */
#define WRITING_HEIGHT 29.0

static char *
format_rule (const KitRace *race)
{
  g_autofree char *score = kit_rules_format_score (&race->settings);

  if (kit_race_is_drag (race))
    return g_strdup_printf (_ ("Slow-down = %s. Highest wins."), score);
  return g_strdup_printf (_ ("Score = %s, in seconds and centimetres. Lowest wins."), score);
}

static void
begin_results (KitPaper *paper, const KitRace *race)
{
  g_autofree char *title = kit_race_format_title (race);
  g_autofree char *date = kit_race_format_date (race, NULL);
  g_autofree char *rule = format_rule (race);
  g_autofree char *rounds = kit_rules_format_rounds (&race->settings);
  g_autofree char *rules = g_strjoin (" ", rule, rounds, NULL);

  kit_paper_begin (paper, title, date);
  kit_paper_add_paragraph (paper, rules);
}

void
kit_print_report (KitPaper *paper, gconstpointer data)
{
  const KitDocument *document = data;
  const KitRace *race = document->race;
  g_autoptr (KitTable) standings =
      kit_standings_table (race, KIT_TABLE_COMPACT | (document->team_names_only ? 0 : KIT_TABLE_NAMES));
  g_autoptr (KitTable) runs = kit_runs_table (race, KIT_TABLE_COMPACT);
  g_auto (GStrv) remarks = kit_debrief_remarks (race);

  begin_results (paper, race);
  kit_paper_add_heading (paper, standings->title, TABLE_START_HEIGHT);
  kit_paper_add_table (paper, standings, 0);
  if (kit_race_leader (race) != NULL) {
    gboolean is_drag = kit_race_is_drag (race);
    double height =
        is_drag ? MIN (CHART_HEIGHT, kit_drag_chart_max_height (race, CHART_TEXT_SIZE)) : CHART_HEIGHT;

    kit_paper_add_heading (paper, is_drag ? _ ("Slow-down") : _ ("Time against height"), height);

    KitDebriefChart chart = { .race = race,
                              .palette = paper->palette,
                              .bounds = kit_rect_cut_top (&paper->free, height, CHART_GAP),
                              .text_size = CHART_TEXT_SIZE,
                              .step = KIT_DEBRIEF_ALL_AT_ONCE };
    kit_debrief_chart_draw (&chart, paper->cr);
    for (char **remark = remarks; *remark != NULL; remark++)
      kit_paper_add_paragraph (paper, *remark);
  }
  if (kit_table_count_rows (runs) > 0) {
    kit_paper_add_heading (paper, runs->title, TABLE_START_HEIGHT);
    kit_paper_add_table (paper, runs, 0);
  }
}

void
kit_print_mark_book (KitPaper *paper, gconstpointer data)
{
  const KitRace *race = ((const KitDocument *) data)->race;
  g_autoptr (KitTable) pupils = kit_pupils_table (race, KIT_TABLE_COMPACT);

  begin_results (paper, race);
  kit_paper_add_table (paper, pupils, 0);
}

void
kit_print_blank_sheet (KitPaper *paper, gconstpointer data)
{
  const KitRace *race = ((const KitDocument *) data)->race;
  g_autofree char *title = kit_race_format_title (race);
  g_autoptr (KitTable) form = kit_blank_table (race);

  g_autofree char *rule = format_rule (race);
  kit_paper_begin (paper, title, rule);
  kit_paper_add_paragraph (
      paper,
      kit_race_is_drag (race)
          ? _ ("A team drives another team’s car with no paper on it: that is the clean time. Then they add paper, and the car’s own team drives it.")
          : _ ("Measure from the floor to the top of the ball before each run. The clock runs on while the ball is off."));
  kit_paper_add_table (paper, form, WRITING_HEIGHT);
}
