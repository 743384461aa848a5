unit_tests += {'tower/model': tower_dep}
