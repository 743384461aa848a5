unit_tests += {'install/folders': install_dep}
