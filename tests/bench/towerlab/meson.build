benchmarks += {'towerlab/frame': demos_dep}
