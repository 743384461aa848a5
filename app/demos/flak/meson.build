demo_libraries += static_library('flak', 'flight.c', 'gunner.c', dependencies: demo_core_dep)
