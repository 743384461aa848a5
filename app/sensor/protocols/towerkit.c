/* The Towerkit node's protocol: edges, acknowledgements, and pings paced to suit the link. */
#include "sensor/protocols/towerkit.h"

#include <glib/gi18n.h>

#include "sensor/protocols/frame.h"

#define MAX_NUMBER (G_GINT64_CONSTANT (1) << 60)
#define MAX_NODE 255

/* A token is the moment of sending, so no answer can be paired with the wrong ping, not even one that
 * an earlier start of the app sent. Nine digits of 10 µs go round in 2.8 hours. */
#define TOKEN_US 10
#define TOKEN_RANGE 1000000000
#define MAX_TRIP_US 10000000

/* With this many nodes on a radio, each unanswered ping doubles the gap before the next. */
#define MANY_NODES 3
#define MAX_DOUBLINGS 4
/* How much one ping counts in a node's answer rate. */
#define ANSWER_RATE_WEIGHT 0.02

typedef struct {
  gint64 ping_gap_us;
  gint64 after_edge_us; /* Left quiet for the acknowledgement and the next edge. */
  gint64 after_who_us;  /* Left quiet for the staggered answers. */
  gint64 first_who_gap_us, who_gap_us;
  gint64 unwatched_gap_us;
  gint64 lasting_node_gap_us; /* The least mean gap between one node's pings, over a long time. */
  gint64 lasting_link_gap_us; /* The same between any two pings. */
} Pace;

static const Pace cable_pace = {
  .ping_gap_us = 60000,
  .first_who_gap_us = 200000,
  .who_gap_us = 5000000,
  .unwatched_gap_us = 1000000,
};

/* At 9600 baud a ping takes 26 ms and its answer 52 ms, and only one end can speak at a time. A licence-free
 * 433 MHz radio may send for 10 % of an hour. The lasting gaps give 7 % of it to pings or their answers, and
 * leave the rest for edges and acknowledgements. */
static const Pace radio_pace = {
  .ping_gap_us = 170000,
  .after_edge_us = 130000,
  .after_who_us = 500000,
  .first_who_gap_us = 700000,
  .who_gap_us = 15000000,
  .unwatched_gap_us = 5000000,
  .lasting_node_gap_us = 750000,
  .lasting_link_gap_us = 375000,
};

/* Pings may run this far ahead of the lasting pace. That is about a minute at the full pace, which measures
 * the clock of a node that has only just been switched on or armed. */
#define ALLOWANCE_US 180000000

typedef struct {
  KitFrameReader reader;
  gint64 who_us, pinged_us;
  gint64 quiet_until_us;
  gboolean answered;
  int unanswered; /* Pings since the last answer. */
  /* When the pings so far would have ended, had they all been sent at the lasting pace. The nodes' are kept
   * by number, so that a restart does not renew a node's allowance. */
  gint64 link_used_until_us;
  gint64 node_used_until_us[MAX_NODE + 1];
} State;

static const Pace *
pace_of (const KitLink *link)
{
  return kit_link_is_radio (link) ? &radio_pace : &cable_pace;
}

static gboolean
read_number (const char *text, gint64 max, gint64 *number)
{
  return g_ascii_isdigit (*text) && g_ascii_string_to_signed (text, 10, 0, max, number, NULL);
}

/* FIELDS: seq, input, level, us. */
static void
hear_edge (KitLink *link, KitNode *node, char **fields, gint64 now_us)
{
  static const char *const inputs[KIT_N_NODE_INPUTS] = { "A", "B", "BALL" };
  State *state = link->state;
  KitEdge edge = { .source = node, .node = node->number };
  gint64 level;

  if (!read_number (fields[0], MAX_NUMBER, &edge.seq) || !read_number (fields[2], 1, &level) ||
      !read_number (fields[3], MAX_NUMBER, &edge.node_us))
    return;
  while (edge.input < KIT_N_NODE_INPUTS && !g_str_equal (fields[1], inputs[edge.input]))
    edge.input++;
  if (edge.input == KIT_N_NODE_INPUTS) {
    /* A later firmware may have more inputs. Its edge is acknowledged, or it would hold up all that follow.
     */
    link->protocol->acknowledge (link, &edge);
  } else {
    edge.level = node->levels[edge.input] = (int) level;
    edge.lost = node->received_seq >= 0 ? MAX (0, edge.seq - node->received_seq - 1) : 0;
    g_array_append_val (link->edges, edge);
  }
  node->received_seq = MAX (node->received_seq, edge.seq);

  /* A radio is left quiet for the next edge, unless an input changes so often that no ping would get a turn.
   */
  gboolean link_is_in_use = state->quiet_until_us > now_us - 4 * pace_of (link)->ping_gap_us;
  gboolean was_pinged_lately = node->pinged_us > now_us - G_USEC_PER_SEC;
  if (link_is_in_use && was_pinged_lately)
    state->quiet_until_us = MAX (state->quiet_until_us, now_us + pace_of (link)->after_edge_us);
}

/* FIELDS: token, us, levels, seq. */
static void
hear_clock (KitLink *link, KitNode *node, char **fields, gint64 now_us)
{
  gint64 token, node_us, seq;

  if (!read_number (fields[0], TOKEN_RANGE, &token) || !read_number (fields[1], MAX_NUMBER, &node_us) ||
      strlen (fields[2]) < KIT_N_NODE_INPUTS || !read_number (fields[3], MAX_NUMBER, &seq))
    return;

  gint64 now_tokens = now_us / TOKEN_US;
  gint64 age_tokens = (now_tokens - token + TOKEN_RANGE) % TOKEN_RANGE;
  gint64 sent_us = (now_tokens - age_tokens) * TOKEN_US;
  if (now_us - sent_us > MAX_TRIP_US)
    return;
  if (!kit_clock_fit_add_ping (node->fit, sent_us, node_us, now_us)) {
    kit_node_replace_clock (node, now_us);
    kit_clock_fit_add_ping (node->fit, sent_us, node_us, now_us);
  }

  for (int i = 0; i < KIT_N_NODE_INPUTS; i++)
    node->levels[i] = fields[2][i] == '1';
  /* Edges from before the first answer were either saved long ago or are on their way, so none counts as
   * lost. */
  if (node->received_seq < 0)
    node->received_seq = node->saved_seq = seq;
  ((State *) link->state)->unanswered = 0;
  node->newest_seq = seq;
  node->asked_us = sent_us;
  node->answer_rate = MIN (1, node->answer_rate + ANSWER_RATE_WEIGHT);
}

static void
hear_frame (KitLink *link, const char *body, gint64 now_us)
{
  static const struct {
    const char *type;
    guint n_fields;
    void (*hear) (KitLink *link, KitNode *node, char **fields, gint64 now_us);
  } types[] = { { "HELLO", 4, NULL }, { "EDGE", 7, hear_edge }, { "CLOCK", 7, hear_clock } };
  g_auto (GStrv) fields = g_strsplit (body, ",", -1);
  gint64 number, boot;

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    if (g_strv_length (fields) < types[i].n_fields || !g_str_equal (fields[0], types[i].type) ||
        !read_number (fields[1], MAX_NODE, &number) || !read_number (fields[2], MAX_NUMBER, &boot))
      continue;
    KitNode *node = kit_link_hear_node (link, number, boot, now_us);
    ((State *) link->state)->answered = TRUE;
    if (types[i].hear != NULL)
      types[i].hear (link, node, fields + 3, now_us);
  }
}

static void
receive (KitLink *link, guint8 byte, gint64 now_us)
{
  State *state = link->state;
  KitFrameResult result = kit_frame_reader_push (&state->reader, byte);

  if (result == KIT_FRAME_DAMAGED) {
    link->bad_frames++;
  } else if (result == KIT_FRAME_GOOD) {
    link->good_frames++;
    hear_frame (link, state->reader.body, now_us);
  }
}

static gboolean
has_allowance (gint64 used_until_us, gint64 now_us)
{
  return used_until_us <= now_us + ALLOWANCE_US;
}

static void
use_allowance (gint64 *used_until_us, gint64 gap_us, gint64 now_us)
{
  *used_until_us = MAX (*used_until_us, now_us) + gap_us;
}

/* The least time between two pings to NODE. */
static gint64
gap_for_node (const KitLink *link, const KitNode *node, gint64 now_us)
{
  if (!node->watched)
    return pace_of (link)->unwatched_gap_us;
  if (!kit_node_is_present (node, now_us))
    return pace_of (link)->unwatched_gap_us / 4;
  return 0;
}

/* Returns the node whose ping has been due for longest, so that they take turns; or NULL if none is due. */
static KitNode *
next_to_ping (KitLink *link, gint64 now_us)
{
  const State *state = link->state;
  KitNode *next = NULL;
  gint64 next_due_us = G_MAXINT64;

  for (guint i = 0; i < link->nodes->len; i++) {
    KitNode *node = link->nodes->pdata[i];
    gint64 due_us = node->pinged_us + gap_for_node (link, node, now_us);

    if (node->superseded || !has_allowance (state->node_used_until_us[node->number], now_us))
      continue;
    if (due_us <= now_us && due_us < next_due_us) {
      next = node;
      next_due_us = due_us;
    }
  }
  return next;
}

/* On a shared channel a lost ping means that nodes are colliding, and another ping would only add to it. */
static int
slowing_factor (const KitLink *link)
{
  const State *state = link->state;

  return kit_link_is_radio (link) && link->nodes->len >= MANY_NODES ? 1 << state->unanswered : 1;
}

static gboolean
is_anyone_present (const KitLink *link, gint64 now_us)
{
  for (guint i = 0; i < link->nodes->len; i++)
    if (kit_node_is_present (link->nodes->pdata[i], now_us))
      return TRUE;
  return FALSE;
}

/* WHO is sent often until a node answers, and then now and again to find any that are switched on later. */
static gboolean
is_who_due (const KitLink *link, gint64 now_us)
{
  const State *state = link->state;
  gboolean has_nodes = state->answered && (is_anyone_present (link, now_us) || slowing_factor (link) > 1);
  gint64 gap_us = has_nodes ? pace_of (link)->who_gap_us : pace_of (link)->first_who_gap_us;

  return state->who_us == 0 || now_us - state->who_us >= gap_us;
}

static void
send_ping (KitLink *link, KitNode *node, gint64 now_us)
{
  State *state = link->state;
  const Pace *pace = pace_of (link);

  kit_frame_append (link->outbox, "PING,%d,%09d", (int) node->number,
                    (int) (now_us / TOKEN_US % TOKEN_RANGE));
  node->answer_rate *= 1 - ANSWER_RATE_WEIGHT;
  node->pinged_us = now_us;
  node->pings_sent++;
  use_allowance (&state->node_used_until_us[node->number], pace->lasting_node_gap_us, now_us);
  use_allowance (&state->link_used_until_us, pace->lasting_link_gap_us, now_us);
  state->quiet_until_us = now_us + pace->ping_gap_us;
  state->unanswered = MIN (state->unanswered + 1, MAX_DOUBLINGS);
  state->pinged_us = now_us;
}

static void
tick (KitLink *link, gint64 now_us)
{
  State *state = link->state;
  const Pace *pace = pace_of (link);

  /* Behind an acknowledgement a ping would leave late, and on a radio it would collide with the next edge. */
  if (link->outbox->len > 0 || now_us < state->quiet_until_us)
    return;
  if (now_us < state->pinged_us + pace->ping_gap_us * slowing_factor (link))
    return;
  if (is_who_due (link, now_us)) {
    kit_frame_append (link->outbox, "WHO");
    state->who_us = now_us;
    state->quiet_until_us = now_us + pace->after_who_us;
    return;
  }

  KitNode *node = next_to_ping (link, now_us);
  if (node != NULL && has_allowance (state->link_used_until_us, now_us))
    send_ping (link, node, now_us);
}

static void
acknowledge (KitLink *link, const KitEdge *edge)
{
  kit_frame_append (link->outbox, "ACK,%d,%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, (int) edge->node,
                    edge->source->boot, edge->seq);
  edge->source->saved_seq = edge->seq;
}

void
kit_link_renumber (KitLink *link, gint64 node, gint64 new_number)
{
  kit_frame_append (link->outbox, "ASSIGN,%d,%d", (int) node, (int) new_number);
  ((State *) link->state)->answered = FALSE;
  for (guint i = 0; i < link->nodes->len; i++) {
    KitNode *each = link->nodes->pdata[i];

    if (each->number == node)
      each->superseded = TRUE;
  }
}

const KitProtocol kit_protocol_towerkit = {
  .name = "towerkit",
  .title = N_ ("Towerkit sensor"),
  .baud = 115200,
  .state_size = sizeof (State),
  .receive = receive,
  .tick = tick,
  .acknowledge = acknowledge,
};
