core_sources += files('mm-overrides.c', 'mm-round.c', 'mm-setup.c')
