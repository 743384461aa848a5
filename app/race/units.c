/* Parses and formats times and heights. */
#include "race/units.h"

#include <glib/gi18n.h>
#include <math.h>

#include "race/error.h"

#define MS_PER_HOUR (60 * KIT_MS_PER_MINUTE)
#define MM_PER_METRE 1000
#define DIGITS "0123456789"

/* A double holds 1.0005 s as slightly less than 1000.5 ms. Allowing for this much makes such a number round,
 * and compare with a limit, as it is written. */
#define DECIMAL_TOLERANCE 1e-7

typedef struct {
  int size;          /* In milliseconds or millimetres. A table ends with a size of 0. */
  const char *words; /* Its names in English and Welsh, each with a space on both sides. */
} Unit;

static const Unit time_units[] = {
  { .size = 1, .words = " ms msec millisecond milliseconds milieiliad milieiliadau " },
  { .size = KIT_MS_PER_SECOND, .words = " s sec secs second seconds e eil eiliad eiliadau \" '' ” " },
  { .size = KIT_MS_PER_MINUTE, .words = " m min mins minute minutes mun munud funud munudau ' ’ " },
  { .size = MS_PER_HOUR, .words = " h hr hrs hour hours awr " },
  { .size = 0 },
};

static const Unit height_units[] = {
  { .size = 1, .words = " mm millimetre millimetres millimeter millimeters milimetr milimetrau " },
  { .size = KIT_MM_PER_CM,
    .words = " cm cms centimetre centimetres centimeter centimeters centimetr centimetrau " },
  { .size = MM_PER_METRE, .words = " m metre metres meter meters metr fetr metrau " },
  { .size = 0 },
};

/* Looks up the first LENGTH bytes of WORD, which may end in a full stop. Returns 0 if they name no unit. */
static int
unit_size (const Unit *units, const char *word, gsize length)
{
  g_autofree char *lower = g_ascii_strdown (word, (gssize) length);

  if (strchr (lower, ' ') != NULL)
    return 0;
  if (g_str_has_suffix (lower, "."))
    lower[length - 1] = '\0';

  g_autofree char *spaced = g_strconcat (" ", lower, " ", NULL);
  for (const Unit *unit = units; unit->size != 0; unit++)
    if (strstr (unit->words, spaced) != NULL)
      return unit->size;
  return 0;
}

int
kit_time_unit_ms (const char *word)
{
  return unit_size (time_units, word, strlen (word));
}

int
kit_height_unit_mm (const char *word)
{
  return unit_size (height_units, word, strlen (word));
}

/* Turns no-break spaces and full-width digits into plain ones. */
static char *
plain_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);

  return g_strstrip (plain);
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " ");
}

/* Reads digits with at most one decimal point or comma, and moves CURSOR past them. Signs, exponents and
 * "inf" are not numbers here. */
static gboolean
read_number (const char **cursor, double *number)
{
  const char *text = *cursor;
  size_t n_whole = strspn (text, DIGITS);
  gboolean has_point = text[n_whole] == '.' || text[n_whole] == ',';
  size_t n_decimals = has_point ? strspn (text + n_whole + 1, DIGITS) : 0;
  size_t length = has_point ? n_whole + 1 + n_decimals : n_whole;

  if (n_whole + n_decimals == 0)
    return FALSE;

  g_autofree char *with_point = g_strdelimit (g_strndup (text, length), ",", '.');
  *number = g_ascii_strtod (with_point, NULL);
  *cursor += length;
  return TRUE;
}

/* Reads a bare number, or numbers with ever smaller units, such as "1m 35.04s". */
static gboolean
read_quantity (const char *cursor, const Unit *units, int bare_unit, double *total)
{
  int previous_size = 0;

  *total = 0;
  do {
    gboolean is_first = previous_size == 0;
    double number;

    if (!read_number (&cursor, &number))
      return FALSE;
    cursor = skip_spaces (cursor);

    size_t word_length = strcspn (cursor, " " DIGITS);
    gboolean has_no_unit = *cursor == '\0';
    int size = unit_size (units, cursor, word_length);
    if (has_no_unit && is_first)
      size = bare_unit;
    else if (has_no_unit && previous_size == KIT_MS_PER_MINUTE)
      size = KIT_MS_PER_SECOND; /* The 35 in "1m35" can only be seconds. */
    if (size == 0 || (!is_first && size >= previous_size))
      return FALSE;

    *total += number * size;
    previous_size = size;
    cursor = skip_spaces (cursor + word_length);
  } while (*cursor != '\0');
  return TRUE;
}

/* "1:02.5 s" and "1:02.5 min" both mean the same as "1:02.5". */
static gboolean
may_follow_clock (const char *rest)
{
  int unit_ms = kit_time_unit_ms (rest);

  return *rest == '\0' || unit_ms == KIT_MS_PER_SECOND || unit_ms == KIT_MS_PER_MINUTE;
}

/* Reads M:SS or H:MM:SS. Only the seconds may have decimals. */
static gboolean
read_clock (const char *cursor, double *total_ms)
{
  const int max_fields = 3;
  double seconds = 0;

  for (int field = 0; field < max_fields; field++) {
    double number;

    if (!read_number (&cursor, &number) || (field > 0 && number >= 60))
      return FALSE;
    seconds = seconds * 60 + number;
    if (*cursor != ':') {
      *total_ms = seconds * KIT_MS_PER_SECOND;
      return may_follow_clock (skip_spaces (cursor));
    }
    if (number != floor (number))
      return FALSE;
    cursor++;
  }
  return FALSE;
}

static gboolean
is_under (double amount, gint64 limit)
{
  return amount + DECIMAL_TOLERANCE < (double) limit;
}

static gboolean
is_over (double amount, gint64 limit)
{
  return amount - DECIMAL_TOLERANCE > (double) limit;
}

static gint64
round_as_written (double amount)
{
  return llround (amount + DECIMAL_TOLERANCE);
}

static gboolean
parse_time_from (const char *text, int bare_unit_ms, gint64 min_ms, gint64 *time_ms, GError **error)
{
  g_autofree char *plain = plain_text (text);
  double total_ms = 0;
  gboolean is_clock = strchr (plain, ':') != NULL;
  gboolean is_time =
      is_clock ? read_clock (plain, &total_ms) : read_quantity (plain, time_units, bare_unit_ms, &total_ms);

  if (!is_time)
    return kit_refuse (
        error, _ ("“%s” is not a time. Write seconds, as “41.27”, or minutes and seconds, as “1:02.5”."),
        plain);
  if (is_under (total_ms, min_ms))
    return kit_refuse (error, _ ("“%s” is under 0.1 s, the shortest time allowed."), plain);
  if (is_over (total_ms, KIT_MAX_TIME_MS))
    return kit_refuse (error, _ ("“%s” is over an hour, the longest time allowed."), plain);
  *time_ms = round_as_written (total_ms);
  return TRUE;
}

gboolean
kit_parse_time (const char *text, int bare_unit_ms, gint64 *time_ms, GError **error)
{
  return parse_time_from (text, bare_unit_ms, KIT_MIN_TIME_MS, time_ms, error);
}

gboolean
kit_parse_duration (const char *text, gint64 *time_ms, GError **error)
{
  return parse_time_from (text, KIT_SECONDS, 0, time_ms, error);
}

gboolean
kit_parse_height (const char *text, int bare_unit_mm, gint64 *height_mm, GError **error)
{
  g_autofree char *plain = plain_text (text);
  double total_mm;

  if (!read_quantity (plain, height_units, bare_unit_mm, &total_mm))
    return kit_refuse (error, _ ("“%s” is not a height. Write centimetres, as “38.5”."), plain);

  gboolean has_no_unit = g_ascii_isdigit (plain[strlen (plain) - 1]);
  if (is_under (total_mm, KIT_MIN_HEIGHT_MM) && total_mm > 0 && has_no_unit)
    return kit_refuse (error, _ ("“%s” is under 1 cm. If it is in metres, write “%s m”."), plain, plain);
  if (is_under (total_mm, KIT_MIN_HEIGHT_MM))
    return kit_refuse (error, _ ("“%s” is under 1 cm. Measure from the floor to the top of the ball."),
                       plain);
  if (is_over (total_mm, KIT_MAX_HEIGHT_MM))
    return kit_refuse (error, _ ("“%s” is over 500 cm. If it is in millimetres, write “mm” after it."),
                       plain);
  *height_mm = round_as_written (total_mm);
  return TRUE;
}

gboolean
kit_parse_count (const char *text, gint64 min, gint64 max, gint64 *count, GError **error)
{
  g_autofree char *plain = plain_text (text);

  if (!g_ascii_string_to_signed (plain, 10, min, max, count, NULL))
    return kit_refuse (error, _ ("“%s” is not a whole number from %d to %d."), plain, (int) min, (int) max);
  return TRUE;
}

gboolean
kit_text_is_dnf (const char *text)
{
  static const char *const forms[] = {
    "dnf",           "d.n.f.",     "d.n.f", "did not finish", "did-not-finish", "didn't finish",
    "didn’t finish", "heb orffen", NULL
  };
  g_autofree char *plain = plain_text (text);
  g_autofree char *lower = g_ascii_strdown (plain, -1);

  return g_strv_contains (forms, lower);
}

int
kit_exact_decimals (gint64 time_ms)
{
  int decimals = 3;

  for (; decimals > 0 && time_ms % 10 == 0; time_ms /= 10)
    decimals--;
  return decimals;
}

static KitFigure
format_decimals (double number, int decimals)
{
  char format[8];
  KitFigure figure;

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (figure.text, sizeof figure.text, format, number);
  return figure;
}

KitFigure
kit_format_seconds_to (gint64 time_ms, int min_decimals)
{
  return format_decimals ((double) time_ms / KIT_MS_PER_SECOND,
                          MAX (min_decimals, kit_exact_decimals (time_ms)));
}

KitFigure
kit_format_seconds (gint64 time_ms)
{
  return kit_format_seconds_to (time_ms, 2);
}

KitFigure
kit_format_centimetres (gint64 height_mm)
{
  return format_decimals ((double) height_mm / KIT_MM_PER_CM, 1);
}

KitFigure
kit_format_score_to (double score, int decimals)
{
  /* printf rounds a half to the even digit. Adding a little makes it go up, as it does in a spreadsheet and
   * in a pupil's working. */
  return format_decimals (score * (1 + 1e-14), decimals);
}

KitFigure
kit_format_score (double score)
{
  return kit_format_score_to (score, KIT_SHEET_DECIMALS);
}

KitFigure
kit_format_minutes (gint64 time_ms)
{
  int seconds = (int) ((MAX (time_ms, 0) + KIT_MS_PER_SECOND - 1) / KIT_MS_PER_SECOND);
  KitFigure figure;

  g_snprintf (figure.text, sizeof figure.text, "%d:%02d", seconds / 60, seconds % 60);
  return figure;
}

static int
compare_values (const void *a, const void *b)
{
  return kit_compare_numbers (*(const gint64 *) a, *(const gint64 *) b);
}

gint64
kit_median (gint64 *values, guint n_values)
{
  if (n_values == 0)
    return 0;
  qsort (values, n_values, sizeof *values, compare_values);
  return values[(n_values - 1) / 2];
}
