unit_tests += {
  'demos/frame/maths': demo_core_dep,
  'demos/frame/stage': demo_core_dep,
  'demos/frame/rounds': demos_dep,
  'demos/levels': demos_dep,
  'demos/earned': demos_dep,
  'demos/catalogue/codes': demos_dep,
  'demos/catalogue/sandbox-log': demos_dep,
  'demos/class/poll': demo_core_dep,
  'demos/class/turn': demos_dep,
  'demos/reduced-motion': demos_dep,
  'demos/large-text': demos_dep,
}
foreach folder : ['flak', 'colouring', 'streaks', 'towerlab']
  subdir(folder)
endforeach
