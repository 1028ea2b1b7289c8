/* global __webpack_hash__ */
// Applies each new build of serve-webpack.js.

const update = () =>
  fetch(`/after/${__webpack_hash__}`)
    .then(() => module.hot.check(true))
    .then(update)

update()
