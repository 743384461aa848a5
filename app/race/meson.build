race_dep = declare_dependency(
  link_with: static_library('race',
    'clocks.c', 'combine.c', 'debrief.c', 'describe.c', 'error.c', 'intake.c', 'log.c', 'measure.c', 'name.c', 'plan.c', 'race.c',
    'rota.c', 'run.c', 'settings.c', 'signals.c', 'standings.c', 'timing.c',
    dependencies: glib_dep),
  dependencies: glib_dep,
)
