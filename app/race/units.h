/* Times and heights: their units and limits, how people type them, and how Towerkit shows them. */
#pragma once

#include <glib.h>

#define KIT_US_PER_MS 1000
#define KIT_MS_PER_SECOND 1000
#define KIT_MS_PER_MINUTE 60000
#define KIT_MM_PER_CM 10

/* Clock rates are in parts per billion. */
#define KIT_PPB 1e9
#define KIT_PPB_PER_PERCENT 1e7

#define KIT_MIN_TIME_MS 100
#define KIT_MAX_TIME_MS 3600000
#define KIT_MAX_TIME_US ((gint64) KIT_MAX_TIME_MS * KIT_US_PER_MS)
#define KIT_MIN_HEIGHT_MM 10
#define KIT_MAX_HEIGHT_MM 5000
#define KIT_MAX_LAPS 99
#define KIT_MAX_DROPS 999

/* Of a score on a score sheet. */
#define KIT_SHEET_DECIMALS 4

/* Rounds an interval to the nearest millisecond, halves up. */
static inline gint64
kit_round_to_ms (gint64 interval_us)
{
  return (interval_us + KIT_US_PER_MS / 2) / KIT_US_PER_MS;
}

/* A thumb on a key is good to about a tenth of a second. */
#define KIT_HAND_STEP_MS 100

/* For sorting: -1 if A is the smaller, 0 if they are equal, and 1 if A is the larger. */
static inline int
kit_compare_numbers (gint64 a, gint64 b)
{
  return (a > b) - (a < b);
}

/* Each parser refuses with KIT_RACE_ERROR and leaves its result untouched. The message quotes the text; the
 * caller adds where the text stood. */

/* What a number without a unit usually means, for BARE_UNIT_MS and BARE_UNIT_MM. */
#define KIT_SECONDS KIT_MS_PER_SECOND
#define KIT_CENTIMETRES KIT_MM_PER_CM

/* Reads "41.27", "41,27 s", "1:02.5", "00:01:02.5" or "1m 2.5s". A number without a unit is taken to be in
 * units of BARE_UNIT_MS. */
gboolean kit_parse_time (const char *text, int bare_unit_ms, gint64 *time_ms, GError **error);

/* As kit_parse_time in seconds, but zero is allowed. It is for settings, and for moments within a run. */
gboolean kit_parse_duration (const char *text, gint64 *time_ms, GError **error);

/* Reads "38.5", "38,5 cm", "0.72 m", "1m 20cm" or "1010mm". A number without a unit is taken to be in units
 * of BARE_UNIT_MM. */
gboolean kit_parse_height (const char *text, int bare_unit_mm, gint64 *height_mm, GError **error);

/* Reads a whole number from MIN to MAX. */
gboolean kit_parse_count (const char *text, gint64 min, gint64 max, gint64 *count, GError **error);

/* Whether TEXT says "did not finish", in English or Welsh. */
gboolean kit_text_is_dnf (const char *text);

/* The size of the unit that WORD names ("secs", "mm") in milliseconds or millimetres; 0 if it names none. */
int kit_time_unit_ms (const char *word);
int kit_height_unit_mm (const char *word);

/* A number as text. It is returned by value, so that kit_format_seconds (ms).text can be passed straight to
 * printf with nothing to free. */
typedef struct {
  char text[32];
} KitFigure;

KitFigure kit_format_seconds (gint64 time_ms);       /* 41.27, or 41.273 if the last digit is not 0 */
KitFigure kit_format_centimetres (gint64 height_mm); /* 38.5 */
KitFigure kit_format_score (double score);           /* 1.0719 */
KitFigure kit_format_minutes (gint64 time_ms);       /* 4:05, rounded up as a countdown is */

/* The fewest decimals, from 0 to 3, that give TIME_MS exactly in seconds. */
int kit_exact_decimals (gint64 time_ms);

/* With at least MIN_DECIMALS, and more if it takes more to be exact. */
KitFigure kit_format_seconds_to (gint64 time_ms, int min_decimals);

KitFigure kit_format_score_to (double score, int decimals);

/* Sorts VALUES and returns the middle one, or the lower of the middle two. It is 0 if there are none. */
gint64 kit_median (gint64 *values, guint n_values);
