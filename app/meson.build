# The two programs. They are declared here, not in ui/ and cli/, so that both are built in build/app/.

program_deps = [install_dep]
foreach name : ['workshop', 'sheets', 'demos', 'lessons', 'sound', 'draw', 'sensor', 'flash', 'practice']
  program_deps += get_variable(name + '_dep', [])
endforeach

subdir('cli')
subdir('ui')

towerkit_cli = executable('towerkit-cli', cli_sources, dependencies: [program_deps, json_dep], install: true)
towerkit = executable('towerkit', 'ui/main.c', dependencies: ui_dep, install: true)

configure_file(
  input: 'install/uninstalled.ini.in',
  output: 'towerkit-uninstalled.ini',
  configuration: {'source': meson.project_source_root(), 'build': meson.project_build_root()},
)
