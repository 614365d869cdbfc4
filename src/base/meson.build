core_sources += files(
  'mm-bin.c',
  'mm-files.c',
  'mm-job.c',
  'mm-text.c',
)
