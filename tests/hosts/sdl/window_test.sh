#!/usr/bin/env bash
# Usage: window_test.sh FIXIE CASE
# Plays the real program in a display of its own, with real key and mouse events. It waits for what the game writes,
# never for a length of time, so a busy machine only makes it slower.
# shellcheck disable=SC2317 # the cases are called by name
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../../support/display.sh"
saves=data/fixie/saves/custom/room.toml/shooter

cat >room.toml <<'LEVEL'
kit = ["riveter", "rivets"]
map = '''
.......
.......
..@...E
.......
.......
'''
legend.E = "exit"
LEVEL

launch() {
    "$fixie" "$@" --size 320x200 &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name '^Fixie$')
    xdotool windowfocus --sync "$window"
}

# Presses reach the game in order, so once a quick save appears, all those before it have been played.
catch_up() {
    rm -f $saves/quick.save
    xdotool key F5
    await test -e $saves/quick.save
}

play_room() {
    launch play room.toml --record room.recording
    catch_up
}

quit() {
    kill "$game"
    wait "$game" || fail "the game ended with status $?"
}

# Quits, verifies the recording, and dumps its first and last states.
quit_and_replay() {
    quit
    result=$("$fixie" replay room.recording --verify --json)
    [[ $result =~ \"ticks\":([0-9]+) ]] || fail "no ticks in $result"
    "$fixie" replay room.recording --dump "${BASH_REMATCH[1]}" >last
    "$fixie" replay room.recording --dump 0 >first
}

# Usage: expect_change FIELD -gt|-lt, of the first player. Angles count as signed.
expect_change() {
    local state values=()
    for state in last first; do
        values+=("$(grep -F "players[0].$1 = " $state | cut -d' ' -f3)")
    done
    [[ $1 =~ angle|pitch ]] && ((values[0] > 32767)) && ((values[0] -= 65536))
    test "${values[0]}" "$2" "${values[1]}" || fail "$1 went from ${values[1]} to ${values[0]}"
}

expect_status() {
    local expected=$1 message=$2 status=0
    shift 2
    "$fixie" "$@" 2>errors || status=$?
    ((status == expected)) || fail "status $status from $*"
    grep -q "$message" errors || fail "no '$message' in: $(cat errors)"
}

WalksStrafesTurnsAndFires() {
    play_room
    xdotool key w d Left click 1 mousemove_relative -- 0 -30
    catch_up
    quit_and_replay
    expect_change position.point.x.raw -gt
    expect_change position.point.y.raw -lt
    expect_change angle.raw -gt
    expect_change pitch.raw -gt

    play_room
    xdotool keydown Control_L key s a mousemove_relative 30 0
    for _ in $(seq 20); do catch_up; done # long enough to raise the riveter
    xdotool keyup Control_L
    quit_and_replay
    expect_change position.point.x.raw -lt
    expect_change position.point.y.raw -gt
    expect_change angle.raw -lt
    expect_change 'kit.ammo[0]' -lt
}

KeysGoByPosition() {
    setxkbmap fr
    play_room
    xdotool key 25 38 # the keys of W and A, which type Z and Q in France
    catch_up
    quit_and_replay
    expect_change position.point.x.raw -gt
    expect_change position.point.y.raw -gt
}

FinishesALevel() {
    play_room
    xdotool windowsize --sync "$window" 601 233 keydown Up
    await test -e $saves/progress.save
    xdotool keyup Up
    quit_and_replay
    [[ $result == *'"won":true'* ]] || fail "not won: $result"
}

MenusSaveAndSettings() {
    saves=data/fixie/saves/shooter
    launch
    xdotool key Up Up Return Return Right Escape Escape # the field of view
    await grep -q '^field_of_view = 95' config/fixie/settings.toml
    xdotool key Down Down Return Return Return Escape # the shooter, a new game, its difficulty, past the story
    await test -e $saves/auto.save
    xdotool key Escape Down Return
    xdotool mousemove --window "$window" 160 73 click 1 # the second row
    await test -e $saves/slot-2.save
    quit

    echo 'nonsense' | tee $saves/quick.save >config/fixie/settings.toml
    launch shooter 2>errors
    xdotool key Return F9 F5 # continue
    await test -e $saves/quick.kept-1.save
    quit
    grep -q 'settings.toml:1: ' errors || fail "the settings were not reported"
    [[ $(cat $saves/quick.kept-1.save config/fixie/settings.toml) == $'nonsense\nnonsense' ]] || fail "a file was lost"
}

VisitsALevelWithoutSaving() {
    saves=data/fixie/saves/shooter
    launch shooter --level 2
    catch_up
    quit
    [[ $(ls $saves) == quick.save ]] || fail "a visit wrote $(ls $saves)"
}

PausesOnLosingFocus() {
    play_room
    xdotool windowunmap --sync "$window" windowmap --sync "$window" windowfocus --sync "$window"
    xdotool key Down Return Return # these save only in the pause menu
    await test -e $saves/slot-1.save
    quit
}

ReplayExportsAndRefuses() {
    play_room
    xdotool key space
    catch_up
    quit_and_replay
    rm room.toml # the recording carries it
    "$fixie" replay room.recording --size 160x100
    "$fixie" replay room.recording --wav sound.wav --frames frames --size 64x40
    [[ $(head -c4 sound.wav) == RIFF && -s frames/000001.png ]] || fail "nothing was exported"

    head -c -3 room.recording >short.recording
    expect_status 1 '^short.recording:byte [0-9]*: cut short' replay short.recording --verify
    expect_status 1 'not a Fixie recording' replay sound.wav --verify
    expect_status 1 '^gone.toml: cannot read' play gone.toml
    expect_status 1 '^nowhere/x: cannot write' play shooter --record nowhere/x
    expect_status 2 'ends at tick' replay room.recording --dump 999999
    expect_status 2 "did you mean 'shooter'" shoter
    expect_status 2 'no level 200' play shooter --level 200
    expect_status 2 'the height' play --size 640x0
}

"$2"
