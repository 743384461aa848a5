demo_libraries += static_library('colouring',
  'engine/classes.c', 'engine/clique.c', 'engine/colour.c', 'engine/formats.c', 'engine/graph.c', 'engine/grundy.c',
  'engine/holes.c', 'engine/perfect.c', 'engine/study.c', 'engine/theorems.c',
  dependencies: demo_core_dep,
)
