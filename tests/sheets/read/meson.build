sheets_read_test_deps = [sheets_read_dep, sheets_read_deps, declare_dependency(sources: files('outline.c'))]
unit_tests += {
  'sheets/read/exports': sheets_dep,
  'sheets/read/formats': sheets_read_test_deps,
  'sheets/read/layouts': sheets_read_test_deps,
}
