unit_tests += {'demos/towerlab/lab': demos_dep}
