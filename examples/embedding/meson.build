# Uses an installed vtc, or else a copy in subprojects/vtc.
project('vtc-examples', 'c', 'cpp', default_options: ['cpp_std=c++17'])

vtc = dependency('vtc', fallback: 'vtc')
executable('components', 'components.cpp', dependencies: vtc)
executable('compile', 'compile.c', dependencies: vtc)
