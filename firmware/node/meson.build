# Meson has one compiler for each machine, so the image is made by a custom target.
# The linker is told of only 8 KB of flash; the tests measure the RAM, stack included.
node_elf = custom_target('towerkit-node.elf',
  input: ['main.c', 'clock.c', 'dialogue.c', 'frame.c', 'identity.c', 'inputs.c', 'queue.c', 'serial.c'],
  depend_files: ['clock.h', 'dialogue.h', 'frame.h', 'identity.h', 'inputs.h', 'pins.h', 'queue.h', 'serial.h'],
  output: 'towerkit-node.elf',
  command: [avr_gcc, '-mmcu=atmega328p', '-DF_CPU=16000000UL', '-std=gnu11', '-Os', '-flto', '-fshort-enums',
            '-Wall', '-Wextra', get_option('werror') ? ['-Werror'] : [],
            '-Wl,--defsym=__TEXT_REGION_LENGTH__=8192',
            '-o', '@OUTPUT@', '@INPUT@'],
)

node_image = custom_target('towerkit-node.hex',
  input: node_elf,
  output: 'towerkit-node.hex',
  command: [avr_objcopy, '-O', 'ihex', '-j', '.text', '-j', '.data', '@INPUT@', '@OUTPUT@'],
  build_by_default: true,
  install: true,
  install_dir: pkgdatadir / 'firmware',
)
