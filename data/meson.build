datadir = get_option('datadir')
po_folder = meson.project_source_root() / 'po'

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
# A private copy too, for an installation that was staged or copied, where nothing compiles the shared ones.
custom_target(output: 'gschemas.compiled', depend_files: schema, build_by_default: true,
              command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
              install: true, install_dir: pkgdatadir / 'schemas')

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'kit_data')

install_subdir(meson.project_source_root() / 'docs', strip_directory: true, install_dir: datadir / 'doc' / 'towerkit')
# Help has a copy of its own, since a package may compress the first or leave it out.
install_subdir(meson.project_source_root() / 'docs', strip_directory: true, install_dir: pkgdatadir / 'manual')
install_data(meson.project_source_root() / 'CHANGELOG.md', install_dir: datadir / 'doc' / 'towerkit')
gnome.post_install(glib_compile_schemas: true)

subdir('sounds')

# The rest is for Linux's desktops and shells.
if system != 'linux'
  subdir_done()
endif

foreach name : [app_id, app_id + '.Pupil']
  i18n.merge_file(input: name + '.desktop.in', output: name + '.desktop', type: 'desktop', po_dir: po_folder,
                  install: true, install_dir: datadir / 'applications')
endforeach

metainfo = configure_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml.in',
  configuration: {'homepage': get_option('homepage_url'), 'screenshots': get_option('screenshots_url')},
)
i18n.merge_file(input: metainfo, output: app_id + '.metainfo.xml', po_dir: po_folder,
                install: true, install_dir: datadir / 'metainfo')

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('towerkit.bash', 'towerkit-cli.bash', rename: ['towerkit', 'towerkit-cli'],
             install_dir: datadir / 'bash-completion' / 'completions')
install_man('man/towerkit.1', 'man/towerkit-cli.1')
install_data('70-towerkit.rules', install_dir: get_option('udev_rules_folder'))
