unit_tests += {'draw/draw': draw_dep}
