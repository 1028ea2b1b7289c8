export default {
  target: 'static',
  components: true,
  telemetry: false,
  // Minifying takes most of the time, and no part in what is tested.
  build: { optimization: { minimize: false }, html: { minify: false } },
}
