/* Turns Pango's markup into runs of text. Every word goes through kit_xml_escape. */
#include "lessons/pptx/text.h"

#include <math.h>
#include <pango/pango.h>

#include "lessons/look.h"

#define EMU_PER_POINT 12700
/* Slides are laid out in Cantarell. Arial, which every school has, is a little wider, so it is set this much
 * smaller. */
#define ARIAL_SHARE 0.92
#define MAX_START_NUMBER 32767

int
kit_points_to_emu (double points)
{
  return (int) round (points * EMU_PER_POINT);
}

static void
add_colour (GString *xml, const KitLesson *lesson, KitColour colour)
{
  const struct {
    const char *name;
    KitColour colour;
  } theme[] = { { .name = "accent1", .colour = lesson->colour },
                { .name = "tx1", .colour = KIT_LOOK_INK },
                { .name = "bg1", .colour = KIT_LOOK_WHITE } };
  g_autofree char *hex = kit_look_format_hex (colour);

  for (gsize i = 0; i < G_N_ELEMENTS (theme); i++) {
    g_autofree char *theme_hex = kit_look_format_hex (theme[i].colour);

    if (g_str_equal (hex, theme_hex)) {
      g_string_append_printf (xml, "<a:schemeClr val=\"%s\"/>", theme[i].name);
      return;
    }
  }
  g_string_append_printf (xml, "<a:srgbClr val=\"%s\"/>", hex);
}

void
kit_pptx_add_fill (GString *xml, const KitLesson *lesson, KitColour colour)
{
  if (colour.alpha == 0) {
    g_string_append (xml, "<a:noFill/>");
    return;
  }
  g_string_append (xml, "<a:solidFill>");
  add_colour (xml, lesson, colour);
  g_string_append (xml, "</a:solidFill>");
}

/* For the spelling checker. A lesson's file is named after its language. */
static const char *
language_of (const KitLesson *lesson)
{
  g_autofree char *name = g_path_get_basename (lesson->path);

  return g_str_equal (name, "cy.md") ? "cy-GB" : "en-GB";
}

/* In hundredths of a point. */
static int
size_in_file (double text_size)
{
  return 100 * MAX (1, (int) round (text_size * ARIAL_SHARE));
}

static void
add_run_style (GString *xml, const KitLesson *lesson, const KitSlideShape *shape, PangoAttrIterator *place)
{
  const PangoAttrColor *colour = (PangoAttrColor *) pango_attr_iterator_get (place, PANGO_ATTR_FOREGROUND);
  const PangoAttrFloat *scale = (PangoAttrFloat *) pango_attr_iterator_get (place, PANGO_ATTR_SCALE);
  KitColour ink = shape->ink;

  if (colour != NULL)
    ink = (KitColour){ colour->color.red / 65535.0, colour->color.green / 65535.0,
                       colour->color.blue / 65535.0, 1 };
  g_string_append_printf (xml, "<a:rPr lang=\"%s\" sz=\"%d\" b=\"%d\" i=\"%d\">", language_of (lesson),
                          size_in_file (shape->text_size * (scale != NULL ? scale->value : 1)),
                          shape->bold || pango_attr_iterator_get (place, PANGO_ATTR_WEIGHT) != NULL,
                          pango_attr_iterator_get (place, PANGO_ATTR_STYLE) != NULL);
  kit_pptx_add_fill (xml, lesson, ink);
  /* LibreOffice gives a plain shape its own font unless the theme's is named. */
  g_string_append_printf (xml, "<a:latin typeface=\"%s\"/></a:rPr>",
                          shape->kind == KIT_SHAPE_TITLE ? "+mj-lt" : "+mn-lt");
}

static void
add_runs (GString *xml, const KitLesson *lesson, const KitSlideShape *shape, const char *markup)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *text = NULL;

  if (!pango_parse_markup (markup, -1, 0, &attributes, &text, NULL, NULL))
    return;

  g_autoptr (PangoAttrIterator) place = pango_attr_list_get_iterator (attributes);
  do {
    int start, end;

    pango_attr_iterator_range (place, &start, &end);

    g_autofree char *words = g_strndup (text + start, MIN (end, (int) strlen (text)) - start);
    g_auto (GStrv) lines = g_strsplit (words, "\n", -1);
    for (int i = 0; lines[i] != NULL; i++) {
      g_autofree char *escaped = kit_xml_escape (lines[i]);

      if (i > 0)
        g_string_append (xml, "<a:br/>");
      if (*escaped == '\0')
        continue;
      g_string_append (xml, "<a:r>");
      add_run_style (xml, lesson, shape, place);
      g_string_append_printf (xml, "<a:t>%s</a:t></a:r>", escaped);
    }
  } while (pango_attr_iterator_next (place));
}

/* PowerPoint numbers a list itself, counting on for as long as the paragraphs have the same first number. */
static int
find_first_number (const KitSlideShape *shape, guint index)
{
  const KitParagraph *paragraph = &g_array_index (shape->paragraphs, KitParagraph, index);

  while (index-- > 0) {
    const KitParagraph *earlier = &g_array_index (shape->paragraphs, KitParagraph, index);

    if (earlier->depth != paragraph->depth || earlier->bullet == NULL || !g_ascii_isdigit (*earlier->bullet))
      break;
    paragraph = earlier;
  }
  return (int) MIN (g_ascii_strtoll (paragraph->bullet, NULL, 10), MAX_START_NUMBER);
}

static void
add_paragraph_style (GString *xml, const KitLesson *lesson, const KitSlideShape *shape, guint index)
{
  const KitParagraph *paragraph = &g_array_index (shape->paragraphs, KitParagraph, index);
  double indent = KIT_LIST_INDENT * shape->text_size;

  g_string_append_printf (
      xml, "<a:pPr marL=\"%d\" indent=\"%d\" algn=\"%s\"><a:spcBef><a:spcPts val=\"%d\"/></a:spcBef>",
      kit_points_to_emu (MIN (paragraph->depth * indent, shape->box.width / 2)),
      paragraph->bullet != NULL ? -kit_points_to_emu (indent) : 0, shape->centred ? "ctr" : "l",
      index > 0 ? (int) (100 * KIT_PARAGRAPH_GAP * shape->text_size) : 0);
  if (paragraph->bullet == NULL)
    g_string_append (xml, "<a:buNone/>");
  else if (g_ascii_isdigit (*paragraph->bullet))
    g_string_append_printf (xml,
                            "<a:buClr><a:schemeClr val=\"accent1\"/></a:buClr>"
                            "<a:buAutoNum type=\"arabicPeriod\" startAt=\"%d\"/>",
                            find_first_number (shape, index));
  else
    g_string_append_printf (xml, "<a:buClr><a:schemeClr val=\"accent1\"/></a:buClr><a:buChar char=\"%s\"/>",
                            paragraph->bullet);
  g_string_append (xml, "</a:pPr>");
}

void
kit_pptx_add_paragraphs (GString *xml, const KitLesson *lesson, const KitSlideShape *shape)
{
  if (shape->paragraphs == NULL)
    g_string_append_printf (xml, "<a:p><a:endParaRPr sz=\"%d\"/></a:p>", size_in_file (shape->text_size));
  for (guint i = 0; shape->paragraphs != NULL && i < shape->paragraphs->len; i++) {
    g_string_append (xml, "<a:p>");
    add_paragraph_style (xml, lesson, shape, i);
    add_runs (xml, lesson, shape, g_array_index (shape->paragraphs, KitParagraph, i).markup);
    g_string_append (xml, "</a:p>");
  }
}
