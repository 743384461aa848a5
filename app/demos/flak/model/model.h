/* Flak's model. */
#pragma once

#include "demos/frame/model.h"

extern const KitModel kit_flak_model;
