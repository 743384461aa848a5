/* Each thing that waits gets the effect "Appear" (ECMA-376 part 1, section 19.5). */
#include "lessons/pptx/clicks.h"

#include "lessons/pptx/package.h"

#define WHOLE_SHAPE (-1)
#define AT_ONCE "<p:stCondLst><p:cond delay=\"0\"/></p:stCondLst>"
#define END_NODE "</p:childTnLst></p:cTn></p:par>"

typedef struct {
  GString *effects;
  GString *builds; /* Shapes whose fill appears with their text. */
  int last_node;
  gboolean is_in_click;
} Timeline;

static void
add_effect (Timeline *timeline, const KitSlideShape *shape, int id, int paragraph)
{
  GString *xml = timeline->effects;
  gboolean is_built = paragraph == WHOLE_SHAPE && shape->kind == KIT_SHAPE_BOX;

  if (!timeline->is_in_click) {
    g_string_append_printf (
        xml,
        "<p:par><p:cTn id=\"%d\" fill=\"hold\"><p:stCondLst><p:cond delay=\"indefinite\"/>"
        "</p:stCondLst><p:childTnLst><p:par><p:cTn id=\"%d\" fill=\"hold\">" AT_ONCE "<p:childTnLst>",
        timeline->last_node + 1, timeline->last_node + 2);
    timeline->last_node += 2;
  }
  g_string_append_printf (xml,
                          "<p:par><p:cTn id=\"%d\" presetID=\"1\" presetClass=\"entr\" presetSubtype=\"0\" "
                          "fill=\"hold\"%s nodeType=\"%s\">" AT_ONCE "<p:childTnLst><p:set><p:cBhvr>"
                          "<p:cTn id=\"%d\" dur=\"1\" fill=\"hold\">" AT_ONCE
                          "</p:cTn><p:tgtEl><p:spTgt spid=\"%d\">",
                          timeline->last_node + 1, is_built ? " grpId=\"0\"" : "",
                          timeline->is_in_click ? "withEffect" : "clickEffect", timeline->last_node + 2, id);
  if (paragraph != WHOLE_SHAPE)
    g_string_append_printf (xml, "<p:txEl><p:pRg st=\"%d\" end=\"%d\"/></p:txEl>", paragraph, paragraph);
  g_string_append (xml,
                   "</p:spTgt></p:tgtEl><p:attrNameLst><p:attrName>style.visibility</p:attrName>"
                   "</p:attrNameLst></p:cBhvr><p:to><p:strVal val=\"visible\"/></p:to></p:set>" END_NODE);
  if (is_built)
    g_string_append_printf (timeline->builds, "<p:bldP spid=\"%d\" grpId=\"0\" animBg=\"1\"/>", id);
  timeline->last_node += 2;
  timeline->is_in_click = TRUE;
}

static void
add_click (Timeline *timeline, const KitSlide *slide, int click)
{
  timeline->is_in_click = FALSE;
  for (guint i = 0; i < slide->shapes->len; i++) {
    const KitSlideShape *shape = slide->shapes->pdata[i];

    if (shape->click == click)
      add_effect (timeline, shape, KIT_PPTX_SHAPE_ID (i), WHOLE_SHAPE);
    for (guint j = 0; shape->paragraphs != NULL && j < shape->paragraphs->len; j++)
      if (g_array_index (shape->paragraphs, KitParagraph, j).click == click)
        add_effect (timeline, shape, KIT_PPTX_SHAPE_ID (i), (int) j);
  }
  if (timeline->is_in_click)
    g_string_append (timeline->effects, END_NODE END_NODE);
}

char *
kit_pptx_format_clicks (const KitSlide *slide)
{
  g_autoptr (GString) effects = g_string_new (NULL);
  g_autoptr (GString) builds = g_string_new (NULL);
  /* The template has the first two nodes. */
  Timeline timeline = { .effects = effects, .builds = builds, .last_node = 2 };

  for (int click = 1; click <= slide->n_clicks; click++)
    add_click (&timeline, slide, click);
  if (effects->len == 0)
    return g_strdup ("");
  if (builds->len > 0)
    g_string_append (g_string_prepend (builds, "<p:bldLst>"), "</p:bldLst>");
  return kit_fill_template ("timing.xml", effects->str, builds->str, NULL);
}
