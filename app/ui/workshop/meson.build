ui_sources += files(
  'add-run-dialog.c', 'announcer.c', 'arm-form.c', 'channel-card.c', 'commentary.c', 'day-window.c',
  'debrief-view.c', 'export-dialog.c', 'file-actions.c', 'flash-dialog.c', 'host.c', 'import-dialog.c',
  'import.c', 'keys.c', 'known-ports.c', 'node-row.c', 'order-list.c', 'page-header.c', 'pages.c',
  'phase-bar.c', 'projector.c', 'race-actions.c', 'race-page.c', 'results-page.c', 'run-card.c',
  'run-dialog.c', 'run-timeline.c', 'scenes-standings.c', 'scenes.c', 'sensors-page.c', 'settings-dialog.c',
  'sound-row.c', 'table-view.c', 'team-card.c', 'team-chooser.c', 'teams-page.c', 'track-view.c', 'welcome.c',
  'what-if.c',
)
ui_sources += gnome.compile_resources('workshop-resources', 'workshop.gresource.xml', c_name: 'kit_workshop')
