#!/usr/bin/env bash
# Usage: editor_test.sh FIXIE CASE
# Works the real editor with real key and mouse events, and waits for what it saves.
# shellcheck disable=SC2317 # the cases are called by name
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../../support/display.sh"

printf 'size 10 6\ntileset snow\nstart 0 0\npenguin 1 5\nship carrier 9 0 200\n' >a.dat

launch() {
    "$fixie" "$@" --size 640x360 &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name '^Fixie$')
    xdotool windowfocus --sync "$window"
}

# At this size a cell has 24 pixels, and the level lies in the middle of the room that the bars leave.
to_cell() { xdotool mousemove --window "$window" $((212 + 24 * $1)) $((94 + 24 * $2)); }
to_brush() { xdotool mousemove --window "$window" $((14 + 28 * ($1 % 22))) $((318 + 28 * ($1 / 22))); }

# Presses arrive in order, so once the file is there, all those before have had their effect.
save() {
    rm -f a.dat
    xdotool key s Return
    await test -e a.dat
}
has() { for line in "$@"; do grep -qx "$line" a.dat || fail "no line '$line' in: $(cat a.dat)"; done; }
lacks() { ! grep -qx "$1" a.dat || fail "a line '$1'"; }
click() { xdotool click "$@" && save; }

PaintsPlacesAndSaves() {
    launch edit a.dat
    to_cell 2 2 && click --repeat 3 4 && click 5
    has '2 2 2'
    to_cell 3 4 && xdotool mousedown 1 && save
    to_cell 7 4 && save
    xdotool mouseup 1 && save
    has '3 4 1' '5 4 1' '7 4 1'
    xdotool key z && save
    lacks '5 4 1'
    xdotool key y && save
    to_cell 4 4 && click 3
    has '5 4 1' && lacks '4 4 1'

    to_brush 3 && click 1
    to_cell 5 1 && click 1
    has 'ship bomber 5 1 0'
    to_brush 17 && click 1
    xdotool key f && to_cell 6 4 && click 1
    has '3 4 1' '5 4 6' '7 4 6'
    xdotool keydown shift key Right && save && xdotool keyup shift
    has 'size 11 6'

    # While the level is being tried, the wheel does not edit it.
    cp a.dat before.dat
    xdotool key e click 4 key e && save
    cmp a.dat before.dat
    "$fixie" check a.dat
}

AsksBeforeDroppingWork() {
    echo precious >b.dat
    launch edit a.dat
    to_cell 2 2 && xdotool click 4 key Escape Escape s b Return n Escape
    xdotool key Escape s c Return
    wait "$game"
    grep -qx '2 2 1' c.dat || fail "the new file was not written"
    grep -qx precious b.dat || fail "the other file was overwritten"
    lacks '2 2 1'
}

OpensFromTheGame() {
    launch play a.dat
    to_cell 2 2 && xdotool key e click 4 && save
    has '2 2 1'
}

"$2"
