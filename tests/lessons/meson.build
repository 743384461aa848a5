unit_tests += {'lessons/lessons': [lessons_dep, install_dep]}
