/* A page for each pupil or team. The head and the foot are laid out first, and the picture gets what is left.
 */
#include "export/certificates.h"

#include "export/car-picture.h"
#include "export/emblem.h"
#include "export/paper-words.h"
#include "race/name.h"
#include "race/pupil-name.h"
#include "race/scoring/awards.h"
#include "race/scoring/standings.h"

#define PODIUM_PLACES 3
#define MAX_LANGUAGES 2
#define LINE_SPACING 1.5
#define CAR_LENGTHS_IN_HEIGHT 1.9

/* Sizes are in points. */
enum {
  MARGIN = 22,
  LOGO_HEIGHT = 58,
  GAP = 10,
  MAX_CAR_LENGTH = 140,
  MIN_CAR_LENGTH = 30,
  SIGNATURE_HEIGHT = 54,
  SIGNATURE_GAP = 40,
  WRITING_HEIGHT = 38,
};

enum {
  HEADING_SIZE = 29,
  TITLE_SIZE = 16,
  NAME_SIZE = 32,
  TEAM_SIZE = 17,
  PLACE_SIZE = 23,
  AWARD_SIZE = 16,
  SCORE_SIZE = 16,
  BODY_SIZE = 13,
  CAPTION_SIZE = 10,
};

typedef struct {
  KitPaper *paper;
  const KitDocument *document;
  const char *languages[MAX_LANGUAGES + 1]; /* Ends with NULL. */
} Printer;

static gboolean
has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

/* The word in each language, with SEPARATOR between them. */
static char *
say (const Printer *printer, const char *name, const char *separator)
{
  g_autofree char *first = kit_paper_word (name, printer->languages[0]);
  g_autofree char *second =
      printer->languages[1] != NULL ? kit_paper_word (name, printer->languages[1]) : NULL;

  return g_strjoin (separator, first, second, NULL);
}

static void
draw_border (const KitPaper *paper)
{
  const KitRect page = { .width = KIT_A4_WIDTH, .height = KIT_A4_HEIGHT };
  const struct {
    double inset, corner_radius, width;
    KitColour colour;
  } lines[] = {
    { .inset = 28, .corner_radius = 18, .width = 5, .colour = paper->palette->hues[KIT_BLUE] },
    { .inset = 37, .corner_radius = 11, .width = 1, .colour = paper->palette->hues[KIT_ORANGE] },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    kit_draw_outline (paper->cr, kit_rect_inset (page, lines[i].inset), lines[i].corner_radius,
                      lines[i].width, lines[i].colour);
}

typedef KitRect (*CutFunc) (KitRect *rect, double height, double gap);

/* Writes TEXT on as many lines as it needs, up to three, in a strip that CUT takes off what is left of the
 * page. */
static void
add_text (KitPaper *paper, CutFunc cut, const char *text, KitTextStyle style)
{
  const double max_lines = 3;

  if (!has_text (text))
    return;

  style.wrap = TRUE;
  style.width = paper->free.width;
  style.height = max_lines * LINE_SPACING * style.size;
  double height = kit_text_measure ((KitPoint){ 0 }, text, &style).height;
  kit_text_draw (paper->cr, kit_rect_centre (cut (&paper->free, height, style.size / 4)), text, &style);
}

static void
draw_logo (KitPaper *paper, cairo_surface_t *logo)
{
  KitRect box = kit_rect_cut_top (&paper->free, LOGO_HEIGHT, GAP / 2.0);
  double width = cairo_image_surface_get_width (logo), height = cairo_image_surface_get_height (logo);
  double scale = MIN (box.height / height, box.width / width);
  KitPoint centre = kit_rect_centre (box);

  cairo_save (paper->cr);
  cairo_translate (paper->cr, centre.x, centre.y);
  cairo_scale (paper->cr, scale, scale);
  cairo_set_source_surface (paper->cr, logo, -width / 2, -height / 2);
  cairo_paint (paper->cr);
  cairo_restore (paper->cr);
}

static char *
format_occasion (const Printer *printer)
{
  const KitRace *race = printer->document->race;
  g_autofree char *activity = say (printer, kit_race_is_drag (race) ? "drag" : "towers", " · ");
  g_autofree char *practice = say (printer, "practice", " · ");
  GString *text = g_string_new (activity);

  if (has_text (race->settings.title))
    g_string_append_printf (text, " · %s", race->settings.title);
  if (race->settings.practice)
    g_string_append_printf (text, " (%s)", practice);
  return g_string_free (text, FALSE);
}

static void
draw_head (const Printer *printer)
{
  KitPaper *paper = printer->paper;
  const KitPalette *palette = paper->palette;
  const KitCertificateStyle *style = &printer->document->certificates;
  g_autofree char *heading = say (printer, "heading", "\n");
  g_autofree char *occasion = format_occasion (printer);

  if (style->logo != NULL)
    draw_logo (paper, style->logo);
  add_text (paper, kit_rect_cut_top, style->school,
            (KitTextStyle){ .size = TITLE_SIZE, .bold = TRUE, .colour = palette->ink });
  add_text (paper, kit_rect_cut_top, heading,
            (KitTextStyle){ .size = HEADING_SIZE, .bold = TRUE, .colour = palette->hues[KIT_BLUE] });
  add_text (paper, kit_rect_cut_top, occasion, (KitTextStyle){ .size = TITLE_SIZE, .colour = palette->dim });
}

static void
draw_line_to_write_on (const Printer *printer, KitRect box, const char *written, const char *caption)
{
  const double line_width = 0.7;
  const KitPaper *paper = printer->paper;

  kit_text_in (paper->cr, kit_rect_cut_top (&box, WRITING_HEIGHT, 0), written, .size = BODY_SIZE,
               .colour = paper->palette->ink, .anchor = KIT_BOTTOM);
  kit_draw_line (paper->cr, (KitPoint){ box.x, box.y }, (KitPoint){ box.x + box.width, box.y }, line_width,
                 paper->palette->dim);
  kit_text_in (paper->cr, box, caption, .size = CAPTION_SIZE, .colour = paper->palette->dim);
}

static void
draw_signature (const Printer *printer)
{
  const KitRace *race = printer->document->race;
  const char *leader = printer->document->certificates.leader;
  KitRect strip = kit_rect_cut_bottom (&printer->paper->free, SIGNATURE_HEIGHT, GAP);
  g_autofree char *first_date = kit_race_format_date (race, printer->languages[0]);
  g_autofree char *second_date =
      printer->languages[1] != NULL ? kit_race_format_date (race, printer->languages[1]) : NULL;
  g_autofree char *date = g_strjoin ("\n", first_date, second_date, NULL);
  g_autofree char *date_caption = say (printer, "date", " · ");
  g_autofree char *leader_caption = say (printer, "leader", " · ");

  draw_line_to_write_on (printer, kit_rect_cell (strip, 2, 1, 0, SIGNATURE_GAP), date, date_caption);
  draw_line_to_write_on (printer, kit_rect_cell (strip, 2, 1, 1, SIGNATURE_GAP),
                         has_text (leader) ? leader : "", leader_caption);
}

static char *
format_award (const Printer *printer, KitAward award, const KitRun *run)
{
  static const char *const names[KIT_N_AWARDS] = { [KIT_AWARD_TALLEST] = "tallest",
                                                   [KIT_AWARD_FASTEST] = "fastest",
                                                   [KIT_AWARD_MOST_IMPROVED] = "most-improved" };
  g_autofree char *title = say (printer, names[award], " · ");

  if (award == KIT_AWARD_TALLEST)
    return g_strdup_printf ("%s: %s cm", title, kit_format_centimetres (run->height_mm).text);
  if (award == KIT_AWARD_FASTEST)
    return g_strdup_printf ("%s: %s s", title,
                            kit_format_seconds_to (kit_run_scored_ms (run), kit_run_decimals (run)).text);
  return g_steal_pointer (&title);
}

/* From the bottom up. Only the podium is ranked: nobody wants to take home "last". */
static void
draw_result (const Printer *printer, const KitTeam *team)
{
  KitPaper *paper = printer->paper;
  const KitRace *race = printer->document->race;
  g_autofree char *sum =
      team->best != NULL ? kit_run_format_sum (team->best, kit_race_score_decimals (race)) : NULL;

  add_text (paper, kit_rect_cut_bottom, sum,
            (KitTextStyle){ .size = SCORE_SIZE, .colour = paper->palette->ink });
  for (int award = KIT_N_AWARDS; award-- > 0;) {
    const KitRun *run = kit_team_find_award (race, team, award);
    g_autofree char *text = run != NULL ? format_award (printer, award, run) : NULL;

    add_text (paper, kit_rect_cut_bottom, text,
              (KitTextStyle){ .size = AWARD_SIZE, .bold = TRUE, .colour = paper->palette->hues[KIT_BLUE] });
  }
  if (team->rank >= 1 && team->rank <= PODIUM_PLACES) {
    g_autofree char *name = g_strdup_printf ("place-%d", team->rank);
    g_autofree char *place = say (printer, name, " · ");

    add_text (
        paper, kit_rect_cut_bottom, place,
        (KitTextStyle){ .size = PLACE_SIZE, .bold = TRUE, .colour = paper->palette->hues[KIT_VERMILION] });
  }
}

static char *
format_wording (const Printer *printer, const char *language)
{
  const KitCertificateStyle *style = &printer->document->certificates;
  const char *own = g_str_equal (language, "cy") ? style->welsh_wording : style->wording;

  if (has_text (own))
    return g_strdup (own);
  return kit_paper_word (kit_race_is_drag (printer->document->race) ? "for-drag" : "for-towers", language);
}

/* From the bottom up. PUPIL is NULL on a team's certificate. */
static void
draw_recipient (const Printer *printer, const KitTeam *team, const char *pupil)
{
  KitPaper *paper = printer->paper;
  const KitPalette *palette = paper->palette;
  g_autofree char *awarded_to = say (printer, "awarded-to", " · ");
  g_autofree char *members = printer->document->team_names_only ? NULL : kit_team_format_members (team);

  kit_rect_cut_bottom (&paper->free, GAP, 0);
  for (guint i = g_strv_length ((char **) printer->languages); i-- > 0;) {
    g_autofree char *wording = format_wording (printer, printer->languages[i]);

    add_text (paper, kit_rect_cut_bottom, wording,
              (KitTextStyle){ .size = BODY_SIZE, .colour = palette->dim });
  }

  if (pupil == NULL)
    add_text (paper, kit_rect_cut_bottom, members,
              (KitTextStyle){ .size = BODY_SIZE, .colour = palette->ink });
  else if (!kit_names_match (pupil, team->name))
    kit_draw_team_name (paper->cr, palette, team, team->name,
                        kit_rect_cut_bottom (&paper->free, TEAM_SIZE * LINE_SPACING, 0),
                        (KitTextStyle){ .size = TEAM_SIZE, .colour = palette->ink });
  add_text (paper, kit_rect_cut_bottom, pupil != NULL ? pupil : team->name,
            (KitTextStyle){ .size = NAME_SIZE, .bold = TRUE, .colour = palette->ink });
  add_text (paper, kit_rect_cut_bottom, awarded_to,
            (KitTextStyle){ .size = BODY_SIZE, .colour = palette->dim });
}

static void
draw_picture (const Printer *printer)
{
  const KitPaper *paper = printer->paper;
  KitPoint centre = kit_rect_centre (paper->free);
  double length = MIN (MAX_CAR_LENGTH, (paper->free.height - GAP) / CAR_LENGTHS_IN_HEIGHT);

  if (length >= MIN_CAR_LENGTH)
    kit_draw_car (paper->cr, paper->palette,
                  (KitPoint){ centre.x, centre.y + length * CAR_LENGTHS_IN_HEIGHT / 2 - GAP / 2.0 }, length,
                  kit_race_is_drag (printer->document->race) ? KIT_LOAD_SAIL : KIT_LOAD_TOWER_AND_BALL);
}

static void
draw_certificate (const Printer *printer, const KitTeam *team, const char *pupil)
{
  kit_paper_new_page (printer->paper);
  draw_border (printer->paper);
  printer->paper->free = kit_rect_inset (printer->paper->free, MARGIN);
  draw_head (printer);
  draw_signature (printer);
  draw_result (printer, team);
  draw_recipient (printer, team, pupil);
  draw_picture (printer);
}

static void
draw_pupils_certificates (const Printer *printer, const KitTeam *team)
{
  for (guint i = 0; i < team->members->len; i++) {
    const KitMember *member = team->members->pdata[i];
    /* An older workshop may hold a name as "Hughes, Megan". */
    KitPupilName name = kit_pupil_name_new (member->name, NULL, NULL);

    if (!member->absent)
      draw_certificate (printer, team, name.whole);
    kit_pupil_name_clear (&name);
  }
}

void
kit_print_certificates (KitPaper *paper, gconstpointer data)
{
  const KitDocument *document = data;
  KitPaperLanguage language = document->certificates.language;
  gboolean for_pupils = document->kind == KIT_DOCUMENT_PUPIL_CERTIFICATES && !document->team_names_only;
  Printer printer = { .paper = paper, .document = document, .languages = { kit_running_language () } };

  /* Welsh goes first, as it does on signs in Wales. */
  if (language != KIT_PAPER_AS_RUNNING)
    printer.languages[0] = language == KIT_PAPER_ENGLISH ? "en" : "cy";
  if (language == KIT_PAPER_BOTH)
    printer.languages[1] = "en";

  for (guint i = 0; i < document->race->standings->len; i++) {
    const KitTeam *team = document->race->standings->pdata[i];

    if (for_pupils && team->members->len > 0)
      draw_pupils_certificates (&printer, team);
    else
      draw_certificate (&printer, team, NULL);
  }
}
