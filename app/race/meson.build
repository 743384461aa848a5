race_sources = files(
  'error.c', 'name.c', 'pupil-name.c', 'run-flags.c', 'timetable.c', 'units.c',
  'log/describe.c', 'log/entry.c', 'log/erase.c', 'log/fields.c', 'log/log.c', 'log/settings.c',
  'log/status.c',
  'timing/clocks.c', 'timing/crossings.c', 'timing/drops.c', 'timing/faults.c', 'timing/passages.c',
  'timing/signals.c', 'timing/timing.c',
  'doubts/laps.c', 'doubts/likelihood.c', 'doubts/readings.c', 'doubts/route.c',
  'scoring/awards.c', 'scoring/commentary.c', 'scoring/day-table.c', 'scoring/debrief.c', 'scoring/drag-words.c',
  'scoring/from-log.c', 'scoring/hold.c', 'scoring/members.c', 'scoring/next-step.c', 'scoring/rules.c', 'scoring/shuffle.c',
  'scoring/import-data.c', 'scoring/import-merge.c', 'scoring/import-pupils.c', 'scoring/import-report.c',
  'scoring/import-runs.c', 'scoring/import-teams.c', 'scoring/odd-laps.c', 'scoring/question.c',
  'scoring/race.c', 'scoring/run.c', 'scoring/running-order.c', 'scoring/scorer.c', 'scoring/sharing.c',
  'scoring/standings.c', 'scoring/unarmed.c', 'scoring/usual.c',
)
race_dep = declare_dependency(
  link_with: static_library('race', race_sources, dependencies: glib_dep),
  dependencies: glib_dep,
)
