#!/bin/sh
# Hands over to launch.py, on the first Python that is new enough.

# Until Apple's developer tools are there, a Mac's own python3 only offers to install them.
is_a_stub() {
    path=$(command -v "$1") && [ -x "${path%/*}/xcode-select" ] &&
        ! "${path%/*}/xcode-select" --print-path >/dev/null 2>&1
}

for python in python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do
    is_a_stub "$python" && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        exec "$python" "$(dirname "$0")/launch.py" "$@"
    fi
done
found=$(is_a_stub python3 || python3 --version 2>/dev/null)
echo "Urr Console needs Python 3.11 or later, and found ${found:-none}.

Python is free. Download it from https://www.python.org/downloads/ and open the
file to install it. Then start Urr Console again." >&2
exit 1
