// Runs a program of this platform's package as if it had been started directly.
'use strict';

const { spawn } = require('node:child_process');
const { constants } = require('node:os');
const path = require('node:path');

// npm_packages.py writes the manifest.
const { optionalDependencies, version } = require(path.join(__dirname, 'package.json'));

const WINDOWS = process.platform === 'win32';
const SIGNALS = WINDOWS ? ['SIGINT', 'SIGBREAK'] : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
/** As for spelld itself: 1 means that there are findings. */
const FAILED = 2;

/** @param {string} name */
module.exports = function launch(name) {
  const program = path.join(platformPackage(), 'bin', WINDOWS ? `${name}.exe` : name);
  // A Windows console has told the program too, and `kill` would give it no time to clean up.
  const forward = (/** @type {NodeJS.Signals} */ signal) => WINDOWS || child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const child = spawn(program, process.argv.slice(2), { stdio: 'inherit' });
  child.on('error', (error) => fail(`cannot run ${program}: ${error.message}`));
  child.on('exit', (status, signal) => {
    for (const each of SIGNALS) process.off(each, forward);
    // The status is for the signals that Node ignores.
    process.exitCode = signal ? 128 + constants.signals[signal] : Number(status);
    if (signal) process.kill(process.pid, signal);
  });
};

function platformPackage() {
  const name = `spelld-${process.platform}-${process.arch}`;
  if (!(name in optionalDependencies))
    fail(`there is no package for ${process.platform} on ${process.arch}; build it from source`);
  let manifest;
  try {
    manifest = require.resolve(`${name}/package.json`);
  } catch {
    fail(
      `the package ${name} ${version}, which holds the programs, is not installed. ` +
        'Install it beside spelld, and do not omit optional dependencies.',
    );
  }
  const found = require(manifest).version;
  if (found !== version) fail(`${name} has version ${found}, but spelld needs ${version}`);
  return path.dirname(manifest);
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`spelld: ${message}`);
  process.exit(FAILED);
}
