ui_sources += files('canvas.c', 'challenge-window.c', 'class-export.c', 'class-runs.c', 'controls.c', 'files.c', 'gallery.c',
                    'kept-sandbox.c', 'level-map.c', 'names.c', 'page.c', 'pages.c', 'pen.c', 'player.c', 'player-class.c',
                    'player-clicker.c', 'player-update.c', 'poll-view.c', 'prediction-bar.c', 'team-bar.c', 'verdicts.c',
                    'window-progress.c')

# Every icon in icons/ must be listed in demos.gresource.xml.
ui_sources += gnome.compile_resources('demos-resources', 'demos.gresource.xml', c_name: 'kit_demos')
