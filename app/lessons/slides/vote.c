/* Each choice's card fills with its share of the hands, and shows their number. */
#include "lessons/slides/vote.h"

#include "demos/class/draw-poll.h"
#include "lessons/look.h"

#define PROMPT_BOX ((KitRect){ 290, 18, 560, 31 })
#define PROMPT_TEXT 19.0
#define HANDS_TEXT 28.0
#define CARD_RADIUS 12.0
#define COUNTING_OUTLINE 6.0
#define BAR_OPACITY 0.22
/* This keeps the number clear of the tick on a right answer. */
#define HANDS_MARGIN 14.0

KitPoll *
kit_vote_new (const KitSlide *slide)
{
  if (slide->kind != KIT_SLIDE_VOTE || slide->n_choices == 0)
    return NULL;

  g_autofree char *title = kit_markup_to_text (slide->title);
  KitQuestion *question = kit_question_new ("%s", title);
  for (int i = 0; i < slide->n_choices; i++)
    kit_question_add (question, slide->choices[i]->choice == KIT_CHOICE_RIGHT, "%c", 'A' + i);
  return kit_poll_new (question);
}

gboolean
kit_vote_click (KitPoll *vote, gboolean forward)
{
  if (vote->phase != KIT_POLL_HELD)
    return kit_poll_click (vote, forward);
  if (!forward) {
    vote->phase = KIT_POLL_ASKED;
    vote->chosen = 0;
  }
  return !forward;
}

char *
kit_vote_describe (const KitPoll *vote)
{
  KitPoll hands_alone = *vote;

  /* The prompt says which choice is being counted, and none is picked out afterwards. */
  hands_alone.phase = KIT_POLL_ASKED;
  return kit_poll_describe (&hands_alone);
}

char *
kit_vote_format_prompt (const KitPoll *vote)
{
  if (vote->phase == KIT_POLL_HELD)
    return g_strdup (_ ("Talk it over. Why did you choose your answer?"));
  if (vote->phase == KIT_POLL_ASKED)
    return g_strdup (kit_poll_explain_clicker (vote));

  g_autofree char *call =
      g_strdup_printf (_ ("Hands up for: %s"), vote->question->answers[vote->chosen].label);
  return g_strjoin (". ", call, kit_poll_explain_clicker (vote), NULL);
}

static void
draw_hands (const KitPoll *vote, int choice, cairo_t *cr, KitRect card, KitColour colour)
{
  g_autofree char *number = g_strdup_printf ("%d", vote->hands[choice]);
  KitRect bar = card;

  bar.width *= (double) vote->hands[choice] / MAX (kit_poll_count_hands (vote), 1);
  cairo_save (cr);
  kit_path_rounded (cr, card, CARD_RADIUS);
  cairo_clip (cr);
  kit_draw_rounded (cr, bar, 0, kit_colour_fade (colour, BAR_OPACITY));
  cairo_restore (cr);
  kit_text (cr, card.x + card.width - HANDS_MARGIN, card.y + card.height / 2, number, .size = HANDS_TEXT,
            .bold = TRUE, .colour = colour, .anchor = KIT_RIGHT);
}

void
kit_vote_draw (const KitPoll *vote, const KitSlide *slide, cairo_t *cr, KitRect box, gboolean is_open)
{
  cairo_matrix_t transform = kit_slide_transform (box);
  gboolean is_counting = is_open && vote->phase == KIT_POLL_COUNTING;
  g_autofree char *prompt = kit_vote_format_prompt (vote);

  cairo_save (cr);
  cairo_transform (cr, &transform);
  for (int i = 0; i < slide->n_choices && (is_counting || kit_poll_count_hands (vote) > 0); i++)
    draw_hands (vote, i, cr, slide->choice_cards[i]->box, slide->lesson->colour);
  if (is_counting)
    kit_draw_outline (cr, slide->choice_cards[vote->chosen]->box, CARD_RADIUS, COUNTING_OUTLINE,
                      KIT_LOOK_INK);
  if (is_open)
    kit_text_in (cr, PROMPT_BOX, prompt, .size = PROMPT_TEXT, .bold = is_counting, .colour = KIT_LOOK_DIM,
                 .anchor = KIT_RIGHT);
  cairo_restore (cr);
}

int
kit_vote_choice_at (const KitSlide *slide, KitRect box, KitPoint point)
{
  cairo_matrix_t transform = kit_slide_transform (box);

  cairo_matrix_invert (&transform);
  cairo_matrix_transform_point (&transform, &point.x, &point.y);
  for (int i = 0; i < slide->n_choices; i++)
    if (kit_rect_contains (slide->choice_cards[i]->box, point))
      return i;
  return -1;
}
