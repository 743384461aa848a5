tower_dep = declare_dependency(
  link_with: static_library('tower', 'drive.c', 'jet.c', 'model.c', dependencies: glib_dep),
  dependencies: glib_dep,
)
