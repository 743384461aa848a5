unit_tests += {'store/store': store_dep}
