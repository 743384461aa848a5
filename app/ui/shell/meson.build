ui_sources += files(
  'access.c', 'channel-item.c', 'edits.c', 'host-windows.c', 'host.c', 'keys.c', 'list-store.c', 'monitor.c',
  'next-run.c',
  'page-header.c', 'popovers.c', 'preferences.c', 'print.c', 'shortcuts.c', 'sound.c', 'table-model.c',
  'table-view.c', 'team-chooser.c', 'team-item.c', 'toast-bar.c', 'watch.c', 'widgets.c', 'window.c',
)
