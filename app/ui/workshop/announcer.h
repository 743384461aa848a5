/* The race's sounds. */
#pragma once

#include "ui/workshop/host.h"

void kit_announcer_attach (KitHost *host);
