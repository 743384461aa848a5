/* One writer to a workshop. The lock is a hidden file beside it, so that readers are never held up,
 * and the system lets go of it if its holder is killed. */
#pragma once

#include <glib.h>

typedef struct KitLock KitLock;

/* Waits a second for a brief holder, then fails with KIT_STORE_ERROR_IN_USE and says who has it. */
KitLock *kit_lock_take (const char *workshop_path, GError **error);
void kit_lock_release (KitLock *lock);
