install_dep = declare_dependency(
  link_with: static_library('installation', 'folders.c', 'language.c', dependencies: glib_dep),
  dependencies: glib_dep,
)
