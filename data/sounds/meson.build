# The cues are made by generate.py.
install_subdir('.', install_dir: pkgdatadir / 'sounds', strip_directory: true,
               exclude_files: ['generate.py', 'meson.build'])
