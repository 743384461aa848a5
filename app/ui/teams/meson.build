ui_sources += files(
  'pupil-menu.c', 'team-card.c', 'teams-page.c',
)
