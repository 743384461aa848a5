ui_sources += files(
  'certificate-dialog.c', 'day-window.c', 'export-dialog.c', 'export-job.c', 'file-actions.c', 'file-monitor.c',
  'open.c', 'opening.c',
  'unsaved.c',
)
