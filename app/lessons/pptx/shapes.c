/* The title and the first body are the layout's placeholders, so that they show in the outline. */
#include "lessons/pptx/shapes.h"

#include <math.h>

#include "draw/bytes.h"
#include "lessons/look.h"
#include "lessons/pptx/clicks.h"
#include "lessons/pptx/text.h"

#define PIXELS_PER_POINT 2.0
/* A rounded corner's size is given in these parts of the shape's shorter side. */
#define WHOLE_SIDE 100000

typedef struct {
  GString *xml;
  const KitSlide *slide;
  KitPackage *package;
  const char *path;
  gboolean has_body;
} Writer;

/* PREFIX is that of the element, which differs for a table. */
static void
add_place (GString *xml, const char *prefix, KitRect box)
{
  g_string_append_printf (xml, "<%s:xfrm><a:off x=\"%d\" y=\"%d\"/><a:ext cx=\"%d\" cy=\"%d\"/></%s:xfrm>",
                          prefix, kit_points_to_emu (box.x), kit_points_to_emu (box.y),
                          kit_points_to_emu (MAX (box.width, 1)), kit_points_to_emu (MAX (box.height, 1)),
                          prefix);
}

static void
add_geometry (GString *xml, const KitSlideShape *shape)
{
  add_place (xml, "a", shape->box);
  if (shape->radius > 0)
    g_string_append_printf (
        xml,
        "<a:prstGeom prst=\"roundRect\"><a:avLst><a:gd name=\"adj\" fmla=\"val %d\"/></a:avLst></a:prstGeom>",
        (int) (WHOLE_SIDE * MIN (0.5, shape->radius / MAX (1, MIN (shape->box.width, shape->box.height)))));
  else
    g_string_append (xml, "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom>");
}

static void
add_line (const Writer *writer, const char *element, const KitSlideShape *shape)
{
  g_string_append_printf (writer->xml, "<a:%s w=\"%d\">", element, kit_points_to_emu (shape->outline_width));
  kit_pptx_add_fill (writer->xml, writer->slide->lesson, shape->outline);
  g_string_append_printf (writer->xml, "</a:%s>", element);
}

static void
add_box (Writer *writer, const KitSlideShape *shape, int id)
{
  GString *xml = writer->xml;
  const char *placeholder = "";

  if (shape->kind == KIT_SHAPE_TITLE)
    placeholder = "<p:ph type=\"title\"/>";
  if (shape->kind == KIT_SHAPE_BODY && !writer->has_body) {
    placeholder = "<p:ph idx=\"1\"/>";
    writer->has_body = TRUE;
  }
  g_string_append_printf (xml,
                          "<p:sp><p:nvSpPr><p:cNvPr id=\"%d\" name=\"%s %d\"/><p:cNvSpPr/><p:nvPr>%s</p:nvPr>"
                          "</p:nvSpPr><p:spPr>",
                          id, shape->kind == KIT_SHAPE_TITLE ? "Title" : "Text", id, placeholder);
  add_geometry (xml, shape);
  kit_pptx_add_fill (xml, writer->slide->lesson, shape->fill);
  add_line (writer, "ln", shape);
  g_string_append_printf (xml,
                          "</p:spPr><p:txBody><a:bodyPr wrap=\"square\" lIns=\"%d\" tIns=\"%d\" rIns=\"%d\" "
                          "bIns=\"0\" anchor=\"%s\"><a:noAutofit/></a:bodyPr><a:lstStyle/>",
                          kit_points_to_emu (shape->left_padding), kit_points_to_emu (shape->top_padding),
                          kit_points_to_emu (shape->right_padding), shape->in_middle ? "ctr" : "t");
  kit_pptx_add_paragraphs (xml, writer->slide->lesson, shape);
  g_string_append (xml, "</p:txBody></p:sp>");
}

static void
add_cell (const Writer *writer, const KitSlideShape *table, const KitSlideRow *row, guint column)
{
  static const char *const sides[] = { "lnL", "lnR", "lnT", "lnB" };
  g_auto (KitSlideShape) cell = kit_shape_of_cell (table, row, column, 0);
  GString *xml = writer->xml;

  /* PowerPoint cannot reveal one cell, so an answer is a box of its own. */
  if (kit_markup_has_answer (row->block->cells->pdata[column]))
    kit_shape_clear (&cell);
  g_string_append (xml, "<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>");
  kit_pptx_add_paragraphs (xml, writer->slide->lesson, &cell);
  g_string_append_printf (xml,
                          "</a:txBody><a:tcPr marL=\"%d\" marR=\"%d\" marT=\"0\" marB=\"0\" anchor=\"ctr\">",
                          kit_points_to_emu (cell.left_padding), kit_points_to_emu (cell.right_padding));
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    add_line (writer, sides[i], table);
  kit_pptx_add_fill (xml, writer->slide->lesson, row->block->is_heading_row ? table->fill : KIT_LOOK_WHITE);
  g_string_append (xml, "</a:tcPr></a:tc>");
}

static void
add_table (const Writer *writer, const KitSlideShape *table, int id)
{
  const KitBlock *first = g_array_index (table->rows, KitSlideRow, 0).block;
  GString *xml = writer->xml;

  g_string_append_printf (xml,
                          "<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id=\"%d\" name=\"Table %d\"/>"
                          "<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>",
                          id, id);
  add_place (xml, "p", table->box);
  g_string_append_printf (
      xml,
      "<a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/table\">"
      "<a:tbl><a:tblPr firstRow=\"%d\"/><a:tblGrid>",
      first->is_heading_row);
  for (guint column = 0; column < first->cells->len; column++)
    g_string_append_printf (
        xml, "<a:gridCol w=\"%d\"/>",
        kit_points_to_emu (table->box.width * g_array_index (first->shares, double, column)));
  g_string_append (xml, "</a:tblGrid>");
  for (guint i = 0; i < table->rows->len; i++) {
    const KitSlideRow *row = &g_array_index (table->rows, KitSlideRow, i);

    g_string_append_printf (xml, "<a:tr h=\"%d\">", kit_points_to_emu (row->height));
    for (guint column = 0; column < row->block->cells->len; column++)
      add_cell (writer, table, row, column);
    g_string_append (xml, "</a:tr>");
  }
  g_string_append (xml, "</a:tbl></a:graphicData></a:graphic></p:graphicFrame>");
}

static cairo_surface_t *
draw_picture (const KitSlideShape *shape)
{
  KitRect box = { 0, 0, MAX (shape->box.width, 1), MAX (shape->box.height, 1) };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (box.width * PIXELS_PER_POINT),
                                  (int) round (box.height * PIXELS_PER_POINT));
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
  kit_illustration_draw (shape->figure, cr, box, shape->layer, shape->layer);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* The smallest part of IMAGE that holds all that is drawn on it. It is at least one pixel. */
static cairo_rectangle_int_t
find_ink (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  int left = width - 1, top = height - 1, right = 0, bottom = 0;

  for (int y = 0; y < height; y++) {
    const guint32 *row = (const void *) (cairo_image_surface_get_data (image) +
                                         (gsize) y * cairo_image_surface_get_stride (image));

    for (int x = 0; x < width; x++) {
      if (row[x] == 0)
        continue;
      left = MIN (left, x);
      right = MAX (right, x);
      top = MIN (top, y);
      bottom = y;
    }
  }
  return (cairo_rectangle_int_t){ left, top, MAX (right - left, 0) + 1, MAX (bottom - top, 0) + 1 };
}

/* The picture is cropped to what is drawn, so that a teacher can select the layers under it. Sets PLACE to
 * where that goes on the slide. */
static GByteArray *
make_png (const KitSlideShape *shape, KitRect *place)
{
  cairo_surface_t *image = draw_picture (shape);
  cairo_rectangle_int_t ink = find_ink (image);
  int stride = cairo_image_surface_get_stride (image);
  guchar *corner = cairo_image_surface_get_data (image) + (gsize) ink.y * stride + ink.x * sizeof (guint32);
  cairo_surface_t *cropped =
      cairo_image_surface_create_for_data (corner, CAIRO_FORMAT_ARGB32, ink.width, ink.height, stride);
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (cropped, kit_cairo_append_bytes, png);
  cairo_surface_destroy (cropped);
  cairo_surface_destroy (image);
  *place = (KitRect){ shape->box.x + ink.x / PIXELS_PER_POINT, shape->box.y + ink.y / PIXELS_PER_POINT,
                      ink.width / PIXELS_PER_POINT, ink.height / PIXELS_PER_POINT };
  return png;
}

static void
add_picture (const Writer *writer, const KitSlideShape *shape, int id)
{
  KitSlideShape cropped = { 0 };
  g_autoptr (GByteArray) png = make_png (shape, &cropped.box);
  g_autofree char *path = g_strdup_printf ("/ppt/media/slide%d-%d.png", writer->slide->number, id);
  g_autofree char *caption = kit_markup_to_text (shape->layer == 0 ? shape->caption : "");
  g_autofree char *description = kit_xml_escape (caption);

  kit_package_add_png (writer->package, path, png);
  g_string_append_printf (
      writer->xml,
      "<p:pic><p:nvPicPr><p:cNvPr id=\"%d\" name=\"Picture %d\" descr=\"%s\"/><p:cNvPicPr>"
      "<a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr><p:nvPr/></p:nvPicPr><p:blipFill>"
      "<a:blip r:embed=\"rId%d\"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>",
      id, id, description, kit_package_relate (writer->package, writer->path, "image", path));
  add_geometry (writer->xml, &cropped);
  g_string_append (writer->xml, "</p:spPr></p:pic>");
}

char *
kit_pptx_format_shapes (const KitSlide *slide, KitPackage *package, const char *path)
{
  Writer writer = { .xml = g_string_new (NULL), .slide = slide, .package = package, .path = path };

  for (guint i = 0; i < slide->shapes->len; i++) {
    const KitSlideShape *shape = slide->shapes->pdata[i];

    if (shape->kind == KIT_SHAPE_PICTURE)
      add_picture (&writer, shape, KIT_PPTX_SHAPE_ID (i));
    else if (shape->kind == KIT_SHAPE_TABLE)
      add_table (&writer, shape, KIT_PPTX_SHAPE_ID (i));
    else
      add_box (&writer, shape, KIT_PPTX_SHAPE_ID (i));
  }
  return g_string_free (writer.xml, FALSE);
}
