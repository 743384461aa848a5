/* A sandbox's work as a short move log, which holds what was made and not how it was made. */
#pragma once

#include "demos/frame/stage.h"

/* The caller frees it. */
char *kit_sandbox_log_format (const KitStage *stage);

/* Replaces the sandbox's work with that in LOG, as one step that can be undone. Any move log of that sandbox
 * will do. Fails, and changes nothing, for any other text. */
gboolean kit_sandbox_log_load (KitStage *stage, const char *log, GError **error);
