/* The prediction that comes before each colouring puzzle. */
#pragma once

#include "demos/frame/stage.h"

/* This is as in a KitView. */
KitQuestion *kit_graph_view_ask (gpointer data, KitStage *stage);
