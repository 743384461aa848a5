empty_window = executable('empty-window', 'empty.c', dependencies: adwaita_dep)
benchmark('window/start-up', find_program('/usr/bin/python3'), args: [files('start_up.py'), towerkit, empty_window],
          env: {'PYTHONPATH': meson.project_source_root() / 'tests'}, timeout: 900)
