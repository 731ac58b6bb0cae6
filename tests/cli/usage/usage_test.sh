#!/bin/sh
# Slips on the command line. Usage: usage_test.sh FIXIE PACK
set -eu
fixie=$1
pack=$2
# shellcheck source=tests/cli/expect.sh
. "$(dirname "$0")/../expect.sh"

printf 'map = "@..X"\nlegend = { X = "exit" }\n' >v.toml
ln -s v.toml link.png
cp "$pack" mod.pack
expect 0 'won after' autoplay v.toml --record v.recording
cksum v.toml v.recording mod.pack >sums
expect 2 'would destroy' shot v.toml -o v.toml
expect 2 'would destroy' shot v.toml -o link.png
expect 2 'would destroy' autoplay v.toml --record ./v.toml
expect 2 'would destroy' play v.toml --record v.toml
expect 2 'would destroy' play shooter --mod mod.pack --record mod.pack
expect 2 'would destroy' replay v.recording --wav v.recording
cksum v.toml v.recording mod.pack | cmp - sums
expect 2 'must end in .png' shot v.toml -o x.jpg
expect 0 '' shot v.toml -o X.PNG --size 60x32

expect 0 'shooter, level 12: can be finished' check shooter
expect 2 "did you mean 'check'" chek v.toml
expect 0 'Validate a level' help
expect 0 '--record' help autoplay
expect 2 "did you mean 'check'" help chek
