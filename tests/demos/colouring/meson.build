unit_tests += {'demos/colouring/model/game': demos_dep, 'demos/colouring/model/contest': demos_dep}

# The engine is checked against igraph, which is not among the libraries that are built for Windows.
if system == 'linux'
  unit_tests += {'demos/colouring/engine/engine': [demos_dep, declare_dependency(
    sources: files('engine/families.c'),
    dependencies: dependency('igraph', include_type: 'system'),
  )]}
endif
