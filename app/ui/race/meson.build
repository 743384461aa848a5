ui_sources += files(
  'announcer.c', 'arm-form.c', 'heights-dialog.c', 'phase-bar.c', 'presets-group.c', 'race-actions.c', 'race-page.c',
  'rules-group.c', 'run-card.c', 'running-order-list.c', 'settings-dialog.c', 'sound-row.c', 'timetable-group.c',
  'track-view.c', 'welcome.c',
)
