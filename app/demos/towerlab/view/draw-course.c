/* Draws a run of the slalom, from behind the car. */
#include "demos/towerlab/view/draw-course.h"
#include <math.h>

#include "demos/towerlab/view/draw-tower.h"
#include "demos/towerlab/view/layout.h"

/* The course is drawn as a straight line of cones, between which the car weaves. */
#define CORNER_GAP_CM 200.0
#define SWERVE_CM 26.0
#define CONE_OFFSET_CM 24.0
#define CAMERA_BEHIND_CM 330.0
#define FLOORBOARD_CM 45.0
#define CONES_AHEAD 7
#define MAX_LEAN_RADIANS 0.42
/* How far down the scene the horizon and the car's wheels are, as shares of its height. */
#define HORIZON 0.46
#define CAR_LINE 0.89
/* When a dropped ball lands and when it is picked up, as shares of the time for which the car stops. */
#define FALLEN 0.3
#define PICKED_UP 0.7

static const KitColour orange = KIT_RGB (0xf2762b);
static const KitColour white = KIT_RGB (0xffffff);
static const KitColour black = KIT_RGB (0);

/* Each car has its own paint, and each course its own floor. */
static const KitColour paints[KIT_N_CARS] = { KIT_RGB (0x0a7cc4), KIT_RGB (0xe69f00), KIT_RGB (0x009e73),
                                              KIT_RGB (0xd02f1e), KIT_RGB (0x8d6bd1) };
static const KitColour floors[KIT_N_COURSES] = { KIT_RGB (0xd9a866), KIT_RGB (0xc9705a), KIT_RGB (0x7fb58a),
                                                 KIT_RGB (0x9aa0a6), KIT_RGB (0x86a9cf) };

typedef struct {
  const KitLab *lab;
  const KitPalette *palette;
  KitRect box;
  double scale;  /* Units to the centimetre, at the car. */
  double travel; /* How far the car has gone, in centimetres. */
  double camera_x;
} Course;

/* Where a point of the floor appears, ACROSS from the middle of the course and AHEAD of the car. */
static KitPoint
project (const Course *course, double across, double ahead)
{
  double shrink = CAMERA_BEHIND_CM / (CAMERA_BEHIND_CM + ahead);

  return (KitPoint){ course->box.x + course->box.width / 2 +
                         (across - course->camera_x) * course->scale * shrink,
                     course->box.y + course->box.height * (HORIZON + (CAR_LINE - HORIZON) * shrink) };
}

static double
wall_foot (const Course *course)
{
  return project (course, 0, CONES_AHEAD * CORNER_GAP_CM).y;
}

static void
draw_windows (const Course *course, cairo_t *cr)
{
  const int n_windows = 4;
  const double margin = 26;
  const double window_gap = 30;
  const double pane_gap = 3;
  KitRect box = course->box;
  KitRect row = { box.x + margin, box.y + 0.2 * box.height, box.width - 2 * margin, 0.2 * box.height };
  KitColour glass = kit_colour_fade (white, course->palette->dark ? 0.07 : 0.3);

  for (int i = 0; i < n_windows; i++) {
    KitRect window = kit_rect_cell (row, n_windows, 1, i, window_gap);

    for (int pane = 0; pane < 4; pane++)
      kit_draw_rounded (cr, kit_rect_cell (window, 2, 2, pane, pane_gap), 2, glass);
  }
}

/* Flags on a string that sags in a parabola. */
static void
draw_bunting (const Course *course, cairo_t *cr)
{
  const int n_flags = 13;
  const int n_colours = 5;
  const double top = 10;
  const double sag = 90;
  const double half_width = 11;
  const double length = 22;
  KitRect box = course->box;

  for (int i = 0; i < n_flags; i++) {
    double along = (i + 0.5) / n_flags;
    KitPoint at = { box.x + along * box.width, box.y + top + sag * along * (1 - along) };
    double tilt = 1000 * (1 - 2 * along) / box.width; /* How far the string drops over half of a flag. */

    cairo_move_to (cr, at.x - half_width, at.y - tilt);
    cairo_line_to (cr, at.x + half_width, at.y + tilt);
    cairo_line_to (cr, at.x, at.y + length);
    kit_set_colour (cr, kit_colour_fade (kit_palette_hue (kit_palette (TRUE, FALSE), i % n_colours), 0.7));
    cairo_fill (cr);
  }
}

static void
draw_room (cairo_t *cr, gconstpointer data)
{
  const double skirting_height = 7;
  const Course *course = data;
  KitRect box = course->box;
  gboolean dark = course->palette->dark;
  KitColour ground = floors[course->lab->course];
  double foot = wall_foot (course);
  double foot_share = (foot - box.y) / box.height;
  KitColour wall = dark ? (KitColour) KIT_RGB (0x27344d) : (KitColour) KIT_RGB (0xbcd5e6);
  cairo_pattern_t *wall_and_floor = cairo_pattern_create_linear (0, box.y, 0, box.y + box.height);

  kit_gradient_add (wall_and_floor, 0, kit_colour_mix (wall, black, 0.15));
  kit_gradient_add (wall_and_floor, foot_share, wall);
  kit_gradient_add (wall_and_floor, foot_share, kit_colour_mix (ground, black, dark ? 0.6 : 0.2));
  kit_gradient_add (wall_and_floor, 1, kit_colour_mix (ground, dark ? black : white, 0.3));
  kit_path_rounded (cr, box, KIT_LAB_CORNER);
  cairo_set_source (cr, wall_and_floor);
  cairo_fill (cr);
  cairo_pattern_destroy (wall_and_floor);
  kit_draw_rounded (cr, (KitRect){ box.x, foot - skirting_height, box.width, skirting_height }, 0,
                    kit_colour_mix (wall, black, 0.4));
  draw_windows (course, cr);
  draw_bunting (course, cr);
}

/* Two rows of black and white squares, whose near edge is AHEAD of the car. */
static void
draw_finishing_line (const Course *course, cairo_t *cr, double ahead)
{
  const int n_columns = 16;
  const double side_cm = 12;

  for (int row = 0; row < 2; row++)
    for (int column = 0; column < n_columns; column++) {
      double left = side_cm * (column - n_columns / 2.0);
      double front = ahead + row * side_cm;
      const KitPoint corners[] = { project (course, left, front), project (course, left + side_cm, front),
                                   project (course, left + side_cm, front + side_cm),
                                   project (course, left, front + side_cm) };

      for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
        cairo_line_to (cr, corners[i].x, corners[i].y);
      kit_set_colour (cr, kit_colour_fade ((row + column) % 2 == 1 ? white : black, 0.55));
      cairo_fill (cr);
    }
}

static void
draw_floor (const Course *course, cairo_t *cr)
{
  const int boards_each_side = 16;
  const double furthest = CONES_AHEAD * CORNER_GAP_CM;
  const double nearest = -CAMERA_BEHIND_CM / 4;
  const double lap = kit_tower_corners_per_lap (&course->lab->design) * CORNER_GAP_CM;

  for (int i = -boards_each_side; i <= boards_each_side; i++)
    kit_draw_line (cr, project (course, i * FLOORBOARD_CM, furthest),
                   project (course, i * FLOORBOARD_CM, nearest), 1, kit_colour_fade (black, 0.1));
  /* The line comes round once a lap. */
  draw_finishing_line (course, cr, lap - fmod (course->travel - nearest + lap, lap) + nearest);
}

static void
draw_shadow (cairo_t *cr, KitPoint at, double half_width)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, 1, 0.16);
  kit_draw_disc (cr, (KitPoint){ 0 }, half_width, kit_colour_fade (black, 0.22));
  cairo_restore (cr);
}

/* A flat foot, and three bands that narrow towards the top. SCALE is units to the centimetre. */
static void
draw_cone (cairo_t *cr, KitPoint at, double scale)
{
  const double foot_half_width = 7;
  const double foot_height = 1.5;
  const double band_height = 6;
  const double taper = 1.4;

  draw_shadow (cr, at, 9 * scale);
  kit_draw_rounded (cr,
                    (KitRect){ at.x - foot_half_width * scale, at.y - foot_height * scale,
                               2 * foot_half_width * scale, foot_height * scale },
                    0.6 * scale, kit_colour_mix (orange, black, 0.25));
  for (int band = 0; band < 3; band++) {
    double bottom = foot_height + band_height * band;
    double half_width = 5 - taper * band;

    cairo_move_to (cr, at.x - half_width * scale, at.y - bottom * scale);
    cairo_line_to (cr, at.x + half_width * scale, at.y - bottom * scale);
    cairo_line_to (cr, at.x + (half_width - taper) * scale, at.y - (bottom + band_height) * scale);
    cairo_line_to (cr, at.x - (half_width - taper) * scale, at.y - (bottom + band_height) * scale);
    kit_set_colour (cr, band == 1 ? white : orange);
    cairo_fill (cr);
  }
}

/* Draws the cones that are from NEAREST to FURTHEST ahead of the car, the far ones first. */
static void
draw_cones (const Course *course, cairo_t *cr, double nearest, double furthest)
{
  int corners_passed = (int) (course->travel / CORNER_GAP_CM);

  for (int cone = CONES_AHEAD; cone >= -1; cone--) {
    double ahead = (cone + 0.5) * CORNER_GAP_CM - fmod (course->travel, CORNER_GAP_CM);
    /* Each stands on the inside of its corner. */
    double across = (cone + corners_passed) % 2 == 0 ? -CONE_OFFSET_CM : CONE_OFFSET_CM;

    if (ahead >= nearest && ahead < furthest)
      draw_cone (cr, project (course, across, ahead),
                 course->scale * CAMERA_BEHIND_CM / (CAMERA_BEHIND_CM + ahead));
  }
}

/* The ball flies outwards, bounces, and is put back in the cup. DONE is the share of the stop that has
 * passed. */
static void
draw_dropped_ball (cairo_t *cr, KitPoint cup, double side, double done)
{
  const double roll_cm = 26;
  const double spin_radians = 9;
  const double bounce = 1.2;
  double rolled = MIN (done, PICKED_UP) / PICKED_UP;
  double falling = MIN (1, done / FALLEN);
  double bouncing = CLAMP ((done - FALLEN) / (PICKED_UP - FALLEN), 0, 1);
  double returning = kit_ease_in_out ((done - PICKED_UP) / (1 - PICKED_UP));
  double height_share = 1 - falling * falling + bounce * bouncing * (1 - bouncing);
  KitPoint at = { cup.x + side * roll_cm * kit_ease_out (rolled),
                  -KIT_BALL_RADIUS_CM + (cup.y + KIT_BALL_RADIUS_CM) * height_share };

  draw_shadow (cr, (KitPoint){ at.x, 0 }, KIT_BALL_RADIUS_CM);
  kit_lab_draw_ball (cr, kit_point_mix (at, cup, returning), side * spin_radians * rolled);
}

static void
draw_ruler (const Course *course, cairo_t *cr, double height_cm)
{
  const double beside_cm = 27;
  KitPoint foot = { course->box.x + course->box.width / 2 + beside_cm * course->scale,
                    project (course, 0, 0).y };
  KitPoint top = { foot.x,
                   foot.y - MAX (height_cm, KIT_CAR_HEIGHT_CM + 2 * KIT_BALL_RADIUS_CM) * course->scale };
  g_autofree char *label = g_strdup_printf (_ ("%.0f cm"), height_cm);

  kit_draw_arrow (cr, kit_point_mix (foot, top, 0.5), top, 1.5, course->palette->ink);
  kit_draw_arrow (cr, kit_point_mix (foot, top, 0.5), foot, 1.5, course->palette->ink);
  kit_text (cr, foot.x + 8, top.y + 14, label, .size = 16,
            .width = course->box.x + course->box.width - foot.x - 12, .colour = course->palette->ink,
            .bold = TRUE, .anchor = KIT_LEFT, .grow = course->palette->text_growth);
}

static void
draw_clock (const Course *course, cairo_t *cr, const KitTowerDrive *drive, gint64 time_ms, double laps)
{
  double growth = course->palette->text_growth;
  double width = 280 + 10 * growth;
  KitRect panel = { course->box.x + (course->box.width - width) / 2, course->box.y + 10, width, 32 + growth };
  int drops = 0;

  while (drops < drive->n_drops && drive->drops[drops].off_ms <= time_ms)
    drops++;
  g_autofree char *text =
      time_ms >= drive->crossings_ms[drive->laps]
          ? g_strdup_printf (ngettext ("This run: %.1f s, %d drop", "This run: %.1f s, %d drops", drops),
                             (double) time_ms / 1000, drops)
          : g_strdup_printf (ngettext ("Lap %d · %.1f s · %d drop", "Lap %d · %.1f s · %d drops", drops),
                             MIN ((int) laps + 1, drive->laps), (double) time_ms / 1000, drops);
  kit_draw_panel (cr, course->palette, panel, 16);
  kit_text_in (cr, kit_rect_inset (panel, 4), text, .size = 16, .colour = course->palette->ink, .bold = TRUE,
               .grow = course->palette->text_growth);
}

/* One run is partly luck, so the score is worked out from the average time. */
static void
draw_sum (const Course *course, cairo_t *cr, const KitTowerDesign *design)
{
  double growth = course->palette->text_growth;
  double score = kit_tower_mean_score (design, KIT_LAB_LAPS);
  KitRect panel = kit_rect_inset (course->box, 8);
  g_autofree char *text = g_strdup_printf (_ ("On average: %.3f s ÷ %.0f cm = %.4f"),
                                           score * design->height_cm, design->height_cm, score);

  panel = kit_rect_cut_bottom (&panel, 30 + growth, 0);
  kit_draw_panel (cr, course->palette, panel, 15);
  kit_text_in (cr, kit_rect_inset (panel, 4), text, .size = 16, .colour = course->palette->ink, .bold = TRUE,
               .grow = growth);
}

/* While the car stands still for a drop, returns the share of that stop that has passed. */
static double
stop_progress (const KitTowerDrive *drive, gint64 time_ms)
{
  for (const KitTowerDrop *drop = drive->drops; drop < drive->drops + drive->n_drops; drop++)
    if (time_ms >= drop->off_ms && time_ms < drop->back_ms)
      return (double) (time_ms - drop->off_ms) / (double) (drop->back_ms - drop->off_ms);
  return 0;
}

/* SWING is from −1 to 1, as the car weaves from left to right. STOP_DONE is 0 unless the ball is off. */
static void
draw_car (const Course *course, cairo_t *cr, const KitTowerDesign *design, double swing, gboolean ball_on,
          double stop_done)
{
  const double max_wobble = 1.2;
  const double shadow_cm = 21;
  KitPoint at = project (course, SWERVE_CM * swing, 0);
  double lean = MAX_LEAN_RADIANS * swing * MIN (max_wobble, kit_tower_forecast (design).wobble);
  /* The tower springs upright in the first sixth of a stop, and leans again in the last. */
  double upright = MIN (1, 6 * MIN (stop_done, 1 - stop_done));

  draw_shadow (cr, at, shadow_cm * course->scale);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, course->scale, course->scale);
  KitPoint cup = kit_lab_draw_tower (cr, design, paints[course->lab->car], lean * (1 - upright), ball_on);
  if (!ball_on)
    draw_dropped_ball (cr, cup, swing, stop_done);
  cairo_restore (cr);
}

/* The camera draws back from a tall tower, but not so far that the tower stops looking taller. */
static double
scale_for (KitRect box, const KitTowerDesign *design)
{
  double view_height_cm = 48 + 0.85 * design->height_cm;
  double min_view_width_cm = 105;

  return MIN (box.height / view_height_cm, box.width / min_view_width_cm);
}

void
kit_lab_draw_course (KitLabView *view, cairo_t *cr, KitRect box)
{
  const double camera_follow = 0.7; /* The share of the car's swerve that the camera makes too. */
  const KitTowerDrive *drive = view->drive;
  const KitTowerDesign *design = &view->lab->design;
  gboolean driving = drive != NULL && kit_lab_is_playing (view);
  gint64 time_ms = drive != NULL ? kit_lab_drive_time_ms (view) : 0;
  KitTowerPlace place =
      drive != NULL ? kit_tower_drive_get_place (drive, time_ms) : (KitTowerPlace){ .ball_on = TRUE };
  double corners = place.laps * kit_tower_corners_per_lap (design);
  double swing = driving ? sin (G_PI * corners) : 0;
  Course course = { .lab = view->lab,
                    .palette = view->stage->palette,
                    .box = box,
                    .scale = scale_for (box, design),
                    .travel = corners * CORNER_GAP_CM,
                    .camera_x = camera_follow * SWERVE_CM * swing };

  kit_cache_paint (&view->scenery, cr, box, (guintptr) course.palette, draw_room, &course);
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  draw_floor (&course, cr);
  draw_cones (&course, cr, 0, CONES_AHEAD * CORNER_GAP_CM);
  draw_car (&course, cr, design, swing, place.ball_on, place.ball_on ? 0 : stop_progress (drive, time_ms));
  if (driving)
    draw_cones (&course, cr, -CAMERA_BEHIND_CM / 2, 0);
  cairo_restore (cr);

  if (!driving)
    draw_ruler (&course, cr, design->height_cm);
  if (drive != NULL)
    draw_clock (&course, cr, drive, time_ms, place.laps);
  if (drive != NULL && !driving)
    draw_sum (&course, cr, design);
}
