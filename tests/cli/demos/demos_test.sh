#!/usr/bin/env bash
# Usage: demos_test.sh FIXIE
# Every tick of every demo leads to the state that it led to when it was recorded.
set -euo pipefail
status=0
for demo in assets/demos/shooter/*.recording; do
    expected=tests/cli/demos/$(basename "$demo" .recording).hashes
    # `cmp` names the line, which is the tick.
    if ! difference=$(cmp "$expected" <("$1" replay "$demo" --hashes) 2>&1); then
        echo "$demo first differs at tick ${difference##* }. If play was meant to change, run scripts/record-demos." >&2
        status=1
    fi
done
exit "$status"
