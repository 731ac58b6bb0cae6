# shellcheck shell=sh disable=SC2154 # `fixie` is set by the test
# Read by the tests of the command line, once they have set `fixie`. Moves to an empty folder.
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder" || exit

# expect STATUS TEXT ARGUMENT...: fixie ends with that status, having printed that text.
expect() {
    status=$1
    text=$2
    shift 2
    "$fixie" "$@" >output 2>&1 && actual=0 || actual=$?
    if [ "$actual" != "$status" ] || { [ -n "$text" ] && ! grep -qF -- "$text" output; }; then
        echo "fixie $*: expected status $status and '$text', but got status $actual and:"
        cat output
        exit 1
    fi
}
