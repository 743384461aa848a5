benchmarks += {'play/hour': demos_dep}
