test(
  'app-tile-cache',
  headless,
  args: [
    executable('test-app-tile-cache', 'lesson/test-tile-cache.c', objects: kinelab.extract_objects(tile_cache_source), dependencies: [workspace, gtk]),
    '--tap',
  ],
  protocol: 'tap',
  env: test_env,
  suite: 'window',
)
