# shellcheck shell=bash disable=SC2154  # `root` and `environments` come from ./dev and provide.sh.
# The English dictionary is compiled into the word table, so another one gives other findings.
# en_US.sha256 pins the one that every package has: hunspell-en-us 2020.12.07, of Debian and Ubuntu.

# Sets `dictionary` to the folder of the pinned one, or else of the toolchain's own.
provide_dictionary() {
  local unpacked=$environments/hunspell-en-us
  if [[ -n ${SPELLD_DICTIONARY:-} ]]; then
    is_pinned_dictionary "$SPELLD_DICTIONARY" ||
      fail "SPELLD_DICTIONARY must be a folder with the en_US of tools/dev/en_US.sha256"
    dictionary=$(cd "$SPELLD_DICTIONARY" && pwd)
    return
  fi
  dictionary=/usr/share/hunspell
  ! is_pinned_dictionary "$dictionary" || return 0
  [[ -d $unpacked ]] || ! have apt-get ||
    apt_unpack "$unpacked" "$(dpkg --print-architecture)" hunspell-en-us || true
  dictionary=$unpacked/usr/share/hunspell
  ! is_pinned_dictionary "$dictionary" || return 0

  case $toolchain in
  apt) dictionary=/usr/share/hunspell ;;
  conda) dictionary=$environments/toolchain/share/hunspell_dictionaries ;;
  *) fail "set SPELLD_DICTIONARY to the folder share/spelld/dictionaries of any spelld package" ;;
  esac
  say "WARNING: this build gets another en_US than spelld's packages have, and so some other" \
    "findings. For the same ones, set SPELLD_DICTIONARY to the folder share/spelld/dictionaries" \
    "of any package, or to usr/share/hunspell of Debian's hunspell-en-us."
}

is_pinned_dictionary() {
  [[ $(cd "$1" 2>/dev/null && cmake -E sha256sum en_US.aff en_US.dic 2>/dev/null | tr -d '\r') == \
    "$(<"$root/tools/dev/en_US.sha256")" ]]
}

require_pinned_dictionary() {
  is_pinned_dictionary "$dictionary" ||
    fail "every package must have the same en_US; see SPELLD_DICTIONARY in docs/building.md"
}

# For the release's jobs on the systems that have no apt.
command_dictionary() {
  (($# == 1)) || fail "name the folder that is to get the dictionary"
  provide_toolchain
  require_pinned_dictionary
  configure release
  mkdir -p "$1"
  cp build/share/spelld/dictionaries/* "$1"
}
