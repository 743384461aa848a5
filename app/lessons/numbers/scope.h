/* The values that a lesson's sums can use: its named numbers, the class's results and its luck. */
#pragma once

#include "demos/frame/random.h"
#include "race/scoring/race.h"

typedef struct {
  double number;
  const char *text; /* NULL if it is a number. It belongs to the scope. */
} KitLessonValue;

typedef struct {
  GHashTable *values; /* From a name to a KitLessonValue. */
  GStringChunk *texts;
  GPtrArray *runs; /* Of KitRun: each team's best. */
  KitRandom random;
  gboolean is_first_version; /* Every choice then takes its first value. */
  const char *const *labels; /* What {1}, {2}… stand for while a diagram is read; or NULL. */
  int work_left;             /* A lesson may have come from anyone, so its sums cannot take for ever. */
} KitScope;

/* RACE must outlive the scope. VERSION counts from 1. */
KitScope *kit_scope_new (const KitRace *race, int version);
void kit_scope_free (KitScope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitScope, kit_scope_free)

void kit_scope_set (KitScope *scope, const char *name, KitLessonValue value);
void kit_scope_set_number (KitScope *scope, const char *name, double number);

/* A value that holds the scope's own copy of TEXT. */
KitLessonValue kit_scope_keep_text (KitScope *scope, const char *text);

/* Returns FALSE, with an error, once the lesson has asked for too much. A plain sum costs 1. */
gboolean kit_scope_spend (KitScope *scope, int work, GError **error);

#define KIT_ANY_DECIMALS (-1)

/* As it is printed: "1,200" or "−0.75". KIT_ANY_DECIMALS gives up to three. The caller frees it. */
char *kit_lesson_value_format (KitLessonValue value, int decimals);
