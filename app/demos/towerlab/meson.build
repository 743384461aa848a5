demo_libraries += static_library('towerlab',
  'levels.c',
  'model/lab.c', 'model/model.c', 'model/player.c',
  'model/optimisers.c', 'model/runs.c',
  'view/controls.c', 'view/draw-card.c', 'view/draw-contest.c', 'view/draw-course.c', 'view/draw-jet-car.c',
  'view/draw-landscape.c', 'view/draw-plots.c', 'view/draw-tower.c', 'view/layout.c', 'view/questions.c', 'view/view.c',
  dependencies: [demo_core_dep, tower_dep],
)
