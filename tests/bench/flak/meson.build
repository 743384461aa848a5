benchmarks += {'flak/frame': demos_dep, 'flak/intercept': demos_dep}
