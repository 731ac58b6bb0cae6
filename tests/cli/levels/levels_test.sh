#!/bin/sh
# `fixie check`, `convert` and `shot --map` as a script sees them. Usage: levels_test.sh FIXIE PACK
set -eu
fixie=$1
pack=$2
# shellcheck source=tests/cli/expect.sh
. "$(dirname "$0")/../expect.sh"

printf 'map = "@gD..X"\nlegend = { g = "guard", D = { door = true }, X = "exit" }\n' >good.toml
for field in '"kind": "grid"' '"monsters": 1' '"doors": 1' '"sectors": 0' '"finishable": true' '"warnings": []'; do
    expect 0 "$field" check good.toml --json
done

sed 's/true/"red"/' good.toml >locked.toml
expect 1 '"finishable": false' check locked.toml --json
expect 1 'locked.toml:1: the exit on square (5, 0) cannot be reached' check locked.toml
expect 1 'needs a red_card, and there is none' check locked.toml
{ echo 'title = "港"' && cat good.toml; } >harbour.toml
expect 0 'letters that the font lacks' check harbour.toml
expect 1 'missing.toml' check missing.toml

printf '3 1\n0 0\n0 64\n64 0\n3\n0\n1\n2\n0 32\n' >ROOM.JSD
expect 0 '"kind": "sectors"' check ROOM.JSD --json
expect 0 '' convert ROOM.JSD room.toml
expect 0 '"sectors": 1' check room.toml --json
expect 0 '' convert ROOM.JSD room.toml
echo '# edited' >>room.toml
expect 1 '--force replaces it' convert ROOM.JSD room.toml
grep -q edited room.toml
expect 0 '' convert ROOM.JSD room.toml --force
expect 1 'a native level already' convert good.toml other.toml
expect 2 'must end in .toml' convert ROOM.JSD room.png

expect 0 '' shot room.toml --map -o plan.png
test -s plan.png

expect 0 '"kind": "pack"' check "$pack" --json
head -c 1000 "$pack" >short.pack
expect 1 'the pack is cut off' check short.pack
