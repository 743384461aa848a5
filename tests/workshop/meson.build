unit_tests += {
  'workshop/faults': declare_dependency(sources: files('track.c'), dependencies: workshop_dep),
  'workshop/kill': workshop_dep,
  'workshop/orders': workshop_dep,
}
