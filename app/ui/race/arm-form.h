/* Who goes next, their ball's height, and Get Ready. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_ARM_FORM (kit_arm_form_get_type ())
G_DECLARE_FINAL_TYPE (KitArmForm, kit_arm_form, KIT, ARM_FORM, AdwBin)

GtkWidget *kit_arm_form_new (KitHost *host);

/* Puts the keyboard where the next thing is typed. */
void kit_arm_form_focus (KitArmForm *self);
