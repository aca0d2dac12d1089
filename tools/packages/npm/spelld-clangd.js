#!/usr/bin/env node
require('./launch.js')('spelld-clangd');
