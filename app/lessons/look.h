/* The colours of slides and worksheets. They do not follow the desktop's style, since they are for a wall or
 * for paper. tools/lesson_art/ draws with the same ones. */
#pragma once

#include "draw/palette.h"

#define KIT_LOOK_PAPER ((KitColour) KIT_RGB (0xfffaf1))
#define KIT_LOOK_WHITE ((KitColour) KIT_RGB (0xffffff))
#define KIT_LOOK_INK ((KitColour) KIT_RGB (0x1b2545))
#define KIT_LOOK_DIM ((KitColour) KIT_RGB (0x566074))
#define KIT_LOOK_RULE ((KitColour) KIT_RGB (0xd5d9e3))
#define KIT_LOOK_HIGHLIGHT ((KitColour) KIT_RGB (0xffc845))
#define KIT_LOOK_ANSWER ((KitColour) KIT_RGB (0x00694b))
#define KIT_LOOK_ANSWER_FILL ((KitColour) KIT_RGB (0xdcf3e6))

/* A colour that a lesson can name. White text can be read on each. Returns FALSE if NAME is none of them. */
gboolean kit_look_find_colour (const char *name, KitColour *colour);

/* COLOUR, made pale enough to go behind text. */
KitColour kit_look_tint (KitColour colour);

/* "1b2545". The caller frees it. */
char *kit_look_format_hex (KitColour colour);
