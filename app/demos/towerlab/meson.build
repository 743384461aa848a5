demo_libraries += static_library('towerlab',
  'lab.c', 'optimisers.c', 'runs.c', 'levels.c',
  'view.c', 'controls.c', 'card.c', 'contest.c', 'desert.c', 'hall.c', 'landscape.c', 'plots.c', 'tower.c',
  dependencies: [demo_core_dep, tower_dep],
)
