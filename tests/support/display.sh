# shellcheck shell=bash disable=SC2034,SC2154 # the test reads `fixie` and sets `game`
# Sourced by a test whose first argument is the program. It moves to a scratch folder, with a display of its own.
set -euo pipefail
fixie=$(realpath "$1")
folder=$(mktemp -d)
cd "$folder"
# shellcheck disable=SC2046 # one word for each job
trap 'kill -KILL ${game:-} 2>/dev/null || true; kill $(jobs -p) 2>/dev/null; wait; rm -rf "$folder"' EXIT

fail() {
    echo "FAILED: $*"
    exit 1
}

await() {
    for _ in $(seq 1200); do
        "$@" 2>/dev/null && return
        sleep 0.05
    done
    fail "never came true: $*"
}

Xvfb -displayfd 3 -screen 0 640x480x24 -noreset 3>display 2>/dev/null &
await test -s display
DISPLAY=:$(cat display)
export DISPLAY XDG_CONFIG_HOME=$folder/config XDG_DATA_HOME=$folder/data
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
