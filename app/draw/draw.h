/* Everything that canvases and printed pages share. */
#pragma once

#include "draw/cache.h"
#include "draw/chart.h"
#include "draw/ease.h"
#include "draw/geometry.h"
#include "draw/palette.h"
#include "draw/shapes.h"
#include "draw/text.h"
