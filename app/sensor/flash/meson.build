flash_dep = declare_dependency(
  link_with: static_library('flash', 'flash.c', dependencies: glib_dep),
  dependencies: glib_dep,
)
