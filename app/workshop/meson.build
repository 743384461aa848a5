workshop_sources = files(
  'channel.c', 'controller.c', 'copy-paths.c', 'edge-index.c', 'files.c', 'practice.c', 'presets.c', 'recorder.c', 'recover.c', 'resume.c',
  'saver.c', 'sensor-entries.c', 'time-source.c', 'worker.c', 'workshop.c',
  'commands/arm.c', 'commands/command.c', 'commands/execute.c', 'commands/file.c', 'commands/history.c',
  'commands/doubts.c', 'commands/import.c', 'commands/kind.c',
  'commands/phases.c', 'commands/pupils.c', 'commands/rounds.c', 'commands/runs.c', 'commands/settings.c', 'commands/teams.c',
)
workshop_dep = declare_dependency(
  link_with: static_library('workshop', workshop_sources, dependencies: [store_dep, sensor_dep, practice_dep]),
  dependencies: [store_dep, sensor_dep, practice_dep],
)
