schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'kit_data')

if fs.is_file('sounds/meson.build')
  subdir('sounds')
endif
