ui_sources += files('sound.c')
