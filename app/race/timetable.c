/* Reads, writes and names a timetable's phases. */
#include "race/timetable.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "race/units.h"

static const struct {
  const char *word; /* As it is typed and stored. */
  const char *title;
  const char *instruction;
  const char *drag_instruction; /* If it differs in a drag race. */
} kinds[KIT_N_PHASE_KINDS] = {
  [KIT_PHASE_BRIEFING] = { "briefing", N_ ("Briefing"), N_ ("Listen for the rules.") },
  [KIT_PHASE_DESIGN] = { "design", N_ ("Design"), N_ ("Talk and sketch. No building yet!"),
                         N_ ("What shape will catch the most air? Draw it.") },
  [KIT_PHASE_BUILD] = { "build", N_ ("Build"), N_ ("Hands on: make your design."),
                        N_ ("Make your shape out of paper.") },
  [KIT_PHASE_PRACTICE] = { "practice", N_ ("Practice"), N_ ("Try the course. These runs do not count.") },
  [KIT_PHASE_ROUND] = { "round", N_ ("Round"), N_ ("Be ready when your team is up next.") },
  [KIT_PHASE_FINAL] = { "final", N_ ("Final"), N_ ("The best teams race once more.") },
  [KIT_PHASE_DEBRIEF] = { "debrief", N_ ("Debrief"), N_ ("What would you change next time?") },
};

/* Reads a word and a number of minutes, such as "build 14". */
static gboolean
parse_phase (const char *text, KitPhase *phase)
{
  const char *space = strchr (text, ' ');
  gint64 minutes;

  if (space == NULL)
    return FALSE;

  const char *number = space + strspn (space, " ");
  if (!g_ascii_string_to_signed (number, 10, 1, KIT_MAX_PHASE_MINUTES, &minutes, NULL))
    return FALSE;

  g_autofree char *word = g_ascii_strdown (text, space - text);
  for (KitPhaseKind kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    if (g_str_equal (word, kinds[kind].word)) {
      *phase = (KitPhase){ .kind = kind, .length_ms = minutes * KIT_MS_PER_MINUTE };
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
kit_timetable_parse (const char *text, KitTimetable *timetable, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", KIT_MAX_PHASES + 1);
  int rounds = 0;

  timetable->n_phases = (int) g_strv_length (parts);
  if (timetable->n_phases < 1 || timetable->n_phases > KIT_MAX_PHASES)
    return kit_refuse (error, _ ("A timetable has from 1 to %d phases."), KIT_MAX_PHASES);
  for (int i = 0; i < timetable->n_phases; i++) {
    KitPhase *phase = &timetable->phases[i];

    if (!parse_phase (g_strstrip (parts[i]), phase))
      /* Translators: leave the seven words of the list in English, as they are typed. */
      return kit_refuse (
          error,
          _ ("“%s” is not a phase. Write briefing, design, build, practice, round, final or debrief, and then its minutes."),
          parts[i]);
    if (phase->kind == KIT_PHASE_ROUND)
      phase->round = ++rounds;
  }
  return TRUE;
}

char *
kit_timetable_format (const KitTimetable *timetable)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < timetable->n_phases; i++) {
    const KitPhase *phase = &timetable->phases[i];
    int minutes = (int) (phase->length_ms / KIT_MS_PER_MINUTE);

    if (i > 0)
      g_string_append (text, ", ");
    g_string_append_printf (text, "%s %d", kinds[phase->kind].word, minutes);
  }
  return g_string_free (text, FALSE);
}

int
kit_timetable_add (KitTimetable *timetable, KitPhaseKind kind)
{
  const gint64 new_length_ms = (gint64) 5 * KIT_MS_PER_MINUTE;
  int index = timetable->n_phases;

  /* More building is for between rounds, so it goes after the last round so far. */
  KitPhaseKind last_to_follow = kind == KIT_PHASE_BUILD ? KIT_PHASE_ROUND : kind;
  for (; index > 0 && timetable->phases[index - 1].kind > last_to_follow; index--)
    timetable->phases[index] = timetable->phases[index - 1];
  timetable->phases[index] = (KitPhase){ .kind = kind, .length_ms = new_length_ms };
  timetable->n_phases++;
  return index;
}

void
kit_timetable_remove (KitTimetable *timetable, int index)
{
  timetable->n_phases--;
  for (int i = index; i < timetable->n_phases; i++)
    timetable->phases[i] = timetable->phases[i + 1];
}

int
kit_timetable_total_minutes (const KitTimetable *timetable)
{
  gint64 total_ms = 0;

  for (int i = 0; i < timetable->n_phases; i++)
    total_ms += timetable->phases[i].length_ms;
  return (int) (total_ms / KIT_MS_PER_MINUTE);
}

int
kit_timetable_count_rounds (const KitTimetable *timetable)
{
  int rounds = 0;

  for (int i = 0; i < timetable->n_phases; i++)
    rounds += timetable->phases[i].kind == KIT_PHASE_ROUND;
  return rounds;
}

char *
kit_phase_title (const KitPhase *phase)
{
  if (phase->round > 0)
    return g_strdup_printf (_ ("Round %d"), phase->round);
  return g_strdup (_ (kinds[phase->kind].title));
}

const char *
kit_phase_instruction (const KitPhase *phase, gboolean is_drag_race)
{
  if (is_drag_race && kinds[phase->kind].drag_instruction != NULL)
    return _ (kinds[phase->kind].drag_instruction);
  return _ (kinds[phase->kind].instruction);
}

gint64
kit_phase_clock_left_ms (const KitPhaseClock *clock, gint64 now_us)
{
  if (!clock->running)
    return clock->left_ms;
  return clock->left_ms - (now_us - clock->since_us) / KIT_US_PER_MS;
}

char *
kit_phase_clock_format (const KitPhaseClock *clock, gint64 now_us)
{
  gint64 left_ms = kit_phase_clock_left_ms (clock, now_us);

  return g_strconcat (left_ms < 0 ? "+" : "", kit_format_minutes (ABS (left_ms)).text, NULL);
}
