// Writes the modules that are generated from other sources, unless that is done.
import './compile-kernel.mjs'
import './compile-page.mjs'
