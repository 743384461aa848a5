/* The name of each kind of entry, and the name, type and range of each of its fields. The workshop file is
 * written and read from these tables, and so are copies of an entry's text. */
#pragma once

#include "race/log/entry.h"

typedef enum {
  KIT_FIELD_INT64,
  KIT_FIELD_INT,
  KIT_FIELD_BOOLEAN,
  KIT_FIELD_EARLIER_ID, /* A gint64: the id of an entry before this one, or 0. */
  KIT_FIELD_CHOICE,     /* An enum, which is stored as the name of its value. */
  KIT_FIELD_FLAG,       /* Exactly one of the KitRunFlags. */
  KIT_FIELD_FLAGS,      /* Any set of them. */
  KIT_FIELD_TEXT,
  KIT_FIELD_LAPS, /* A typed run's laps_ms, with its n_laps. */
} KitFieldType;

typedef struct {
  const char *name;
  KitFieldType type;
  gsize offset;               /* In KitEntry. */
  gint64 min, max;            /* Of a number or a choice. */
  const char *const *choices; /* The names of a choice's values, from 0 to max. */
  gint64 default_number;      /* What a number, a choice or a boolean is if the file does not give it. */
  gboolean required;          /* It has no default. */
  gboolean identifies_pupil;  /* It is text that goes when pupils' names are erased. */
} KitField;

/* Returns the fields of KIND. The list ends with one that has no name. */
const KitField *kit_entry_kind_fields (KitEntryKind kind);

/* The fields that every entry has besides those, as the same sort of list. */
extern const KitField kit_common_fields[];

/* The kind's name in the workshop file and in the output of "towerkit-cli log". */
const char *kit_entry_kind_name (KitEntryKind kind);

/* The setting's name in the workshop file and in presets. */
const char *kit_setting_name (KitSettingId id);

/* Returns FALSE if no kind has that NAME, which may be NULL. */
gboolean kit_entry_kind_from_name (const char *name, KitEntryKind *kind);

/* These are for any type of field but text and laps. */
gint64 kit_field_get_number (const KitField *field, const KitEntry *entry);
void kit_field_set_number (const KitField *field, KitEntry *entry, gint64 number);

/* The entry only borrows TEXT, which may be NULL. */
const char *kit_field_get_text (const KitField *field, const KitEntry *entry);
void kit_field_set_text (const KitField *field, KitEntry *entry, const char *text);

/* Copies the strings and arrays that ENTRY points at, and makes it point at the copies. They are added to
 * STORAGE, which must free its elements with g_free. */
void kit_entry_copy_contents (KitEntry *entry, GPtrArray *storage);
