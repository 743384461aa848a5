foreach name : ['lessons', 'numbers', 'shipped', 'slides']
  unit_tests += {'lessons/' + name: [lessons_dep, platform_dep]}
endforeach
