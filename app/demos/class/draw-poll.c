/* Draws a poll, and says it in words. */
#include "demos/class/draw-poll.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are shares of the box's height. */
#define GAP_SHARE 0.04
#define LABEL_SHARE 0.17
#define MAX_DOT_SHARE 0.17
/* A count and its verdict stand at the top of a narrow column, and at the left of a wide one. */
#define WIDE_COLUMN_SHARE 1.1

static KitRect
column_box (const KitPoll *poll, KitRect box, int answer)
{
  return kit_rect_cell (box, poll->question->n_answers, 1, answer, GAP_SHARE * box.height);
}

int
kit_poll_answer_at (const KitPoll *poll, KitRect box, KitPoint point)
{
  for (int i = 0; i < poll->question->n_answers; i++)
    if (kit_rect_contains (column_box (poll, box, i), point))
      return i;
  return -1;
}

static int
most_hands (const KitPoll *poll)
{
  int most = 0;

  for (int i = 0; i < poll->question->n_answers; i++)
    most = MAX (most, poll->hands[i]);
  return most;
}

/* Every column has as many dots in a row, so that the heights of the piles can be compared. */
static void
draw_dots (const KitPoll *poll, cairo_t *cr, KitRect room, double side, int count, KitColour colour)
{
  const double shrinking = 0.93;
  const double radius_share = 0.42;
  int most = most_hands (poll);

  while (floor (room.width / side) * floor (room.height / side) < most && side > 1)
    side *= shrinking;

  int in_row = MAX (1, (int) ceil (most / floor (room.height / side)));
  double left = kit_rect_centre (room).x - side * in_row / 2;
  for (int i = 0; i < count; i++) {
    int row = i / in_row;

    kit_draw_disc (cr,
                   (KitPoint){ left + side * (i % in_row + 0.5), room.y + room.height - side * (row + 0.5) },
                   radius_share * side, colour);
  }
}

static void
draw_column (const KitPoll *poll, cairo_t *cr, const KitPalette *palette, KitRect box, int index)
{
  const KitAnswer *answer = &poll->question->answers[index];
  KitRect column = column_box (poll, box, index);
  double gap = GAP_SHARE * box.height, text_size = LABEL_SHARE * box.height;
  gboolean is_wide = column.width > WIDE_COLUMN_SHARE * box.height;
  gboolean is_chosen = poll->phase != KIT_POLL_ASKED && index == poll->chosen;
  gboolean is_shown_right = poll->phase == KIT_POLL_REVEALED && answer->is_right;
  KitColour colour = palette->hues[is_shown_right ? KIT_GREEN : KIT_SKY];
  g_autofree char *count = g_strdup_printf ("%d", poll->hands[index]);

  kit_draw_panel (cr, palette, column, 2 * gap);
  if (is_shown_right)
    kit_draw_rounded (cr, column, 2 * gap, kit_colour_fade (colour, 0.2));
  if (is_chosen)
    kit_draw_outline (cr, kit_rect_inset (column, gap / 4), 2 * gap, 0.7 * gap, palette->ink);

  KitRect room = kit_rect_inset (column, gap);
  KitRect label = kit_rect_cut_bottom (&room, (is_wide ? 2.2 : 1.3) * text_size, 0);
  KitRect tally =
      is_wide ? kit_rect_cut_left (&room, 2.4 * text_size, 0) : kit_rect_cut_top (&room, 1.2 * text_size, 0);
  kit_text_in (cr, label, answer->label, .size = text_size, .bold = TRUE, .wrap = is_wide,
               .colour = palette->ink);
  if (poll->hands[index] > 0 || (is_chosen && poll->phase == KIT_POLL_COUNTING))
    kit_text_in (cr, tally, count, .size = (is_wide ? 1.7 : 0.9) * text_size, .colour = palette->ink);
  draw_dots (poll, cr, room, MAX_DOT_SHARE * box.height, poll->hands[index], colour);

  if (poll->phase == KIT_POLL_REVEALED && (answer->is_right || is_chosen)) {
    double radius = (is_wide ? 0.7 : 0.45) * text_size;

    kit_draw_verdict (cr, palette, answer->is_right,
                      (KitPoint){ column.x + column.width - radius, column.y + radius }, radius);
  }
}

void
kit_poll_draw (const KitPoll *poll, cairo_t *cr, const KitPalette *palette, KitRect box)
{
  for (int i = 0; i < poll->question->n_answers; i++)
    draw_column (poll, cr, palette, box, i);
}

char *
kit_poll_describe (const KitPoll *poll)
{
  GString *text = g_string_new (_ ("Show of hands."));

  for (int i = 0; i < poll->question->n_answers; i++) {
    const KitAnswer *answer = &poll->question->answers[i];
    gboolean is_shown_right = poll->phase == KIT_POLL_REVEALED && answer->is_right;

    if (poll->hands[i] == 0 && !is_shown_right)
      continue;
    g_string_append_printf (text, " %s: %d.", answer->label, poll->hands[i]);
    if (is_shown_right)
      g_string_append_printf (text, " %s", _ ("That is right."));
  }
  if (poll->phase != KIT_POLL_ASKED && poll->chosen < poll->question->n_answers)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Picked out: %s."),
                            poll->question->answers[poll->chosen].label);
  return g_string_free (text, FALSE);
}

const char *
kit_poll_explain_clicker (const KitPoll *poll)
{
  if (poll->phase == KIT_POLL_ASKED)
    return _ ("Forward starts the show of hands.");
  if (poll->phase == KIT_POLL_COUNTING)
    return _ ("Back adds a hand, and forward goes on.");
  if (poll->chosen == poll->question->n_answers)
    return _ ("Forward starts the count again.");
  return _ ("Back changes the answer, and forward gives it.");
}
