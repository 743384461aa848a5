/* Keeps a sandbox's work in the user's data folder, so that it is there when they come back. */
#pragma once

#include "ui/demos/player.h"
#include "ui/shell/window.h"

typedef struct KitKeptSandbox KitKeptSandbox;

/* PLAYER must have just started a sandbox. This gives it the work that was kept, and saves it soon after each
 * change. Failures are shown in the player's window, WINDOW. */
KitKeptSandbox *kit_kept_sandbox_open (KitDemoPlayer *player, KitWindow *window);

/* Saves any change that is waiting. Call it before the player leaves the sandbox. */
void kit_kept_sandbox_close (KitKeptSandbox *kept);
