# What a demo is built on. Each sub-folder adds its own library to demo_libraries.
demo_core_dep = declare_dependency(
  link_with: static_library('demo-core',
    'maths.c', 'move.c', 'picture.c', 'pointing.c', 'random.c', 'session.c', 'stage.c', 'work.c',
    dependencies: draw_dep,
  ),
  dependencies: draw_dep,
)

demo_libraries = []
demo_needs = [demo_core_dep, tower_dep]
foreach folder : ['flak', 'colouring', 'streaks', 'towerlab']
  subdir(folder)
endforeach

demos_dep = declare_dependency(
  link_with: [
    static_library('demos', 'class-table.c', 'codes.c', 'list.c', 'progress.c', 'replay.c', dependencies: demo_core_dep),
    demo_libraries,
  ],
  dependencies: demo_needs,
)
