#!/usr/bin/env bash
# The first step of action.yml: puts a released spelld on the job's PATH. macOS has only Bash 3.2.
set -euo pipefail
# shellcheck source=tools/packages/action/report.sh
source "$GITHUB_ACTION_PATH/tools/packages/action/report.sh"

version=${INPUT_VERSION#v}
if [[ -z $version ]]; then
  version=$(sed -n 's/^project(spelld VERSION \([0-9.]*\).*/\1/p' "$GITHUB_ACTION_PATH/CMakeLists.txt")
fi
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "'version' must be like 1.2.3, not '$version'"

case $RUNNER_OS/$RUNNER_ARCH in
Linux/X64) platform=linux-x86_64 ;;
Linux/ARM64) platform=linux-aarch64 ;;
macOS/X64) platform=macos-x86_64 ;;
macOS/ARM64) platform=macos-aarch64 ;;
Windows/X64) platform=windows-x86_64 ;;
*) fail "there is no spelld for $RUNNER_OS on $RUNNER_ARCH" ;;
esac
name=spelld-$version-$platform
archive=$name.tar.gz
[[ $RUNNER_OS != Windows ]] || archive=$name.zip

from=${INPUT_FROM%/}
if [[ -z $from ]]; then
  [[ -n $ACTION_REPOSITORY ]] || fail "a local copy of this action needs the input 'from'"
  from=$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/v$version
fi

folder=$(mktemp -d "$RUNNER_TEMP/spelld.XXXXXX")
for file in SHA256SUMS "$archive"; do
  case $from in
  http://* | https://*)
    curl --fail --silent --show-error --location --globoff --retry 3 --proto-redir =https \
      --output "$folder/$file" --url "$from/$file"
    ;;
  *) cp -- "$from/$file" "$folder/$file" ;;
  esac || fail "cannot get $file from $from"
done
cd "$folder"

expected=$(awk -v name="$archive" '$2 == name { print $1 }' SHA256SUMS)
[[ -n $expected ]] || fail "SHA256SUMS in $from does not list $archive"
if command -v sha256sum >/dev/null; then
  actual=$(sha256sum <"$archive")
else
  actual=$(shasum -a 256 <"$archive")
fi
[[ ${actual%% *} == "$expected" ]] || fail "$archive does not match its checksum in $from"

case $archive in
*.zip) unzip -q "$archive" ;;
*) tar -xzf "$archive" --no-same-owner ;;
esac
rm "$archive"
"$name/bin/spelld" --version
echo "$folder/$name/bin" >>"$GITHUB_PATH"
