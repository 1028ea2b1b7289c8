'use strict'
// Tests start Node again by its path, which would leave out the emulator or the old C library.

process.execPath = process.env.VTC_NODE
