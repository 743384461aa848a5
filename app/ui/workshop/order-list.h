/* The running order, and when the round will end. */
#pragma once

#include "ui/workshop/host.h"

#define KIT_TYPE_ORDER_LIST (kit_order_list_get_type ())
G_DECLARE_FINAL_TYPE (KitOrderList, kit_order_list, KIT, ORDER_LIST, AdwBin)

GtkWidget *kit_order_list_new (KitHost *host);
