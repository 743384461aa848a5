unit_tests += {'demos/streaks/exact': demos_dep, 'demos/streaks/game': demos_dep}
