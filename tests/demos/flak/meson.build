unit_tests += {
  'demos/flak/flight': demos_dep,
  'demos/flak/lessons': demos_dep,
  'demos/flak/play': demos_dep,
}
