cli_sources = files('main.c', 'command.c', 'race-io.c', 'assign.c', 'remove-names.c')
foreach name : ['new', 'import', 'add-run', 'time', 'log', 'strike', 'standings', 'export', 'ports',
                'flash', 'simulate', 'streaks', 'flak', 'graph', 'render', 'replay', 'lesson']
  if fs.is_file(name + '.c')
    cli_sources += files(name + '.c')
  endif
endforeach
