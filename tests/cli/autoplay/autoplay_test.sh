#!/bin/sh
# `fixie autoplay` as a script sees it. Usage: autoplay_test.sh FIXIE
set -eu
fixie=$1
# shellcheck source=tests/cli/expect.sh
. "$(dirname "$0")/../expect.sh"

# replays ARGUMENT...: the bot wins, and its recording ends in the same state.
replays() {
    expect 0 '"won":true' autoplay "$@" --record game.recording --json
    hash=$(sed -E 's/.*"hash":"([0-9a-f]{8})".*/\1/' output)
    expect 0 "hash $hash, won" replay game.recording --verify
}

cat >good.toml <<'END'
map = "@......g.h.D..X"
kit = ["riveter"]
legend = { g = "guard", h = { thing = { kind = "guard", difficulty = 5 } }, D = { door = true }, X = "exit" }
END
replays good.toml
replays shooter --level 3 --seed 7 --difficulty 2
replays shooter --endless --seed 9 --level 2 --invulnerable

for field in '"damage_taken":' '"kills":1,"monsters":1,' '"secrets_found":0' '"ammunition":{"rivets":' '"failure":null'; do
    expect 0 "$field" autoplay good.toml --json
done
expect 0 '"monsters":2' autoplay good.toml --difficulty 5 --json
expect 0 'on the way to the exit at (14.5, 0.5)' autoplay good.toml --trace

sed 's/true/"red"/' good.toml >locked.toml
expect 1 '"won":false' autoplay locked.toml --json
expect 1 'locked.toml: the bot sees no way to an exit' autoplay locked.toml --record lost.recording
expect 1 'gave up after' autoplay locked.toml
expect 0 verified replay lost.recording --verify

expect 2 '--difficulty' autoplay good.toml --difficulty 6
expect 2 'there is no level 2' autoplay good.toml --level 2
