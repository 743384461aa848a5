unit_tests += {
  'demos/colouring/engine': [demos_dep, declare_dependency(
    sources: files('families.c'),
    dependencies: dependency('igraph', include_type: 'system'),
  )],
  'demos/colouring/game': demos_dep,
}
