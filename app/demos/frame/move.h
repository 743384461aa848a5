/* Moves as text, for logs and recorded solutions.
 *
 * Entries are separated by new lines or semicolons. Each is
 *
 *     [@TICK] [+]NAME [NUMBER…] ["TEXT"]
 *
 * The clock first runs on to TICK, which may stand alone. A + joins the move to the one before, for undo.
 * The names undo, redo and seek (to a tick) belong to the frame. # begins a comment. */
#pragma once

#include "demos/frame/model.h"

#define KIT_MAX_TICKS 1000000
#define KIT_TICK_NOW (-1)

/* The frame's own kinds of move. They are negative so that they cannot clash with a model's. */
enum {
  KIT_MOVE_ENTRY_WAIT = -1, /* A tick that stands alone. */
  KIT_MOVE_ENTRY_UNDO = -2,
  KIT_MOVE_ENTRY_REDO = -3,
  KIT_MOVE_ENTRY_SEEK = -4
};

typedef struct {
  KitMove move;
  int tick;        /* When the move is made, or KIT_TICK_NOW. */
  gboolean joined; /* It is undone together with the move before. */
  int line;        /* In the log, for error messages. */
} KitMoveEntry;

/* Returns an empty array of KitMoveEntry, which owns its entries' texts. The caller unrefs it. */
GArray *kit_move_entries_new (void);

/* Returns such an array; or NULL, with an error that names the line, counting from FIRST_LINE. */
GArray *kit_move_entries_parse (const KitModel *model, const char *text, int first_line, GError **error);

/* Appends one line, which reads back exactly. */
void kit_move_entry_format (const KitModel *model, const KitMoveEntry *entry, GString *out);

/* A short way to append a move that has no text: kit_moves_add (out, model, tick, MOVE_AIM, x, y). */
#define kit_moves_add(out, model, at_tick, move_kind, ...)                                                   \
  kit_move_entry_format (                                                                                    \
      model,                                                                                                 \
      &(KitMoveEntry){ .move = { .kind = (move_kind), .values = { __VA_ARGS__ } }, .tick = (at_tick) }, out)
