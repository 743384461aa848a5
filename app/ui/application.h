/* The running program: its options, its window and its application-wide actions. */
#pragma once

#include <adwaita.h>

#define KIT_TYPE_APPLICATION (kit_application_get_type ())
G_DECLARE_FINAL_TYPE (KitApplication, kit_application, KIT, APPLICATION, AdwApplication)

KitApplication *kit_application_new (void);

/* Once it has run: the arguments with which the user wants it started again, or NULL. They belong to SELF. */
const char *const *kit_application_get_restart_arguments (KitApplication *self);
