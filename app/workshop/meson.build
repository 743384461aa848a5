workshop_dep = declare_dependency(
  link_with: static_library('workshop',
    'channel.c', 'clerk.c', 'desk.c', 'files.c', 'order.c', 'orders-class.c', 'orders-run.c', 'practice.c', 'recorder.c',
    'workshop.c',
    dependencies: [store_dep, sensor_dep, practice_dep]),
  dependencies: [store_dep, sensor_dep, practice_dep],
)
