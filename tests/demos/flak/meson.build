unit_tests += {
  'demos/flak/model/flight': demos_dep,
  'demos/flak/levels': demos_dep,
  'demos/flak/view/questions': demos_dep,
  'demos/flak/view/play': demos_dep,
}
