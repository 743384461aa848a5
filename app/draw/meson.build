draw_dep = declare_dependency(
  link_with: static_library('draw',
    'bytes.c', 'cache.c', 'chart.c', 'ease.c', 'geometry.c', 'palette.c', 'paper.c', 'shapes.c', 'text.c',
    dependencies: [glib_dep, cairo_dep],
  ),
  dependencies: [glib_dep, cairo_dep],
)
