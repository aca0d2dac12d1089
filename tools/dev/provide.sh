# shellcheck shell=bash
# The part of ./dev that installs what is missing. Each provide_* function does nothing when
# everything is there, and leaves its programs on PATH.

# Outside the checkout, so that every clone shares the conda-forge environments.
environments=${XDG_CACHE_HOME:-$HOME/.cache}/spelld-dev

apt_toolchain=(g++ cmake ninja-build pkg-config git python3 llvm-22-dev libzstd-dev zlib1g-dev
  libhunspell-dev hunspell-en-us catch2 libre2-dev libtomlplusplus-dev libcli11-dev libutf8proc-dev)
# Debian 12's default Boost is 1.74, whose Asio is too old.
if grep -qs bookworm /etc/os-release; then
  apt_toolchain+=(libboost1.81-dev)
else
  apt_toolchain+=(libboost-dev)
fi

conda_toolchain=(c-compiler=2 cxx-compiler=2 cmake ninja pkg-config git python llvmdev=22 zlib zstd
  hunspell hunspell-en libboost-headers catch2 re2 tomlplusplus cli11 libutf8proc)
# For Windows. pacman's name for each starts with that of the MSYS2 environment.
msys2_toolchain=(gcc cmake ninja pkgconf python llvm zlib zstd libxml2 libiconv hunspell boost catch
  re2 tomlplusplus cli11 libutf8proc)

provide_toolchain() {
  [[ -z ${toolchain:-} ]] || return 0
  toolchain=${SPELLD_TOOLCHAIN:-$(choose_toolchain)}
  case $toolchain in
  apt)
    apt_install "${apt_toolchain[@]}"
    PATH=/usr/lib/llvm-22/bin:$PATH
    ;;
  conda)
    [[ -d $environments/toolchain/conda-meta ]] || announce_conda_toolchain
    conda_install toolchain "${conda_toolchain[@]}"
    PATH=$environments/toolchain/bin:$PATH
    export CMAKE_PREFIX_PATH=$environments/toolchain
    if [[ $OSTYPE == darwin* ]]; then
      SDKROOT=$(xcrun --show-sdk-path)
      export SDKROOT CC=clang CXX=clang++ MACOSX_DEPLOYMENT_TARGET=11.0
    fi
    ;;
  msys2)
    pacman -S --needed --noconfirm "${msys2_toolchain[@]/#/$MINGW_PACKAGE_PREFIX-}" >&2
    CMAKE_PREFIX_PATH=$(cygpath -m "$MINGW_PREFIX")
    export CMAKE_PREFIX_PATH
    ;;
  *) fail "SPELLD_TOOLCHAIN must be apt, conda or msys2" ;;
  esac
  provide_dictionary
}

announce_conda_toolchain() {
  conda_client >/dev/null || fail "apt cannot install LLVM 22 here, so the compiler and the" \
    "libraries (2.4 GB) must come from conda-forge, and there is no client for it. Install" \
    "micromamba, mamba or conda, put it on PATH, and run this again. None of them needs root."
  say "about to fetch a compiler and LLVM 22 from conda-forge, which take 2.4 GB in" \
    "$environments/toolchain, besides the client's own cache. Press Ctrl-C to stop." \
    "Installing from a package needs none of it; see docs/installing.md."
}

choose_toolchain() {
  if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
    echo msys2
  elif [[ -z $(apt_missing "${apt_toolchain[@]}") ]] || { apt_has llvm-22-dev && can_use_apt; }; then
    echo apt
  elif [[ ! -d $environments/toolchain ]] && can_use_apt && apt_offers llvm-22-dev; then
    echo apt
  else
    echo conda
  fi
}

# provide_clang clangd|linters|fuzzer
provide_clang() {
  case $toolchain/$1 in
  apt/clangd) apt_install clangd-22 ;;
  apt/linters) apt_install clang-format-22 clang-tidy-22 ;;
  apt/fuzzer) apt_install clang-22 libclang-rt-22-dev ;;
  conda/fuzzer) conda_install toolchain clangxx=22 compiler-rt=22 ;;
  conda/*) conda_install toolchain clang-tools=22 ;;
  esac
}

provide_test_dictionaries() {
  if can_use_apt; then
    apt_install hunspell-de-de hunspell-pl
  elif [[ -n $(apt_missing hunspell-de-de hunspell-pl) ]]; then
    [[ -z ${CI:-} ]] || fail "the German and Polish tests need hunspell-de-de and hunspell-pl"
    say "LEAVING OUT the German and Polish tests: they need hunspell-de-de and hunspell-pl"
  fi
}

can_provide_editors() {
  { [[ -d $environments/editors ]] || conda_client >/dev/null; } && { have chromium || can_use_apt; }
}

# tests/editors/CMakeLists.txt puts this environment on the PATH of those tests alone.
provide_editors() {
  conda_install editors nvim=0.12 emacs=30 helix code-server
  have chromium || apt_install chromium fonts-dejavu-core
  provide_node_modules
}

# tests/renamed_programs builds a program in each language after a rename.
provide_compilers() {
  provide_node_modules
  have javac || provide_either default-jdk-headless openjdk
  have rustc || provide_either rustc rust
}

# tests/lexers holds spelld's lexers against each language's own parser.
provide_lexers() {
  provide_compilers
  provide_clang fuzzer
  have ruby || provide_either ruby ruby
  have php || provide_either php-cli php
  have go || provide_either golang-go go
  have shfmt || provide_either shfmt go-shfmt
  have cmark-gfm || provide_either cmark-gfm cmark-gfm
  conda_install parsers python=3.13 docutils pyyaml dotnet-sdk
  local folder=tools/lexers/parsers
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] && return
  say "installing the npm packages of $folder/package.json in $folder/node_modules"
  npm ci --prefix "$folder" --ignore-scripts --omit=peer >&2
}

can_provide_lexers() { [[ -d $environments/parsers ]] || conda_client >/dev/null; }

# tests/packages/made_packages.py knows this environment's place.
provide_packages() {
  provide_node_modules
  conda_install packages pre-commit pip pyyaml
  have curl || provide_either curl curl
  have unzip || provide_either unzip unzip
}

can_provide_packages() { [[ -d $environments/packages ]] || conda_client >/dev/null; }

# provide_either APT_PACKAGE CONDA_PACKAGE
provide_either() {
  if can_use_apt; then
    apt_install "$1"
  else
    conda_install "$2" "$2"
    PATH=$PATH:$environments/$2/bin
  fi
}

provide_node_modules() {
  if ! have npm || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    conda_install node nodejs=22
    PATH=$environments/node/bin:$PATH
  fi
  [[ editors/vscode/node_modules/.package-lock.json -nt editors/vscode/package-lock.json ]] && return
  say "installing the npm packages of editors/vscode/package.json in editors/vscode/node_modules"
  npm ci --prefix editors/vscode --ignore-scripts >&2
}

apt_install() {
  local missing
  read -ra missing <<<"$(apt_missing "$@")"
  ((${#missing[@]})) || return 0
  can_use_apt || fail "apt needs root to install ${missing[*]}; SPELLD_TOOLCHAIN=conda does not"
  say "installing with apt: ${missing[*]}"
  apt_get update
  apt_get install --yes --no-install-recommends "${missing[@]}"
}

apt_missing() {
  local package
  for package; do
    apt_has "$package" || printf '%s ' "$package"
  done
}

# apt_unpack FOLDER ARCHITECTURE PACKAGE...: needs no root, and changes nothing on the system.
apt_unpack() (
  scratch=$(mktemp -d) || exit
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$scratch/lists/partial" "$scratch/files" "$(dirname "$1")" && cd "$scratch" || exit
  options=(-qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch"
    -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o "APT::Sandbox::User=root")
  say "unpacking from apt in $1: ${*:3}"
  apt-get "${options[@]}" update >&2 && apt-get "${options[@]}" download "${@:3}" >&2 || exit
  for package in *.deb; do
    dpkg-deb --extract "$package" files || exit
  done
  mv files "$1"
)

apt_has() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>&1) == installed ]]; }

apt_offers() {
  say "asking apt whether it offers $1"
  apt_get update && apt-cache show "$1" &>/dev/null
}

can_use_apt() {
  have apt-get || return
  ((EUID == 0)) || { have sudo && { sudo -n true 2>/dev/null || id -Gn | grep -qw sudo; }; }
}

apt_get() {
  local invocation=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
  ((EUID == 0)) || invocation=(sudo "${invocation[@]}")
  "${invocation[@]}" >&2
}

# conda_install ENVIRONMENT PACKAGE[=VERSION]...
conda_install() {
  local prefix=$environments/$1 action=create client package missing=()
  for package in "${@:2}"; do
    conda_has "$prefix" "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  client=$(conda_client) || fail "micromamba, mamba or conda is needed to install ${missing[*]}"
  say "installing from conda-forge in $prefix: ${missing[*]}"
  [[ ! -d $prefix/conda-meta ]] || action=install
  "$client" "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "${missing[@]}" >&2
}

conda_has() {
  local version='[0-9]'
  [[ $2 != *=* ]] || version=${2#*=}.
  # shellcheck disable=SC2206  # The version is a pattern.
  local records=("$1/conda-meta/${2%=*}-"$version*.json)
  [[ -f ${records[0]} ]]
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

have() { command -v "$1" >/dev/null; }
say() { echo "dev: $*" >&2; }
fail() { say "$*" && exit 2; }
