unit_tests += {'sound/sound': [sound_dep, install_dep]}
