paper_words = custom_target(
  input: meson.project_source_root() / 'data' / 'paper-words.desktop.in',
  output: 'paper-words.ini',
  depend_files: files(po_folder / 'cy.po'),
  command: [find_program('msgfmt'), '--desktop', '-d', po_folder, '--template', '@INPUT@', '--output-file', '@OUTPUT@'],
)
paper_words_resource = gnome.compile_resources('paper-words-resource', 'paper-words.gresource.xml',
                                               c_name: 'kit_paper_words', dependencies: paper_words)
export_libraries = [dependency('xlsxwriter'), dependency('gdk-pixbuf-2.0')]

export_dep = declare_dependency(
  link_with: static_library('export',
    'car-picture.c', 'certificates.c', 'debrief-chart.c', 'document.c', 'drag-chart.c', 'emblem.c', 'everything.c',
    'export.c', 'logo.c', 'paper-words.c', 'race-tables.c', 'report.c', 'table.c', 'table-cards.c', 'table-paper.c',
    'table-writer.c', 'xlsx.c', paper_words_resource,
    dependencies: [platform_dep, race_dep, draw_dep, export_libraries]),
  dependencies: [platform_dep, race_dep, draw_dep],
)
