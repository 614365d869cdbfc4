core_sources += files('mm-history.c', 'mm-save.c', 'mm-store.c', 'mm-trend.c', 'mm-writer.c')
