/* One table for each kind of entry. Every name here is in users' files, so none may be changed or removed,
 * and a range may only grow. A new field's default must mean what entries meant before it was added. */
#include "race/log/fields.h"

#include "race/timetable.h"
#include "race/units.h"

/* These are far beyond any real value, and small enough that the rules' sums cannot overflow. */
#define MAX_LARGE (G_GINT64_CONSTANT (1) << 60)
#define MAX_WALL_MS (G_GINT64_CONSTANT (1) << 47)
#define MAX_PHASE_MS 1000000000
#define MAX_RATE_PPB 100000000
#define MAX_ROUND (G_MAXINT32 / 2)

/* clang-format off */

/* The offset of MEMBER. It does not compile unless the member is the size of TYPE. */
#define OFFSET(member, type) \
  (offsetof (KitEntry, member) + 0 * sizeof (char[sizeof ((KitEntry *) 0)->member == sizeof (type) ? 1 : -1]))

#define INT64(member, least, most) \
  .type = KIT_FIELD_INT64, .offset = OFFSET (member, gint64), .min = (least), .max = (most)
#define INT(member, least, most) \
  .type = KIT_FIELD_INT, .offset = OFFSET (member, int), .min = (least), .max = (most)
#define BOOLEAN(member) .type = KIT_FIELD_BOOLEAN, .offset = OFFSET (member, gboolean), .max = TRUE
#define EARLIER_ID(member) .type = KIT_FIELD_EARLIER_ID, .offset = OFFSET (member, gint64), .max = G_MAXINT32
#define CHOICE(member, names) \
  .type = KIT_FIELD_CHOICE, .offset = OFFSET (member, int), .choices = (names), .max = G_N_ELEMENTS (names) - 1
#define FLAG(member) .type = KIT_FIELD_FLAG, .offset = OFFSET (member, int)
#define FLAGS(member) .type = KIT_FIELD_FLAGS, .offset = OFFSET (member, int)
#define TEXT(member) .type = KIT_FIELD_TEXT, .offset = offsetof (KitEntry, member)

#define TEAM(member) INT64 (member, 0, G_MAXINT32)
#define HOST_US(member) INT64 (member, -MAX_LARGE, MAX_LARGE)
#define END { NULL }

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be put in brackets. */
#define RUN_SETUP_FIELDS(setup) \
  { "team", TEAM (setup.team) }, \
  { "round", INT (setup.round, 0, MAX_ROUND) }, \
  { "warm_up", BOOLEAN (setup.warm_up) }, \
  { "height_mm", INT64 (setup.height_mm, 0, KIT_MAX_HEIGHT_MM) }, \
  { "car", TEXT (setup.car) }, \
  { "car_owner", EARLIER_ID (setup.car_owner) }, \
  { "clean", BOOLEAN (setup.clean) }, \
  { "from_format_1", BOOLEAN (setup.from_format_1) }

#define NODE_CLOCK_FIELDS(clock) \
  { "clock", INT64 (clock.id, 0, MAX_LARGE) }, \
  { "node", INT64 (clock.node, 0, G_MAXUINT32) }, \
  { "boot", INT64 (clock.boot, 0, MAX_LARGE) }, \
  { "fit_node_us", INT64 (clock.fit.node_us, 0, MAX_LARGE) }, \
  { "fit_host_us", HOST_US (clock.fit.host_us) }, \
  { "rate_ppb", INT64 (clock.fit.rate_ppb, -MAX_RATE_PPB, MAX_RATE_PPB) }, \
  { "error_us", INT64 (clock.fit.error_us, 0, G_MAXINT32) }, \
  { "rate_error_ppb", INT64 (clock.fit.rate_error_ppb, 0, MAX_RATE_PPB) }
/* NOLINTEND(bugprone-macro-parentheses) */

static const char *const setting_names[KIT_N_SETTINGS] = {
  [KIT_SETTING_TITLE] = "title",
  [KIT_SETTING_TIMETABLE] = "timetable",
  [KIT_SETTING_ACTIVITY] = "activity",
  [KIT_SETTING_LAPS] = "laps",
  [KIT_SETTING_MIN_LAP_MS] = "min_lap_ms",
  [KIT_SETTING_CAP_MS] = "cap_ms",
  [KIT_SETTING_COUNTDOWN] = "countdown",
  [KIT_SETTING_BEAM_GAP_MM] = "beam_gap_mm",
  [KIT_SETTING_TRANSPONDER] = "transponder",
  [KIT_SETTING_HIDE_SCORES] = "hide_scores",
  [KIT_SETTING_PRACTICE] = "practice",
  [KIT_SETTING_DROP_PENALTY_MS] = "drop_penalty_ms",
  [KIT_SETTING_MAX_ATTEMPTS] = "max_attempts",
  [KIT_SETTING_FINALISTS] = "finalists",
  [KIT_SETTING_RULES] = "rules",
  [KIT_SETTING_PUPILS_DIVIDE] = "pupils_divide",
};

static const char *const role_names[] = {
  [KIT_ROLE_UNASSIGNED] = "unassigned",
  [KIT_ROLE_GATE] = "gate",
  [KIT_ROLE_CLIP_ON] = "clip-on",
  [KIT_ROLE_TEAM_CAR] = "team-car",
};

static const char *const input_names[] = {
  [KIT_INPUT_A] = "a",
  [KIT_INPUT_B] = "b",
  [KIT_INPUT_BALL] = "ball",
  [KIT_INPUT_LAP] = "lap",
  [KIT_INPUT_TRANSPONDER] = "transponder",
};

static const char *const mark_names[] = {
  [KIT_MARK_CROSSING] = "crossing",
  [KIT_MARK_DROP] = "drop",
  [KIT_MARK_COUNTDOWN_END] = "countdown-end",
  [KIT_MARK_SENSED_CROSSING] = "sensed-crossing",
};

static const char *const amend_names[] = {
  [KIT_AMEND_TEAM] = "team",
  [KIT_AMEND_HEIGHT] = "height_mm",
  [KIT_AMEND_TIME] = "time_ms",
  [KIT_AMEND_DROPS] = "drops",
  [KIT_AMEND_WARM_UP] = "warm_up",
};

const KitField kit_common_fields[] = {
  { "action", INT64 (action, 0, G_MAXINT32) },
  { "wall_ms", INT64 (wall_ms, -MAX_WALL_MS, MAX_WALL_MS) },
  END,
};

static const KitField setting_fields[] = {
  { "setting", CHOICE (setting.id, setting_names), .required = TRUE },
  { "text", TEXT (setting.text) },
  { "number", INT64 (setting.number, -1, G_MAXUINT32) },
  END,
};

static const KitField team_fields[] = {
  { "name", TEXT (team.name), .required = TRUE },
  END,
};

static const KitField member_fields[] = {
  { "team", TEAM (member.team) },
  { "name", TEXT (member.name), .identifies_pupil = TRUE },
  { "forename", TEXT (member.forename), .identifies_pupil = TRUE },
  { "surname", TEXT (member.surname), .identifies_pupil = TRUE },
  { "pupil_id", TEXT (member.pupil_id), .identifies_pupil = TRUE },
  { "imported", BOOLEAN (member.imported) },
  { "replaces", EARLIER_ID (member.replaces) },
  END,
};

static const KitField rename_fields[] = {
  { "target", EARLIER_ID (rename.target) },
  { "name", TEXT (rename.name) },
  END,
};

static const KitField move_fields[] = {
  { "member", EARLIER_ID (move.member) },
  { "team", TEAM (move.team) },
  END,
};

static const KitField absence_fields[] = {
  { "member", EARLIER_ID (absence.member) },
  { "absent", BOOLEAN (absence.absent) },
  END,
};

static const KitField apart_fields[] = {
  { "member", EARLIER_ID (apart.member) },
  { "other", EARLIER_ID (apart.other) },
  END,
};

static const KitField assignment_fields[] = {
  { "node", INT64 (assignment.node, 0, G_MAXUINT32) },
  { "role", CHOICE (assignment.role, role_names) },
  { "team", TEAM (assignment.team) },
  END,
};

static const KitField height_fields[] = {
  { "team", TEAM (height.team) },
  { "height_mm", INT64 (height.height_mm, 0, KIT_MAX_HEIGHT_MM) },
  END,
};

static const KitField typed_run_fields[] = {
  RUN_SETUP_FIELDS (typed_run.setup),
  { "time_ms", INT64 (typed_run.time_ms, 0, KIT_MAX_TIME_MS) },
  { "drops", INT (typed_run.drops, 0, G_MAXINT32) },
  { "laps_ms", .type = KIT_FIELD_LAPS },
  { "typed_here", BOOLEAN (typed_run.typed_here) },
  { "rescued_up_to", INT64 (typed_run.rescued_up_to, 0, G_MAXINT32) },
  { "source", INT64 (typed_run.source, 0, G_MAXINT32) },
  { "replaces", EARLIER_ID (typed_run.replaces) },
  END,
};

static const KitField arm_fields[] = {
  RUN_SETUP_FIELDS (arm.setup),
  { "laps", INT (arm.laps, 0, KIT_MAX_LAPS) },
  { "min_lap_ms", INT64 (arm.min_lap_ms, 0, KIT_MAX_TIME_MS) },
  { "transponder", INT64 (arm.transponder, KIT_ANY_TRANSPONDER, G_MAXUINT32), .default_number = KIT_ANY_TRANSPONDER },
  { "gate_listening", BOOLEAN (arm.gate_listening) },
  { "finish_at_beam_b", BOOLEAN (arm.finish_at_beam_b) },
  { "host_us", HOST_US (arm.host_us) },
  { "computer_boot", TEXT (arm.computer_boot) },
  END,
};

static const KitField edge_fields[] = {
  { "input", CHOICE (edge.input, input_names), .required = TRUE },
  { "active", BOOLEAN (edge.active) },
  { "node_us", INT64 (edge.node_us, 0, MAX_LARGE) },
  { "seq", INT64 (edge.seq, 0, MAX_LARGE) },
  { "transponder", INT64 (edge.transponder, 0, G_MAXUINT32) },
  { "lost_before", INT64 (edge.lost_before, 0, G_MAXINT32) },
  { "read_late", BOOLEAN (edge.read_late) },
  { "role", CHOICE (edge.role, role_names) },
  { "team", TEAM (edge.team) },
  NODE_CLOCK_FIELDS (edge.clock),
  END,
};

static const KitField fit_fields[] = {
  NODE_CLOCK_FIELDS (fit.clock),
  { "ball_off", BOOLEAN (fit.ball_off) },
  END,
};

static const KitField settle_fields[] = {
  { "run", EARLIER_ID (settle.run) },
  END,
};

static const KitField mark_fields[] = {
  { "run", EARLIER_ID (mark.run) },
  { "mark", CHOICE (mark.kind, mark_names), .required = TRUE },
  { "host_us", HOST_US (mark.host_us) },
  { "added_later", BOOLEAN (mark.added_later) },
  END,
};

static const KitField fault_fields[] = {
  { "run", EARLIER_ID (fault.run) },
  { "flag", FLAG (fault.flag), .required = TRUE },
  { "host_us", HOST_US (fault.host_us) },
  END,
};

static const KitField did_not_finish_fields[] = {
  { "run", EARLIER_ID (did_not_finish.run) },
  END,
};

/* The scoring brings an amended value within its limits. */
static const KitField amend_fields[] = {
  { "run", EARLIER_ID (amend.run) },
  { "field", CHOICE (amend.field, amend_names), .required = TRUE },
  { "team", INT64 (amend.team, -1, G_MAXUINT32) },
  { "height_mm", INT64 (amend.height_mm, -1, G_MAXUINT32) },
  { "time_ms", INT64 (amend.time_ms, -1, G_MAXUINT32) },
  { "drops", INT (amend.drops, -1, G_MAXINT32) },
  { "warm_up", BOOLEAN (amend.warm_up) },
  END,
};

static const KitField accept_fields[] = {
  { "run", EARLIER_ID (accept.run) },
  { "flags", FLAGS (accept.flags) },
  END,
};

static const KitField reveal_fields[] = {
  { "run", EARLIER_ID (reveal.run) },
  END,
};

static const KitField round_fields[] = {
  { "number", INT (round.number, 0, MAX_ROUND) },
  { "final", BOOLEAN (round.is_final) },
  END,
};

static const KitField skip_fields[] = {
  { "team", TEAM (skip.team) },
  { "round", INT (skip.round, 0, MAX_ROUND) },
  END,
};

static const KitField phase_fields[] = {
  { "index", INT (phase.index, KIT_NO_PHASE, G_MAXINT32) },
  { "running", BOOLEAN (phase.running) },
  { "left_ms", INT64 (phase.left_ms, -MAX_PHASE_MS, MAX_PHASE_MS) },
  { "host_us", HOST_US (phase.host_us) },
  { "computer_boot", TEXT (phase.computer_boot) },
  END,
};

static const KitField correction_fields[] = {
  { "target", EARLIER_ID (correction.target), .min = 1, .required = TRUE },
  END,
};

static const struct {
  const char *name;
  const KitField *fields;
} kinds[KIT_N_ENTRY_KINDS] = {
  [KIT_ENTRY_SETTING] = { "setting", setting_fields },
  [KIT_ENTRY_TEAM] = { "team", team_fields },
  [KIT_ENTRY_MEMBER] = { "member", member_fields },
  [KIT_ENTRY_RENAME] = { "rename", rename_fields },
  [KIT_ENTRY_MOVE] = { "move", move_fields },
  [KIT_ENTRY_ABSENCE] = { "absence", absence_fields },
  [KIT_ENTRY_APART] = { "apart", apart_fields },
  [KIT_ENTRY_ASSIGNMENT] = { "node", assignment_fields },
  [KIT_ENTRY_HEIGHT] = { "height", height_fields },
  [KIT_ENTRY_TYPED_RUN] = { "run", typed_run_fields },
  [KIT_ENTRY_ARM] = { "arm", arm_fields },
  [KIT_ENTRY_EDGE] = { "edge", edge_fields },
  [KIT_ENTRY_FIT] = { "fit", fit_fields },
  [KIT_ENTRY_SETTLE] = { "settle", settle_fields },
  [KIT_ENTRY_MARK] = { "mark", mark_fields },
  [KIT_ENTRY_FAULT] = { "fault", fault_fields },
  [KIT_ENTRY_DID_NOT_FINISH] = { "dnf", did_not_finish_fields },
  [KIT_ENTRY_AMEND] = { "amend", amend_fields },
  [KIT_ENTRY_ACCEPT] = { "accept", accept_fields },
  [KIT_ENTRY_REVEAL] = { "reveal", reveal_fields },
  [KIT_ENTRY_ROUND] = { "round", round_fields },
  [KIT_ENTRY_SKIP] = { "skip", skip_fields },
  [KIT_ENTRY_PHASE] = { "phase", phase_fields },
  [KIT_ENTRY_STRIKE] = { "strike", correction_fields },
  [KIT_ENTRY_RESTORE] = { "restore", correction_fields },
  [KIT_ENTRY_UNDO] = { "undo", correction_fields },
  [KIT_ENTRY_REDO] = { "redo", correction_fields },
};

/* clang-format on */

const char *
kit_entry_kind_name (KitEntryKind kind)
{
  return kinds[kind].name;
}

const char *
kit_setting_name (KitSettingId id)
{
  return setting_names[id];
}

const KitField *
kit_entry_kind_fields (KitEntryKind kind)
{
  return kinds[kind].fields;
}

gboolean
kit_entry_kind_from_name (const char *name, KitEntryKind *kind)
{
  for (*kind = 0; *kind < KIT_N_ENTRY_KINDS; (*kind)++)
    if (g_strcmp0 (name, kinds[*kind].name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_64_bits (const KitField *field)
{
  return field->type == KIT_FIELD_INT64 || field->type == KIT_FIELD_EARLIER_ID;
}

gint64
kit_field_get_number (const KitField *field, const KitEntry *entry)
{
  if (is_64_bits (field))
    return G_STRUCT_MEMBER (gint64, entry, field->offset);
  return G_STRUCT_MEMBER (int, entry, field->offset);
}

void
kit_field_set_number (const KitField *field, KitEntry *entry, gint64 number)
{
  if (is_64_bits (field))
    G_STRUCT_MEMBER (gint64, entry, field->offset) = number;
  else
    G_STRUCT_MEMBER (int, entry, field->offset) = (int) number;
}

const char *
kit_field_get_text (const KitField *field, const KitEntry *entry)
{
  return G_STRUCT_MEMBER (const char *, entry, field->offset);
}

void
kit_field_set_text (const KitField *field, KitEntry *entry, const char *text)
{
  G_STRUCT_MEMBER (const char *, entry, field->offset) = text;
}

static void
copy_text (const KitField *field, KitEntry *entry, GPtrArray *storage)
{
  char *copy = g_strdup (kit_field_get_text (field, entry));

  if (copy == NULL)
    return;
  g_ptr_array_add (storage, copy);
  kit_field_set_text (field, entry, copy);
}

static void
copy_laps (KitTypedRunEntry *run, GPtrArray *storage)
{
  if (run->n_laps == 0)
    return;

  gint64 *copy = g_memdup2 (run->laps_ms, run->n_laps * sizeof *run->laps_ms);
  g_ptr_array_add (storage, copy);
  run->laps_ms = copy;
}

void
kit_entry_copy_contents (KitEntry *entry, GPtrArray *storage)
{
  for (const KitField *field = kit_entry_kind_fields (entry->kind); field->name != NULL; field++) {
    if (field->type == KIT_FIELD_TEXT)
      copy_text (field, entry, storage);
    else if (field->type == KIT_FIELD_LAPS)
      copy_laps (&entry->typed_run, storage);
  }
}
