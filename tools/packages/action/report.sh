# shellcheck shell=bash

# Shows the message as an annotation. It may quote an input, which must not start another command.
fail() {
  local message=${1//%/%25}
  message=${message//$'\r'/%0D}
  printf '::error title=spelld::%s\n' "${message//$'\n'/%0A}"
  exit 2
}
