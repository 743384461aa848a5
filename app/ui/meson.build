# Each folder below adds its sources to ui_sources. The templates are listed in ui.gresource.xml,
# except those of demos/ and lessons/, which have bundles of their own.
ui_sources = files('application.c', 'workshop-pages.c')
ui_sources += data_resources
ui_sources += gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'kit_ui')

subdir('shell')
subdir('race')
subdir('teams')
subdir('results')
subdir('sensors')
subdir('projector')
subdir('questions')
subdir('files')
subdir('import')
subdir('demos')
subdir('lessons')
subdir('help')

# Linked whole, because nothing calls the constructors that register the resources.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: [program_deps, adwaita_dep]),
  dependencies: [program_deps, adwaita_dep],
)
