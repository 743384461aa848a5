# What a demo is built on. Each sub-folder adds its own library to demo_libraries.
demo_core_dep = declare_dependency(
  link_with: static_library('demo-core',
    'frame/ghost-hand.c', 'frame/maths.c', 'frame/model.c', 'frame/move.c', 'frame/picture.c', 'frame/progress.c',
    'frame/question.c', 'frame/random.c', 'frame/rounds.c',
    'frame/session.c', 'frame/stage.c', 'frame/stage-input.c', 'frame/stage-playback.c',
    'frame/targets.c',
    'class/draw-poll.c', 'class/poll.c', 'class/scoreboard.c', 'class/turn.c',
    dependencies: draw_dep,
  ),
  dependencies: draw_dep,
)

demo_libraries = []
demo_needs = [demo_core_dep, platform_dep, tower_dep]
foreach folder : ['flak', 'colouring', 'streaks', 'towerlab']
  subdir(folder)
endforeach

demos_dep = declare_dependency(
  link_with: [
    static_library('demos', 'catalogue/class-table.c', 'catalogue/codes.c', 'catalogue/list.c', 'catalogue/replay.c',
                   'catalogue/sandbox-log.c', dependencies: [demo_core_dep, platform_dep]),
    demo_libraries,
  ],
  dependencies: demo_needs,
)
