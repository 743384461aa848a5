# Each folder adds to unit_tests. A key such as 'race/score' names tests/race/score.c, a GLib test program;
# its value lists what that links: dependencies, with further sources inside a declare_dependency.
unit_tests = {}
foreach folder : ['platform', 'race', 'store', 'sensor', 'workshop', 'import', 'tower', 'firmware',
                  'draw', 'sound', 'demos', 'lessons', 'projector']
  subdir(folder)
endforeach

test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'TOWERKIT_FOLDERS': meson.project_build_root() / 'app' / 'towerkit-uninstalled.ini',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
}
foreach name, dependencies : unit_tests
  program = executable(name.underscorify(), name + '.c', program_resources['towerkit-cli'],
                       dependencies: dependencies, build_by_default: not meson.is_cross_build(),
                       include_directories: include_directories('.'))
  test(name, program, protocol: 'tap', env: test_env, timeout: 300, suite: name.split('/')[0])
endforeach
