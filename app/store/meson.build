sqlite_dep = dependency('sqlite3')
store_dep = declare_dependency(
  link_with: static_library('store', 'database.c', 'lock.c', 'rows.c', 'store.c', dependencies: [race_dep, sqlite_dep]),
  dependencies: [race_dep, sqlite_dep],
)
