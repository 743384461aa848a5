i18n.gettext('towerkit')
