/* Puts together the parts of a presentation (ECMA-376 part 1, section 13). */
#include "lessons/pptx/pptx.h"

#include "lessons/look.h"
#include "lessons/pptx/clicks.h"
#include "lessons/pptx/shapes.h"
#include "lessons/pptx/text.h"

#define PRESENTATION "/ppt/presentation.xml"
#define MASTER "/ppt/slideMasters/slideMaster1.xml"
#define LAYOUT "/ppt/slideLayouts/slideLayout1.xml"
#define NOTES_MASTER "/ppt/notesMasters/notesMaster1.xml"
#define THEME "/ppt/theme/theme1.xml"
#define NOTES_THEME "/ppt/theme/theme2.xml"
#define SETTINGS "/ppt/presProps.xml"
#define PROPERTIES "/docProps/core.xml"
#define TYPE(name) "officedocument.presentationml." name

#define FIRST_SLIDE_ID 256
#define NOTES_TEXT_SIZE 13

static void
add_template (KitPackage *package, const char *path, const char *type, const char *name, const char *piece)
{
  g_autofree char *xml = kit_fill_template (name, piece, NULL);

  kit_package_add_xml (package, path, type, xml);
}

/* The templates expect the first relationships of the presentation and of the master to be these. */
static void
add_shared_parts (KitPackage *package, const KitLesson *lesson)
{
  g_autofree char *title = kit_xml_escape (lesson->title);
  g_autofree char *colour = kit_look_format_hex (lesson->colour);

  add_template (package, PROPERTIES, "package.core-properties", "properties.xml", title);
  add_template (package, MASTER, TYPE ("slideMaster"), "master.xml", title);
  add_template (package, LAYOUT, TYPE ("slideLayout"), "layout.xml", NULL);
  add_template (package, NOTES_MASTER, TYPE ("notesMaster"), "notes-master.xml", NULL);
  add_template (package, SETTINGS, TYPE ("presProps"), "settings.xml", NULL);
  add_template (package, THEME, "officedocument.theme", "theme.xml", colour);
  add_template (package, NOTES_THEME, "officedocument.theme", "theme.xml", colour);

  kit_package_relate (package, "/", "officeDocument", PRESENTATION);
  kit_package_relate (package, "/", "core-properties", PROPERTIES);
  kit_package_relate (package, PRESENTATION, "slideMaster", MASTER);
  kit_package_relate (package, PRESENTATION, "notesMaster", NOTES_MASTER);
  kit_package_relate (package, PRESENTATION, "presProps", SETTINGS);
  kit_package_relate (package, PRESENTATION, "theme", THEME);
  kit_package_relate (package, MASTER, "slideLayout", LAYOUT);
  kit_package_relate (package, MASTER, "theme", THEME);
  kit_package_relate (package, LAYOUT, "slideMaster", MASTER);
  kit_package_relate (package, NOTES_MASTER, "theme", NOTES_THEME);
}

static void
add_notes (KitPackage *package, const KitSlide *slide, const char *slide_path)
{
  g_autofree char *path = g_strdup_printf ("/ppt/notesSlides/notesSlide%d.xml", slide->number);
  g_autoptr (GString) paragraphs = g_string_new (NULL);
  g_auto (KitSlideShape) notes = { .box = KIT_SLIDE_BODY_BOX,
                                   .text_size = NOTES_TEXT_SIZE,
                                   .ink = KIT_LOOK_INK };

  for (guint i = 0; i < slide->notes->len; i++)
    kit_shape_add_paragraph (&notes, ((const KitBlock *) slide->notes->pdata[i])->markup,
                             slide->notes->pdata[i], 0);
  kit_pptx_add_paragraphs (paragraphs, slide->lesson, &notes);
  add_template (package, path, TYPE ("notesSlide"), "notes.xml", paragraphs->str);
  kit_package_relate (package, path, "notesMaster", NOTES_MASTER);
  kit_package_relate (package, path, "slide", slide_path);
  kit_package_relate (package, slide_path, "notesSlide", path);
}

/* Returns the number of the presentation's relationship with it. */
static int
add_slide (KitPackage *package, const KitSlide *slide)
{
  static const char own_colour[] =
      "<p:bg><p:bgPr><a:solidFill><a:schemeClr val=\"accent1\"/></a:solidFill><a:effectLst/></p:bgPr></p:bg>";
  gboolean is_title = slide->kind == KIT_SLIDE_TITLE;
  g_autofree char *path = g_strdup_printf ("/ppt/slides/slide%d.xml", slide->number);

  kit_package_relate (package, path, "slideLayout", LAYOUT);

  g_autofree char *shapes = kit_pptx_format_shapes (slide, package, path);
  g_autofree char *clicks = kit_pptx_format_clicks (slide);
  g_autofree char *xml =
      kit_fill_template ("slide.xml", is_title ? "0" : "1", is_title ? own_colour : "", shapes, clicks, NULL);
  kit_package_add_xml (package, path, TYPE ("slide"), xml);
  if (slide->notes->len > 0)
    add_notes (package, slide, path);
  return kit_package_relate (package, PRESENTATION, "slide", path);
}

GBytes *
kit_deck_make_pptx (const KitDeck *deck)
{
  KitPackage *package = kit_package_new ();
  g_autoptr (GString) list = g_string_new (NULL);

  add_shared_parts (package, deck->lesson);
  for (guint i = 0; i < deck->slides->len; i++)
    g_string_append_printf (list, "<p:sldId id=\"%u\" r:id=\"rId%d\"/>", FIRST_SLIDE_ID + i,
                            add_slide (package, deck->slides->pdata[i]));
  add_template (package, PRESENTATION, TYPE ("presentation.main"), "presentation.xml", list->str);
  return kit_package_finish (package);
}
