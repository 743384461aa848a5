foreach name : ['measure', 'standings', 'timing']
  unit_tests += {'race/' + name: race_dep}
endforeach
