/* A workshop of three teams with no file, for tests that give it commands on a clock of their own. */
#pragma once

#include "refusal.h"
#include "workshop/commands/execute.h"

typedef struct {
  KitWorkshop *workshop;
  KitNow now;
} Fixture;

#define RACE (kit_workshop_get_race (it->workshop))

#define EXECUTE(...)                                                                                         \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autoptr (GError) error = execute (it, &(KitCommand){ .kind = __VA_ARGS__ });                           \
    g_assert_no_error (error);                                                                               \
  }                                                                                                          \
  G_STMT_END

/* The command must be refused with a message that contains WORDS, and must add nothing. */
#define REFUSED(words, ...)                                                                                  \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    gint64 length_before = RACE->log_length;                                                                 \
    g_autoptr (GError) error = execute (it, &(KitCommand){ .kind = __VA_ARGS__ });                           \
    assert_refusal (error, words);                                                                           \
    g_assert_cmpint (kit_log_length (kit_workshop_get_log (it->workshop)), ==, length_before);               \
  }                                                                                                          \
  G_STMT_END

/* Returns the error, if there is one. */
static inline GError *
execute (Fixture *it, const KitCommand *command)
{
  GError *error = NULL;
  gboolean done = kit_workshop_execute (it->workshop, command, it->now, NULL, &error);

  g_assert_cmpint (done, ==, error == NULL);
  return error;
}

static inline void
set_up (Fixture *it, gconstpointer data)
{
  it->now = (KitNow){ .monotonic_us = 1000000, .wall_ms = 1800000000000, .boot = "boot" };
  it->workshop = kit_workshop_new_unsaved (kit_log_new (), it->now);
  EXECUTE (KIT_COMMAND_NUMBER_TEAMS, .number_teams.count = 3);
}

static inline void
tear_down (Fixture *it, gconstpointer data)
{
  kit_workshop_close (it->workshop);
}

static inline void
wait_ms (Fixture *it, gint64 ms)
{
  it->now.monotonic_us += ms * 1000;
  it->now.wall_ms += ms;
}

static inline void
cross_after (Fixture *it, gint64 ms)
{
  wait_ms (it, ms);
  EXECUTE (KIT_COMMAND_CROSS);
}

static inline void
log_from_sensor (Fixture *it, const KitEntry *entry)
{
  kit_log_add (kit_workshop_get_log (it->workshop), entry);
  g_assert_true (kit_workshop_commit (it->workshop, KIT_COMMIT_NOT_UNDOABLE, it->now, NULL));
}

/* A crossing from a device whose clock is the computer's own. */
static inline void
sense_after (Fixture *it, gint64 ms)
{
  wait_ms (it, ms);

  KitEdgeEntry edge = {
    .clock = { .id = 1, .fit.error_us = 1 },
    .node_us = it->now.monotonic_us,
    .input = KIT_INPUT_LAP,
    .active = TRUE,
  };
  log_from_sensor (it, &(KitEntry){ .kind = KIT_ENTRY_EDGE, .edge = edge });
}
