test(
  'app-mosaic',
  headless,
  args: [
    executable('test-app-mosaic', 'lesson/test-mosaic.c', objects: kinelab.extract_objects(tile_cache_source), dependencies: [workspace, gtk]),
    '--tap',
  ],
  protocol: 'tap',
  env: test_env,
  suite: 'window',
)
