'use strict'

/** Why a project cannot be switched as it is. Its components can still be compared. */
class Obstacle extends Error {}

module.exports = { Obstacle }
