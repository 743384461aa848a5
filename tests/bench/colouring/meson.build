benchmarks += {
  'colouring/graphs': [demos_dep, declare_dependency(
    sources: files('../../demos/colouring/engine/families.c'),
    dependencies: [dependency('igraph', include_type: 'system'), meson.get_compiler('c').find_library('cliquer')],
  )],
  'colouring/globe': demos_dep,
}
