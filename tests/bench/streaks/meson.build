benchmarks += {'streaks/streaks': demos_dep}
