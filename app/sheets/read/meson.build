sheets_read_deps = [race_dep, dependency('libgsf-1', include_type: 'system'), cc.find_library('csv')]
sheets_read_dep = declare_dependency(
  link_with: static_library('sheets-read',
    'book.c', 'delimited.c', 'encoding.c', 'excel-xml.c', 'number-format.c', 'ods.c', 'sniff.c', 'xls.c', 'xlsx.c',
    'skim.c', 'xml.c',
    'columns.c', 'figures.c', 'guess.c', 'heading.c', 'layout.c', 'members.c', 'read.c', 'runs.c',
    dependencies: sheets_read_deps),
  dependencies: race_dep,
)
