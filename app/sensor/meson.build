serialport_dep = dependency('libserialport')
has_pty = host_machine.system() != 'windows'
sensor_sources = files(
  'clock-fit.c', 'frame.c', 'link.c', 'port.c', 'port-advice.c', 'port-list.c', 'protocol-plain.c',
  'protocol-robitronic.c', 'protocol-towerkit.c', 'protocol-zround.c', 'traffic.c', 'transport-serial.c',
)
sensor_dep = declare_dependency(
  link_with: static_library('sensor', sensor_sources, has_pty ? 'transport-pty.c' : [],
    c_args: has_pty ? '-DKIT_HAVE_PTY' : [],
    dependencies: [glib_dep, serialport_dep]),
  dependencies: [glib_dep, serialport_dep],
)
