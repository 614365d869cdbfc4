# The schema, the desktop file, the metainfo and the icons.
