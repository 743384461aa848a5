rig_dep = declare_dependency(sources: files('rig.c', 'rig-system-' + system + '.c'), dependencies: workshop_dep)

if get_option('b_sanitize') == 'thread'
  wrap_args = []
  foreach function : ['g_async_queue_push', 'g_async_queue_pop', 'g_async_queue_try_pop',
                      'g_async_queue_timeout_pop', 'g_mutex_lock', 'g_mutex_unlock',
                      'g_atomic_rc_box_release_full']
    wrap_args += '-Wl,--wrap=' + function
  endforeach
  glib_sync_dep = declare_dependency(sources: files('sanitizer/glib-sync.c'), link_args: wrap_args)
  rig_dep = [rig_dep, glib_sync_dep]
  unit_tests += {'workshop/sanitizer/races': [workshop_dep, glib_sync_dep]}
else
  unit_tests += {
    'workshop/commands': workshop_dep,
    'workshop/doubts': rig_dep,
    'workshop/faults': declare_dependency(sources: files('track.c'), dependencies: workshop_dep),
    'workshop/flood': workshop_dep,
    'workshop/kill': workshop_dep,
    'workshop/own-rules': workshop_dep,
    'workshop/pupils': workshop_dep,
    'workshop/scorer': workshop_dep,
  }
endif

# These use threads, so "./dev test" runs them again under ThreadSanitizer.
unit_tests += {
  'workshop/channel': rig_dep,
  'workshop/controller': rig_dep,
  'workshop/worker': rig_dep,
}
