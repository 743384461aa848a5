ui_sources += files('help.c', 'manual-window.c')
