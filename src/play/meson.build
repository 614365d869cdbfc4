core_sources += files('mm-round.c', 'mm-setup.c')
